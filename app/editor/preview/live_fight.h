#pragma once

#include "engine/stage/stage.h"

namespace bw::editor {

// A battle that follows the content as it is edited.
class LiveFight {
public:
    explicit LiveFight(stage::Host host);

    // The same setup and seed replay the running battle, and others start a new one. Errors keep the last good battle.
    void update(const content::Content& content, const battle::Setup& setup, std::uint64_t seed);
    // Call it before `update`.
    void rename(content::Kind kind, const std::string& from, const std::string& to);
    void restart();
    void clear();

    // Null until something has compiled.
    stage::Stage* stage() const { return m_stage.get(); }
    const schema::Problems& errors() const { return m_errors; }
    bool reaches(const content::RecordId& record) const;

private:
    void start(battle::RulesetPtr rules);

    stage::Host m_host;
    std::unique_ptr<stage::Stage> m_stage;
    battle::Setup m_setup;
    std::uint64_t m_seed = 0;
    schema::Problems m_errors;
};

// Keeps a setup true to a record whose key has changed.
void renameIn(battle::Setup& setup, content::Kind kind, const std::string& from, const std::string& to);

} // namespace bw::editor
