#include "engine/content/show_steps.h"

#include "engine/content/tables.h"

namespace bw::content {

static Type describe(const Pose*)
{
    return choiceOf({{"idle", "stand"},
                     {"lunge", "lunge"},
                     {"cast", "cast"},
                     {"guard", "brace"},
                     {"recoil", "recoil"},
                     {"jump", "jump"},
                     {"cheer", "cheer"}});
}

Type describe(const MessageStep*)
{
    return Table<MessageStep>("message", "Message", "Show", "Shows text until the player goes on.")
        .sentence("Say {speaker} {text}")
        .field("speaker", &MessageStep::speaker, "Speaker", "Whose name goes above it.")
        .blank("as the narrator")
        .field("text", &MessageStep::text, "Text",
               "A formula in { } shows its value, or a battler's name: {b} has {b.hp} left.")
        .multiline();
}

Type describe(const AnimationStep*)
{
    return Table<AnimationStep>("animation", "Animation", "Show", "Plays an animation on battlers.")
        .sentence("Play {animation} on {who}")
        .field("animation", &AnimationStep::animation, "Animation", "Which animation.")
        .required()
        .look()
        .field("who", &AnimationStep::who, "Who", "With nobody, it plays in the middle of the stage.")
        .blank("the stage");
}

Type describe(const SoundStep*)
{
    return Table<SoundStep>("sound", "Sound", "Show", "Plays a sound once.")
        .sentence("Play sound {sound}")
        .field("sound", &SoundStep::sound, "Sound", "Which sound.")
        .only("media", "sound")
        .required()
        .look()
        .field("volume", &SoundStep::volume, "Volume", "How loud.")
        .range(0, 100)
        .unit("%")
        .look();
}

Type describe(const MusicStep*)
{
    return Table<MusicStep>("music", "Music", "Show", "Loops a sound until the next music step.")
        .sentence("Play music {music}")
        .field("music", &MusicStep::music, "Music", "Blank stops the music.")
        .only("media", "sound")
        .blank("silence")
        .look()
        .field("volume", &MusicStep::volume, "Volume", "How loud.")
        .range(0, 100)
        .unit("%")
        .look();
}

Type describe(const PoseStep*)
{
    return Table<PoseStep>("pose", "Pose", "Show", "A battler strikes a pose.")
        .sentence("Make {who} {pose}")
        .field("who", &PoseStep::who, "Who", "Who poses.")
        .field("pose", &PoseStep::pose, "Pose", "Which pose.")
        .look();
}

Type describe(const MoveSpriteStep*)
{
    return Table<MoveSpriteStep>("move_sprite", "Move the sprite", "Show",
                                 "It stays there until it is moved back to 0, 0.")
        .sentence("Move {who} to {x} {y}")
        .field("who", &MoveSpriteStep::who, "Who", "Whose sprite.")
        .field("x", &MoveSpriteStep::x, "Forwards", "From its own place.")
        .unit("px")
        .required()
        .field("y", &MoveSpriteStep::y, "Down", "From its own place; negative is up.")
        .unit("px")
        .required()
        .field("frames", &MoveSpriteStep::frames, "Time", "How long the move takes.")
        .unit("frames")
        .required();
}

Type describe(const FlashStep*)
{
    return Table<FlashStep>("flash", "Flash", "Show", "Flashes the stage.")
        .sentence("Flash {color} for {frames} frames")
        .field("color", &FlashStep::color, "Colour", "Of the flash.")
        .look()
        .field("frames", &FlashStep::frames, "Time", "How long it fades.")
        .required()
        .unit("frames");
}

Type describe(const ShakeStep*)
{
    return Table<ShakeStep>("shake", "Shake", "Show", "Shakes the stage.")
        .sentence("Shake the stage for {frames} frames")
        .field("frames", &ShakeStep::frames, "Time", "How long it shakes.")
        .required()
        .unit("frames")
        .field("strength", &ShakeStep::strength, "Strength", "How far it moves.")
        .unit("px")
        .required();
}

Type describe(const PictureStep*)
{
    return Table<PictureStep>("picture", "Picture", "Show", "Shows an image over the battlers, or takes it away.")
        .sentence("Show picture {image}")
        .field("image", &PictureStep::image, "Image", "Blank clears the slot.")
        .only("media", "image")
        .blank("none")
        .look()
        .field("slot", &PictureStep::slot, "Slot", "A picture replaces the one in its slot. Higher slots are in front.")
        .range(1, 100)
        .look()
        .field("x", &PictureStep::x, "Across", "Its centre, from the left.")
        .unit("%")
        .required()
        .field("y", &PictureStep::y, "Down", "Its centre, from the top.")
        .unit("%")
        .required();
}

Type describe(const BackgroundStep*)
{
    return Table<BackgroundStep>("background", "Change background", "Show", "For the rest of the battle.")
        .sentence("Change background to {background}")
        .field("background", &BackgroundStep::background, "Background", "Which background.")
        .required()
        .look();
}

} // namespace bw::content
