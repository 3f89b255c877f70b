#pragma once

#include "engine/battle/compile/step_writer.h"
#include "engine/battle/steps/instructions.h"

namespace bw::battle {

enum CueFlag : unsigned {
    Pauses = 1, // `advance` returns after the cue.
    HasSpeaker = 2, // The selector names one speaker, and not targets.
    ReachesOffstage = 4,
};

// Collects the formulas of a cue or a question, and then adds its instruction.
class CueWriter {
public:
    template <class Step>
    CueWriter(StepWriter& writer, const Step&)
        : m_writer(writer)
        , m_cue{&writer.currentStep(), {content::RichText()}}
    {
        static_assert(content::isCue<Step>,
                      "Give the step `static constexpr bool isCue = true`, so that the stage has to play it.");
    }

    CueWriter& value(const content::Formula& formula, std::string_view field)
    {
        m_cue.values.push_back(m_writer.formula(formula, field));
        m_cue.isBattler.push_back(false);
        return *this;
    }

    CueWriter& text(const content::Template& text, const content::Translations& translations)
    {
        m_writer.compiler().embed(text, translations, m_cue);
        return *this;
    }

    void show(const content::Selector& who = {content::Group::Nobody}, unsigned flags = 0)
    {
        const int selector =
            m_writer.selector(who, (flags & HasSpeaker) != 0 ? "speaker" : "who", (flags & ReachesOffstage) != 0);
        m_writer.add({applyCue, store(), selector, none, flags});
    }

    void ask(Expression least, Expression most)
    {
        m_writer.add({.apply = applyAsk, .subject = store(), .amount = least, .duration = most});
    }

    // Asks by an instruction of the step's own. Returns the index of its cue.
    int askBy(Instruction::Apply apply)
    {
        const int cue = store();
        m_writer.add({apply, cue});
        return cue;
    }

    // The answer must lie between the last two values that were added.
    void askBetweenLastValues() { ask(m_cue.values[m_cue.values.size() - 2], m_cue.values.back()); }

private:
    int store()
    {
        std::vector<CueDef>& cues = m_writer.compiler().rules.cues;
        cues.push_back(m_cue);
        return static_cast<int>(cues.size()) - 1;
    }

    StepWriter& m_writer;
    CueDef m_cue;
};

} // namespace bw::battle
