#include "engine/content/steps/show_steps.h"

#include "engine/content/fields/tables.h"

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
    return withTranslations(Table<MessageStep>("message", "Message", "Show", "Shows text until the player goes on.")
                                .sentence("Have {speaker} say {text}")
                                .field("speaker", &MessageStep::speaker, "Speaker", "Whose name goes above it.")
                                .blank("the narrator")
                                .field("text", &MessageStep::text, "Text",
                                       "A formula in { } shows its value, or a battler's name: {b} has {b.hp} left.")
                                .translated()
                                .multiline()
                                .field("name", &MessageStep::name, "Name", "For someone who is not in the battle.")
                                .translated()
                                .blank("The speaker's")
                                .look()
                                .field("face", &MessageStep::face, "Face", "Shown beside the text.")
                                .only("media", "image")
                                .blank("The speaker's")
                                .look(),
                            &MessageStep::translations);
}

Type describe(const ChangeLookStep*)
{
    return withTranslations(
        Table<ChangeLookStep>("change_look", "Change a name or look", "Show", "It lasts until the battle ends.")
            .sentence("Change the name or look of {who}")
            .field("who", &ChangeLookStep::who, "Who", "The battlers who are shown differently.")
            .field("name", &ChangeLookStep::name, "Name", "What the stage and the log call them.")
            .translated()
            .blank("As it is")
            .look()
            .field("sprite", &ChangeLookStep::sprite, "Sprite", "How they are drawn on the stage.")
            .only("media", "image")
            .blank("As it is")
            .look()
            .field("face", &ChangeLookStep::face, "Face", "Shown in panels and beside their messages.")
            .only("media", "image")
            .blank("As it is")
            .look(),
        &ChangeLookStep::translations);
}

Type describe(const AnimationStep*)
{
    return Table<AnimationStep>("animation", "Animation", "Show", "Plays an animation on battlers.")
        .sentence("Play {animation} on {who}")
        .field("animation", &AnimationStep::animation, "Animation",
               "The effect to show. The next step waits until it ends.")
        .required()
        .look()
        .field("who", &AnimationStep::who, "Who", "With nobody, it plays in the middle of the stage.")
        .blank("the stage");
}

Type describe(const SoundStep*)
{
    return Table<SoundStep>("sound", "Sound", "Show", "Plays a sound once.")
        .sentence("Play the sound {sound}")
        .field("sound", &SoundStep::sound, "Sound", "A WAV or Ogg file from the project's assets.")
        .only("media", "sound")
        .required()
        .look()
        .field("volume", &SoundStep::volume, "Volume", "100 is as loud as the file itself, and 0 is silent.")
        .range(0, 100)
        .unit("%")
        .look()
        .field("pitch", &SoundStep::pitch, "Pitch", "Higher is also faster.")
        .range(25, 400)
        .unit("%")
        .look();
}

Type describe(const MusicStep*)
{
    return Table<MusicStep>("music", "Music", "Show", "Loops a sound until the next music step.")
        .sentence("Change the music to {music}")
        .field("music", &MusicStep::music, "Music", "Blank stops the music.")
        .only("media", "sound")
        .blank("silence")
        .look()
        .field("volume", &MusicStep::volume, "Volume", "100 is as loud as the file itself, and 0 is silent.")
        .range(0, 100)
        .unit("%")
        .look()
        .field("pitch", &MusicStep::pitch, "Pitch", "Higher is also faster.")
        .range(25, 400)
        .unit("%")
        .look();
}

Type describe(const PoseStep*)
{
    return Table<PoseStep>("pose", "Pose", "Show", "A battler strikes a pose.")
        .sentence("Make {who} {pose}")
        .field("who", &PoseStep::who, "Who", "The battlers whose sprites strike the pose.")
        .field("pose", &PoseStep::pose, "Pose",
               "A sprite sheet shows its cells for this pose. A single drawing is moved instead.")
        .look();
}

Type describe(const MoveSpriteStep*)
{
    return Table<MoveSpriteStep>("move_sprite", "Move the sprite", "Show",
                                 "It stays there until it is moved back to 0, 0.")
        .sentence("Move {who} to {x} px forwards and {y} px down")
        .field("who", &MoveSpriteStep::who, "Who",
               "The battlers whose picture moves. Their cells on a field do not change.")
        .field("x", &MoveSpriteStep::x, "Forwards",
               "The distance from its usual place, the way that it faces; negative is backwards.")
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
        .sentence("Flash {color} for {frames} frame(s)")
        .field("color", &FlashStep::color, "Colour",
               "What the whole stage is tinted with. A see-through colour is gentler.")
        .look()
        .field("frames", &FlashStep::frames, "Time", "How long it fades.")
        .required()
        .unit("frames");
}

Type describe(const ShakeStep*)
{
    return Table<ShakeStep>("shake", "Shake", "Show", "Shakes the stage.")
        .sentence("Shake the stage for {frames} frame(s)")
        .field("frames", &ShakeStep::frames, "Time", "How long it shakes.")
        .required()
        .unit("frames")
        .field("strength", &ShakeStep::strength, "Strength", "How far the stage jolts, in pixels.")
        .unit("px")
        .required();
}

Type describe(const PictureStep*)
{
    return Table<PictureStep>("picture", "Picture", "Show", "Shows an image over the battlers, or takes it away.")
        .sentence("Change the picture to {image}")
        .field("image", &PictureStep::image, "Image", "Blank clears the slot.")
        .only("media", "image")
        .blank("nothing")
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
        .sentence("Change the background to {background}")
        .field("background", &BackgroundStep::background, "Background", "The scenery that replaces the troop's own.")
        .required()
        .look();
}

} // namespace bw::content
