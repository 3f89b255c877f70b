#pragma once

#include "engine/schema/problem.h"

#include <QString>

namespace bw::media {

// Adds the default font, Inter, from the program's own copy if the computer has none. It needs a QGuiApplication.
void loadDefaultFont();

// Makes a TrueType or OpenType file usable for the rest of the run. The family that it gives is this file's alone, so
// that it neither replaces an installed font of the same name nor is replaced by one. It needs a QGuiApplication.
schema::Result<QString> loadFont(std::string_view bytes);
// The family that the file itself names. It fails as `loadFont` would, but leaves the program's fonts as they are.
schema::Result<QString> fontName(std::string_view bytes);
// A TrueType or OpenType file as it is, or the one that a WOFF 1 file holds.
schema::Result<std::string> asOpenType(const std::string& bytes);

} // namespace bw::media
