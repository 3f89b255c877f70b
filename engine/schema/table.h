#pragma once

// Builds field tables. Only the files that define tables include this.

#include "engine/schema/type.h"

#include <initializer_list>
#include <map>
#include <string>
#include <type_traits>
#include <utility>
#include <variant>
#include <vector>

namespace bw::schema {

Type describe(const bool*);
Type describe(const int*);
Type describe(const double*);
Type describe(const std::string*);
template <class T>
Type describe(const std::vector<T>*);

template <class T>
const Type& typeOf();

template <class T>
Value encode(const T& object)
{
    const Type& type = typeOf<T>();
    return type.encode(type, &object);
}

template <class T>
void decode(const Value& value, T& object)
{
    const Type& type = typeOf<T>();
    type.decode(type, value, &object);
}

// Each table is built once, and there are hundreds, so their shared code is not inlined: that would swell the library.
// `cold` also makes the compiler optimise the tables themselves for size.
template <class T>
[[gnu::cold, gnu::noinline]] const T& prototypeOf()
{
    static const T prototype{};
    return prototype;
}

struct Described {
    [[gnu::cold]] Described(Type (*describe)(), const Value& (*defaults)());
    ~Described();

    Type type;
};

struct Defaults {
    [[gnu::cold]] Defaults(const Type& type, const void* prototype);

    Value value;
};

// The type of T, from the `describe(const T*)` overload in T's namespace.
template <class T>
const Type& typeOf()
{
    static const Described described([] { return describe(static_cast<const T*>(nullptr)); },
                                     []() -> const Value& {
                                         static const Defaults defaults(typeOf<T>(), &prototypeOf<T>());
                                         return defaults.value;
                                     });
    return described.type;
}

template <class T>
Type describe(const std::vector<T>*)
{
    Type type{.shape = Shape::List, .element = &typeOf<T>};
    type.encode = [](const Type&, const void* object) {
        const auto& items = *static_cast<const std::vector<T>*>(object);
        Value::List list;
        list.reserve(items.size());
        for (const T& item : items)
            list.push_back(encode(item));
        return Value(std::move(list));
    };
    type.decode = [](const Type&, const Value& value, void* object) {
        std::vector<T> items(value.list().size());
        for (std::size_t index = 0; index < items.size(); ++index)
            decode(value.list()[index], items[index]);
        static_cast<std::vector<T>*>(object)->swap(items);
    };
    return type;
}

// For a struct that derives from std::map<std::string, V>.
template <class Map>
Type mapOf(std::string_view linkKind)
{
    Type type{.shape = Shape::Map, .linkKind = linkKind, .element = &typeOf<typename Map::mapped_type>};
    type.encode = [](const Type&, const void* object) {
        Value::Object members;
        for (const auto& [key, item] : *static_cast<const Map*>(object))
            members.push_back({key, encode(item)});
        return Value(std::move(members));
    };
    type.decode = [](const Type&, const Value& value, void* object) {
        Map& map = *static_cast<Map*>(object);
        map.clear();
        for (const Value::Member& member : value.object())
            decode(member.value, map[member.key]);
    };
    return type;
}

// For a struct whose only member is a std::string.
Type textOf(Shape shape, std::string_view linkKind = {});
// For an enum over int; the choices are in the order of its enumerators.
Type choiceOf(std::initializer_list<Choice> choices);

Value encodeAlternative(const Type& alternative, const void* object);
std::size_t alternativeIndex(const Type& type, const Value& value);

// For a struct that derives from std::variant; pass the pointer that `describe` received.
template <class Union, class... Alternatives>
Type unionOf(std::string_view label, const std::variant<Alternatives...>*)
{
    using Variant = std::variant<Alternatives...>;
    Type type{.shape = Shape::Union, .label = label, .alternatives = {&typeOf<Alternatives>...}};
    type.encode = [](const Type& self, const void* object) {
        const Variant& variant = *static_cast<const Union*>(object);
        const void* held = std::visit([](const auto& alternative) -> const void* { return &alternative; }, variant);
        return encodeAlternative(self.alternatives[variant.index()](), held);
    };
    type.decode = [](const Type& self, const Value& value, void* object) {
        using Emplace = void* (*)(Variant&);
        static constexpr Emplace emplace[] = {
            [](Variant& variant) -> void* { return &variant.template emplace<Alternatives>(); }...};
        const std::size_t index = alternativeIndex(self, value);
        const Type& held = self.alternatives[index]();
        held.decode(held, value, emplace[index](*static_cast<Union*>(object)));
    };
    return type;
}

Type emptyStruct(std::string_view label);

// The part of a Table that is the same for every struct.
struct TableDraft {
    [[gnu::cold]] TableDraft(std::string_view key, std::string_view label, std::string_view group,
                             std::string_view help);
    TableDraft(TableDraft&& other) noexcept;
    ~TableDraft();

    [[gnu::cold]] void add(std::string_view key, std::string_view label, std::string_view help, TypeRef held,
                           std::ptrdiff_t offset);
    [[gnu::cold]] void when(std::string_view key, std::initializer_list<std::string_view> values);
    [[gnu::cold]] Type finish();

    Type type;
    std::string_view section;
};

// A struct's table. Each modifier applies to the field before it; `group` applies to the fields after it.
template <class T>
class Table {
public:
    explicit Table(std::string_view label)
        : m_draft({}, label, {}, {})
    {
    }

    // An alternative of a union.
    Table(std::string_view key, std::string_view label, std::string_view group, std::string_view help)
        : m_draft(key, label, group, help)
    {
    }

    template <class Member, class Owner>
    Table& field(std::string_view key, Member Owner::*member, std::string_view label, std::string_view help)
    {
        const auto* start = reinterpret_cast<const char*>(m_prototype);
        const auto* place = reinterpret_cast<const char*>(&(m_prototype->*member));
        m_draft.add(key, label, help, &typeOf<Member>, place - start);
        return *this;
    }

    Table& sentence(std::string_view text) { return assign(m_draft.type.sentence, text); }
    Table& group(std::string_view title) { return assign(m_draft.section, title); }
    Table& range(double min, double max) { return assign(last().min, min).assign(last().max, max); }
    Table& unit(std::string_view text) { return assign(last().unit, text); }
    Table& blank(std::string_view text) { return assign(last().blank, text); }
    Table& each(std::string_view itemLabel) { return assign(last().itemLabel, itemLabel); }
    Table& scope(unsigned words) { return assign(last().scope, words); }
    Table& required() { return assign(last().required, true); }
    Table& rare() { return assign(last().rare, true); }
    Table& hidden() { return assign(last().hidden, true); }
    Table& look() { return assign(last().look, true); }
    Table& keepPrivate() { return assign(last().isPrivate, true); }
    Table& cap(double most) { return assign(last().cap, most); }
    Table& translated() { return assign(last().translated, true); }
    Table& multiline() { return assign(last().multiline, true); }
    Table& forgiving() { return assign(last().forgiving, true); }
    Table& markupWhen(std::string_view key) { return assign(last().markupKey, key); }
    Table& only(std::string_view key, std::string_view value)
    {
        return assign(last().onlyKey, key).assign(last().onlyValue, value);
    }
    Table& when(std::string_view key, std::initializer_list<std::string_view> values)
    {
        m_draft.when(key, values);
        return *this;
    }

    operator Type() { return m_draft.finish(); }

private:
    Field& last() { return m_draft.type.fields.back(); }

    template <class Setting>
    Table& assign(Setting& setting, Setting value)
    {
        setting = value;
        return *this;
    }

    const T* m_prototype = &prototypeOf<T>();
    TableDraft m_draft;
};

} // namespace bw::schema
