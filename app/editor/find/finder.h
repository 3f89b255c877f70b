#pragma once

#include "app/editor/find/trail.h"

namespace bw::editor {

// "Go to anything": records, their fields, kinds and commands, by a few words.
class Finder : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Owned by the editor")

public:
    Finder(Project& project, Selection& selection, const Trail& trail);

    // The best first, as a picker's options. Each of `commands` is such an option, and comes back as it is.
    // The others have a `path` for `go`. With nothing typed: where the designer has been, then the commands.
    Q_INVOKABLE QVariantList search(const QString& typed, const QVariantList& commands) const;
    Q_INVOKABLE void go(const QString& path);

private:
    Project& m_project;
    Selection& m_selection;
    const Trail& m_trail;
};

} // namespace bw::editor
