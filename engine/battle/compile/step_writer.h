#pragma once

#include "engine/battle/compile/compiler.h"
#include "engine/battle/rules/for_each.h"

namespace bw::battle {

class StepWriter;

// Declares `void write(StepWriter&, const Step&)` for every step in content::AnyStep. The files in steps/ define them,
// so the build fails for a step that has none.
template <class Step>
struct DeclaresWrite {
#if defined(__GNUC__) && !defined(__clang__)
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wnon-template-friend"
#endif
    friend void write(StepWriter& writer, const Step& step);
#if defined(__GNUC__) && !defined(__clang__)
#pragma GCC diagnostic pop
#endif
};

template <class AnyStep>
struct DeclaresEveryWrite;

template <class... Steps>
struct DeclaresEveryWrite<std::variant<Steps...>> : DeclaresWrite<Steps>... {
};

// Compiles a list of steps into instructions.
class StepWriter : DeclaresEveryWrite<content::AnyStep> {
public:
    explicit StepWriter(Compiler& compiler)
        : m_compiler(compiler)
    {
    }

    // `field` is the list's key in the step or record being compiled.
    void steps(const content::Steps& list, std::string_view field);

    Compiler& compiler() const { return m_compiler; }
    int here() const { return static_cast<int>(m_compiler.rules.code.size()); }
    int add(Instruction instruction);
    // Makes the instruction's jump lead to whatever is added next.
    void patchJump(int instruction) const { m_compiler.rules.code[instruction].jump = here(); }
    // Does the same for the `break` instructions of the loop that has just been ended.
    void patchBreaks();

    Expression formula(const content::Formula& formula, std::string_view field) const
    {
        return m_compiler.formula(formula, field);
    }
    template <content::Kind Linked>
    int index(const content::Link<Linked>& link) const
    {
        const int linked = m_compiler.index(link);
        // The optimiser must assume that the step changes any stat, and teaches any skill, that it names.
        if (Linked == content::Kind::Stat && linked != none)
            m_compiler.rules.statsThatStepsChange.push_back(linked);
        if (Linked == content::Kind::Skill && linked != none)
            m_compiler.rules.actionsToBeGained.push_back(linked);
        return linked;
    }
    int pool(const content::Link<content::Kind::Pool>& link) const { return m_compiler.poolOrLife(link); }
    // Compiles a selector, and gives its index in Ruleset::selectors.
    int selector(const content::Selector& selector, std::string_view field, bool offstage = false) const;

    // Instructions added between these two calls run once for each selected battler, with it as `scope.target`.
    // Targets that the skill misses are skipped. `flags` are ForEachFlag values.
    int beginEach(const content::Selector& who, unsigned flags = 0);
    void endEach(int loop);
    // The same for a single instruction.
    void addForEach(const content::Selector& who, const Instruction& instruction, unsigned flags = 0);

    // The step being compiled. It stays alive with the ruleset.
    const content::Step& currentStep() const { return *m_step; }

    // For each open loop, the `break` instructions whose jumps are still to be set to its end.
    std::vector<std::vector<int>> breaks;
    // Only the hits after a timed press look for its rate, so that no other hit pays for it.
    bool followsPress = false;

private:
    Compiler& m_compiler;
    const content::Step* m_step = nullptr;
    bool m_startsStep = false;
};

} // namespace bw::battle
