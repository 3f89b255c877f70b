// Steps that change a hero's equipment, class, level and skills.

#include "engine/battle/compile/step_writer.h"
#include "engine/battle/queries/menus.h"
#include "engine/battle/queries/outfit.h"
#include "engine/battle/queries/trace.h"
#include "engine/battle/rules/spoils.h"
#include "engine/battle/rules/stats.h"

namespace bw::battle {
namespace {

void changeSpares(Engine& engine, int equipment, int by, std::uint16_t flags)
{
    int& held = engine.state.spares[equipment];
    const int before = std::exchange(held, std::clamp(held + by, 0, std::max(held, content::maxStock)));
    engine.report({EventType::SparesChanged, none, none, equipment, static_cast<double>(held - before),
                   static_cast<double>(held), flags});
}

// Moves the first piece that matches to the spares, and says who wore it. The caller refreshes that hero.
template <class Matches>
int takeOffFirst(Engine& engine, Matches matches)
{
    const auto found = std::find_if(engine.state.worn.begin(), engine.state.worn.end(), matches);
    if (found == engine.state.worn.end())
        return none;
    const Worn worn = *found;
    engine.state.worn.erase(found);
    engine.report({EventType::Equipped, none, worn.battler, worn.equipment, -1});
    changeSpares(engine, worn.equipment, 1, Event::Quiet);
    return worn.battler;
}

void emptySlot(Engine& engine, int hero, const std::string& slot)
{
    takeOffFirst(engine, [&](const Worn& worn) {
        return worn.battler == hero && engine.rules.equipment[worn.equipment]->slot == slot;
    });
}

bool mayWear(const View& view, int hero, int equipment)
{
    const content::Class* heroClass = classOf(view.rules, view.battler(hero));
    return view.rules.equipment[equipment]->fits(view.fighter(hero).record->key, heroClass ? heroClass->key : "");
}

void applyEquip(Engine& engine, const Instruction& step)
{
    const int hero = engine.call().scope.target;
    const bool fromSpares = step.flags != 0;
    if (!engine.battler(hero).hero || (fromSpares && engine.state.spares[step.subject] == 0))
        return;
    emptySlot(engine, hero, engine.rules.equipment[step.subject]->slot);
    if (mayWear(engine, hero, step.subject)) {
        if (fromSpares)
            changeSpares(engine, step.subject, -1, Event::Quiet);
        engine.state.worn.push_back({hero, step.subject});
        engine.report({EventType::Equipped, none, hero, step.subject, 1});
    }
    refresh(engine, hero);
}

void applyUnequip(Engine& engine, const Instruction& step)
{
    const int hero = engine.call().scope.target;
    emptySlot(engine, hero, engine.rules.emptiedSlots[step.subject]);
    refresh(engine, hero);
}

enum SparesFlag : unsigned { TakesSpares = 1, TakesWorn = 2 };

void applySpares(Engine& engine, const Instruction& step)
{
    const int count = roundAndClamp(evaluateTraced(engine, {Purpose::Amount}, step.amount, engine.call().scope), 0,
                                    content::maxStock);
    const auto isWornInParty = [&](const Worn& worn) {
        return worn.equipment == step.subject && engine.battler(worn.battler).inParty;
    };
    while ((step.flags & TakesWorn) != 0 && engine.state.spares[step.subject] < count) {
        const int wearer = takeOffFirst(engine, isWornInParty);
        if (wearer == none)
            break;
        refresh(engine, wearer);
    }
    changeSpares(engine, step.subject, (step.flags & TakesSpares) != 0 ? -count : count, 0);
}

// It learns the skills of the levels above `taught`.
void setLevel(Engine& engine, int index, int level, int taught)
{
    if (std::exchange(engine.battler(index).level, level) != level)
        engine.report({EventType::LevelChanged, none, index, none, 0, static_cast<double>(level)});
    for (const LearningDef& learning : classLearnings(engine, index)) {
        if (learning.level > taught && learning.level <= level)
            teach(engine, index, learning.action, Event::Quiet);
    }
    refresh(engine, index);
}

void setExperience(Engine& engine, int index, double experience, int taught)
{
    const std::span<const double> needed = experienceForLevels(engine, index);
    Battler& hero = engine.battler(index);
    const double least = needed.empty() ? 0 : needed.front();
    hero.experience = std::max(least, std::clamp(formula::roundHalfUp(experience), 0.0, maxAmount));
    int level = needed.empty() ? hero.level : 1;
    while (level < std::ssize(needed) && hero.experience >= needed[level])
        ++level;
    setLevel(engine, index, level, taught);
}

enum ClassFlag : unsigned { KeepsExperience = 1, TeachesEarlier = 2 };

void applyChangeClass(Engine& engine, const Instruction& step)
{
    const int index = engine.call().scope.target;
    Battler& hero = engine.battler(index);
    if (!hero.hero)
        return;
    hero.heroClass = step.subject;
    engine.report({EventType::ClassChanged, none, index, step.subject});
    const auto noLongerFits = [&](const Worn& worn) {
        return worn.battler == index && !mayWear(engine, index, worn.equipment);
    };
    while (takeOffFirst(engine, noLongerFits) != none) { }
    setExperience(engine, index, (step.flags & KeepsExperience) != 0 ? hero.experience : 0,
                  (step.flags & TeachesEarlier) != 0 ? 0 : hero.level);
}

void applyChangeLevel(Engine& engine, const Instruction& step)
{
    const Scope scope = engine.call().scope;
    Battler& hero = engine.battler(scope.target);
    if (!hero.hero)
        return;
    const std::span<const double> needed = experienceForLevels(engine, scope.target);
    const int own = static_cast<const content::Hero*>(engine.fighter(scope.target).record)->maxLevel;
    const int top = needed.empty() ? (own > 0 ? own : content::highestLevel) : static_cast<int>(needed.size());
    const int level = roundAndClamp(evaluateTraced(engine, {Purpose::Amount}, step.amount, scope), 1, top);
    hero.experience = needed.empty() ? hero.experience : needed[level - 1];
    setLevel(engine, scope.target, level, hero.level);
}

void applyExperience(Engine& engine, const Instruction& step)
{
    const Scope scope = engine.call().scope;
    const Battler& hero = engine.battler(scope.target);
    if (hero.hero)
        setExperience(engine, scope.target,
                      hero.experience + evaluateTraced(engine, {Purpose::Amount}, step.amount, scope), hero.level);
}

void applyForget(Engine& engine, const Instruction& step)
{
    const int hero = engine.call().scope.target;
    if (!engine.battler(hero).hero || !hasLearnt(engine, hero, step.subject))
        return;
    std::erase_if(engine.state.learnt,
                  [&](const Learnt& skill) { return skill.battler == hero && skill.action == step.subject; });
    engine.state.forgotten.push_back({hero, step.subject});
    engine.report({EventType::Forgot, none, hero, step.subject});
}

void changeEachHero(StepWriter& writer, const content::Selector& who, const Instruction& instruction)
{
    writer.compiler().rules.changesHeroes = true;
    writer.addForEach(who, instruction, Offstage);
}

} // namespace

void write(StepWriter& writer, const content::EquipStep& step)
{
    changeEachHero(writer, step.who,
                   {.apply = applyEquip, .subject = writer.index(step.equipment), .flags = step.fromSpares ? 1U : 0U});
}

void write(StepWriter& writer, const content::UnequipStep& step)
{
    std::vector<std::string>& names = writer.compiler().rules.emptiedSlots;
    names.push_back(step.slot);
    changeEachHero(writer, step.who, {applyUnequip, static_cast<int>(names.size()) - 1});
}

void write(StepWriter& writer, const content::SparesStep& step)
{
    writer.compiler().rules.changesHeroes = true;
    const bool takes = step.direction == content::GiveTake::Take;
    writer.add({.apply = applySpares,
                .subject = writer.index(step.equipment),
                .flags = (takes ? TakesSpares : 0U) | (takes && step.takesWorn ? TakesWorn : 0U),
                .amount = writer.formula(step.count, "count")});
}

void write(StepWriter& writer, const content::ChangeClassStep& step)
{
    changeEachHero(
        writer, step.who,
        {.apply = applyChangeClass,
         .subject = writer.index(step.heroClass),
         .flags = (step.keepsExperience ? KeepsExperience : 0U) | (step.teachesEarlier ? TeachesEarlier : 0U)});
}

void write(StepWriter& writer, const content::ChangeLevelStep& step)
{
    changeEachHero(writer, step.who, {.apply = applyChangeLevel, .amount = writer.formula(step.level, "level")});
}

void write(StepWriter& writer, const content::ExperienceStep& step)
{
    changeEachHero(writer, step.who, {.apply = applyExperience, .amount = writer.formula(step.amount, "amount")});
}

void write(StepWriter& writer, const content::ForgetStep& step)
{
    changeEachHero(writer, step.who, {applyForget, writer.index(step.skill)});
}

} // namespace bw::battle
