#include "app/exchange/rpgmaker/quoted_numbers.h"

#include "engine/schema/problem.h"
#include "engine/schema/text.h"

#include <fmt/format.h>

#include <unordered_set>

namespace bw::exchange::rpgmaker {
namespace {

// Every member that the import reads as a number, or as lists of them.
bool holdsNumbers(std::string_view key)
{
    static const std::unordered_set<std::string_view> keys{"actorHp",
                                                           "actorId",
                                                           "animation1Hue",
                                                           "animation2Hue",
                                                           "animationId",
                                                           "atypeId",
                                                           "autoRemovalTiming",
                                                           "battleSystem",
                                                           "battlerHue",
                                                           "chanceByDamage",
                                                           "classId",
                                                           "code",
                                                           "color",
                                                           "conditionParam1",
                                                           "conditionParam2",
                                                           "conditionType",
                                                           "dataId",
                                                           "denominator",
                                                           "elementId",
                                                           "enemyHp",
                                                           "enemyId",
                                                           "enemyIndex",
                                                           "equips",
                                                           "etypeId",
                                                           "exp",
                                                           "expParams",
                                                           "faceIndex",
                                                           "flashColor",
                                                           "flashDuration",
                                                           "flashScope",
                                                           "frame",
                                                           "frames",
                                                           "gold",
                                                           "hitType",
                                                           "iconIndex",
                                                           "indent",
                                                           "initialLevel",
                                                           "kind",
                                                           "level",
                                                           "maxTurns",
                                                           "minTurns",
                                                           "mpCost",
                                                           "occasion",
                                                           "overlay",
                                                           "params",
                                                           "partyMembers",
                                                           "rating",
                                                           "repeats",
                                                           "requiredWtypeId1",
                                                           "requiredWtypeId2",
                                                           "restriction",
                                                           "scope",
                                                           "skillId",
                                                           "span",
                                                           "speed",
                                                           "stypeId",
                                                           "successRate",
                                                           "switchId",
                                                           "tpCost",
                                                           "tpGain",
                                                           "turnA",
                                                           "turnB",
                                                           "type",
                                                           "uiAreaHeight",
                                                           "uiAreaWidth",
                                                           "value",
                                                           "value1",
                                                           "value2",
                                                           "variance",
                                                           "volume",
                                                           "wtypeId",
                                                           "x",
                                                           "y"};
    return keys.contains(key);
}

// Plugins add members of their own, in which the same names may well be text.
bool holdsRowParts(std::string_view key)
{
    static const std::unordered_set<std::string_view> keys{
        "actions", "advanced", "conditions", "damage", "dropItems",    "effects", "flashTimings", "learnings",
        "list",    "members",  "pages",      "se",     "soundTimings", "timings", "traits"};
    return keys.contains(key);
}

struct Unquoter {
    const std::string& file;
    std::vector<std::string>& notNumbers;
    schema::Path path;

    void visit(schema::Value& value, bool isNumber)
    {
        if (isNumber && value.isText()) {
            const std::string_view text = schema::trimmed(value.text());
            if (const std::optional<double> number = schema::parseNumber(text))
                value = *number;
            else if (!text.empty())
                notNumbers.push_back(fmt::format("{}, {}: {}", file, schema::dotted(path), text));
        }
        for (std::size_t index = 0; index < value.list().size(); ++index) {
            if (!value.list()[index].isNumber())
                visitBelow(std::to_string(index), value.editList()[index], isNumber);
        }
        for (std::size_t index = 0; index < value.object().size(); ++index) {
            auto& [key, member] = value.editObject()[index];
            if (!member.isNumber() && (holdsNumbers(key) || holdsRowParts(key)))
                visitBelow(key, member, holdsNumbers(key));
        }
    }

    void visitBelow(std::string part, schema::Value& value, bool isNumber)
    {
        path.push_back(std::move(part));
        visit(value, isNumber);
        path.pop_back();
    }
};

} // namespace

void unquoteNumbers(schema::Value& data, const std::string& file, std::vector<std::string>& notNumbers)
{
    Unquoter{file, notNumbers}.visit(data, false);
}

} // namespace bw::exchange::rpgmaker
