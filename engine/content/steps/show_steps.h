#pragma once

// Steps that the battle passes to the stage as cues. None changes a result.

#include "engine/content/steps/selector.h"

namespace bw::content {

enum class Pose { Idle, Lunge, Cast, Guard, Recoil, Jump, Cheer };

struct MessageStep {
    static constexpr bool isCue = true;

    Selector speaker{Group::Nobody, Pick::First, LifeStatus::Either};
    Template text;
    std::string name; // This and the face take the place of the speaker's.
    Link<Kind::Asset> face;
    Translations translations;
};

struct AnimationStep {
    static constexpr bool isCue = true;

    Link<Kind::Animation> animation;
    Selector who{Group::Targets, Pick::All, LifeStatus::Either};
};

struct SoundStep {
    static constexpr bool isCue = true;

    Link<Kind::Asset> sound;
    int volume = 100;
    int pitch = 100;
};

struct MusicStep {
    static constexpr bool isCue = true;

    Link<Kind::Asset> music; // Blank stops the music.
    int volume = 80;
    int pitch = 100;
};

struct PoseStep {
    static constexpr bool isCue = true;

    Selector who{Group::User};
    Pose pose = Pose::Lunge;
};

struct MoveSpriteStep {
    static constexpr bool isCue = true;

    Selector who{Group::User};
    Formula x{"0"}; // In pixels from its usual position, towards the other side.
    Formula y{"-60"};
    Formula frames{"20"};
};

struct FlashStep {
    static constexpr bool isCue = true;

    Color color;
    Formula frames{"12"};
};

struct ShakeStep {
    static constexpr bool isCue = true;

    Formula frames{"30"};
    Formula strength{"8"};
};

struct PictureStep {
    static constexpr bool isCue = true;

    Link<Kind::Asset> image; // Blank removes the picture in this slot.
    int slot = 1;
    Formula x{"50"}; // Its centre, in percent of the stage.
    Formula y{"40"};
};

struct BackgroundStep {
    static constexpr bool isCue = true;

    Link<Kind::Background> background;
};

// What is blank stays as it is.
struct ChangeLookStep {
    static constexpr bool isCue = true;

    Selector who{Group::User, Pick::All, LifeStatus::Either};
    std::string name;
    Link<Kind::Asset> sprite;
    Link<Kind::Asset> face;
    Translations translations;
};

schema::Type describe(const ChangeLookStep*);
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
