#include "engine/content/records/state.h"

#include "engine/content/fields/tables.h"

#include <algorithm>

namespace bw::content {

static Type describe(const Duration*)
{
    return choiceOf({{"own_turns", "Own turns"},
                     {"until_own_turn", "Starts of own turns"},
                     {"battle_turns", "Battle turns"},
                     {"frames", "Frames"},
                     {"forever", "Until removed"}});
}

static Type describe(const Restriction*)
{
    return choiceOf({{"none", "None"},
                     {"berserk", "Attacks a foe"},
                     {"confused", "Attacks anyone"},
                     {"charmed", "Fights for the other side"},
                     {"cannot_act", "Cannot act"}});
}

static Type describe(const Reapply*)
{
    return choiceOf(
        {{"refresh", "Refreshes"}, {"stack", "Stacks"}, {"ignore", "Is ignored"}, {"restart", "Starts again"}});
}

static Type describe(const Tick*)
{
    return choiceOf({{"battle_turn_end", "A battle turn ends"},
                     {"own_turn_start", "Its holder's turn starts"},
                     {"own_turn_end", "Its holder's turn ends"}});
}

static Type describe(const Aura*)
{
    return choiceOf({{"none", "None"}, {"particles", "Orbiting particles"}, {"glow", "Glow"}, {"count", "Countdown"}});
}

static Table<State>& withMessages(Table<State>& table)
{
    const auto message = [&table](std::string_view key, std::string State::*member, std::string_view label,
                                  std::string_view help) {
        table.field(key, member, label, help).translated().blank("None").look().rare();
    };
    message("hero_message", &State::heroMessage, "When a hero gains it", "Shown on the stage. Fills in {target}.");
    message("enemy_message", &State::enemyMessage, "When an enemy gains it", "Shown on the stage. Fills in {target}.");
    message("turn_message", &State::turnMessage, "On its holder's turns", "Shown on the stage. Fills in {target}.");
    message("end_message", &State::endMessage, "When it ends", "Shown on the stage. Fills in {target}.");
    return table;
}

Type describe(const State*)
{
    return withNotes(withMessages(withIcon(
        recordTable<State>()
            .group("Effect")
            .field("clock", &State::clock, "Counted in",
                   "The clock that it runs out on. To end it as the holder's next turn begins, count the starts of own "
                   "turns.")
            .field("duration", &State::duration, "Duration",
                   "How many turns or frames it lasts. In a formula, a is the holder and b the one who gave it.")
            .cap(longestDuration)
            .required()
            .when("clock", {"own_turns", "until_own_turn", "battle_turns", "frames"})
            .field("restriction", &State::restriction, "Restriction", "Takes the holder's turns out of its hands.")
            .field("traits", &State::traits, "Traits",
                   "The holder has these while it lasts. Their formulas may read stacks.")
            .each("trait")
            .group("Steps")
            .field("tick", &State::tick, "Ticks when", "When the steps below run.")
            .field("on_tick", &State::onTick, "On each tick", "The holder is both the user and the target.")
            .each("step")
            .field("on_expiry", &State::onExpiry, "On expiry", "Only when its time runs out.")
            .each("step")
            .group("Lasting")
            .field(
                "reapply", &State::reapply, "Applied again, it",
                "Refreshing and stacking keep the longer of the two times. Starting again takes the new one, even if "
                "it is shorter.")
            .field("max_stacks", &State::maxStacks, "Most stacks", "Further ones only refresh it.")
            .range(1, mostStacks)
            .when("reapply", {"stack"})
            .unit("stacks")
            .field("ends_on_damage", &State::endsOnDamage, "Ends on damage",
                   "The chance, each time that the holder loses life to a hit.")
            .unit("%")
            .blank("Never")
            .field("ends_on_restriction", &State::endsOnRestriction, "Ends on restriction",
                   "Ends when another state restricts the holder.")
            .field("survives_fall", &State::survivesFall, "Survives a fall", "Other states end when the holder falls.")
            .field("lasts", &State::lasts, "Lasts after the battle",
                   "The party takes it along, with its stacks and the time that it has left.")
            .group("Look")
            .field("description", &State::description, "Description",
                   "What a player reads on inspecting its holder, who is a in braces.")
            .translated()
            .blank("Told from its traits")
            .scope(aboutUser)
            .forgiving()
            .look()
            .field("aura", &State::aura, "Aura", "How the stage shows it. With none, players are never told of it.")
            .look()
            .field("color", &State::color, "Colour", "Tints its aura, and the badge that stands in for an icon.")
            .look()
            .field("tint", &State::tint, "Holder's tint", "Laid over its holder. A see-through colour is gentler.")
            .look()
            .field("scale", &State::scale, "Holder's size", "50 is half its usual size.")
            .range(10, 400)
            .unit("%")
            .look()
            .field("sprite", &State::sprite, "Holder's sprite", "Takes the place of its holder's own, as for a frog.")
            .only("media", "image")
            .blank("Its own")
            .look()
            .field("pose", &State::pose, "Holder's pose", "What its holder rests in, if its sheet has that pose.")
            .look()
            .field("pose_name", &State::poseName, "Pose's name", "As it is named among the poses of a sheet.")
            .when("pose", {"named"})
            .look())));
}

bool Equipment::fits(std::string_view hero, std::string_view heroClass) const
{
    const auto names = [](const auto& links, std::string_view wanted) {
        return std::any_of(links.begin(), links.end(), [wanted](const auto& link) { return link.key == wanted; });
    };
    return (heroes.empty() && classes.empty()) || names(heroes, hero) || names(classes, heroClass);
}

Type describe(const Equipment*)
{
    return withNotes(recordTable<Equipment>()
                         .group("Equipment")
                         .field("slot", &Equipment::slot, "Slot", "A hero wears one thing in each slot.")
                         .translated()
                         .required()
                         .field("stats", &Equipment::stats, "Stats", "Added to the wearer's.")
                         .field("traits", &Equipment::traits, "Traits", "The wearer has these.")
                         .each("trait")
                         .group("Who may equip it")
                         .field("heroes", &Equipment::heroes, "Heroes",
                                "They may put it on. With no heroes and no classes, anyone may.")
                         .each("hero")
                         .field("classes", &Equipment::classes, "Classes", "So may every hero of these.")
                         .each("class"));
}

} // namespace bw::content
