#pragma once

#include "engine/content/fields/record.h"

#include <variant>

namespace bw::content {

enum class Media { Image, Sound, Font };
enum class Fit { Cover, Stretch, Tile };
enum class Motion { Burst, Rise, Fall, Orbit, Slash };

enum class Anchor { Middle, Head, Feet, Screen };

enum class Stance { Idle, Ready, Lunge, Cast, Guard, Recoil, Jump, Cheer, Weary, Fallen, Named };

// The cells of a sprite sheet that show one pose, counted from 1, left to right and then down.
struct Clip {
    Stance stance = Stance::Idle;
    int first = 1;
    int count = 1;
    int framesEach = 12;
    std::string name;
};

// Characters of a bitmap font that are narrower than its cells.
struct GlyphWidth {
    std::string characters;
    int width = 4;
};

// The bytes live outside the record, named by their hash.
struct Asset : Record {
    static constexpr Kind kind = Kind::Asset;

    Media media = Media::Image;
    std::string file; // The name of the file that it came from, without its folder.
    std::string hash; // Blank while the bytes are missing.
    bool pixelArt = false;
    int density = 1; // Pixels of the file to one pixel of the stage.
    int columns = 1;
    int rows = 1;
    std::vector<Clip> clips;
    std::string characters; // For a bitmap font: what each cell shows.
    std::vector<GlyphWidth> glyphWidths;
    int pixelSize = 0; // For a pixel font: the size that it was drawn at.
    int volume = 0; // For a sound that no step or effect plays. 0 is the usual.
    int pitch = 100;
    double loopStart = 0; // In seconds.
    double loopEnd = 0; // 0 is the end of the file.
};

// `top` and `bottom` are in percent of the stage's height.
struct Band {
    double top = 0;
    double bottom = 100;
    double opacity = 100;
    bool inFront = false;
};

struct ColorLayer : Band {
    Color color{"#2b2552"};
};

struct GradientLayer : Band {
    Color from{"#2b2552"};
    Color to{"#f0a070"};
};

struct ImageLayer : Band {
    Link<Kind::Asset> image;
    Fit fit = Fit::Cover;
    double scrollX = 0; // Pixels a second; the image wraps around.
    double scrollY = 0;
    double parallax = 0; // Percent of the camera's sway that it follows.
};

struct Layer : std::variant<ColorLayer, GradientLayer, ImageLayer> {
    using variant::variant;
};

struct Background : Record {
    static constexpr Kind kind = Kind::Background;

    std::vector<Layer> layers; // From back to front.
};

struct Timed {
    int start = 0;
    int frames = 24;
};

struct ParticlesEffect : Timed {
    Motion motion = Motion::Burst;
    Color color{"#f0b44c"};
    int count = 16;
    double size = 6;
};

struct ImageEffect : Timed {
    Link<Kind::Asset> image;
    int columns = 1; // A sprite sheet's cells play left to right, then down.
    int rows = 1;
};

struct FlashEffect : Timed {
    Color color;
};

struct ShakeEffect : Timed {
    double strength = 8;
};

struct SoundEffect {
    int start = 0;
    Link<Kind::Asset> sound;
    int volume = 100;
    int pitch = 100;
};

// One cell of a sheet, as it is placed in one frame.
struct Cel {
    int frame = 1; // This and `cell` count from 1.
    int cell = 1;
    double x = 0;
    double y = 0;
    double scale = 100;
    double rotation = 0;
    double opacity = 100;
    bool mirrored = false;
    bool additive = false;
    bool onSecondImage = false;
};

struct CelsEffect : Timed {
    Link<Kind::Asset> image;
    Link<Kind::Asset> secondImage;
    Anchor anchor = Anchor::Middle;
    int length = 1; // How many frames of cels share its time.
    bool mirroredOnHeroes = false;
    std::vector<Cel> cels; // From back to front.
};

struct TintEffect : Timed {
    Color color;
};

struct Effect
    : std::variant<ParticlesEffect, ImageEffect, FlashEffect, ShakeEffect, SoundEffect, CelsEffect, TintEffect> {
    using variant::variant;
};

struct Animation : Record {
    static constexpr Kind kind = Kind::Animation;

    std::vector<Effect> effects;
};

schema::Type describe(const Anchor*);
schema::Type describe(const Motion*);
schema::Type describe(const Stance*);
schema::Type describe(const Asset*);
schema::Type describe(const Background*);
schema::Type describe(const Animation*);

} // namespace bw::content
