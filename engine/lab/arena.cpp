#include "engine/lab/arena.h"

#include "engine/battle/compile.h"
#include "engine/content/keys.h"

namespace bw::lab {
namespace {

template <class T>
std::string addStandIn(content::Content& content, T record)
{
    std::string key = record.key = content::freeKey(content, T::kind, "Stand-in");
    content.insert(T::kind, content.records(T::kind).size(), std::make_shared<const T>(std::move(record)));
    return key;
}

} // namespace

tl::expected<battle::Battle, schema::Problems> arena(content::Content content, const std::vector<std::string>& heroes,
                                                     const std::vector<std::string>& enemies, int level,
                                                     const std::string& skill)
{
    ArenaPlan plan{.heroes = heroes, .enemies = enemies, .level = level};
    if (!skill.empty())
        plan.action = {content::Kind::Skill, skill};
    return arena(std::move(content), plan);
}

tl::expected<battle::Battle, schema::Problems> arena(content::Content content, const ArenaPlan& plan)
{
    content::Enemy bystander;
    if (plan.action && plan.action->kind == content::Kind::Item)
        bystander.ai.push_back({.item = {plan.action->key}});
    else if (plan.action)
        bystander.attack.key = plan.action->key;
    content::Troop troop;
    troop.rules.key = plan.rules;
    for (const std::string& enemy : plan.enemies)
        troop.members.push_back({{enemy}});
    troop.members.push_back({{addStandIn(content, std::move(bystander))}});
    // Against a party, the enemies are to count no ally but each other.
    troop.members.back().hidden = plan.party && !plan.enemies.empty();

    battle::Setup setup{.troop = addStandIn(content, std::move(troop)), .level = plan.level, .events = false};
    if (plan.party) {
        setup.party = *plan.party;
    } else {
        content::Party party;
        for (const std::string& hero : plan.heroes)
            party.members.push_back({{hero}});
        if (plan.heroes.empty())
            party.members.push_back({{addStandIn(content, content::Hero())}});
        setup.party = addStandIn(content, std::move(party));
    }
    return battle::compile(content, setup).map([](battle::RulesetPtr rules) {
        return battle::Battle(std::move(rules), 0);
    });
}

int arenaAction(const battle::Battle& arena)
{
    const battle::FighterDef& bystander = arena.fighter(arena.battlerCount() - 1);
    return bystander.ai.empty() ? bystander.attack : bystander.ai.front().action;
}

} // namespace bw::lab
