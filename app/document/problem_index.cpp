#include "app/document/problem_index.h"

#include "engine/content/references.h"
#include "engine/content/validate.h"

#include <algorithm>

namespace bw::document {

using content::RecordId;

ProblemIndex::ProblemIndex(const content::Content& content)
{
    rebuild(content);
}

void ProblemIndex::update(const content::Content& content, const Change& change)
{
    // A new stat, pool or variable can change what a word means in any formula.
    if (std::any_of(change.lists.begin(), change.lists.end(), content::keyIsFormulaName)) {
        rebuild(content);
        return;
    }
    for (const RecordId& record : affectedBy(content, change))
        refresh(content, record);
    list(content);
}

std::vector<RecordId> ProblemIndex::usersOf(const RecordId& record) const
{
    std::vector<RecordId> users;
    if (const auto found = m_users.find(record); found != m_users.end())
        std::remove_copy(found->second.begin(), found->second.end(), std::back_inserter(users), record);
    return users;
}

void ProblemIndex::rebuild(const content::Content& content)
{
    m_users.clear();
    m_targets.clear();
    m_problems.clear();
    for (const content::KindInfo& kind : content::kinds()) {
        for (const content::RecordPtr& record : content.records(kind.kind))
            refresh(content, {kind.kind, record->key});
    }
    list(content);
}

std::set<RecordId> ProblemIndex::withVariants(const content::Content& content, std::vector<RecordId> pending) const
{
    std::set<RecordId> all;
    while (!pending.empty()) {
        const RecordId record = std::move(pending.back());
        pending.pop_back();
        if (!all.insert(record).second)
            continue;
        for (const RecordId& user : usersOf(record)) {
            const content::RecordPtr found = content.find(user.kind, user.key);
            if (found && RecordId{user.kind, found->base} == record)
                pending.push_back(user);
        }
    }
    return all;
}

// A variant changes with its base, and it uses whatever its base uses.
std::set<RecordId> ProblemIndex::affectedBy(const content::Content& content, const Change& change) const
{
    std::vector<RecordId> affected = change.records;
    for (const RecordId& changed : withVariants(content, change.records)) {
        const std::vector<RecordId> users = usersOf(changed);
        affected.insert(affected.end(), users.begin(), users.end());
    }
    return withVariants(content, std::move(affected));
}

void ProblemIndex::refresh(const content::Content& content, const RecordId& record)
{
    if (const auto old = m_targets.extract(record)) {
        for (const RecordId& target : old.mapped())
            m_users[target].erase(record);
    }
    m_problems.erase(record);
    if (content.indexOf(record.kind, record.key) < 0)
        return;

    for (content::Reference& reference : content::referencesFrom(content, record)) {
        if (m_users[reference.target].insert(record).second)
            m_targets[record].push_back(std::move(reference.target));
    }
    if (schema::Problems problems = content::validate(content, record); !problems.empty())
        m_problems.emplace(record, std::move(problems));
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
