// A battle's life: making it, advancing it, and reading how it stands and how it ended.

#include "engine/capi/inner/handles.h"
#include "engine/schema/digest.h"
#include "engine/stage/prompt.h"
#include "engine/stage/story.h"
#include "engine/wording/refusals.h"

using namespace bw;
using namespace bw::capi;

namespace {

using battle::Awaiting;
using battle::Outcome;

static_assert(BW_NONE == battle::none && BW_FRAMES_PER_SECOND == battle::framesPerSecond);
static_assert(BW_AWAITING_TIME == int(Awaiting::Time) && BW_AWAITING_COMMAND == int(Awaiting::Command)
              && BW_AWAITING_ANSWER == int(Awaiting::Answer) && BW_AWAITING_NOTHING == int(Awaiting::Nothing));
static_assert(BW_OUTCOME_UNDECIDED == int(Outcome::Undecided) && BW_OUTCOME_VICTORY == int(Outcome::Victory)
              && BW_OUTCOME_DEFEAT == int(Outcome::Defeat) && BW_OUTCOME_ESCAPE == int(Outcome::Escape)
              && BW_OUTCOME_ABORT == int(Outcome::Abort) && BW_OUTCOME_STALEMATE == int(Outcome::Stalemate));
static_assert(BW_TURNS_ROUNDS == int(content::TurnSystem::Rounds) + 1
              && BW_TURNS_ATB == int(content::TurnSystem::Atb) + 1 && BW_TURNS_CTB == int(content::TurnSystem::Ctb) + 1
              && BW_TURNS_CHARGE == int(content::TurnSystem::Charge) + 1);

void addQuestion(bw_battle_info& info, const battle::Battle& battle, Parcel& parcel)
{
    std::tie(info.least_answer, info.most_answer) = battle.answerRange();
    info.question = parcel.text(Teller(battle, battle.events().size()).narrator().cue().text);
    stage::Prompt prompt;
    prompt.refresh(battle);
    std::vector<const char*> answers;
    for (const std::string& answer : prompt.answers())
        answers.push_back(parcel.text(answer));
    info.answers = parcel.plainList<bw_texts>(std::move(answers));
}

// The same that the end screen lists.
bw_events spoilsOf(const battle::Battle& battle, Parcel& parcel)
{
    stage::Story story(battle);
    while (story.told < battle.events().size())
        story.follow(battle);
    Teller teller(battle, 0);
    Tidings spoils;
    // They are the last of their kind, so they are counted off from the end.
    std::vector<std::size_t> places;
    for (std::size_t index = battle.events().size(); index-- > 0 && places.size() < story.spoils.size();) {
        if (battle.events()[index] == story.spoils[story.spoils.size() - 1 - places.size()].event)
            places.insert(places.begin(), index);
    }
    for (const std::size_t place : places) {
        teller.passOver(place);
        teller.tell(place + 1, spoils);
    }
    return spoils.moveInto(parcel);
}

} // namespace

bw_battle::bw_battle(playthrough::Playthrough played, std::size_t eventsTaken)
    : playthrough(std::move(played))
    , awaiting(battle().awaiting())
    , taken(eventsTaken)
{
}

bw_status bw_battle_new(const bw_pack* pack, const bw_setup* setup, bw_battle** battle)
{
    return guarded(__func__, {pack, setup, cleared(battle)}, [&] {
        const Made<battle::RulesetPtr> rules = rulesFor(*pack, *setup);
        if (!rules)
            return rules.error();
        *battle = new bw_battle({*rules, setup->seed});
        return BW_OK;
    });
}

bw_status bw_battle_copy(const bw_battle* battle, bw_battle** copy)
{
    return guarded(__func__, {battle, cleared(copy)}, [&] {
        *copy = new bw_battle(battle->playthrough, battle->taken);
        (*copy)->awaiting = battle->awaiting;
        return BW_OK;
    });
}

void bw_battle_free(bw_battle* battle)
{
    delete battle;
}

bw_status bw_battle_advance(bw_battle* battle, int32_t max_frames, bw_awaiting* awaiting)
{
    return guarded(__func__, {battle, awaiting}, [&] {
        if (max_frames < 0)
            return fail(BW_ERROR_ARGUMENT, "A battle cannot advance by fewer than 0 frames.");
        battle->awaiting = battle->playthrough.advance(max_frames);
        *awaiting = static_cast<bw_awaiting>(battle->awaiting);
        return BW_OK;
    });
}

bw_status bw_battle_read(bw_battle* battle, const bw_battle_info** info)
{
    return guarded(__func__, {battle, cleared(info)}, [&] {
        return handOut(battle->info, info, [&, &fight = battle->battle()](Parcel& parcel) {
            const battle::Ruleset& rules = fight.rules();
            const std::optional<playthrough::Snag>& snag = battle->playthrough.snag();
            bw_battle_info read{.frame = fight.frame(),
                                .hash = parcel.text(schema::hexText(fight.hash())),
                                .troop = rules.troop->key.c_str(),
                                .turns = static_cast<int>(rules.turns) + 1,
                                .active_time = rules.activeTime,
                                .awaiting = static_cast<int>(battle->awaiting),
                                .deciding = fight.deciding(),
                                .outcome = static_cast<int>(fight.outcome()),
                                .turn = fight.turn(),
                                .actions = fight.actionCount(),
                                .columns = rules.field.columns,
                                .rows = rules.field.rows,
                                .question = "",
                                .money = fight.carried().money,
                                .replay_stopped = snag ? parcel.text(wording::snagText(fight, *snag)) : ""};
            if (fight.awaiting() == Awaiting::Answer)
                addQuestion(read, fight, parcel);
            return parcel.keep(read);
        });
    });
}

bw_status bw_battle_take_events(bw_battle* battle, bw_events* events)
{
    return guarded(__func__, {battle, cleared(events)}, [&] {
        return handOut(battle->events, events, [&](Parcel& parcel) {
            if (!battle->teller)
                battle->teller.emplace(battle->battle(), battle->taken);
            Tidings tidings;
            battle->taken = battle->battle().events().size();
            battle->teller->tell(battle->taken, tidings);
            return tidings.moveInto(parcel);
        });
    });
}

bw_status bw_battle_result(bw_battle* battle, const bw_result** result)
{
    return guarded(__func__, {battle, cleared(result)}, [&] {
        const battle::Battle& fight = battle->battle();
        if (fight.awaiting() != Awaiting::Nothing)
            return fail(BW_ERROR_STATE, "The battle has not ended.");
        return handOut(battle->result, result, [&](Parcel& parcel) {
            return parcel.keep(bw_result{.hash = parcel.text(schema::hexText(fight.hash())),
                                         .outcome = static_cast<int>(fight.outcome()),
                                         .story_loss = fight.events().back().has(battle::Event::StoryLoss),
                                         .turns = fight.turn(),
                                         .actions = fight.actionCount(),
                                         .spoils = spoilsOf(fight, parcel)});
        });
    });
}

bw_status bw_battle_party(const bw_battle* battle, bw_party** party)
{
    return guarded(__func__, {battle, cleared(party)}, [&] {
        *party = new bw_party{battle->battle().carried()};
        return BW_OK;
    });
}
