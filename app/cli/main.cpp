#include "app/cli/command_line.h"
#include "app/editor/run_editor.h"

int main(int argc, char** argv)
{
    return bw::cli::runCommandLine(argc, argv,
                                   [&](const QString& project) { return bw::editor::runEditor(argc, argv, project); });
}
