#include "app/exchange/writeback/write_back.h"

#include "app/exchange/writeback/game_files.h"
#include "app/exchange/writeback/proposal.h"
#include "app/exchange/writeback/rows/new_rows.h"
#include "app/exchange/writeback/rows/writers.h"
#include "app/exchange/writeback/same_game.h"
#include "app/exchange/writeback/side_effects.h"
#include "engine/schema/json.h"

namespace bw::exchange::writeback {
namespace {

std::string shownValue(const Value& value)
{
    return value.isText() ? value.text() : value.isNull() ? std::string() : schema::toJson(value);
}

class WriteBackPlanner {
public:
    WriteBackPlanner(Comparison& comparison, Proposal& proposal, const Options& options, WriteBack& plan)
        : m_comparison(comparison)
        , m_proposal(proposal)
        , m_options(options)
        , m_plan(plan)
    {
    }

    void add(const Proposed& proposed)
    {
        Tracked& record = m_comparison.records[proposed.record];
        m_yielded.clear();
        const bool writes =
            proposed.system ? addToSystem(record, proposed, *proposed.system) : addRow(record, proposed);
        if (writes) {
            // A new record's differences are from a row that the designer never saw.
            const bool isAdded = proposed.isNew && !proposed.isInGame;
            Change change{record.id, record.title, proposed.system ? "System" : record.origin,
                          isAdded ? Change::Verb::Added : Change::Verb::Changed};
            if (!isAdded)
                change.differences =
                    fieldDifferences(m_comparison.project, record.id.kind, record.then, proposed.carried);
            for (const Difference& yielded : m_yielded)
                std::erase_if(change.differences, [&yielded](const Difference& each) {
                    return schema::startsWith(each.path, yielded.path) || schema::startsWith(yielded.path, each.path);
                });
            m_plan.changes.push_back(std::move(change));
        }
        m_plan.remarks.insert(m_plan.remarks.end(), proposed.remarks.begin(), proposed.remarks.end());
        record.then = proposed.carried;
    }

private:
    bool addToSystem(const Tracked& record, const Proposed& proposed, const SystemEdit& edit)
    {
        const Value inGame = valueIn(m_comparison.game.system, edit.place);
        const bool clashes =
            !proposed.isNew && inGame != valueIn(m_comparison.gameThen.system, edit.place) && inGame != edit.value;
        setInSystem(m_comparison.gameThen, edit.place, edit.value);
        if (clashes && !m_options.preferred)
            addClashes(m_plan, record.id, record.title,
                       {{{edit.field},
                         std::string(content::info(record.id.kind).type().field(edit.field)->label),
                         shownValue(inGame),
                         shownValue(edit.value)}});
        if (inGame == edit.value || (clashes && m_options.preferred == Side::Game))
            return false;
        setInSystem(m_plan.after, edit.place, edit.value);
        return true;
    }

    bool addRow(const Tracked& record, const Proposed& proposed)
    {
        const RowId row = record.row().value_or(RowId());
        const Value then = m_comparison.gameThen.row(row.table, row.id);
        const Value& inGame = m_comparison.game.row(row.table, row.id);
        const bool isDeleted = !proposed.isNew && m_comparison.wasDeletedInGame(row);
        setRow(m_comparison.gameThen, row, proposed.row);
        if (proposed.isNew && !proposed.isInGame)
            return write(row, proposed.row);
        if (proposed.row == then)
            return false;
        Value ours = proposed.row;
        Value theirs = inGame;
        if (!isDeleted && !proposed.isNew) {
            ours = merged({then, inGame, then, proposed.row}, Side::Project);
            theirs = merged({then, inGame, then, proposed.row}, Side::Game);
            keepWithinLimits(ours, theirs, proposed.row, inGame);
        }
        if (ours != theirs && !m_options.preferred) {
            if (isDeleted)
                m_plan.clashes.push_back(
                    {record.id, record.title, {}, {}, "It was edited here, and deleted in RPG Maker."});
            else
                addClashes(m_plan, record.id, record.title, clashingValues(record, row, theirs, ours));
            return false;
        }
        if (ours != theirs && !isDeleted && m_options.preferred == Side::Game)
            m_yielded = clashingValues(record, row, theirs, ours);
        return write(row, m_options.preferred == Side::Game ? theirs : ours);
    }

    // Each side's additions may fit while both together do not. That is a clash too.
    static void keepWithinLimits(Value& ours, Value& theirs, const Value& proposed, const Value& inGame)
    {
        for (const auto& [member, usual] : {std::pair("dropItems", mostDrops), std::pair("members", mostMembers)}) {
            const std::size_t most = std::max({usual, proposed[member].list().size(), inGame[member].list().size()});
            for (const auto& [result, own] : {std::pair(&ours, &proposed), std::pair(&theirs, &inGame)}) {
                if ((*result)[member] == inGame[member])
                    continue;
                if (usual == mostDrops)
                    result->set(member, inDropSlots((*result)[member].list(), most));
                if ((*result)[member].list().size() > most)
                    result->set(member, (*own)[member]);
            }
        }
    }

    bool write(RowId row, const Value& value)
    {
        if (value == m_comparison.game.row(row.table, row.id))
            return false;
        // RPG Maker expects a row at every id, even one that it had cut from the end of the table.
        for (int id = std::max(1, static_cast<int>(m_plan.after.rows(row.table).size())); id < row.id; ++id)
            setRow(m_plan.after, {row.table, id}, blankRow(m_plan.after, {row.table, id}));
        setRow(m_plan.after, row, value);
        return true;
    }

    std::vector<Difference> clashingValues(const Tracked& record, RowId row, const Value& theirs, const Value& ours)
    {
        Forward& forward = *m_proposal.forward;
        const Kind kind = record.id.kind;
        const Rekeying toProject{forward.names(), forward.keys(), m_comparison.keys};
        std::vector<Difference> found =
            fieldDifferences(m_comparison.project, kind, toProject.fields(kind, forward.converted(kind, row, theirs)),
                             toProject.fields(kind, forward.converted(kind, row, ours)));
        // What differs may be something that only the game shows.
        for (const auto& [member, value] : found.empty() ? ours.object() : Object()) {
            if (value != theirs[member])
                found.push_back({{}, member, shownValue(theirs[member]), shownValue(value)});
        }
        return found;
    }

    Comparison& m_comparison;
    Proposal& m_proposal;
    const Options& m_options;
    WriteBack& m_plan;
    std::vector<Difference> m_yielded; // The values of the record in hand that the game keeps, by preference.
};

} // namespace

schema::Result<WriteBack> planWriteBack(const content::Content& project, const QString& folder, const Options& options)
{
    auto comparison = compare(project, folder);
    if (!comparison)
        return tl::unexpected(comparison.error());
    WriteBack plan;
    plan.hasBaseline = comparison->hasBaseline;
    plan.otherGame = options.isSameGame ? std::string() : whyAnotherGame(*comparison);
    if (!plan.otherGame.empty())
        return plan;
    auto proposal = propose(*comparison, NewRecords::GetRows);
    if (!proposal)
        return tl::unexpected(proposal.error());
    plan.before = plan.after = comparison->game;
    plan.left = std::move(proposal->left);
    const auto behind = proposal->records.empty() ? std::vector<Note>() : markWhatFallsBehind(*comparison, *proposal);
    if (!behind)
        return tl::unexpected(behind.error());
    WriteBackPlanner planner(*comparison, *proposal, options, plan);
    for (const Proposed& proposed : proposal->records)
        planner.add(proposed);
    plan.remarks.insert(plan.remarks.end(), behind->begin(), behind->end());
    // Without a baseline, a row that the project lacks may as well be new. It is left for an import to bring in.
    if (!plan.hasBaseline)
        std::erase_if(comparison->records, [](const Tracked& record) { return record.now.isNull(); });
    if (plan.clashes.empty() && (!plan.hasBaseline || !proposal->records.empty()))
        plan.edits = baselineEdits(project, comparison->gameThen, comparison->records);
    return plan;
}

schema::Result<QString> writeGame(const WriteBack& plan)
{
    if (!plan.otherGame.empty())
        return schema::failure(plan.otherGame);
    if (!plan.clashes.empty())
        return schema::failure("Nothing was written, because both sides changed the same value.");
    return replaceGameData(plan.before, plan.after);
}

} // namespace bw::exchange::writeback
