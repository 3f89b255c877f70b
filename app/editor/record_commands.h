#pragma once

#include "app/editor/new_records.h"
#include "app/editor/selection.h"

namespace bw::editor {

// New, duplicate, reorder and delete, for the selected kind and record.
class RecordCommands : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Owned by the editor")
    Q_PROPERTY(bool canCreate READ canCreate NOTIFY availabilityChanged)
    Q_PROPERTY(bool canAlter READ canAlter NOTIFY availabilityChanged)

public:
    RecordCommands(Project& project, Selection& selection);

    bool canCreate() const;
    // Whether the selected record may be duplicated, moved or deleted.
    bool canAlter() const;

    Q_INVOKABLE void create();
    Q_INVOKABLE void duplicate();
    Q_INVOKABLE void moveBy(int places);
    // Deletes the record at once if nothing uses it, and otherwise asks with `removalQuestioned`.
    Q_INVOKABLE void askRemove();
    Q_INVOKABLE void remove();

signals:
    void availabilityChanged();
    void removalQuestioned();

private:
    void add(const QString& label, const NewRecord& record);

    Project& m_project;
    Selection& m_selection;
};

} // namespace bw::editor
