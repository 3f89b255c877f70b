#include "tests/fuzz/mutator.h"

#include "engine/content/vocabulary.h"
#include "tests/fuzz/exercise.h"

#include <cmath>

namespace bw::fuzz {
namespace {

using schema::Shape;
using schema::Value;

// Collects every value, with the key of the nearest member that holds it.
void gatherParts(Value& value, std::string_view key, std::vector<std::pair<std::string_view, Value*>>& parts)
{
    parts.emplace_back(key, &value);
    if (value.isList()) {
        for (Value& item : value.editList())
            gatherParts(item, key, parts);
    } else if (value.isObject()) {
        for (Value::Member& member : value.editObject())
            gatherParts(member.value, member.key, parts);
    }
}

std::string argumentsOf(const content::WordInfo& word, Mutator& mutator)
{
    std::string text;
    for (const formula::Parameter& parameter : word.parameters) {
        text += text.empty() ? "(" : ", ";
        if (!parameter.keyOf.empty())
            text += parameter.keyOf == "stats" ? "'agi'" : "'one'";
        else if (parameter.type == formula::Type::Number)
            text += mutator.formula();
        else
            text += parameter.type == formula::Type::Group ? "foes" : "b";
    }
    return text.empty() ? text : text + ')';
}

} // namespace

Mutator::Mutator(std::uint64_t seed, Scramble scramble)
    : m_rng(seed, 0)
    , m_scramble(std::move(scramble))
{
}

std::size_t Mutator::below(std::size_t count)
{
    return m_rng.bits() % count;
}

std::string Mutator::formula()
{
    static const std::vector<std::string> plain{
        "0",     "1",      "2",      "7",     "100",  "-4",      "0.5",     "1e9",    "3e9",       "-3e9",    "1e19",
        "1e308", "-1e308", "1e-300", "a.atk", "b.hp", "a.marks", "v.count", "v.fuse", "v.prey.hp", "b.spRate"};
    static const std::vector<std::string> signs{" + ", " - ", " * ", " / ", " % ", " ** ", " < ", " && ", " || "};
    static const std::vector<std::string> functions{"floor", "round", "sqrt", "abs", "Math.log", "Math.exp"};
    switch (below(10)) {
    case 0: {
        const std::string left = formula();
        const std::string& sign = anyOf(signs);
        return '(' + left + sign + formula() + ')';
    }
    case 1: {
        const content::WordInfo& word = anyOf(content::freeWords());
        return std::string(word.name) + argumentsOf(word, *this);
    }
    case 2: {
        const content::WordInfo& word = anyOf(content::memberWords());
        const char* owner = oneIn(2) ? "a." : "b.";
        return owner + std::string(word.name) + argumentsOf(word, *this);
    }
    case 3: {
        const std::string& function = anyOf(functions);
        return function + '(' + formula() + ')';
    }
    default:
        return anyOf(plain);
    }
}

double Mutator::number(double least, double most)
{
    const std::vector<double> edges{least,      most,        least - 1, most + 1, least, most,  0,
                                    2147483647, -2147483647, -1,        0.5,      1e19,  1e308, -1e308};
    return oneIn(2) ? anyOf(edges) : static_cast<double>(below(oneIn(3) ? 420 : 13));
}

std::string Mutator::keyOf(std::string_view kind)
{
    const auto known = content::kindOfKey(kind);
    return known && !smallProject().records(*known).empty() && !oneIn(20) ? anyOf(smallProject().records(*known))->key
                                                                          : "";
}

Value Mutator::drawn(const schema::Type& type, const schema::Field& field, int depth)
{
    static const std::vector<std::string> texts{"",     "one", "two",    "steps", "steps.0", "stats.atk", "members.0.x",
                                                "S.#G", "..",  "{name}", "大蛾"};
    constexpr int deepest = 6;
    switch (type.shape) {
    case Shape::Flag:
        return oneIn(2);
    case Shape::Whole:
        return std::floor(number(field.min, field.max));
    case Shape::Number:
        return number(field.min, field.max);
    case Shape::Text:
        return anyOf(texts);
    case Shape::Formula:
        return oneIn(12) ? "" : formula();
    case Shape::Template:
        return "It is {" + formula() + "}.";
    case Shape::Color:
        return "#336699";
    case Shape::Choice:
        return std::string(anyOf(type.choices).key);
    case Shape::Link:
        return keyOf(type.linkKind);
    case Shape::List:
        return depth < deepest ? Value::List{drawn(type.element(), field, depth + 1)} : Value::List();
    case Shape::Map:
        return Value::Object{{keyOf(type.linkKind), drawn(type.element(), field, depth + 1)}};
    default:
        break;
    }
    const schema::Type& held = type.shape == Shape::Union ? anyOf(type.alternatives)() : type;
    Value object = Value::Object();
    if (type.shape == Shape::Union)
        object.set(schema::tagKey, std::string(held.key));
    for (const schema::Field& inner : held.fields) {
        if ((inner.required && inner.type().shape == Shape::Link) || inner.key == "steps" || oneIn(4 + 2 * depth))
            object.set(inner.key, drawn(inner.type(), inner, depth + 1));
    }
    return object;
}

void Mutator::changeField(const schema::Type& type, const schema::Field& field, Value& value)
{
    if (value.isText() && !value.text().empty() && oneIn(4))
        value = scrambled(value.text());
    else if (type.shape == Shape::List)
        changeList(type.element(), field, value.editList());
    else if (type.shape == Shape::Struct)
        changeMember(type, value);
    else if (const schema::Type* held = type.alternative(value[schema::tagKey].text()); held && !oneIn(5))
        changeMember(*held, value);
    else
        value = drawn(type, field);
}

void Mutator::changeMember(const schema::Type& type, Value& object)
{
    if (type.fields.empty())
        return;
    // What is already there is chosen often, so that nested parts grow.
    const schema::Field* field =
        !object.object().empty() && oneIn(2) ? type.field(anyOf(object.object()).key) : nullptr;
    if (!field)
        field = &anyOf(type.fields);
    if (field->key == "key")
        return;
    Value member = object[field->key];
    changeField(field->type(), *field, member);
    if (oneIn(12))
        object.erase(field->key);
    else
        object.set(field->key, std::move(member));
}

void Mutator::changeList(const schema::Type& type, const schema::Field& field, Value::List& list)
{
    const auto place = list.begin() + static_cast<std::ptrdiff_t>(below(list.size() + 1));
    if (place == list.end())
        list.push_back(drawn(type, field));
    else if (oneIn(8))
        list.erase(place);
    else if (oneIn(8))
        list.insert(place, oneIn(6) ? 60 : 1, Value(*place));
    else
        changeField(type, field, *place);
}

void Mutator::changeAnywhere(Value& root)
{
    std::vector<std::pair<std::string_view, Value*>> parts;
    gatherParts(root, {}, parts);
    const auto [key, chosen] = anyOf(parts);
    Value& part = *chosen;
    std::vector<Value*> alike;
    for (const auto& [otherKey, other] : parts) {
        if (otherKey == key && other->isList() == part.isList())
            alike.push_back(other);
    }
    if (oneIn(10)) {
        part = Value(*anyOf(parts).second);
    } else if (alike.size() > 1 && oneIn(4)) {
        part = Value(*anyOf(alike));
    } else if (part.isText()) {
        part = oneIn(4) ? formula() : scrambled(part.text());
    } else if (part.isFlag()) {
        part = !part.flag();
    } else if (!part.list().empty()) {
        Value::List& list = part.editList();
        const auto place = list.begin() + static_cast<std::ptrdiff_t>(below(list.size()));
        if (oneIn(3))
            list.erase(place);
        else
            list.insert(place, Value(anyOf(list)));
    } else if (!part.object().empty()) {
        const Value::Object& donor = anyOf(alike)->object();
        const Value::Member member = anyOf(donor.empty() ? part.object() : donor);
        part.set(member.key, oneIn(3) ? Value() : member.value);
    } else {
        part = number(-schema::maxNumber, schema::maxNumber);
    }
}

} // namespace bw::fuzz
