#pragma once

#include "engine/battle/model/ruleset.h"
#include "engine/content/braces.h"
#include "engine/content/records/words.h"
#include "engine/schema/text.h"

#include <initializer_list>

namespace bw::wording {

// "148", "1.5": at most two decimals, and never an exponent.
std::string number(double value);
// "+3", "-3"
std::string signedNumber(double value);
// "0:41"
std::string clockTime(std::int64_t frames);

struct Blank {
    std::string_view name;
    std::string text;
};

// Like `fill`, but a placeholder's text is made only if the pattern has it. `append` is given a name and the text so
// far, and returns false if there is no such placeholder.
template <class Append>
std::string fillBy(std::string_view pattern, const Append& append)
{
    std::string chosen;
    if (content::mayHavePlural(pattern)) {
        pattern = chosen = content::withPluralsChosen(pattern, "en", [&append](std::string_view name) {
            std::string value;
            return append(name, value) ? schema::parseNumber(value).value_or(0) : 0;
        });
    }
    std::string text;
    text.reserve(pattern.size() + 16);
    for (std::size_t open = pattern.find('{'); open != std::string_view::npos; open = pattern.find('{')) {
        text += pattern.substr(0, open);
        pattern.remove_prefix(open + 1);
        const std::string_view name = pattern.substr(0, pattern.find('}'));
        if (name.size() < pattern.size() && append(name, text))
            pattern.remove_prefix(name.size() + 1);
        else
            text += '{';
    }
    text += pattern;
    return text;
}

// Replaces each {name} with its text. The inserted text is not scanned again, and other braces stay as they are.
std::string fill(std::string_view pattern, std::initializer_list<Blank> blanks);

const content::Words& wordsOf(const battle::Ruleset& rules);

// What a price is paid in: "SP", "Potion", "Gold".
const std::string& currency(const battle::Ruleset& rules, const battle::Price& price);
// "12 SP + 1 Herb". A price that several battlers each pay is listed once.
std::string priceList(const battle::Ruleset& rules, const std::vector<battle::Price>& prices);
// "5 + 20", or blank unless there are several.
std::string priceAmounts(const std::vector<battle::Price>& prices);

// "Victory", "Game over"
const std::string& endingTitle(const battle::Ruleset& rules, const battle::Event& end);

// For the answer to a timed press.
const std::string& pressWord(const content::Words& words, int answer);

} // namespace bw::wording
