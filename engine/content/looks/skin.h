#pragma once

#include "engine/content/fields/record.h"

namespace bw::content {

enum class FloatMotion { Bounce, Rise, Drop, Pop, Still };

// How one kind of floating number or word looks and moves.
struct FloatStyle {
    Color color;
    double size = 36;
    FloatMotion motion = FloatMotion::Bounce;
};

// How the stage's windows, text, gauges and cursors look. Sizes are in the pixels of the screen that it is shown on.
struct Skin : Record {
    static constexpr Kind kind = Kind::Skin;

    Link<Kind::Asset> windowImage;
    int sliceLeft = 8;
    int sliceTop = 8;
    int sliceRight = 8;
    int sliceBottom = 8;
    Color windowColor{"#14161ce0"};
    Color borderColor{"#596180"};
    double borderWidth = 1.5;
    double cornerRadius = 9;
    double padding = 7;

    Link<Kind::Asset> font;
    double textSize = 20;
    Link<Kind::Asset> titleFont;
    double titleSize = 42;
    Link<Kind::Asset> numberFont;
    Color textColor{"#e6e8ee"};
    Color accentColor{"#f0b44c"};
    Color goodColor{"#6fcf97"};
    Color badColor{"#f2766b"};
    Color chargeColor{"#6cb2ff"};
    Color outlineColor{"#1a1626"};
    bool textShadow = false;
    int lettersPerSecond = 0;

    Color trackColor{"#e6e8ee23"};
    Color trailColor{"#ffffffd8"};
    bool roundGauges = true;
    Link<Kind::Asset> trackImage;
    Link<Kind::Asset> fillImage;

    bool highlight = true;
    Link<Kind::Asset> cursorImage;
    Link<Kind::Asset> pointerImage;

    FloatStyle damage;
    FloatStyle critical{{"#f0b44c"}};
    FloatStyle healing{{"#6fcf97"}};
    FloatStyle remarks{{}, 22, FloatMotion::Rise};
};

schema::Type describe(const Skin*);

} // namespace bw::content
