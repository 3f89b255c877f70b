// Compiles skills, items, states and menus.

#include "engine/battle/compile/compiler.h"
#include "engine/battle/rules/states.h"
#include "engine/battle/rules/terrain.h"

namespace bw::battle {
namespace {

std::optional<EntryDef> compileEntry(Compiler& compiler, const content::Entry& entry)
{
    using Compiled = std::optional<EntryDef>;
    return std::visit<Compiled>(
        content::Overloaded{
            [&](const content::SkillEntry& held) { return EntryDef{.subject = compiler.index(held.skill)}; },
            [&](const content::SubmenuEntry& held) {
                return EntryDef{.verb = Verb::OpenMenu, .subject = compiler.index(held.menu)};
            },
            [](const content::AttackEntry&) { return EntryDef{.role = EntryDef::Role::Attack}; },
            [](const content::GuardEntry&) { return EntryDef{.role = EntryDef::Role::Guard}; },
            [](const content::MoveEntry&) { return EntryDef{Verb::Move}; },
            [](const content::EndTurnEntry&) { return EntryDef{Verb::EndTurn}; },
            [](const content::EscapeEntry&) { return EntryDef{Verb::Escape}; },
            [](const content::NoEntry&) { return std::nullopt; }},
        entry);
}

void addLine(Compiler& compiler, MenuDef& menu, const content::MenuSlot& line)
{
    std::vector<int> served;
    const auto add = [&](const content::Entry& entry, int hero) {
        if (std::optional<EntryDef> def = compileEntry(compiler, entry)) {
            def->label = line.label;
            def->hero = hero;
            def->except = served;
            menu.entries.push_back(std::move(*def));
        }
    };
    for (const content::HeroEntry& own : line.heroes) {
        const int hero = compiler.named({content::Kind::Hero, own.hero.key});
        if (!contains(served, hero))
            add(own.entry, hero);
        served.push_back(hero);
    }
    add(line.others, none);
}

EntryDef compileListedSkill(Compiler& compiler, const MenuDef& menu, const content::ListedSkill& listed)
{
    EntryDef entry{.subject = compiler.index(listed.skill), .onlyIfLearnt = listed.onlyIfLearnt};
    entry.costs = compiler.costs(listed.otherCosts, "other_costs");
    if (listed.cost || menu.isLimit)
        entry.costs.insert(entry.costs.begin(),
                           {Price::In::Pool, menu.pool, compiler.formula(listed.cost, "cost"), {content::Group::User}});
    entry.ownCosts = !entry.costs.empty();
    return entry;
}

} // namespace

ActionDef compileAction(Compiler& compiler, const content::Usable& record, const content::Item* item)
{
    ActionDef def{&record, item != nullptr, item && item->consumed, !item || item->usable};
    def.targets = compiler.selector(record.targets, "targets");
    def.costs = compiler.costs(record.costs, "costs");
    def.usableWhen = compiler.condition(record.usableWhen, "usable_when");
    def.element = compiler.index(record.element);
    def.entry = compiler.routine(record.steps, "steps");
    def.owner = compiler.owner();
    for (const std::string& tag : record.tags)
        def.tags.push_back(compiler.tag(tag));
    compiler.forEach(record.steps, "steps", [&](const content::Step& step) {
        if (const auto* lay = std::get_if<content::LayHazardStep>(&step.held()))
            def.laysHazardOnArea = def.laysHazardOnArea || lay->on == content::LaidOn::Area;
        if (const auto* push = std::get_if<content::PushStep>(&step.held()); push && !def.pushCells.present) {
            def.pushCells = compiler.formula(push->cells, "cells");
            def.pushCollides = !push->onCollision.empty();
        }
    });
    return def;
}

StateDef compileState(Compiler& compiler, const content::State& record)
{
    StateDef def{&record};
    const int state = compiler.index({content::Kind::State, record.key});
    if (record.clock != content::Duration::Forever)
        def.duration = compiler.formula(record.duration, "duration");
    def.endsOnDamage = compiler.formula(record.endsOnDamage, "ends_on_damage");
    compiler.addTraits(def.traits, record.traits);
    if (!record.onTick.empty())
        def.onTick = compiler.routine(record.onTick, "on_tick", {applyEnterStateSteps, state});
    if (!record.onExpiry.empty())
        def.onExpiry = compiler.routine(record.onExpiry, "on_expiry",
                                        {.apply = applyEnterStateSteps, .subject = state, .flags = Event::Expired});
    def.upkeep = upkeepOn(record.clock) | (def.onTick != none ? upkeepOn(record.tick) : 0)
        | (def.endsOnDamage.present ? upkeepOnDamage : 0);
    compiler.rules.upkeep |= def.upkeep;
    return def;
}

HazardDef compileHazard(Compiler& compiler, const content::Hazard& record)
{
    HazardDef def{&record, compiler.condition(record.affects, "affects")};
    const Instruction enter{applyEnterHazard, compiler.index({content::Kind::Hazard, record.key})};
    if (!record.onEnter.empty())
        def.onEnter = compiler.routine(record.onEnter, "on_enter", enter);
    if (!record.onTurnEnd.empty())
        def.onTurnEnd = compiler.routine(record.onTurnEnd, "on_turn_end", enter);
    return def;
}

MenuDef compileMenu(Compiler& compiler, const content::Menu& record)
{
    MenuDef menu{&record};
    menu.offeredWhen = compiler.formula(record.offeredWhen, "offered_when");
    if (record.shows == content::MenuKind::List) {
        for (const content::Entry& entry : record.entries) {
            if (std::optional<EntryDef> def = compileEntry(compiler, entry))
                menu.entries.push_back(std::move(*def));
        }
        return menu;
    }
    if (record.shows == content::MenuKind::HeroList) {
        for (const content::MenuSlot& line : record.lines)
            addLine(compiler, menu, line);
        return menu;
    }
    menu.tag = record.tag.empty() ? none : compiler.tag(record.tag);
    menu.listsItems = record.shows == content::MenuKind::Inventory;
    if (menu.listsItems)
        return menu;
    menu.pool = compiler.index(record.pool);
    menu.isLimit = record.shows == content::MenuKind::Limit;
    menu.setsCosts = menu.isLimit;
    menu.listsLearnt = record.listsLearnt;
    if (menu.isLimit)
        menu.wholePool = {{Price::In::Pool, menu.pool, {}, {content::Group::User}}};
    compiler.forEach(record.skills, "skills", [&](const content::ListedSkill& listed) {
        menu.entries.push_back(compileListedSkill(compiler, menu, listed));
        menu.setsCosts = menu.setsCosts || menu.entries.back().ownCosts;
    });
    return menu;
}

MenuDef defaultMenu()
{
    return {.entries = {{.role = EntryDef::Role::Attack}, {.role = EntryDef::Role::Guard}, {Verb::Escape}}};
}

} // namespace bw::battle
