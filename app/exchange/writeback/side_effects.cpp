#include "app/exchange/writeback/side_effects.h"

#include "app/exchange/writeback/converted.h"

namespace bw::exchange::writeback {

schema::Result<std::vector<Note>> markWhatFallsBehind(Comparison& comparison, const Proposal& proposal)
{
    Game game = proposal.forward->game();
    // The later kinds are looks, and their animations are most of a game.
    constexpr Kind lastKind = Kind::Variable;
    const Converted before = convertedFor(comparison.keys, proposal.forward->records(), lastKind);
    std::map<std::size_t, const Proposed*> edited;
    for (const Proposed& proposed : proposal.records) {
        edited[proposed.record] = &proposed;
        if (const std::optional<RowId> row = comparison.records[proposed.record].row(); row && !proposed.system)
            setRow(game, *row, proposed.row);
    }
    const auto after = convertedFor(comparison.keys, game, lastKind);
    if (!after)
        return tl::unexpected(after.error());
    std::vector<Note> notes;
    for (std::size_t index = 0; index < comparison.records.size(); ++index) {
        Tracked& record = comparison.records[index];
        const Kind kind = record.id.kind;
        const Value& old = before.fields(record.id);
        const Value& fresh = after->fields(record.id);
        if (old.isNull() || fresh.isNull() || record.then.isNull() || record.now.isNull())
            continue;
        const Proposed* proposed = edited.contains(index) ? edited.at(index) : nullptr;
        const Value& carried = proposed ? proposed->carried : record.then;
        std::set<Path> places = differingPlaces(kind, old, fresh);
        std::erase_if(places,
                      [&](const Path& place) { return valueIn(carried, place) != valueIn(record.then, place); });
        // A copy's row has another id than its original's, which some formulas and steps hold.
        if (proposed && proposed->isCopy)
            places.merge(differingPlaces(kind, old, record.then));
        for (const Path& place : places) {
            const schema::Field& field = *content::info(kind).type().field(place.front());
            if (field.look || !field.appliesTo(fresh) || valueIn(fresh, place) == valueIn(carried, place))
                continue;
            record.behind.insert(schema::dotted(place));
            notes.push_back(
                {record.id, record.title, place, std::string(field.label),
                 "In RPG Maker this follows from what is written. Bring in the game's changes to update it here."});
        }
    }
    return notes;
}

} // namespace bw::exchange::writeback
