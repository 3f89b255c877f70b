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

// `level` is one that the list must reach.
std::vector<double> experienceCurve(Compiler& compiler, const content::Class& heroClass, int level)
{
    std::vector<double> needed = compiler.within("experience", [&] {
        return curveValues(compiler, heroClass.experience, heroClass.maxLevel, heroClass.maxLevel);
    });
    // Past the end of a short table, every level needs the same experience, so all would be reached at once. They are
    // dropped.
    while (std::ssize(needed) > level && needed.back() <= needed[needed.size() - 2])
        needed.pop_back();
    for (double& experience : needed)
        experience = std::ceil(experience - roundingError(experience)) + 0.0;
    return needed;
}

std::vector<double> statCurve(Compiler& compiler, const content::Class& heroClass, const std::string& stat, int levels)
{
    const auto values = [&] { return curveValues(compiler, heroClass.curves.at(stat), heroClass.maxLevel, levels); };
    return compiler.within("curves", [&] { return compiler.within(stat, values); });
}

void addClass(Compiler& compiler, FighterDef& def, const content::Hero& hero, const content::Class& heroClass)
{
    compiler.enter({Kind::Class, heroClass.key});
    def.level = std::min(def.level, heroClass.maxLevel);
    for (const auto& [key, curve] : heroClass.curves) {
        double& stat = def.stats[compiler.index({Kind::Stat, key})];
        stat = (hero.stats.contains(key) ? stat : 0) + statCurve(compiler, heroClass, key, def.level).back();
    }
    def.experienceForLevel = experienceCurve(compiler, heroClass, def.level);
    if (hero.maxLevel > 0 && hero.maxLevel < std::ssize(def.experienceForLevel))
        def.experienceForLevel.resize(hero.maxLevel);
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

const std::string& classKeyOf(Compiler& compiler, const content::Hero& hero)
{
    const std::string& changed = compiler.heroOverrides[hero.key].heroClass;
    return changed.empty() ? hero.heroClass.key : changed;
}

ClassDef compileClass(Compiler& compiler, const content::Class& heroClass)
{
    compiler.enter({Kind::Class, heroClass.key});
    ClassDef def{&heroClass};
    def.curves.resize(compiler.rules.stats.size());
    for (const auto& [key, curve] : heroClass.curves)
        def.curves[compiler.index({Kind::Stat, key})] = statCurve(compiler, heroClass, key, heroClass.maxLevel);
    def.experienceForLevel = experienceCurve(compiler, heroClass, 1);
    for (const content::Learning& learning : heroClass.learnings)
        def.learnings.push_back({learning.level, compiler.index(learning.skill)});
    compiler.addTraits(def.traits, heroClass.traits);
    return def;
}

EquipmentDef compileEquipment(Compiler& compiler, const content::Equipment& piece)
{
    compiler.enter({Kind::Equipment, piece.key});
    EquipmentDef def;
    for (const auto& [key, value] : piece.stats)
        def.stats.emplace_back(compiler.index({Kind::Stat, key}), value);
    compiler.addTraits(def.traits, piece.traits);
    return def;
}

// Leaves the hero with what no change of class, level or equipment takes away.
void makeChangeable(Compiler& compiler, int hero)
{
    const content::Fighter& record = *compiler.rules.fighters[hero].record;
    compiler.enter({Kind::Hero, record.key});
    FighterDef bare = compileFighter(compiler, record);
    FighterDef& def = compiler.rules.fighters[hero];
    def.ownStats = std::move(bare.stats);
    def.traits = std::move(bare.traits);
    std::erase_if(def.learnings, [&def](const LearningDef& learning) { return learning.level > def.level; });
    for (LearningDef& learning : def.learnings)
        learning.level = 0;
}

} // namespace

void compileOutfits(Compiler& compiler)
{
    Ruleset& rules = compiler.rules;
    std::size_t heroes = 0;
    std::size_t classes = 0;
    // What these compile may reach more of them.
    const auto hasParts = [&] {
        return rules.changesHeroes
            && (classes < rules.classes.size() || rules.equipmentDefs.size() < rules.equipment.size());
    };
    while (compiler.errors.empty() && (heroes < compiler.heroes.size() || hasParts())) {
        if (heroes < compiler.heroes.size()) {
            const int hero = compiler.heroes[heroes++];
            for (const std::string& piece : rules.fighters[hero].equipment)
                compiler.index({Kind::Equipment, piece});
            const auto& record = static_cast<const content::Hero&>(*rules.fighters[hero].record);
            if (const std::string& key = classKeyOf(compiler, record); !key.empty())
                rules.fighters[hero].heroClass = compiler.index({Kind::Class, key});
            if (rules.changesHeroes)
                makeChangeable(compiler, hero);
        } else if (classes < rules.classes.size()) {
            rules.classes[classes] = compileClass(compiler, *rules.classes[classes].record);
            ++classes;
        } else {
            rules.equipmentDefs.push_back(compileEquipment(compiler, *rules.equipment[rules.equipmentDefs.size()]));
        }
        compiler.compileQueued();
    }
}

FighterDef compileHero(Compiler& compiler, const content::Hero& record)
{
    FighterDef def = compileFighter(compiler, record);
    const Compiler::HeroOverrides& overrides = compiler.heroOverrides[record.key];
    const int level = compiler.rules.setup.level > 0 ? compiler.rules.setup.level : overrides.level;
    def.level = level > 0 ? std::min(level, content::highestLevel) : record.level;
    if (record.maxLevel > 0)
        def.level = std::min(def.level, record.maxLevel);
    for (const auto& skill : record.skills)
        def.learnings.push_back({0, compiler.index(skill)});

    const std::string& classKey = classKeyOf(compiler, record);
    const auto* heroClass = classKey.empty() ? nullptr : compiler.load<content::Class>(classKey);
    if (heroClass)
        addClass(compiler, def, record, *heroClass);
    for (const std::string& skill : overrides.learnt)
        def.learnings.push_back({0, compiler.index({Kind::Skill, skill})});
    for (const std::string& skill : overrides.forgotten) {
        if (const int action =
                compiler.rules.content.find(Kind::Skill, skill) ? compiler.index({Kind::Skill, skill}) : none;
            action != none)
            std::erase_if(def.learnings, [action](const LearningDef& learning) { return learning.action == action; });
    }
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
