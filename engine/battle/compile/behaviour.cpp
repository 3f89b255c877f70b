// AI rules and rotations.

#include "engine/battle/compile/compiler.h"

#include <algorithm>

namespace bw::battle {
namespace {

template <class Written>
AiRuleDef compileAction(Compiler& compiler, const Written& written, const std::vector<Written>& list)
{
    return {.action = written.item ? compiler.index(written.item) : compiler.index(written.skill),
            .aim = written.aim,
            .score = written.aim == content::Aim::Best ? compiler.formula(written.score, "score") : Expression(),
            .filter = compiler.formula(written.filter, "filter"),
            .condition = compiler.condition(written.condition),
            .weight = {none, true, 1},
            .place = static_cast<int>(&written - list.data())};
}

std::vector<AiRuleDef> partOf(std::vector<AiRuleDef> behaviour, bool inRotation)
{
    std::erase_if(behaviour, [inRotation](const AiRuleDef& def) { return def.inRotation != inRotation; });
    return behaviour;
}

std::vector<AiRuleDef> merged(std::vector<AiRuleDef> rules, const std::vector<AiRuleDef>& rotation)
{
    if (rules.empty() && !rotation.empty())
        rules.push_back({.weight = {none, true, 1}}); // The plain attack, for when no entry can be used.
    rules.insert(std::find_if(rules.begin(), rules.end(), [](const AiRuleDef& rule) { return rule.priority <= 0; }),
                 rotation.begin(), rotation.end());
    return rules;
}

} // namespace

std::vector<AiRuleDef> compileBehaviour(Compiler& compiler, const std::vector<content::AiRule>& rules,
                                        const std::vector<content::RotationEntry>& rotation, int phase)
{
    std::vector<AiRuleDef> defs = compileAi(compiler, rules);
    compiler.forEach(rotation, "rotation", [&](const content::RotationEntry& entry) {
        AiRuleDef& def = defs.emplace_back(compileAction(compiler, entry, rotation));
        def.inRotation = true;
        def.equalsLeft = static_cast<int>(rotation.size()) - def.place;
    });
    for (AiRuleDef& def : defs)
        def.phase = phase;
    return defs;
}

void mergeBehaviours(FighterDef& enemy)
{
    std::vector<AiRuleDef> rules;
    std::vector<AiRuleDef> rotation;
    const auto merge = [&](std::vector<AiRuleDef>& written) {
        if (written.empty())
            return;
        if (!written.front().inRotation)
            rules = partOf(written, false);
        if (written.back().inRotation)
            rotation = partOf(written, true);
        written = merged(rules, rotation);
    };
    merge(enemy.ai);
    for (PhaseDef& phase : enemy.phases)
        merge(phase.ai);
}

std::vector<AiRuleDef> compileAi(Compiler& compiler, const std::vector<content::AiRule>& rules)
{
    std::vector<AiRuleDef> defs;
    compiler.forEach(rules, "ai", [&](const content::AiRule& rule) {
        AiRuleDef& def = defs.emplace_back(compileAction(compiler, rule, rules));
        def.priority = rule.priority;
        def.weight = compiler.formula(rule.weight, "weight");
    });
    // Sorted by priority, so that the AI can stop at the first priority with a usable rule.
    std::stable_sort(defs.begin(), defs.end(),
                     [](const AiRuleDef& left, const AiRuleDef& right) { return left.priority > right.priority; });
    for (int rule = static_cast<int>(defs.size()) - 2; rule >= 0; --rule)
        defs[rule].equalsLeft += defs[rule].priority == defs[rule + 1].priority ? defs[rule + 1].equalsLeft : 0;
    return defs;
}

} // namespace bw::battle
