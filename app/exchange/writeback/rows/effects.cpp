#include "app/exchange/writeback/rows/flat_steps.h"
#include "app/exchange/writeback/rows/javascript.h"
#include "app/exchange/writeback/rows/writers.h"

#include <algorithm>

// A skill's or an item's steps, as its damage, effects, TP gain and repeats. The first and the third are treated as
// entries of the list of effects: {"type", "formula"} and {"tpGain"}.
namespace bw::exchange::writeback {
namespace {

bool isDamageEntry(const Value& entry)
{
    return !entry["type"].isNull();
}

List effectEntries(const Value& row)
{
    List entries;
    if (whole(row["damage"]["type"]) > 0)
        entries.emplace_back(Object{{"type", row["damage"]["type"]}, {"formula", row["damage"]["formula"]}});
    rpgmaker::append(entries, row["effects"].list());
    if (whole(row["tpGain"]) != 0)
        entries.emplace_back(Object{{"tpGain", row["tpGain"]}});
    return entries;
}

void storeEffects(Value& row, const List& entries)
{
    for (const Path& place : {Path{"damage", "type"}, Path{"tpGain"}}) {
        if (whole(valueIn(row, place)) != 0)
            setValueIn(row, place, 0);
    }
    List effects;
    for (const Value& entry : entries) {
        if (isDamageEntry(entry)) {
            setValueIn(row, {"damage", "type"}, entry["type"]);
            setValueIn(row, {"damage", "formula"}, entry["formula"]);
        } else if (!entry["tpGain"].isNull()) {
            row.set("tpGain", entry["tpGain"]);
        } else {
            effects.push_back(entry);
        }
    }
    row.set("effects", std::move(effects));
}

std::string effectOverflow(const List& entries)
{
    if (std::count_if(entries.begin(), entries.end(), isDamageEntry) > 1)
        return "RPG Maker has one formula for each skill or item.";
    const auto gains = [](const Value& entry) { return !entry["tpGain"].isNull(); };
    return std::count_if(entries.begin(), entries.end(), gains) > 1
        ? "RPG Maker has one TP gain for each skill or item."
        : "";
}

// Lists the entries that might give one step.
class EffectGuesser {
public:
    std::vector<Candidate> found;

    EffectGuesser(RowDraft& draft, const Value& old)
        : m_draft(draft)
        , m_old(old)
    {
    }

    void guess(const Value& step)
    {
        const std::string& type = step["type"].text();
        Forward& forward = m_draft.forward;
        const int state = forward.idOf(Kind::State, Table::States, step["state"]);
        if (type == "if") {
            for (const double percent : numbersIn(at(step["condition"]["clauses"], 0)["percent"].text()))
                offerChance(22, rpgmaker::deathState, percent);
            guess(at(step["then"], 0));
        } else if (type == "damage" || type == "heal" || type == "drain" || type == "set_pool") {
            guessPoolChange(step);
        } else if (type == "add_state" || type == "remove_state") {
            for (const double percent : firstNumberOf(step["chance"]))
                offerChance(type == "add_state" ? 21 : 22, step["attack_states"].flag() ? 0 : state, percent);
        } else if (type == "buff" || type == "grow") {
            guessStatChange(step);
        } else if (type == "revive") {
            offerChance(22, rpgmaker::deathState, 100);
        } else if (type == "flee") {
            offer(41, 0, 1);
        } else if (type == "learn") {
            offer(43, forward.idOf(Kind::Skill, Table::Skills, step["skill"]), 1);
        } else if (const int event = forward.idOf(Kind::SharedEvent, Table::CommonEvents, step["event"]); event > 0) {
            offer(44, event, 1);
        }
    }

private:
    static std::vector<double> firstNumberOf(const Value& formula)
    {
        if (const std::optional<double> constant = constantOf(formula))
            return {*constant};
        std::vector<double> numbers = numbersIn(formula.text());
        numbers.resize(std::min<std::size_t>(numbers.size(), 1));
        return numbers;
    }

    void offer(int code, int id, double first, double second = 0, std::string fault = {})
    {
        found.push_back({entryLike(m_old["code"].isNull() ? Value() : m_old,
                                   {{"code", code}, {"dataId", id}, {"value1", first + 0.0}, {"value2", second + 0.0}}),
                         std::move(fault)});
    }

    void offerChance(int code, int id, double percent)
    {
        offer(code, id, fractionOf(percent), 0, Limit{0, code == 21 ? 1000.0 : 100.0, false}.fault(percent));
    }

    void guessStatChange(const Value& step)
    {
        const int param = paramOf(step["stat"]);
        constexpr Limit limit{1, 1000};
        for (const double number : firstNumberOf(step["turns"].isNull() ? step["amount"] : step["turns"])) {
            for (const int code : {31, 32, 42})
                offer(code, param, number, 0, limit.fault(number));
        }
        offer(33, param, 1);
        offer(34, param, 1);
    }

    void guessPoolChange(const Value& step)
    {
        const std::string& type = step["type"].text();
        const std::vector<double> numbers = numbersIn(step["amount"].text());
        if (step["pool"].text() == "tp") {
            for (const double number : numbers) {
                found.push_back({Object{{"tpGain", number}}, Limit{0, 100}.fault(number)});
                offer(13, 0, number, 0, Limit{0, 100}.fault(number));
            }
            return;
        }
        const bool isMp = step["pool"].text() == "mp";
        if (type != "set_pool" && !step["exact"].flag())
            return guessFormula((type == "damage"     ? 1
                                     : type == "heal" ? 3
                                                      : 5)
                                    + (isMp ? 1 : 0),
                                step["amount"].text());
        if (numbers.empty() || numbers.size() > 2)
            return;
        std::vector<std::pair<double, double>> parts{{numbers.front(), numbers.back()}};
        if (numbers.size() == 1)
            parts = {{0, numbers[0]}, {numbers[0], 0}};
        for (const auto& [share, points] : parts) {
            std::string fault = Limit{-1, 1, false}.fault(share);
            fault = fault.empty() ? Limit{-999999, 999999}.fault(points) : fault;
            for (const auto& [first, second] : {std::pair(1, 1), std::pair(-1, -1), std::pair(1, -1), std::pair(-1, 1)})
                offer(isMp ? 12 : 11, 0, first * share, second * points, fault);
        }
    }

    void guessFormula(int damageType, const std::string& amount)
    {
        const auto offerScript = [&](const Value& script) {
            found.push_back({Object{{"type", damageType}, {"formula", script}}});
        };
        // The game's own spelling is kept as far as it can be, with whatever else the script does.
        const Value& oldScript = m_draft.original["damage"]["formula"];
        const bool hadFormula = whole(m_draft.original["damage"]["type"]) > 0;
        if (hadFormula) {
            offerScript(oldScript);
            for (const Item& item : FlatSteps(m_draft.then["steps"]).items) {
                if (item.value["amount"].isText() && !item.value["exact"].isNull() && !item.value["exact"].flag())
                    offerScript(withEditedNumbers(oldScript.text(), item.value["amount"].text(), amount));
            }
        }
        const auto script = asJavaScript(m_draft.forward, amount);
        if (!script) {
            found.push_back({{}, script.error().message});
            return;
        }
        const std::string& old = oldScript.text();
        if (const std::size_t end = old.rfind(';', old.find_last_not_of("; ")); hadFormula && end != std::string::npos)
            offerScript(old.substr(0, end + 1) + ' ' + *script);
        offerScript(*script);
    }

    RowDraft& m_draft;
    const Value& m_old;
};

void writeRepeats(RowDraft& draft)
{
    const schema::Type& formula = draft.typeAt({"steps"}).element().alternative("repeat")->field("times")->type();
    const FlatSteps before(draft.then["steps"]);
    const FlatSteps after(draft.carried["steps"]);
    if (before.times == after.times)
        return;
    const std::vector<double> numbers = numbersIn(after.times.text());
    const double times = constantOf(after.times).value_or(numbers.empty() ? 0 : numbers[0]);
    constexpr Limit limit{1, 9};
    Value row = entryLike(draft.row, {{"repeats", times}});
    const Value given = constantOf(after.times) ? after.times : FlatSteps(draft.converted(row)["steps"]).times;
    if (limit.fault(times).empty() && draft.forward.judge().compare(formula, given, after.times).isSame()) {
        draft.row = std::move(row);
        return;
    }
    const Path path = schema::joined({"steps"}, FlatSteps(draft.now["steps"]).repeat);
    draft.leave(path, draft.labelOf(path), limit.fault(0));
    setValueIn(draft.carried, schema::joined({"steps"}, after.repeat) / "times", before.times);
}

// RPG Maker runs the formula, then the effects, then the TP gain, and all of them with each hit.
void remarkOnOrder(RowDraft& draft)
{
    const schema::Type& type = draft.typeAt({"steps"}).element();
    const auto rulesOf = [](const Value& record) { return FlatSteps::ofRules(record["steps"]); };
    const auto agree = [&](const FlatSteps& given, const FlatSteps& wanted) {
        const auto isRepeated = [](const FlatSteps& steps, const Item& item) {
            return steps.times.text() != "1" && schema::startsWith(item.path, steps.repeat);
        };
        return std::equal(given.items.begin(), given.items.end(), wanted.items.begin(), wanted.items.end(),
                          [&](const Item& one, const Item& other) {
                              return draft.forward.judge().compare(type, one.value, other.value)
                                  && isRepeated(given, one) == isRepeated(wanted, other);
                          });
    };
    const FlatSteps given = rulesOf(draft.converted(draft.row));
    const FlatSteps wanted = rulesOf(draft.carried);
    if (!agree(given, wanted) && agree(rulesOf(draft.converted(draft.original)), rulesOf(draft.then)))
        draft.remark({"steps"},
                     "RPG Maker runs the formula, the effects and the TP gain in that order, and all of "
                     "them with each hit. The steps here differ from that.");
}

} // namespace

void writeSteps(RowDraft& draft)
{
    const ListForm form{.field = "steps",
                        .entries = effectEntries,
                        .store = storeEffects,
                        .candidates =
                            [&draft](const Value& step, const Value& old) {
                                EffectGuesser guesser(draft, old);
                                guesser.guess(step);
                                return std::move(guesser.found);
                            },
                        .refusal = "RPG Maker has no effect that does exactly this.",
                        .overflow = effectOverflow,
                        .items = [](const Value& steps) { return FlatSteps(steps).items; }};
    rewriteList(draft, form);
    writeRepeats(draft);
    const Value& script = draft.original["damage"]["formula"];
    if (script != draft.row["damage"]["formula"] && script.isText() && !script.text().empty()
        && draft.then["note"].text().find("Not imported: " + script.text()) != std::string::npos)
        draft.remark({"steps"}, fmt::format("This replaces “{}”, which could not be imported in full.", script.text()));
    if (draft.row != draft.original)
        remarkOnOrder(draft);
}

} // namespace bw::exchange::writeback
