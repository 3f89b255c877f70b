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
    content::Enemy bystander;
    bystander.attack.key = skill;
    content::Troop troop;
    for (const std::string& enemy : enemies)
        troop.members.push_back({{enemy}});
    troop.members.push_back({{addStandIn(content, std::move(bystander))}});
    content::Party party;
    for (const std::string& hero : heroes)
        party.members.push_back({{hero}});
    if (heroes.empty())
        party.members.push_back({{addStandIn(content, content::Hero())}});

    const battle::Setup setup{.troop = addStandIn(content, std::move(troop)),
                              .party = addStandIn(content, std::move(party)),
                              .level = level,
                              .events = false};
    return battle::compile(content, setup).map([](battle::RulesetPtr rules) {
        return battle::Battle(std::move(rules), 0);
    });
}

} // namespace bw::lab
