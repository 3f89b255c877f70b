#pragma once

// How an action is acted out. Lengths are in pixels of a stage of 960 by 540, whatever the project's own stage is.

#include "engine/content/looks/looks.h"

namespace bw::content {

// Allies and foes are the user's, and leave out the user and the targets.
enum class Role { User, Targets, Allies, Foes };
enum class Spot { Home, Here, Front, Behind, Opponent, Centre };
enum class Easing { Smooth, Steady, SpeedsUp, SlowsDown };
enum class Focus { Stage, User, Targets, Both };
enum class Projectile { Arrow, Ball, Beam, Image };

struct BattlerClip : Timed {
    Role who = Role::User;
};

struct MoveClip : BattlerClip {
    Spot to = Spot::Front;
    double x = 0; // Towards its opponent.
    double y = 0;
    double lift = 0;
    double arc = 0;
    Easing easing = Easing::Smooth;
    bool faces = false;
    bool trail = false;
};

struct PoseClip : BattlerClip {
    Stance pose = Stance::Lunge;
    std::string name;
};

struct TransformClip : BattlerClip {
    double scale = 100;
    double rotation = 0;
    double opacity = 100;
    Color tint{"#ffffff00"};
    bool turned = false;
    Easing easing = Easing::Smooth;
};

struct HitClip {
    int start = 0;
    int frames = 6; // The hit stop.
    bool waitsForAnimations = false;
};

struct CameraClip : Timed {
    Focus focus = Focus::Targets;
    double zoom = 140;
    double x = 0;
    double y = 0;
    Easing easing = Easing::Smooth;
};

struct ShakeClip : ShakeEffect { };

struct ProjectileClip : Timed {
    Projectile shape = Projectile::Arrow;
    Link<Kind::Asset> image;
    Color color{"#f0dca0"};
    double scale = 100;
    double arc = 0;
    double spin = 0;
    bool turns = true;
    bool returns = false;
    bool additive = false;
};

// An effect that is placed on battlers, and changes steadily from its first values to its last.
struct AnchoredClip : BattlerClip {
    AnchoredClip() { who = Role::Targets; }

    Anchor anchor = Anchor::Middle;
    double x = 0;
    double y = 0;
    double scale = 100;
    double rotation = 0;
    double opacity = 100;
    bool additive = false;
    bool changes = false;
    double endX = 0;
    double endY = 0;
    double endScale = 100;
    double endRotation = 0;
    double endOpacity = 100;
};

struct AnimationClip : AnchoredClip {
    Link<Kind::Animation> animation;
};

struct ParticlesClip : AnchoredClip {
    Motion motion = Motion::Burst;
    Color color{"#f0b44c"};
    int count = 16;
    double size = 6;
};

struct ImageClip : AnchoredClip {
    Link<Kind::Asset> image;
};

struct FlashClip : FlashEffect { };

struct ShadeClip : Timed {
    Color color{"#0a0814b0"};
};

struct SoundClip : SoundEffect { };

struct SequenceClip : std::variant<MoveClip, PoseClip, TransformClip, HitClip, CameraClip, ShakeClip, ProjectileClip,
                                   AnimationClip, ParticlesClip, ImageClip, FlashClip, ShadeClip, SoundClip> {
    using variant::variant;
};

inline constexpr std::size_t maxSequenceClips = 200;

struct Sequence : Record {
    static constexpr Kind kind = Kind::Sequence;

    std::vector<SequenceClip> clips;
};

schema::Type describe(const SequenceClip*);
schema::Type describe(const Sequence*);

} // namespace bw::content
