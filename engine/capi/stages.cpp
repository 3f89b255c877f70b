// Creating a stage and giving it input. Its output is in stage_output.cpp.

#include "engine/capi/inner/handles.h"
#include "engine/pack/save_file.h"
#include "engine/stage/showcase.h"

#include <cmath>

using namespace bw;
using namespace bw::capi;

namespace {

using stage::Key;

static_assert(BW_KEY_UP == int(Key::Up) && BW_KEY_DOWN == int(Key::Down) && BW_KEY_LEFT == int(Key::Left)
              && BW_KEY_RIGHT == int(Key::Right) && BW_KEY_CONFIRM == int(Key::Confirm) && BW_KEY_BACK == int(Key::Back)
              && BW_KEY_RUN == int(Key::Run) && BW_KEY_INSPECT == int(Key::Inspect));

constexpr double furthestOnStage = 1e6;

Made<stage::Host> hostFor(const bw_host& given)
{
    if (const bw_status status = checkSize("bw_host", &given, given.size, sizeof given))
        return tl::unexpected(status);
    if (!given.text_width)
        return tl::unexpected(fail(BW_ERROR_ARGUMENT, "A bw_host needs its text_width."));
    stage::Host host;
    host.textWidth = [given](std::string_view text, const std::string& family, const stage::Font& font) {
        const double width =
            given.text_width(given.user, std::string(text).c_str(), family.c_str(), font.size, font.bold);
        return width > 0 ? std::min(width, furthestOnStage) : 0;
    };
    host.imageSize = [given](const content::Asset& asset) -> std::optional<stage::Size> {
        std::int32_t width = 0;
        std::int32_t height = 0;
        if (!given.image_size || asset.hash.empty()
            || !given.image_size(given.user, asset.hash.c_str(), &width, &height) || width <= 0 || height <= 0)
            return std::nullopt;
        return stage::Size{static_cast<double>(width), static_cast<double>(height)};
    };
    if (given.font_family) {
        host.fontFamily = [given](const content::Asset& asset) -> std::optional<std::string> {
            const char* family = asset.hash.empty() ? nullptr : given.font_family(given.user, asset.hash.c_str());
            return family ? std::optional(family) : std::nullopt;
        };
    }
    if (given.sound_reads) {
        host.soundReads = [given](const content::Asset& asset) {
            return !asset.hash.empty() && given.sound_reads(given.user, asset.hash.c_str()) != 0;
        };
    }
    return host;
}

// A route discards a fight once it is over, so the fight's events are collected as they are shown.
bw_status gatherShown(bw_stage& stage)
{
    const stage::Stage* fight = stage.fight();
    const int fights = stage.route ? stage.route->walk().fights() : 0;
    if (std::exchange(stage.fightsBefore, fights) != fights || !fight)
        stage.eventReader.reset();
    if (fight && !stage.eventReader)
        stage.eventReader.emplace(fight->battle(), 0);
    if (fight)
        stage.eventReader->tell(fight->scene().history.told, stage.shown);
    return stage.route && !stage.route->errors().empty() ? fail(BW_ERROR_CONTENT, stage.route->errors()) : BW_OK;
}

Made<std::unique_ptr<stage::Show>> sceneryFor(const bw_pack& pack, const bw_setup& setup, const stage::Host& host)
{
    if (const bw_status status = checkSize("bw_setup", &setup, setup.size, sizeof setup))
        return tl::unexpected(status);
    if (setup.route && *setup.route) {
        return preparedRouteFor(pack, setup)
            .map([&](route::PreparedRoutePtr preparedRoute) -> std::unique_ptr<stage::Show> {
                auto map = std::make_unique<stage::RouteShow>(
                    playthrough::RoutePlaythrough(std::move(preparedRoute), 0), host);
                map->hideDisplays();
                return map;
            });
    }
    return rulesFor(pack, setup).map([&](const battle::RulesetPtr& rules) -> std::unique_ptr<stage::Show> {
        return std::make_unique<stage::Showcase>(pack.content,
                                                 stage::Showcase::Subject{rules->troop->background.key, {}}, host);
    });
}

template <class Act>
bw_status atPoint(const char* function, bw_stage* stage, double x, double y, Act act)
{
    return guarded(function, {stage}, [&] {
        if (std::isnan(x) || std::isnan(y))
            return fail(BW_ERROR_ARGUMENT, "A point needs two numbers.");
        if (stage->scenery)
            return BW_OK;
        act(stage->show(),
            stage::Point{std::clamp(x, -furthestOnStage, furthestOnStage),
                         std::clamp(y, -furthestOnStage, furthestOnStage)});
        return gatherShown(*stage);
    });
}

} // namespace

bw_status bw_stage_for_battle(const bw_battle* battle, const bw_host* host, bw_stage** stage)
{
    return guarded(__func__, {battle, host, cleared(stage)}, [&] {
        const Made<stage::Host> around = hostFor(*host);
        if (!around)
            return around.error();
        auto made = std::make_unique<bw_stage>();
        made->battle = std::make_unique<stage::Stage>(battle->playthrough, *around);
        made->battle->open();
        made->eventReader.emplace(made->battle->battle(), battle->taken);
        gatherShown(*made);
        *stage = made.release();
        return BW_OK;
    });
}

bw_status bw_stage_for_route(const bw_route* route, const bw_host* host, bw_stage** stage)
{
    return guarded(__func__, {route, host, cleared(stage)}, [&] {
        const Made<stage::Host> around = hostFor(*host);
        if (!around)
            return around.error();
        auto made = std::make_unique<bw_stage>();
        made->route = std::make_unique<stage::RouteShow>(route->playthrough, *around);
        *stage = made.release();
        return BW_OK;
    });
}

bw_status bw_stage_for_route_battle(const bw_route* route, const bw_battle* battle, const bw_host* host,
                                    bw_stage** stage)
{
    return guarded(__func__, {route, battle, host, cleared(stage)}, [&] {
        const Made<stage::Host> around = hostFor(*host);
        if (!around)
            return around.error();
        if (const bw_status status = checkFightOf(*route, *battle))
            return status;
        auto made = std::make_unique<bw_stage>();
        made->route = std::make_unique<stage::RouteShow>(route->playthrough, *around);
        made->route->resumeFight(battle->playthrough);
        made->fightsBefore = made->route->walk().fights();
        made->eventReader.emplace(made->fight()->battle(), battle->taken);
        gatherShown(*made);
        *stage = made.release();
        return BW_OK;
    });
}

bw_status bw_stage_for_scenery(const bw_pack* pack, const bw_setup* setup, const bw_host* host, bw_stage** stage)
{
    return guarded(__func__, {pack, setup, host, cleared(stage)}, [&] {
        auto scenery =
            hostFor(*host).and_then([&](const stage::Host& around) { return sceneryFor(*pack, *setup, around); });
        if (!scenery)
            return scenery.error();
        *stage = new bw_stage{.scenery = std::move(*scenery)};
        return BW_OK;
    });
}

bw_status bw_stage_for_replay(const bw_pack* pack, const char* replay, size_t size, const bw_host* host,
                              bw_stage** stage)
{
    return guarded(__func__, {pack, replay, host, cleared(stage)}, [&] {
        const pack::Checked<playthrough::AnyReplay> read = pack::readReplayOrReject({replay, size});
        if (!read)
            return fail("The replay", read.error());
        const auto* journey = std::get_if<playthrough::RouteReplay>(&*read);
        if (!journey) {
            bw_battle* made = nullptr;
            const bw_status status = bw_battle_from_replay(pack, replay, size, &made);
            const std::unique_ptr<bw_battle> battle(made);
            return status == BW_OK ? bw_stage_for_battle(battle.get(), host, stage) : status;
        }
        const auto preparedRoute = validRoute(*pack, journey->setup);
        if (!preparedRoute)
            return fail(BW_ERROR_MISMATCH,
                        "The replay does not fit this pack. " + schema::toText(preparedRoute.error().at(0)));
        const bw_route route{{*preparedRoute, journey->seed}};
        const bw_status status = bw_stage_for_route(&route, host, stage);
        if (status == BW_OK)
            (*stage)->route->follow(*journey);
        return status;
    });
}

void bw_stage_free(bw_stage* stage)
{
    delete stage;
}

bw_status bw_stage_battle(const bw_stage* stage, bw_battle** battle)
{
    return guarded(__func__, {stage, cleared(battle)}, [&] {
        const stage::Stage* fight = stage->fight();
        if (!fight)
            return fail(BW_ERROR_STATE, "The stage shows no battle.");
        *battle = new bw_battle(fight->playthrough(), fight->scene().history.told);
        return BW_OK;
    });
}

bw_status bw_stage_route(const bw_stage* stage, bw_route** route)
{
    return guarded(__func__, {stage, cleared(route)}, [&] {
        if (!stage->route)
            return fail(BW_ERROR_STATE, "The stage plays no route.");
        *route = new bw_route{stage->route->playthrough()};
        return BW_OK;
    });
}

bw_status bw_stage_set_window(bw_stage* stage, double width, double height, int32_t by_touch)
{
    return guarded(__func__, {stage}, [&] {
        if (!(width >= 0 && width <= furthestOnStage && height >= 0 && height <= furthestOnStage))
            return fail(BW_ERROR_ARGUMENT, "A window's sides are from 0 to 1,000,000 pixels.");
        stage->show().setViewport({{width, height}, by_touch != 0});
        return BW_OK;
    });
}

bw_status bw_stage_set_options(bw_stage* stage, int32_t sequences, int32_t timed_presses, int32_t reduced_motion)
{
    using stage::SequenceSpeed;
    static_assert(BW_SEQUENCES_NORMAL == int(SequenceSpeed::Normal) && BW_SEQUENCES_FAST == int(SequenceSpeed::Fast)
                  && BW_SEQUENCES_OFF == int(SequenceSpeed::Off));
    return guarded(__func__, {stage}, [&] {
        if (sequences < BW_SEQUENCES_NORMAL || sequences > BW_SEQUENCES_OFF)
            return fail(BW_ERROR_ARGUMENT, std::to_string(sequences) + " is not a bw_sequences.");
        stage->show().setOptions({static_cast<SequenceSpeed>(sequences), timed_presses != 0, reduced_motion != 0});
        return BW_OK;
    });
}

bw_status bw_stage_tick(bw_stage* stage, double frames)
{
    return guarded(__func__, {stage}, [&] {
        if (!(frames >= 0 && frames <= BW_ANY_FRAMES))
            return fail(BW_ERROR_ARGUMENT, "A tick takes from 0 to BW_ANY_FRAMES frames.");
        // Time passes a second at a time, so that no fight can start and end between two collections of events.
        bw_status status = BW_OK;
        do {
            const double slice = std::min<double>(frames, BW_FRAMES_PER_SECOND);
            stage->show().tick(slice);
            frames -= slice;
            status = gatherShown(*stage);
        } while (frames > 0 && status == BW_OK);
        return status;
    });
}

bw_status bw_stage_press(bw_stage* stage, int32_t key)
{
    return guarded(__func__, {stage}, [&] {
        if (key < BW_KEY_UP || key > BW_KEY_INSPECT)
            return fail(BW_ERROR_ARGUMENT, std::to_string(key) + " is not a bw_key.");
        if (!stage->scenery)
            stage->show().press(static_cast<Key>(key));
        return gatherShown(*stage);
    });
}

bw_status bw_stage_hover(bw_stage* stage, double x, double y)
{
    return atPoint(__func__, stage, x, y, [](stage::Show& show, stage::Point point) { show.hover(point); });
}

bw_status bw_stage_click(bw_stage* stage, double x, double y)
{
    return atPoint(__func__, stage, x, y, [](stage::Show& show, stage::Point point) { show.click(point); });
}

bw_status bw_stage_wheel(bw_stage* stage, double x, double y, int32_t lines)
{
    return atPoint(__func__, stage, x, y, [lines](stage::Show& show, stage::Point point) {
        constexpr int maxLines = 1 << 20;
        if (lines != 0)
            show.wheel(point, std::clamp(lines, -maxLines, maxLines));
    });
}

bw_status bw_stage_retry(bw_stage* stage, int32_t from)
{
    return guarded(__func__, {stage}, [&] {
        if (!stage->route)
            return fail(BW_ERROR_STATE, "The stage plays no route.");
        const bw_status status = checkRetry(stage->route->walk(), from);
        if (status == BW_OK)
            stage->route->retry(static_cast<route::Retry>(from));
        return status;
    });
}

bw_status bw_stage_auto_play(bw_stage* stage, int32_t bot)
{
    return guarded(__func__, {stage}, [&] {
        if (stage->scenery)
            return fail(BW_ERROR_STATE, "Scenery has nothing to play.");
        stage::Stage::Chooser chooser;
        if (bot != BW_BOT_NONE) {
            const Made<bots::Bot> player = botFor(bot,
                                                  stage->route ? stage->route->walk().preparedRoute().setup.fights
                                                               : stage->battle->battle().rules().setup);
            if (!player)
                return player.error();
            chooser = [player = *player](const battle::Battle& battle) { return bots::choose(battle, player); };
        }
        if (stage->route)
            stage->route->setAutoPlayer(std::move(chooser));
        else
            stage->battle->setAutoPlayer(std::move(chooser));
        return BW_OK;
    });
}
