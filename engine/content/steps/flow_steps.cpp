#include "engine/content/fields/tables.h"
#include "engine/content/steps/step.h"

namespace bw::content {

static Type describe(const Operation*)
{
    return choiceOf({{"set", "to"},
                     {"add", "to itself plus"},
                     {"subtract", "to itself minus"},
                     {"multiply", "to itself times"},
                     {"divide", "to itself divided by"}});
}

Type describe(const Result*)
{
    return choiceOf({{"victory", "victory"},
                     {"defeat", "defeat"},
                     {"story_loss", "a story loss"},
                     {"escape", "escape"},
                     {"abort", "no result"}});
}

Type describe(const WaitStep*)
{
    return Table<WaitStep>("wait", "Wait", "Flow", "Holds the stage, not the clock.")
        .sentence("Wait {frames} frame(s)")
        .field("frames", &WaitStep::frames, "Frames", "The length of the pause. 60 frames make a second.")
        .required()
        .unit("frames");
}

Type describe(const LinkStep*)
{
    return Table<LinkStep>("link", "Link a skill", "Flow",
                           "Runs another skill's steps on the same targets, paying nothing.")
        .sentence("Run the steps of {skill}")
        .field("skill", &LinkStep::skill, "Skill", "Its steps run here. Blank means the user's plain attack.")
        .blank("the plain attack");
}

Type describe(const CallStep*)
{
    return Table<CallStep>("link_event", "Link a shared event", "Flow",
                           "Runs a shared event's steps on the same targets.")
        .sentence("Run the shared event {event}")
        .field("event", &CallStep::event, "Shared event",
               "Its steps run here, whatever its own trigger and condition are.")
        .required()
        .field("afterwards", &CallStep::afterwards, "Afterwards",
               "It runs as a troop's event would, once the action or event in progress is over.");
}

Type describe(const EndStep*)
{
    return Table<EndStep>("end", "End", "Flow", "Returns to the caller, or finishes the action.").sentence("End");
}

Type describe(const IfStep*)
{
    return Table<IfStep>("if", "If / else", "Flow", "Runs one list of steps or the other.")
        .sentence("If {condition}")
        .field("condition", &IfStep::condition, "Condition", "Here b is the first target.")
        .field("then", &IfStep::then, "Then", "The steps that run if the condition is true.")
        .each("step")
        .field("else", &IfStep::otherwise, "Else", "The steps that run if the condition is false.")
        .each("step");
}

Type describe(const RepeatStep*)
{
    return Table<RepeatStep>("repeat", "Repeat", "Flow", "Each pass rolls afresh to hit.")
        .sentence("Repeat {times} time(s)")
        .field("times", &RepeatStep::times, "Times", "Blank repeats until a break.")
        .blank("unlimited")
        .field("steps", &RepeatStep::steps, "Steps", "These run from the top on each pass.")
        .each("step");
}

Type describe(const ForEachStep*)
{
    return Table<ForEachStep>("for_each", "For each", "Flow", "Runs steps once for each battler, as their only target.")
        .sentence("For each of {who}")
        .field("who", &ForEachStep::who, "Who", "Targets that the skill misses are left out.")
        .field("steps", &ForEachStep::steps, "Steps", "In these, b is that battler.")
        .each("step");
}

Type describe(const BreakStep*)
{
    return Table<BreakStep>("break", "Break", "Flow", "Leaves the nearest repeat or for-each.").sentence("Break");
}

Type describe(const SetVariableStep*)
{
    return Table<SetVariableStep>("set_variable", "Set a variable", "Flow", "Remembers a number or a battler.")
        .sentence("Set {variable} {operation} {value}")
        .field("variable", &SetVariableStep::variable, "Variable",
               "Where the result is kept. A timer counts in seconds.")
        .required()
        .field("operation", &SetVariableStep::operation, "Operation", "Replace it, or work on what it holds.")
        .field("value", &SetVariableStep::value, "Value", "A number; or a, b or another battler.")
        .required()
        .field("who", &SetVariableStep::who, "Whose", "For a variable that each battler has.");
}

Type describe(const SetSwitchStep*)
{
    return Table<SetSwitchStep>("set_switch", "Set a switch", "Flow", "Turns a switch on or off.")
        .sentence("Turn {variable} {to}")
        .field("variable", &SetSwitchStep::variable, "Switch",
               "An on-or-off variable, which events and conditions can test later.")
        .only("holds", "switch")
        .required()
        .field("to", &SetSwitchStep::to, "To", "Whether the switch is on or off afterwards.")
        .field("who", &SetSwitchStep::who, "Whose", "For a switch that each battler has.");
}

Type describe(const StartTimerStep*)
{
    return Table<StartTimerStep>("start_timer", "Start a timer", "Flow", "It counts down on the battle's clock.")
        .sentence("Start {timer} with {seconds} second(s)")
        .field("timer", &StartTimerStep::timer, "Timer", "A variable that holds a timer.")
        .only("holds", "timer")
        .required()
        .field("seconds", &StartTimerStep::seconds, "Seconds", "Blank goes on from where it stopped.")
        .blank("its remaining")
        .unit("seconds");
}

Type describe(const StopTimerStep*)
{
    return Table<StopTimerStep>("stop_timer", "Stop a timer", "Flow", "It keeps its time.")
        .sentence("Stop {timer}")
        .field("timer", &StopTimerStep::timer, "Timer", "A variable that holds a timer.")
        .only("holds", "timer")
        .required();
}

Type describe(const EndBattleStep*)
{
    return Table<EndBattleStep>("end_battle", "End the battle", "Flow", "The steps already running finish first.")
        .sentence("End the battle with {result}")
        .field("result", &EndBattleStep::result, "Result", "Only victory gives spoils.");
}

Type describe(const SignalStep*)
{
    return Table<SignalStep>("signal", "Signal the game", "Flow", "Tells the game that runs the battle something.")
        .sentence("Send the game {name} with the value {value}")
        .field("name", &SignalStep::name, "Name", "What the game listens for.")
        .required()
        .field("value", &SignalStep::value, "Value", "A number to go with it.")
        .required();
}

static Type describe(const Answer*)
{
    return withTranslations(Table<Answer>("Answer")
                                .sentence("Answer {label}")
                                .field("label", &Answer::label, "Label", "What the player picks.")
                                .translated()
                                .look()
                                .field("steps", &Answer::steps, "Steps", "These run if the player picks this answer.")
                                .each("step"),
                            &Answer::translations);
}

Type describe(const ChoiceStep*)
{
    return withTranslations(
        Table<ChoiceStep>("choice", "Choice", "Show", "Asks the player. Bots other than the expert answer at random.")
            .sentence("Ask {text}")
            .field("text", &ChoiceStep::text, "Question", "A formula in { } shows its value, or a battler's name.")
            .translated()
            .field("answers", &ChoiceStep::answers, "Answers", "With none, the step is skipped.")
            .each("answer"),
        &ChoiceStep::translations);
}

Type describe(const PressResult*)
{
    return choiceOf({{"miss", "Mistimed"}, {"good", "Good"}, {"perfect", "Perfect"}});
}

Type describe(const TimedPressStep*)
{
    using Self = TimedPressStep;
    Table<Self> table("timed_press", "Timed press", "Show",
                      "The player presses at the right moment, to strengthen a blow or to block one.");
    const auto rate = [&table](std::string_view key, int Self::*member, std::string_view label) {
        table
            .field(key, member, label,
                   "Scales the hits of the steps after it. In a reaction before a hit it scales that hit, and 0 "
                   "blocks it.")
            .range(0, 1000)
            .unit("%");
    };
    const auto time = [&table](std::string_view key, int Self::*member, std::string_view label, std::string_view help) {
        table.field(key, member, label, help).range(0, 600).unit("frames");
    };
    table.sentence("Timed press: hits do {good_rate}% if it is good, and {perfect_rate}% if perfect");
    rate("good_rate", &Self::goodRate, "If good");
    rate("perfect_rate", &Self::perfectRate, "If perfect");
    rate("miss_rate", &Self::missRate, "If mistimed");
    time("lead", &Self::lead, "Warning", "How long the ring takes to close, at least.");
    table.look();
    time("window", &Self::window, "Good window",
         "A press is good for this long, half before the moment and half after.");
    time("perfect_window", &Self::perfectWindow, "Perfect window", "The middle of that, in which it is perfect.");
    return table.field("perfect", &Self::perfect, "Perfect", "With no steps, those of a good press run.")
        .each("step")
        .field("good", &Self::good, "Good", "The steps that run after a good press.")
        .each("step")
        .field("miss", &Self::miss, "Mistimed", "The steps that run if the press is early, late or never comes.")
        .each("step");
}

Type describe(const AskNumberStep*)
{
    return withTranslations(
        Table<AskNumberStep>("ask_number", "Ask for a number", "Show",
                             "Asks the player. Bots other than the expert answer at random.")
            .sentence("Ask {text} and keep the answer in {variable}")
            .field("text", &AskNumberStep::text, "Question", "A formula in { } shows its value, or a battler's name.")
            .translated()
            .field("variable", &AskNumberStep::variable, "Variable",
                   "Takes the answer. If each battler has one, the user's.")
            .only("holds", "number")
            .required()
            .field("least", &AskNumberStep::least, "Least", "The lowest answer.")
            .cap(maxAnswer)
            .required()
            .field("most", &AskNumberStep::most, "Most", "The highest answer.")
            .cap(maxAnswer)
            .required(),
        &AskNumberStep::translations);
}

} // namespace bw::content
