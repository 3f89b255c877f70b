#include "engine/formula/program.h"

#include "engine/formula/machine.h"

#include <algorithm>

namespace bw::formula {

bool Program::readsBeyond(Bank bank) const
{
    const auto beyond = [bank](Operand operand) { return operand.bank > Bank::Constant && operand.bank != bank; };
    return beyond(result) || std::any_of(ops.begin(), ops.end(), [&beyond](const Op& op) {
               return op.code == Code::Call || beyond(op.x) || beyond(op.y);
           });
}

double calculate(Code code, double x, double y)
{
    return calculated(code, x, y);
}

double run(const Program& program, Banks& banks, Host& host)
{
    return runWith(program, banks, host);
}

} // namespace bw::formula
