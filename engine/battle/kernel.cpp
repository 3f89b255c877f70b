#include "engine/battle/kernel.h"

#include "engine/battle/evaluate.h"
#include "engine/battle/words.h"
#include "engine/formula/machine.h"

namespace bw::battle::kernel {
namespace {

using content::Word;
using formula::Bank;
using formula::Code;

double finishOrGiveUp(const View&, const KernelOp*, const Scope&, const Hit*, const double*, const double*, double);

[[gnu::cold, gnu::noinline]] double giveUp(const View& view, const KernelOp* op, const Scope& scope, const Hit* hit,
                                           const double* = nullptr, const double* = nullptr, double = 0)
{
    while (op->run != finishOrGiveUp)
        ++op;
    if (op->number != 0)
        view.luck = view.memory.luckBefore;
    return op->offset == none ? noNumber : runInFull(view, static_cast<int>(op->offset), scope, hit);
}

double finishOrGiveUp(const View& view, const KernelOp* op, const Scope& scope, const Hit* hit, const double*,
                      const double*, double value)
{
    return std::abs(value) <= largestAmount ? value : giveUp(view, op, scope, hit);
}

// What an op may read and write.
struct Machine {
    const View& view;
    const KernelOp& op;
    const Scope& scope;
    const Hit* hit;
    const double* user;
    const double* target;
    double value;

    // A call in last place, which an optimiser makes a jump. Kernels are kept short for builds in which it does not.
    [[gnu::always_inline]] double goOn(double with, std::int64_t by = 1) const
    {
        const KernelOp* next = &op + by;
        return next->run(view, next, scope, hit, user, target, with);
    }

    template <Bank From>
    [[gnu::always_inline]] double operand() const
    {
        if constexpr (From == Bank::Local)
            return view.memory.locals[op.offset];
        else if constexpr (From == Bank::Constant)
            return op.number;
        else if constexpr (From == Bank::User)
            return user[op.offset];
        else if constexpr (From == Bank::Target)
            return target[op.offset];
        else if constexpr (From == Bank::Context)
            return hit->numbers[op.offset];
        else
            return view.state.variables[op.offset];
    }
};

template <double (*Body)(Machine)>
double run(const View& view, const KernelOp* op, const Scope& scope, const Hit* hit, const double* user,
           const double* target, double value)
{
    return Body({view, *op, scope, hit, user, target, value});
}

template <Code Does, Bank From, bool Reversed>
[[gnu::always_inline]] inline double calculate(Machine machine)
{
    const double operand = machine.operand<From>();
    return machine.goOn(Reversed ? formula::calculated(Does, operand, machine.value)
                                 : formula::calculated(Does, machine.value, operand));
}

template <Code Does, bool Reversed>
KernelOp::Run calculationFrom(Bank bank)
{
    constexpr std::array<KernelOp::Run, formula::bankCount> byBank{
        run<calculate<Does, Bank::Local, Reversed>>,   run<calculate<Does, Bank::Constant, Reversed>>,
        run<calculate<Does, Bank::User, Reversed>>,    run<calculate<Does, Bank::Target, Reversed>>,
        run<calculate<Does, Bank::Context, Reversed>>, run<calculate<Does, Bank::Global, Reversed>>};
    return byBank[static_cast<std::size_t>(bank)];
}

template <Code... Codes>
KernelOp::Run binaryAmong(Code code, Bank bank, bool reversed)
{
    KernelOp::Run found = nullptr;
    ((found = code != Codes ? found
          : reversed        ? calculationFrom<Codes, true>(bank)
                            : calculationFrom<Codes, false>(bank)),
     ...);
    return found;
}

template <Code... Codes>
KernelOp::Run unaryAmong(Code code)
{
    KernelOp::Run found = nullptr;
    ((found = code == Codes ? run<calculate<Codes, Bank::Constant, false>> : found), ...);
    return found;
}

template <Code Does>
[[gnu::always_inline]] inline double leap(Machine machine)
{
    if (Does == Code::Jump || formula::isTrue(machine.value) == (Does == Code::JumpIf))
        return machine.goOn(machine.value, machine.op.offset);
    return machine.goOn(machine.value);
}

template <Word Asked>
[[gnu::always_inline]] inline double askCommon(Machine machine)
{
    return machine.goOn(commonWord(machine.view, machine.scope, machine.hit, Asked, machine.value, machine.op.number));
}

template <Word... Words>
KernelOp::Run commonAmong(int function)
{
    KernelOp::Run found = nullptr;
    ((found = function == static_cast<int>(Words) ? run<askCommon<Words>> : found), ...);
    return found;
}

template <bool SecondIsConstant>
[[gnu::always_inline]] inline double askAny(Machine machine)
{
    return machine.goOn(anyWord(machine.view, machine.scope, machine.hit, static_cast<int>(machine.op.offset),
                                machine.value,
                                SecondIsConstant ? machine.op.number : machine.view.memory.locals.back()));
}

[[gnu::always_inline]] inline double keep(Machine machine)
{
    machine.view.memory.locals[machine.op.offset] = machine.value;
    return machine.goOn(machine.value);
}

[[gnu::always_inline]] inline double keepLuck(Machine machine)
{
    machine.view.memory.luckBefore = machine.view.luck;
    return machine.goOn(machine.value);
}

template <bool OfUser, bool OfTarget>
[[gnu::always_inline]] inline double pointAtRows(Machine machine)
{
    const Scope& scope = machine.scope;
    if ((OfUser && scope.user == none) || (OfTarget && scope.target == none))
        return giveUp(machine.view, &machine.op, scope, machine.hit);
    if constexpr (OfUser)
        machine.user = machine.view.row(scope.user);
    if constexpr (OfTarget)
        machine.target = machine.view.row(scope.target);
    return machine.goOn(machine.value);
}

[[gnu::always_inline]] inline double pointAtHit(Machine machine)
{
    machine.hit = &hitOf(machine.view, machine.scope, machine.hit);
    return machine.goOn(machine.value);
}

[[gnu::always_inline]] inline double stayInRange(Machine machine)
{
    if (std::abs(machine.value) <= largestAmount)
        return machine.goOn(machine.value);
    return giveUp(machine.view, &machine.op, machine.scope, machine.hit);
}

} // namespace

KernelOp::Run calculation(Code code, Bank bank, bool reversed)
{
    if (code == Code::Copy)
        return calculationFrom<Code::Copy, true>(bank);
    if (const KernelOp::Run binary =
            binaryAmong<Code::Add, Code::Subtract, Code::Multiply, Code::Divide, Code::Remainder, Code::Power,
                        Code::Less, Code::LessOrEqual, Code::Equal, Code::NotEqual, Code::Min, Code::Max>(code, bank,
                                                                                                          reversed))
        return binary;
    return unaryAmong<Code::Negate, Code::Not, Code::Floor, Code::Ceil, Code::Round, Code::Trunc, Code::Abs, Code::Sign,
                      Code::Sqrt, Code::Log, Code::Exp>(code);
}

KernelOp::Run jump(Code code)
{
    if (code == Code::Jump)
        return run<leap<Code::Jump>>;
    return code == Code::JumpIf ? run<leap<Code::JumpIf>> : run<leap<Code::JumpUnless>>;
}

KernelOp::Run call(int function, bool secondIsConstant)
{
    if (!secondIsConstant)
        return run<askAny<false>>;
    const KernelOp::Run common =
        commonAmong<Word::Random, Word::RandomInt, Word::User, Word::Target, Word::Accuracy, Word::Priority,
                    Word::Physical, Word::Magical, Word::UsingAttack, Word::CanAct, Word::LifeRate>(function);
    return common ? common : run<askAny<true>>;
}

KernelOp::Run store()
{
    return run<keep>;
}
KernelOp::Run checkRange()
{
    return run<stayInRange>;
}
KernelOp::Run noteLuck()
{
    return run<keepLuck>;
}
KernelOp::Run findHit()
{
    return run<pointAtHit>;
}

KernelOp::Run findRows(bool ofUser, bool ofTarget)
{
    if (ofUser && ofTarget)
        return run<pointAtRows<true, true>>;
    return ofUser ? run<pointAtRows<true, false>> : run<pointAtRows<false, true>>;
}

KernelOp finish(int program, bool notedLuck)
{
    return {finishOrGiveUp, truth(notedLuck), program};
}

Kernel givingUpAtOnce(int program)
{
    return {{giveUp}, finish(program, false)};
}

} // namespace bw::battle::kernel
