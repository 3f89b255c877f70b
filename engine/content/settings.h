#pragma once

#include "engine/content/words.h"

namespace bw::content {

// One a project. Its name is the project's title.
struct Settings : Record {
    static constexpr Kind kind = Kind::Settings;

    int stageWidth = 960;
    int stageHeight = 540;
    std::string font = "Inter";
    Color windowColor{"#14161ce0"};
    Color borderColor{"#596180"};
    Color textColor{"#e6e8ee"};
    Color accentColor{"#f0b44c"};
    Words words;
};

schema::Type describe(const Settings*);

} // namespace bw::content
