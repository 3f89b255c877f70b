#pragma once

#include "app/editor/core/background_job.h"
#include "app/editor/find/navigation_history.h"
#include "app/editor/find/text_index.h"

namespace bw::editor {

// "Go to anything": records, their fields, kinds, commands and any text, by a few words.
class Finder : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Owned by the editor")

public:
    Finder(Project& project, Selection& selection, const NavigationHistory& history);

    // Returns the matches as Picker options, best first. Each of `commands` is such an option, and is returned
    // unchanged. The others have a `path` for `go`. With nothing typed, it lists recent records and then the commands.
    Q_INVOKABLE QVariantList search(const QString& typed, const QVariantList& commands);
    Q_INVOKABLE void go(const QString& path);

private:
    void readTextsAhead();

    Project& m_project;
    Selection& m_selection;
    const NavigationHistory& m_history;
    TextIndex m_texts;
    bool m_hasReadAhead = false;
    BackgroundJob m_reading;
};

} // namespace bw::editor
