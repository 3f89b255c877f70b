#include "engine/lab/dial.h"

#include "engine/content/hero.h"
#include "engine/content/numbers.h"
#include "engine/content/references.h"
#include "engine/content/variants.h"
#include "engine/schema/json.h"
#include "engine/schema/text.h"

#include <algorithm>

namespace bw::lab {
namespace {

using content::Kind;
using schema::Shape;

// What a fighter or a piece of equipment has of a stat that it does not list.
double unlistedStat(const content::Content& content, const content::RecordId& owner, const content::Stat& stat)
{
    const auto* hero = owner.kind == Kind::Hero ? content.find<content::Hero>(owner.key) : nullptr;
    const auto* heroClass = hero ? content.find<content::Class>(hero->heroClass.key) : nullptr;
    const bool isBonus = owner.kind == Kind::Equipment || (heroClass && heroClass->curves.contains(stat.key));
    return isBonus ? 0 : stat.initial;
}

} // namespace

schema::Result<Dial> Dial::at(const content::Content& content, schema::Path path)
{
    if (path.size() < 3)
        return schema::failure("A path gives a kind, a key and a field, as in enemies.slime.stats.mhp.", path);
    const auto kind = content::lookUpKind(path[0]);
    const auto record = kind.and_then([&](Kind found) { return content.lookUp(found, path[1]); });
    if (!record)
        return schema::failure(record.error().message, path);
    const content::RecordId id{*kind, (*record)->key};
    path[1] = id.key;

    content::Content flat = content;
    flat.replace(id.kind, flat.indexOf(id.kind, id.key), content::resolved(content, id));
    const auto place = content::locate(flat, path);
    if (!place)
        return tl::make_unexpected(place.error());
    const Shape shape = place->type->shape;
    const std::optional<double> written = schema::parseNumber(schema::trimmed(place->value.text()));
    if (shape == Shape::Formula && !written)
        return schema::failure("This formula is more than a number, so it cannot be tuned. Tune a stat or a variable "
                               "that it reads.",
                               path);
    if (shape != Shape::Formula && shape != Shape::Whole && shape != Shape::Number)
        return schema::failure("This is not a number, so it cannot be tuned.", path);

    Dial dial;
    dial.m_content = content;
    dial.m_value = written.value_or(place->value.number());
    dial.m_least = place->field->min;
    dial.m_most = place->field->max;
    dial.m_whole = shape == Shape::Whole;
    dial.m_isFormula = shape == Shape::Formula;
    // A map takes any key, so a mistyped one would otherwise pass for a new entry.
    if (const auto owner = content::locate(flat, {path.begin(), path.end() - 1}); owner->type->shape == Shape::Map) {
        const Kind keys = content::kindOfKey(owner->type->linkKind).value();
        const auto key = content.lookUp(keys, path.back());
        if (!key)
            return schema::failure(key.error().message, path);
        path.back() = (*key)->key;
        if (const auto* stat = keys == Kind::Stat ? content.find<content::Stat>(path.back()) : nullptr) {
            dial.m_whole = stat->whole;
            dial.m_most = std::min(dial.m_most, stat->max);
            dial.m_value = place->value.isNull() ? unlistedStat(flat, id, *stat) : dial.m_value;
        }
    }
    dial.m_path = std::move(path);
    return dial;
}

std::vector<content::Edit> Dial::editsFor(double value) const
{
    const schema::Value written = m_isFormula ? schema::Value(schema::numberText(value)) : schema::Value(value);
    return content::withOverrides(m_content, {content::Edit::set(m_path, written)});
}

schema::Result<content::Content> Dial::turnedTo(double value) const
{
    content::Content turned = m_content;
    for (const content::Edit& edit : editsFor(value)) {
        if (const auto applied = content::apply(turned, edit); !applied)
            return tl::make_unexpected(applied.error());
    }
    return turned;
}

} // namespace bw::lab
