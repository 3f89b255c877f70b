#pragma once

#include "engine/stage/stage.h"

namespace bw::editor {

// A battle that follows the content as it is edited, and that can be rewound and tweaked.
// Any call that is not const may replace the stage.
class LiveFight {
public:
    explicit LiveFight(stage::Host host);

    // The same setup and seed replay the running battle, and others start a new one. Errors keep the last good battle.
    void update(const content::Content& content, const battle::Setup& setup, std::uint64_t seed);
    // Call it before `update`.
    void rename(content::Kind kind, const std::string& from, const std::string& to);
    void restart();
    void clear();
    // Shows it from its start.
    void load(playthrough::Playthrough recorded);

    // To just before this event of `whole`, where it stands until `playOn` or another choice; or to its end.
    void rewind(std::size_t event);
    bool isRewound() const { return m_rewoundAt.has_value(); }
    void playOn();
    void forgetWhatFollows();
    // Call it as the stage moves on. True if a choice has just been made at a rewound menu.
    bool keepUp();

    // Brings a state or a variable into the battle, for tweaks to name. False if it has errors.
    bool include(const content::RecordId& record);
    bool tweak(const playthrough::Tweak& tweak);

    // Null until something has compiled.
    stage::Stage* stage() const { return m_stage.get(); }
    // As far as it has ever been played, which after a rewind is further than the stage shows. There must be a stage.
    const playthrough::Playthrough& whole() const { return m_ahead ? *m_ahead : m_stage->playthrough(); }
    bool hasFuture() const { return m_ahead.has_value(); }
    const schema::Problems& errors() const { return m_errors; }
    bool reaches(const content::RecordId& record) const;

private:
    void start(battle::RulesetPtr rules);
    void replayOn(const battle::RulesetPtr& rules);
    void show(playthrough::Playthrough playthrough);

    stage::Host m_host;
    std::unique_ptr<stage::Stage> m_stage;
    std::optional<playthrough::Playthrough> m_ahead;
    std::optional<int> m_rewoundAt; // The count of inputs played.
    std::size_t m_agreed = 0; // Events that the stage's battle is known to share with m_ahead.
    battle::Setup m_setup; // With what has been included.
    std::uint64_t m_seed = 0;
    schema::Problems m_errors;
};

// Keeps a setup true to a record whose key has changed.
void renameIn(battle::Setup& setup, content::Kind kind, const std::string& from, const std::string& to);

} // namespace bw::editor
