#include "app/exchange/writeback/core/merge.h"

#include "app/exchange/writeback/core/pairing.h"

#include <algorithm>

namespace bw::exchange::writeback {
namespace {

// Half of one curve and half of another would be nobody's, and a troop's pages count its members by position.
bool isOneValue(const Path& path)
{
    const bool isCurve = path.size() == 2 && (path[0] == "curves" || path[0] == "params");
    return isCurve || path == Path{"expParams"} || path == Path{"experience"} || path == Path{"pages"};
}

bool isReordered(std::vector<int> partners)
{
    std::erase(partners, unpaired);
    return !std::is_sorted(partners.begin(), partners.end());
}

class Merger {
public:
    explicit Merger(Side preferred)
        : m_preferred(preferred)
    {
    }

    Value value(const Versions& of, const Path& path) const
    {
        if (of.gameNow == of.gameThen || of.gameNow == of.projectNow)
            return of.projectNow;
        const bool areObjects = of.gameThen.isObject() && of.gameNow.isObject() && of.projectNow.isObject();
        const bool areAlike =
            path.empty() || (haveSameSubject(of.gameThen, of.gameNow) && haveSameSubject(of.gameThen, of.projectNow));
        if (areObjects && !isOneValue(path) && (areAlike || path == Path{"damage"}))
            return members(of, path);
        if (of.projectNow == of.projectThen || of.projectNow == of.gameThen)
            return of.gameNow;
        if (!of.gameThen.isList() || !of.gameNow.isList() || !of.projectNow.isList() || isOneValue(path))
            return clash(of);
        return path == Path{"params"} || path == Path{"equips"} ? byPosition(of, path) : items(of, path);
    }

private:
    // An item of a merged list, with its position in `gameThen`. Its value is null if it has been removed.
    struct Entry {
        int source = unpaired;
        Value value;
    };

    Value clash(const Versions& of) const { return m_preferred == Side::Project ? of.projectNow : of.gameNow; }

    Value members(const Versions& of, const Path& path) const
    {
        Value result = of.projectNow;
        for (const Value* side : {&of.gameNow, &of.gameThen}) {
            for (const auto& [key, held] : side->object()) {
                if (of.gameThen[key] != of.gameNow[key] && (side == &of.gameNow || of.gameNow[key].isNull()))
                    setValueIn(result, {key},
                               value({of.gameThen[key], of.gameNow[key], of.projectThen[key], of.projectNow[key]},
                                     path / key));
            }
        }
        return result;
    }

    Value byPosition(const Versions& of, const Path& path) const
    {
        List result(std::max(of.gameNow.list().size(), of.projectNow.list().size()));
        for (int slot = 0; slot < std::ssize(result); ++slot)
            result[slot] =
                value({at(of.gameThen, slot), at(of.gameNow, slot), at(of.projectThen, slot), at(of.projectNow, slot)},
                      path / std::to_string(slot));
        return result;
    }

    Value items(const Versions& of, const Path& path) const
    {
        const List& base = of.gameThen.list();
        const std::vector<int> inGame = pairUp(base, of.gameNow.list());
        const std::vector<int> inProject = pairUp(base, of.projectNow.list());
        const std::vector<int> inProjectThen = pairUp(base, of.projectThen.list());
        List kept;
        for (std::size_t index = 0; index < base.size(); ++index) {
            const Value& then =
                inProjectThen[index] == unpaired ? base[index] : at(of.projectThen, inProjectThen[index]);
            kept.push_back(
                value({base[index], at(of.gameNow, inGame[index]), then, at(of.projectNow, inProject[index])},
                      path / std::to_string(index)));
        }
        const auto entriesOf = [&kept](const Value& side, const std::vector<int>& partners) {
            std::vector<Entry> entries;
            for (const int source : reversedPairs(partners, side.list().size()))
                entries.push_back({source, source == unpaired ? side.list()[entries.size()] : kept[source]});
            return entries;
        };
        const std::vector<Entry> ours = entriesOf(of.projectNow, inProject);
        const std::vector<Entry> theirs = entriesOf(of.gameNow, inGame);
        const bool gameOrders = isReordered(inGame) && (!isReordered(inProject) || m_preferred == Side::Game);
        return gameOrders ? woven(theirs, ours) : woven(ours, theirs);
    }

    // The entries of `lead` in their order, and each one that only `other` has after the one that it follows there.
    static List woven(std::vector<Entry> lead, const std::vector<Entry>& other)
    {
        constexpr int matched = -2;
        std::ptrdiff_t place = 0;
        for (const Entry& entry : other) {
            auto found = std::find_if(lead.begin(), lead.end(), [&entry](const Entry& each) {
                return each.source == entry.source && (entry.source != unpaired || each.value == entry.value);
            });
            if (found == lead.end())
                found = lead.insert(lead.begin() + place, entry);
            found->source = matched;
            place = found - lead.begin() + 1;
        }
        List result;
        for (Entry& entry : lead) {
            if (!entry.value.isNull())
                result.push_back(std::move(entry.value));
        }
        return result;
    }

    Side m_preferred;
};

} // namespace

Value merged(const Versions& versions, Side preferred)
{
    return Merger(preferred).value(versions, {});
}

} // namespace bw::exchange::writeback
