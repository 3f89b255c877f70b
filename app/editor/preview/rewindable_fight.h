#pragma once

#include "engine/stage/stage.h"

namespace bw::editor {

// A battle on a stage that can be rewound and tweaked, with what lay ahead before the rewind.
// Any call that is not const may replace the stage.
class RewindableFight {
public:
    virtual ~RewindableFight() = default;

    // Null while there is no battle.
    virtual stage::Stage* stage() const = 0;
    // As far as it has ever been played, which after a rewind is further than the stage shows. There must be a stage.
    const playthrough::Playthrough& whole() const { return m_ahead ? *m_ahead : stage()->playthrough(); }
    bool hasFuture() const { return m_ahead.has_value(); }

    // To just before this event of `whole`, where it stands until `playOn` or another choice; or to its end.
    void rewind(std::size_t event);
    bool isRewound() const { return m_rewoundAt.has_value(); }
    void playOn();
    void forgetWhatFollows();
    // Call it as the stage moves on. True if a choice has just been made at a rewound menu.
    bool keepUp();
    // For a stage that has been given another battle.
    void dropFuture();

    // Brings a state or a variable into the battle, for tweaks to name. False if it has errors.
    bool include(const content::RecordId& record);
    bool tweak(const playthrough::Tweak& tweak);

protected:
    // Shows it from its start.
    void showRecorded(playthrough::Playthrough recorded);
    // Call it when the stage has taken up edited rules.
    void replayFuture();
    void renameInFuture(content::Kind kind, const std::string& from, const std::string& to);
    bool battleReaches(const content::RecordId& record) const;

private:
    virtual void putOnStage(playthrough::Playthrough playthrough) = 0;
    // Plays the battle again with these as its setup's states and variables. False, with nothing changed, on errors.
    virtual bool widen(const battle::Setup& included) = 0;

    std::optional<playthrough::Playthrough> m_ahead;
    std::optional<int> m_rewoundAt; // The count of inputs played.
    std::size_t m_agreed = 0; // Events that the stage's battle is known to share with m_ahead.
};

// Keeps a setup true to a record whose key has changed.
void renameIn(battle::Setup& setup, content::Kind kind, const std::string& from, const std::string& to);

} // namespace bw::editor
