#pragma once

#include "engine/schema/value.h"

#include <cstddef>
#include <string_view>
#include <vector>

namespace bw::schema {

enum class Shape {
    Flag,
    Whole,
    Number,
    Text,
    Formula, // Text in the formula language.
    Template, // Text in which each {formula} stands for a number or a battler's name, and {codes} add looks.
    Color, // "#rrggbb" or "#rrggbbaa".
    Choice, // The key of one of `choices`.
    Link, // The key of a record of `linkKind`, or "".
    List,
    Map, // An object whose keys are records of `linkKind`, sorted.
    Struct,
    Union, // One of `alternatives`: that struct's object with its key under `tagKey`.
};

inline constexpr std::string_view tagKey = "type";
inline constexpr double maxNumber = 1e9;
inline constexpr int deepestNesting = 64;
// The scope of a template whose markup is turned off, so that all of it is plain text.
inline constexpr unsigned plainTextScope = 1U << 31U;

struct Type;
// Looked up on use, because a step may hold steps.
using TypeRef = const Type& (*)();

struct Choice {
    std::string_view key;
    std::string_view label;
};

struct Field {
    std::string_view key;
    std::string_view label;
    std::string_view help;
    TypeRef type = nullptr;
    std::ptrdiff_t offset = 0;

    std::string_view group; // The titled section of the form.
    std::string_view unit;
    std::string_view blank; // What an empty formula, link or text means: "Full".
    std::string_view itemLabel; // What a list holds: "step", as in "Add step".
    double min = -maxNumber; // Limits and `required` pass down to a list's or a map's elements.
    double max = maxNumber;
    bool required = false; // A link, formula or text that may not be empty.
    bool rare = false; // Folded away until asked for.
    bool hidden = false; // Stored in every file format, but not shown in the editor.
    bool look = false; // Changes what is seen or heard, never a result.
    bool isPrivate = false; // For the designer's team alone: no pack or page holds it.
    bool translated = false; // Players read it. Its struct has a list of translations.
    bool multiline = false;
    bool forgiving = false; // A template whose faulty braces show as they were typed, with only a warning.
    double cap = 0; // If not 0, the battle limits the formula's result to this.
    unsigned scope = 0; // What formulas in and below this field may read; 0 keeps the enclosing scope.

    // The field counts only while the sibling `whenKey` holds one of these choices ("true" or "false" for a flag).
    std::string_view whenKey;
    std::vector<std::string_view> whenValues;

    // A template is plain text unless the sibling flag with this key is on.
    std::string_view markupKey;

    // A link may only lead to a record whose field `onlyKey` holds the choice `onlyValue`.
    std::string_view onlyKey;
    std::string_view onlyValue;

    // `owner` is the object that holds this field.
    bool appliesTo(const Value& owner) const;
    bool isPlainIn(const Value& owner) const { return !markupKey.empty() && !owner[markupKey].flag(); }
};

struct Type {
    Shape shape = Shape::Struct;
    std::string_view key; // An alternative's tag.
    std::string_view label;
    std::string_view help;
    std::string_view group; // The heading that an alternative is listed under.
    // How a struct reads on one line, with {key} for each field shown there: "Deal {amount} damage to {who}".
    std::string_view sentence;
    std::string_view linkKind;
    bool nests = false; // A union that may hold itself, up to `deepestNesting`.

    TypeRef element = nullptr;
    std::vector<Field> fields;
    std::vector<Choice> choices;
    std::vector<TypeRef> alternatives;

    const Value& (*defaults)() = nullptr;
    Value (*encode)(const Type& self, const void* object) = nullptr;
    // Expects a value that `conform` has passed. A field that it leaves out stays as it is.
    void (*decode)(const Type& self, const Value& value, void* object) = nullptr;

    // Finds a field by key. The search starts at position `likely`, which is faster when the guess is right.
    const Field* field(std::string_view fieldKey, std::size_t likely = 0) const;
    const Type* alternative(std::string_view tag) const;
    // For a union, the alternative that the value holds; otherwise this type.
    const Type& heldBy(const Value& value) const;
    bool isScalar() const { return shape < Shape::List; }
};

} // namespace bw::schema
