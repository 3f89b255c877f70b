#pragma once

#include "app/editor/form/form.h"
#include "engine/content/variants.h"

#include <QPointer>

#include <algorithm>

namespace bw::editor {

// Whether a place on a variant's page is one that the variant overrides.
class OverrideWatch : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(bw::editor::FormNode* node READ node WRITE setNode NOTIFY changed)
    Q_PROPERTY(bool isInherited READ isInherited NOTIFY changed)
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

    bool isInherited() const { return variant() && !content::ownsPlace(*variant(), m_node->pathInRecord()); }
    bool isOverride() const
    {
        const content::RecordPtr record = variant();
        return record
            && std::count(record->overrides.begin(), record->overrides.end(), m_node->name().toStdString()) > 0;
    }

    Q_INVOKABLE void inherit()
    {
        const Form& form = m_node->form();
        form.project().commitTyping();
        form.project().apply(tr("Inherit %1").arg(m_node->label()),
                             content::inheritEdits(form.content(), form.record(), m_node->pathInRecord()));
    }

signals:
    void changed();

private:
    // Null unless the page is a variant's.
    content::RecordPtr variant() const
    {
        const Form* form = m_node ? &m_node->form() : nullptr;
        content::RecordPtr record = form ? form->content().find(form->record().kind, form->record().key) : nullptr;
        return record && !record->base.empty() ? record : nullptr;
    }

    QPointer<FormNode> m_node;
};

} // namespace bw::editor
