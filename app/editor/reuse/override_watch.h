#pragma once

#include "app/editor/form/form.h"

#include <QPointer>

#include <algorithm>

namespace bw::editor {

// Whether a place on a variant's page is one that the variant overrides.
class OverrideWatch : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(bw::editor::FormNode* node READ node WRITE setNode NOTIFY changed)
    Q_PROPERTY(bool isOverride READ isOverride NOTIFY changed)

public:
    using QObject::QObject;

    FormNode* node() const { return m_node; }
    void setNode(FormNode* node)
    {
        if (!m_node && node)
            connect(&node->form(), &Form::changed, this, &OverrideWatch::changed);
        m_node = node;
        emit changed();
    }

    bool isOverride() const
    {
        const Form* form = m_node ? &m_node->form() : nullptr;
        const content::RecordPtr record =
            form ? form->content().find(form->record().kind, form->record().key) : nullptr;
        return record && !record->base.empty()
            && std::count(record->overrides.begin(), record->overrides.end(), m_node->name().toStdString()) > 0;
    }

signals:
    void changed();

private:
    QPointer<FormNode> m_node;
};

} // namespace bw::editor
