#include "app/exchange/writeback/bring_in.h"

#include "app/exchange/writeback/converted.h"
#include "app/exchange/writeback/proposal.h"
#include "app/exchange/writeback/rows/list_rewrite.h"
#include "app/exchange/writeback/same_game.h"
#include "engine/content/references.h"
#include "engine/content/variants.h"

#include <algorithm>
#include <utility>

namespace bw::exchange::writeback {
namespace {

using content::Edit;

// Moves the baseline past the project's edits that the game already has. Without a baseline, it is moved past all that
// have a place, so that the game's differences from the project seem to be edits made there. Returns the new records
// whose rows in the game say something else.
std::set<RecordId> settle(Comparison& comparison, const Proposal& proposal)
{
    std::set<RecordId> rivals;
    for (const Proposed& proposed : proposal.records) {
        Tracked& record = comparison.records[proposed.record];
        if (const std::optional<SystemEdit>& edit = proposed.system) {
            if (comparison.hasBaseline && valueIn(comparison.game.system, edit->place) != edit->value)
                continue;
            setInSystem(comparison.gameThen, edit->place, edit->value);
        } else {
            const RowId row = record.row().value_or(RowId());
            const Value& then = comparison.gameThen.row(row.table, row.id);
            const Value& inGame = comparison.game.row(row.table, row.id);
            const bool isInGame = merged({then, inGame, then, proposed.row}, Side::Project) == inGame;
            if (comparison.hasBaseline && !isInGame && !proposed.isNew)
                continue;
            if (comparison.hasBaseline && !isInGame)
                rivals.insert(record.id);
            setRow(comparison.gameThen, row, proposed.row);
        }
        record.then = proposed.carried;
    }
    return rivals;
}

class BringInPlanner {
public:
    BringInPlanner(Comparison& comparison, const Options& options, Converted then, Converted now, BringIn& plan)
        : m_comparison(comparison)
        , m_options(options)
        , m_then(std::move(then))
        , m_now(std::move(now))
        , m_plan(plan)
        , m_after(comparison.project)
    {
    }

    schema::Result<void> run(const std::set<RecordId>& rivals)
    {
        std::vector<Tracked>& records = m_comparison.records;
        for (const Tracked& record : records)
            m_positions.emplace(record.id, m_positions.size());
        for (const RecordId& id : m_now.order) {
            if (!m_positions.contains(id) && isNewInGame(m_now.records.at(id)))
                add(id);
        }
        for (Tracked& record : records) {
            if (!record.origin.empty() && !record.then.isNull())
                consider(record, rivals.contains(record.id));
        }
        addWhatIsLinkedTo();
        removeWhatIsUnused();
        for (const auto& [id, before] : m_before) {
            const Tracked& record = records[m_positions.at(id)];
            m_plan.changes.push_back({id, record.title, record.row() ? record.origin : std::string(),
                                      Change::Verb::Changed, fieldDifferences(m_after, id.kind, before, record.now)});
        }
        for (const Rival& rival : m_clashes)
            addClashes(m_plan, rival.id, rival.title,
                       fieldDifferences(m_after, rival.id.kind, rival.theirs, rival.ours));
        std::stable_sort(m_plan.changes.begin(), m_plan.changes.end(),
                         [](const Change& one, const Change& other) { return one.record.kind < other.record.kind; });
        for (const Edit& edit : baselineEdits(m_after, m_comparison.game, records))
            apply(edit);
        return m_outcome;
    }

private:
    struct Rival {
        RecordId id;
        std::string title;
        Value theirs;
        Value ours;
    };

    static bool hasOwnRow(const Tracked& record)
    {
        const std::optional<RowId> row = record.row();
        return row && (hasWrittenRows(row->table) || row->table == Table::Elements);
    }

    // A later release's importer may make records that an earlier one did not, and that is no edit to the game.
    bool isNewInGame(const Tracked& record) const { return hasOwnRow(record) || m_then.fields(record.id).isNull(); }

    void apply(const Edit& edit)
    {
        if (const auto done = content::apply(m_after, edit); !done && m_outcome)
            m_outcome = tl::unexpected(done.error());
        m_plan.edits.push_back(edit);
    }

    void keepFile(const RecordId& id, const Value& fields)
    {
        if (id.kind != Kind::Asset)
            return;
        if (const content::AssetFile bytes = m_now.assetBytes(fields["hash"].text()))
            m_plan.files.push_back(*bytes);
    }

    void add(const RecordId& id)
    {
        Tracked record = m_now.records.at(id);
        record.then = record.now;
        apply(Edit::insert({id.path().front()}, -1, entryLike(record.now, {{"key", id.key}})));
        keepFile(id, record.now);
        m_plan.changes.push_back({id, record.title, record.row() ? record.origin : std::string(), Change::Verb::Added});
        m_touched.push_back(id);
        const auto [place, isNew] = m_positions.emplace(id, m_comparison.records.size());
        if (isNew)
            m_comparison.records.push_back(std::move(record));
        else
            m_comparison.records[place->second] = std::move(record);
    }

    void clash(const Tracked& record, const char* text)
    {
        if (!m_options.preferred)
            m_plan.clashes.push_back({record.id, record.title, {}, {}, text});
    }

    void consider(Tracked& record, bool isRival)
    {
        const bool wasInGame = !m_then.fields(record.id).isNull();
        Value gameThen = wasInGame ? m_then.fields(record.id) : record.then;
        for (const std::string& place : std::exchange(record.behind, {}))
            setValueIn(gameThen, schema::parsePath(place), valueIn(record.then, schema::parsePath(place)));
        const Value& gameNow = m_now.fields(record.id);
        if (gameNow.isNull()) {
            if (wasInGame)
                considerDeleted(record);
        } else if (record.now.isNull()) {
            const bool isEdited = gameNow != gameThen && hasOwnRow(record);
            if (isEdited && m_comparison.hasBaseline)
                clash(record, "It was removed here, and edited in RPG Maker.");
            if (m_comparison.hasBaseline ? isEdited && m_options.preferred == Side::Game : hasOwnRow(record))
                add(RecordId(record.id));
        } else if (wasInGame && gameNow != gameThen) {
            considerEdited(record, gameThen, gameNow, isRival);
        }
    }

    void considerDeleted(Tracked& record)
    {
        const bool isEdited = !record.now.isNull() && record.now != record.then;
        if (isEdited && hasOwnRow(record))
            clash(record, "It was edited here, and deleted in RPG Maker.");
        if (!record.now.isNull() && (!isEdited || (hasOwnRow(record) && m_options.preferred == Side::Game)))
            m_unwanted.insert(record.id);
        // If it stays, it counts as added here. A record that the importer makes only while it is needed may come back.
        if (hasOwnRow(record) || record.now.isNull())
            record.origin.clear();
    }

    void considerEdited(Tracked& record, const Value& gameThen, const Value& gameNow, bool isRival)
    {
        const Versions versions{gameThen, gameNow, record.then, record.now};
        const Value theirs = merged(versions, Side::Game);
        const Value ours = isRival ? record.now : merged(versions, Side::Project);
        const bool clashes = ours != theirs && !m_options.preferred;
        if (clashes)
            m_clashes.push_back({record.id, record.title, theirs, ours});
        const Value& result = m_options.preferred == Side::Game ? theirs : ours;
        record.then = merged({gameThen, gameNow, record.then, record.then}, Side::Game);
        if (result == record.now)
            return;
        std::vector<Edit> edits;
        for (const Path& place : differingPlaces(record.id.kind, record.now, result))
            edits.push_back(Edit::set(schema::joined(record.id.path(), place), valueIn(result, place)));
        for (const Edit& edit : content::withOverrides(m_after, edits))
            apply(edit);
        keepFile(record.id, result);
        m_before[record.id] = std::exchange(record.now, result);
        m_touched.push_back(record.id);
    }

    // A record that was removed here comes back only if an incoming edit links to it.
    void addWhatIsLinkedTo()
    {
        while (!m_touched.empty() && m_outcome) {
            const RecordId user = m_touched.back();
            m_touched.pop_back();
            std::set<RecordId> linkedBefore;
            for (const content::Reference& each : content::referencesFrom(m_comparison.project, user))
                linkedBefore.insert(each.target);
            for (const content::Reference& each : content::referencesFrom(m_after, user)) {
                if (!m_after.find(each.target.kind, each.target.key) && m_now.records.contains(each.target)
                    && !linkedBefore.contains(each.target))
                    add(each.target);
            }
        }
    }

    void removeWhatIsUnused()
    {
        if (m_unwanted.empty())
            return;
        std::vector<RecordId> staying;
        for (const content::KindInfo& kind : content::kinds()) {
            for (const content::RecordPtr& record : m_after.records(kind.kind)) {
                if (!m_unwanted.contains({kind.kind, record->key}))
                    staying.push_back({kind.kind, record->key});
            }
        }
        for (std::size_t index = 0; index < staying.size(); ++index) {
            for (const content::Reference& each : content::referencesFrom(m_after, staying[index])) {
                if (m_unwanted.erase(each.target) == 0)
                    continue;
                const Tracked& kept = m_comparison.records[m_positions.at(each.target)];
                if (kept.origin.empty())
                    m_plan.left.push_back(
                        {kept.id,
                         kept.title,
                         {},
                         {},
                         fmt::format("It was deleted in RPG Maker, but stays because “{}” uses it.",
                                     m_after.find(staying[index].kind, staying[index].key)->title())});
                staying.push_back(each.target);
            }
        }
        for (const RecordId& id : m_unwanted) {
            Tracked& record = m_comparison.records[m_positions.at(id)];
            apply(Edit::remove({id.path().front()}, m_after.indexOf(id.kind, id.key)));
            m_plan.changes.push_back({id, record.title, {}, Change::Verb::Removed});
            record.origin.clear();
        }
    }

    Comparison& m_comparison;
    const Options& m_options;
    const Converted m_then;
    const Converted m_now;
    BringIn& m_plan;
    content::Content m_after;
    schema::Result<void> m_outcome;
    std::map<RecordId, std::size_t> m_positions; // In `Comparison::records`.
    std::map<RecordId, Value> m_before; // The changed records' fields.
    std::vector<Rival> m_clashes;
    std::vector<RecordId> m_touched;
    std::set<RecordId> m_unwanted;
};

} // namespace

schema::Result<BringIn> planBringIn(const content::Content& project, const QString& folder, const Options& options)
{
    auto comparison = compare(project, folder);
    if (!comparison)
        return tl::unexpected(comparison.error());
    BringIn plan;
    plan.hasBaseline = comparison->hasBaseline;
    plan.otherGame = options.isSameGame ? std::string() : whyAnotherGame(*comparison);
    if (!plan.otherGame.empty())
        return plan;
    const auto proposal = propose(*comparison, NewRecords::StayOut);
    if (!proposal)
        return tl::unexpected(proposal.error());
    const std::set<RecordId> rivals = settle(*comparison, *proposal);
    for (const Note& note : plan.hasBaseline ? std::vector<Note>() : proposal->left) {
        if (!note.path.empty())
            plan.left.push_back({note.record, note.title, note.path, note.label,
                                 "It differs from the game, but may have been edited here, so it stays."});
    }
    rpgmaker::holdMaps(comparison->game);
    auto now = convertedFor(comparison->keys, comparison->game);
    auto then = now ? convertedFor(comparison->keys, comparison->gameThen) : now;
    if (!then)
        return tl::unexpected(then.error());
    if (const auto done = BringInPlanner(*comparison, options, std::move(*then), std::move(*now), plan).run(rivals);
        !done)
        return tl::unexpected(done.error());
    if (!plan.clashes.empty())
        plan.edits.clear();
    return plan;
}

} // namespace bw::exchange::writeback
