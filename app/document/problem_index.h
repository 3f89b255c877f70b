#pragma once

#include "app/document/store.h"

#include <map>
#include <set>

namespace bw::document {

// Each record's problems and users, kept so that an edit revalidates only what it can affect.
class ProblemIndex {
public:
    explicit ProblemIndex(const content::Content& content);

    void update(const content::Content& before, const content::Content& content, const Change& change);

    const schema::Problems& problems() const { return m_listed; }
    const schema::Problems& problemsOf(const content::RecordId& record) const;
    std::vector<content::RecordId> usersOf(const content::RecordId& record) const;
    const std::vector<content::RecordId>& targetsOf(const content::RecordId& record) const;

private:
    // What reading one record finds.
    struct Reading {
        std::vector<content::RecordId> targets;
        std::string base;
        schema::Problems problems;
    };

    static Reading read(const content::Content& content, const content::RecordId& record);
    std::set<content::RecordId> withVariants(std::vector<content::RecordId> pending) const;
    std::set<content::RecordId> affectedBy(const content::Content& before, const content::Content& content,
                                           const Change& change) const;
    void refresh(const content::Content& content, const std::vector<content::RecordId>& records);
    void keep(const content::RecordId& record, Reading reading);
    void list(const content::Content& content);

    std::map<content::RecordId, std::set<content::RecordId>> m_users; // Also of records that do not exist.
    std::map<content::RecordId, std::set<content::RecordId>> m_variants;
    std::map<content::RecordId, std::vector<content::RecordId>> m_targets;
    std::map<content::RecordId, schema::Problems> m_problems;
    schema::Problems m_listed;
};

} // namespace bw::document
