#include "engine/battle/compile/step_writer.h"

#include <utility>

namespace bw::battle {

void StepWriter::steps(const content::Steps& list, std::string_view field)
{
    m_compiler.forEach(list, field, [this](const content::Step& step) {
        m_startsStep = true;
        m_step = &step;
        std::visit([this](const auto& held) { write(*this, held); }, step.held());
    });
    m_startsStep = false;
}

int StepWriter::add(Instruction instruction)
{
    instruction.isWork = std::exchange(m_startsStep, false) || instruction.isWork;
    instruction.owner = m_compiler.owner();
    m_compiler.rules.code.push_back(instruction);
    return here() - 1;
}

void StepWriter::patchBreaks()
{
    for (const int jump : breaks.back())
        patchJump(jump);
    breaks.pop_back();
}

int StepWriter::selector(const content::Selector& selector, std::string_view field, bool offstage) const
{
    SelectorDef def = m_compiler.selector(selector, field);
    def.offstage = offstage;
    m_compiler.rules.selectors.push_back(def);
    return static_cast<int>(m_compiler.rules.selectors.size()) - 1;
}

int StepWriter::beginEach(const content::Selector& who, unsigned flags)
{
    Instruction loop{.apply = applyBeginEach, .detail = selector(who, "who", (flags & Offstage) != 0), .flags = flags};
    const int begin = add(loop);
    loop.apply = applyContact;
    if (who.group == content::Group::Targets && (flags & NeverMisses) == 0)
        add(loop);
    return begin;
}

void StepWriter::endEach(int loop)
{
    const std::vector<Instruction>& code = m_compiler.rules.code;
    if (loop + 1 < here() && code[loop + 1].apply == applyContact)
        patchJump(loop + 1);
    const unsigned flags = code[loop].flags;
    // Nested for-each loops multiply, so each pass counts towards the work limit even if it holds no step.
    add({.apply = applyEndEach,
         .detail = code[loop].detail,
         .jump = loop + 1,
         .flags = flags,
         .isWork = (flags & AsOnlyTarget) != 0});
    patchJump(loop);
}

void StepWriter::addForEach(const content::Selector& who, const Instruction& instruction, unsigned flags)
{
    const int loop = beginEach(who, flags);
    add(instruction);
    endEach(loop);
}

} // namespace bw::battle
