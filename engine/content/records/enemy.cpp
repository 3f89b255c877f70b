#include "engine/content/records/enemy.h"

#include "engine/content/records/fighter_table.h"

namespace bw::content {

constexpr const char* aimHelp =
    "A random aim goes by the rules' target weight. The weakest has the least share of its life.";
constexpr const char* scoreHelp = "The candidate, b, with the highest score is the best.";

static Type describe(const Aim*)
{
    return choiceOf({{"random", "a random target"},
                     {"first", "the first target"},
                     {"weakest", "the weakest target"},
                     {"best", "the best target"}});
}

static Type describe(const AiRule*)
{
    return Table<AiRule>("AI rule")
        .sentence("Use {skill} on {aim} [when {condition}]")
        .field("skill", &AiRule::skill, "Skill",
               "The action taken when this rule is drawn. Blank means the plain attack.")
        .blank("the plain attack")
        .field("aim", &AiRule::aim, "Aim", aimHelp)
        .field("condition", &AiRule::condition, "When", "The rule counts only while this holds.")
        .field("priority", &AiRule::priority, "Priority", "Only the highest of the usable rules are drawn from.")
        .range(-999, 999)
        .field("weight", &AiRule::weight, "Weight",
               "Its odds among rules of the same priority: 2 is drawn twice as often as 1.")
        .required()
        .field("score", &AiRule::score, "Score", scoreHelp)
        .required()
        .when("aim", {"best"})
        .field("filter", &AiRule::filter, "Only on",
               "A formula about each candidate, b. With none left, the rule is passed over.")
        .blank("Anyone")
        .field("item", &AiRule::item, "Item", "Used in place of the skill.")
        .blank("None");
}

static Type describe(const RotationEntry*)
{
    using Self = RotationEntry;
    return Table<Self>("Rotation entry")
        .sentence("Use {skill} on {aim} [when {condition}]")
        .field("skill", &Self::skill, "Skill", "The action taken in its turn. Blank means the plain attack.")
        .blank("the plain attack")
        .field("aim", &Self::aim, "Aim", aimHelp)
        .field("condition", &Self::condition, "When", "Unless this holds, the entry is passed over.")
        .field("score", &Self::score, "Score", scoreHelp)
        .required()
        .when("aim", {"best"})
        .field("filter", &Self::filter, "Only on",
               "A formula about each candidate, b. With none left, the entry is passed over.")
        .blank("Anyone")
        .field("item", &Self::item, "Item", "Used in place of the skill.")
        .blank("None");
}

static Type describe(const Phase*)
{
    return Table<Phase>("Phase")
        .field("name", &Phase::name, "Name", "The editor's log shows it when the phase starts. Players never see it.")
        .look()
        .field("threshold", &Phase::threshold, "Starts at", "When life is at or below this share.")
        .range(0, 100)
        .unit("%")
        .field("holds_overkill", &Phase::holdsOverkill, "Holds overkill",
               "Life stops at the threshold, so that no hit skips the phase.")
        .field("steps", &Phase::steps, "Steps", "These run once, as the phase starts.")
        .each("step")
        .field("ai", &Phase::ai, "AI rules", "Replace the rules so far, unless there are none.")
        .each("rule")
        .field("rotation", &Phase::rotation, "Rotation", "Replaces the rotation so far, unless it is empty.")
        .each("entry")
        .field("traits", &Phase::traits, "Traits", "Held until the next phase.")
        .each("trait")
        .field("sprite", &Phase::sprite, "Sprite", "Its new look.")
        .only("media", "image")
        .blank("Unchanged")
        .look();
}

static Type describe(const Drop*)
{
    return Table<Drop>("Drop")
        .sentence("Drops {item} {chance} percent of the time")
        .field("item", &Drop::item, "Item", "Added to the inventory.")
        .blank("no item")
        .field("chance", &Drop::chance, "Chance", "Rolled for each fallen enemy.")
        .required()
        .scope(aboutUser)
        .unit("%")
        .field("equipment", &Drop::equipment, "Equipment", "Dropped on the same roll.")
        .blank("None");
}

Type describe(const Enemy*)
{
    return withNotes(
        fighterTable<Enemy>("Before its traits.")
            .group("AI")
            .field("ai", &Enemy::ai, "AI rules", "With no rules it uses its plain attack; with none usable it passes.")
            .each("rule")
            .field("rotation", &Enemy::rotation, "Rotation",
                   "Used in order, and then again. AI rules with a priority above 0 interrupt it.")
            .each("entry")
            .field("keeps_distance", &Enemy::keepsDistance, "Keeps its distance",
                   "On a field, how far from its foes it likes to end a turn; 0 closes in.")
            .range(0, 512)
            .unit("cells")
            .rare()
            .group("Phases")
            .field("phases", &Enemy::phases, "Phases", "Each starts once, as its life falls.")
            .each("phase")
            .group("Spoils")
            .field("experience", &Enemy::experience, "Experience", "For each hero who is standing at the victory.")
            .range(0, schema::maxNumber)
            .unit("points")
            .field("money", &Enemy::money, "Money", "What the party gains at the victory for each of these that fell.")
            .range(0, schema::maxNumber)
            .field("drops", &Enemy::drops, "Drops",
                   "Items and equipment that the party may win, each by its own chance.")
            .each("drop")
            .field("recruit", &Enemy::recruit, "Recruit", "A hero who joins the party's reserve.")
            .blank("None")
            .rare()
            .field("recruit_chance", &Enemy::recruitChance, "Recruit chance", "Rolled for each fallen enemy.")
            .unit("%")
            .required()
            .scope(aboutUser)
            .rare());
}

Type describe(const Bot*)
{
    return withNotes(
        recordTable<Bot>()
            .group("AI")
            .field("ai", &Bot::ai, "AI rules",
                   "Each hero follows those that its menus allow, and passes if there are none.")
            .each("rule")
            .field("timing", &Bot::timing, "Timing",
                   "How far its timed presses stray. The expert's stray by 2 frames, and the novice's by 12.")
            .range(0, 60)
            .unit("frames")
            .rare());
}

} // namespace bw::content
