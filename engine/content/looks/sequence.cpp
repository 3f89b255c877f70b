#include "engine/content/looks/sequence.h"

#include "engine/content/fields/tables.h"

namespace bw::content {

static Type describe(const Role*)
{
    return choiceOf({{"user", "The user"},
                     {"targets", "The targets"},
                     {"allies", "The user's other allies"},
                     {"foes", "The user's other foes"}});
}

static Type describe(const Spot*)
{
    return choiceOf({{"home", "home"},
                     {"here", "on from where it is"},
                     {"front", "in front of its opponent"},
                     {"behind", "behind its opponent"},
                     {"opponent", "onto its opponent"},
                     {"centre", "to the centre"}});
}

static Type describe(const Easing*)
{
    return choiceOf(
        {{"smooth", "Smooth"}, {"steady", "Steady"}, {"speeds_up", "Speeds up"}, {"slows_down", "Slows down"}});
}

static Type describe(const Focus*)
{
    return choiceOf({{"stage", "the whole stage"}, {"user", "the user"}, {"targets", "the targets"}, {"both", "both"}});
}

static Type describe(const Projectile*)
{
    return choiceOf({{"arrow", "an arrow"}, {"ball", "a ball"}, {"beam", "a beam"}, {"image", "an image"}});
}

namespace {

constexpr int lastClipFrame = 3600;
constexpr double furthestOffset = 2000;
constexpr std::string_view startHelp = "The frame of the sequence at which it begins.";
constexpr std::string_view easingHelp = "How its speed changes on the way.";
constexpr std::string_view additiveHelp = "Adds its light to what is behind it, as fire and magic do.";

template <class T, class Owner>
Table<T>& offsetField(Table<T>& table, std::string_view key, double Owner::*member, std::string_view label,
                      std::string_view help)
{
    return table.field(key, member, label, help).range(-furthestOffset, furthestOffset).unit("px");
}

template <class T>
Type timedClip(Table<T>& table)
{
    return table.field("start", &Timed::start, "Start", startHelp)
        .range(0, lastClipFrame)
        .unit("frames")
        .field("frames", &Timed::frames, "Time", "How long it lasts.")
        .range(1, lastClipFrame)
        .unit("frames");
}

template <class T>
Type battlerClip(Table<T>& table)
{
    return timedClip(table.field("who", &BattlerClip::who, "Who", "The battlers whom it is about."));
}

template <class T>
Type anchoredClip(Table<T>& table)
{
    using Self = AnchoredClip;
    const auto looks = [&table](std::array<std::string_view, 5> keys, std::array<double Self::*, 5> members,
                                std::array<std::string_view, 5> labels, bool atEnd) {
        const std::array<std::tuple<std::string_view, double, double, std::string_view>, 5> rows{{
            {"How far it lies towards the battler's opponent.", -furthestOffset, furthestOffset, "px"},
            {"How far it lies below its anchor.", -furthestOffset, furthestOffset, "px"},
            {"200 is twice as large as it was made.", 1, 1000, "%"},
            {"How far it is turned, forwards.", -3600, 3600, "°"},
            {"Lower lets what is behind show through.", 0, 100, "%"},
        }};
        for (std::size_t index = 0; index < rows.size(); ++index) {
            const auto& [help, least, most, unit] = rows[index];
            table.field(keys[index], members[index], labels[index], help).range(least, most).unit(unit);
            if (atEnd)
                table.when("changes", {"true"});
        }
    };
    table.field("anchor", &Self::anchor, "Anchor", "The point that it is centred on, and follows.");
    looks({"x", "y", "scale", "rotation", "opacity"},
          {&Self::x, &Self::y, &Self::scale, &Self::rotation, &Self::opacity},
          {"Forwards", "Down", "Size", "Rotation", "Opacity"}, false);
    table.field("additive", &Self::additive, "Glows", additiveHelp)
        .field("changes", &Self::changes, "Changes over time", "It goes steadily from those values to others.");
    looks(
        {"end_x", "end_y", "end_scale", "end_rotation", "end_opacity"},
        {&Self::endX, &Self::endY, &Self::endScale, &Self::endRotation, &Self::endOpacity},
        {"Forwards, at the end", "Down, at the end", "Size, at the end", "Rotation, at the end", "Opacity, at the end"},
        true);
    return battlerClip(table);
}

} // namespace

static Type describe(const MoveClip*)
{
    Table<MoveClip> table("move", "Move", "Battlers", "Runs, dashes or jumps somewhere, and stays there.");
    table.sentence("Go {to}").field("to", &MoveClip::to, "Where",
                                    "The user's opponent is its targets, and theirs is the user.");
    offsetField(table, "x", &MoveClip::x, "Forwards", "Further towards its opponent. Negative knocks it back.");
    offsetField(table, "y", &MoveClip::y, "Down", "Further down the stage, along the ground.");
    offsetField(table, "arc", &MoveClip::arc, "Jump", "How high it jumps on the way. 0 keeps to the ground.");
    offsetField(table, "lift", &MoveClip::lift, "Ends in the air", "How far above the ground it stops.");
    return battlerClip(table.field("easing", &MoveClip::easing, "Speed", easingHelp)
                           .field("faces", &MoveClip::faces, "Faces the way it goes", "It turns round to go backwards.")
                           .field("trail", &MoveClip::trail, "After-images", "Fading copies follow it."));
}

static Type describe(const PoseClip*)
{
    return battlerClip(Table<PoseClip>("pose", "Pose", "Battlers", "Shows a pose of its sheet, or else leans or bobs.")
                           .sentence("Pose: {pose}")
                           .field("pose", &PoseClip::pose, "Pose", "What the battler is seen to do.")
                           .field("name", &PoseClip::name, "Name", "As it is named among the poses of a sheet.")
                           .when("pose", {"named"}));
}

static Type describe(const TransformClip*)
{
    return battlerClip(
        Table<TransformClip>("transform", "Transform", "Battlers", "Grows, spins, fades or tints, and stays so.")
            .sentence("Become {scale}% in size")
            .field("scale", &TransformClip::scale, "Size", "200 is twice its usual size.")
            .range(1, 400)
            .unit("%")
            .field("rotation", &TransformClip::rotation, "Rotation", "How far it turns, forwards. 360 is a somersault.")
            .range(-3600, 3600)
            .unit("°")
            .field("opacity", &TransformClip::opacity, "Opacity", "0 makes it vanish.")
            .range(0, 100)
            .unit("%")
            .field("tint", &TransformClip::tint, "Tint", "Laid over it. A see-through colour is gentler.")
            .field("turned", &TransformClip::turned, "Turned round", "It faces the other way.")
            .field("easing", &TransformClip::easing, "Speed", easingHelp));
}

static Type describe(const HitClip*)
{
    return Table<HitClip>("hit", "Hit", "Hit", "The moment at which the skill's next blow lands.")
        .sentence("Hit, and hold for {frames} frame(s)")
        .field("frames", &HitClip::frames, "Hit stop", "How long the picture stands still on the blow.")
        .range(0, 600)
        .unit("frames")
        .field("waits_for_animations", &HitClip::waitsForAnimations, "Waits for animations",
               "The skill's own Animation steps start here. With this, the blow comes at their end, as suits a spell.")
        .field("start", &HitClip::start, "Start", "The frame of the blow. It waits for a projectile that is in flight.")
        .range(0, lastClipFrame)
        .unit("frames");
}

static Type describe(const CameraClip*)
{
    Table<CameraClip> table("camera", "Camera", "Camera", "Pans and zooms, and stays there. The windows keep still.");
    table.sentence("Look at {focus}, at {zoom}%")
        .field("focus", &CameraClip::focus, "Looks at", "The camera follows them as they move.")
        .field("zoom", &CameraClip::zoom, "Zoom", "It never shows past the stage's edge, so it cannot pan at 100.")
        .range(100, 400)
        .unit("%");
    offsetField(table, "x", &CameraClip::x, "Forwards", "Looks further towards the user's opponent.");
    offsetField(table, "y", &CameraClip::y, "Down", "Looks further down the stage.");
    return timedClip(table.field("easing", &CameraClip::easing, "Speed", easingHelp));
}

static Type describe(const ShakeClip*)
{
    return timedClip(Table<ShakeClip>("shake", "Shake", "Camera", "Shakes the stage.")
                         .sentence("Shake by {strength} px")
                         .field("strength", &ShakeClip::strength, "Strength", "How far the stage jolts.")
                         .range(0, 100)
                         .unit("px"));
}

static Type describe(const ProjectileClip*)
{
    using Self = ProjectileClip;
    Table<Self> table("projectile", "Projectile", "Effects", "Flies from the user to each target.");
    table.sentence("Shoot {shape}")
        .field("shape", &Self::shape, "Shape", "A beam is there at once, and stays for the whole clip.")
        .field("image", &Self::image, "Image", "Draw it pointing to the right. A sheet's cells play in turn.")
        .only("media", "image")
        .blank("A stand-in")
        .when("shape", {"image"})
        .field("color", &Self::color, "Colour", "What it is filled with.")
        .when("shape", {"arrow", "ball", "beam"})
        .field("scale", &Self::scale, "Size", "200 is twice as large.")
        .range(1, 1000)
        .unit("%");
    return timedClip(offsetField(table, "arc", &Self::arc, "Arc", "How high it rises on the way. 0 is straight.")
                         .when("shape", {"arrow", "ball", "image"})
                         .field("turns", &Self::turns, "Points along its path", "Otherwise it stays upright.")
                         .when("shape", {"image"})
                         .field("spin", &Self::spin, "Spin", "How far it turns during its flight.")
                         .range(-3600, 3600)
                         .unit("°")
                         .when("shape", {"arrow", "image"})
                         .field("returns", &Self::returns, "Flies back", "It goes from each target to the user.")
                         .field("additive", &Self::additive, "Glows", additiveHelp));
}

static Type describe(const AnimationClip*)
{
    return anchoredClip(
        Table<AnimationClip>("animation", "Animation", "Effects", "One of the project's animations.")
            .sentence("Play {animation}")
            .field("animation", &AnimationClip::animation, "Animation", "It is stretched to the length of the clip.")
            .blank("None"));
}

static Type describe(const ParticlesClip*)
{
    return anchoredClip(
        Table<ParticlesClip>("particles", "Particles", "Effects", "Sparks around a battler.")
            .sentence("{count} particle(s) {motion}")
            .field("count", &ParticlesClip::count, "Count", "The number of sparks that are drawn.")
            .range(1, 200)
            .field("motion", &ParticlesClip::motion, "Motion", "The path that the sparks take around the battler.")
            .field("color", &ParticlesClip::color, "Colour", "What each spark is tinted with.")
            .field("size", &ParticlesClip::size, "Spark size", "How large each spark is, in pixels.")
            .range(1, 100)
            .unit("px"));
}

static Type describe(const ImageClip*)
{
    return anchoredClip(Table<ImageClip>("image", "Image", "Effects", "An image, or a sheet whose cells play in turn.")
                            .sentence("Show {image}")
                            .field("image", &ImageClip::image, "Image", "A picture from the project's assets.")
                            .only("media", "image")
                            .blank("A stand-in"));
}

static Type describe(const FlashClip*)
{
    return timedClip(Table<FlashClip>("flash", "Flash", "Effects", "Flashes the stage.")
                         .sentence("Flash {color}")
                         .field("color", &FlashClip::color, "Colour",
                                "What the whole stage is tinted with. A see-through colour is gentler."));
}

static Type describe(const ShadeClip*)
{
    return timedClip(
        Table<ShadeClip>("shade", "Shade", "Effects", "Darkens the background, so that the rest stands out.")
            .sentence("Shade the background with {color}")
            .field("color", &ShadeClip::color, "Colour", "Laid over the background, and nothing else."));
}

static Type describe(const SoundClip*)
{
    return Table<SoundClip>("sound", "Sound", "Sound", "Plays a sound.")
        .sentence("Play {sound}")
        .field("sound", &SoundClip::sound, "Sound", "A WAV or Ogg file from the project's assets.")
        .only("media", "sound")
        .blank("Nothing")
        .field("volume", &SoundClip::volume, "Volume", "100 is as loud as the file itself, and 0 is silent.")
        .range(0, 100)
        .unit("%")
        .field("start", &SoundClip::start, "Start", startHelp)
        .range(0, lastClipFrame)
        .unit("frames")
        .field("pitch", &SoundClip::pitch, "Pitch", "Higher is also faster.")
        .range(25, 400)
        .unit("%");
}

Type describe(const SequenceClip* clip)
{
    return unionOf<SequenceClip>("Clip", clip);
}

Type describe(const Sequence*)
{
    return withNotes(recordTable<Sequence>()
                         .group("Timeline")
                         .field("clips", &Sequence::clips, "Clips",
                                "They may overlap in time. After the last, everyone returns home.")
                         .each("clip")
                         .look());
}

} // namespace bw::content
