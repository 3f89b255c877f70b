#include "app/exchange/core/differences.h"

#include "engine/content/summary.h"
#include "engine/schema/conform.h"

#include <algorithm>
#include <set>

namespace bw::exchange {
namespace {

class DifferenceFinder {
public:
    using Value = schema::Value;

    struct Place {
        const schema::Type* type = nullptr;
        const schema::Field* field = nullptr;
        schema::Path path;
        std::string label;

        Place below(const schema::Type& inner, const schema::Field* innerField, std::string_view part,
                    std::string_view name) const
        {
            return {&inner, innerField, path / part, (label.empty() ? label : label + " › ") + std::string(name)};
        }
    };

    DifferenceFinder(const content::Content& content, ResizedLists resized)
        : m_content(content)
        , m_resized(resized)
    {
    }

    void compare(const Place& place, const Value& before, const Value& after)
    {
        if (before == after || (place.path.size() == 1 && place.path[0] == content::originKey))
            return;
        const schema::Type& type = *place.type;
        const bool bothThere = !before.isNull() && !after.isNull();
        if (bothThere && type.shape == schema::Shape::Map) {
            compareEntries(place, before, after);
        } else if (bothThere && type.shape == schema::Shape::List && !type.element().isScalar()
                   && (m_resized == ResizedLists::ByItem || before.list().size() == after.list().size())) {
            compareItems(place, before.list(), after.list());
        } else if (bothThere && type.shape > schema::Shape::Map && &type.heldBy(before) == &type.heldBy(after)) {
            for (const schema::Field& field : type.heldBy(before).fields)
                compare(place.below(field.type(), &field, field.key, field.label), before[field.key], after[field.key]);
        } else {
            const auto brief = [&type](const Value& value) {
                return value.isNull() ? value : schema::withoutDefaults(type, value);
            };
            found.push_back(
                {place.path, place.label, words(place, before), words(place, after), brief(before), brief(after)});
        }
    }

    std::vector<Difference> found;

private:
    std::string words(const Place& place, const Value& value) const
    {
        const bool isBlank = value.isNull() || (value.isText() && value.text().empty());
        return isBlank ? std::string() : content::summary(m_content, *place.type, place.field, value);
    }

    void compareEntries(const Place& place, const Value& before, const Value& after)
    {
        std::set<std::string> keys;
        for (const Value* side : {&before, &after}) {
            for (const Value::Member& member : side->object())
                keys.insert(member.key);
        }
        const auto kind = content::kindOfKey(place.type->linkKind);
        for (const std::string& key : keys) {
            const content::RecordPtr linked = kind ? m_content.find(*kind, key) : nullptr;
            compare(place.below(place.type->element(), place.field, key, linked ? linked->title() : key), before[key],
                    after[key]);
        }
    }

    // The lists' common ending is skipped, so that one inserted step is one difference.
    void compareItems(const Place& place, const Value::List& before, const Value::List& after)
    {
        const auto [beforeEnd, afterEnd] = std::mismatch(before.rbegin(), before.rend(), after.rbegin(), after.rend());
        const std::ptrdiff_t beforeCount = before.rend() - beforeEnd;
        const std::ptrdiff_t afterCount = after.rend() - afterEnd;
        for (std::ptrdiff_t index = 0; index < std::max(beforeCount, afterCount); ++index) {
            const Value old = index < beforeCount ? before[index] : Value();
            const Value now = index < afterCount ? after[index] : Value();
            const schema::Type& type = place.type->element();
            const std::string name = std::to_string(index + 1) + subjectOf(type.heldBy(now), old, now);
            compare(place.below(type, nullptr, std::to_string(index), name), old, now);
        }
    }

    // " (Flare)", for a line of a list that starts with a link and keeps it.
    std::string subjectOf(const schema::Type& type, const Value& before, const Value& after) const
    {
        if (type.fields.empty() || type.fields.front().type().shape != schema::Shape::Link)
            return {};
        const schema::Field& link = type.fields.front();
        const Value& key = after[link.key];
        if (key.text().empty() || key != before[link.key])
            return {};
        return " (" + content::summary(m_content, link.type(), &link, key) + ")";
    }

    const content::Content& m_content;
    ResizedLists m_resized;
};

} // namespace

std::vector<Difference> differences(const content::Content& content, content::Kind kind, const content::Record& before,
                                    const content::Record& after, ResizedLists resized)
{
    const content::KindInfo& info = content::info(kind);
    DifferenceFinder finder(content, resized);
    finder.compare({&info.type()}, info.encode(before), info.encode(after));
    return std::move(finder.found);
}

} // namespace bw::exchange
