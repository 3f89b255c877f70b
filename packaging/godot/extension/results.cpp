#include "packaging/godot/extension/results.h"

#include <string>

namespace bw::godot {
namespace {

Json byKey(const bw_amounts& amounts)
{
    Json object = Json::object();
    for (const bw_amount* amount : std::span(amounts.at, amounts.count))
        object[amount->key] = toJson(*amount);
    return object;
}

Variant batchToVariant(const Mesh& mesh)
{
    return Variant::arrayOf({std::string_view(mesh.asset), Variant::packed<std::int32_t>(abi::PackedInts, mesh.indices),
                             Variant::packed<Vector>(abi::PackedVectors, mesh.points),
                             Variant::packed<Color>(abi::PackedColors, mesh.colors),
                             Variant::packed<Vector>(abi::PackedVectors, mesh.uvs)});
}

Variant batchToVariant(const Text& text)
{
    const bw_item& item = *text.item;
    const std::string line = lineKey(item.text, item.font_family, text.size, item.bold != 0, item.pixel_art != 0);
    return Variant::arrayOf({std::string_view(line), text.scale, text.left, text.middle, std::int64_t{text.fill},
                             std::int64_t{text.edge}, text.outline, text.radians, text.pivotX, text.pivotY});
}

} // namespace

Json toJson(const bw_battle_info& info)
{
    return {{"frame", info.frame},
            {"hash", info.hash},
            {"troop", info.troop},
            {"turns", info.turns},
            {"active_time", info.active_time != 0},
            {"awaiting", info.awaiting},
            {"deciding", info.deciding},
            {"outcome", info.outcome},
            {"turn", info.turn},
            {"actions", info.actions},
            {"columns", info.columns},
            {"rows", info.rows},
            {"question", info.question},
            {"answers", toJson(info.answers)},
            {"least_answer", info.least_answer},
            {"most_answer", info.most_answer},
            {"money", info.money},
            {"is_press", info.is_press != 0},
            {"press_lead", info.press_lead},
            {"press_window", info.press_window},
            {"press_perfect_window", info.press_perfect_window}};
}

Json toJson(const bw_amount& amount)
{
    return {{"name", amount.name}, {"value", amount.value}, {"most", amount.most}};
}

Json toJson(const bw_battler& battler)
{
    return {{"id", battler.id},
            {"key", battler.key},
            {"name", battler.name},
            {"sprite", battler.sprite},
            {"face", battler.face},
            {"charging", battler.charging},
            {"hero", battler.hero != 0},
            {"presence", battler.presence},
            {"fallen", battler.fallen != 0},
            {"level", battler.level},
            {"cell", battler.cell},
            {"phase", battler.phase},
            {"life", battler.life},
            {"most_life", battler.most_life},
            {"gauge", battler.gauge},
            {"experience", battler.experience},
            {"pools", byKey(battler.pools)},
            {"stats", byKey(battler.stats)},
            {"states", byKey(battler.states)}};
}

Json toJson(const bw_choice& choice)
{
    return {{"verb", choice.verb},     {"actor", choice.actor}, {"action", choice.action}, {"menu", choice.menu},
            {"target", choice.target}, {"cell", choice.cell},   {"answer", choice.answer}};
}

Json toJson(const bw_option& option)
{
    return {{"choice", toJson(option.choice)},   {"label", option.label},         {"key", option.key},
            {"description", option.description}, {"blocked", option.blocked},     {"why_blocked", option.why_blocked},
            {"submenu", option.submenu},         {"stock", option.stock},         {"needs_aim", option.needs_aim != 0},
            {"targets", toJson(option.targets)}, {"cells", toJson(option.cells)}, {"prices", byKey(option.prices)}};
}

Json toJson(const bw_place& place)
{
    return {{"battler", place.battler},
            {"charging", place.charging},
            {"turns_away", place.turns_away},
            {"promised", place.promised != 0}};
}

Json toJson(const bw_event& event)
{
    Json details = Json::parse(event.json);
    // The command line's JSON counts signals and messages among the cues.
    const bool hasOwnType = event.type == BW_EVENT_SIGNAL || event.type == BW_EVENT_MESSAGE;
    return {{"type", details[hasOwnType ? "step" : "event"]},
            {"frame", event.frame},
            {"turn", event.turn},
            {"actor", event.actor},
            {"target", event.target},
            {"key", event.key},
            {"amount", event.amount},
            {"value", event.value},
            {"text", event.text},
            {"line", event.line},
            {"headline", event.headline != 0},
            {"details", details}};
}

Json toJson(const bw_result& result)
{
    return {{"outcome", result.outcome}, {"story_loss", result.story_loss != 0},
            {"hash", result.hash},       {"turns", result.turns},
            {"actions", result.actions}, {"spoils", toJson(result.spoils)}};
}

Json toJson(const bw_sound& sound)
{
    return {{"asset", sound.asset}, {"volume", sound.volume},         {"loops", sound.loops != 0},
            {"pitch", sound.pitch}, {"loop_start", sound.loop_start}, {"loop_end", sound.loop_end}};
}

Json toJson(const bw_stage_info& info)
{
    return {{"music", toJson(*info.music)}, {"finished", info.finished != 0}, {"awaits_press", info.awaits_press != 0}};
}

Variant toVariant(const Frame& frame)
{
    std::vector<Variant> batches;
    batches.reserve(frame.batches.size());
    for (const Batch& batch : frame.batches)
        batches.push_back(std::visit([](const auto& each) { return batchToVariant(each); }, batch));
    return Variant::arrayOf(
        {frame.size.width, frame.size.height, frame.density, frame.mosaic, Variant::arrayOf(batches)});
}

} // namespace bw::godot
