#include "engine/wording/event_json.h"
#include "tests/runner/suite.h"

namespace bw::testing {

// An event's `reason` and an option's `blocked`, in every interface. No one battle gives them all.
class ReasonWordsTest : public QObject {
    Q_OBJECT

private slots:
    void eachReasonKeepsItsWord()
    {
        using enum battle::Blocked;
        const std::map<battle::Blocked, std::string> words{{CannotPay, "cannot_pay"},
                                                           {CoolingDown, "cooling_down"},
                                                           {Sealed, "sealed"},
                                                           {ConditionFails, "condition_fails"},
                                                           {NoTarget, "no_target"},
                                                           {OutOfReach, "out_of_reach"},
                                                           {NoEscape, "no_escape"},
                                                           {AlreadyMoved, "already_moved"},
                                                           {AlreadyActed, "already_acted"},
                                                           {EmptyMenu, "empty_menu"},
                                                           {NotOffered, "not_offered"},
                                                           {BadTarget, "bad_target"},
                                                           {BadAnswer, "bad_answer"},
                                                           {NotAwaited, "not_awaited"},
                                                           {CannotAct, "cannot_act"}};
        for (const auto& [reason, word] : words)
            QCOMPARE(wording::reasonKey(reason), word);
    }
};

const bool reasonWordsRegistered = registerSuite<ReasonWordsTest>();

} // namespace bw::testing

#include "reason_words_test.moc"
