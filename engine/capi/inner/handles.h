#pragma once

// The structs behind the header's handles. Each ResultArena member owns the last result of the function that it is
// named after.

#include "engine/bots/bot.h"
#include "engine/capi/inner/calls.h"
#include "engine/capi/inner/event_reader.h"
#include "engine/content/asset_bytes.h"
#include "engine/stage/route/route_show.h"

#include <mutex>

struct bw_pack {
    bw_pack(bw::content::Content records, bw::content::AssetBytes bytes);

    bw::content::Content content; // In the chosen language.
    std::string language;
    bw::content::Content untranslated;
    // Each language that has been chosen. They are kept because a host may still hold their names.
    std::map<std::string, bw::content::Content> translations;
    bw::content::AssetBytes assetBytes; // Empty if the host keeps the assets.
    std::array<std::vector<const char*>, bw::content::kindCount> keys;

    // The last setup compiled. Compiling takes longer than a bot's battle does, and hosts often play one setup again
    // with another seed.
    struct Compiled {
        std::mutex mutex;
        bw::battle::Setup setup;
        bw::battle::RulesetPtr rules;
    };
    mutable Compiled last;
};

struct bw_party {
    bw::battle::Carried carried;
};

struct bw_battle {
    explicit bw_battle(bw::playthrough::Playthrough played, std::size_t eventsTaken = 0);
    // The event reader points into the battle.
    bw_battle(const bw_battle&) = delete;
    bw_battle& operator=(const bw_battle&) = delete;

    const bw::battle::Battle& battle() const { return playthrough.battle(); }

    bw::playthrough::Playthrough playthrough;
    // What is awaited of the host. A choice that a replay is about to make does not count.
    bw::battle::Awaiting awaiting;
    bool asksPresses = false;
    std::size_t taken; // How many events the host has taken.
    std::optional<bw::capi::EventReader> eventReader;
    bw::capi::ResultArena info, battlers, options, footprint, forecast, events, result;
};

struct bw_route {
    bw::playthrough::RoutePlaythrough playthrough;
    bw::capi::ResultArena info, path;
};

struct bw_stage {
    // Null while a route shows its map.
    const bw::stage::Stage* fight() const { return route ? route->fight() : battle.get(); }
    bw::stage::Show& show() const
    {
        return scenery ? *scenery : route ? static_cast<bw::stage::Show&>(*route) : *battle;
    }

    std::unique_ptr<bw::stage::Stage> battle; // Exactly one of these three is set.
    std::unique_ptr<bw::stage::RouteShow> route;
    std::unique_ptr<bw::stage::Show> scenery;
    std::optional<bw::capi::EventReader> eventReader; // Reads the events of the fight on show.
    int fightsBefore = 0; // On a route: how many fights came before that one.
    bw::capi::EventBatch shown; // Events that have been shown, and that the host has not taken yet.
    bw::capi::ResultArena info, events, sounds, drawing;
};

namespace bw::capi {

// A failure has stored its message as `fail` does, and its error is the status.
template <class T>
using Made = tl::expected<T, bw_status>;

Made<content::RecordPtr> recordOf(const bw_pack& pack, content::Kind kind, std::string_view key);
Made<battle::RulesetPtr> rulesFor(const bw_pack& pack, const bw_setup& setup);
Made<route::PreparedRoutePtr> preparedRouteFor(const bw_pack& pack, const bw_setup& setup);
// Prepares the route, and fails if any troop that may be met has errors.
tl::expected<route::PreparedRoutePtr, schema::Problems> validRoute(const bw_pack& pack, const route::Setup& setup);
// Fails unless this is the battle that the route's party has stepped into.
bw_status checkFightOf(const bw_route& route, const bw_battle& battle);
bw_status checkRetry(const route::Walk& walk, int32_t from);
Made<bots::Bot> botFor(std::int32_t bot, const battle::Setup& setup);

} // namespace bw::capi
