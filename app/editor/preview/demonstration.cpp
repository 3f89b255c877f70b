#include "app/editor/preview/demonstration.h"

#include "engine/content/enemy.h"
#include "engine/content/references.h"
#include "engine/content/skill.h"
#include "engine/content/stand_in.h"
#include "engine/content/troop.h"

namespace bw::editor {
namespace {

using content::Group;
using content::Kind;
using content::Pick;

// The fight's troop, without its field and whatever would interrupt.
content::Troop plainTroop(const content::Content& content, const std::string& key)
{
    content::Troop troop;
    if (const auto fought =
            std::static_pointer_cast<const content::Troop>(content::resolved(content, {Kind::Troop, key}))) {
        troop.background = fought->background;
        troop.party = fought->party;
        troop.rules = fought->rules;
        for (const content::TroopMember& member : fought->members) {
            if (member.enemy && !member.hidden && !member.obstacle)
                troop.members.push_back({member.enemy, member.x, member.y, member.flipped});
        }
    }
    if (const auto* enemy = content.first<content::Enemy>(); enemy && troop.members.empty())
        troop.members.push_back({{enemy->key}});
    return troop;
}

// Gives the first hero a double who has fallen, for a skill that raises the fallen.
void addFallenAlly(content::Content& content, content::Steps& steps)
{
    const auto* model = content.first<content::Hero>();
    if (!model)
        return;
    const auto hero =
        std::static_pointer_cast<const content::Hero>(content::resolved(content, {Kind::Hero, model->key}));
    const std::string key = content::addStandIn(content, *hero);
    steps.emplace_back(content::JoinStep{{key}});
    steps.emplace_back(content::SetPoolStep{{}, {.group = Group::Hero, .hero = {key}}, {"0"}});
}

void addPerformance(content::Content& content, content::Troop& troop, const content::RecordId& record,
                    const std::vector<content::RecordId>& users)
{
    const auto usable = std::static_pointer_cast<const content::Usable>(content::resolved(content, record));
    const bool raises = usable->targets.standing == content::Standing::Fallen;
    std::string key = record.key;
    // Only a skill can be forced, so an item is performed as one.
    if (record.kind == Kind::Item) {
        content::Skill skill;
        static_cast<content::Usable&>(skill) = *usable;
        skill.name = usable->title();
        key = content::addStandIn(content, std::move(skill));
    }

    const auto isEnemy = [](const content::RecordId& user) { return user.kind == Kind::Enemy; };
    const bool enemiesOnly = !users.empty() && std::all_of(users.begin(), users.end(), isEnemy) && !raises;
    if (enemiesOnly)
        troop.members = {{{users.front().key}}};
    if (troop.members.empty())
        troop.members.push_back({{content::addStandIn(content, content::Enemy{})}});

    content::Steps steps;
    if (raises)
        addFallenAlly(content, steps);
    steps.emplace_back(content::ForceActionStep{{enemiesOnly ? Group::Enemies : Group::Heroes, Pick::First}, {key}});
    steps.emplace_back(content::WaitStep{{"70"}});
    steps.emplace_back(content::EndBattleStep{});
    troop.events.push_back({.trigger = content::BattleStartTrigger{}, .steps = std::move(steps)});
}

// The first of each side starts the fight under it.
void addAffliction(content::Troop& troop, const std::string& state)
{
    content::Steps steps;
    for (const Group side : {Group::Heroes, Group::Enemies})
        steps.emplace_back(content::AddStateStep{.state = {state}, .who = {side, Pick::First}, .ignoresRate = true});
    troop.events.push_back({.trigger = content::BattleStartTrigger{}, .steps = std::move(steps)});
}

} // namespace

std::optional<Demonstration> demonstrate(const content::Content& content, const content::RecordId& record,
                                         const battle::Setup& fight, const std::vector<content::RecordId>& users)
{
    const bool performed = record.kind == Kind::Skill || record.kind == Kind::Item;
    if (!(performed || record.kind == Kind::Enemy || record.kind == Kind::Hero || record.kind == Kind::State)
        || !content.find(record.kind, record.key))
        return std::nullopt;

    Demonstration shown{content, fight, performed};
    shown.setup.events = performed || record.kind == Kind::State;
    content::Troop troop = plainTroop(content, fight.troop);
    if (performed)
        addPerformance(shown.content, troop, record, users);
    else if (record.kind == Kind::State)
        addAffliction(troop, record.key);
    else if (record.kind == Kind::Enemy)
        troop.members = {{{record.key}}};
    else
        shown.setup.heroes = {record.key};
    shown.setup.troop = content::addStandIn(shown.content, std::move(troop));
    return shown;
}

} // namespace bw::editor
