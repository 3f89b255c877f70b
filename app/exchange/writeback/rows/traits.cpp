#include "app/exchange/writeback/rows/writers.h"

// Traits, and the states that carry them.
namespace bw::exchange::writeback {
namespace {

constexpr Limit rateLimit{0, 10, false};
constexpr Limit turnLimit{0, 9999};

std::vector<Candidate> traitCandidates(Forward& forward, const Value& trait, const Value& old)
{
    std::vector<Candidate> found;
    const auto offer = [&](int code, int id, double value = 1, std::string fault = {}) {
        found.push_back({entryLike(old, {{"code", code}, {"dataId", id}, {"value", value}}), std::move(fault)});
    };
    const auto offerLink = [&](int code, int id) {
        if (id > 0)
            offer(code, id, whole(old["code"]) == code ? old["value"].number() : 1);
    };
    const auto offerNumber = [&](int code, int id, const char* field, Limit limit) {
        const bool isPercent = field == std::string_view("chance");
        const Limit shown{limit.least * 100, limit.most * 100, false};
        if (const std::optional<double> number = constantOf(trait[field]))
            offer(code, id, isPercent ? fractionOf(*number) : *number, (isPercent ? shown : limit).fault(*number));
    };
    const int element = forward.idOf(Kind::Element, Table::Elements, trait["element"]);
    const int state = forward.idOf(Kind::State, Table::States, trait["state"]);
    const int skill = forward.idOf(Kind::Skill, Table::Skills, trait["skill"]);
    const std::string& stat = trait["stat"].text();
    if (!trait["element"].isNull()) {
        offerNumber(11, element, "rate", rateLimit);
        offerLink(31, element);
    } else if (state > 0) {
        offerNumber(13, state, "rate", rateLimit);
        offerNumber(32, state, "chance", rateLimit);
        offerLink(14, state);
    } else if (skill > 0) {
        for (const int code : {43, 44, 35})
            offerLink(code, code != 35 || forward.game().mz ? skill : 0);
    }
    for (int index = 0; index < std::ssize(rpgmaker::summedKeys); ++index) {
        if (const std::string param = rpgmaker::nameAt(rpgmaker::paramKeys, index);
            !param.empty() && stat.starts_with(param))
            offerNumber(stat == param ? 21 : 12, index, "rate", rateLimit);
        if (stat == rpgmaker::summedKeys[index])
            offerNumber(22, index, "amount", {-10, 10, false});
        if (stat == rpgmaker::multipliedKeys[index])
            offerNumber(23, index, "rate", rateLimit);
    }
    if (stat == "attack_speed")
        offerNumber(33, 0, "amount", {-1000, 1000});
    if (stat == "attack_times")
        offerNumber(34, 0, "amount", {-9, 9});
    if (trait["type"].text() == "extra_action")
        offerNumber(61, 0, "chance", rateLimit);
    if (!found.empty())
        return found;
    // The rest hold no number, and are few enough to try them all.
    offerLink(14, rpgmaker::deathState);
    const auto count = [&forward](const char* list) {
        return static_cast<int>(forward.game().system[list].list().size());
    };
    for (const auto& [code, first, end] :
         {std::tuple(62, 0, 4), std::tuple(64, 0, 6), std::tuple(42, 1, count("skillTypes")),
          std::tuple(41, 1, count("skillTypes"))}) {
        for (int id = first; id < end; ++id)
            offer(code, id);
    }
    return found;
}

// A duration is a number, or the least plus a random spread.
std::vector<Object> durationCandidates(const Value& duration)
{
    std::vector<std::pair<double, double>> spans;
    if (const std::optional<double> turns = constantOf(duration))
        spans.emplace_back(*turns, *turns);
    if (const std::vector<double> numbers = numbersIn(duration.text()); numbers.size() == 2)
        spans.emplace_back(numbers[0], numbers[0] + numbers[1] - 1);
    std::vector<Object> candidates;
    for (const auto& [least, most] : spans) {
        if (turnLimit.fault(least).empty() && turnLimit.fault(most).empty())
            candidates.push_back({{"minTurns", least}, {"maxTurns", most}});
    }
    return candidates;
}

} // namespace

void writeTraits(RowDraft& draft)
{
    ListForm form = plainListForm("traits", "traits");
    form.candidates = [&draft](const Value& trait, const Value& old) {
        return traitCandidates(draft.forward, trait, old);
    };
    form.refusal =
        "RPG Maker has no trait that does exactly this. Its traits hold plain numbers, and name its own rows.";
    rewriteList(draft, form);
}

void writeState(RowDraft& draft)
{
    std::vector<Object> durations;
    for (int timing = 0; timing <= 2; ++timing) {
        durations.push_back({{"autoRemovalTiming", timing}});
        for (Object members : durationCandidates(draft.now["duration"])) {
            members.push_back({"autoRemovalTiming", timing});
            durations.push_back(std::move(members));
        }
    }
    draft.writeFirstOf({"clock", "duration"}, durations,
                       "In RPG Maker a state lasts for ever, or for a number of turns such as 3 or 3 + randomInt(2).");
    std::vector<Object> restrictions;
    for (int restriction = 0; restriction <= 4; ++restriction)
        restrictions.push_back({{"restriction", restriction}});
    const std::string fixed = "RPG Maker decides this itself for the state of death.";
    draft.writeFirstOf({"restriction"}, restrictions, fixed);
    draft.writeFirstOf({"ends_on_restriction"}, {{{"removeByRestriction", draft.now["ends_on_restriction"]}}}, fixed);
    draft.writeFirstOf({"lasts"}, {{{"removeAtBattleEnd", !draft.now["lasts"].flag()}}}, fixed);

    constexpr Limit percent{0, 100};
    std::vector<Object> endings{{{"removeByDamage", false}}};
    if (const auto chance = constantOf(draft.now["ends_on_damage"]); chance && percent.fault(*chance).empty())
        endings.push_back({{"removeByDamage", true}, {"chanceByDamage", *chance}});
    draft.writeFirstOf({"ends_on_damage"}, endings, percent.fault(-1));
    writeStateMessages(draft);
    writeTraits(draft);
}

} // namespace bw::exchange::writeback
