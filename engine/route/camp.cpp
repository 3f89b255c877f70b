#include "engine/route/camp.h"

#include "engine/battle/dry_run.h"
#include "engine/battle/queries/costs.h"
#include "engine/battle/queries/legality.h"
#include "engine/battle/queries/menus.h"
#include "engine/battle/queries/outfit.h"
#include "engine/battle/queries/targeting.h"
#include "engine/battle/rules/carried_party.h"
#include "engine/content/references.h"

namespace bw::route {
namespace {

using battle::Carried;
using battle::none;
using Why = ChangeRefusal::Why;

tl::unexpected<ChangeRefusal> refused(Why why)
{
    return tl::unexpected(ChangeRefusal{why});
}

bool anyStepRestores(const content::Steps& steps)
{
    using namespace content;
    const auto restores = Overloaded{
        [](const IfStep& step) { return anyStepRestores(step.then) || anyStepRestores(step.otherwise); },
        [](const RepeatStep& step) { return anyStepRestores(step.steps); },
        [](const ForEachStep& step) { return anyStepRestores(step.steps); },
        []<class Other>(const Other&) {
            return std::is_same_v<
                       Other,
                       HealStep> || std::is_same_v<Other, ReviveStep> || std::is_same_v<Other, RemoveStateStep> || std::is_same_v<Other, SetPoolStep> || std::is_same_v<Other, GrowStep> || std::is_same_v<Other, LearnStep>;
        }};
    return std::any_of(steps.begin(), steps.end(), [&](const Step& step) { return std::visit(restores, step.held()); });
}

// Free healing between fights would leave nothing for a route to wear down.
bool costsWhatLasts(const battle::View& view, const battle::Choice& choice)
{
    const battle::TotalCost cost(view, choice);
    for (int index = 0; index < cost.size(); ++index) {
        const battle::Price& price = cost[index];
        if (price.amount > 0 && (price.in != battle::Price::In::Pool || view.rules.pools[price.subject].record->lasts))
            return true;
    }
    return false;
}

bool isForBetweenFights(const battle::Battle& camp, const battle::Choice& choice)
{
    using content::Group;
    const battle::ActionDef& action = camp.rules().actions[choice.action];
    const content::Usable& record = *action.record;
    if (record.betweenFights != content::BetweenFights::IfItRestores)
        return record.betweenFights == content::BetweenFights::Always;
    battle::Rng rng = camp.state().rng;
    const Group group = action.targets.group;
    const bool isLimit = choice.menu != none && camp.rules().menus[choice.menu].isLimit;
    return action.listed && !isLimit && record.cooldown == 0 && group != Group::Foes && group != Group::Enemies
        && group != Group::Enemy && anyStepRestores(record.steps)
        && costsWhatLasts({camp.rules(), camp.state(), rng}, choice);
}

// Whether `more` has more of some pool, item or money than `less`.
bool holdsMore(const Carried& more, const Carried& less)
{
    const auto exceeds = [](const auto& one, const auto& other) {
        return std::any_of(one.begin(), one.end(), [&other](const auto& held) {
            const auto found = other.find(held.first);
            return held.second > (found == other.end() ? 0 : found->second);
        });
    };
    for (std::size_t hero = 0; hero < std::min(more.heroes.size(), less.heroes.size()); ++hero) {
        if (exceeds(more.heroes[hero].pools, less.heroes[hero].pools))
            return true;
    }
    return more.money > less.money || exceeds(more.items, less.items);
}

Carried withoutAmounts(Carried party)
{
    for (Carried::Hero& hero : party.heroes)
        hero.pools.clear();
    party.items.clear();
    party.money = 0;
    return party;
}

} // namespace

tl::expected<Camp, schema::Problems> Camp::of(const PreparedRoute& preparedRoute, const Carried& party,
                                              std::uint64_t seed)
{
    Carried everyone = party;
    for (Carried::Hero& hero : everyone.heroes)
        hero.reserve = false;
    return campOf(preparedRoute, everyone, seed).map([&](battle::Battle battle) {
        return Camp(std::move(battle), party);
    });
}

Camp::Camp(battle::Battle battle, Carried party)
    : m_battle(std::move(battle))
    , m_party(std::move(party))
{
}

int Camp::heroWithKey(const std::string& key) const
{
    for (int hero = 0; hero < heroCount(); ++hero) {
        if (m_party.heroes[hero].key == key)
            return hero;
    }
    return none;
}

std::vector<int> Camp::skillsOf(int hero) const
{
    battle::Rng unused;
    const battle::Ruleset& rules = m_battle.rules();
    std::vector<int> skills;
    battle::forEachOfferedAction({rules, m_battle.state(), unused}, hero, [&](int menu, int action) {
        if (!rules.actions[action].isItem && isForBetweenFights(m_battle, {battle::Verb::Use, hero, action, menu})
            && !battle::contains(skills, action))
            skills.push_back(action);
    });
    return skills;
}

std::vector<int> Camp::items() const
{
    std::vector<int> items = m_battle.rules().items;
    std::erase_if(items, [this](int item) {
        return m_battle.stock(item) == 0 || !isForBetweenFights(m_battle, {battle::Verb::Use, 0, item});
    });
    return items;
}

PartyChange Camp::use(int hero, int action, int target) const
{
    const battle::ActionDef& def = m_battle.rules().actions[action];
    for (int other = 0; def.isItem && !m_battle.battler(hero).canAct() && other < heroCount(); ++other)
        hero = m_battle.battler(other).canAct() && def.targets.group != content::Group::User ? other : hero;
    return {def.isItem ? PartyChange::Kind::UseItem : PartyChange::Kind::UseSkill, m_party.heroes[hero].key,
            def.record->key, m_battle.needsAim(action) ? m_party.heroes[target].key : ""};
}

tl::expected<Carried, ChangeRefusal> Camp::after(const PartyChange& change) const
{
    const int hero = heroWithKey(change.hero);
    if (hero == none)
        return refused(Why::NotHeld);
    switch (change.kind) {
    case PartyChange::Kind::Equip:
    case PartyChange::Kind::Unequip:
        return afterEquipping(hero, change);
    case PartyChange::Kind::Swap:
        return afterSwapping(hero, heroWithKey(change.target));
    default:
        return afterUsing(hero, change);
    }
}

tl::expected<Carried, ChangeRefusal> Camp::afterEquipping(int hero, const PartyChange& change) const
{
    const content::Content& content = m_battle.rules().content;
    const auto piece = content::resolved<content::Equipment>(content, change.key);
    const bool putsOn = change.kind == PartyChange::Kind::Equip;
    Carried party = m_party;
    std::vector<std::string>& worn = party.heroes[hero].equipment;
    if (!piece || !(putsOn ? party.spareEquipment[change.key] > 0 : battle::contains(worn, change.key)))
        return refused(Why::NotHeld);
    const content::Class* heroClass = battle::classOf(m_battle.rules(), m_battle.battler(hero));
    if (putsOn && !piece->fits(m_battle.fighter(hero).record->key, heroClass ? heroClass->key : ""))
        return refused(Why::CannotWear);
    if (putsOn && battle::contains(worn, change.key))
        return refused(Why::NoEffect);
    std::erase_if(worn, [&](const std::string& key) {
        const auto other = content::resolved<content::Equipment>(content, key);
        const bool comesOff = other && other->slot == piece->slot;
        if (comesOff)
            ++party.spareEquipment[key];
        return comesOff;
    });
    if (putsOn) {
        worn.push_back(change.key);
        --party.spareEquipment[change.key];
    }
    std::erase_if(party.spareEquipment, [](const auto& spare) { return spare.second <= 0; });
    return party;
}

tl::expected<Carried, ChangeRefusal> Camp::afterUsing(int hero, const PartyChange& change) const
{
    const battle::Ruleset& rules = m_battle.rules();
    battle::Rng rng = m_battle.state().rng;
    const battle::View view{rules, m_battle.state(), rng};
    const bool isItem = change.kind == PartyChange::Kind::UseItem;
    const auto found = std::find_if(rules.actions.begin(), rules.actions.end(), [&](const battle::ActionDef& action) {
        return action.isItem == isItem && action.record->key == change.key;
    });
    battle::Choice choice{battle::Verb::Use, hero, static_cast<int>(found - rules.actions.begin())};
    if (found == rules.actions.end()
        || !(isItem ? m_battle.stock(choice.action) > 0 : findOffer(view, hero, choice.action, choice.menu)))
        return refused(Why::NotHeld);
    if (!isForBetweenFights(m_battle, choice))
        return refused(Why::OnlyInFights);
    const battle::Refusal refusal =
        view.battler(hero).canAct() ? whyUnusable(view, choice) : battle::Refusal{battle::Blocked::CannotAct};
    if (refusal)
        return tl::unexpected(ChangeRefusal{Why::Unusable, refusal, choice.action});
    if (m_battle.needsAim(choice.action)) {
        choice.target = heroWithKey(change.target);
        if (choice.target == none || !candidatesAnywhere(view, hero, choice.action).has(choice.target))
            return refused(choice.target == none ? Why::NotHeld : Why::NoEffect);
    }

    battle::DryRun run;
    run.startFrom(m_battle.state());
    run.perform(rules, choice);
    const Carried before = m_battle.carried();
    Carried party = battle::packParty({rules, run.state(), rng});
    if (!holdsMore(party, before) && withoutAmounts(party) == withoutAmounts(before))
        return refused(Why::NoEffect);
    bool anyoneStands = false;
    for (Carried::Hero& each : party.heroes) {
        const int was = heroWithKey(each.key);
        each.reserve = each.reserve || (was != none && m_party.heroes[was].reserve);
        anyoneStands = anyoneStands || (!each.reserve && !arrivesFallen(view, each));
    }
    if (!anyoneStands)
        return refused(Why::NobodyStands);
    return party;
}

tl::expected<Carried, ChangeRefusal> Camp::afterSwapping(int hero, int other) const
{
    if (other == none || other == hero)
        return refused(other == none ? Why::NotHeld : Why::NoEffect);
    Carried party = m_party;
    std::swap(party.heroes[hero], party.heroes[other]);
    std::swap(party.heroes[hero].reserve, party.heroes[other].reserve);
    const auto stands = [this](const Carried::Hero& each) {
        return !each.reserve && m_battle.battler(heroWithKey(each.key)).alive();
    };
    if (std::none_of(party.heroes.begin(), party.heroes.end(), stands))
        return refused(Why::NobodyStands);
    // A variable that holds a hero stores its place in the party.
    for (auto& [key, value] : party.variables) {
        const auto variable = content::resolved<content::Variable>(m_battle.rules().content, key);
        if (variable && variable->holds == content::Holds::Battler && (value == hero + 1 || value == other + 1))
            value = hero + other + 2 - value;
    }
    return party;
}

} // namespace bw::route
