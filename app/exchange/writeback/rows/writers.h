#pragma once

// For each kind of record, which of its edits go where in its row.

#include "app/exchange/writeback/rows/list_rewrite.h"

namespace bw::exchange::writeback {

// Puts every edit that has a place into the draft's row, and lists the others.
void writeRow(RowDraft& draft);

// traits.cpp
void writeTraits(RowDraft& draft);
void writeState(RowDraft& draft);

// heroes.cpp
void writeHero(RowDraft& draft);
void writeClass(RowDraft& draft);
void writeEquipment(RowDraft& draft);

// enemies.cpp
void writeEnemy(RowDraft& draft);
// An enemy's row has exactly three drops, blank ones included. A list with more than three real ones stays too long.
List inDropSlots(List drops, std::size_t room);
inline constexpr std::size_t mostDrops = 3;

// troops.cpp
void writeTroop(RowDraft& draft);
inline constexpr std::size_t mostMembers = 8;

// usables.cpp and effects.cpp
void writeUsable(RowDraft& draft);
void writeSteps(RowDraft& draft);

// texts.cpp
void writeDescription(RowDraft& draft);
void writeSkillMessage(RowDraft& draft);
void writeStateMessages(RowDraft& draft);

// The position of a key among the eight parameters, or -1.
int paramOf(const Value& stat);

} // namespace bw::exchange::writeback
