#include "app/exchange/writeback/first_imports.h"

#include "app/exchange/writeback/rows/flat_steps.h"
#include "engine/schema/conform.h"

#include <algorithm>

namespace bw::exchange::writeback {
namespace {

bool isIn(const Value& list, const Value& item)
{
    return std::find(list.list().begin(), list.list().end(), item) != list.list().end();
}

void allowForLaterFields(Tracked& record, const content::Content& project)
{
    const Kind kind = record.id.kind;
    const Value& defaults = content::info(kind).type().defaults();
    constexpr std::array later{"max_level", "party", "can_escape", "story_loss", "heroes", "classes", "offered_when"};
    for (auto& [field, value] : record.then.editObject()) {
        const bool isLater = std::find(later.begin(), later.end(), field) != later.end();
        if (isLookField(kind, field) || field == "attack" || field == "menu"
            || ((isLater || kind == Kind::Rules) && record.now[field] == defaults[field]))
            value = record.now[field];
        else if (field == "stats")
            std::erase_if(value.editObject(),
                          [&project](const Value::Member& stat) { return !project.find(Kind::Stat, stat.key); });
    }
}

// Members were squeezed into the part of the stage that the standard screen leaves free.
void allowForFirstPlaces(Tracked& troop, const Game& game, const Value& row)
{
    const bool fromTheSide = game.system["optSideView"].flag();
    const List members = rpgmaker::membersOf(game, row);
    for (int index = 0; index < std::ssize(members) && index < std::ssize(troop.then["members"].list()); ++index) {
        const auto share = [&](const char* axis, const char* side, double usual) {
            const double size = game.system["advanced"][side].number();
            return 100 * members[index][axis].number() / (size > 0 ? size : usual);
        };
        const double across = share("x", "uiAreaWidth", 816) * (fromTheSide ? 0.9 : 0.83);
        const Object first{{"x", std::round(std::clamp(across, 6.0, fromTheSide ? 62.0 : 77.0))},
                           {"y", std::round(std::clamp(share("y", "uiAreaHeight", 624), 30.0, 74.0))}};
        for (const auto& [axis, place] : first) {
            for (const Value& member : troop.now["members"].list()) {
                if (member[axis] == place)
                    setValueIn(troop.then, {"members", std::to_string(index), axis}, place);
            }
        }
    }
}

void allowForFirstTraits(Tracked& record, const content::Content& project)
{
    const Value& now = record.now["traits"];
    List traits;
    bool wasUndying = false;
    for (Value trait : record.then["traits"].list()) {
        const std::string type = trait["type"].text();
        const bool isConditional = type == "attack_element" && !trait["when"].text().empty();
        const bool isLater = isConditional || type == "undying" || type == "auto_battle" || type == "plain_attack"
            || (trait["stat"].isText() && !project.find(Kind::Stat, trait["stat"].text()));
        if (isConditional && !isIn(now, trait))
            trait.set("when", "");
        wasUndying = wasUndying || type == "undying";
        if (!isLater || isIn(now, trait))
            traits.push_back(std::move(trait));
    }
    // Reactions stood in for immunity to death.
    for (std::ptrdiff_t index = 0; wasUndying && index < std::ssize(now.list()); ++index) {
        const Value& trait = now.list()[index];
        if (trait["moment"].text() == "about_to_fall" || trait["moment"].text() == "state_removed")
            traits.insert(traits.begin() + std::min(index, std::ssize(traits)), trait);
    }
    record.then.set("traits", std::move(traits));
}

void allowForFirstSteps(Tracked& record)
{
    const FlatSteps now = FlatSteps::ofRules(record.now["steps"]);
    const auto isThere = [&now](const Value& step) {
        return std::any_of(now.items.begin(), now.items.end(),
                           [&step](const Item& item) { return item.value == step; });
    };
    Value steps = record.then["steps"];
    std::erase_if(steps.editList(),
                  [&](const Value& step) { return step["type"].text() == "set_variable" && !isThere(step); });
    for (const Item& item : FlatSteps(steps).items) {
        if (isThere(item.value))
            continue;
        if (item.value["afterwards"].flag())
            setValueIn(steps, item.path / "afterwards", false);
        if (!item.value["revives"].flag())
            continue;
        const Value heal = entryLike(item.value, {{"revives", false}});
        const Value either = rpgmaker::ifStep(rpgmaker::formulaClause("b.alive"), {heal},
                                              {rpgmaker::typed("revive", {{"amount", heal["amount"]}})});
        const schema::Type& type = content::info(Kind::Skill).type().field("steps")->type().element();
        const bool isBranched = std::any_of(now.items.begin(), now.items.end(),
                                            [](const Item& each) { return each.value["type"].text() == "if"; });
        setValueIn(steps, item.path, isBranched ? schema::conform(type, either).value_or(heal) : heal);
    }
    const FlatSteps then = FlatSteps::ofRules(steps);
    const bool isUnedited = then.times == now.times
        && std::equal(then.items.begin(), then.items.end(), now.items.begin(), now.items.end(),
                      [](const Item& one, const Item& other) { return one.value == other.value; });
    record.then.set("steps", isUnedited ? record.now["steps"] : steps);
}

void allowForFirstClocks(Tracked& enemy)
{
    for (Value& rule : enemy.then.find("ai")->editList()) {
        const Path clock{"condition", "clauses", "0", "clock"};
        if (valueIn(rule, clock).text() == "own_with_gauges" && !isIn(enemy.now["ai"], rule))
            setValueIn(rule, clock, "own");
    }
}

} // namespace

void allowForFirstImport(Tracked& record, const content::Content& project, rpgmaker::Conversion& conversion)
{
    allowForLaterFields(record, project);
    const std::optional<RowId> id = record.row();
    if (!id || record.now == record.then)
        return;
    const Value& row = conversion.game.row(id->table, id->id);
    if (record.then["traits"].isList())
        allowForFirstTraits(record, project);
    if (record.id.kind == Kind::Troop)
        allowForFirstPlaces(record, conversion.game, row);
    if (record.id.kind == Kind::Enemy)
        allowForFirstClocks(record);
    if (record.id.kind != Kind::Skill && record.id.kind != Kind::Item)
        return;
    allowForFirstSteps(record);
    if (record.now["description"].text() == rpgmaker::plainText(conversion, row["description"].text()))
        record.then.set("description", record.now["description"]);
}

} // namespace bw::exchange::writeback
