#include "engine/battle/variables.h"

#include "engine/formula/portable_math.h"

namespace bw::battle {

double initialValue(const VariableDef& variable)
{
    if (variable.record->holds == content::Holds::Switch)
        return variable.record->startsOn ? 1 : 0;
    return variable.record->holds == content::Holds::Number ? variable.record->initial : 0;
}

void setVariable(Engine& engine, int variable, int battler, double value)
{
    const VariableDef& def = engine.rules.variables[variable];
    value = std::clamp(value, -largestAmount, largestAmount);
    if (def.record->holds == content::Holds::Timer)
        value = std::max(0.0, formula::roundHalfUp(value));
    else if (def.record->holds == content::Holds::Switch)
        value = value != 0 ? 1 : 0;
    else if (def.record->holds == content::Holds::Battler)
        value = value >= 1 && value <= engine.battlerCount() ? std::floor(value) : 0;

    if (def.slot == none)
        engine.state.variables[variable] = value;
    else if (battler != none)
        engine.row(battler)[def.slot] = value;
    else
        return;
    engine.report({EventType::VariableSet, none, def.slot == none ? none : battler, variable, 0, value});
}

} // namespace bw::battle
