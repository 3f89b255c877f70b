#pragma once

#include "app/editor/table/table_commands.h"

namespace bw::editor {

// The table view and CSV.
class SheetTools : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Owned by the editor")
    Q_PROPERTY(bw::editor::TableGrid* grid READ grid CONSTANT)
    Q_PROPERTY(bw::editor::TableCommands* commands READ commands CONSTANT)
    Q_PROPERTY(bw::editor::CsvCommands* csv READ csv CONSTANT)

public:
    SheetTools(Project& project, Selection& selection, FileCommands& files)
        : m_grid(project, selection)
        , m_csv(project, selection, files)
        , m_commands(project, selection, m_grid, m_csv)
    {
    }

    TableGrid* grid() { return &m_grid; }
    TableCommands* commands() { return &m_commands; }
    CsvCommands* csv() { return &m_csv; }

private:
    TableGrid m_grid;
    CsvCommands m_csv;
    TableCommands m_commands;
};

} // namespace bw::editor
