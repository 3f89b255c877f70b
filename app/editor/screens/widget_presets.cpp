#include "app/editor/screens/widget_presets.h"

#include "app/editor/core/pixel_sizes.h"
#include "app/editor/form/struct_node.h"
#include "engine/content/fields/kind.h"
#include "engine/schema/conform.h"
#include "engine/schema/json.h"

namespace bw::editor {
namespace {

// For a stage of 960 by 540. Those with a label are offered as ready-made. The others are how a type of widget starts.
constexpr std::string_view presetsJson = R"json({
"boss_bar": {"widget":
 {"type": "enemies", "label": "Boss bar", "only": "a == boss", "width": 480, "height": 58, "anchor_x": "centre",
  "fewest": 1, "most": 1, "panel_width": 452, "panel_height": 44, "parts": [
  {"type": "states", "align": "right", "x": 292, "y": 2, "width": 160, "height": 22, "anchor_x": "right"},
  {"type": "text", "label": "Name", "bold": true, "width": 452, "height": 26, "anchor_x": "both", "gives_way": true},
  {"type": "gauge", "y": 28, "width": 452, "height": 12, "anchor_x": "both", "anchor_y": "both"}]}},
"party_row": {"widget":
 {"type": "party", "label": "Party panels in a row", "width": 944, "height": 92, "anchor_x": "both",
  "gives_way": true, "arrangement": "row", "most": 4, "has_window": false, "margin_x": 0, "margin_y": 0,
  "spacing_x": 8, "panel_width": 309, "panel_height": 92, "parts": [
  {"type": "window", "width": 309, "height": 92, "anchor_x": "both", "anchor_y": "both"},
  {"type": "face", "x": 10, "y": 14, "width": 64, "height": 64, "anchor_y": "middle"},
  {"type": "states", "align": "right", "x": 237, "y": 10, "width": 60, "height": 22, "anchor_x": "right"},
  {"type": "text", "label": "Name", "bold": true, "ink": "name", "x": 84, "y": 9, "width": 213, "height": 24,
   "anchor_x": "both", "gives_way": true, "gap": 2},
  {"type": "pools", "size": 18, "most": 3, "narrowest": 72, "spacing": 10, "x": 84, "y": 38, "width": 213,
   "height": 27, "anchor_x": "both", "anchor_y": "middle"},
  {"type": "gauge", "measures": "turn_gauge", "x": 84, "y": 73, "width": 213, "height": 5, "anchor_x": "both",
   "anchor_y": "bottom"}]}},
"enemy_bars": {"widget":
 {"type": "enemies", "label": "Bars over enemies", "arrangement": "over_heads", "width": 944, "height": 524,
  "anchor_x": "both", "anchor_y": "both", "panel_width": 84, "panel_height": 34, "parts": [
  {"type": "states", "align": "centre", "width": 84, "height": 22, "anchor_x": "both"},
  {"type": "gauge", "x": 6, "y": 24, "width": 72, "height": 6, "anchor_x": "both"}]}},
"command_grid": {"widget":
 {"type": "menu", "label": "Command grid", "columns": 2, "width": 456, "height": 134}},
"party": {"widget":
 {"type": "party", "width": 460, "height": 134, "panel_width": 432, "panel_height": 40, "parts": [
  {"type": "states", "align": "right", "x": 80, "y": 9, "width": 60, "height": 22, "anchor_y": "middle"},
  {"type": "text", "label": "Name", "bold": true, "ink": "name", "y": 9, "width": 140, "height": 22,
   "anchor_y": "middle", "gives_way": true, "gap": 0},
  {"type": "pools", "narrowest": 84, "with_turn_gauge": true, "x": 152, "y": 6, "width": 280, "height": 27,
   "anchor_x": "both", "anchor_y": "middle"}]}},
"enemies": {"widget":
 {"type": "enemies", "width": 290, "height": 134, "fewest": 4, "most": 4, "panel_width": 262, "panel_height": 30,
  "parts": [
  {"type": "states", "align": "right", "x": 134, "y": 4, "width": 60, "height": 22, "anchor_x": "right",
   "anchor_y": "middle"},
  {"type": "text", "label": "Name", "width": 194, "anchor_x": "both", "anchor_y": "both", "gives_way": true, "gap": 0},
  {"type": "gauge", "x": 200, "y": 12, "width": 62, "height": 6, "anchor_x": "right", "anchor_y": "middle"}]}},
"menu": {"widget": {"type": "menu", "width": 290, "height": 134}},
"turn_bar": {"widget": {"type": "turn_bar", "width": 172, "height": 320}},
"help": {"widget": {"type": "help", "width": 640, "height": 38}},
"action_name": {"widget": {"type": "action_name", "width": 640, "height": 42}},
"message": {"widget": {"type": "message", "width": 760, "height": 134}},
"timers": {"widget": {"type": "timers", "width": 124, "height": 54}},
"spoils": {"widget": {"type": "spoils", "width": 560, "height": 500}},
"ending": {"widget": {"type": "ending", "width": 960, "height": 134}},
"inspector": {"widget": {"type": "inspector", "width": 560, "height": 366}},
"arena": {"widget": {"type": "arena", "width": 772, "height": 398}},
"text": {"widget": {"type": "text", "width": 120, "height": 24}},
"gauge": {"widget": {"type": "gauge", "width": 120, "height": 8}},
"pools": {"widget": {"type": "pools", "width": 220, "height": 27}},
"states": {"widget": {"type": "states", "width": 80, "height": 22}},
"face": {"widget": {"type": "face", "width": 48, "height": 48}},
"picture": {"widget": {"type": "picture", "width": 48, "height": 48}},
"window": {"widget": {"type": "window", "width": 200, "height": 80}}})json";

const schema::Value& presets()
{
    static const schema::Value all = schema::parseJson(presetsJson).value();
    return all;
}

const schema::Type& widgetType(bool forPanel)
{
    const schema::Type& widget = content::info(content::Kind::Screen).type().field("widgets")->type().element();
    return forPanel ? widget.alternative("party")->field("parts")->type().element() : widget;
}

} // namespace

QVariantList presetOptions(bool forPanel)
{
    QVariantList options;
    const auto offer = [&options](const char* key, const QString& label, const QString& detail) {
        options << QVariantMap{
            {"key", key}, {"label", label}, {"detail", detail}, {"group", QObject::tr("Ready-made")}};
    };
    if (!forPanel) {
        offer("boss_bar", QObject::tr("Boss bar"), QObject::tr("The strongest enemy's name, states and life"));
        offer("party_row", QObject::tr("Party panels in a row"),
              QObject::tr("A window for each hero, with a face, side by side"));
        offer("enemy_bars", QObject::tr("Bars over enemies"),
              QObject::tr("A small life gauge and states over each enemy"));
        offer("command_grid", QObject::tr("Command grid"), QObject::tr("The commands in two columns"));
    }
    return options + alternativeOptions(widgetType(forPanel));
}

schema::Value presetWidget(const QString& key, bool forPanel, double scale)
{
    const schema::Type& type = widgetType(forPanel);
    const schema::Value& preset = presets()[key.toStdString()]["widget"];
    const schema::Value given = preset.isNull() ? schema::Value::Object{{"type", key.toStdString()}} : preset;
    return withPixelsScaled(type, schema::conform(type, given).value(), scale);
}

} // namespace bw::editor
