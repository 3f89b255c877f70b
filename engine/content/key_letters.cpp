#include "engine/content/key_letters.h"

#include <algorithm>
#include <array>
#include <bit>

namespace bw::content {
namespace {

constexpr std::size_t longestStem = 60; // In bytes, which is how file systems limit a name.
constexpr char32_t noLetter = 0;

struct LetterRange {
    char32_t first = 0;
    char32_t last = 0;
    char32_t becomes = first; // What `first` is in a key; the rest follow it.
};

// Letters only, so that no key holds a space, a control or a mark that turns text round.
constexpr auto letterRanges = std::to_array<LetterRange>({
    {U'0', U'9'},
    {U'a', U'z'},
    {U'A', U'Z', U'a'},
    {0xFF10, 0xFF19, U'0'}, // Full-width forms.
    {0xFF21, 0xFF3A, U'a'},
    {0xFF41, 0xFF5A, U'a'},
    {0x0391, 0x03A9, 0x03B1}, // Greek.
    {0x03AC, 0x03CE},
    {0x0400, 0x040F, 0x0450}, // Cyrillic.
    {0x0410, 0x042F, 0x0430},
    {0x0430, 0x045F},
    {0x0531, 0x0556, 0x0561}, // Armenian.
    {0x0561, 0x0586},
    {0x05D0, 0x05EA}, // Hebrew.
    {0x0621, 0x064A}, // Arabic and Persian.
    {0x0671, 0x06D3},
    {0x0900, 0x0963}, // The scripts of India, Thai and Lao.
    {0x0966, 0x0EDF},
    {0x10D0, 0x10FA}, // Georgian.
    {0x3005, 0x3007}, // Kana and Han.
    {0x3041, 0x3096},
    {0x30A1, 0x30FA},
    {0x30FC, 0x30FC},
    {0x3400, 0x4DBF},
    {0x4E00, 0x9FFF},
    {0xFF66, 0xFF9F},
    {0xAC00, 0xD7A3}, // Hangul.
});

// Accented Latin letters lose their accents.
constexpr std::array<std::pair<char32_t, std::string_view>, 4> unaccented{{
    {0x00C0,
     "aaaaaaaceeeeiiiidnooooo ouuuuytsaaaaaaaceeeeiiiidnooooo ouuuuyty"
     "aaaaaaccccccccddddeeeeeeeeeegggggggghhhhiiiiiiiiiiiijjkkklllllll"
     "lllnnnnnnnnnoooooooorrrrrrssssssssttttttuuuuuuuuuuuuwwyyyzzzzzzs"},
    {0x01A0, "oo             uu"},
    {0x0218, "sstt"},
    {0x1EA0, "aaaaaaaaaaaaaaaaaaaaaaaaeeeeeeeeeeeeeeeeiiiioooooooooooooooooooooooouuuuuuuuuuuuuuyyyyyyyy"},
}};

char32_t keyLetterFor(char32_t letter, Scripts scripts)
{
    for (const auto& [first, plain] : unaccented) {
        if (letter >= first && letter - first < plain.size() && plain[letter - first] != ' ')
            return static_cast<char32_t>(plain[letter - first]);
    }
    const auto* const range = std::find_if(letterRanges.begin(), letterRanges.end(), [letter](const LetterRange& each) {
        return letter >= each.first && letter <= each.last;
    });
    if (range == letterRanges.end() || (scripts == Scripts::Latin && range->becomes > U'z'))
        return noLetter;
    return range->becomes + (letter - range->first);
}

// Takes one character off the front of UTF-8. A broken one gives something whose bytes differ from those taken.
char32_t takeCharacter(std::string_view& text)
{
    const auto lead = static_cast<unsigned char>(text.front());
    const std::size_t length = std::clamp<std::size_t>(std::countl_one(lead), 1, text.size());
    char32_t character = length == 1 ? lead : lead & (0x7FU >> length);
    for (const char byte : text.substr(1, length - 1))
        character = character << 6U | (static_cast<unsigned char>(byte) & 0x3FU);
    text.remove_prefix(length);
    return character;
}

// No key letter takes more than three bytes.
std::string utf8Of(char32_t letter)
{
    const auto byte = [](char32_t bits) { return static_cast<char>(bits); };
    if (letter < 0x80)
        return {byte(letter)};
    if (letter < 0x800)
        return {byte(0xC0U | letter >> 6U), byte(0x80U | (letter & 0x3FU))};
    return {byte(0xE0U | letter >> 12U), byte(0x80U | (letter >> 6U & 0x3FU)), byte(0x80U | (letter & 0x3FU))};
}

} // namespace

std::string stemOf(std::string_view name, char joiner, Scripts scripts)
{
    std::string stem;
    while (!name.empty() && stem.size() < longestStem) {
        const char32_t character = takeCharacter(name);
        if (const char32_t letter = keyLetterFor(character, scripts); letter != noLetter)
            stem += utf8Of(letter);
        else if (character != U'\'' && !stem.empty() && stem.back() != joiner)
            stem += joiner;
    }
    if (!stem.empty() && stem.back() == joiner)
        stem.pop_back();
    return stem;
}

bool isSpeltAsKey(std::string_view key, std::string_view joiners, Scripts scripts)
{
    for (std::string_view rest = key; !rest.empty();) {
        const std::string_view before = rest;
        const char32_t letter = keyLetterFor(takeCharacter(rest), scripts);
        const std::string_view bytes = before.substr(0, before.size() - rest.size());
        const bool joins = before.size() < key.size() && bytes.size() == 1 && joiners.find(bytes) != std::string::npos;
        if (!joins && (letter == noLetter || utf8Of(letter) != bytes))
            return false;
    }
    return true;
}

} // namespace bw::content
