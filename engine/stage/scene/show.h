#pragma once

#include "engine/content/looks/looks.h"
#include "engine/stage/scene/draw_list.h"

#include <functional>

namespace bw::stage {

// What the stage asks of the program that embeds it.
struct Host {
    std::function<double(std::string_view text, const std::string& family, const Font& font)> textWidth;
    // In the file's own pixels; nothing if it cannot be read.
    std::function<std::optional<Size>(const content::Asset& asset)> imageSize;
    // The font family to name in a draw list; nothing if the file cannot be read. A host may leave this and the next
    // member empty.
    std::function<std::optional<std::string>(const content::Asset& asset)> fontFamily;
    std::function<bool(const content::Asset& asset)> soundReads;
    // Whether a font file has this character of its own. Only an editor needs it.
    std::function<bool(const content::Asset& asset, std::string_view character)> fontHas;
};

enum class Key : std::uint8_t { Up, Down, Left, Right, Confirm, Back, Run, Inspect };

// The window that a host shows the stage in.
struct Viewport {
    Size size; // In its own pixels. While this is empty, the stage keeps its own shape.
    bool byTouch = false; // Clicks come from a finger, which cannot hover.

    bool operator==(const Viewport&) const = default;
};

enum class SequenceSpeed : std::uint8_t { Normal, Fast, Off };

// What a player may choose, whatever the game.
struct PlayerOptions {
    SequenceSpeed sequences = SequenceSpeed::Normal;
    bool timedPresses = true; // Off, each takes the rules' fixed result.
    bool reducedMotion = false; // No shakes, camera or after-images, and dimmer flashes.
};

struct Sound {
    std::string hash; // The content::Asset::hash of the sound; blank is silence.
    int volume = 100;
    bool once = false; // For music: play it once, and do not loop.
    int pitch = 100; // Its speed, in percent.
    double loopStart = 0; // In seconds of the file.
    double loopEnd = 0; // 0 is the end of the file.

    bool operator==(const Sound&) const = default;
};

// Something that a host can tick, draw and pass input to: a battle, a route or a showcase. Points are in the draw
// list's units.
class Show {
public:
    virtual ~Show() = default;

    // Starts its opening transition, if it has one to play. Without this, the first tick does.
    virtual void open() { }
    // Lets this many frames of the show's own time pass.
    virtual void tick(double frames) = 0;
    virtual DrawList draw() const = 0;
    // False while only idle motion goes on, which a host may draw less often.
    virtual bool busy() const = 0;

    // The sounds that have started since the last call.
    virtual std::vector<Sound> takeSounds() = 0;
    virtual Sound music() const { return {}; }

    virtual void setViewport(const Viewport&) { }
    virtual void setOptions(const PlayerOptions&) { }
    virtual void press(Key) { }
    virtual void hover(Point) { }
    virtual void click(Point) { }
    // Positive is down.
    virtual void wheel(Point, int /*lines*/) { }
};

} // namespace bw::stage
