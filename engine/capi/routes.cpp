#include "engine/capi/inner/handles.h"
#include "engine/route/route_bot.h"
#include "engine/schema/digest.h"
#include "engine/wording/party_changes.h"

using namespace bw;
using namespace bw::capi;

namespace {

using route::Status;

static_assert(BW_ROUTE_WALKING == int(Status::Walking) && BW_ROUTE_FIGHTING == int(Status::Fighting)
              && BW_ROUTE_ARRIVED == int(Status::Arrived) && BW_ROUTE_DEFEATED == int(Status::Defeated));

bw_route_info infoOf(const route::Walk& walk, ResultArena& arena)
{
    const route::PreparedRoute& preparedRoute = walk.preparedRoute();
    std::string tiles;
    std::vector<int> cells;
    std::vector<const char*> troops;
    for (int cell = 0; cell < preparedRoute.map.grid.size(); ++cell) {
        tiles += static_cast<char>(preparedRoute.map.tiles[cell]);
        if (walk.troopWaitsAt(cell)) {
            cells.push_back(cell);
            troops.push_back(preparedRoute.record->encounters[preparedRoute.map.encounters[cell]].troop.key.c_str());
        }
    }
    return {.hash = arena.text(schema::hexText(walk.hash())),
            .route = preparedRoute.record->key.c_str(),
            .troop = walk.status() == Status::Fighting ? arena.text(walk.meeting().troop) : "",
            .tiles = arena.text(std::move(tiles)),
            .status = static_cast<int>(walk.status()),
            .columns = preparedRoute.map.grid.columns,
            .rows = preparedRoute.map.grid.rows,
            .cell = walk.cell(),
            .steps = walk.steps(),
            .fights = walk.fights(),
            .rests = walk.rests(),
            .troop_cells = arena.numbers(std::move(cells)),
            .troops = arena.plainList<bw_texts>(std::move(troops))};
}

Made<battle::RulesetPtr> fightAhead(const route::Walk& walk)
{
    if (walk.status() != Status::Fighting)
        return tl::unexpected(fail(BW_ERROR_STATE, "The party has not met a troop."));
    return walk.compileFight().map_error([](const schema::Problems& errors) { return fail(BW_ERROR_CONTENT, errors); });
}

bw_status checkPartyMayChange(const route::Walk& walk)
{
    if (walk.mayChangeParty())
        return BW_OK;
    return fail(BW_ERROR_STATE,
                walk.status() == Status::Walking ? "This route has no party screen." : "The party is not walking.");
}

} // namespace

bw_status capi::checkFightOf(const bw_route& route, const bw_battle& battle)
{
    const route::Walk& walk = route.playthrough.walk();
    const Made<battle::RulesetPtr> rules = fightAhead(walk);
    if (!rules)
        return rules.error();
    const playthrough::Replay fought = battle.playthrough.replay();
    if (fought.setup != (*rules)->setup || fought.seed != walk.meeting().seed || !fought.tweaks.empty())
        return fail(BW_ERROR_ARGUMENT, "This is not the battle that the party has stepped into.");
    return BW_OK;
}

bw_status bw_route_new(const bw_pack* pack, const bw_setup* setup, bw_route** route)
{
    return guarded(__func__, {pack, setup, cleared(route)}, [&] {
        const Made<route::PreparedRoutePtr> preparedRoute = preparedRouteFor(*pack, *setup);
        if (!preparedRoute)
            return preparedRoute.error();
        *route = new bw_route{{*preparedRoute, setup->seed}};
        return BW_OK;
    });
}

void bw_route_free(bw_route* route)
{
    delete route;
}

bw_status bw_route_read(bw_route* route, const bw_route_info** info)
{
    return guarded(__func__, {route, cleared(info)}, [&] {
        return handOut(route->info, info,
                       [&](ResultArena& arena) { return arena.keep(infoOf(route->playthrough.walk(), arena)); });
    });
}

bw_status bw_route_step(bw_route* route, int32_t cell)
{
    return guarded(__func__, {route}, [&] {
        if (route->playthrough.walk().status() != Status::Walking)
            return fail(BW_ERROR_STATE, "The party is not walking.");
        if (!route->playthrough.step(cell))
            return fail(BW_ERROR_REFUSED, "A step goes to an open cell above, below or beside the party.");
        return BW_OK;
    });
}

bw_status bw_route_path(bw_route* route, int32_t cell, bw_numbers* cells)
{
    return guarded(__func__, {route, cleared(cells)}, [&] {
        return handOut(route->path, cells, [&, &walk = route->playthrough.walk()](ResultArena& arena) {
            return arena.numbers(cell == BW_NONE ? route::nextLeg(walk, route::Way::Thorough) : walk.pathTo(cell));
        });
    });
}

bw_status bw_route_battle(const bw_route* route, bw_battle** battle)
{
    return guarded(__func__, {route, cleared(battle)}, [&] {
        const route::Walk& walk = route->playthrough.walk();
        const Made<battle::RulesetPtr> rules = fightAhead(walk);
        if (!rules)
            return rules.error();
        *battle = new bw_battle({*rules, walk.meeting().seed});
        return BW_OK;
    });
}

bw_status bw_route_finish_battle(bw_route* route, const bw_battle* battle)
{
    return guarded(__func__, {route, battle}, [&] {
        if (const bw_status status = checkFightOf(*route, *battle))
            return status;
        if (battle->battle().awaiting() != battle::Awaiting::Nothing)
            return fail(BW_ERROR_STATE, "The battle has not ended.");
        route->playthrough.finishFight(battle->playthrough);
        return BW_OK;
    });
}

bw_status capi::checkRetry(const route::Walk& walk, int32_t from)
{
    static_assert(BW_RETRY_FIGHT == int(route::Retry::Fight) && BW_RETRY_LAST_REST == int(route::Retry::LastRest));
    if (from != BW_RETRY_FIGHT && from != BW_RETRY_LAST_REST)
        return fail(BW_ERROR_ARGUMENT, std::to_string(from) + " is not a bw_retry.");
    return walk.status() == Status::Defeated ? BW_OK : fail(BW_ERROR_STATE, "The party has not lost.");
}

bw_status bw_route_retry(bw_route* route, int32_t from)
{
    return guarded(__func__, {route}, [&] {
        const bw_status status = checkRetry(route->playthrough.walk(), from);
        if (status == BW_OK)
            route->playthrough.retry(static_cast<route::Retry>(from));
        return status;
    });
}

bw_status bw_route_change_party(bw_route* route, int32_t change, const char* hero, const char* key, const char* target)
{
    using Kind = route::PartyChange::Kind;
    static_assert(BW_PARTY_EQUIP == int(Kind::Equip) && BW_PARTY_UNEQUIP == int(Kind::Unequip)
                  && BW_PARTY_USE_SKILL == int(Kind::UseSkill) && BW_PARTY_USE_ITEM == int(Kind::UseItem)
                  && BW_PARTY_SWAP == int(Kind::Swap));
    return guarded(__func__, {route, hero}, [&] {
        if (change < BW_PARTY_EQUIP || change > BW_PARTY_SWAP)
            return fail(BW_ERROR_ARGUMENT, std::to_string(change) + " is not a bw_party_change.");
        if (const bw_status status = checkPartyMayChange(route->playthrough.walk()))
            return status;
        const auto camp = route->playthrough.walk().camp();
        if (!camp)
            return fail(BW_ERROR_CONTENT, camp.error());
        const route::PartyChange wanted{static_cast<Kind>(change), hero, key ? key : "", target ? target : ""};
        const auto made = route->playthrough.changeParty(wanted);
        if (!made && made.error().why == route::ChangeRefusal::Why::NotHeld)
            return fail(BW_ERROR_REFUSED, "The party has no such hero, equipment, skill or item.");
        return made ? BW_OK : fail(BW_ERROR_REFUSED, wording::refusalText(*camp, wanted, made.error()));
    });
}

bw_status bw_route_ready_party(bw_route* route)
{
    return guarded(__func__, {route}, [&] {
        if (route->playthrough.walk().status() != Status::Walking)
            return fail(BW_ERROR_STATE, "The party is not walking.");
        route->playthrough.readyParty();
        return BW_OK;
    });
}

bw_status bw_route_party(const bw_route* route, bw_party** party)
{
    return guarded(__func__, {route, cleared(party)}, [&] {
        *party = new bw_party{route->playthrough.walk().party()};
        return BW_OK;
    });
}
