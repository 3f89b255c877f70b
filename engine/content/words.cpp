#include "engine/content/words.h"

#include "engine/content/tables.h"

namespace bw::content {

Type describe(const Words*)
{
    return Table<Words>("Words")
        .field("move", &Words::move, "Move", "The command that moves on a field.")
        .field("end_turn", &Words::endTurn, "End turn", "The command that passes.")
        .field("escape", &Words::escape, "Escape", "The command that runs away.");
}

} // namespace bw::content
