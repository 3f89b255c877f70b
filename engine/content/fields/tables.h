#pragma once

// What the files that define field tables share.

#include "engine/content/fields/record.h"
#include "engine/content/fields/scope.h"
#include "engine/schema/table.h"

namespace bw::content {

using schema::choiceOf;
using schema::Table;
using schema::Type;
using schema::unionOf;

inline constexpr int maxSheetCells = 4096;
inline constexpr std::string_view quantifierHelp =
    "In a group of several: whether one is enough, or it takes them all.";

Type describe(const Formula*);
Type describe(const Template*);
Type describe(const Color*);
Type describe(const Translation*);

template <Kind Linked>
Type describe(const Link<Linked>*)
{
    return schema::textOf(schema::Shape::Link, info(Linked).key);
}

template <Kind Linked, class Item>
Type describe(const LinkMap<Linked, Item>*)
{
    return schema::mapOf<LinkMap<Linked, Item>>(info(Linked).key);
}

// Whether players may see the names of these records.
constexpr bool hasTranslatedName(Kind kind)
{
    using enum Kind;
    return kind != Party && kind != SharedEvent && kind != Bot && kind != Rules && (kind < Screen || kind == Settings);
}

// It must come after the struct's translated fields.
template <class T, class Owner>
Table<T>& withTranslations(Table<T>& table, Translations Owner::*member)
{
    return table.field(translationsKey, member, "Translations", "Its texts in the project's other languages.")
        .hidden()
        .look();
}

// A record's table starts with `recordTable` and ends with `withNotes`.
template <class T>
Table<T> recordTable(std::string_view nameLabel = "Name")
{
    Table<T> table(info(T::kind).singular);
    table.field("key", &Record::key, "Key", "What formulas, scripts and files call it.")
        .hidden()
        .field("name", &Record::name, nameLabel, "What players and lists call it.")
        .look();
    if (hasTranslatedName(T::kind))
        table.translated();
    return table;
}

template <class T>
Table<T>& withIcon(Table<T>& table)
{
    return table
        .field("icon", &RecordWithIcon::iconImage, "Icon", "A small image, or a sheet of them, shown beside its name.")
        .only("media", "image")
        .blank("None")
        .look()
        .field("icon_cell", &RecordWithIcon::iconCell, "Icon's cell",
               "In a sheet: from 1, left to right and then down.")
        .range(1, maxSheetCells)
        .look()
        .rare();
}

template <class T>
Type withNotes(Table<T>& table)
{
    table.group("Notes")
        .field("tags", &Record::tags, "Tags",
               "Words to group it by. Menus, seals and shared events can select by tag; an "
               "export keeps just the tags that they name.")
        .keepPrivate()
        .each("tag")
        .rare()
        .field("note", &Record::note, "Note", "For you and your team; players never see it.")
        .keepPrivate()
        .multiline()
        .look()
        .rare()
        .field("base", &Record::base, "Base", "The record of the same kind that this one is a variant of.")
        .hidden()
        .field("overrides", &Record::overrides, "Overrides", "The fields in which a variant differs from its base.")
        .hidden()
        .field("number", &Record::number, "Number", "Its number in the tool that it came from.")
        .range(0, schema::maxNumber)
        .hidden()
        .field(originKey, &Record::origin, "Origin",
               "What it was imported from. That of Settings holds the game as it was last imported or written to.")
        .keepPrivate()
        .look()
        .hidden();
    return hasTranslatedName(T::kind) ? withTranslations(table, &Record::translations) : table;
}

} // namespace bw::content
