#pragma once

#include <QString>

namespace bw::editor {

// Runs the editor until its window closes. With no path it opens the last project, or else a copy of the starter.
int runEditor(int& argc, char** argv, const QString& projectPath);

} // namespace bw::editor
