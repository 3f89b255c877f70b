#include "app/exchange/writeback/rows/writers.h"

#include <algorithm>

// Enemies: their stats, action patterns and rewards.
namespace bw::exchange::writeback {
namespace {

constexpr int usualRating = 5;

void writeEnemyStats(RowDraft& draft)
{
    draft.refuse({"stats"}, "RPG Maker keeps only its eight parameters here. Give it a trait for this stat.");
    for (int param = 0; param < std::ssize(rpgmaker::paramKeys); ++param) {
        const Path path{"stats", rpgmaker::paramKeys[param]};
        const Path place{"params", std::to_string(param)};
        if (draft.isEdited(path) && valueIn(draft.now, path).isNull()) {
            // The imported stats' own default.
            draft.put(place, 1);
            draft.carry(path);
        } else {
            draft.writeNumber(path, place,
                              {param == 0 ? 1.0 : 0.0,
                               param == 0       ? 999999.0
                                   : param == 1 ? 9999.0
                                                : 999.0});
        }
    }
}

// The rules as RPG Maker would have to list them.
std::vector<Item> patternsOf(const schema::Type& rule, const Value& rules)
{
    // With no rules, an enemy uses its plain attack.
    std::vector<Item> items = rules.list().empty() ? std::vector<Item>{{{}, rule.defaults()}} : plainItems(rules);
    std::erase_if(items, [](const Item& item) { return item.value["weight"].text() == "0"; });
    // Only the differences between priorities matter, and RPG Maker has no rating of 0.
    if (std::all_of(items.begin(), items.end(),
                    [](const Item& item) { return item.value["priority"].number() == 0; })) {
        for (Item& item : items)
            item.value.set("priority", usualRating);
    }
    return items;
}

std::vector<Candidate> actionCandidates(Forward& forward, const Value& rule, const Value& old)
{
    const int skill = rule["skill"].text().empty() ? 1 : forward.idOf(Kind::Skill, Table::Skills, rule["skill"]);
    std::vector<Candidate> found;
    const auto offer = [&](int type, double first, double second, const std::string& fault = {}) {
        const std::string rating = Limit{1, 9}.fault(rule["priority"].number());
        found.push_back({entryLike(old,
                                   {{"conditionParam1", first},
                                    {"conditionParam2", second},
                                    {"conditionType", type},
                                    {"rating", rule["priority"]},
                                    {"skillId", skill}}),
                         rating.empty() ? fault : "RPG Maker's rating, which is the priority here, goes from 1 to 9."});
    };
    // The old condition comes first, because RPG Maker may have several ways to say it.
    if (!old.isNull())
        offer(whole(old["conditionType"]), old["conditionParam1"].number(), old["conditionParam2"].number());
    const Value clause = asImportedClause(at(rule["condition"]["clauses"], 0));
    const std::vector<double> shares = numbersIn(clause["formula"].text());
    const std::vector<double> levels = numbersIn(clause["who"]["filter"].text());
    if (clause.isNull())
        offer(0, 0, 0);
    for (const double first : {clause["first"].number(), clause["first"].number() - 1}) {
        if (clause["type"].text() == "turn" && first >= 0)
            offer(1, first, clause["every"].number(), Limit{0, 9999}.fault(std::max(first, clause["every"].number())));
    }
    for (int type = 2; type <= 3 && shares.size() == 2; ++type)
        offer(type, shares[0], shares[1], Limit{0, 1, false}.fault(std::max(shares[0], shares[1])));
    if (const int state = forward.idOf(Kind::State, Table::States, clause["state"]); state > 0)
        offer(4, state, 0);
    if (levels.size() == 1)
        offer(5, levels[0], 0, Limit{1, 99}.fault(levels[0]));
    if (const int id = forward.idOf(Kind::Variable, Table::Switches, clause["variable"]); id > 0)
        offer(6, id, 0);
    return found;
}

void writeActions(RowDraft& draft)
{
    const schema::Type& rule = draft.typeAt({"ai"}).element();
    ListForm form = plainListForm("ai", "actions");
    form.items = [&rule](const Value& rules) { return patternsOf(rule, rules); };
    form.candidates = [&draft](const Value& item, const Value& old) {
        return actionCandidates(draft.forward, item, old);
    };
    form.refusal =
        "An action pattern has a skill, a rating and at most one test: of the turn, its own HP, MP or state, "
        "the party's level or a switch. It has no aim or weight.";
    rewriteList(draft, form);
    // An empty list would claim that the row has the plain attack.
    if (draft.carried["ai"].list().empty() && !draft.now["ai"].list().empty())
        draft.carried.set("ai", List{entryLike(rule.defaults(), {{"weight", "0"}})});
}

std::vector<Candidate> dropCandidates(Forward& forward, const Value& drop, const Value& old)
{
    const bool isItem = drop["equipment"].text().empty();
    const std::optional<RowId> row =
        forward.rowOf(isItem ? Kind::Item : Kind::Equipment, drop[isItem ? "item" : "equipment"].text());
    const double chance = constantOf(drop["chance"]).value_or(0);
    if (!row || chance < 0.1)
        return {};
    const int kind = isItem ? 1 : row->table == Table::Weapons ? 2 : 3;
    return {{entryLike(old, {{"dataId", row->id}, {"denominator", std::round(100 / chance)}, {"kind", kind}})}};
}

bool isRealDrop(const Value& drop)
{
    return whole(drop["kind"]) != 0;
}

void writeDrops(RowDraft& draft)
{
    // A plugin may have added slots.
    const std::size_t room = std::max(mostDrops, draft.original["dropItems"].list().size());
    ListForm form = plainListForm("drops", "dropItems");
    form.store = [room](Value& row, const List& drops) {
        if (drops != row["dropItems"].list())
            row.set("dropItems", inDropSlots(drops, room));
    };
    form.candidates = [&draft](const Value& drop, const Value& old) {
        return dropCandidates(draft.forward, drop, old);
    };
    form.overflow = [room](const List& drops) {
        return inDropSlots(drops, room).size() > room ? "RPG Maker has room for three drops." : "";
    };
    form.refusal = "In RPG Maker a drop is one of the game's own items, and its chance is 1 in a whole number up to "
                   "1000, such as 50 or 100 / 3.";
    rewriteList(draft, form);
}

} // namespace

List inDropSlots(List drops, std::size_t room)
{
    for (std::size_t index = drops.size(); index-- > 0 && drops.size() > room;) {
        if (!isRealDrop(drops[index]))
            drops.erase(drops.begin() + static_cast<std::ptrdiff_t>(index));
    }
    drops.resize(std::max(room, drops.size()), Object{{"dataId", 1}, {"denominator", 1}, {"kind", 0}});
    return drops;
}

void writeEnemy(RowDraft& draft)
{
    constexpr Limit rewardLimit{0, 9999999};
    writeEnemyStats(draft);
    draft.writeNumber({"experience"}, {"exp"}, rewardLimit);
    draft.writeNumber({"money"}, {"gold"}, rewardLimit);
    writeActions(draft);
    writeDrops(draft);
    writeTraits(draft);
}

} // namespace bw::exchange::writeback
