#pragma once

// What a screen is made of. Sizes are in the screen's own pixels.

#include "engine/content/fields/record.h"

#include <variant>

namespace bw::content {

enum class AnchorX { Left, Centre, Right, Both, Shares };
enum class AnchorY { Top, Middle, Bottom, Both };
enum class Shows {
    Always,
    Choosing,
    NotChoosing,
    Aiming,
    Acting,
    Standing,
    Fallen,
    LowLife,
    InSubmenu,
    InRootMenu,
    Watching
};

// A widget's box in a parent of the size that it was designed at, and how the box follows a parent of another size.
struct Placement {
    double x = 0;
    double y = 0;
    double width = 160;
    double height = 30;
    AnchorX anchorX = AnchorX::Left;
    AnchorY anchorY = AnchorY::Top;
    double leftShare = 0; // In percent of the parent's extra width.
    double rightShare = 100;
    bool givesWay = false;
    double gap = 8;
    Shows shows = Shows::Always;
    Formula when;
    std::string label;
};

enum class Whose { Own, Target, Boss, Leader };

// A widget that is about one battler, who is `a` in its formulas.
struct AboutBattler : Placement {
    Whose whose = Whose::Own;
};

enum class Ink { Text, Dim, Accent, Good, Bad, Name, Life, Own };
enum class Align { Left, Centre, Right };

struct TextWidget : AboutBattler {
    Template text{"{a}"};
    bool nextMove = false;
    double size = 0; // 0 is the skin's.
    bool bold = false;
    Align align = Align::Left;
    Ink ink = Ink::Text;
    Color color;
    bool outlined = false;
    bool wraps = false;
    Translations translations;
};

enum class Measures { Life, Pool, TurnGauge, Formula };

struct GaugeWidget : AboutBattler {
    Measures measures = Measures::Life;
    Link<Kind::Pool> pool;
    Formula value{"1"};
    Formula most{"2"};
    Color color{"#f0b44c"};
};

struct PictureWidget : AboutBattler {
    Link<Kind::Asset> image;
    Formula cell;
    bool stretches = false;
    double opacity = 100;
};

struct FaceWidget : AboutBattler {
    Formula cell;
    bool framed = true;
};

struct StatesWidget : AboutBattler {
    Align align = Align::Left;
};

enum class WhichPools { All, Life, Others };
enum class Direction { Down, Across };

// A gauge for each pool that is shown, whatever pools the project has.
struct PoolsWidget : AboutBattler {
    WhichPools which = WhichPools::All;
    Direction direction = Direction::Across;
    bool labelled = true;
    double size = 0;
    int most = 4;
    double spacing = 13;
    double narrowest = 0;
    double widest = 0;
    double lifeShare = 1;
    bool withTurnGauge = false;
};

struct WindowWidget : Placement { };

struct PanelPart
    : std::variant<TextWidget, GaugeWidget, PoolsWidget, StatesWidget, FaceWidget, PictureWidget, WindowWidget> {
    using variant::variant;
};

enum class Arrangement { Column, Row, Grid, OverHeads, UnderFeet };

// One panel, repeated for each battler of a side.
struct Panels : Placement {
    std::vector<PanelPart> parts;
    Arrangement arrangement = Arrangement::Column;
    int columns = 2;
    int fewest = 3;
    int most = 8;
    Formula only;
    bool hasWindow = true;
    double marginX = 14;
    double marginY = 7;
    double spacingX = 13;
    double spacingY = 0;
    double panelWidth = 200;
    double panelHeight = 40;
};

struct PartyWidget : Panels { };
struct EnemiesWidget : Panels { };

struct MenuWidget : Placement {
    int columns = 1;
    double rowHeight = 30;
    double tightestRow = 24;
    bool spills = true;
    bool fitsLines = false;
    bool besideHero = false;
    bool hasHeading = true;
    bool hasWindow = true;
};

struct TurnBarWidget : Placement {
    Direction direction = Direction::Down;
    int most = 12;
    double panelLength = 52;
    bool hasNames = true;
    double growsBy = 0;
};

// A window of text.
struct Caption : Placement {
    double size = 0;
    bool fitsText = true;
    bool hasWindow = true;
};

struct HelpWidget : Caption { };
struct ActionNameWidget : Caption { };
struct LogWidget : Caption { };

struct MessageWidget : Placement {
    double size = 0;
    double faceSize = 96;
};

struct ArenaWidget : Placement { };
struct TimersWidget : Placement { };
struct SpoilsWidget : Placement { };
struct EndingWidget : Placement { };
struct InspectorWidget : Placement { };

struct Widget
    : std::variant<MenuWidget, PartyWidget, EnemiesWidget, TurnBarWidget, HelpWidget, ActionNameWidget, MessageWidget,
                   TimersWidget, SpoilsWidget, EndingWidget, InspectorWidget, ArenaWidget, TextWidget, GaugeWidget,
                   PoolsWidget, StatesWidget, FaceWidget, PictureWidget, WindowWidget, LogWidget> {
    using variant::variant;
};

// The base of whichever widget or part is held, or null if it has no such base.
template <class Base, class... Alternatives>
const Base* baseOf(const std::variant<Alternatives...>& widget)
{
    return std::visit(
        [](const auto& held) -> const Base* {
            if constexpr (std::is_base_of_v<Base, std::decay_t<decltype(held)>>)
                return &held;
            else
                return nullptr;
        },
        widget);
}

template <class... Alternatives>
const Placement& placementOf(const std::variant<Alternatives...>& widget)
{
    return std::visit([](const Placement& placement) -> const Placement& { return placement; }, widget);
}

schema::Type describe(const Widget*);

} // namespace bw::content
