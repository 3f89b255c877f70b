#include "engine/content/looks/widgets.h"

#include "engine/content/fields/tables.h"

namespace bw::content {

constexpr double furthestPixel = 16000;

static Type describe(const AnchorX*)
{
    return choiceOf({{"left", "The left"},
                     {"centre", "The centre"},
                     {"right", "The right"},
                     {"both", "Both sides"},
                     {"shares", "Shares of the width"}});
}

static Type describe(const AnchorY*)
{
    return choiceOf({{"top", "The top"}, {"middle", "The middle"}, {"bottom", "The bottom"}, {"both", "Both"}});
}

static Type describe(const Shows*)
{
    return choiceOf({{"always", "Always"},
                     {"choosing", "While a command is chosen"},
                     {"not_choosing", "While no command is chosen"},
                     {"aiming", "While a target is chosen"},
                     {"acting", "While its battler acts"},
                     {"standing", "While its battler stands"},
                     {"fallen", "While its battler is fallen"},
                     {"low_life", "While its battler is at 25% or less"},
                     {"in_submenu", "While a submenu is open"},
                     {"in_root_menu", "While the root menu is open"},
                     {"watching", "While no menu or message is open"}});
}

static Type describe(const Whose*)
{
    return choiceOf({{"own", "Its panel's, or whoever acts"},
                     {"target", "The target"},
                     {"boss", "The boss"},
                     {"leader", "The first hero"}});
}

static Type describe(const Ink*)
{
    return choiceOf({{"text", "Text"},
                     {"dim", "Dim"},
                     {"accent", "Accent"},
                     {"good", "Good news"},
                     {"bad", "Bad news"},
                     {"name", "Marks acting and fallen"},
                     {"life", "Marks low life"},
                     {"own", "Its own"}});
}

static Type describe(const Align*)
{
    return choiceOf({{"left", "Left"}, {"centre", "Centre"}, {"right", "Right"}});
}

static Type describe(const Measures*)
{
    return choiceOf({{"life", "Life"}, {"pool", "A pool"}, {"turn_gauge", "The turn gauge"}, {"formula", "A formula"}});
}

static Type describe(const WhichPools*)
{
    return choiceOf({{"all", "All"}, {"life", "Life alone"}, {"others", "All but life"}});
}

static Type describe(const Direction*)
{
    return choiceOf({{"down", "Down"}, {"across", "Across"}});
}

static Type describe(const Arrangement*)
{
    return choiceOf({{"column", "A column"},
                     {"row", "A row"},
                     {"grid", "A grid"},
                     {"over_heads", "Over each battler"},
                     {"under_feet", "Under each battler"}});
}

namespace {

template <class T, class Owner>
Table<T>& pixels(Table<T>& table, std::string_view key, double Owner::*member, std::string_view label,
                 std::string_view help, double least = 0)
{
    return table.field(key, member, label, help).range(least, furthestPixel).unit("px");
}

template <class T>
Type withPlacement(Table<T>& table)
{
    table.field("shows", &Placement::shows, "Shows", "The moments at which it is on the screen.")
        .field("when", &Placement::when, "Only when", "A formula that must also hold, such as v.combo > 1.")
        .blank("Always");
    pixels(table, "x", &Placement::x, "Left", "From the left of the screen, or of its panel.", -furthestPixel);
    pixels(table, "y", &Placement::y, "Top", "From the top of the screen, or of its panel.", -furthestPixel);
    pixels(table, "width", &Placement::width, "Width", "How wide its box is.", 1);
    pixels(table, "height", &Placement::height, "Height", "How high its box is.", 1);
    table
        .field("anchor_x", &Placement::anchorX, "Across, keeps to",
               "What it stays with on a wider screen or panel. With both sides, it stretches.")
        .field("left_share", &Placement::leftShare, "Left edge's share",
               "How much of any extra width its left edge moves by.")
        .range(0, 100)
        .unit("%")
        .when("anchor_x", {"shares"})
        .field("right_share", &Placement::rightShare, "Right edge's share",
               "How much of any extra width its right edge moves by.")
        .range(0, 100)
        .unit("%")
        .when("anchor_x", {"shares"})
        .field("anchor_y", &Placement::anchorY, "Down, keeps to",
               "What it stays with on a taller screen or panel. With both, it stretches.")
        .field(
            "gives_way", &Placement::givesWay, "Gives way",
            "Makes room for what comes before it in the list. Panels, menus and messages do so only for the turn bar.")
        .rare();
    return pixels(table, "gap", &Placement::gap, "Keeps away by", "The space that it leaves when it gives way.")
        .when("gives_way", {"true"})
        .rare()
        .field("label", &Placement::label, "Label", "What the editor's list calls it. Players never see it.")
        .keepPrivate()
        .rare();
}

template <class T>
Type withBattler(Table<T>& table)
{
    return withPlacement(table.field("whose", &AboutBattler::whose, "Battler",
                                     "Who it is about, and who a is in its formulas. The boss is the enemy "
                                     "with the most life when full."));
}

template <class T, class Owner>
Table<T>& withTextSize(Table<T>& table, double Owner::*member)
{
    return table.field("size", member, "Text size", "0 takes the skin's.").range(0, 400).unit("px");
}

template <class T>
Type placedOnly(std::string_view key, std::string_view label, std::string_view group, std::string_view help)
{
    Table<T> table(key, label, group, help);
    return withPlacement(table);
}

template <class T>
Type captionOf(std::string_view key, std::string_view label, std::string_view help)
{
    Table<T> table(key, label, "Words", help);
    return withPlacement(
        withTextSize(table, &Caption::size)
            .field("fits_text", &Caption::fitsText, "Fits its text",
                   "The window is only as large as its text, centred in the box. Otherwise it fills the box.")
            .field("has_window", &Caption::hasWindow, "Has a window", "Without one, the text is outlined."));
}

} // namespace

static Type describe(const TextWidget*)
{
    Table<TextWidget> table("text", "Text", "Parts", "Words, names and numbers.");
    table
        .field("text", &TextWidget::text, "Text",
               "{a} is its battler's name, and any other formula in braces is its value.")
        .translated()
        .look()
        .field("next_move", &TextWidget::nextMove, "Adds its next move",
               "For an enemy with a rotation, what it will do next follows the text. For anyone else, nothing shows.");
    return withBattler(withTextSize(withTranslations(table, &TextWidget::translations), &TextWidget::size)
                           .field("bold", &TextWidget::bold, "Bold", "Uses the font's heavier weight, if it has one.")
                           .field("align", &TextWidget::align, "Aligned", "Where the text lies in its box.")
                           .field("ink", &TextWidget::ink, "Colour", "One of the skin's colours, or its own.")
                           .field("color", &TextWidget::color, "Own colour", "What its letters are filled with.")
                           .when("ink", {"own"})
                           .field("outlined", &TextWidget::outlined, "Outlined", "So that it reads over any picture.")
                           .field("wraps", &TextWidget::wraps, "Wraps", "Takes several lines, from the top of its box.")
                           .rare());
}

static Type describe(const GaugeWidget*)
{
    return withBattler(Table<GaugeWidget>("gauge", "Gauge", "Parts", "A bar that fills.")
                           .field("measures", &GaugeWidget::measures, "Measures", "What fills it.")
                           .field("pool", &GaugeWidget::pool, "Pool", "The gauge takes this pool's colour.")
                           .required()
                           .when("measures", {"pool"})
                           .field("value", &GaugeWidget::value, "Value", "A formula for how much there is.")
                           .required()
                           .when("measures", {"formula"})
                           .field("most", &GaugeWidget::most, "Full at", "A formula for the value that fills it.")
                           .required()
                           .when("measures", {"formula"})
                           .field("color", &GaugeWidget::color, "Colour", "What the bar is filled with.")
                           .when("measures", {"formula"}));
}

static Type describe(const PoolsWidget*)
{
    Table<PoolsWidget> table("pools", "Pools", "Parts",
                             "A gauge for each pool that is shown, with its name and value.");
    table.field("which", &PoolsWidget::which, "Pools", "Life comes first, and then the others in their order.")
        .field("direction", &PoolsWidget::direction, "Laid out", "Side by side, or one under another.")
        .field("most", &PoolsWidget::most, "At most", "Further pools are left out.")
        .range(1, 32)
        .unit("pools")
        .field("labelled", &PoolsWidget::labelled, "Names and values", "Otherwise there are only the bars.");
    withTextSize(table, &PoolsWidget::size).when("labelled", {"true"});
    pixels(table, "spacing", &PoolsWidget::spacing, "Spacing", "The gap between two gauges.").rare();
    pixels(table, "narrowest", &PoolsWidget::narrowest, "Narrowest",
           "Pools are left out until each has this much room, with its gap.")
        .when("direction", {"across"})
        .rare();
    return withBattler(
        pixels(table, "widest", &PoolsWidget::widest, "Widest", "No pool takes more room, with its gap. 0 is no limit.")
            .when("direction", {"across"})
            .rare()
            .field("life_share", &PoolsWidget::lifeShare, "Life's width", "Life is this many times as wide as another.")
            .range(1, 10)
            .when("direction", {"across"})
            .rare()
            .field("with_turn_gauge", &PoolsWidget::withTurnGauge, "With the turn gauge",
                   "It comes last, under the turn systems that have one.")
            .rare());
}

static Type describe(const StatesWidget*)
{
    return withBattler(Table<StatesWidget>("states", "States", "Parts", "A row of icons for states and buffs.")
                           .field("align", &StatesWidget::align, "Aligned", "Where the icons lie in their box."));
}

static Type describe(const FaceWidget*)
{
    return withBattler(
        Table<FaceWidget>("face", "Face", "Parts", "A battler's portrait. From the front, hits on a hero land on it.")
            .field("cell", &FaceWidget::cell, "Cell",
                   "For a face that is a sheet: a formula for the cell, from 1, such as a.lifeRate < 0.25 ? 2 : 1.")
            .blank("The first")
            .field("framed", &FaceWidget::framed, "Framed", "The frame lights up while the hero chooses."));
}

static Type describe(const PictureWidget*)
{
    return withBattler(
        Table<PictureWidget>("picture", "Picture", "Parts", "An image, or one cell of a sheet.")
            .field("image", &PictureWidget::image, "Image", "A picture or a sheet from the project's assets.")
            .only("media", "image")
            .required()
            .field("cell", &PictureWidget::cell, "Cell", "For a sheet: a formula for the cell, from 1.")
            .blank("Its idle pose")
            .field("stretches", &PictureWidget::stretches, "Stretches", "Fills its box, and does not keep its shape.")
            .field("opacity", &PictureWidget::opacity, "Opacity", "Lower lets what is behind show through.")
            .range(0, 100)
            .unit("%"));
}

static Type describe(const WindowWidget*)
{
    return placedOnly<WindowWidget>("window", "Window", "Parts", "An empty window, to lie behind other parts.");
}

static Type describe(const PanelPart* part)
{
    return unionOf<PanelPart>("Part", part);
}

template <class T>
static Type panelsOf(std::string_view key, std::string_view label, std::string_view help)
{
    Table<T> table(key, label, "Battlers", help);
    table.field("arrangement", &Panels::arrangement, "Repeated in", "How the panels are laid out.")
        .field("columns", &Panels::columns, "Columns", "The grid is filled down, and then across.")
        .range(1, 16)
        .when("arrangement", {"grid"})
        .field("fewest", &Panels::fewest, "Room for", "With fewer battlers than this, the panels grow no larger.")
        .range(1, 64)
        .unit("panels")
        .when("arrangement", {"column", "row", "grid"})
        .field("most", &Panels::most, "At most", "More heroes scroll. More enemies are given as a count.")
        .range(1, 64)
        .unit("panels")
        .when("arrangement", {"column", "row", "grid"})
        .field("has_window", &Panels::hasWindow, "Has a window", "One window lies behind all the panels.")
        .when("arrangement", {"column", "row", "grid"})
        .field("parts", &Panels::parts, "Parts",
               "What one panel holds, from back to front. In formulas, a is its battler.")
        .each("part")
        .field("only", &Panels::only, "Only for", "A formula that a battler, a, must meet to have a panel.")
        .blank("All")
        .rare();
    pixels(table, "margin_x", &Panels::marginX, "Side margin", "Between the panels and the sides of the box.").rare();
    pixels(table, "margin_y", &Panels::marginY, "Top margin", "Between the panels and the top and bottom.").rare();
    pixels(table, "spacing_x", &Panels::spacingX, "Spacing across", "The gap between two columns of panels.").rare();
    pixels(table, "spacing_y", &Panels::spacingY, "Spacing down", "The gap between two rows of panels.").rare();
    pixels(table, "panel_width", &Panels::panelWidth, "Panel's width",
           "The size that the parts were placed at. Over or under a battler, a panel has this size.", 1)
        .rare();
    return withPlacement(
        pixels(table, "panel_height", &Panels::panelHeight, "Panel's height",
               "The size that the parts were placed at. Over or under a battler, a panel has this size.", 1)
            .rare());
}

static Type describe(const PartyWidget*)
{
    return panelsOf<PartyWidget>("party", "Party", "A panel for each hero.");
}

static Type describe(const EnemiesWidget*)
{
    return panelsOf<EnemiesWidget>("enemies", "Enemies", "A panel for each enemy that stands.");
}

static Type describe(const MenuWidget*)
{
    Table<MenuWidget> table("menu", "Command menu", "Choosing", "The hero's commands, and then the targets.");
    table.field("columns", &MenuWidget::columns, "Columns", "1 is a list. More make a grid, filled across.")
        .range(1, 8);
    pixels(table, "row_height", &MenuWidget::rowHeight, "Row height", "A row is no higher than this.", 4);
    return withPlacement(
        pixels(table, "tightest_row", &MenuWidget::tightestRow, "Tightest row",
               "Rows close up to this height before the list scrolls.", 4)
            .rare()
            .field("spills", &MenuWidget::spills, "Spills over",
                   "A list takes a second column before it scrolls, if its lines are short enough.")
            .rare()
            .field("fits_lines", &MenuWidget::fitsLines, "Fits its lines", "A short menu has a shorter window.")
            .field("beside_hero", &MenuWidget::besideHero, "Beside the hero",
                   "It opens next to whoever is choosing, at the size of its box.")
            .field("has_heading", &MenuWidget::hasHeading, "Has a heading",
                   "A submenu shows its name, and the pool that pays for it.")
            .rare()
            .field("has_window", &MenuWidget::hasWindow, "Has a window", "Otherwise the lines lie on what is behind.")
            .rare());
}

static Type describe(const TurnBarWidget*)
{
    Table<TurnBarWidget> table("turn_bar", "Turn bar", "Battlers", "Who acts next.");
    table.field("direction", &TurnBarWidget::direction, "Runs", "The first turn is at the top, or at the left.")
        .field("most", &TurnBarWidget::most, "At most", "How many turns it looks ahead, if they fit.")
        .range(1, 12)
        .unit("turns")
        .field("has_names", &TurnBarWidget::hasNames, "Has names", "Otherwise there are only faces.");
    pixels(table, "panel_length", &TurnBarWidget::panelLength, "Panel's length",
           "The most that one turn takes of the bar, with its gap.", 4);
    return withPlacement(pixels(table, "grows_by", &TurnBarWidget::growsBy, "May grow by",
                                "The bar is this much longer in a fight whose turns would be cramped.")
                             .rare());
}

static Type describe(const HelpWidget*)
{
    return captionOf<HelpWidget>("help", "Help line", "Describes the highlighted command or target.");
}

static Type describe(const ActionNameWidget*)
{
    return captionOf<ActionNameWidget>("action_name", "Action name", "Names each action, and gives brief notices.");
}

static Type describe(const LogWidget*)
{
    return captionOf<LogWidget>("log", "Battle log", "Tells each action and what it does, a line at a time.");
}

static Type describe(const MessageWidget*)
{
    Table<MessageWidget> table("message", "Message box", "Words", "Messages and questions. It grows for a long text.");
    withTextSize(table, &MessageWidget::size);
    return withPlacement(pixels(table, "face_size", &MessageWidget::faceSize, "Face size",
                                "The side of the speaker's face. 0 leaves it out."));
}

static Type describe(const TimersWidget*)
{
    return placedOnly<TimersWidget>("timers", "Timers", "Words",
                                    "The box of the first running timer. Others go below.");
}

static Type describe(const SpoilsWidget*)
{
    return placedOnly<SpoilsWidget>("spoils", "Spoils", "Endings", "What a victory brought, centred in the box.");
}

static Type describe(const EndingWidget*)
{
    return placedOnly<EndingWidget>("ending", "Ending title", "Endings", "A band that says how the battle ended.");
}

static Type describe(const InspectorWidget*)
{
    return placedOnly<InspectorWidget>("inspector", "Inspector", "Choosing",
                                       "What is known of a battler, when the player asks.");
}

static Type describe(const ArenaWidget*)
{
    return placedOnly<ArenaWidget>(
        "arena", "Arena", "Battlers",
        "The room that the windows leave. Heroes line up at its lower right, and a field fills it. On a tall screen, "
        "the wide screen's arena is shrunk into it.");
}

Type describe(const Widget* widget)
{
    return unionOf<Widget>("Widget", widget);
}

} // namespace bw::content
