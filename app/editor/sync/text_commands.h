#pragma once

#include "app/editor/file_commands.h"
#include "app/editor/sync/folder_link.h"

namespace bw::editor {

// The File menu's commands for the text form.
class TextCommands : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Owned by the editor")
    Q_PROPERTY(bw::editor::FolderLink* link READ link CONSTANT)

public:
    TextCommands(Project& project, FileCommands& files);

    FolderLink* link() { return &m_link; }

    // Makes a project file from a folder, opens it, and links the two.
    Q_INVOKABLE void askOpen();
    Q_INVOKABLE void askLink();
    Q_INVOKABLE void askDump();
    Q_INVOKABLE void dump(const QString& folder);

signals:
    // The folder already holds a project, which `dump` would replace.
    void dumpQuestioned(const QString& folder);

private:
    void askFolder(const QString& title, const std::function<void(const QString&)>& chosen);
    void askWhereToLoad(const QString& folder);
    void load(const QString& folder, const QString& projectPath);
    bool write(const QString& folder);

    Project& m_project;
    FileCommands& m_files;
    FolderLink m_link{m_project};
};

} // namespace bw::editor
