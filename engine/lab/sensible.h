#pragma once

#include "engine/battle/trial.h"
#include "engine/lab/remedy.h"

#include <optional>

namespace bw::lab {

// Knows no keys: it tries each thing that the hero could do on a copy of the battle, and takes the best outcome.
// One of these serves one ruleset.
class Sensible {
public:
    battle::Choice choose(const battle::View& view, int hero);

private:
    struct Candidate {
        battle::Choice choice;
        double gain = 0; // In life and lives.
        double edge = 0; // In states, buffs and turns, counted in plain attacks.
        double spent = 0; // In shares of what there was.
        bool inRange = true;
    };

    struct Lore {
        std::optional<Remedy> remedy;
        bool isHealingSkill = false;
    };

    const Lore& loreOf(const battle::Ruleset& rules, int action);
    void foresee(const battle::View& view);
    void weigh(const battle::View& view, const battle::Choice& choice);

    // Made on first use, so that other bots pay nothing for them.
    std::optional<battle::Trial> m_expected; // The battle once the other heroes' plans have gone off.
    std::optional<battle::Trial> m_tried;
    const battle::State* m_before = nullptr; // That, or the battle itself if there are no plans; and how it stands.
    double m_standing = 0;
    double m_edge = 0;
    std::vector<Candidate> m_candidates;
    std::vector<std::optional<Lore>> m_lore; // By action, as each is first met.
};

} // namespace bw::lab
