#pragma once

// What a party can do between fights: equip, heal and change places.

#include "engine/route/prepared_route.h"

namespace bw::route {

// Everything is named by key, so that a replay's changes survive an edit.
struct PartyChange {
    enum class Kind : std::uint8_t { Equip, Unequip, UseSkill, UseItem, Swap };

    Kind kind = Kind::Equip;
    std::string hero;
    std::string key; // The equipment, skill or item.
    std::string target; // The hero whom it is aimed at, or swapped with.

    bool operator==(const PartyChange&) const = default;
};

struct ChangeRefusal {
    enum class Why : std::uint8_t { NotNow, NotHeld, CannotWear, OnlyInFights, Unusable, NoEffect, NobodyStands };

    Why why = Why::NotHeld;
    battle::Refusal unusable;
    int action = battle::none; // Index into the camp's actions.
};

// A party as a battle that is never fought, with its reserve in the line. Its heroes' indexes are those of the party.
class Camp {
public:
    // `seed` is for formulas with random numbers. Nothing misses, is critical or varies.
    static tl::expected<Camp, schema::Problems> of(const PreparedRoute& preparedRoute, const battle::Carried& party,
                                                   std::uint64_t seed);

    const battle::Battle& battle() const { return m_battle; }
    const battle::Carried& party() const { return m_party; }
    int heroCount() const { return static_cast<int>(m_party.heroes.size()); }
    // None if the party has no such hero.
    int heroWithKey(const std::string& key) const;

    // Indexes into the camp's actions. Whether one can be used just now is for `after` to say.
    std::vector<int> skillsOf(int hero) const;
    std::vector<int> items() const;
    // The choice of this action. An item is given by someone who can act, if the target cannot use it itself.
    PartyChange use(int hero, int action, int target) const;

    tl::expected<battle::Carried, ChangeRefusal> after(const PartyChange& change) const;

private:
    Camp(battle::Battle battle, battle::Carried party);

    tl::expected<battle::Carried, ChangeRefusal> afterEquipping(int hero, const PartyChange& change) const;
    tl::expected<battle::Carried, ChangeRefusal> afterUsing(int hero, const PartyChange& change) const;
    tl::expected<battle::Carried, ChangeRefusal> afterSwapping(int hero, int other) const;

    battle::Battle m_battle;
    battle::Carried m_party;
};

} // namespace bw::route
