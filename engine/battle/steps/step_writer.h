#pragma once

#include "engine/battle/compile/compiler.h"

namespace bw::battle {

// Writes one list of steps as flat code. Each kind of step has a `write`, beside the function that applies it.
class StepWriter {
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
    void land(int instruction) const { m_compiler.rules.code[instruction].jump = here(); }

    Expression formula(const content::Formula& formula, std::string_view field) const
    {
        return m_compiler.formula(formula, field);
    }
    template <content::Kind Linked>
    int index(const content::Link<Linked>& link) const
    {
        return m_compiler.index(link);
    }
    int pool(const content::Link<content::Kind::Pool>& link) const { return m_compiler.poolOrLife(link); }
    // In Ruleset::selectors.
    int selector(const content::Selector& selector, std::string_view field, bool offstage = false) const;

    // What is added between these runs for each selected battler, as `scope.target`, but for targets that are missed.
    enum EachFlag : unsigned { Offstage = 1, AsOnlyTarget = 2, NeverMisses = 4, ReadsLoop = 8 };
    int beginEach(const content::Selector& who, unsigned flags = 0);
    void endEach(int loop, int depthBit = 0);
    void addForEach(const content::Selector& who, const Instruction& instruction, unsigned flags = 0);
    // Gives a loop one of the short cuts of lone_battler.h, if its selector is one of theirs.
    void allowShortCut(int loop, Instruction::Apply forTarget, Instruction::Apply forUser = nullptr) const;

    // For the innermost loop in `breaks`; 0 if that is too deep to have one.
    int depthBit() const { return breaks.size() < 31 ? 1 << breaks.size() : 0; }

    // Where the breaks of the innermost loop wait for its end.
    std::vector<std::vector<int>> breaks;

private:
    Compiler& m_compiler;
    bool m_startsStep = false;
};

void write(StepWriter& writer, const content::DamageStep& step);
void write(StepWriter& writer, const content::HealStep& step);
void write(StepWriter& writer, const content::DrainStep& step);
void write(StepWriter& writer, const content::ChangeHitStep& step);
void write(StepWriter& writer, const content::CancelHitStep& step);

void write(StepWriter& writer, const content::SetPoolStep& step);
void write(StepWriter& writer, const content::AddStateStep& step);
void write(StepWriter& writer, const content::RemoveStateStep& step);
void write(StepWriter& writer, const content::BuffStep& step);
void write(StepWriter& writer, const content::ReviveStep& step);
void write(StepWriter& writer, const content::GrowStep& step);
void write(StepWriter& writer, const content::LearnStep& step);
void write(StepWriter& writer, const content::ItemsStep& step);
void write(StepWriter& writer, const content::MoneyStep& step);

void write(StepWriter& writer, const content::SummonStep& step);
void write(StepWriter& writer, const content::RevealStep& step);
void write(StepWriter& writer, const content::TransformStep& step);
void write(StepWriter& writer, const content::FleeStep& step);
void write(StepWriter& writer, const content::ForceActionStep& step);
void write(StepWriter& writer, const content::JoinStep& step);
void write(StepWriter& writer, const content::LeaveStep& step);

void write(StepWriter& writer, const content::PushGaugeStep& step);
void write(StepWriter& writer, const content::InterruptStep& step);
void write(StepWriter& writer, const content::GrantTurnStep& step);
void write(StepWriter& writer, const content::SpendTurnStep& step);
void write(StepWriter& writer, const content::DelayTurnStep& step);
void write(StepWriter& writer, const content::HandOverStep& step);

void write(StepWriter& writer, const content::LinkStep& step);
void write(StepWriter& writer, const content::CallStep& step);
void write(StepWriter& writer, const content::EndStep& step);
void write(StepWriter& writer, const content::IfStep& step);
void write(StepWriter& writer, const content::RepeatStep& step);
void write(StepWriter& writer, const content::ForEachStep& step);
void write(StepWriter& writer, const content::BreakStep& step);
void write(StepWriter& writer, const content::EndBattleStep& step);

void write(StepWriter& writer, const content::SetVariableStep& step);
void write(StepWriter& writer, const content::SetSwitchStep& step);
void write(StepWriter& writer, const content::StartTimerStep& step);
void write(StepWriter& writer, const content::StopTimerStep& step);

// Cues keep the whole step, for the stage to read.
void writeCue(StepWriter& writer, const content::Step& step);

// Gives its short cut to an instruction that begins a `repeat`. Its amount must be known to be 1.
void allowOnePass(Instruction& instruction);

void applyBeginEach(Engine& engine, const Instruction& loop);

// Returns from a reaction unless its holder can still react and its condition, `detail`, holds.
void applyEnterReaction(Engine& engine, const Instruction& instruction);

} // namespace bw::battle
