#include "engine/content/variants.h"

#include "engine/content/references.h"
#include "engine/schema/conform.h"
#include "engine/schema/walk.h"

#include <algorithm>
#include <set>

namespace bw::content {
namespace {

bool isNeverInherited(std::string_view field)
{
    return field == "key" || field == "name" || field == "note" || field == "base" || field == "overrides"
        || field == "number" || field == originKey || field == translationsKey;
}

// The path that is overridden when this one is edited. A list is overridden whole, since its positions would mean
// nothing once the base's list changed.
schema::Path overriddenBy(Kind kind, const schema::Path& pathInRecord)
{
    const schema::Field* field = info(kind).type().field(pathInRecord.front());
    const bool isEntry = field && field->type().shape == schema::Shape::Map && pathInRecord.size() > 1;
    return {pathInRecord.begin(), pathInRecord.begin() + (isEntry ? 2 : 1)};
}

schema::Value::List overridesOutside(const Record& variant, const std::set<schema::Path>& places)
{
    schema::Value::List kept;
    for (const std::string& dotted : variant.overrides) {
        const auto holdsIt = [path = schema::parsePath(dotted)](const schema::Path& place) {
            return schema::startsWith(path, place);
        };
        if (std::none_of(places.begin(), places.end(), holdsIt))
            kept.emplace_back(dotted);
    }
    return kept;
}

void addOverrideEdits(const Content& content, const RecordId& id, const std::set<schema::Path>& places,
                      std::vector<Edit>& edits)
{
    const KindInfo& kind = info(id.kind);
    const schema::Value whole = kind.encode(*resolved(content, id));
    schema::Value::List overrides = overridesOutside(*content.find(id.kind, id.key), places);
    for (const schema::Path& place : places) {
        if (const auto inherited = schema::locate(kind.type(), whole, place)) {
            edits.push_back(Edit::set(schema::joined(id.path(), place), *inherited->value));
            overrides.emplace_back(schema::dotted(place));
        }
    }
    edits.push_back(Edit::set(id.path() / "overrides", std::move(overrides)));
    // A text that stops being inherited takes its translations along.
    schema::Value translations = whole[translationsKey];
    const RecordPtr variant = content.find(id.kind, id.key);
    if (translations.list().empty())
        return;
    std::erase_if(translations.editList(), [&](const schema::Value& each) {
        const schema::Path field{each["field"].text()};
        return !ownsPlace(*variant, field) && !places.contains(field);
    });
    if (translations != kind.encode(*variant)[translationsKey])
        edits.push_back(Edit::set(id.path() / translationsKey, std::move(translations)));
}

} // namespace

bool ownsPlace(const Record& variant, std::span<const std::string> pathInRecord)
{
    if (variant.base.empty() || pathInRecord.empty() || isNeverInherited(pathInRecord.front()))
        return true;
    const schema::Path path(pathInRecord.begin(), pathInRecord.end());
    return std::any_of(variant.overrides.begin(), variant.overrides.end(), [&path](const std::string& dotted) {
        return !dotted.empty() && schema::startsWith(path, schema::parsePath(dotted));
    });
}

const std::vector<std::string>& tagsOf(const Content& content, Kind kind, const Record& record)
{
    if (record.base.empty())
        return record.tags;
    const Record* owner = &record;
    for (const RecordPtr& ancestor : lineage(content, {kind, record.key})) {
        owner = ancestor.get();
        if (std::find(owner->overrides.begin(), owner->overrides.end(), "tags") != owner->overrides.end())
            break;
    }
    return owner->tags;
}

schema::Result<Located> locateInherited(const Content& content, const schema::Path& path)
{
    const std::optional<RecordId> id = recordOf(path);
    const RecordPtr whole = id ? resolved(content, *id) : nullptr;
    if (!id || !whole)
        return locate(content, path);
    Content alone;
    alone.insert(id->kind, 0, whole);
    return locate(alone, path);
}

std::vector<Edit> withOverrides(const Content& content, const std::vector<Edit>& edits)
{
    std::map<RecordId, std::set<schema::Path>> wanted;
    std::set<RecordId> managed;
    for (const Edit& edit : edits) {
        const std::optional<RecordId> id = recordOf(edit.path);
        const RecordPtr record = id ? content.find(id->kind, id->key) : nullptr;
        if (!id || !record || record->base.empty())
            continue;
        const schema::Path place(edit.path.begin() + 2, edit.path.end());
        if (place.empty() || place.front() == "base" || place.front() == "overrides")
            managed.insert(*id);
        else if (!ownsPlace(*record, place))
            wanted[*id].insert(overriddenBy(id->kind, place));
    }
    std::vector<Edit> all;
    for (const auto& [id, places] : wanted) {
        if (!managed.contains(id))
            addOverrideEdits(content, id, places, all);
    }
    all.insert(all.end(), edits.begin(), edits.end());
    return all;
}

std::vector<Edit> inheritEdits(const Content& content, const RecordId& variant, const schema::Path& pathInRecord)
{
    std::vector<Edit> edits;
    const RecordPtr record = content.find(variant.kind, variant.key);
    if (!record || pathInRecord.empty())
        return edits;
    // The variant's own value is cleared, so that its file holds only the differences.
    if (pathInRecord == overriddenBy(variant.kind, pathInRecord))
        edits.push_back(Edit::set(schema::joined(variant.path(), pathInRecord), {}));
    for (int index = static_cast<int>(record->translations.size()) - 1; index >= 0; --index) {
        if (schema::Path{record->translations[index].field} == pathInRecord)
            edits.push_back(Edit::remove(variant.path() / translationsKey, index));
    }
    edits.push_back(Edit::set(variant.path() / "overrides", overridesOutside(*record, {pathInRecord})));
    return edits;
}

Edit rebaseEdit(const Content& content, const RecordId& record, const std::string& base)
{
    if (base.empty())
        return detachEdit(content, record);
    const KindInfo& kind = info(record.kind);
    schema::Value own = kind.encode(*content.find(record.kind, record.key));
    if (own["base"].text().empty()) {
        const std::vector<std::string> places = givenPlaces(record.kind, schema::withoutDefaults(kind.type(), own));
        own.set("overrides", schema::Value::List(places.begin(), places.end()));
    }
    own.set("base", base);
    return Edit::set(record.path(), std::move(own));
}

Edit overridesEdit(const Content& content, const RecordId& variant, const std::vector<std::string>& overrides)
{
    const KindInfo& kind = info(variant.kind);
    schema::Value whole = kind.encode(*resolved(content, variant));
    whole.set("overrides", schema::Value::List(overrides.begin(), overrides.end()));
    return Edit::set(variant.path(), withoutIgnored(variant.kind, std::move(whole)));
}

std::vector<std::string> givenPlaces(Kind kind, const schema::Value& given)
{
    std::vector<std::string> places;
    for (const auto& [key, value] : given.object()) {
        const schema::Field* field = info(kind).type().field(key);
        if (!field || isNeverInherited(key) || value.isNull())
            continue;
        if (field->type().shape != schema::Shape::Map) {
            places.push_back(key);
            continue;
        }
        for (const schema::Value::Member& entry : value.object())
            places.push_back(schema::dotted({key, entry.key}));
    }
    return places;
}

std::vector<std::string> ignoredPlaces(Kind kind, const Record& variant)
{
    if (variant.base.empty() || !followsItsBase(kind))
        return {};
    std::vector<std::string> places =
        givenPlaces(kind, schema::withoutDefaults(info(kind).type(), info(kind).encode(variant)));
    std::erase_if(places, [&variant](const std::string& place) {
        const schema::Path path = schema::parsePath(place);
        return ownsPlace(variant, path) || overridesOutside(variant, {path}).size() < variant.overrides.size();
    });
    return places;
}

schema::Value withoutIgnored(Kind kind, schema::Value record)
{
    if (record["base"].text().empty())
        return record;
    const RecordPtr variant = info(kind).decode(record);
    if (!variant->translations.empty()) {
        std::erase_if(record.find(translationsKey)->editList(), [&](const schema::Value& each) {
            return !ownsPlace(*variant, schema::Path{each["field"].text()});
        });
    }
    for (const std::string& place : ignoredPlaces(kind, *variant)) {
        const schema::Path path = schema::parsePath(place);
        schema::valueAt(record, std::span(path).first(path.size() - 1)).erase(path.back());
    }
    return record;
}

Edit detachEdit(const Content& content, const RecordId& variant)
{
    schema::Value whole = info(variant.kind).encode(*resolved(content, variant));
    whole.erase("base");
    whole.erase("overrides");
    return Edit::set(variant.path(), std::move(whole));
}

} // namespace bw::content
