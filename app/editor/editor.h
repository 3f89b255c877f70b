#pragma once

#include "app/editor/balance/balance_tools.h"
#include "app/editor/core/problem_list.h"
#include "app/editor/files/file_commands.h"
#include "app/editor/files/game_import.h"
#include "app/editor/files/game_link.h"
#include "app/editor/find/find_tools.h"
#include "app/editor/form/form.h"
#include "app/editor/preview/preview.h"
#include "app/editor/records/record_commands.h"
#include "app/editor/records/record_list.h"
#include "app/editor/reuse/variant.h"
#include "app/editor/safety/backup_list.h"
#include "app/editor/safety/file_watch.h"
#include "app/editor/sync/text_commands.h"
#include "app/editor/table/sheet_tools.h"
#include "app/editor/translation/editor_language.h"

namespace bw::editor {

// All that the window's QML is given.
class Editor : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Owned by the application")
    Q_PROPERTY(bw::editor::Project* project READ project CONSTANT)
    Q_PROPERTY(bw::editor::FileCommands* files READ files CONSTANT)
    Q_PROPERTY(bw::editor::BackupList* backups READ backups CONSTANT)
    Q_PROPERTY(bw::editor::GameImport* gameImport READ gameImport CONSTANT)
    Q_PROPERTY(bw::editor::GameLink* gameLink READ gameLink CONSTANT)
    Q_PROPERTY(bw::editor::TextCommands* text READ text CONSTANT)
    Q_PROPERTY(bw::editor::SheetTools* sheets READ sheets CONSTANT)
    Q_PROPERTY(bw::editor::Selection* selection READ selection CONSTANT)
    Q_PROPERTY(bw::editor::RecordList* records READ records CONSTANT)
    Q_PROPERTY(bw::editor::RecordCommands* commands READ commands CONSTANT)
    Q_PROPERTY(bw::editor::FindTools* findTools READ findTools CONSTANT)
    Q_PROPERTY(bw::editor::Variant* variant READ variant CONSTANT)
    Q_PROPERTY(bw::editor::ProblemList* problems READ problems CONSTANT)
    Q_PROPERTY(bw::editor::Form* form READ form CONSTANT)
    Q_PROPERTY(bw::editor::Preview* preview READ preview CONSTANT)
    Q_PROPERTY(bw::editor::BalanceTools* balance READ balance CONSTANT)
    Q_PROPERTY(bw::editor::EditorLanguage* language READ language CONSTANT)

public:
    Editor();

    Project* project() { return &m_project; }
    FileCommands* files() { return &m_files; }
    BackupList* backups() { return &m_backups; }
    GameImport* gameImport() { return &m_gameImport; }
    GameLink* gameLink() { return &m_gameLink; }
    TextCommands* text() { return &m_text; }
    SheetTools* sheets() { return &m_sheets; }
    Selection* selection() { return &m_selection; }
    RecordList* records() { return &m_records; }
    RecordCommands* commands() { return &m_commands; }
    FindTools* findTools() { return &m_findTools; }
    Variant* variant() { return &m_variant; }
    ProblemList* problems() { return &m_problems; }
    Form* form() { return &m_form; }
    Preview* preview() { return &m_preview; }
    BalanceTools* balance() { return &m_balance; }
    EditorLanguage* language() { return &m_language; }

    // Reads a saved setting, such as the size of the window or a pane.
    Q_INVOKABLE int recall(const QString& name, int otherwise) const;
    Q_INVOKABLE void remember(const QString& name, int size);
    Q_INVOKABLE void forgetPanes();

protected:
    bool eventFilter(QObject* window, QEvent* event) override;

private:
    // Declared in the order in which they must be notified of a change.
    Project m_project;
    Selection m_selection{m_project};
    FileCommands m_files{m_project, m_selection};
    FileWatch m_watch{m_project};
    BackupList m_backups{m_project, m_files};
    GameImport m_gameImport{m_project, m_selection, m_files};
    GameLink m_gameLink{m_project, m_selection};
    TextCommands m_text{m_project, m_files};
    SheetTools m_sheets{m_project, m_selection, m_files};
    RecordList m_records{m_project, m_selection};
    RecordCommands m_commands{m_project, m_selection};
    FindTools m_findTools{m_project, m_selection};
    Variant m_variant{m_project, m_selection};
    ProblemList m_problems{m_project, m_selection};
    Form m_form{m_project, m_selection};
    Preview m_preview;
    BalanceTools m_balance{m_project, m_selection, m_preview};
    EditorLanguage m_language;
};

} // namespace bw::editor
