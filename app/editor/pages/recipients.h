#pragma once

#include "app/editor/form/form.h"

namespace bw::editor {

// Puts a hero, a skill, an item or a piece of equipment to use from its own page.
class Recipients : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(bw::editor::Form* form MEMBER m_form WRITE setForm REQUIRED)
    // "+ Teach it to…". Blank for other kinds, and once something uses the record.
    Q_PROPERTY(QString action READ action NOTIFY changed)

public:
    void setForm(Form* form);
    QString action() const;

    // A RecordOffer whose keys `give` takes.
    Q_INVOKABLE QVariantMap offer(const QString& query) const;
    Q_INVOKABLE void give(const QString& path);

signals:
    void changed();

private:
    Form* m_form = nullptr;
};

} // namespace bw::editor
