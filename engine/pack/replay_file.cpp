#include "engine/pack/replay_file.h"

#include "engine/pack/manifest.h"
#include "engine/schema/conform.h"
#include "engine/schema/json.h"
#include "engine/schema/table.h"

#include <charconv>

namespace bw::pack {
namespace {

using battle::Carried;
using schema::Table;
using schema::Type;

// The file's own structs, so that the engine's can change without changing the format.
template <class Number>
struct Amounts : std::map<std::string, Number> {
};

struct SavedHero : Carried::Hero {
    Amounts<double> savedPools;
    Amounts<double> savedGrowth;
    Amounts<int> savedStacks;
    Amounts<int> savedDurations;
    Amounts<std::string> savedSources;
};

struct SavedParty : Carried {
    std::vector<SavedHero> savedHeroes;
    Amounts<int> savedItems;
    Amounts<int> savedEquipment;
    Amounts<double> savedVariables;
};

// The project's own turn system, or else a content::TurnSystem plus one.
enum class SavedTurns { Own };

struct SavedSetup : battle::Setup {
    SavedTurns savedTurns = SavedTurns::Own;
    std::vector<SavedParty> savedCarried; // Empty, or one party.
};

enum class SavedVerb { Use, Move, EndTurn, Escape, GiveWay, Answer, Waited };

struct SavedInput : playthrough::Input {
    SavedVerb savedVerb = SavedVerb::Use;
};

enum class SavedTweakKind { Pool, AddState, RemoveState, Variable };

struct SavedTweak : playthrough::Tweak {
    SavedTweakKind savedKind = SavedTweakKind::Pool;
    int afterActions = 0;
    int afterEvents = 0;
    int afterInputs = 0;
    double frame = 0;
    bool inMenu = false;
};

struct SavedReplay {
    std::string rulesHash;
    std::string seed; // Text, because a JSON number holds only 53 bits.
    SavedSetup setup;
    std::vector<SavedInput> inputs;
    std::vector<SavedTweak> tweaks;
};

enum class SavedChangeKind { Equip, Unequip, UseSkill, UseItem, Swap };

struct SavedChange : route::PartyChange {
    SavedChangeKind savedKind = SavedChangeKind::Equip;
};

enum class SavedRetryFrom { Fight, LastRest };

struct SavedRetry {
    SavedRetryFrom from = SavedRetryFrom::Fight;
    bool begun = false; // The fight has been started again, with these inputs and tweaks.
    std::vector<SavedInput> inputs;
    std::vector<SavedTweak> tweaks;
};

struct SavedStep {
    int column = 0;
    int row = 0;
    std::string troop; // The troop met on this step, if any.
    std::vector<SavedInput> inputs;
    std::vector<SavedTweak> tweaks;
    std::vector<SavedRetry> retries;
    std::vector<SavedChange> changes; // Made after this step and its fights.
};

struct SavedWalk {
    std::string route;
    std::string walkHash;
    std::string seed;
    SavedSetup setup;
    std::vector<SavedChange> changes; // Made before the first step.
    std::vector<SavedStep> steps;
};

template <class Number>
Type describe(const Amounts<Number>* /*tag*/)
{
    return schema::mapOf<Amounts<Number>>({});
}

Type describe(const SavedHero* /*tag*/)
{
    return Table<SavedHero>("Hero")
        .field("key", &SavedHero::key, "Key", {})
        .field("level", &SavedHero::level, "Level", {})
        .field("experience", &SavedHero::experience, "Experience", {})
        .field("reserve", &SavedHero::reserve, "Reserve", {})
        .field("equipment", &SavedHero::equipment, "Equipment", {})
        .field("learnt", &SavedHero::learnt, "Learnt", {})
        .field("states", &SavedHero::states, "States", {})
        .field("pools", &SavedHero::savedPools, "Pools", {})
        .field("growth", &SavedHero::savedGrowth, "Growth", {})
        .field("stacks", &SavedHero::savedStacks, "Stacks", {})
        .field("durations", &SavedHero::savedDurations, "Durations", {})
        .field("sources", &SavedHero::savedSources, "Sources", {})
        .field("class", &SavedHero::heroClass, "Class", {})
        .field("forgotten", &SavedHero::forgotten, "Forgotten", {});
}

Type describe(const SavedParty* /*tag*/)
{
    return Table<SavedParty>("Party")
        .field("heroes", &SavedParty::savedHeroes, "Heroes", {})
        .field("items", &SavedParty::savedItems, "Items", {})
        .field("spare_equipment", &SavedParty::savedEquipment, "Spare equipment", {})
        .field("money", &SavedParty::money, "Money", {})
        .field("variables", &SavedParty::savedVariables, "Variables", {})
        .field("running_timers", &SavedParty::runningTimers, "Running timers", {});
}

Type describe(const SavedTurns* /*tag*/)
{
    Type type = schema::choiceOf({{"own", "Own"}});
    for (const content::TurnSystemInfo& system : content::turnSystems)
        type.choices.push_back({system.key, system.label});
    return type;
}

Type describe(const SavedSetup* /*tag*/)
{
    return Table<SavedSetup>("Setup")
        .field("troop", &SavedSetup::troop, "Troop", {})
        .field("party", &SavedSetup::party, "Party", {})
        .field("heroes", &SavedSetup::heroes, "Heroes", {})
        .field("level", &SavedSetup::level, "Level", {})
        .field("turns", &SavedSetup::savedTurns, "Turns", {})
        .field("events", &SavedSetup::events, "Events", {})
        .field("max_turns", &SavedSetup::maxTurns, "Most turns", {})
        .field("bot", &SavedSetup::bot, "Bot", {})
        .field("carried", &SavedSetup::savedCarried, "Carried", {})
        .field("states", &SavedSetup::states, "States", {})
        .field("variables", &SavedSetup::variables, "Variables", {});
}

Type describe(const SavedVerb* /*tag*/)
{
    return schema::choiceOf({{"use", "Use"},
                             {"move", "Move"},
                             {"end_turn", "End turn"},
                             {"escape", "Escape"},
                             {"give_way", "Give way"},
                             {"answer", "Answer"},
                             {"waited", "Waited"}});
}

Type describe(const SavedInput* /*tag*/)
{
    return Table<SavedInput>("Input")
        .field("hero", &SavedInput::hero, "Hero", {})
        .field("verb", &SavedInput::savedVerb, "Verb", {})
        .field("skill", &SavedInput::skill, "Skill", {})
        .field("item", &SavedInput::item, "Item", {})
        .field("menu", &SavedInput::menu, "Menu", {})
        .field("target", &SavedInput::target, "Target", {})
        .field("column", &SavedInput::column, "Column", {})
        .field("row", &SavedInput::row, "Row", {})
        .field("answer", &SavedInput::answer, "Answer", {})
        .field("frames_waited", &SavedInput::framesWaited, "Frames waited", {});
}

Type describe(const SavedTweakKind* /*tag*/)
{
    return schema::choiceOf(
        {{"pool", "Pool"}, {"add_state", "Add state"}, {"remove_state", "Remove state"}, {"variable", "Variable"}});
}

Type describe(const SavedTweak* /*tag*/)
{
    return Table<SavedTweak>("Tweak")
        .field("change", &SavedTweak::savedKind, "Change", {})
        .field("battler", &SavedTweak::battler, "Battler", {})
        .field("key", &SavedTweak::key, "Key", {})
        .field("value", &SavedTweak::value, "Value", {})
        .field("percent", &SavedTweak::percent, "Percent", {})
        .field("holds", &SavedTweak::holds, "Holds", {})
        .field("after_actions", &SavedTweak::afterActions, "After actions", {})
        .field("after_events", &SavedTweak::afterEvents, "After events", {})
        .field("after_inputs", &SavedTweak::afterInputs, "After inputs", {})
        .field("frame", &SavedTweak::frame, "Frame", {})
        .field("in_menu", &SavedTweak::inMenu, "In a menu", {});
}

Type describe(const SavedReplay* /*tag*/)
{
    return Table<SavedReplay>("Replay")
        .field("rules_hash", &SavedReplay::rulesHash, "Rules hash", {})
        .field("seed", &SavedReplay::seed, "Seed", {})
        .field("setup", &SavedReplay::setup, "Setup", {})
        .field("inputs", &SavedReplay::inputs, "Inputs", {})
        .field("tweaks", &SavedReplay::tweaks, "Tweaks", {});
}

Type describe(const SavedChangeKind* /*tag*/)
{
    return schema::choiceOf({{"equip", "Equip"},
                             {"unequip", "Unequip"},
                             {"use_skill", "Use a skill"},
                             {"use_item", "Use an item"},
                             {"swap", "Swap"}});
}

Type describe(const SavedChange* /*tag*/)
{
    return Table<SavedChange>("Change")
        .field("change", &SavedChange::savedKind, "Change", {})
        .field("hero", &SavedChange::hero, "Hero", {})
        .field("key", &SavedChange::key, "Key", {})
        .field("target", &SavedChange::target, "Target", {});
}

Type describe(const SavedRetryFrom* /*tag*/)
{
    return schema::choiceOf({{"fight", "Fight"}, {"last_rest", "Last rest"}});
}

Type describe(const SavedRetry* /*tag*/)
{
    return Table<SavedRetry>("Retry")
        .field("from", &SavedRetry::from, "From", {})
        .field("begun", &SavedRetry::begun, "Begun", {})
        .field("inputs", &SavedRetry::inputs, "Inputs", {})
        .field("tweaks", &SavedRetry::tweaks, "Tweaks", {});
}

Type describe(const SavedStep* /*tag*/)
{
    return Table<SavedStep>("Step")
        .field("column", &SavedStep::column, "Column", {})
        .field("row", &SavedStep::row, "Row", {})
        .field("troop", &SavedStep::troop, "Troop", {})
        .field("inputs", &SavedStep::inputs, "Inputs", {})
        .field("tweaks", &SavedStep::tweaks, "Tweaks", {})
        .field("retries", &SavedStep::retries, "Retries", {})
        .field("party_changes", &SavedStep::changes, "Party changes", {});
}

Type describe(const SavedWalk* /*tag*/)
{
    return Table<SavedWalk>("Replay")
        .field("route", &SavedWalk::route, "Route", {})
        .field("walk_hash", &SavedWalk::walkHash, "Walk hash", {})
        .field("seed", &SavedWalk::seed, "Seed", {})
        .field("setup", &SavedWalk::setup, "Setup", {})
        .field("party_changes", &SavedWalk::changes, "Party changes", {})
        .field("steps", &SavedWalk::steps, "Steps", {});
}

SavedParty saved(const Carried& carried)
{
    SavedParty party{carried, {}, {carried.items}, {carried.spareEquipment}, {carried.variables}};
    for (const Carried::Hero& hero : carried.heroes)
        party.savedHeroes.push_back(
            {hero, {hero.pools}, {hero.growth}, {hero.stacks}, {hero.durations}, {hero.sources}});
    return party;
}

Carried restored(SavedParty party)
{
    party.items = party.savedItems;
    party.spareEquipment = party.savedEquipment;
    party.variables = party.savedVariables;
    for (SavedHero& hero : party.savedHeroes) {
        hero.pools = hero.savedPools;
        hero.growth = hero.savedGrowth;
        hero.stacks = hero.savedStacks;
        hero.durations = hero.savedDurations;
        hero.sources = hero.savedSources;
        party.heroes.push_back(hero);
    }
    return static_cast<const Carried&>(party);
}

SavedSetup saved(const battle::Setup& setup)
{
    SavedSetup file{setup};
    if (setup.turns)
        file.savedTurns = static_cast<SavedTurns>(static_cast<int>(*setup.turns) + 1);
    if (setup.carried)
        file.savedCarried.push_back(saved(*setup.carried));
    return file;
}

battle::Setup restored(const SavedSetup& file)
{
    battle::Setup setup = static_cast<const battle::Setup&>(file);
    if (file.savedTurns != SavedTurns::Own)
        setup.turns = static_cast<content::TurnSystem>(static_cast<int>(file.savedTurns) - 1);
    if (!file.savedCarried.empty())
        setup.carried = restored(file.savedCarried.front());
    return setup;
}

std::vector<SavedInput> saved(const std::vector<playthrough::Input>& inputs)
{
    std::vector<SavedInput> file;
    file.reserve(inputs.size());
    for (const playthrough::Input& input : inputs)
        file.push_back({input, static_cast<SavedVerb>(input.verb)});
    return file;
}

std::vector<playthrough::Input> restored(const std::vector<SavedInput>& file)
{
    std::vector<playthrough::Input> inputs;
    inputs.reserve(file.size());
    for (const SavedInput& input : file)
        inputs.emplace_back(input).verb = static_cast<battle::Verb>(input.savedVerb);
    return inputs;
}

std::vector<SavedTweak> saved(const std::vector<playthrough::Tweak>& tweaks)
{
    std::vector<SavedTweak> file;
    file.reserve(tweaks.size());
    for (const playthrough::Tweak& tweak : tweaks) {
        const playthrough::Position& at = tweak.at;
        file.push_back({tweak, static_cast<SavedTweakKind>(tweak.kind), at.actions, at.eventsSinceAction, at.inputs,
                        static_cast<double>(at.frame), at.awaitsChoice});
    }
    return file;
}

std::vector<playthrough::Tweak> restored(const std::vector<SavedTweak>& file)
{
    constexpr double lastFrame = 1e15;
    std::vector<playthrough::Tweak> tweaks;
    tweaks.reserve(file.size());
    for (const SavedTweak& each : file) {
        playthrough::Tweak& tweak = tweaks.emplace_back(each);
        tweak.kind = static_cast<battle::Tweak::Kind>(each.savedKind);
        tweak.at = {each.afterActions, each.afterEvents, each.afterInputs,
                    static_cast<std::int64_t>(std::clamp(each.frame, 0.0, lastFrame)), each.inMenu};
    }
    return tweaks;
}

SavedReplay saved(const playthrough::Replay& replay)
{
    return {replay.rulesHash, std::to_string(replay.seed), saved(replay.setup), saved(replay.inputs),
            saved(replay.tweaks)};
}

playthrough::Replay restored(const SavedReplay& file, std::uint64_t seed)
{
    return {restored(file.setup), seed, file.rulesHash, restored(file.inputs), restored(file.tweaks)};
}

SavedWalk saved(const playthrough::RouteReplay& replay)
{
    SavedWalk file{replay.setup.route, replay.walkHash, std::to_string(replay.seed), saved(replay.setup.fights)};
    for (const auto& [column, row] : replay.steps)
        file.steps.push_back({column, row});
    for (const playthrough::RouteReplay::Fight& fight : replay.fights) {
        SavedStep& step = file.steps[fight.step];
        if (step.retries.empty())
            step = {step.column, step.row, fight.troop, saved(fight.inputs), saved(fight.tweaks)};
        else
            step.retries.back() = {SavedRetryFrom::Fight, true, saved(fight.inputs), saved(fight.tweaks)};
        if (fight.retry)
            step.retries.push_back({static_cast<SavedRetryFrom>(*fight.retry)});
    }
    for (const auto& [steps, change] : replay.changes) {
        (steps == 0 ? file.changes : file.steps[steps - 1].changes)
            .push_back({change, static_cast<SavedChangeKind>(change.kind)});
    }
    return file;
}

playthrough::RouteReplay restored(const SavedWalk& file, std::uint64_t seed)
{
    playthrough::RouteReplay replay{
        .setup = {file.route, restored(file.setup)}, .seed = seed, .walkHash = file.walkHash};
    const auto addChanges = [&replay](const std::vector<SavedChange>& changes) {
        for (const SavedChange& change : changes) {
            replay.changes.push_back({replay.steps.size(), change});
            replay.changes.back().change.kind = static_cast<route::PartyChange::Kind>(change.savedKind);
        }
    };
    addChanges(file.changes);
    for (const SavedStep& step : file.steps) {
        if (!step.troop.empty()) {
            replay.fights.push_back({replay.steps.size(), step.troop, restored(step.inputs), restored(step.tweaks)});
            for (const SavedRetry& retry : step.retries) {
                replay.fights.back().retry = static_cast<route::Retry>(retry.from);
                if (retry.from != SavedRetryFrom::Fight || !retry.begun)
                    break;
                replay.fights.push_back(
                    {replay.steps.size(), step.troop, restored(retry.inputs), restored(retry.tweaks)});
            }
        }
        replay.steps.push_back({step.column, step.row});
        addChanges(step.changes);
    }
    return replay;
}

template <class Saved>
std::string replayFileOf(const Saved& replay)
{
    schema::Value file = formatHeader("replay", replayVersion);
    const schema::Value body = schema::withoutDefaults(schema::typeOf<Saved>(), schema::encode(replay));
    for (const schema::Value::Member& member : body.object())
        file.set(member.key, member.value);
    return schema::toJson(file, schema::JsonLayout::Indented);
}

template <class Saved>
schema::Result<playthrough::AnyReplay> replayIn(const schema::Value& body)
{
    const schema::Result<schema::Value> conformed = schema::conform(schema::typeOf<Saved>(), body);
    if (!conformed)
        return tl::unexpected(conformed.error());
    Saved file;
    schema::decode(*conformed, file);
    std::uint64_t seed = 0;
    const char* seedEnd = file.seed.data() + file.seed.size();
    if (const auto [end, error] = std::from_chars(file.seed.data(), seedEnd, seed);
        end != seedEnd || error != std::errc())
        return schema::failure("It should be a whole number from 0, in quotes.", {"seed"});
    // The same limit as in the rules, so that a replay's battle is sure to end.
    constexpr int mostTurns = 100000;
    if (file.setup.maxTurns > mostTurns)
        return schema::failure("The most is " + std::to_string(mostTurns) + '.', {"setup", "max_turns"});
    return restored(file, seed);
}

} // namespace

std::string replayToJson(const playthrough::Replay& replay)
{
    return replayFileOf(saved(replay));
}

std::string replayToJson(const playthrough::RouteReplay& replay)
{
    return replayFileOf(saved(replay));
}

schema::Result<playthrough::AnyReplay> replayFromJson(std::string_view json)
{
    schema::Result<schema::Value> file = schema::parseJson(json);
    if (!file)
        return tl::unexpected(file.error());
    if (const auto known = checkFormat(*file, "replay", replayVersion); !known)
        return schema::failure("It " + known.error().message);
    const bool isFormatOne = (*file)["version"].number() == 1;
    file->erase("format");
    file->erase("version");
    auto replay = file->find("route") ? replayIn<SavedWalk>(*file) : replayIn<SavedReplay>(*file);
    if (auto* ofBattle = replay ? std::get_if<playthrough::Replay>(&*replay) : nullptr)
        ofBattle->isFormatOne = isFormatOne;
    return replay;
}

schema::Value partyToValue(const Carried& party)
{
    return schema::encode(saved(party));
}

schema::Result<Carried> partyFromValue(const schema::Value& value)
{
    return schema::conform(schema::typeOf<SavedParty>(), value).map([](const schema::Value& conformed) {
        SavedParty party;
        schema::decode(conformed, party);
        return restored(std::move(party));
    });
}

} // namespace bw::pack
