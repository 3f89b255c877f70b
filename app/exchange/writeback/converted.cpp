#include "app/exchange/writeback/converted.h"

#include "app/exchange/rpgmaker/conversion.h"

namespace bw::exchange::writeback {

const Value& Converted::fields(const RecordId& id) const
{
    static const Value null;
    const auto found = records.find(id);
    return found == records.end() ? null : found->second.now;
}

Converted convertedFor(KeyBook& keys, const content::Content& marked, Kind lastKind)
{
    KeyBook ownKeys(marked);
    const Rekeying toProject{marked, ownKeys, keys};
    Converted converted;
    for (const content::KindInfo& kind : content::kinds().first(static_cast<std::size_t>(lastKind) + 1)) {
        for (const content::RecordPtr& record : marked.records(kind.kind)) {
            const RecordId id{kind.kind, toProject.key({kind.kind, record->key})};
            converted.order.push_back(id);
            converted.records[id] = {id,
                                     record->title(),
                                     record->origin,
                                     {},
                                     toProject.fields(kind.kind, comparableFields(kind.kind, *record))};
        }
    }
    return converted;
}

schema::Result<Converted> convertedFor(KeyBook& keys, const Game& game, Kind lastKind)
{
    return rpgmaker::Conversion(game).run({}).map([&](const rpgmaker::Imported& imported) {
        Converted converted = convertedFor(keys, rpgmaker::withOrigins(imported), lastKind);
        converted.assetBytes = imported.source.assetBytes;
        return converted;
    });
}

std::set<Path> differingPlaces(Kind kind, const Value& one, const Value& other)
{
    std::set<Path> places;
    for (const schema::Field& field : content::info(kind).type().fields) {
        if (one[field.key] == other[field.key])
            continue;
        if (field.type().shape != schema::Shape::Map)
            places.insert(Path{std::string(field.key)});
        for (const Value* side : {&one, &other}) {
            for (const auto& [key, value] : (*side)[field.key].object()) {
                if (field.type().shape == schema::Shape::Map && one[field.key][key] != other[field.key][key])
                    places.insert(Path{std::string(field.key), key});
            }
        }
    }
    return places;
}

} // namespace bw::exchange::writeback
