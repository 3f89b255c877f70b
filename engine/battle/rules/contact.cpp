#include "engine/battle/rules/contact.h"

#include "engine/battle/queries/legality.h"
#include "engine/battle/queries/targeting.h"
#include "engine/battle/queries/trace.h"
#include "engine/battle/queries/traits.h"
#include "engine/battle/rules/actions.h"

namespace bw::battle {
namespace {

using Contact = Target::Contact;

// The holder's first trait of this type that applies to the skill's hit kind, and for which `passes` is true.
template <class Trait, class Passes>
const TraitDef* firstRespondingTrait(const View& view, int holder, int other, int action, Passes passes)
{
    const TraitDef* found = nullptr;
    forEachTrait(view, holder, traitKind<Trait>, [&](const TraitDef& trait, Scope scope) {
        const bool physical = view.rules.actions[action].record->hitKind == content::HitKind::Physical;
        if (found || trait.as<Trait>().against == (physical ? content::Against::Magical : content::Against::Physical))
            return;
        scope.target = other;
        scope.action = action;
        if (passes(trait, scope))
            found = &trait;
    });
    return found;
}

// A counter that replaces the hit must be able to reach the attacker now. Any other is checked for that when it is
// used.
bool mayCounter(const View& view, int holder, int action, int attacker, bool replacesHit)
{
    return action != none && !whyBarred(view, holder, action)
        && (!replacesHit || !aimsAtAttacker(view.rules, action) || candidatesFor(view, holder, action).has(attacker));
}

// The action that the target strikes back with, or none.
[[gnu::always_inline]] inline int rollCounter(const View& view, const Scope& skill, int target, bool replacesHit)
{
    if (!hasTrait(view, target, traitKind<content::CounterTrait>) || !view.battler(target).canAct())
        return none;
    const auto actionOf = [&](const TraitDef& trait) {
        return trait.subject == none ? view.battler(target).attack : trait.subject;
    };
    const TraitDef* counter = firstRespondingTrait<content::CounterTrait>(
        view, target, skill.user, skill.action, [&](const TraitDef& trait, const Scope& scope) {
            return trait.as<content::CounterTrait>().replacesHit == replacesHit
                && roll(view, {Purpose::Counter}, trait.amount, scope)
                && mayCounter(view, target, actionOf(trait), skill.user, replacesHit);
        });
    return counter ? actionOf(*counter) : none;
}

bool rollReflection(const View& view, const Scope& skill, int target)
{
    return target != skill.user
        && firstRespondingTrait<content::ReflectTrait>(
               view, target, skill.user, skill.action, [&view](const TraitDef& trait, const Scope& scope) {
                   return roll(view, {Purpose::Reflection}, trait.amount, scope);
               });
}

int findCover(const View& view, const Scope& skill, int target)
{
    const auto steps = [&view](const TraitDef& trait, const Scope& scope) {
        return evaluate(view, trait.amount, scope) != 0;
    };
    for (const int ally : view.state.sets.covering) {
        const Battler& coverer = view.battler(ally);
        const bool isTurned =
            coverer.restriction == content::Restriction::Charmed && !view.rules.options->evenConfusion;
        if (ally != target && coverer.hero == view.battler(target).hero && coverer.canAct() && !coverer.falling
            && !isTurned && view.battler(target).alive() && !untargetableBy(view, skill.user).has(ally)
            && firstRespondingTrait<content::CoverTrait>(view, ally, target, skill.action, steps))
            return ally;
    }
    return none;
}

// Whether the skill is meant for its user or an ally, who does not try to avoid it.
[[gnu::always_inline]] inline bool isFriendly(const View& view, const Scope& skill, int target)
{
    const content::Group group = view.rules.actions[skill.action].targets.group;
    if (group == content::Group::Foes || view.rules.options->missesAllies)
        return false;
    return target == skill.user
        || (group != content::Group::Everyone && view.battler(target).hero == view.sidesWithHeroes(skill.user));
}

[[gnu::noinline]] bool rollOwnAccuracy(Engine& engine, const Scope& skill)
{
    const bool lands = roll(engine, {Purpose::Accuracy}, engine.rules.actions[skill.action].record->accuracy,
                            skill.user, skill.target);
    if (!lands)
        engine.report({EventType::Missed, skill.user, skill.target});
    return lands;
}

[[gnu::always_inline]] inline bool rollToHit(Engine& engine, const Scope& skill, int aimed)
{
    if (isFriendly(engine, skill, aimed)) [[unlikely]]
        return rollOwnAccuracy(engine, skill);
    const ActionDef& action = engine.rules.actions[skill.action];
    const bool misses = !roll(engine, Purpose::Accuracy, engine.rules.hitChance, action.hitChance, skill);
    if (!misses && !roll(engine, Purpose::Evasion, engine.rules.evadeChance, action.evadeChance, skill))
        return true;
    engine.report({EventType::Missed, skill.user, skill.target, none, 0, 0, flagIf(!misses, Event::Evaded)});
    return false;
}

// A battler counters once for a whole action, however many times that strikes.
void queueCounter(Engine& engine, int battler, int action, int attacker)
{
    const auto same = [=](const Task& task) {
        return task.kind == Task::Kind::Counter && task.battler == battler && task.target == attacker;
    };
    if (std::none_of(engine.state.agenda.begin(), engine.state.agenda.end(), same))
        engine.addTask(Task::Kind::Counter, battler, action, attacker);
}

[[gnu::noinline]] void rollInterceptableContact(Engine& engine, Target& entry, Scope& skill)
{
    const int aimed = entry.aimed;
    const bool answerable = (engine.call().flags & Event::Counter) == 0;
    const bool hostile = engine.rules.options->interceptsAllies
        || (engine.battler(aimed).hero != engine.battler(skill.user).hero && !isFriendly(engine, skill, aimed));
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
    if (!rollToHit(engine, skill, aimed))
        entry.contact = Contact::Lost;
    else if (const int counter =
                 answerable && hostile && !entry.reflected ? rollCounter(engine, skill, entry.battler, false) : none;
             counter != none)
        queueCounter(engine, entry.battler, counter, skill.user);
}

} // namespace

void rollContact(Engine& engine, int target)
{
    Target& entry = engine.state.targets[target];
    const Call& call = engine.call();
    entry.contact = Contact::Landed;
    if (!call.isSkill || engine.state.withoutRandomness || call.scope.user == none) [[unlikely]]
        return;
    const content::HitKind kind = engine.rules.actions[call.scope.action].record->hitKind;
    if (kind == content::HitKind::Certain)
        return;

    Scope skill = call.scope;
    skill.call = none; // The chance to hit must not read an earlier hit.
    if (kind != content::HitKind::Direct && mayBeIntercepted(engine, entry.aimed)) [[unlikely]]
        return rollInterceptableContact(engine, entry, skill);
    skill.target = entry.battler;
    if (!rollToHit(engine, skill, entry.aimed))
        entry.contact = Contact::Lost;
}

} // namespace bw::battle
