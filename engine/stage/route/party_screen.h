#pragma once

#include "engine/route/camp.h"
#include "engine/stage/draw/canvas.h"
#include "engine/stage/scene/cursor.h"

namespace bw::stage {

// The menus in which a player equips, heals and reorders the party. It only proposes changes, and the walk makes them.
class PartyScreen {
public:
    enum class Page : std::uint8_t { Heroes, Commands, Equipment, Skills, Targets, Items, Places };

    struct Line {
        std::string label;
        std::string remark;
        content::Icon icon;
        int hero = 0; // Whose details show beside it.
        int action = battle::none;
        std::optional<Page> opens;
        std::optional<route::PartyChange> change;
        std::string refusal; // Why it cannot be chosen; blank if it can.
    };

    PartyScreen(route::PreparedRoutePtr preparedRoute, route::Camp camp, int hero);

    // Call it after every change to the party.
    void show(route::Camp camp);
    void move(int lines, ListShape shape);
    void pointAt(int line, ListShape shape);
    // Opens the line's page, or gives the change that it stands for. Does nothing for a line that is refused.
    std::optional<route::PartyChange> confirm();
    // False on the first page, where going back closes the screen.
    bool back();

    const route::Camp& camp() const { return m_camp; }
    Page page() const { return m_pages.back().page; }
    const Cursor& cursor() const { return m_pages.back().cursor; }
    const std::vector<Line>& lines() const { return m_lines; }
    const Line& line() const { return m_lines[cursor().at]; }
    // "Ada · Equip"
    std::string heading() const;
    // The party as it would be after the line's change, if that is allowed.
    const std::optional<route::Camp>& outcome() const { return m_outcome; }

private:
    struct OpenPage {
        Page page = Page::Heroes;
        Cursor cursor;
        std::string title;
    };

    std::vector<Line> linesOf(Page page) const;
    std::vector<Line> equipmentLines() const;
    Line heroLine(int hero) const;
    Line actionLine(int action) const;
    Line proposing(Line line, route::PartyChange change) const;
    void refresh();
    void foresee();

    route::PreparedRoutePtr m_preparedRoute;
    route::Camp m_camp;
    std::vector<OpenPage> m_pages;
    int m_hero = 0;
    int m_skill = battle::none;
    std::vector<Line> m_lines; // Never empty.
    std::optional<route::Camp> m_outcome;
};

void drawPartyScreen(Canvas& canvas, const PartyScreen& screen);

} // namespace bw::stage
