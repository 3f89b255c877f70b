#include "app/exchange/rpgmaker/art.h"

// MV's animations are cels of one or two sheets. MZ's Effekseer effects get sparks.
namespace bw::exchange::rpgmaker {
namespace {

constexpr int cellSide = 192;
constexpr int cellsAcross = 5;
constexpr int cellsInSheet = 100;
constexpr int ticksPerFrame = 4;
constexpr int mostFrames = 200;

std::string celSheet(Conversion& conversion, const std::string& name, int hue)
{
    return madeOnce(conversion, fmt::format("cels {} {}", hue, name), [&] {
        const QImage image = loadImage(conversion, "animations", name, hue);
        if (image.isNull())
            return std::string();
        // A picture that ends inside a cell is padded, so that every cell has its full size.
        const int rows = std::min(cellsInSheet / cellsAcross, (image.height() + cellSide - 1) / cellSide);
        return addImage(conversion, name, image.copy(0, 0, cellsAcross * cellSide, rows * cellSide),
                        Object{{"columns", cellsAcross}, {"rows", rows}});
    });
}

// `cell` is [pattern, x, y, scale, rotation, mirror, opacity, blend].
Value celOf(const Value& cell, int frame, bool onSecondImage)
{
    const auto number = [&cell](int index, double least, double most) {
        return std::clamp(at(cell, index).number(), least, most);
    };
    const int blend = whole(at(cell, 7));
    return Object{{"frame", frame},
                  {"cell", whole(at(cell, 0)) % cellsInSheet + 1},
                  {"x", number(1, -10000, 10000)},
                  {"y", number(2, -10000, 10000)},
                  {"scale", number(3, 0, 1000)},
                  {"rotation", std::fmod(at(cell, 4).number(), 360)},
                  {"mirrored", whole(at(cell, 5)) != 0 || at(cell, 5).flag()},
                  {"opacity", std::round(number(6, 0, 255) / 2.55)},
                  // The blend “screen” also lightens.
                  {"additive", blend == 1 || blend == 3},
                  {"on_second_image", onSecondImage}};
}

// Null if the animation's pictures are missing.
Value celsEffect(Conversion& conversion, const Value& row)
{
    const int length = std::min(static_cast<int>(row["frames"].list().size()), mostFrames);
    const std::array sheets{celSheet(conversion, row["animation1Name"].text(), whole(row["animation1Hue"])),
                            celSheet(conversion, row["animation2Name"].text(), whole(row["animation2Hue"]))};
    if (length == 0 || (sheets[0].empty() && sheets[1].empty()))
        return {};
    List cels;
    for (int frame = 0; frame < length; ++frame) {
        for (const Value& cell : at(row["frames"], frame).list()) {
            const bool isSecond = whole(at(cell, 0)) >= cellsInSheet;
            if (cell.isList() && whole(at(cell, 0)) >= 0 && !sheets[isSecond ? 1 : 0].empty())
                cels.push_back(celOf(cell, frame + 1, isSecond && !sheets[0].empty()));
        }
    }
    constexpr std::array anchors{"head", "middle", "feet", "screen"};
    return typed("cels",
                 {{"image", sheets[sheets[0].empty() ? 1 : 0]},
                  {"second_image", sheets[0].empty() ? "" : sheets[1]},
                  {"anchor", anchors[std::clamp(whole(row["position"]), 0, 3)]},
                  {"length", length},
                  {"frames", length * ticksPerFrame},
                  {"mirrored_on_heroes", whole(row["position"]) != 3},
                  {"cels", cels}});
}

// The fourth channel is the flash's strength.
std::string flashColor(const Value& channels)
{
    const int strength = at(channels, 3).isNull() ? 255 : std::clamp(whole(at(channels, 3)), 0, 255);
    return fmt::format("{}{:02x}", colorText(channels), strength);
}

} // namespace

int animationFrames(const Value& animation)
{
    constexpr int ofSparks = 24;
    const int length = std::min(static_cast<int>(animation["frames"].list().size()), mostFrames);
    return length > 0 ? length * ticksPerFrame : ofSparks;
}

Value animationFields(Conversion& conversion, int id)
{
    const Value& row = conversion.game.row(Table::Animations, id);
    const bool hasCells = row["frames"].isList();
    const int ticks = hasCells ? ticksPerFrame : 1;
    if (!row["effectName"].text().empty())
        conversion.effekseerEffects.insert(row["effectName"].text());
    List effects;
    std::string sparkColor = "#f0b44c";
    for (const char* list : {"timings", "soundTimings", "flashTimings"}) {
        for (const Value& timing : row[list].list()) {
            const int start = std::clamp(whole(timing["frame"]), 0, 900) * ticks;
            const Value& audio = timing["se"];
            if (const std::string sound = soundAsset(conversion, "se", audio["name"].text()); !sound.empty())
                effects.push_back(typed(
                    "sound",
                    {{"sound", sound}, {"volume", volumeOf(audio)}, {"pitch", pitchOf(audio)}, {"start", start}}));
            // MV flashes the target or the screen, and MZ only the target.
            const int scope = timing["color"].isList() ? 1 : whole(timing["flashScope"]);
            const Value& color = timing[hasCells ? "flashColor" : "color"];
            const int frames = std::clamp(whole(timing[hasCells ? "flashDuration" : "duration"]), 1, 900) * ticks;
            if (scope == 1)
                sparkColor = colorText(color);
            if (scope == 1 || scope == 2)
                effects.push_back(typed(scope == 1 ? "tint" : "flash",
                                        {{"color", flashColor(color)}, {"start", start}, {"frames", frames}}));
        }
    }
    const Value cels = celsEffect(conversion, row);
    effects.insert(effects.begin(), cels.isNull() ? typed("particles", {{"color", sparkColor}}) : cels);
    return Object{{"effects", effects}};
}

} // namespace bw::exchange::rpgmaker
