// What a stage draws, plays and reports.

#include "engine/capi/inner/handles.h"

using namespace bw;
using namespace bw::capi;

namespace {

bw_shape shapeOut(stage::Shape shape)
{
    // clang-format off
    switch (shape) {
    case stage::Shape::Box: return BW_SHAPE_BOX;
    case stage::Shape::Gradient: return BW_SHAPE_GRADIENT;
    case stage::Shape::Ellipse: return BW_SHAPE_ELLIPSE;
    case stage::Shape::Glow: return BW_SHAPE_GLOW;
    case stage::Shape::Triangle: return BW_SHAPE_TRIANGLE;
    case stage::Shape::Text: return BW_SHAPE_TEXT;
    case stage::Shape::Image: return BW_SHAPE_IMAGE;
    case stage::Shape::Tiles: return BW_SHAPE_TILES;
    }
    // clang-format on
    return BW_SHAPE_BOX;
}

std::uint32_t colorOut(stage::Rgba color)
{
    return std::uint32_t{color.red} << 24U | std::uint32_t{color.green} << 16U | std::uint32_t{color.blue} << 8U
        | color.alpha;
}

bw_rect rectOut(const stage::Rect& rect)
{
    return {rect.x, rect.y, rect.width, rect.height};
}

// The result points into its arguments.
bw_item itemOut(const stage::Item& item, const std::string& usualFamily)
{
    return {.rect = rectOut(item.rect),
            .tile = rectOut(item.tile),
            .edge_width = item.edgeWidth,
            .radius = item.radius,
            .opacity = std::min(item.opacity, 1.0),
            .rotation = item.rotation,
            .pivot_x = item.pivot.x,
            .pivot_y = item.pivot.y,
            .font_size = item.font.size,
            .shape = shapeOut(item.shape),
            .battler = item.battler,
            .fill = colorOut(item.fill),
            .edge = colorOut(item.edge),
            .bold = item.font.bold,
            .pixel_art = item.image.pixelArt,
            .flipped = item.image.flipped,
            .sheet_columns = item.image.columns,
            .sheet_rows = item.image.rows,
            .sheet_cell = item.image.cell,
            .text = item.text.c_str(),
            .asset = item.image.hash.c_str(),
            .font_family = (item.fontFamily.empty() ? usualFamily : item.fontFamily).c_str(),
            .zoom = item.zoom,
            .additive = item.additive};
}

} // namespace

bw_status bw_stage_draw(bw_stage* stage, const bw_draw_list** list)
{
    return guarded(__func__, {stage, cleared(list)}, [&] {
        return handOut(stage->drawing, list, [&](ResultArena& arena) {
            const stage::DrawList& drawn = *arena.keep(stage->show().draw());
            std::vector<bw_item> items;
            items.reserve(drawn.items.size());
            for (const stage::Item& item : drawn.items) {
                if (item.opacity > 0 && item.rect.width > 0)
                    items.push_back(itemOut(item, drawn.fontFamily));
            }
            return arena.keep(bw_draw_list{drawn.size.width, drawn.size.height, drawn.mosaic, drawn.fontFamily.c_str(),
                                           arena.list<bw_items>(std::move(items)), drawn.pixel});
        });
    });
}

bw_status bw_stage_take_events(bw_stage* stage, bw_events* events)
{
    return guarded(__func__, {stage, cleared(events)}, [&] {
        return handOut(stage->events, events, [&](ResultArena& arena) { return stage->shown.moveInto(arena); });
    });
}

bw_status bw_stage_take_sounds(bw_stage* stage, bw_sounds* sounds)
{
    return guarded(__func__, {stage, cleared(sounds)}, [&] {
        return handOut(stage->sounds, sounds, [&](ResultArena& arena) {
            std::vector<bw_sound> started;
            for (const stage::Sound& sound : stage->show().takeSounds())
                started.push_back({arena.text(sound.hash), sound.volume, 0, sound.pitch / 100.0, 0, 0});
            return arena.list<bw_sounds>(std::move(started));
        });
    });
}

bw_status bw_stage_read(bw_stage* stage, const bw_stage_info** info)
{
    return guarded(__func__, {stage, cleared(info)}, [&] {
        return handOut(stage->info, info, [&](ResultArena& arena) {
            const stage::Sound music = stage->show().music();
            const stage::Stage* fight = stage->fight();
            const bool ended = fight && fight->scene().history.end;
            return arena.keep(
                bw_stage_info{.music = arena.keep(bw_sound{arena.text(music.hash), music.volume, !music.once,
                                                           music.pitch / 100.0, music.loopStart, music.loopEnd}),
                              .busy = stage->show().busy(),
                              .in_battle = fight != nullptr,
                              .outcome = ended ? static_cast<int>(fight->battle().outcome()) : BW_OUTCOME_UNDECIDED,
                              .finished = stage->route ? stage->route->dismissed() : fight && fight->dismissed(),
                              .awaits_press = fight && fight->scene().motion.press});
        });
    });
}
