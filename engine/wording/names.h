#pragma once

#include "engine/battle/battle.h"

namespace bw::wording {

// What each battler is called at one point in a battle. Battlers of one name are "Slime A" and "Slime B". A hidden
// battler, or one who has not joined yet, causes no letters until it appears.
class Names {
public:
    // The names at the battle's start. The battle must outlive this.
    explicit Names(const battle::Battle& battle);
    // The names after every event that the battle has kept.
    static Names now(const battle::Battle& battle);

    void follow(const battle::Event& event);

    // Blank for nobody.
    std::string of(int battler) const;
    // Its name with no letter.
    const std::string& titleOf(int battler) const;
    // The battler's handle at this point. Battle::handle may differ, if a later summon has taken the index.
    std::string handle(int battler) const;
    // Index into Ruleset::fighters.
    int fighter(int battler) const;

private:
    void become(int battler, int fighter);
    void addBearer(int battler);

    const battle::Battle* m_battle;
    std::vector<int> m_fighters;
    std::map<int, std::string> m_summoned; // The handles of summoned battlers, by index.
    std::map<int, std::string> m_renamed; // The names that steps have given, by battler.
    // By name: every battler who has had it, in the order of their letters.
    std::map<std::string, std::vector<int>> m_bearers;
};

} // namespace bw::wording
