#include "engine/battle/compile/lower.h"

#include "engine/battle/event.h"
#include "engine/content/vocabulary.h"

namespace bw::battle {
namespace {

using formula::Bank;
using formula::Code;
using formula::Op;
using formula::Operand;

// Writes a store after every op, and then drops those that nothing loads.
class Lowering {
public:
    explicit Lowering(const Outline& outline)
        : m_outline(outline)
        , m_heldOnArrival(outline.ops.size() + 1, everyLocal)
    {
    }

    Kernel run(int program)
    {
        const bool needsUser = m_outline.needsUser || m_outline.reads(Bank::User);
        const bool needsTarget = m_outline.needsTarget || m_outline.reads(Bank::Target);
        if (m_outline.drawsLuck())
            m_drafts.push_back({{kernel::noteLuck()}});
        if (needsUser || needsTarget)
            m_drafts.push_back({{kernel::findRows(needsUser, needsTarget)}});
        if (m_outline.reads(Bank::Context))
            m_drafts.push_back({{kernel::findHit()}});
        for (const Op& op : m_outline.ops) {
            arrive();
            if (op.code == Code::Call)
                writeCall(op);
            else if (op.code >= Code::Jump)
                writeJump(op);
            else
                writeCalculation(op);
        }
        arrive();
        load(m_outline.result);
        m_drafts.push_back({kernel::finish(program, m_outline.drawsLuck())});
        return withoutIdleStores();
    }

private:
    static constexpr unsigned everyLocal = ~0U;

    struct Draft {
        KernelOp op;
        unsigned reads = 0; // Locals, a bit each.
        unsigned writes = 0;
        int jumpsTo = none; // An op of the outline.
    };

    bool holds(const Operand& operand) const { return (m_held & localBit(operand)) != 0; }

    void arrive()
    {
        m_held &= m_heldOnArrival[m_starts.size()];
        m_starts.push_back(static_cast<int>(m_drafts.size()));
    }

    void write(KernelOp::Run run, const Operand& operand)
    {
        const double number = operand.bank == Bank::Constant ? m_outline.constants[operand.offset] : 0;
        m_drafts.push_back({{run, number, operand.offset}, localBit(operand)});
    }

    void load(const Operand& operand)
    {
        if (holds(operand))
            return;
        write(kernel::calculation(Code::Copy, operand.bank, false), operand);
        m_held = localBit(operand);
    }

    void store(int local)
    {
        m_drafts.push_back({{kernel::store(), 0, local}, 0, 1U << local});
        m_held |= 1U << local;
    }

    void writeCalculation(const Op& op)
    {
        const bool reversed = !holds(op.x) && holds(op.y);
        const Operand& other = reversed ? op.x : op.y;
        load(reversed ? op.y : op.x);
        if (op.code != Code::Copy) {
            write(kernel::calculation(op.code, other.bank, reversed), other);
            m_held = 0;
        }
        store(op.result);
    }

    static bool takesArguments(int function)
    {
        using content::Word;
        const auto word = static_cast<Word>(function);
        return word != Word::Random && word != Word::User && word != Word::Target
            && (word < Word::Accuracy || word > Word::UsingAttack);
    }

    void writeCall(const Op& op)
    {
        constexpr Operand second{Bank::Local, kernelLocals - 1};
        const bool secondIsConstant = op.y.bank == Bank::Constant;
        if (!secondIsConstant) {
            load(op.y);
            store(second.offset);
        }
        if (takesArguments(op.detail))
            load(op.x);
        write(op.detail == checkFunction ? kernel::checkRange() : kernel::call(op.detail, secondIsConstant),
              secondIsConstant ? op.y : second);
        m_drafts.back().op.offset = op.detail;
        m_held = 0;
        store(op.result);
    }

    void writeJump(const Op& op)
    {
        if (op.code != Code::Jump)
            load(op.x);
        m_drafts.push_back({.op = {kernel::jump(op.code)}, .jumpsTo = op.detail});
        m_heldOnArrival[op.detail] &= m_held;
        if (op.code == Code::Jump)
            m_held = everyLocal;
    }

    Kernel withoutIdleStores() const
    {
        const int count = static_cast<int>(m_drafts.size());
        std::vector<unsigned> read(count + 1); // The locals that are loaded from each draft on.
        std::vector<int> keptFrom(count + 1);
        Kernel kept;
        kept.reserve(count);
        for (int index = count - 1; index >= 0; --index) {
            const Draft& draft = m_drafts[index];
            read[index] = (read[index + 1] & ~draft.writes) | draft.reads;
            if (draft.writes == 0 || (read[index + 1] & draft.writes) != 0)
                kept.push_back(draft.op);
            keptFrom[index] = static_cast<int>(kept.size());
            if (draft.jumpsTo != none) {
                read[index] |= read[m_starts[draft.jumpsTo]];
                kept.back().offset = keptFrom[index] - keptFrom[m_starts[draft.jumpsTo]];
            }
        }
        return {kept.rbegin(), kept.rend()};
    }

    const Outline& m_outline;
    std::vector<Draft> m_drafts;
    std::vector<int> m_starts; // The first draft of each op of the outline.
    std::vector<unsigned> m_heldOnArrival; // By jumps, at each op of the outline.
    unsigned m_held = 0; // The locals that equal the running value.
};

} // namespace

Kernel lowered(const Outline& outline, int program)
{
    return Lowering(outline).run(program);
}

} // namespace bw::battle
