#include "engine/battle/compile/simplify.h"

#include "engine/battle/words.h"

namespace bw::battle {
namespace {

using formula::Bank;
using formula::Code;
using formula::Op;
using formula::Operand;

// A kernel may take a stack frame for each op.
constexpr std::size_t mostKernelOps = 160;
// The last local holds a call's second argument.
constexpr Operand runningAmount{Bank::Local, kernelLocals - 2};

bool isJump(const Op& op)
{
    return op.code >= Code::Jump && op.code != Code::Call;
}

bool asks(const Op& op, content::Word word)
{
    return op.code == Code::Call && op.detail == static_cast<int>(word);
}

bool rollsDice(const Op& op)
{
    return asks(op, content::Word::Random) || asks(op, content::Word::RandomInt);
}

bool mustRun(const Op& op)
{
    return rollsDice(op) || (op.code == Code::Call && op.detail == checkFunction);
}

// Puts known values in place of the operands that read them. Jumps only go forwards, so one pass is enough.
class Propagation {
public:
    Propagation(Outline& outline, std::span<const KnownStat> stats, const content::Usable* skill)
        : m_outline(outline)
        , m_stats(stats)
        , m_skill(skill)
        , m_arriving(outline.ops.size() + 1)
    {
    }

    void run()
    {
        m_now.emplace();
        for (int local = 0; local < kernelLocals; ++local)
            (*m_now)[local] = {Bank::Local, local};
        for (int index = 0; index < std::ssize(m_outline.ops); ++index) {
            join(m_now, m_arriving[index]);
            Op& op = m_outline.ops[index];
            if (!m_now || !(isJump(op) ? followJump(op) : followCalculation(op)))
                op = {Code::Jump, 0, index + 1};
        }
        join(m_now, m_arriving.back());
        m_outline.result = resolved(m_outline.result);
    }

private:
    // What each local is known to equal: itself, if nothing else. Absent where no path leads.
    using Locals = std::optional<std::array<Operand, kernelLocals>>;

    static void join(Locals& into, const Locals& other)
    {
        if (!into)
            into = other;
        for (int local = 0; other && local < kernelLocals; ++local) {
            if ((*into)[local] != (*other)[local])
                (*into)[local] = {Bank::Local, local};
        }
    }

    // Equal numbers share an operand, so that two branches can be seen to agree.
    Operand constant(double number)
    {
        std::vector<double>& constants = m_outline.constants;
        const auto found = std::find_if(constants.begin(), constants.end(), [number](double other) {
            return other == number && std::signbit(other) == std::signbit(number);
        });
        const auto offset = static_cast<int>(found - constants.begin());
        if (found == constants.end())
            constants.push_back(number);
        return {Bank::Constant, offset};
    }

    bool isConstant(const Operand& operand, double number) const
    {
        return operand.bank == Bank::Constant && m_outline.constants[operand.offset] == number
            && !std::signbit(m_outline.constants[operand.offset]);
    }

    const KnownStat* statAt(const Operand& operand) const
    {
        const bool inRow = operand.bank == Bank::User || operand.bank == Bank::Target;
        return inRow && operand.offset < std::ssize(m_stats) ? &m_stats[operand.offset] : nullptr;
    }

    void relyOn(const Operand& stat) { (stat.bank == Bank::User ? m_outline.needsUser : m_outline.needsTarget) = true; }

    Operand resolved(const Operand& operand)
    {
        if (operand.bank == Bank::Local)
            return (*m_now)[operand.offset];
        if (operand.bank == Bank::Constant)
            return constant(m_outline.constants[operand.offset]);
        const KnownStat* stat = statAt(operand);
        if (!stat || !stat->value)
            return operand;
        relyOn(operand);
        return constant(*stat->value);
    }

    std::optional<Operand> productOf(const Operand& factor, const Operand& other)
    {
        if (isConstant(factor, 1))
            return other;
        if (const KnownStat* stat = statAt(other); !stat || !stat->neverNegative || !isConstant(factor, 0))
            return std::nullopt;
        relyOn(other);
        return factor;
    }

    std::optional<Operand> valueOf(const Op& op)
    {
        if (m_skill && asks(op, content::Word::Accuracy))
            return constant(m_skill->accuracy);
        if (m_skill && asks(op, content::Word::Physical))
            return constant(truth(m_skill->hitKind == content::HitKind::Physical));
        if (m_skill && asks(op, content::Word::Magical))
            return constant(truth(m_skill->hitKind == content::HitKind::Magical));
        if (op.code == Code::Call)
            return op.detail == checkFunction && op.x == resolved(runningAmount) ? std::optional(op.x) : std::nullopt;
        if (op.code == Code::Copy || (op.code == Code::Divide && isConstant(op.y, 1)))
            return op.x;
        if (op.x.bank == Bank::Constant && op.y.bank == Bank::Constant)
            return constant(calculate(op.code, m_outline.constants[op.x.offset], m_outline.constants[op.y.offset]));
        if (op.code != Code::Multiply)
            return std::nullopt;
        return op.x.bank == Bank::Constant ? productOf(op.x, op.y) : productOf(op.y, op.x);
    }

    // These two say whether the op still does anything.
    bool followCalculation(Op& op)
    {
        const Operand result{Bank::Local, op.result};
        op.x = resolved(op.x);
        op.y = resolved(op.y);
        const std::optional<Operand> value = valueOf(op);
        if (value == result)
            return false;
        for (int local = 0; local < kernelLocals; ++local) {
            if ((*m_now)[local] == result)
                (*m_now)[local] = {Bank::Local, local};
        }
        (*m_now)[op.result] = value.value_or(result);
        if (value)
            op = {Code::Copy, op.result, 0, *value};
        return true;
    }

    bool followJump(Op& op)
    {
        op.x = resolved(op.x);
        if (op.code != Code::Jump && op.x.bank == Bank::Constant) {
            if (formula::isTrue(m_outline.constants[op.x.offset]) != (op.code == Code::JumpIf))
                return false;
            op.code = Code::Jump;
        }
        join(m_arriving[op.detail], m_now);
        if (op.code == Code::Jump)
            m_now.reset();
        return true;
    }

    Outline& m_outline;
    std::span<const KnownStat> m_stats;
    const content::Usable* m_skill;
    std::vector<Locals> m_arriving; // By jumps, at each op.
    Locals m_now;
};

// Those whose result nothing reads, and jumps over nothing.
void dropIdleOps(Outline& outline)
{
    const int count = static_cast<int>(outline.ops.size());
    std::vector<unsigned> read(count + 1, localBit(outline.result)); // The locals that matter from each op on.
    std::vector<int> keptFrom(count + 1);
    std::vector<Op> kept;
    for (int index = count - 1; index >= 0; --index) {
        const Op& op = outline.ops[index];
        const unsigned result = 1U << op.result;
        read[index] = read[index + 1];
        if (isJump(op) && keptFrom[op.detail] != keptFrom[index + 1]) {
            read[index] = read[op.detail] | (op.code == Code::Jump ? 0 : read[index + 1] | localBit(op.x));
            kept.push_back(op);
        } else if (!isJump(op) && ((read[index + 1] & result) != 0 || mustRun(op))) {
            read[index] = (read[index + 1] & ~result) | localBit(op.x) | localBit(op.y);
            kept.push_back(op);
        }
        keptFrom[index] = static_cast<int>(kept.size());
    }
    for (Op& op : kept) {
        if (isJump(op))
            op.detail = static_cast<int>(kept.size()) - keptFrom[op.detail];
    }
    outline.ops.assign(kept.rbegin(), kept.rend());
}

} // namespace

std::optional<double> Outline::constant() const
{
    if (!ops.empty() || result.bank != Bank::Constant || !(std::abs(constants[result.offset]) <= largestAmount))
        return std::nullopt;
    return constants[result.offset];
}

bool Outline::reads(Bank bank) const
{
    return result.bank == bank
        || std::any_of(ops.begin(), ops.end(), [bank](const Op& op) { return op.x.bank == bank || op.y.bank == bank; });
}

bool Outline::drawsLuck() const
{
    return std::any_of(ops.begin(), ops.end(), rollsDice);
}

std::optional<Outline> outlineOf(const formula::Program& program)
{
    const auto isUnfit = [](const Op& op) {
        return op.result >= runningAmount.offset || asks(op, content::Word::RateFor);
    };
    if (program.ops.size() > mostKernelOps || std::any_of(program.ops.begin(), program.ops.end(), isUnfit))
        return std::nullopt;
    return Outline{program.ops, program.constants, program.result};
}

std::optional<Outline> chained(std::span<const Outline> stages)
{
    constexpr Operand amount{Bank::Context, Hit::Amount};
    Outline chain{{{Code::Copy, runningAmount.offset, 0, amount}}, {0}, runningAmount};
    for (const Outline& stage : stages) {
        const auto firstOp = static_cast<int>(chain.ops.size());
        const auto moved = [&, firstConstant = static_cast<int>(chain.constants.size())](Operand operand) {
            operand.offset += operand.bank == Bank::Constant ? firstConstant : 0;
            return operand == amount ? runningAmount : operand;
        };
        for (const Op& op : stage.ops)
            chain.ops.push_back({op.code, op.result, op.detail + (isJump(op) ? firstOp : 0), moved(op.x), moved(op.y)});
        chain.ops.push_back({Code::Call, runningAmount.offset, checkFunction, moved(stage.result)});
        chain.constants.insert(chain.constants.end(), stage.constants.begin(), stage.constants.end());
    }
    return chain.ops.size() <= mostKernelOps ? std::optional(std::move(chain)) : std::nullopt;
}

Outline simplified(Outline outline, std::span<const KnownStat> stats, const content::Usable* skill)
{
    Propagation(outline, stats, skill).run();
    dropIdleOps(outline);
    return outline;
}

std::optional<Bounds> boundsOf(const Outline& outline, const Operand& input, Bounds ofInput)
{
    std::array<std::optional<Bounds>, kernelLocals> locals;
    const auto boundsOfOperand = [&](const Operand& operand) -> std::optional<Bounds> {
        if (operand.bank == Bank::Local)
            return locals[operand.offset];
        if (operand.bank == Bank::Constant && std::isfinite(outline.constants[operand.offset]))
            return Bounds{outline.constants[operand.offset], outline.constants[operand.offset]};
        return operand == input ? std::optional(ofInput) : std::nullopt;
    };
    for (const Op& op : outline.ops) {
        const std::optional<Bounds> x = boundsOfOperand(op.x);
        const std::optional<Bounds> y = boundsOfOperand(op.y);
        if (x && y && op.code == Code::Subtract)
            locals[op.result] = {x->least - y->most, x->most - y->least};
        else if (x && y && (op.code == Code::Add || op.code == Code::Min || op.code == Code::Max))
            locals[op.result] = {calculate(op.code, x->least, y->least), calculate(op.code, x->most, y->most)};
        else
            return std::nullopt;
    }
    return boundsOfOperand(outline.result);
}

} // namespace bw::battle
