#pragma once

#include "engine/battle/engine.h"

namespace bw::battle {

// `battler` matters only if each battler has its own; nobody's is 0.
inline double variableOf(const View& view, int variable, int battler)
{
    const int slot = view.rules.variables[variable].slot;
    if (slot == none)
        return view.state.variables[variable];
    return battler == none ? 0 : view.row(battler)[slot];
}

// What one of a designer's units is as stored: timers are set in seconds and kept in frames.
inline double unitOf(const VariableDef& variable)
{
    return variable.record->holds == content::Holds::Timer ? framesPerSecond : 1;
}

double initialValue(const VariableDef& variable);
// The nearest value that the variable can hold, in a battle of so many battlers.
double storedValue(const VariableDef& variable, double value, int battlers);
void setVariable(Engine& engine, int variable, int battler, double value);

} // namespace bw::battle
