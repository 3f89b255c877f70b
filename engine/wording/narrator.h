#pragma once

#include "engine/wording/names.h"

#include <set>

namespace bw::wording {

// The values that came before a Cue or a Question.
struct CueValues {
    std::string text; // With its embedded numbers and names put in.
    std::vector<content::TextMark> marks; // Its colours, icons and pauses.
    std::vector<double> numbers; // The step's own formulas, in the order of its struct.

    double number(std::size_t index) const { return index < numbers.size() ? numbers[index] : 0; }
};

// Players are not told of what the designer uses to run a fight: events, phases, signals, faults, and hidden states
// and timers.
enum class Audience : std::uint8_t { Designer, Players };
bool isBehindTheScenes(const battle::Ruleset& rules, const battle::Event& event);

// Puts a battle's events into the project's words. Give it every event, in order, from the first.
class Narrator {
public:
    // The battle must outlive this.
    explicit Narrator(const battle::Battle& battle, Audience audience = Audience::Designer);

    // One line of the log, or blank for an event that needs none.
    std::string tell(const battle::Event& event);

    // What the event's own skill or state says of it, or blank. It must be the last event that was told.
    std::string ownMessage(const battle::Event& event) const;

    const Names& names() const { return m_names; }
    // Of the last Cue or Question.
    const CueValues& cue() const { return m_cue; }

private:
    void readCue(const battle::CueDef& cue);
    std::string sentence(const battle::Event& event) const;
    std::string cueSentence(const battle::Event& event) const;
    std::string hitSentence(const battle::Event& event) const;
    std::string say(const std::string& pattern, const battle::Event& event, const std::string& name = {}) const;

    const battle::Battle* m_battle;
    Audience m_audience;
    Names m_names;
    std::vector<battle::Event> m_values;
    CueValues m_cue;
    std::set<std::pair<int, int>> m_speakingStates; // Battlers, and their states that have a message for each turn.
    int m_question = battle::none;
};

} // namespace bw::wording
