#pragma once

#include "app/document/store.h"

#include <map>
#include <set>

namespace bw::document {

// Each record's problems and users, kept so that an edit revalidates only what it can affect.
class ProblemIndex {
public:
    explicit ProblemIndex(const content::Content& content);

    void update(const content::Content& content, const Change& change);

    const schema::Problems& problems() const { return m_listed; }
    std::vector<content::RecordId> usersOf(const content::RecordId& record) const;

private:
    void rebuild(const content::Content& content);
    std::set<content::RecordId> withVariants(const content::Content& content,
                                             std::vector<content::RecordId> pending) const;
    std::set<content::RecordId> affectedBy(const content::Content& content, const Change& change) const;
    void refresh(const content::Content& content, const content::RecordId& record);
    void list(const content::Content& content);

    std::map<content::RecordId, std::set<content::RecordId>> m_users; // Also of records that do not exist.
    std::map<content::RecordId, std::vector<content::RecordId>> m_targets;
    std::map<content::RecordId, schema::Problems> m_problems;
    schema::Problems m_listed;
};

} // namespace bw::document
