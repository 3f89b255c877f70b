#pragma once

#include "app/exchange/rpgmaker/conversion.h"

#include <QImage>

namespace bw::exchange::rpgmaker {

// art.cpp. Finds a file inside the game's folder, ignoring case and macOS's Unicode decomposition. Blank if there is
// none.
QString fileInGame(const Game& game, const std::string& relative);
// Loads a picture under img/ and rotates its hue. If it cannot be loaded, returns null and notes it in the report.
QImage loadImage(Conversion& conversion, const std::string& folder, const std::string& name, int hue = 0);
// Returns the new asset's key.
std::string addImage(Conversion& conversion, const std::string& name, const QImage& image, Value fields = Object());
// The key of the record with this identity, which `make` adds the first time that it is asked for.
std::string madeOnce(Conversion& conversion, const std::string& identity, const std::function<std::string()>& make);
// These are blank if the picture cannot be loaded. A side-view sheet comes whole, with its poses.
std::string sideViewSheet(Conversion& conversion, const std::string& name);
std::string faceAsset(Conversion& conversion, const std::string& name, int index);
std::string singleIcon(Conversion& conversion, int index);
Object iconFields(Conversion& conversion, int index);

// screen.cpp
struct Layout {
    QSize screen;
    QRect box; // The part that the windows and the battlefield lie in.
};
Layout layoutOf(const Game& game);
std::string addScreen(Conversion& conversion);

// skin.cpp
std::string addSkin(Conversion& conversion);
// One of the 32 colours at the corner of the window's picture.
std::string textColor(Conversion& conversion, int number);
// The stage, its skin and screen, and the System tab's music and sounds, as fields of Settings.
Object lookAndSound(Conversion& conversion);

// fonts.cpp. Blank if the game has no such font file.
std::string fontAsset(Conversion& conversion, bool forNumbers);

// sequences.cpp
std::string usableSequence(Conversion& conversion, Table table, int id);
// For a hero who holds this weapon, which may be null.
std::string attackSequence(Conversion& conversion, const Value& weapon);
std::string flashSequence(Conversion& conversion);

// animations.cpp
int animationFrames(const Value& animation);

} // namespace bw::exchange::rpgmaker
