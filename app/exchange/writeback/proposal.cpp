#include "app/exchange/writeback/proposal.h"

#include "app/exchange/writeback/rows/new_rows.h"
#include "app/exchange/writeback/rows/writers.h"
#include "engine/content/references.h"
#include "engine/schema/text.h"

#include <algorithm>

namespace bw::exchange::writeback {
namespace {

class Proposer {
public:
    Proposer(Comparison& comparison, NewRecords newRecords)
        : m_comparison(comparison)
        , m_records(comparison.records)
        , m_newRecords(newRecords)
        , m_game(comparison.gameThen)
    {
    }

    schema::Result<Proposal> run()
    {
        if (std::all_of(m_records.begin(), m_records.end(), [](const Tracked& each) { return each.now == each.then; }))
            return Proposal();
        addGamesNewRows();
        // An enemy gets its row before a troop asks whether its members have one.
        for (std::size_t index = 0; index < m_records.size(); ++index) {
            if (m_records[index].origin.empty())
                findRow(index);
        }
        if (const auto started = startImporter(); !started)
            return tl::unexpected(started.error());
        for (std::size_t index = 0; index < m_records.size(); ++index) {
            if (m_records[index].now != m_records[index].then)
                proposeFor(index);
        }
        return std::move(m_proposal);
    }

private:
    struct NewRow {
        bool isInGame = false;
        const Tracked* original = nullptr; // The record whose row it is a copy of.
    };

    // They hold their ids against new records, and a clash may have to name them.
    void addGamesNewRows()
    {
        for (const Tracked& record : m_records) {
            if (const std::optional<RowId> row = record.row();
                row && (m_comparison.hasBaseline || !record.now.isNull()))
                m_known.insert(*row);
        }
        for (std::size_t index = 0; index < rpgmaker::tableCount; ++index) {
            const auto table = static_cast<Table>(index);
            for (int id = 1; id < std::ssize(m_comparison.game.rows(table)); ++id) {
                if (!m_known.contains({table, id}))
                    setRow(m_game, {table, id}, m_comparison.game.row(table, id));
            }
        }
    }

    // A game may use an id past the end of a table. That does nothing, until a row is put there.
    bool isUsed(RowId row)
    {
        if (!m_missingRows) {
            Game game = m_comparison.game;
            game.root = game.data;
            game.maps = m_game.maps;
            rpgmaker::Conversion conversion(game);
            std::ignore = conversion.run({});
            m_missingRows = std::move(conversion.missingRows);
        }
        return m_known.contains(row) || m_missingRows->contains({row.table, row.id});
    }

    int namesakeInGame(Table table, const Tracked& record) const
    {
        for (int id = 1; id < std::ssize(m_comparison.game.rows(table)); ++id) {
            if (!m_known.contains({table, id})
                && schema::trimmed(m_comparison.game.row(table, id)["name"].text()) == schema::trimmed(record.title))
                return id;
        }
        return 0;
    }

    const Tracked* originalOf(const Tracked& record, Table table) const
    {
        const std::vector<content::RecordPtr> bases = content::lineage(m_comparison.project, record.id);
        const Tracked* best = nullptr;
        std::size_t bestScore = 0;
        for (const Tracked& other : m_records) {
            const std::optional<RowId> row =
                other.id.kind == record.id.kind && !other.then.isNull() ? other.row() : std::nullopt;
            if (!row || row->table != table || (table == Table::States && row->id == rpgmaker::deathState))
                continue;
            const auto base = std::find_if(bases.begin(), bases.end(),
                                           [&other](const auto& each) { return each->key == other.id.key; });
            const std::size_t score = base != bases.end()
                ? SIZE_MAX - static_cast<std::size_t>(base - bases.begin())
                : resemblance(record.id.kind, record.now, other.now.isNull() ? other.then : other.now);
            if (score > bestScore && (table != Table::Troops || record.now["events"] == other.then["events"])) {
                best = &other;
                bestScore = score;
            }
        }
        return best;
    }

    bool hasAMemberWithARow(const Tracked& troop)
    {
        const List& members = troop.now["members"].list();
        return std::any_of(members.begin(), members.end(), [this](const Value& member) {
            return rpgmaker::rowOf(m_comparison.keys.originOf({Kind::Enemy, member["enemy"].text()})).has_value();
        });
    }

    void findRow(std::size_t index)
    {
        Tracked& record = m_records[index];
        const std::optional<Table> table = tableFor(m_game, record.id.kind, record.now["slot"].text());
        if (!table || (table == Table::Troops && !hasAMemberWithARow(record)))
            return;
        RowId row{*table, namesakeInGame(*table, record)};
        NewRow made{.isInGame = row.id > 0};
        if (!made.isInGame && m_newRecords == NewRecords::GetRows)
            row.id = freeId(m_game, *table, [&](int id) { return isUsed({*table, id}); });
        if (row.id == 0)
            return;
        if (!made.isInGame) {
            made.original = hasWrittenRows(*table) ? originalOf(record, *table) : nullptr;
            Value value =
                made.original ? m_game.row(*table, made.original->row().value_or(row).id) : blankRow(m_game, row);
            // Note tags belong to one row: a plugin may expect each to be the only one of its kind.
            if (made.original && !value["note"].isNull())
                value.set("note", "");
            if (made.original)
                value.set("id", row.id);
            value.set("name", record.title);
            setRow(m_game, row, std::move(value));
        }
        record.origin = rpgmaker::originOf(row);
        m_comparison.keys.add(record.id, record.origin);
        m_known.insert(row);
        m_newRows[index] = made;
    }

    schema::Result<void> startImporter()
    {
        std::set<RowId> deleted;
        for (std::size_t index = 0; index < m_records.size(); ++index) {
            const std::optional<RowId> row = m_records[index].row();
            if (row && hasWrittenRows(row->table) && !m_newRows.contains(index) && m_comparison.wasDeletedInGame(*row))
                deleted.insert(*row);
        }
        return Forward::of(m_game, std::move(deleted)).map([this](std::unique_ptr<Forward> forward) {
            for (const Tracked& record : m_records) {
                if (const std::optional<RowId> row = record.row())
                    forward->introduce(record.id.kind, *row);
            }
            m_proposal.forward = std::move(forward);
        });
    }

    void leave(const Tracked& record, std::string reason)
    {
        m_proposal.left.push_back({record.id, record.title, {}, {}, std::move(reason)});
    }

    void proposeFor(std::size_t index)
    {
        const Tracked& record = m_records[index];
        const std::optional<RowId> row = record.row();
        const bool hasRow = row && hasWrittenRows(row->table);
        if (record.now.isNull()) {
            if (!hasRow || isBlankRow(m_comparison.game, *row))
                return;
            if (!m_comparison.hasBaseline)
                leave(record, "The project does not have this. Its row stays in the game.");
            else
                leave(record, "It was removed here. Its row stays, since the game's maps may use it.");
        } else if (record.origin.empty()) {
            leave(record, whyNoRow(record));
        } else if (hasRow) {
            proposeRow(index, *row);
        } else {
            proposeWithoutRow(index);
        }
    }

    std::string whyNoRow(const Tracked& record)
    {
        if (record.id.kind == Kind::Troop && !hasAMemberWithARow(record))
            return "It was added here, and has no enemy that RPG Maker has a row for.";
        if (tableFor(m_game, record.id.kind, {}))
            return "It was added here, and the game has no free row for it. Raise that table's maximum in RPG Maker.";
        if (record.id.kind == Kind::Variable)
            return "It was added here. Add switches and variables in RPG Maker, and then bring them in.";
        return usualReason(record.id.kind, {});
    }

    void proposeWithoutRow(std::size_t index)
    {
        Tracked& record = m_records[index];
        const Kind kind = record.id.kind;
        Proposed proposed{.record = index, .isNew = m_newRows.contains(index)};
        if (proposed.isNew) {
            proposed.isInGame = m_newRows[index].isInGame;
            record.then = entryLike(record.now, {{"name", ""}});
            record.now.set("name", record.title);
        }
        proposed.carried = record.then;
        proposed.system = systemEditOf(m_comparison, record);
        if (proposed.system)
            proposed.carried.set(proposed.system->field, record.now[proposed.system->field]);
        const std::optional<RowId> row = record.row();
        for (const Difference& each :
             oneForEachField(kind, fieldDifferences(m_comparison.project, kind, proposed.carried, record.now)))
            m_proposal.left.push_back({record.id, record.title, each.path, each.label,
                                       row && row->table >= Table::OffHand
                                           ? "The import made this copy of another record. Edit that one."
                                           : usualReason(kind, each.path.front())});
        if (proposed.system)
            m_proposal.records.push_back(std::move(proposed));
    }

    // What the record of a new row would be, with nothing in it that the designer did not put there.
    Value startingFields(const Tracked& record, RowId row, const Value& now)
    {
        const Kind kind = record.id.kind;
        const schema::Type& type = content::info(kind).type();
        Value then = m_proposal.forward->converted(kind, row, m_game.row(row.table, row.id));
        for (auto& [field, value] : then.editObject()) {
            const bool isMessage = type.field(field)->translated;
            if (isLookField(kind, field) && isMessage)
                value = type.defaults()[field];
            else if (isLookField(kind, field) || field == "needs_sight" || field == "menu" || field == "party")
                value = now[field];
            else if (field == "steps")
                std::erase_if(value.editList(), isShowStep);
        }
        return then;
    }

    void proposeRow(std::size_t index, RowId row)
    {
        Tracked& record = m_records[index];
        const Kind kind = record.id.kind;
        Forward& forward = *m_proposal.forward;
        const Rekeying toImporter{m_comparison.project, m_comparison.keys, forward.keys()};
        const Rekeying toProject{forward.names(), forward.keys(), m_comparison.keys};
        Proposed proposed{.record = index, .isNew = m_newRows.contains(index)};
        const Value now = toImporter.fields(kind, record.now);
        const Tracked* original = proposed.isNew ? m_newRows[index].original : nullptr;
        if (proposed.isNew) {
            proposed.isInGame = m_newRows[index].isInGame;
            proposed.isCopy = original != nullptr;
            record.then = original ? original->then : toProject.fields(kind, startingFields(record, row, now));
            record.then.set("name", record.now["name"]);
            record.then.set("note", record.now["note"]);
            setRow(m_comparison.gameThen, row, m_game.row(row.table, row.id));
        }
        RowDraft draft(forward, kind, row, m_game.row(row.table, row.id), toImporter.fields(kind, record.then), now);
        if (proposed.isNew && !proposed.isInGame)
            draft.remarks.push_back(
                {.text = original
                     ? fmt::format("Its new row takes its picture, price and the like from “{}”, but no note.",
                                   original->title)
                     : "Its new row has no picture, icon, animation or price. Set what it needs in RPG Maker."});
        writeRow(draft);
        const auto named = [&](std::vector<Note>& notes) {
            for (Note& note : notes) {
                note.record = record.id;
                note.title = record.title;
            }
            return std::move(notes);
        };
        for (Note& note : named(draft.left))
            m_proposal.left.push_back(std::move(note));
        proposed.remarks = named(draft.remarks);
        proposed.row = std::move(draft.row);
        proposed.carried = record.then;
        const Value carried = toProject.fields(kind, draft.carried);
        for (const auto& [field, value] : draft.carried.object()) {
            if (value != draft.then[field])
                proposed.carried.set(field, value == draft.now[field] ? record.now[field] : carried[field]);
        }
        m_proposal.records.push_back(std::move(proposed));
    }

    Comparison& m_comparison;
    std::vector<Tracked>& m_records;
    NewRecords m_newRecords;
    Game m_game; // The baseline's, with the new rows of both sides.
    std::set<RowId> m_known;
    std::optional<std::set<std::pair<Table, int>>> m_missingRows;
    std::map<std::size_t, NewRow> m_newRows;
    Proposal m_proposal;
};

} // namespace

schema::Result<Proposal> propose(Comparison& comparison, NewRecords newRecords)
{
    return Proposer(comparison, newRecords).run();
}

} // namespace bw::exchange::writeback
