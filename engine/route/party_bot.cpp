#include "engine/route/party_bot.h"

#include "engine/content/references.h"

#include <cmath>

namespace bw::route {
namespace {

// The shares of life below which a hero is worth a skill, and an item.
constexpr double lifeWorthASkill = 0.6;
constexpr double lifeWorthAnItem = 0.35;
// A healer keeps this share of its pools for the fight, unless someone has fallen.
constexpr double poolKept = 0.4;
constexpr double worthOfATrait = 0.05;

// Judges equipment by the heroes' stats without any, so that a piece's worth does not change as others are put on.
class Appraiser {
public:
    explicit Appraiser(const Camp& camp)
        : m_rules(camp.battle().rules())
        , m_bare(camp.heroCount())
    {
        for (int hero = 0; hero < camp.heroCount(); ++hero) {
            const battle::FighterDef& fighter = camp.battle().fighter(hero);
            for (std::size_t stat = 0; stat < m_rules.stats.size(); ++stat)
                m_bare[hero][m_rules.stats[stat]->key] = fighter.stats[stat];
            for (const std::string& key : fighter.equipment) {
                for (const auto& [stat, value] : pieceOf(key)->stats)
                    m_bare[hero][stat] -= value;
            }
            for (const auto& [stat, value] : m_bare[hero])
                m_usual[stat] += std::abs(value) / camp.heroCount();
        }
    }

    // What the hero gains by the piece, over what it wears in that slot.
    double gain(int hero, const std::vector<std::string>& worn, const std::string& key)
    {
        const auto piece = pieceOf(key);
        double gained = piece ? worth(hero, *piece) : 0;
        for (const std::string& other : worn) {
            if (const auto old = pieceOf(other); piece && old && old->slot == piece->slot)
                gained -= worth(hero, *old);
        }
        return gained;
    }

private:
    std::shared_ptr<const content::Equipment> pieceOf(const std::string& key) const
    {
        return content::resolved<content::Equipment>(m_rules.content, key);
    }

    // A point counts as a share of the party's usual stat, and for more on a hero who is good at it.
    double worth(int hero, const content::Equipment& piece)
    {
        constexpr double smallestUsual = 10;
        double total = worthOfATrait * static_cast<double>(piece.traits.size());
        for (const auto& [stat, value] : piece.stats) {
            const double usual = std::max(m_usual[stat], smallestUsual);
            total += value / usual * std::clamp(m_bare[hero][stat] / usual, 0.25, 2.0);
        }
        return total;
    }

    const battle::Ruleset& m_rules;
    std::vector<std::map<std::string, double>> m_bare; // By hero and stat.
    std::map<std::string, double> m_usual;
};

std::optional<PartyChange> betterEquipment(const Camp& camp)
{
    std::optional<PartyChange> best;
    if (camp.party().spareEquipment.empty())
        return best;
    Appraiser appraiser(camp);
    double highest = 1e-9;
    for (const auto& [key, count] : camp.party().spareEquipment) {
        for (int hero = 0; hero < camp.heroCount(); ++hero) {
            const battle::Carried::Hero& wearer = camp.party().heroes[hero];
            const double gain = appraiser.gain(hero, wearer.equipment, key) / (wearer.reserve ? 10 : 1);
            if (PartyChange change{PartyChange::Kind::Equip, wearer.key, key}; gain > highest && camp.after(change)) {
                highest = gain;
                best = std::move(change);
            }
        }
    }
    return best;
}

double lifeShareOf(const battle::Battle& camp, int hero)
{
    return camp.life(hero) / std::max(1.0, camp.poolMax(hero, camp.rules().lifePool));
}

bool keepsEnough(const battle::Battle& camp, int healer, const battle::Carried::Hero& after)
{
    for (int pool = 0; pool < std::ssize(camp.rules().pools); ++pool) {
        const auto left = after.pools.find(camp.rules().pools[pool].record->key);
        if (left != after.pools.end() && left->second < camp.pool(healer, pool)
            && left->second < poolKept * camp.poolMax(healer, pool))
            return false;
    }
    return true;
}

// The first skill that gives the hero life, or failing that the most plentiful item that does.
std::optional<PartyChange> healingFor(const Camp& camp, int hurt)
{
    const battle::Battle& battle = camp.battle();
    const std::string& life = battle.rules().pools[battle.rules().lifePool].record->key;
    const auto gives = [&](const battle::Carried& after) {
        if (std::ssize(after.heroes) != camp.heroCount())
            return 0.0;
        const auto found = after.heroes[hurt].pools.find(life);
        return found == after.heroes[hurt].pools.end() ? 0 : found->second - battle.life(hurt);
    };
    for (int healer = 0; healer < camp.heroCount(); ++healer) {
        for (const int skill : camp.skillsOf(healer)) {
            PartyChange change = camp.use(healer, skill, hurt);
            const auto after = camp.after(change);
            if (after && gives(*after) > 0
                && (battle.battler(hurt).fallen || keepsEnough(battle, healer, after->heroes[healer])))
                return change;
        }
    }
    std::optional<PartyChange> best;
    int mostHeld = 0;
    for (const int item : lifeShareOf(battle, hurt) < lifeWorthAnItem ? camp.items() : std::vector<int>()) {
        PartyChange change = camp.use(hurt, item, hurt);
        if (const auto after = camp.after(change); after && gives(*after) > 0 && battle.stock(item) > mostHeld) {
            mostHeld = battle.stock(item);
            best = std::move(change);
        }
    }
    return best;
}

} // namespace

std::optional<PartyChange> nextPartyChange(const Camp& camp)
{
    if (std::optional<PartyChange> change = betterEquipment(camp))
        return change;
    const std::vector<battle::Carried::Hero>& heroes = camp.party().heroes;
    std::vector<std::pair<double, int>> hurt;
    for (int hero = 0; hero < camp.heroCount(); ++hero) {
        if (const double life = lifeShareOf(camp.battle(), hero); !heroes[hero].reserve && life < lifeWorthASkill)
            hurt.emplace_back(life, hero);
    }
    std::sort(hurt.begin(), hurt.end());
    for (const auto& [life, hero] : hurt) {
        if (std::optional<PartyChange> change = healingFor(camp, hero))
            return change;
        for (int other = 0; camp.battle().battler(hero).fallen && other < camp.heroCount(); ++other) {
            if (heroes[other].reserve && camp.battle().battler(other).alive())
                return PartyChange{PartyChange::Kind::Swap, heroes[hero].key, {}, heroes[other].key};
        }
    }
    return std::nullopt;
}

} // namespace bw::route
