#include "engine/battle/calls.h"

#include "engine/battle/evaluate.h"
#include "engine/schema/text.h"

#include <fmt/format.h>

namespace bw::battle {
namespace {

// Only a cycle gets this deep, and stopping it here keeps a battle small.
constexpr int deepestCalls = 4096;

} // namespace

Call& pushCall(Engine& engine, int entry, Scope scope)
{
    State& state = engine.state;
    // Copying a blank is faster than clearing a new one, which the compiler does with a slow string instruction.
    static const Call blank;
    const int depth = static_cast<int>(state.calls.size());
    Call& call = state.calls.emplace_back(blank);
    call.next = entry;
    call.scope = scope;
    call.scope.call = scope.call == none ? depth : scope.call;
    call.targetsBelow = static_cast<int>(state.targets.size());
    call.loopsBelow = static_cast<int>(state.loops.size());
    state.overworked = state.overworked || depth >= deepestCalls;
    return call;
}

void popCall(Engine& engine)
{
    State& state = engine.state;
    const Call& call = engine.call();
    if (static_cast<int>(state.loops.size()) > call.loopsBelow) {
        state.picks.resize(state.loops[call.loopsBelow].picksBelow);
        state.loops.resize(call.loopsBelow);
    }
    state.targets.resize(call.targetsBelow);
    state.pausing = state.pausing || call.pauses;
    state.calls.pop_back();
}

void pushLoop(Engine& engine, int at, int end)
{
    State& state = engine.state;
    state.loops.push_back({at, end, static_cast<int>(state.picks.size()), engine.call().scope});
}

void popLoop(Engine& engine)
{
    State& state = engine.state;
    const Loop& loop = state.loops.back();
    engine.call().scope = loop.outer;
    state.picks.resize(loop.picksBelow);
    state.loops.pop_back();
}

void noteSuspect(Engine& engine, int owner)
{
    if (owner != none && !contains(engine.journal->suspects, owner))
        engine.journal->suspects.push_back(owner);
    if (engine.state.work > workLimit)
        engine.state.overworked = true;
}

void reportOverwork(Engine& engine)
{
    for (const Call& call : engine.state.calls)
        noteSuspect(engine, engine.rules.code[call.next].owner);
    std::vector<std::string> names;
    schema::Path path = content::RecordId{content::Kind::Troop, engine.rules.troop->key}.path();
    for (const int suspect : engine.journal->suspects) {
        const auto& [kind, record] = engine.rules.reached[suspect];
        if (names.empty())
            path = content::RecordId{kind, record->key}.path();
        names.push_back(
            fmt::format("{} “{}” ({})", schema::lowered(content::info(kind).singular), record->title(), record->key));
    }
    reportFault(engine,
                {path,
                 fmt::format("Turn {} hit the work limit, so the battle was stopped. Look for a cycle, or for "
                             "free actions without end, among: {}.",
                             engine.state.turn, fmt::join(names, ", "))});
}

InOrder::~InOrder()
{
    std::reverse(m_calls.begin() + m_first, m_calls.end());
    for (int index = m_first; index < static_cast<int>(m_calls.size()); ++index) {
        if (m_calls[index].scope.call >= m_first)
            m_calls[index].scope.call = index;
    }
}

void applyReturn(Engine& engine, const Instruction&)
{
    popCall(engine);
}

void applyJump(Engine& engine, const Instruction& instruction)
{
    engine.call().next = instruction.jump;
}

} // namespace bw::battle
