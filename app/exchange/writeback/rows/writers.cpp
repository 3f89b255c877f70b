#include "app/exchange/writeback/rows/writers.h"

#include "engine/schema/text.h"

namespace bw::exchange::writeback {

void writeRow(RowDraft& draft)
{
    if (draft.isEdited({"name"}) && schema::trimmed(draft.now["name"].text()).empty()) {
        draft.refuse({"name"}, "To RPG Maker, a row with no name is a deleted one.");
    } else if (draft.isEdited({"name"})) {
        draft.put({"name"}, draft.now["name"]);
        draft.carry({"name"});
    }
    using Writer = void (*)(RowDraft&);
    // In the order of the tables.
    constexpr std::array<Writer, 9> writers{writeHero,      writeClass, writeUsable, writeUsable, writeEquipment,
                                            writeEquipment, writeEnemy, writeTroop,  writeState};
    writers.at(static_cast<std::size_t>(draft.id.table))(draft);
    draft.finish();
}

int paramOf(const Value& stat)
{
    const auto found = std::find(rpgmaker::paramKeys.begin(), rpgmaker::paramKeys.end(), stat.text());
    return found == rpgmaker::paramKeys.end() ? -1 : static_cast<int>(found - rpgmaker::paramKeys.begin());
}

} // namespace bw::exchange::writeback
