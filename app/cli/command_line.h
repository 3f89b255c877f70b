#pragma once

#include <QString>

#include <functional>

namespace bw::cli {

// Runs the command that the arguments name, or `openEditor` if they name none. Returns the exit status.
int runCommandLine(int argc, char** argv, const std::function<int(const QString& projectPath)>& openEditor);

} // namespace bw::cli
