#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

namespace bw::formula {

// A program reads its inputs straight from arrays of numbers, so that `a.atk` costs one load.
enum class Bank : std::uint8_t { Local, Constant, User, Target, Context, Global };
inline constexpr std::size_t bankCount = 6;
inline constexpr int mostLocals = 512;

struct Operand {
    Bank bank = Bank::Constant;
    int offset = 0;

    bool operator==(const Operand&) const = default;
};

enum class Code : std::uint8_t {
    Copy,
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    Power,
    Less,
    LessOrEqual,
    Equal,
    NotEqual,
    Negate,
    Not,
    Min,
    Max,
    Floor,
    Ceil,
    Round,
    Trunc,
    Abs,
    Sign,
    Sqrt,
    Log,
    Exp,
    Jump, // To the op `detail`.
    JumpIf,
    JumpUnless,
    Call, // Host::call(detail, x, y).
};

struct Op {
    Code code = Code::Copy;
    int result = 0; // A local.
    int detail = 0;
    Operand x;
    Operand y;
};

// A name that the formula reads, for reporting its value.
struct Input {
    std::string text;
    Operand operand;
};

// Where the formula's text reads a number from outside itself: `a.atk`, `b.hpRate()`, `random()`.
struct Mention {
    std::size_t offset = 0;
    std::size_t length = 0;
    Operand operand;
    int call = -1; // The op that gives it, if it is in no bank.
};

struct Program {
    std::vector<Op> ops;
    std::vector<double> constants;
    Operand result;
    std::vector<Input> inputs;
    std::vector<Mention> mentions; // An inner one comes before the one that holds it.

    bool isConstant() const { return ops.empty() && result.bank == Bank::Constant; }
    // True if it calls the host or reads a bank other than this one.
    bool readsBeyond(Bank bank) const;
};

class Host {
public:
    virtual double call(int function, double first, double second) = 0;

protected:
    ~Host() = default;
};

// The function that reads a battler's row, given the battler and the offset, where no bank holds that row.
inline constexpr int rowFunction = -1;

// Neither 0 nor "no number".
inline bool isTrue(double number)
{
    return number < 0 || number > 0;
}

// `run` fills in the Local and Constant banks.
using Banks = std::array<const double*, bankCount>;

double run(const Program& program, Banks& banks, Host& host);

// One op on plain numbers; not a jump or a call.
double calculate(Code code, double x, double y);

} // namespace bw::formula
