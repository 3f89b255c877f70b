#include "tests/app/writeback/wild_edits.h"

#include "engine/schema/walk.h"

namespace bw::testing {
namespace {

template <class Items>
const auto& anyOneOf(const Items& items, QRandomGenerator& random)
{
    return items[random.bounded(static_cast<int>(items.size()))];
}

schema::Value wildValue(const content::Content& project, const schema::Type& type, QRandomGenerator& random)
{
    using schema::Shape;
    constexpr std::array numbers{0.0, 1.0, 2.0, 7.0, 50.0, 100.0, -3.0, 123456.0};
    constexpr std::array formulas{"",
                                  "0",
                                  "3",
                                  "50",
                                  "0.5",
                                  "-2",
                                  "1e30",
                                  "a.atk * 2",
                                  "a.",
                                  "1 / 0",
                                  "(((",
                                  "v[",
                                  "b.mhp * 0.1",
                                  "2 ** ",
                                  "Math",
                                  "** 2",
                                  "alive(",
                                  "a.hasState(\"x\"",
                                  "b.tp + 5",
                                  "true",
                                  "\"x",
                                  "2 + randomInt(3)"};
    switch (type.shape) {
    case Shape::Flag:
        return random.bounded(2) == 0;
    case Shape::Whole:
        return anyOneOf(numbers, random);
    case Shape::Number:
        return anyOneOf(numbers, random) / (1 + random.bounded(2));
    case Shape::Formula:
        return anyOneOf(formulas, random);
    case Shape::Text:
    case Shape::Template:
        return random.bounded(4) == 0 ? "" : "Wild";
    case Shape::Choice:
        return std::string(anyOneOf(type.choices, random).key);
    case Shape::Link: {
        const content::Records& records = project.records(content::kindOfKey(type.linkKind).value_or(content::Kind()));
        return records.empty() || random.bounded(6) == 0 ? std::string() : anyOneOf(records, random)->key;
    }
    case Shape::Union:
        return schema::Value::Object{{"type", std::string(anyOneOf(type.alternatives, random)().key)}};
    default:
        return type.defaults();
    }
}

} // namespace

content::Edit wildEdit(const content::Content& project, QRandomGenerator& random)
{
    using enum content::Kind;
    const content::KindInfo& kind = content::info(
        anyOneOf(std::array{Hero, Class, Skill, Skill, Item, Equipment, Enemy, Enemy, Troop, State}, random));
    const content::Record& record = *anyOneOf(project.records(kind.kind), random);
    const schema::Value fields = kind.encode(record);
    std::vector<std::pair<schema::Path, schema::ValueLocation>> places;
    schema::walk(kind.type(), fields, [&](const schema::Path& path, const schema::ValueLocation& site) {
        // A class's tables would outnumber everything else.
        if (site.field && !site.field->hidden && site.applies
            && (path.size() < 4 || path[0] != "curves" || path.back() == "0"))
            places.emplace_back(path, site);
    });
    const auto& [inner, site] = anyOneOf(places, random);
    const schema::Path path = schema::joined({std::string(kind.key), record.key}, inner);
    if (site.type->shape != schema::Shape::List)
        return content::Edit::set(path, wildValue(project, *site.type, random));
    const int size = static_cast<int>(site.value->list().size());
    const int way = size == 0 ? 0 : random.bounded(4);
    if (way == 0)
        return content::Edit::insert(path, random.bounded(size + 1), wildValue(project, site.type->element(), random));
    if (way == 1)
        return content::Edit::insert(path, random.bounded(size + 1), anyOneOf(site.value->list(), random));
    return way == 2 ? content::Edit::remove(path, random.bounded(size))
                    : content::Edit::move(path, random.bounded(size), 0);
}

} // namespace bw::testing
