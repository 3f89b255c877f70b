// Steps that the stage or the host performs, and the questions that wait for an answer.

#include "engine/battle/queries/selectors.h"
#include "engine/battle/queries/trace.h"
#include "engine/battle/rules/calls.h"
#include "engine/battle/rules/variables.h"
#include "engine/battle/steps/cue_writer.h"

namespace bw::battle {
namespace {

void reportCueValues(Engine& engine, const View& view, const CueDef& cue, const Scope& scope)
{
    for (std::size_t index = 0; index < cue.values.size(); ++index) {
        const double value = evaluateTraced(view, {Purpose::Embedded}, cue.values[index], scope);
        if (cue.isBattler[index])
            engine.report({EventType::CueBattler, none, static_cast<int>(value) - 1});
        else
            engine.report({.type = EventType::CueNumber, .value = value});
    }
}

void applyJumpUnlessAnswer(Engine& engine, const Instruction& step)
{
    if (engine.state.question.answer != step.subject)
        applyJump(engine, step);
}

void applyStoreAnswer(Engine& engine, const Instruction& step)
{
    setVariable(engine, step.subject, engine.call().scope.user, engine.state.question.answer);
}

} // namespace

[[gnu::noinline]] void applyCue(Engine& engine, const Instruction& step)
{
    if (engine.isDryRun())
        return;
    // Cues use a generator of their own, so that adding one changes no result.
    Rng rng(engine.state.hash, 0);
    const View view{engine.rules, engine.state, rng, engine.journal};
    const CueDef& cue = engine.rules.cues[step.subject];
    Scope scope = engine.call().scope;
    const SelectorDef& who = engine.rules.selectors[step.detail];
    BattlerList about = select(view, who, scope);
    const bool hasSpeaker = (step.flags & HasSpeaker) != 0;
    if (about.empty() && (hasSpeaker || who.group == content::Group::Nobody))
        about.add(none);
    if (hasSpeaker)
        about.keepOnly(0);
    for (int index = 0; index < about.size(); ++index) {
        if (!hasSpeaker && about[index] != none)
            scope.target = about[index];
        reportCueValues(engine, view, cue, scope);
        engine.report({EventType::Cue, scope.user, about[index], step.subject, 0, 0,
                       flagIf(index + 1 < about.size(), Event::Continues)});
    }
    engine.state.pausing |= (step.flags & Pauses) != 0;
}

void applyAsk(Engine& engine, const Instruction& step)
{
    const Scope scope = engine.call().scope;
    const int least = roundAndClamp(evaluate(engine, step.amount, scope), -content::maxAnswer, content::maxAnswer);
    const int most = roundAndClamp(evaluate(engine, step.duration, scope), least, content::maxAnswer);
    reportCueValues(engine, engine, engine.rules.cues[step.subject], scope);
    engine.report(
        {EventType::Question, scope.user, none, step.subject, static_cast<double>(least), static_cast<double>(most)});
    engine.state.question = {step.subject, least, most};
    engine.state.awaiting = Awaiting::Answer;
    engine.state.pausing = true;
}

void write(StepWriter& writer, const content::WaitStep& step)
{
    CueWriter(writer, step).value(step.frames, "frames").show();
}

void write(StepWriter& writer, const content::SignalStep& step)
{
    CueWriter(writer, step).value(step.value, "value").show({content::Group::Nobody}, Pauses);
}

void write(StepWriter& writer, const content::MessageStep& step)
{
    CueWriter(writer, step).text(step.text, step.translations).show(step.speaker, Pauses | HasSpeaker);
}

void write(StepWriter& writer, const content::SoundStep& step)
{
    CueWriter(writer, step).show();
}

void write(StepWriter& writer, const content::MusicStep& step)
{
    CueWriter(writer, step).show();
}

void write(StepWriter& writer, const content::BackgroundStep& step)
{
    CueWriter(writer, step).show();
}

void write(StepWriter& writer, const content::AnimationStep& step)
{
    CueWriter(writer, step).show(step.who);
}

void write(StepWriter& writer, const content::ChangeLookStep& step)
{
    CueWriter(writer, step).show(step.who, ReachesOffstage);
}

void write(StepWriter& writer, const content::PoseStep& step)
{
    CueWriter(writer, step).show(step.who);
}

void write(StepWriter& writer, const content::MoveSpriteStep& step)
{
    CueWriter(writer, step).value(step.x, "x").value(step.y, "y").value(step.frames, "frames").show(step.who);
}

void write(StepWriter& writer, const content::FlashStep& step)
{
    CueWriter(writer, step).value(step.frames, "frames").show();
}

void write(StepWriter& writer, const content::ShakeStep& step)
{
    CueWriter(writer, step).value(step.frames, "frames").value(step.strength, "strength").show();
}

void write(StepWriter& writer, const content::PictureStep& step)
{
    CueWriter(writer, step).value(step.x, "x").value(step.y, "y").show();
}

void write(StepWriter& writer, const content::AskNumberStep& step)
{
    CueWriter(writer, step)
        .text(step.text, step.translations)
        .value(step.least, "least")
        .value(step.most, "most")
        .askBetweenLastValues();
    writer.add({applyStoreAnswer, writer.index(step.variable)});
}

void write(StepWriter& writer, const content::ChoiceStep& step)
{
    if (step.answers.empty())
        return;
    CueWriter(writer, step)
        .text(step.text, step.translations)
        .ask({}, {none, true, static_cast<double>(step.answers.size()) - 1});
    std::vector<int> exits;
    writer.compiler().forEach(step.answers, "answers", [&](const content::Answer& answer) {
        const int test = writer.add({applyJumpUnlessAnswer, static_cast<int>(exits.size())});
        writer.steps(answer.steps, "steps");
        exits.push_back(writer.add({applyJump}));
        writer.patchJump(test);
    });
    for (const int exit : exits)
        writer.patchJump(exit);
}

} // namespace bw::battle
