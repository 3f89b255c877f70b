#pragma once

#include "engine/bots/bot.h"
#include "engine/playthrough/route_replay.h"
#include "engine/route/route_bot.h"

namespace bw::testing {

// The party wins Thornback's mail and Wren puts it on. It then loses the next fight by doing nothing, tries again, and
// wins.
inline playthrough::RoutePlaythrough emberfallJourney(const content::Content& emberfall)
{
    playthrough::RoutePlaythrough journey(route::prepare(emberfall, {}).value(), 2);
    const route::Walk& walk = journey.walk();
    const auto fight = [&](bool tries) {
        while (walk.status() == route::Status::Walking)
            journey.step(route::nextLeg(walk, route::Way::Thorough).at(0));
        playthrough::Playthrough fought(walk.compileFight().value(), walk.meeting().seed);
        for (battle::Awaiting awaited; (awaited = fought.advance(1000)) != battle::Awaiting::Nothing;) {
            if (awaited == battle::Awaiting::Answer || (awaited == battle::Awaiting::Command && tries))
                fought.submit(bots::choose(fought.battle(), bots::Bot::Sensible));
            else if (awaited == battle::Awaiting::Command)
                fought.submit({battle::Verb::EndTurn, fought.battle().deciding()});
        }
        journey.finishFight(fought);
    };
    while (walk.party().spareEquipment.empty() && walk.status() == route::Status::Walking)
        fight(true);
    journey.changeParty({route::PartyChange::Kind::Equip, "wren", "bramble-mail"});
    fight(false);
    journey.retry(route::Retry::Fight);
    fight(true);
    return journey;
}

} // namespace bw::testing
