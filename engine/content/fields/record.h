#pragma once

#include "engine/content/fields/kind.h"

#include <map>
#include <string>
#include <vector>

namespace bw::content {

template <Kind>
struct Link {
    std::string key;

    explicit operator bool() const { return !key.empty(); }
};

// One field of a struct in one language. It is kept in that struct, so it moves and is copied with its text.
struct Translation {
    Link<Kind::Language> language; // Blank in a translated project, for the translation that is to be shown.
    std::string field;
    std::string text;
    std::string source; // What was translated. Once the field differs from this, the translation is outdated.
};
using Translations = std::vector<Translation>;
inline constexpr std::string_view translationsKey = "translations";

// For a field that battles depend on, and that a translated project therefore keeps: what to show in its place.
inline const std::string& shownText(const Translations& translations, std::string_view field, const std::string& text)
{
    for (const Translation& each : translations) {
        if (!each.language && each.field == field)
            return each.text;
    }
    return text;
}

inline constexpr std::string_view originKey = "origin";

struct Record {
    std::string key;
    std::string name;
    std::vector<std::string> tags;
    std::string note;
    std::string base; // For a variant: the key of the record of the same kind that it inherits from.
    std::vector<std::string> overrides; // For a variant: the dotted paths of the fields that it does not inherit.
    int number = 0; // Its number in the tool that it was imported from, or 0.
    std::string origin; // What it was imported from. Only the importer reads it.
    Translations translations;

    const std::string& title() const { return name.empty() ? key : name; }
};

struct Icon {
    Link<Kind::Asset> image;
    int cell = 1; // Of a sheet, from 1.
};

struct RecordWithIcon : Record {
    Link<Kind::Asset> iconImage;
    int iconCell = 1;

    Icon icon() const { return {iconImage, iconCell}; }
};

template <Kind, class Item>
struct LinkMap : std::map<std::string, Item> {
    using std::map<std::string, Item>::map;
};

struct Formula {
    std::string text;

    explicit operator bool() const { return text.find_first_not_of(" \t\r\n") != std::string::npos; }
};

struct Template {
    std::string text;
};

struct Color {
    std::string hex = "#ffffff";
};

// For std::visit over steps, traits and other unions.
template <class... Lambdas>
struct Overloaded : Lambdas... {
    using Lambdas::operator()...;
};
template <class... Lambdas>
Overloaded(Lambdas...) -> Overloaded<Lambdas...>;

} // namespace bw::content
