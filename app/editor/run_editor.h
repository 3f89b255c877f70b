#pragma once

#include <QString>

namespace bw::editor {

// Runs the editor until its window closes. With no path, the first run opens a copy of a sample game.
int runEditor(int& argc, char** argv, const QString& projectPath);

} // namespace bw::editor
