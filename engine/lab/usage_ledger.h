#pragma once

#include "engine/lab/balance.h"

#include <map>
#include <set>

namespace bw::lab {

// Adds up surveys of different fights by key, since each fight has its own indexes.
class UsageLedger {
public:
    void add(const Survey& survey);

    std::vector<ActionBalance> actions() const;
    // With `wholeProject`, also those that no fight reaches.
    std::vector<Idle> unusedActions(const content::Content& content, bool wholeProject) const;
    std::vector<Idle> unrunEvents(const content::Content& content, bool wholeProject) const;

private:
    struct EventEntry {
        Idle event;
        std::int64_t runs = 0;
    };

    // Whether a step may have run: it is in a fight, and not in an event, a skill or an item that never came up.
    bool mayHaveRun(const schema::Path& step, const std::set<content::RecordId>& performed) const;
    // The skills and shared events whose steps a link or a call may have run.
    std::set<content::RecordId> performedByOthers() const;

    std::map<content::RecordId, std::array<ActionBalance, 2>> m_actions; // The heroes', then the enemies'.
    std::vector<EventEntry> m_events;
    std::map<schema::Path, std::size_t> m_eventPlaces;
    std::set<content::RecordId> m_reached;
    std::vector<std::pair<schema::Path, content::RecordId>> m_calls; // Each link or call step, and whose steps it runs.
};

} // namespace bw::lab
