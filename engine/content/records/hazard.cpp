#include "engine/content/records/hazard.h"

#include "engine/content/fields/tables.h"

namespace bw::content {

static Type describe(const Appeal*)
{
    return choiceOf({{"avoid", "Avoid it"}, {"ignore", "Ignore it"}, {"seek", "Seek it when hurt"}});
}

Type describe(const Hazard*)
{
    return withNotes(
        recordTable<Hazard>()
            .group("Effect")
            .field("on_enter", &Hazard::onEnter, "On entering",
                   "For each of its cells that a battler walks or is pushed into. That battler is both the user and "
                   "the target.")
            .each("step")
            .field("on_turn_end", &Hazard::onTurnEnd, "On ending a turn",
                   "When a battler's own turn ends on it. That battler is both the user and the target.")
            .each("step")
            .field("affects", &Hazard::affects, "Only when", "For sparing some battlers, such as those who fly.")
            .field("appeal", &Hazard::appeal, "Enemies and bots",
                   "How they walk. They cross a hazard that they avoid only if the way round is much longer.")
            .group("Look")
            .field("color", &Hazard::color, "Colour", "The tint of its cells.")
            .look()
            .field("image", &Hazard::image, "Image", "Drawn on each of its cells.")
            .only("media", "image")
            .blank("Marks in its colour")
            .look());
}

} // namespace bw::content
