#pragma once

#include "engine/content/records/words.h"

namespace bw::content {

enum class View { Side, Front };
enum class Transition { Fade, Wipe, Mosaic, None };

// In percent of the stage.
struct HeroSpot {
    double x = 75;
    double y = 55;
};

// A project has one of these. Its name is the project's title.
struct Settings : Record {
    static constexpr Kind kind = Kind::Settings;

    int stageWidth = 960;
    int stageHeight = 540;
    bool pixelArt = false;
    View view = View::Side;
    std::vector<HeroSpot> heroSpots;
    bool shrinksBattlers = true;
    Link<Kind::Screen> screen;
    Link<Kind::Skin> skin;
    Transition transition = Transition::Fade;
    std::string font = "Inter";
    Link<Kind::Asset> fontFile;
    // The standard skin's colours.
    Color windowColor{"#14161ce0"};
    Color borderColor{"#596180"};
    Color textColor{"#e6e8ee"};
    Color accentColor{"#f0b44c"};

    Link<Kind::Asset> battleMusic;
    Link<Kind::Asset> victoryMusic;
    Link<Kind::Asset> defeatMusic;
    Link<Kind::Asset> cursorSound;
    Link<Kind::Asset> confirmSound;
    Link<Kind::Asset> cancelSound;
    Link<Kind::Asset> refuseSound;
    Link<Kind::Asset> hitSound;
    Link<Kind::Asset> missSound;
    Link<Kind::Asset> fallSound;

    std::string language = "en";
    std::string languageName = "English";
    Words words;
};

schema::Type describe(const Settings*);

} // namespace bw::content
