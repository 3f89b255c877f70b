#include "engine/battle/contact.h"

#include "engine/battle/actions.h"
#include "engine/battle/trace.h"
#include "engine/battle/traits.h"

namespace bw::battle {
namespace {

using Contact = Target::Contact;

bool canAnswer(const Battler& battler)
{
    return battler.alive() && battler.restriction != content::Restriction::CannotAct;
}

// The holder's first trait of this kind that is against the skill and that `passes`.
template <class Passes>
const TraitDef* answerTo(const View& view, int holder, TraitDef::Kind kind, int other, int action, Passes passes)
{
    const TraitDef* found = nullptr;
    forEachTrait(view, holder, kind, [&](const TraitDef& trait, Scope scope) {
        const bool physical = view.rules.actions[action].record->hitKind == content::HitKind::Physical;
        if (found || trait.against == (physical ? content::Against::Magical : content::Against::Physical))
            return;
        scope.target = other;
        scope.action = action;
        if (passes(trait, scope))
            found = &trait;
    });
    return found;
}

// The action that the target strikes back with, or none.
[[gnu::always_inline]] inline int rollCounter(const View& view, const Scope& skill, int target, bool replacesHit)
{
    if (!hasTrait(view, target, TraitDef::Kind::Counter) || !canAnswer(view.battler(target)))
        return none;
    const TraitDef* counter =
        answerTo(view, target, TraitDef::Kind::Counter, skill.user, skill.action,
                 [&](const TraitDef& trait, const Scope& scope) {
                     return trait.replacesHit == replacesHit && roll(view, {Purpose::Counter}, trait.amount, scope);
                 });
    if (!counter)
        return none;
    return counter->subject == none ? view.fighter(target).attack : counter->subject;
}

bool rollReflection(const View& view, const Scope& skill, int target)
{
    return target != skill.user
        && answerTo(view, target, TraitDef::Kind::Reflect, skill.user, skill.action,
                    [&view](const TraitDef& trait, const Scope& scope) {
                        return roll(view, {Purpose::Reflection}, trait.amount, scope);
                    });
}

int findCover(const View& view, const Scope& skill, int target)
{
    const auto steps = [&view](const TraitDef& trait, const Scope& scope) {
        return evaluate(view, trait.amount, scope) != 0;
    };
    std::uint32_t anyTraits = 0;
    for (const Battler& battler : view.state.battlers)
        anyTraits |= battler.traitKinds;
    for (int ally = 0; (anyTraits & bit(TraitDef::Kind::Cover)) != 0 && ally < view.battlerCount(); ++ally) {
        if (hasTrait(view, ally, TraitDef::Kind::Cover) && ally != target
            && view.battler(ally).hero == view.battler(target).hero && canAnswer(view.battler(ally))
            && answerTo(view, ally, TraitDef::Kind::Cover, target, skill.action, steps))
            return ally;
    }
    return none;
}

bool rollToHit(Engine& engine, const Scope& skill)
{
    const bool misses = !roll(engine, {Purpose::Accuracy}, engine.rules.hitChance, skill);
    if (!misses && !roll(engine, {Purpose::Evasion}, engine.rules.evadeChance, skill))
        return true;
    engine.report({EventType::Missed, skill.user, skill.target, none, 0, 0, flagIf(!misses, Event::Evaded)});
    return false;
}

// One counter answers a whole action, however many times it strikes.
void queueCounter(Engine& engine, int battler, int action, int attacker)
{
    const auto same = [=](const Task& task) {
        return task.kind == Task::Kind::Counter && task.battler == battler && task.target == attacker;
    };
    if (std::none_of(engine.state.agenda.begin(), engine.state.agenda.end(), same))
        engine.addTask(Task::Kind::Counter, battler, action, attacker);
}

} // namespace

void rollContact(Engine& engine, int target)
{
    Target& entry = engine.state.targets[target];
    Scope skill = engine.call().scope;
    entry.contact = Contact::Landed;
    if (!engine.call().isSkill || engine.state.calm || skill.user == none
        || engine.rules.actions[skill.action].record->hitKind == content::HitKind::Certain)
        return;

    if (engine.rules.actions[skill.action].record->hitKind == content::HitKind::Direct) {
        skill.target = entry.battler;
        entry.contact = rollToHit(engine, skill) ? Contact::Landed : Contact::Lost;
        return;
    }
    const int aimed = entry.aimed;
    const bool answerable = (engine.call().flags & Event::Counter) == 0;
    const bool hostile = engine.battler(aimed).hero != engine.battler(skill.user).hero;
    if (const int counter = answerable && hostile ? rollCounter(engine, skill, aimed, true) : none; counter != none) {
        entry.contact = Contact::Lost;
        return pushAction(engine, {Verb::Use, aimed, counter, none, skill.user}, Event::Counter, false);
    }
    if (answerable && rollReflection(engine, skill, aimed)) {
        entry.battler = skill.user;
        entry.reflected = true;
        engine.report({EventType::Reflected, aimed, skill.user});
    } else if (const int cover = hostile ? findCover(engine, skill, aimed) : none; cover != none) {
        entry.battler = cover;
        engine.report({EventType::Covered, cover, aimed});
    }

    skill.target = entry.battler;
    if (!rollToHit(engine, skill))
        entry.contact = Contact::Lost;
    else if (const int counter =
                 answerable && hostile && !entry.reflected ? rollCounter(engine, skill, entry.battler, false) : none;
             counter != none)
        queueCounter(engine, entry.battler, counter, skill.user);
}

} // namespace bw::battle
