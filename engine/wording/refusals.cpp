#include "engine/wording/refusals.h"

#include "engine/wording/phrases.h"

#include <fmt/format.h>

namespace bw::wording {
namespace {

using battle::Blocked;
using content::Words;

constexpr std::pair<Blocked, std::string Words::*> reasonWords[] = {
    {Blocked::CoolingDown, &Words::coolingDown},   {Blocked::Sealed, &Words::sealed},
    {Blocked::NoTarget, &Words::noTarget},         {Blocked::OutOfReach, &Words::outOfReach},
    {Blocked::NoEscape, &Words::noEscape},         {Blocked::AlreadyMoved, &Words::alreadyMoved},
    {Blocked::AlreadyActed, &Words::alreadyActed}, {Blocked::EmptyMenu, &Words::emptyMenu},
    {Blocked::NotOffered, &Words::notOffered},     {Blocked::BadTarget, &Words::badTarget},
    {Blocked::BadAnswer, &Words::badAnswer},       {Blocked::NotAwaited, &Words::notAwaited},
    {Blocked::CannotAct, &Words::cannotAct},       {Blocked::OutOfSight, &Words::outOfSight},
};

} // namespace

std::string titleOrKey(const content::Content& content, content::Kind kind, const std::string& key)
{
    const content::RecordPtr record = content.find(kind, key);
    return record ? record->title() : key;
}

std::string refusalText(const battle::Ruleset& rules, const Names& names, const battle::Refusal& refusal, int action)
{
    const Words& words = wordsOf(rules);
    const battle::Price& price = refusal.price;
    if (refusal.reason == Blocked::CannotPay && price.amount == 0)
        return words.costUnmet;
    if (refusal.reason == Blocked::CannotPay) {
        const bool own = price.in == battle::Price::In::Pool && price.payer != battle::none;
        return fill(own ? words.cannotPay : words.partyCannotPay,
                    {{"amount", number(price.amount)},
                     {"name", currency(rules, price)},
                     {"actor", names.of(price.payer)},
                     {"value", number(price.held)}});
    }
    if (refusal.reason == Blocked::ConditionFails) {
        const bool explained = action != battle::none && !rules.actions[action].record->unusableReason.empty();
        return explained ? rules.actions[action].record->unusableReason : words.conditionFails;
    }
    if (refusal.reason == Blocked::CoolingDown && refusal.turns == 0)
        return words.conditionFails;
    for (const auto& [reason, word] : reasonWords) {
        if (reason == refusal.reason)
            return fill(words.*word, {{"amount", number(refusal.turns)}});
    }
    return {};
}

std::string refusalText(const battle::Battle& battle, const battle::Choice& choice, const battle::Refusal& refusal)
{
    return refusalText(battle.rules(), Names::now(battle), refusal, choice.action);
}

std::string refusedInputText(const battle::Battle& battle, const playthrough::RefusedInput& refusedInput)
{
    const battle::Ruleset& rules = battle.rules();
    const playthrough::Input& input = refusedInput.input;
    const battle::Price& price = refusedInput.refusal.price;
    const std::string hero = titleOrKey(rules.content, content::Kind::Hero, input.hero);
    const std::string used = input.item.empty() ? titleOrKey(rules.content, content::Kind::Skill, input.skill)
                                                : titleOrKey(rules.content, content::Kind::Item, input.item);
    if (refusedInput.refusal.reason == Blocked::CannotPay && price.amount != 0) {
        const bool own = price.in == battle::Price::In::Pool && price.payer != battle::none;
        return fmt::format("{} now costs {} {}; {} has {}", used, number(price.amount), currency(rules, price),
                           own ? Names::now(battle).of(price.payer) : "the party", number(price.held));
    }

    const std::string why = refusalText(battle, refusedInput.choice, refusedInput.refusal);
    switch (input.verb) {
    case battle::Verb::Use:
        return fmt::format("{} can no longer use {}. {}", hero, used, why);
    case battle::Verb::Move:
        return fmt::format("{} can no longer move to column {}, row {}. {}", hero, input.column, input.row, why);
    case battle::Verb::Escape:
        return fmt::format("{} can no longer run away. {}", hero, why);
    case battle::Verb::Answer:
        return fmt::format("The answer given here no longer fits. {}", why);
    default:
        return fmt::format("{} can no longer make the same choice. {}", hero, why);
    }
}

std::string optionLabel(const battle::Ruleset& rules, const Names& names, const battle::Option& option)
{
    if (!option.label.empty() && option.choice.verb != battle::Verb::GiveWay)
        return std::string(option.label);
    const Words& words = wordsOf(rules);
    switch (option.choice.verb) {
    case battle::Verb::Use:
        return rules.actions[option.choice.action].record->title();
    case battle::Verb::Move:
        return words.move;
    case battle::Verb::Escape:
        return words.escape;
    case battle::Verb::GiveWay:
        return fill(words.giveWay, {{"target", names.of(option.choice.target)}});
    case battle::Verb::OpenMenu:
        return rules.menus[option.submenu].record->title();
    default:
        return words.endTurn;
    }
}

} // namespace bw::wording
