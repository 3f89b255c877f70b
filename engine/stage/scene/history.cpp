#include "engine/stage/scene/history.h"

#include "engine/content/records/settings.h"

namespace bw::stage {
namespace {

// Blank for an ending that has none.
std::string endingMusic(const content::Settings& settings, const battle::Event& end)
{
    const auto outcome = static_cast<battle::Outcome>(end.amount);
    if (outcome == battle::Outcome::Victory)
        return settings.victoryMusic.key;
    return outcome == battle::Outcome::Defeat ? settings.defeatMusic.key : std::string();
}

// Costs show in gauges, and messages and spoils have windows of their own.
bool isForBattleLog(const battle::Ruleset& rules, const battle::Event& event, const wording::Narrator& narrator)
{
    using enum battle::EventType;
    constexpr std::array leftOut{BattleStart, Paid, Cue, Question, Answered, Moved, End};
    return !battle::contains(leftOut, event.type) && !isSpoil(event)
        && (!wording::isBehindTheScenes(rules, event) || !narrator.ownMessage(event).empty());
}

} // namespace

History::History(const battle::Battle& battle)
    : narrator(battle)
    , background(battle.rules().troop->background.key)
    , music(battle.rules().troop->music.key)
{
    log.reserve(battle.events().size() / 2);
    if (music.empty())
        music = content::settingsOf(battle.rules().content).battleMusic.key;
}

void History::follow(const battle::Battle& battle)
{
    const battle::Event& event = battle.events()[told++];
    std::string sentence = narrator.tell(event);
    const std::string& line = sentence.empty()
        ? sentence
        : log.emplace_back(LogLine{event.turn, std::move(sentence), event.isHeadline(), told - 1,
                                   isForBattleLog(battle.rules(), event, narrator)})
              .text;

    if (event.type == battle::EventType::End) {
        end = event;
        music = endingMusic(content::settingsOf(battle.rules().content), event);
        musicStep.reset();
    } else if (event.type == battle::EventType::Experience) {
        spoils.push_back({event, line, battle.battler(event.target).level});
    } else if (isSpoil(event) && !line.empty()) {
        spoils.push_back({event, line});
    } else if (event.type == battle::EventType::ActionDone || event.type == battle::EventType::Fell) {
        spoils.clear();
    }

    // A heal counts only if the target absorbed a hit.
    const bool isResisted = event.has(battle::Event::Resisted);
    if (event.element != battle::none && (event.type == battle::EventType::Damage || isResisted)) {
        affinities[narrator.names().fighter(event.target)][event.element] =
            event.has(battle::Event::Weak) ? Affinity::Weak : (isResisted ? Affinity::Resistant : Affinity::Neutral);
    }

    if (event.type != battle::EventType::Cue && event.type != battle::EventType::Question)
        return;
    const wording::CueValues& cue = narrator.cue();
    const content::AnyStep& step = battle.rules().cues[event.subject].step->held();
    if (event.type == battle::EventType::Question) {
        speech = {battle::none, {cue.text, cue.marks}};
    } else if (const auto* message = std::get_if<content::MessageStep>(&step)) {
        speech = {event.target, {cue.text, cue.marks}, message->name, message->face.key};
    } else if (const auto* scenery = std::get_if<content::BackgroundStep>(&step)) {
        background = scenery->background.key;
    } else if (const auto* tune = std::get_if<content::MusicStep>(&step)) {
        music = tune->music.key;
        musicStep = *tune;
    } else if (const auto* picture = std::get_if<content::PictureStep>(&step)) {
        overlays[picture->slot] = {picture->image.key, {cue.number(0), cue.number(1)}};
    }
}

bool isSpoil(const battle::Event& event)
{
    using Type = battle::EventType;
    const bool gained = (event.type == Type::ItemsChanged || event.type == Type::MoneyChanged) && event.amount > 0;
    return gained || event.type == Type::Experience || event.type == Type::LevelUp || event.type == Type::Learnt
        || event.type == Type::EquipmentWon || event.type == Type::Recruited;
}

} // namespace bw::stage
