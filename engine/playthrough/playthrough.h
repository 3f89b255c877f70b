#pragma once

#include "engine/playthrough/input.h"

namespace bw::playthrough {

// A recorded input that the battle no longer accepts.
struct Snag {
    Input input;
    battle::Choice choice; // As far as it could be understood.
    battle::Refusal refusal;
};

// A battle with the inputs that led to it. Live editing and replays both play those inputs again.
class Playthrough {
public:
    // `waiting` inputs are submitted by `advance`, each when its hero's menu has been open for its frames.
    Playthrough(battle::RulesetPtr rules, std::uint64_t seed, std::vector<Input> waiting = {});

    // Its `events` are the whole history.
    const battle::Battle& battle() const { return m_battle; }

    // As Battle::advance, but it asks for a command or an answer only when it holds no input for it.
    battle::Awaiting advance(int maxFrames);
    battle::Refusal submit(const battle::Choice& choice);

    // Plays the same inputs on other rules, up to the same action or an earlier end. It stops sooner at the menu of a
    // hero whose inputs have run out, or whose input is refused (see `snag`). The others' inputs keep waiting.
    void replayOn(battle::RulesetPtr rules);
    // Keeps the inputs true to a record whose key has changed; call it before `replayOn`.
    void rename(content::Kind kind, const std::string& from, const std::string& to);

    // Why the battle stands at this menu, until a choice is made there.
    const std::optional<Snag>& snag() const { return m_snag; }
    const std::vector<Input>& waiting() const { return m_waiting; }
    Replay replay() const;

private:
    struct Position {
        int actions = 0;
        std::size_t eventsSinceAction = 0;
        std::size_t inputs = 0;
        std::int64_t frame = 0;
        std::int64_t framesInMenu = 0;
        bool awaitsChoice = false;
    };

    Position position() const;
    bool seekAction(const Position& goal);
    void seekWithinAction(const Position& goal);
    battle::Awaiting stepTowards(const Position& goal, std::int64_t frames);
    void run(int maxFrames);
    void playInput(std::vector<Input>::iterator input);
    std::vector<Input>::iterator nextInput();
    std::vector<Input>::iterator firstInputOf(const std::string& hero);

    battle::Battle m_battle;
    std::vector<Input> m_played;
    std::vector<Input> m_waiting;
    std::optional<Snag> m_snag;
    std::optional<Position> m_goal; // What a replay fell short of, so that undoing the edit gets back there.
};

} // namespace bw::playthrough
