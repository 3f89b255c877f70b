#include "engine/battle/compile/compiler.h"
#include "engine/battle/queries/threshold.h"
#include "engine/content/curves.h"

#include <cmath>

namespace bw::battle {
namespace {

using content::Kind;

std::vector<double> curveValues(Compiler& compiler, const content::Curve& curve, int topLevel, int levels)
{
    auto values = content::curveValues(compiler.rules.content, curve, topLevel, levels);
    if (!values) {
        compiler.errors.push_back({schema::joined(compiler.path(), values.error().path), values.error().message});
        return std::vector<double>(levels);
    }
    for (double& value : *values)
        value = std::clamp(value, -maxAmount, maxAmount);
    return std::move(*values);
}

FighterDef compileFighter(Compiler& compiler, const content::Fighter& record)
{
    FighterDef def{.record = &record, .level = record.level, .traits = compiler.rules.traits};
    for (const content::Stat* stat : compiler.rules.stats)
        def.stats.push_back(stat ? stat->initial : 0);
    for (const auto& [key, value] : record.stats)
        def.stats[compiler.index({Kind::Stat, key})] = value;
    compiler.addTraits(def.traits, record.traits);
    def.attack = compiler.index(record.attack ? record.attack : compiler.rules.options->attack);
    for (const auto& state : record.states)
        def.states.push_back(compiler.index(state));
    return def;
}

void addClass(Compiler& compiler, FighterDef& def, const content::Hero& hero, const content::Class& heroClass)
{
    compiler.enter({Kind::Class, heroClass.key});
    def.level = std::min(def.level, heroClass.maxLevel);
    for (const auto& [key, curve] : heroClass.curves) {
        double& stat = def.stats[compiler.index({Kind::Stat, key})];
        const auto values = [&, &curve = curve] { return curveValues(compiler, curve, heroClass.maxLevel, def.level); };
        stat = (hero.stats.contains(key) ? stat : 0)
            + compiler.within("curves", [&, &key = key] { return compiler.within(key, values); }).back();
    }
    def.experienceForLevel = compiler.within("experience", [&] {
        return curveValues(compiler, heroClass.experience, heroClass.maxLevel, heroClass.maxLevel);
    });
    // Past the end of a short table, every level needs the same experience, so all would be reached at once. They are
    // dropped.
    std::vector<double>& needed = def.experienceForLevel;
    while (std::ssize(needed) > def.level && needed.back() <= needed[needed.size() - 2])
        needed.pop_back();
    for (double& experience : needed)
        experience = std::ceil(experience - roundingError(experience)) + 0.0;
    for (const content::Learning& learning : heroClass.learnings)
        def.learnings.push_back({learning.level, compiler.index(learning.skill)});
    compiler.addTraits(def.traits, heroClass.traits);
}

void addEquipment(Compiler& compiler, FighterDef& def, const std::vector<std::string>& keys)
{
    std::vector<const content::Equipment*> worn;
    for (const std::string& key : keys) {
        if (const auto* piece = compiler.load<content::Equipment>(key)) {
            std::erase_if(worn, [piece](const content::Equipment* other) { return other->slot == piece->slot; });
            worn.push_back(piece);
        }
    }
    for (const content::Equipment* piece : worn) {
        compiler.enter({Kind::Equipment, piece->key});
        def.equipment.push_back(piece->key);
        for (const auto& [key, value] : piece->stats)
            def.stats[compiler.index({Kind::Stat, key})] += value;
        compiler.addTraits(def.traits, piece->traits);
    }
}

} // namespace

FighterDef compileHero(Compiler& compiler, const content::Hero& record)
{
    FighterDef def = compileFighter(compiler, record);
    const Compiler::HeroOverrides& overrides = compiler.heroOverrides[record.key];
    const int level = compiler.rules.setup.level > 0 ? compiler.rules.setup.level : overrides.level;
    def.level = level > 0 ? std::min(level, content::highestLevel) : record.level;
    for (const auto& skill : record.skills)
        def.learnings.push_back({0, compiler.index(skill)});

    const auto* heroClass = record.heroClass ? compiler.load<content::Class>(record.heroClass.key) : nullptr;
    if (heroClass)
        addClass(compiler, def, record, *heroClass);
    for (const std::string& skill : overrides.learnt)
        def.learnings.push_back({0, compiler.index({Kind::Skill, skill})});
    const auto& inherited = heroClass && heroClass->menu ? heroClass->menu : compiler.rules.options->menu;
    def.menu = compiler.index(record.menu ? record.menu : inherited);

    std::vector<std::string> equipment;
    for (std::size_t piece = 0; !overrides.replacesEquipment && piece < record.equipment.size(); ++piece)
        equipment.push_back(record.equipment[piece].key);
    equipment.insert(equipment.end(), overrides.equipment.begin(), overrides.equipment.end());
    addEquipment(compiler, def, equipment);
    return def;
}

FighterDef compileEnemy(Compiler& compiler, const content::Enemy& record)
{
    FighterDef def = compileFighter(compiler, record);
    def.enemy = &record;
    def.ai = compileBehaviour(compiler, record.ai, record.rotation, none);
    compiler.forEach(record.phases, "phases", [&](const content::Phase& phase) {
        PhaseDef compiled{&phase,
                          compileBehaviour(compiler, phase.ai, phase.rotation, static_cast<int>(def.phases.size()))};
        compiler.addTraits(compiled.traits, phase.traits);
        compiled.entry = compiler.routine(phase.steps, "steps");
        def.phases.push_back(std::move(compiled));
    });
    std::stable_sort(def.phases.begin(), def.phases.end(), [](const PhaseDef& left, const PhaseDef& right) {
        return left.record->threshold > right.record->threshold;
    });
    mergeBehaviours(def);
    compiler.forEach(record.drops, "drops", [&](const content::Drop& drop) {
        def.drops.push_back(
            {compiler.index(drop.item), compiler.index(drop.equipment), compiler.formula(drop.chance, "chance")});
    });
    def.recruit = compiler.index(record.recruit);
    def.recruitChance = compiler.formula(record.recruitChance, "recruit_chance");
    return def;
}

} // namespace bw::battle
