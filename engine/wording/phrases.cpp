#include "engine/wording/phrases.h"

#include "engine/battle/model/engine.h"
#include "engine/content/records/settings.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace bw::wording {
namespace {

// Leaves out prices of 0, and those that only repeat another payer's.
std::vector<battle::Price> listedPrices(const std::vector<battle::Price>& prices)
{
    std::vector<battle::Price> listed;
    for (auto price = prices.begin(); price != prices.end(); ++price) {
        const bool given = std::any_of(prices.begin(), price, [&](const battle::Price& earlier) {
            return earlier.in == price->in && earlier.subject == price->subject && earlier.amount == price->amount
                && earlier.payer != price->payer;
        });
        if (!given && price->amount != 0)
            listed.push_back(*price);
    }
    return listed;
}

} // namespace

std::string number(double value)
{
    // Most numbers are whole. This path is faster, which matters because every rewind rebuilds the whole log.
    if (std::abs(value) <= battle::maxAmount && value == std::floor(value))
        return fmt::format_int(static_cast<std::int64_t>(value)).str();
    std::string text = fmt::format("{:.2f}", value);
    if (text.find('.') != std::string::npos) {
        text.erase(text.find_last_not_of('0') + 1);
        if (text.back() == '.')
            text.pop_back();
    }
    return text == "-0" ? "0" : text;
}

std::string signedNumber(double value)
{
    return (value > 0 ? "+" : "") + number(value);
}

std::string clockTime(std::int64_t frames)
{
    const std::int64_t seconds = std::max<std::int64_t>(frames, 0) / battle::framesPerSecond;
    return fmt::format("{}:{:02}", seconds / 60, seconds % 60);
}

std::string fill(std::string_view pattern, std::initializer_list<Blank> blanks)
{
    return fillBy(pattern, [blanks](std::string_view name, std::string& text) {
        const auto* blank =
            std::find_if(blanks.begin(), blanks.end(), [name](const Blank& each) { return each.name == name; });
        if (blank != blanks.end())
            text += blank->text;
        return blank != blanks.end();
    });
}

const content::Words& wordsOf(const battle::Ruleset& rules)
{
    return content::settingsOf(rules.content).words;
}

const std::string& currency(const battle::Ruleset& rules, const battle::Price& price)
{
    if (price.in == battle::Price::In::Money || price.subject == battle::none)
        return wordsOf(rules).money;
    return price.in == battle::Price::In::Pool ? rules.pools[price.subject].record->title()
                                               : rules.actions[price.subject].record->title();
}

std::string priceList(const battle::Ruleset& rules, const std::vector<battle::Price>& prices)
{
    std::vector<std::string> parts;
    for (const battle::Price& price : listedPrices(prices))
        parts.push_back(
            fill(wordsOf(rules).amountOf, {{"amount", number(price.amount)}, {"name", currency(rules, price)}}));
    return fmt::format("{}", fmt::join(parts, " + "));
}

std::string priceAmounts(const std::vector<battle::Price>& prices)
{
    std::vector<std::string> parts;
    for (const battle::Price& price : listedPrices(prices))
        parts.push_back(number(price.amount));
    return parts.size() > 1 ? fmt::format("{}", fmt::join(parts, " + ")) : "";
}

const std::string& endingTitle(const battle::Ruleset& rules, const battle::Event& end)
{
    const content::Words& words = wordsOf(rules);
    switch (static_cast<battle::Outcome>(end.amount)) {
    case battle::Outcome::Victory:
        return words.victory;
    case battle::Outcome::Defeat:
        return end.has(battle::Event::StoryLoss) ? words.storyLoss : words.gameOver;
    case battle::Outcome::Escape:
        return words.escaped;
    case battle::Outcome::Stalemate:
        return words.stalemate;
    default:
        return words.aborted;
    }
}

const std::string& pressWord(const content::Words& words, int answer)
{
    const auto result = static_cast<content::PressResult>(answer);
    if (result == content::PressResult::Miss)
        return words.pressMiss;
    return result == content::PressResult::Good ? words.pressGood : words.pressPerfect;
}

} // namespace bw::wording
