#pragma once

// A formula as a battle runs it: each op works on one running value, and hands that straight to the next op.
// On meeting nobody, or no number within range, a kernel gives up and runs the formula's own program.

#include "engine/battle/luck.h"
#include "engine/formula/program.h"

namespace bw::battle {

struct Hit;
struct Scope;
struct View;

inline constexpr int kernelLocals = 16;

struct KernelMemory {
    // Leaves the locals unwritten, which `= default` would not under {}.
    KernelMemory() { } // NOLINT(modernize-use-equals-default)

    std::array<double, kernelLocals> locals;
    Luck luckBefore;
};

struct KernelOp {
    using Run = double (*)(const View&, const KernelOp* op, const Scope&, const Hit* hit, const double* user,
                           const double* target, double value);

    Run run = nullptr;
    double number = 0;
    std::int64_t offset = 0; // In a bank; or, for a jump, in ops from this one.
};

using Kernel = std::vector<KernelOp>;

namespace kernel {

// These come first, in this order, if the ops need them.
KernelOp::Run noteLuck();
KernelOp::Run findRows(bool ofUser, bool ofTarget);
KernelOp::Run findHit();

// The value is the left side and the op's operand is the right, unless `reversed`. Copy loads the operand.
KernelOp::Run calculation(formula::Code code, formula::Bank bank, bool reversed);
KernelOp::Run jump(formula::Code code);
// Its first argument is the value. Its second is the op's number, or else the last local.
KernelOp::Run call(int function, bool secondIsConstant);
KernelOp::Run store();
KernelOp::Run checkRange();

// The last op. With no program to turn to, giving up gives no number.
KernelOp finish(int program, bool notedLuck);

Kernel givingUpAtOnce(int program);

} // namespace kernel
} // namespace bw::battle
