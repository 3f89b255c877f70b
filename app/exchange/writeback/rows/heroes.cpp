#include "app/exchange/writeback/rows/writers.h"
#include "engine/content/curves.h"

#include <algorithm>

// Heroes, their classes and their equipment.
namespace bw::exchange::writeback {
namespace {

constexpr int lastLevel = 99;
constexpr Limit levelLimit{1, lastLevel};

std::set<std::string> keysIn(const Value& links)
{
    std::set<std::string> keys;
    for (const Value& link : links.list())
        keys.insert(link.text());
    return keys;
}

void writeOutfit(RowDraft& draft)
{
    if (!draft.isEdited({"equipment"}))
        return;
    const Game& game = draft.forward.game();
    const auto slotOf = [&game](RowId row) {
        return row.table == Table::OffHand ? 1 : whole(game.row(row.table, row.id)["etypeId"]) - 1;
    };
    // As in a battle, a later piece takes the slot from an earlier one.
    const auto outfitOf = [&](const Value& record) {
        std::map<int, std::pair<int, std::string>> outfit;
        for (const Value& key : record["equipment"].list()) {
            const std::optional<RowId> row = draft.forward.rowOf(Kind::Equipment, key.text());
            outfit[row ? slotOf(*row) : -1] = {row ? row->id : 0, key.text()};
        }
        return outfit;
    };
    auto before = outfitOf(draft.then);
    auto after = outfitOf(draft.now);
    Value row = draft.row;
    List equips = row["equips"].list();
    std::set<std::string> wanted;
    for (const auto& [slot, piece] : after)
        wanted.insert(piece.second);
    for (int slot = 0; slot + 1 < std::ssize(game.system["equipTypes"].list()); ++slot) {
        if (before[slot] == after[slot])
            continue;
        equips.resize(std::max<std::size_t>(equips.size(), slot + 1), 0);
        equips[slot] = after[slot].first;
    }
    row.set("equips", equips);
    if (keysIn(draft.converted(row)["equipment"]) != wanted)
        return draft.refuse({"equipment"}, "In RPG Maker this hero could not wear all of these.");
    draft.row = std::move(row);
    draft.carry({"equipment"});
}

void writeCurve(RowDraft& draft, const content::Class& heroClass, int param)
{
    const Path path{"curves", rpgmaker::paramKeys[param]};
    const auto curve = heroClass.curves.find(path[1]);
    const bool isMissing = curve == heroClass.curves.end();
    if (!draft.isEdited(path)
        && (isMissing || !draft.isEdited({"max_level"}) || !std::holds_alternative<content::BentCurve>(curve->second)))
        return;
    const int levels = std::clamp(heroClass.maxLevel, 1, lastLevel);
    auto values = isMissing
        ? std::vector<double>{1}
        : content::curveValues(draft.forward.names(), curve->second, heroClass.maxLevel,
                               std::holds_alternative<content::TableCurve>(curve->second) ? lastLevel : levels);
    if (!values)
        return draft.refuse(path, values.error().message);
    values->resize(lastLevel, values->back());
    const Limit limit{param == 0 ? 1.0 : 0.0, param <= 1 ? 9999.0 : 999.0};
    const Value& old = at(draft.row["params"], param);
    List table{at(old, 0).isNumber() ? at(old, 0) : Value(1)};
    bool isRounded = false;
    for (const double value : *values) {
        const double rounded = std::floor(value + 0.5);
        const bool isKept = at(old, static_cast<int>(table.size())) == Value(value);
        if (std::string fault = limit.fault(rounded); !isKept && !fault.empty())
            return draft.refuse(path, std::move(fault));
        isRounded = isRounded || (!isKept && std::abs(rounded - value) > 1e-9);
        table.emplace_back(isKept ? value : rounded);
    }
    // A plugin may have added levels.
    table.insert(table.end(), old.list().begin() + std::min(std::ssize(old.list()), std::ssize(table)),
                 old.list().end());
    draft.put({"params", std::to_string(param)}, std::move(table));
    draft.carry(path);
    if (isRounded)
        draft.remark(path, "RPG Maker holds a whole number for each level, so the curve's values are rounded.");
}

void writeExperience(RowDraft& draft)
{
    // Where RPG Maker's four numbers stand among those of the imported formula.
    constexpr std::array<std::pair<std::size_t, Limit>, 4> places{
        {{0, {10, 50}}, {11, {0, 40}}, {3, {10, 50}}, {9, {10, 50}}}};
    const std::vector<double> numbers = numbersIn(draft.now["experience"]["formula"].text());
    std::string reason = "RPG Maker's experience curve has one shape, and only its four numbers can change.";
    List shape;
    for (const auto& [place, limit] : places) {
        if (place >= numbers.size())
            continue;
        const bool isKept = at(draft.row["expParams"], static_cast<int>(shape.size())) == Value(numbers[place]);
        if (std::string fault = limit.fault(numbers[place]); fault.empty() || isKept)
            shape.emplace_back(numbers[place]);
        else if (numbers.size() == 12)
            reason = std::move(fault);
    }
    draft.writeFirstOf(
        {"experience"},
        shape.size() == places.size() ? std::vector<Object>{{{"expParams", shape}}} : std::vector<Object>(), reason);
}

void writeLearnings(RowDraft& draft)
{
    ListForm form = plainListForm("learnings", "learnings");
    form.candidates = [&draft](const Value& learning, const Value& old) {
        const Value blank = Object{{"level", 1}, {"note", ""}};
        const int skill = draft.forward.idOf(Kind::Skill, Table::Skills, learning["skill"]);
        return std::vector<Candidate>{
            {entryLike(old.isNull() ? blank : old, {{"level", learning["level"]}, {"skillId", skill}})}};
    };
    form.refusal = "In RPG Maker a class learns one of the game's own skills, at a level from 1 to 99.";
    rewriteList(draft, form);
}

} // namespace

void writeHero(RowDraft& draft)
{
    draft.writeNumber({"level"}, {"initialLevel"}, levelLimit);
    const int top = whole(draft.now["max_level"]) == 0 ? lastLevel : whole(draft.now["max_level"]);
    draft.writeFirstOf({"max_level"}, {{{"maxLevel", std::min(top, lastLevel)}}}, levelLimit.fault(0));
    const int heroClass = draft.forward.idOf(Kind::Class, Table::Classes, draft.now["class"]);
    draft.writeFirstOf({"class"}, heroClass > 0 ? std::vector<Object>{{{"classId", heroClass}}} : std::vector<Object>(),
                       "In RPG Maker every hero has one of the game's own classes.");
    writeOutfit(draft);
    writeTraits(draft);
    draft.refuse({"stats"}, "In RPG Maker a hero's stats come from its class. Edit the class's curves.");
    draft.refuse({"skills"}, "In RPG Maker a hero's skills come from its class, or from a trait that grants one.");
}

void writeClass(RowDraft& draft)
{
    const content::RecordPtr record = content::info(Kind::Class).decode(draft.now);
    for (int param = 0; param < std::ssize(rpgmaker::paramKeys); ++param)
        writeCurve(draft, static_cast<const content::Class&>(*record), param);
    writeExperience(draft);
    writeLearnings(draft);
    writeTraits(draft);
}

void writeEquipment(RowDraft& draft)
{
    draft.refuse({"stats"}, "RPG Maker keeps only its eight parameters here. Give it a trait for this stat.");
    for (int param = 0; param < std::ssize(rpgmaker::paramKeys); ++param) {
        const double most = param <= 1 ? 5000 : 500;
        draft.writeNumber({"stats", rpgmaker::paramKeys[param]}, {"params", std::to_string(param)}, {-most, most});
    }
    std::vector<Object> types;
    for (int type = 2;
         draft.id.table == Table::Armors && type < std::ssize(draft.forward.game().system["equipTypes"].list()); ++type)
        types.push_back({{"etypeId", type}});
    draft.writeFirstOf({"slot"}, types,
                       "In RPG Maker a weapon has the first slot, and armour has one of the game's other slots.");
    writeTraits(draft);
}

} // namespace bw::exchange::writeback
