#pragma once

#include "app/editor/selection.h"

namespace bw::editor {

// Deletes the selected record, and looks after whatever uses it.
class Removal : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Owned by the editor")

public:
    Removal(Project& project, Selection& selection);

    // Deletes the record at once if nothing uses it, and otherwise asks with `questioned`.
    Q_INVOKABLE void ask();
    // The first few hundred places that name it, as a picker's options whose keys `reveal` takes.
    Q_INVOKABLE QVariantList uses() const;
    Q_INVOKABLE void reveal(const QString& path);
    // What could take its place, as a picker's options.
    Q_INVOKABLE QVariantMap replacements(const QString& query) const;
    // With a blank key, the links to it are left as problems. Its variants keep their values either way.
    Q_INVOKABLE void remove(const QString& replacementKey);

signals:
    void questioned();

private:
    Project& m_project;
    Selection& m_selection;
};

} // namespace bw::editor
