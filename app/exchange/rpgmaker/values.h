#pragma once

#include "app/exchange/rpgmaker/game.h"

#include <fmt/format.h>

// Short ways to write the parts of records.
namespace bw::exchange::rpgmaker {

inline constexpr int deathState = 1;
inline constexpr int heroesInLine = 4;
inline constexpr std::array<const char*, 8> paramKeys{"mhp", "mmp", "atk", "def", "mat", "mdf", "agi", "luk"};
inline constexpr std::array<const char*, 10> summedKeys{"hit", "eva", "cri", "cev", "mev",
                                                        "mrf", "cnt", "hrg", "mrg", "trg"};
inline constexpr std::array<const char*, 10> multipliedKeys{"tgr", "grd", "rec", "pha", "mcr",
                                                            "tcr", "pdr", "mdr", "fdr", "exr"};

// Blank if the index is out of range.
template <std::size_t Size>
std::string nameAt(const std::array<const char*, Size>& names, int index)
{
    return index >= 0 && index < static_cast<int>(Size) ? names[index] : "";
}

// With every digit, so that a formula gives the very same number back.
inline std::string exactText(const Value& number)
{
    return fmt::format("{}", number.number());
}

inline std::string percentText(const Value& fraction)
{
    return fmt::format("{:.10g}", fraction.number() * 100);
}

inline int volumeOf(const Value& audio)
{
    return std::clamp(whole(audio["volume"]), 0, 100);
}

inline int pitchOf(const Value& audio)
{
    return audio["pitch"].isNull() ? 100 : std::clamp(whole(audio["pitch"]), 25, 400);
}

// A step, trait, clause or other member of a union.
inline Value typed(const char* type, Object fields = {})
{
    fields.insert(fields.begin(), {"type", type});
    return fields;
}

inline Value group(const char* name, const char* standing = "living", const std::string& filter = {})
{
    return Object{{"group", name}, {"standing", standing}, {"filter", filter}};
}

inline Value allOf(List clauses)
{
    return Object{{"clauses", std::move(clauses)}};
}

inline Value formulaClause(const std::string& formula)
{
    return typed("formula", {{"formula", formula}});
}

inline Value anyoneIn(const Value& who)
{
    return typed("count", {{"who", who}, {"comparison", "at_least"}, {"amount", "1"}});
}

inline Value ifStep(const Value& clause, List then, List otherwise = {})
{
    return typed("if", {{"condition", allOf({clause})}, {"then", std::move(then)}, {"else", std::move(otherwise)}});
}

inline Value setPool(const std::string& pool, const Value& who, const std::string& amount, bool quiet = false)
{
    return typed("set_pool", {{"pool", pool}, {"who", who}, {"amount", amount}, {"quiet", quiet}});
}

template <class Items>
void append(Items& list, const std::type_identity_t<Items>& more)
{
    list.insert(list.end(), more.begin(), more.end());
}

} // namespace bw::exchange::rpgmaker
