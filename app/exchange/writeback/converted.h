#pragma once

#include "app/exchange/writeback/comparison.h"

namespace bw::exchange::writeback {

// A game as today's importer converts it, with the project's keys.
struct Converted {
    std::map<RecordId, Tracked> records; // Each has only its `now`.
    std::vector<RecordId> order;
    content::AssetBytes assetBytes;

    // Null if it has no such record.
    const Value& fields(const RecordId& id) const;
};

// These leave out the kinds that come after `lastKind`. `marked` is an import's records, with their origins.
schema::Result<Converted> convertedFor(KeyBook& keys, const Game& game, Kind lastKind = Kind::Settings);
Converted convertedFor(KeyBook& keys, const content::Content& marked, Kind lastKind);

// The fields, or the entries of a map, in which two versions of a record differ.
std::set<Path> differingPlaces(Kind kind, const Value& one, const Value& other);

} // namespace bw::exchange::writeback
