#pragma once

#include "engine/formula/program.h"

namespace bw::formula {

// Writes a program's ops, working out at once whatever is constant. Locals are handed out like a stack.
class Assembler {
public:
    Assembler();

    Operand constant(double number);
    // The top of the stack. An op given this mark frees every local taken since, and leaves its result there.
    int mark() const { return m_nextLocal; }
    void release(int mark) { m_nextLocal = mark; }
    Operand local(int mark);

    Operand operate(int mark, Code code, Operand x, Operand y = {});
    Operand call(int mark, int function, Operand x, Operand y);
    void copy(Operand local, Operand value);
    // Returns the jump, for `land`.
    int jump(Code code, Operand test = {});
    void land(int jump);

    void noteInput(std::string_view text, Operand operand);
    int opCount() const { return static_cast<int>(m_program.ops.size()); }
    // Notes the term that began at `firstOp`, if its value is read from a bank or given by the host.
    void noteMention(Mention mention, int firstOp);
    Program finish(Operand result);

private:
    Program m_program;
    int m_nextLocal = 0;
};

} // namespace bw::formula
