#pragma once

#include "app/editor/core/selection.h"

#include <set>

namespace bw::editor {

// Deletes the selected records, and looks after whatever uses them.
class Removal : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Owned by the editor")

public:
    Removal(Project& project, Selection& selection);

    // Deletes the records at once if nothing else uses them. Otherwise it emits `questioned`.
    Q_INVOKABLE void ask();
    // The first few hundred places that link to the records, as Picker options. Pass an option's key to `reveal`.
    Q_INVOKABLE QVariantList uses() const;
    Q_INVOKABLE void reveal(const QString& path);
    // The records that could replace them, as Picker options.
    Q_INVOKABLE QVariantMap replacements(const QString& query) const;
    // Deletes the records. With a blank key, links to them are left broken. Their variants keep their values either
    // way.
    Q_INVOKABLE void remove(const QString& replacementKey);
    // What `removeEverywhere` would do: {summary, places}. The places are like `uses`, with a heading as their `group`.
    Q_INVOKABLE QVariantMap outcomes() const;
    // Deletes the records, and takes them out of whatever uses them, where that is safe.
    Q_INVOKABLE void removeEverywhere();

signals:
    void questioned(const QString& title, const QString& message);

private:
    std::set<content::RecordId> going() const;
    // The records that use the deleted ones and are not being deleted themselves, without duplicates.
    std::vector<content::RecordId> users() const;
    // Applies `edits` and deletes the records, as one undo step.
    void finish(std::vector<content::Edit> edits, const QString& notice);

    Project& m_project;
    Selection& m_selection;
};

} // namespace bw::editor
