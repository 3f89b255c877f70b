#pragma once

// Steps that the battle passes to the stage as cues. None changes a result.

#include "engine/content/selector.h"

namespace bw::content {

enum class Pose { Idle, Lunge, Cast, Guard, Recoil, Jump, Cheer };

struct MessageStep {
    Selector speaker{Group::Nobody, Pick::First, Standing::Either};
    Template text;
};

struct AnimationStep {
    Link<Kind::Animation> animation;
    Selector who{Group::Targets, Pick::All, Standing::Either};
};

struct SoundStep {
    Link<Kind::Asset> sound;
    int volume = 100;
};

struct MusicStep {
    Link<Kind::Asset> music; // Blank stops the music.
    int volume = 80;
};

struct PoseStep {
    Selector who{Group::User};
    Pose pose = Pose::Lunge;
};

struct MoveSpriteStep {
    Selector who{Group::User};
    Formula x{"0"}; // Pixels from its own place, forwards.
    Formula y{"-60"};
    Formula frames{"20"};
};

struct FlashStep {
    Color color;
    Formula frames{"12"};
};

struct ShakeStep {
    Formula frames{"30"};
    Formula strength{"8"};
};

struct PictureStep {
    Link<Kind::Asset> image; // Blank removes the picture in this slot.
    int slot = 1;
    Formula x{"50"}; // Its centre, in percent of the stage.
    Formula y{"40"};
};

struct BackgroundStep {
    Link<Kind::Background> background;
};

schema::Type describe(const MessageStep*);
schema::Type describe(const AnimationStep*);
schema::Type describe(const SoundStep*);
schema::Type describe(const MusicStep*);
schema::Type describe(const PoseStep*);
schema::Type describe(const MoveSpriteStep*);
schema::Type describe(const FlashStep*);
schema::Type describe(const ShakeStep*);
schema::Type describe(const PictureStep*);
schema::Type describe(const BackgroundStep*);

} // namespace bw::content
