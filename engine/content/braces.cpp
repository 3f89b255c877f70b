#include "engine/content/braces.h"

#include "engine/content/plural_rules.h"
#include "engine/schema/text.h"

#include <algorithm>
#include <optional>

namespace bw::content {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;
constexpr int deepestPlurals = 8;

// Each part points into the text.
struct Plural {
    struct Form {
        std::string_view name; // A category, or "=0".
        std::string_view text;
    };

    std::string_view whole;
    std::string_view number;
    std::string_view keyword; // "plural" or "plural:pl"
    std::vector<Form> forms;
};

std::size_t offsetIn(std::string_view text, std::string_view part)
{
    return static_cast<std::size_t>(part.data() - text.data());
}

std::size_t matchingBrace(std::string_view text, std::size_t open)
{
    int depth = 0;
    for (std::size_t at = open; at < text.size(); ++at) {
        depth += text[at] == '{' ? 1 : (text[at] == '}' ? -1 : 0);
        if (depth == 0)
            return at;
    }
    return nowhere;
}

// The plural that opens at the start of the text, if it is whole and has the form "other".
std::optional<Plural> readPlural(std::string_view text)
{
    const std::string_view head = text.substr(0, text.find_first_of("{}", 1));
    const std::size_t second = head.rfind(',');
    const std::size_t first = second == nowhere || second == 0 ? nowhere : head.rfind(',', second - 1);
    if (first == nowhere)
        return std::nullopt;
    Plural plural{
        {}, schema::trimmed(head.substr(1, first - 1)), schema::trimmed(head.substr(first + 1, second - first - 1))};
    if (plural.number.empty() || (plural.keyword != "plural" && !plural.keyword.starts_with("plural:")))
        return std::nullopt;
    std::size_t at = second + 1;
    for (std::size_t open = head.size(); open < text.size() && text[open] == '{'; open = text.find_first_of("{}", at)) {
        const std::size_t close = matchingBrace(text, open);
        if (close == nowhere)
            return std::nullopt;
        plural.forms.push_back({schema::trimmed(text.substr(at, open - at)), text.substr(open + 1, close - open - 1)});
        at = close + 1;
    }
    const std::size_t end = text.find('}', at);
    const auto isOther = [](const Plural::Form& form) { return form.name == "other"; };
    if (end == nowhere || std::none_of(plural.forms.begin(), plural.forms.end(), isOther))
        return std::nullopt;
    plural.whole = text.substr(0, end + 1);
    return plural;
}

// Visits the inside of each pair of braces, and each plural before what its forms hold.
template <class OnBraces, class OnPlural>
void scanBraces(std::string_view text, const OnBraces& onBraces, const OnPlural& onPlural, int depth = 0)
{
    for (std::size_t open = text.find('{'); open != nowhere; open = text.find('{')) {
        text.remove_prefix(open);
        if (text.starts_with("{{")) {
            text.remove_prefix(2);
        } else if (const std::optional<Plural> plural = depth < deepestPlurals ? readPlural(text) : std::nullopt) {
            if (onPlural(*plural)) {
                onBraces(plural->number);
                for (const Plural::Form& form : plural->forms)
                    scanBraces(form.text, onBraces, onPlural, depth + 1);
            }
            text.remove_prefix(plural->whole.size());
        } else if (const std::size_t close = text.find('}'); close != nowhere) {
            onBraces(schema::trimmed(text.substr(1, close - 1)));
            text.remove_prefix(close + 1);
        } else {
            return;
        }
    }
}

// Builds a copy of a text with some of its parts, given in order, replaced.
class Splicer {
public:
    explicit Splicer(std::string_view text)
        : m_text(text)
    {
    }

    void replace(std::string_view part, std::string_view by)
    {
        m_result.append(m_text.substr(m_copied, offsetIn(m_text, part) - m_copied)).append(by);
        m_copied = offsetIn(m_text, part) + part.size();
    }
    std::string finish() { return m_result.append(m_text.substr(m_copied)); }

private:
    std::string_view m_text;
    std::string m_result;
    std::size_t m_copied = 0;
};

// In a form, # stands for the number, except inside braces, where it may begin a colour.
std::string withNumberNamed(std::string_view form, std::string_view number)
{
    std::string text;
    int depth = 0;
    for (const char letter : form) {
        depth += letter == '{' ? 1 : (letter == '}' ? -1 : 0);
        if (letter == '#' && depth == 0)
            text.append("{").append(number).append("}");
        else
            text += letter;
    }
    return text;
}

std::string_view formFor(const Plural& plural, std::string_view language, double number)
{
    const std::size_t colon = plural.keyword.find(':');
    const std::string_view category =
        pluralCategory(colon == nowhere ? language : plural.keyword.substr(colon + 1), number);
    const auto rankOf = [&](const Plural::Form& form) {
        const bool isExact = form.name.starts_with('=') && schema::parseNumber(form.name.substr(1)) == number;
        return isExact ? 3 : (form.name == category ? 2 : (form.name == "other" ? 1 : 0));
    };
    return std::max_element(plural.forms.begin(), plural.forms.end(),
                            [&](const auto& left, const auto& right) { return rankOf(left) < rankOf(right); })
        ->text;
}

} // namespace

std::vector<std::string> bracesIn(std::string_view text)
{
    std::vector<std::string> found;
    scanBraces(
        text, [&found](std::string_view inside) { found.emplace_back(inside); }, [](const Plural&) { return true; });
    return found;
}

std::string withBracesReplaced(std::string_view text, const std::function<std::string(const std::string&)>& replacement)
{
    Splicer spliced(text);
    const auto replace = [&](std::string_view inside) {
        if (!inside.empty())
            spliced.replace(inside, replacement(std::string(inside)));
    };
    scanBraces(text, replace, [](const Plural&) { return true; });
    return spliced.finish();
}

std::string withPluralsChosen(std::string_view text, std::string_view language,
                              const std::function<double(std::string_view name)>& numberOf)
{
    std::string chosen(text);
    bool foundAny = true;
    for (int depth = 0; foundAny && depth < deepestPlurals; ++depth) {
        foundAny = false;
        Splicer spliced(chosen);
        scanBraces(
            chosen, [](std::string_view) {},
            [&](const Plural& plural) {
                spliced.replace(plural.whole,
                                withNumberNamed(formFor(plural, language, numberOf(plural.number)), plural.number));
                foundAny = true;
                return false;
            });
        chosen = spliced.finish();
    }
    return chosen;
}

std::string withPluralsIn(std::string_view text, std::string_view language)
{
    Splicer spliced(text);
    scanBraces(
        text, [](std::string_view) {},
        [&](const Plural& plural) {
            if (plural.keyword == "plural")
                spliced.replace(plural.keyword, "plural:" + std::string(language));
            return true;
        });
    return spliced.finish();
}

std::string withPluralsFlattened(std::string_view text)
{
    std::string flat(text);
    scanBraces(
        text, [](std::string_view) {},
        [&](const Plural& plural) {
            std::size_t at = offsetIn(text, plural.number) + plural.number.size();
            flat[at++] = '}';
            for (const Plural::Form& form : plural.forms) {
                flat.replace(at, offsetIn(text, form.text) - at, offsetIn(text, form.text) - at, ' ');
                at = offsetIn(text, form.text) + form.text.size();
            }
            const std::size_t end = offsetIn(text, plural.whole) + plural.whole.size();
            flat.replace(at, end - at, end - at, ' ');
            return true;
        });
    return flat;
}

} // namespace bw::content
