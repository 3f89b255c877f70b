#pragma once

#include "app/editor/core/new_records.h"
#include "app/editor/core/selection.h"

namespace bw::editor {

// New, duplicate and reorder, for the selected kind and records.
class RecordCommands : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Owned by the editor")
    Q_PROPERTY(bool canCreate READ canCreate NOTIFY availabilityChanged)
    Q_PROPERTY(bool canAlter READ canAlter NOTIFY availabilityChanged)
    // For a kind with no records: {advice, action}, the words of the button that calls `createFirst`.
    Q_PROPERTY(QVariantMap first READ first NOTIFY availabilityChanged)

public:
    RecordCommands(Project& project, Selection& selection);

    bool canCreate() const;
    // Whether the selected record may be duplicated, moved or deleted.
    bool canAlter() const;
    QVariantMap first() const;

    Q_INVOKABLE void create();
    Q_INVOKABLE void createFirst();
    // The templates of every kind, as Picker options that also give their `kind`.
    Q_INVOKABLE QVariantList templates() const;
    Q_INVOKABLE void createFrom(const QString& templateKey);
    // Creates a troop that holds only the selected enemy, and is named after it.
    Q_INVOKABLE void createTroop();
    Q_INVOKABLE void duplicate();
    Q_INVOKABLE void moveBy(int places);
    Q_INVOKABLE void moveToTop() { moveBy(-static_cast<int>(content::maxRecordsOfAKind)); }
    Q_INVOKABLE void moveToBottom() { moveBy(static_cast<int>(content::maxRecordsOfAKind)); }

signals:
    void availabilityChanged();

private:
    void add(const QString& label, const NewRecord& record);

    Project& m_project;
    Selection& m_selection;
};

} // namespace bw::editor
