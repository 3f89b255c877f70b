#include "app/document/problem_index.h"

#include "app/document/in_parallel.h"
#include "engine/content/references.h"
#include "engine/content/validate.h"

#include <algorithm>

namespace bw::document {

using content::RecordId;

namespace {

template <class Entry>
const Entry& entryOrEmpty(const std::map<RecordId, Entry>& entries, const RecordId& record)
{
    static const Entry empty;
    const auto found = entries.find(record);
    return found == entries.end() ? empty : found->second;
}

// A sound record asks only what sort of thing it links to: an asset's media, a variable's type, equipment's slot.
// So a thousand users need no second look when a number, a formula or a step changes.
bool looksTheSameToUsers(const content::Content& before, const content::Content& after, const RecordId& id)
{
    const content::RecordPtr old = content::resolved(before, id);
    const content::RecordPtr now = content::resolved(after, id);
    if (!old || !now || old->number != now->number || id.kind == content::Kind::Asset)
        return false;
    const content::KindInfo& kind = content::info(id.kind);
    const schema::Value oldValue = kind.encode(*old);
    const schema::Value value = kind.encode(*now);
    return std::all_of(kind.type().fields.begin(), kind.type().fields.end(), [&](const schema::Field& field) {
        const schema::Shape shape = field.type().shape;
        const bool sorts = shape == schema::Shape::Choice || (shape == schema::Shape::Text && !field.look);
        return !sorts || oldValue[field.key] == value[field.key];
    });
}

// Formulas cannot tell a stat, a pool and a variable with the same key apart.
void addRivalNames(const content::Content& content, const RecordId& named, std::vector<RecordId>& rivals)
{
    for (const content::Kind kind : {content::Kind::Stat, content::Kind::Pool, content::Kind::Variable}) {
        if (kind != named.kind && content.find(kind, named.key))
            rivals.push_back({kind, named.key});
    }
}

} // namespace

ProblemIndex::ProblemIndex(const content::Content& content)
{
    std::vector<RecordId> all;
    for (const content::KindInfo& kind : content::kinds()) {
        for (const content::RecordPtr& record : content.records(kind.kind))
            all.push_back({kind.kind, record->key});
    }
    std::sort(all.begin(), all.end());
    refresh(content, all);
}

void ProblemIndex::update(const content::Content& before, const content::Content& content, const Change& change)
{
    const std::set<RecordId> affected = affectedBy(before, content, change);
    refresh(content, {affected.begin(), affected.end()});
}

const schema::Problems& ProblemIndex::problemsOf(const RecordId& record) const
{
    return entryOrEmpty(m_problems, record);
}

std::vector<RecordId> ProblemIndex::usersOf(const RecordId& record) const
{
    const std::set<RecordId>& all = entryOrEmpty(m_users, record);
    std::vector<RecordId> users;
    users.reserve(all.size());
    std::remove_copy(all.begin(), all.end(), std::back_inserter(users), record);
    return users;
}

const std::vector<RecordId>& ProblemIndex::targetsOf(const RecordId& record) const
{
    return entryOrEmpty(m_targets, record);
}

std::set<RecordId> ProblemIndex::withVariants(std::vector<RecordId> pending) const
{
    std::set<RecordId> all;
    while (!pending.empty()) {
        const RecordId record = std::move(pending.back());
        pending.pop_back();
        const std::set<RecordId>& variants = entryOrEmpty(m_variants, record);
        if (all.insert(record).second)
            pending.insert(pending.end(), variants.begin(), variants.end());
    }
    return all;
}

// A variant changes with its base, and it uses whatever its base uses.
std::set<RecordId> ProblemIndex::affectedBy(const content::Content& before, const content::Content& content,
                                            const Change& change) const
{
    std::vector<RecordId> changed = change.records;
    bool wordsChanged = false;
    for (const RecordId& record : change.records) {
        const bool comesOrGoes = !before.find(record.kind, record.key) || !content.find(record.kind, record.key);
        if (comesOrGoes && content::keyIsFormulaName(record.kind)) {
            addRivalNames(content, record, changed);
            wordsChanged = true;
        }
    }

    std::vector<RecordId> affected = changed;
    std::set<RecordId> quietlyChanged;
    for (const RecordId& record : withVariants(changed)) {
        if (!wordsChanged && looksTheSameToUsers(before, content, record)) {
            quietlyChanged.insert(record);
        } else {
            const std::set<RecordId>& users = entryOrEmpty(m_users, record);
            affected.insert(affected.end(), users.begin(), users.end());
        }
    }
    // A problem's message may quote a name, or suggest a word.
    for (const auto& [faulty, problems] : m_problems) {
        const std::vector<RecordId>& targets = targetsOf(faulty);
        const auto concerns = [&](const RecordId& target) { return quietlyChanged.contains(target); };
        const auto isVariant = [&id = faulty, &before] { return !before.find(id.kind, id.key)->base.empty(); };
        if (wordsChanged || std::any_of(targets.begin(), targets.end(), concerns) || isVariant())
            affected.push_back(faulty);
    }
    return withVariants(std::move(affected));
}

ProblemIndex::Reading ProblemIndex::read(const content::Content& content, const RecordId& record)
{
    Reading reading;
    const content::RecordPtr found = content.find(record.kind, record.key);
    if (!found)
        return reading;
    for (content::Reference& reference : content::referencesFrom(content, record))
        reading.targets.push_back(std::move(reference.target));
    std::sort(reading.targets.begin(), reading.targets.end());
    reading.targets.erase(std::unique(reading.targets.begin(), reading.targets.end()), reading.targets.end());
    reading.base = found->base;
    reading.problems = content::validate(content, record);
    return reading;
}

void ProblemIndex::refresh(const content::Content& content, const std::vector<RecordId>& records)
{
    std::vector<Reading> readings(records.size());
    inParallel(records.size(), [&](std::size_t index) { readings[index] = read(content, records[index]); });
    for (std::size_t index = 0; index < records.size(); ++index)
        keep(records[index], std::move(readings[index]));
    list(content);
}

void ProblemIndex::keep(const RecordId& record, Reading reading)
{
    if (const auto old = m_targets.extract(record)) {
        for (const RecordId& target : old.mapped()) {
            m_users[target].erase(record);
            if (const auto variants = m_variants.find(target); variants != m_variants.end())
                variants->second.erase(record);
        }
    }
    // Records come in order, so the end is most often the place.
    for (const RecordId& target : reading.targets) {
        std::set<RecordId>& users = m_users[target];
        users.insert(users.end(), record);
    }
    if (!reading.base.empty())
        m_variants[{record.kind, reading.base}].insert(record);
    if (!reading.targets.empty())
        m_targets.emplace_hint(m_targets.end(), record, std::move(reading.targets));
    m_problems.erase(record);
    if (!reading.problems.empty())
        m_problems.emplace(record, std::move(reading.problems));
}

void ProblemIndex::list(const content::Content& content)
{
    m_listed = content::validateProject(content);
    for (const auto& [record, problems] : m_problems)
        m_listed.insert(m_listed.end(), problems.begin(), problems.end());
    std::stable_partition(m_listed.begin(), m_listed.end(),
                          [](const schema::Problem& problem) { return problem.severity == schema::Severity::Error; });
}

} // namespace bw::document
