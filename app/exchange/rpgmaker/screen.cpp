#include "app/exchange/rpgmaker/art.h"

// Where MV and MZ put their windows in a battle.
namespace bw::exchange::rpgmaker {
namespace {

constexpr int commandsWidth = 192;

Value widget(const char* type, const QRect& box, Object more = {})
{
    append(more, {{"x", box.x()}, {"y", box.y()}, {"width", box.width()}, {"height", box.height()}});
    return typed(type, std::move(more));
}

// A row for each hero. It has no face to be hit on, so from the front a blow lands on the row.
Value partyInRows(const QRect& box, const char* shows)
{
    constexpr int row = 36;
    const int width = box.width() - 48;
    const int gauges = width * 57 / 100;
    const int name = width * 26 / 100;
    return widget(
        "party", box,
        {{"shows", shows},
         {"fewest", heroesInLine},
         {"most", heroesInLine},
         {"margin_x", 24},
         {"margin_y", 18},
         {"panel_width", width},
         {"panel_height", row},
         {"parts",
          List{widget("text", {0, 0, name, row}, {{"label", "Name"}, {"ink", "name"}}),
               widget("states", {name + 4, 2, width - gauges - name - 12, row - 4}),
               widget("pools", {width - gauges, 0, gauges, row - 2}, {{"most", 3}, {"spacing", 15}, {"size", 24}})}}});
}

Value partyInColumns(const Game& game, const QRect& box, const char* shows)
{
    const int width = (box.width() - 16) / heroesInLine - 8;
    const int height = box.height() - 16;
    const int pools = game.system["optDisplayTp"].flag() ? 3 : 2;
    const int gauge = std::min(128, width);
    const int left = (width - gauge) / 2;
    const int poolsTop = height - 26 * pools;
    return widget(
        "party", box,
        {{"shows", shows},
         {"arrangement", "row"},
         {"fewest", heroesInLine},
         {"most", heroesInLine},
         {"margin_x", 12},
         {"margin_y", 8},
         {"spacing_x", 8},
         {"panel_width", width},
         {"panel_height", height},
         {"parts",
          List{widget("face", {0, 0, width, std::min(144, poolsTop)}, {{"framed", false}}),
               widget("gauge", {left, poolsTop - 10, gauge, 8}, {{"measures", "turn_gauge"}, {"color", "#8080ff"}}),
               widget("text", {left, poolsTop - 28, gauge, 28},
                      {{"label", "Name"}, {"ink", "name"}, {"outlined", true}}),
               widget("states", {0, 0, width, 32}, {{"align", "right"}}),
               widget("pools", {left, poolsTop, gauge, 26 * pools},
                      {{"direction", "down"}, {"most", pools}, {"spacing", 0}, {"size", 20}})}}});
}

} // namespace

Layout layoutOf(const Game& game)
{
    const auto side = [&game](const char* key, int usual, int least, int most) {
        const int own = whole(game.system["advanced"][key]);
        return std::clamp(own > 0 ? own : usual, least, most);
    };
    const QSize screen(side("screenWidth", 816, 480, 7680), side("screenHeight", 624, 360, 4320));
    const int margin = game.mz ? 4 : 0;
    const QSize box(side("uiAreaWidth", screen.width(), 480, screen.width()) - 2 * margin,
                    side("uiAreaHeight", screen.height(), 360, screen.height()) - 2 * margin);
    return {screen, {QPoint((screen.width() - box.width()) / 2, (screen.height() - box.height()) / 2), box}};
}

std::string addScreen(Conversion& conversion)
{
    const Game& game = conversion.game;
    const auto [screen, box] = layoutOf(game);
    const int row = game.mz ? 44 : 36;
    const int padding = game.mz ? 12 : 18;
    const int height = 4 * row + 2 * padding;
    const QRect bottom(box.x(), box.y() + box.height() - height, box.width(), height);
    const QRect help(box.x(), box.y(), box.width(), 72 + 2 * padding);
    // MV has its commands at the left and MZ at the right. Between choices, the party slides to the middle.
    const QRect commands(game.mz ? bottom.right() + 1 - commandsWidth : bottom.x(), bottom.y(), commandsWidth, height);
    const QRect party(bottom.x() + (game.mz ? 0 : commandsWidth), bottom.y(), box.width() - commandsWidth, height);
    const QRect centred(bottom.x() + commandsWidth / 2, party.y(), party.width(), height);
    const QRect lists =
        game.mz ? bottom : QRect(box.x(), help.bottom() + 1, box.width(), bottom.y() - help.bottom() - 1);
    const auto partyAt = [&game](const QRect& place, const char* shows) {
        return game.mz ? partyInColumns(game, place, shows) : partyInRows(place, shows);
    };
    const auto menuAt = [row](const QRect& place, const char* shows, int columns) {
        return widget("menu", place,
                      {{"shows", shows},
                       {"columns", columns},
                       {"row_height", row},
                       {"tightest_row", 32},
                       {"spills", false},
                       {"has_heading", false}});
    };
    List widgets{widget("arena", {0, 0, screen.width(), bottom.y()}),
                 partyAt(party, "in_root_menu"),
                 partyAt(centred, "watching"),
                 menuAt(lists, "in_submenu", 2),
                 menuAt(party, "aiming", 2),
                 menuAt(commands, "always", 1),
                 widget("help", help, {{"shows", "in_submenu"}, {"fits_text", false}}),
                 widget("log", {box.x(), box.y(), box.width(), 6 * 36}),
                 widget("timers", {box.right() - 131, help.bottom() + 9, 124, 54}),
                 widget("message", bottom.adjusted(0, height - 144 - 2 * padding, 0, 0), {{"face_size", 144}}),
                 widget("inspector", {box.x() + 48, box.y() + 24, box.width() - 96, bottom.y() - box.y() - 32}),
                 widget("spoils", game.system["optSideView"].flag() ? QRect(box.x(), box.y(), 560, box.height()) : box),
                 widget("ending", bottom)};
    if (!game.mz)
        widgets.insert(widgets.begin() + 1, partyAt(party, "in_submenu"));
    return conversion.addNew(content::Kind::Screen, game.mz ? "RPG Maker MZ" : "RPG Maker MV",
                             Object{{"width", screen.width()}, {"height", screen.height()}, {"widgets", widgets}});
}

} // namespace bw::exchange::rpgmaker
