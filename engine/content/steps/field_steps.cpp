#include "engine/content/fields/tables.h"
#include "engine/content/steps/step.h"

namespace bw::content {

Type describe(const PushStep*)
{
    return Table<PushStep>("push", "Push or pull", "Field", "Moves battlers on a field, until something is in the way.")
        .sentence("Push {who} {cells} cell(s)")
        .field("who", &PushStep::who, "Who", "The user and obstacles stay where they are.")
        .field("cells", &PushStep::cells, "Cells", "Away from the user, or towards it if negative.")
        .cap(longestFieldSide)
        .required()
        .unit("cells")
        .field("on_collision", &PushStep::onCollision, "On a collision",
               "For each who is stopped short by a wall, the field's edge or a battler. In these, b is the one who "
               "was stopped.")
        .each("step")
        .field("blocker", &PushStep::blocker, "Remember who was in the way",
               "Set before those steps, so that they can hurt both. It holds nobody after a wall.")
        .only("holds", "battler")
        .blank("No")
        .rare();
}

static Type describe(const LaidOn*)
{
    return choiceOf({{"area", "The skill's area"}, {"battlers", "Battlers' cells"}});
}

Type describe(const LayHazardStep*)
{
    return Table<LayHazardStep>("lay_hazard", "Lay a hazard", "Field",
                                "Covers cells of a field for a time. It hides any hazard that was there.")
        .sentence("Lay {hazard} on {on}")
        .field("hazard", &LayHazardStep::hazard, "Hazard", "What the cells do to whoever is there.")
        .required()
        .field("on", &LayHazardStep::on, "On",
               "A skill with an area may then be aimed at empty ground. With no area, it is the target's cell.")
        .field("who", &LayHazardStep::who, "Who", "It is laid where they stand, whether or not the skill lands.")
        .when("on", {"battlers"})
        .field("radius", &LayHazardStep::radius, "Radius", "It also covers cells this near to them.")
        .range(0, widestHazard)
        .unit("cells")
        .when("on", {"battlers"})
        .field("turns", &LayHazardStep::turns, "Turns", "It lasts this many battle turns after the present one.")
        .cap(longestDuration)
        .blank("the whole battle")
        .unit("turns");
}

} // namespace bw::content
