#pragma once

#include "engine/battle/compile.h"

#include <mutex>
#include <set>

namespace bw::battle {

// The records of one unchanging content that are known to have no errors. Validation is most of the work of
// compiling, so whoever compiles many setups keeps one of these. Threads may share it.
class Vetting {
public:
    bool hasPassed(const content::RecordId& record) const
    {
        const std::lock_guard lock(m_lock);
        return m_passed.contains(record);
    }

    void pass(const content::RecordId& record)
    {
        const std::lock_guard lock(m_lock);
        m_passed.insert(record);
    }

private:
    mutable std::mutex m_lock;
    std::set<content::RecordId> m_passed;
};

// As `compile`, with the same result.
tl::expected<RulesetPtr, schema::Problems> compile(const content::Content& content, const Setup& setup,
                                                   Vetting& vetting);

} // namespace bw::battle
