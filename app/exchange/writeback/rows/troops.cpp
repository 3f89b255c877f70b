#include "app/exchange/writeback/rows/writers.h"

// A troop's members, and the places in its pages that count them.
namespace bw::exchange::writeback {
namespace {

// The pixel that the importer turns into the nearest place to the one wanted. Places rise with pixels.
int pixelFor(const RowDraft& draft, Value member, const char* axis, double wanted)
{
    constexpr int size = 4096; // More than any screen.
    const auto placeAt = [&](int pixel) {
        member.set(axis, pixel);
        const Value troop = Object{{"members", List{member}}};
        return at(draft.converted(troop)["members"], 0)[axis].number();
    };
    const auto firstPast = [&](double place) {
        int low = 0;
        for (int high = size; low < high;) {
            const int middle = (low + high) / 2;
            if (placeAt(middle) > place)
                high = middle;
            else
                low = middle + 1;
        }
        return low;
    };
    const int above = firstPast(wanted);
    const int below = std::max(0, above - 1);
    const double place = placeAt(wanted - placeAt(below) <= placeAt(above) - wanted ? below : above);
    const int first = firstPast(place - 1e-6);
    const int last = firstPast(place);
    // The importer holds places within bounds, so a whole margin of pixels may give the outermost.
    return first == 0 ? std::max(0, last - 1) : last == size ? first : (first + last - 1) / 2;
}

Value memberEntry(const RowDraft& draft, const Value& member, const Value& old)
{
    const int enemy = draft.forward.idOf(Kind::Enemy, Table::Enemies, member["enemy"]);
    Value entry = entryLike(old.isNull() ? Object{{"enemyId", 0}, {"x", 0}, {"y", 0}, {"hidden", false}} : old,
                            {{"enemyId", enemy}});
    if (entry["hidden"].flag() != member["hidden"].flag())
        entry.set("hidden", member["hidden"]);
    const Value placed = at(draft.converted(Object{{"members", List{entry}}})["members"], 0);
    const List members = rpgmaker::membersOf(draft.forward.game(), draft.original);
    const Value& before =
        at(draft.then["members"], static_cast<int>(std::find(members.begin(), members.end(), old) - members.begin()));
    for (const char* axis : {"x", "y"}) {
        if (enemy > 0 && (old.isNull() || (placed[axis] != member[axis] && before[axis] != member[axis])))
            entry.set(axis, pixelFor(draft, entry, axis, member[axis].number()));
    }
    return entry;
}

// Which parameter of an event command is a position in the troop, or -1.
int memberParameterOf(const Value& command)
{
    const int code = whole(command["code"]);
    const auto is = [&command](int index, int value) { return whole(at(command["parameters"], index)) == value; };
    if ((code >= 331 && code <= 337) || code == 342)
        return 0;
    if ((code == 339 && is(0, 0)) || (code == 111 && is(0, 5)))
        return 1;
    return code == 122 && is(3, 3) && is(4, 4) ? 5 : -1;
}

// The project's events name "the second Slime", and RPG Maker's "the third member". Gives each old position's new one.
std::vector<int> newPositions(const RowDraft& draft, const std::vector<int>& sources)
{
    const Game& game = draft.forward.game();
    const auto enemiesOf = [&game](const Value& troop) {
        std::vector<int> enemies;
        for (const Value& member : rpgmaker::membersOf(game, troop))
            enemies.push_back(whole(member["enemyId"]));
        return enemies;
    };
    const std::vector<int> before = enemiesOf(draft.original);
    const std::vector<int> after = enemiesOf(draft.row);
    std::vector<int> positions;
    std::map<int, std::ptrdiff_t> searched;
    for (const int enemy : before) {
        auto found = std::find(after.begin() + searched[enemy], after.end(), enemy) - after.begin();
        searched[enemy] = std::min(found + 1, std::ssize(after));
        // A member that became another enemy keeps its pages. One that is gone leaves them pointing past the end.
        if (found == std::ssize(after))
            found = std::find(sources.begin(), sources.end(), std::ssize(positions)) - sources.begin();
        positions.push_back(static_cast<int>(std::min<std::ptrdiff_t>(found, mostMembers - 1)));
    }
    return positions;
}

void renumberPages(RowDraft& draft, const std::vector<int>& positions)
{
    const auto renumber = [&](const Path& place) {
        const int old = whole(valueIn(draft.row, place));
        if (old >= 0 && old < std::ssize(positions) && positions[old] != old)
            setValueIn(draft.row, place, positions[old]);
    };
    const List& pages = draft.original["pages"].list();
    for (std::size_t number = 0; number < pages.size(); ++number) {
        const Path page{"pages", std::to_string(number)};
        if (pages[number]["conditions"]["enemyValid"].flag())
            renumber(page / "conditions" / "enemyIndex");
        const List& commands = pages[number]["list"].list();
        for (std::size_t index = 0; index < commands.size(); ++index) {
            if (const int parameter = memberParameterOf(commands[index]); parameter >= 0)
                renumber(page / "list" / std::to_string(index) / "parameters" / std::to_string(parameter));
        }
    }
}

} // namespace

void writeTroop(RowDraft& draft)
{
    ListForm form = plainListForm("members", "members");
    form.candidates = [&draft](const Value& member, const Value& old) {
        return std::vector<Candidate>{{memberEntry(draft, member, old)}};
    };
    const std::size_t room = std::max(mostMembers, draft.original["members"].list().size());
    form.overflow = [room](const List& members) {
        return members.size() > room ? "RPG Maker has room for eight enemies in a troop." : "";
    };
    form.refusal = "In RPG Maker a troop's member is one of the game's own enemies, with no cell and no shields.";
    const std::vector<int> sources = rewriteList(draft, form);
    if (draft.row["members"] != draft.original["members"])
        renumberPages(draft, newPositions(draft, sources));
    draft.refuse({"targets"}, "Goals are for balancing here. RPG Maker has no use for them.");
}

} // namespace bw::exchange::writeback
