#pragma once

#include "engine/playthrough/input.h"

#include <deque>

namespace bw::playthrough {

// A recorded input that the battle no longer accepts.
struct Snag {
    Input input;
    battle::Choice choice; // As far as it could be understood.
    battle::Refusal refusal;
};

struct PlayedTweak {
    Tweak tweak;
    std::size_t event = 0; // The first to follow it, in Battle::events.
    std::optional<battle::Tweak> applied; // Nothing if the battle no longer has what it names.
};

// A battle with the inputs that led to it. Live editing, rewinding and replays all play those inputs again.
class Playthrough {
public:
    // `waiting` inputs are submitted by `advance`, each when its hero's menu has been open for its frames.
    Playthrough(battle::RulesetPtr rules, std::uint64_t seed, std::vector<Input> waiting = {},
                std::vector<Tweak> tweaks = {}, battle::Trace* trace = nullptr);

    // Its `events` are the whole history.
    const battle::Battle& battle() const { return m_battle; }

    // As Battle::advance, but it asks for a command or an answer only when it holds no input for it.
    battle::Awaiting advance(int maxFrames);
    battle::Refusal submit(const battle::Choice& choice);
    // Records it here, in place of whatever was to follow. False if the battle takes none now, or lacks what it names.
    bool tweak(Tweak tweak);
    // Plays all that is recorded, and on to the next choice, a snag or the end.
    void playRecorded();

    // As it stood just before this event, at the menu that led to it if there was one. What was recorded after that is
    // held back until `playOn`, and is forgotten if another choice is made first.
    Playthrough rewound(std::size_t event) const;
    bool holdsBack() const { return !m_later.inputs.empty() || !m_later.tweaks.empty(); }
    void playOn();
    void forgetWhatFollows();
    // Plays it again with a trace, through this turn.
    void trace(battle::Trace& trace, int lastTurn) const;

    // Plays the same inputs on other rules, up to the same action or an earlier end. It stops sooner at the menu of a
    // hero whose inputs have run out, or whose input is refused (see `snag`). The others' inputs keep waiting.
    void replayOn(battle::RulesetPtr rules);
    // As `replayOn` with the rules of `earlier`, which is this one rewound and then replayed on them. It goes on from
    // there, and so does not play what the two share again.
    void replayFrom(const Playthrough& earlier);
    // Keeps the inputs true to a record whose key has changed; call it before `replayOn`.
    void rename(content::Kind kind, const std::string& from, const std::string& to);

    // Why the battle stands at this menu, until a choice is made there.
    const std::optional<Snag>& snag() const { return m_snag; }
    const std::deque<Input>& waiting() const { return m_waiting.inputs; }
    bool tweaksWait() const { return !m_waiting.tweaks.empty(); }
    const std::vector<PlayedTweak>& tweaks() const { return m_tweaks; }
    Position position() const;
    Replay replay() const;

private:
    struct Script {
        std::deque<Input> inputs; // They are taken from the front, or near it.
        std::vector<Tweak> tweaks;

        void append(const Script& more);
    };

    struct Goal : Position {
        std::int64_t framesInMenu = 0;
    };

    Playthrough(battle::Battle battle, Script script);

    Goal ownGoal() const;
    void seek(const Goal& goal);
    bool seekAction(const Goal& goal);
    void seekWithinAction(const Goal& goal);
    battle::Awaiting stepTowards(const Goal& goal, std::int64_t frames);
    void moveOn(int maxFrames);
    void run(int maxFrames);
    void noteIfMenuClosed(int hero, std::int64_t openedAt);
    void playInput(std::deque<Input>::iterator input);
    std::int64_t framesToWaitFor(const Input& input) const;
    std::deque<Input>::iterator nextInput();
    std::deque<Input>::iterator firstInputOf(const std::string& hero);

    // rewind.cpp
    Script playedScript() const;
    Playthrough fromTheStart(Script script, battle::Trace* trace = nullptr) const;
    bool isTweakDue();
    void playDueTweaks(std::size_t beforeEvent);
    bool canGoOn();

    battle::Battle m_battle;
    std::vector<Input> m_played;
    std::vector<PlayedTweak> m_tweaks;
    Script m_waiting;
    Script m_later; // Held back by a rewind.
    std::optional<Snag> m_snag;
    std::optional<Goal> m_goal; // What a replay fell short of, so that undoing the edit gets back there.
    bool m_stalled = false; // Nothing more happens on this frame, which the next tweak is for.
};

} // namespace bw::playthrough
