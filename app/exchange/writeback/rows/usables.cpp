#include "app/exchange/writeback/rows/writers.h"

#include <QRegularExpression>

// Skills and items, apart from their steps.
namespace bw::exchange::writeback {
namespace {

void writeCosts(RowDraft& draft)
{
    // Each entry is an object with one of these members.
    static const std::array<std::pair<const char*, Limit>, 2> costs{{{"mpCost", {0, 9999}}, {"tpCost", {0, 100}}}};
    ListForm form{.field = "costs"};
    form.entries = [](const Value& row) {
        List entries;
        for (const auto& [member, limit] : costs) {
            if (whole(row[member]) > 0)
                entries.emplace_back(Object{{member, row[member]}});
        }
        return entries;
    };
    form.store = [](Value& row, const List& entries) {
        for (const auto& [member, limit] : costs) {
            Value amount = whole(row[member]) > 0 ? Value(0) : row[member];
            for (const Value& entry : entries)
                amount = entry[member].isNull() ? amount : entry[member];
            setValueIn(row, {member}, amount);
        }
    };
    // A cost of nothing is no cost.
    form.items = [](const Value& list) {
        static const QRegularExpression nothing(R"(^\s*(0|floor\(\s*0\s*\*\s*a\.mcr\s*\))\s*$)");
        std::vector<Item> items = plainItems(list);
        std::erase_if(items, [](const Item& item) {
            return QString::fromStdString(item.value["amount"].text()).contains(nothing);
        });
        return items;
    };
    form.candidates = [](const Value& cost, const Value&) {
        const std::vector<double> numbers = numbersIn(cost["amount"].text());
        const double amount = constantOf(cost["amount"]).value_or(numbers.empty() ? 0 : numbers[0]);
        std::vector<Candidate> found;
        found.reserve(costs.size());
        for (const auto& [member, limit] : costs)
            found.push_back({Object{{member, amount}}, limit.fault(amount)});
        return found;
    };
    form.overflow = [](const List& entries) {
        const bool isDoubled = std::any_of(entries.begin() + 1, entries.end(), [&entries](const Value& entry) {
            return entry.object()[0].key == entries[0].object()[0].key;
        });
        return isDoubled ? "RPG Maker has one MP cost and one TP cost." : "";
    };
    form.refusal = "In RPG Maker a skill costs its user a whole number of MP or TP.";
    rewriteList(draft, form);
}

void writeSkillType(RowDraft& draft)
{
    if (!draft.isEdited({"tags"}))
        return;
    const Game& game = draft.forward.game();
    const List& tags = draft.now["tags"].list();
    const auto isTagged = [&](int type) {
        return std::find(tags.begin(), tags.end(), Value(rpgmaker::skillTypeTag(game, type))) != tags.end();
    };
    int type = whole(draft.row["stypeId"]);
    if (type <= 0 || !isTagged(type)) {
        for (type = static_cast<int>(game.system["skillTypes"].list().size()) - 1; type > 0 && !isTagged(type);)
            --type;
    }
    draft.put({"stypeId"}, std::max(type, 0));
    draft.carried.set("tags", type > 0 ? List{rpgmaker::skillTypeTag(game, type)} : List());
    draft.refuse({"tags"}, "The only tag that RPG Maker has for a skill is one of the game's skill types.");
}

void writeUsableWhen(RowDraft& draft)
{
    static const QRegularExpression wields(R"(\bwields_(\d+))");
    const std::string& formula = at(draft.now["usable_when"]["clauses"], 0)["formula"].text();
    std::vector<int> types;
    for (const auto& match : wields.globalMatch(QString::fromStdString(formula)))
        types.push_back(match.captured(1).toInt());
    types.resize(2);
    const Object weapons{{"requiredWtypeId1", types[0]}, {"requiredWtypeId2", types[1]}};
    // Whether it can be used from the menu stays as it is.
    const int occasion = whole(draft.row["occasion"]);
    const bool inMenu = occasion == 0 || occasion == 2;
    draft.writeFirstOf({"usable_when"},
                       {{{"occasion", inMenu ? 2 : 3}}, entryLike(weapons, {{"occasion", inMenu ? 0 : 1}}).object()},
                       "RPG Maker can only keep a skill out of battles, or ask for one of two types of weapon.");
}

void writeHitKind(RowDraft& draft)
{
    constexpr Limit percent{0, 100};
    const bool isCertain = draft.now["hit_kind"].text() == "certain";
    const double accuracy = isCertain ? 100 : draft.now["accuracy"].number();
    std::vector<Object> candidates;
    for (int type = 0; type <= 2 && percent.fault(accuracy).empty(); ++type)
        candidates.push_back({{"hitType", type}, {"successRate", accuracy}});
    draft.writeFirstOf({"hit_kind", "accuracy"}, candidates,
                       candidates.empty() ? percent.fault(accuracy)
                                          : "In RPG Maker a hit that cannot miss or be evaded is a certain one.");
}

} // namespace

void writeUsable(RowDraft& draft)
{
    const Value& now = draft.now;
    writeDescription(draft);
    if (draft.kind == Kind::Skill)
        writeSkillMessage(draft);
    std::vector<Object> scopes;
    for (int scope = 0; scope <= (draft.forward.game().mz ? 14 : 11); ++scope)
        scopes.push_back({{"scope", scope}});
    draft.writeFirstOf({"targets"}, scopes, "RPG Maker has no scope that picks exactly these targets.");
    writeHitKind(draft);
    // These decide how the steps come out, and the steps decide whether it has an element.
    writeSteps(draft);
    const int element = draft.forward.idOf(Kind::Element, Table::Elements, now["element"]);
    draft.writeFirstOf({"element", "uses_attack_traits"},
                       {{{"damage.elementId", now["uses_attack_traits"].flag() ? -1 : element}}},
                       "In RPG Maker only damage and healing have an element: one of the game's own, or the user's.");
    draft.writeNumber({"variance"}, {"damage", "variance"}, {0, 100});
    draft.writeNumber({"priority"}, {"speed"}, {-2000, 2000});
    const std::string noPlace = usualReason(draft.kind, "");
    draft.writeFirstOf({"can_crit"}, {{{"damage.critical", now["can_crit"]}}}, noPlace);
    if (draft.kind == Kind::Skill) {
        writeCosts(draft);
        writeSkillType(draft);
        writeUsableWhen(draft);
        return;
    }
    const bool inMenu = whole(draft.row["occasion"]) % 2 == 0;
    draft.writeFirstOf({"consumed"}, {{{"consumable", now["consumed"]}}}, noPlace);
    draft.writeFirstOf({"usable"}, {{{"occasion", (now["usable"].flag() ? 0 : 2) + (inMenu ? 0 : 1)}}}, noPlace);
}

} // namespace bw::exchange::writeback
