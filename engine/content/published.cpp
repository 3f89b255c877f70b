#include "engine/content/published.h"

#include "engine/content/keys.h"
#include "engine/content/references.h"
#include "engine/content/variants.h"
#include "engine/formula/tokens.h"
#include "engine/schema/walk.h"

#include <set>

namespace bw::content {
namespace {

using schema::Shape;
using schema::Value;

std::string templateWithoutComments(const std::string& text)
{
    std::string kept;
    for (std::size_t at = 0; at < text.size(); ++at) {
        kept += text[at];
        if (text[at] != '{')
            continue;
        if (text.compare(at, 2, "{{") == 0) {
            kept += text[++at];
            continue;
        }
        const std::size_t close = std::min(text.find('}', at), text.size());
        kept += formula::withoutComments(std::string_view(text).substr(at + 1, close - at - 1));
        at = close - 1;
    }
    return kept;
}

// Only text can leak a secret. Numbers and choices are kept, since formulas can read some even while they are turned
// off.
bool mayHoldText(const schema::Type& type)
{
    return type.shape >= Shape::Text && type.shape != Shape::Choice && type.shape != Shape::Color;
}

void removePrivateParts(const schema::Type& type, Value& value, bool keepsTurnedOff);

// Call it once the object's texts are as they will be published. An outdated translation would give away an old text.
void publishTranslations(const schema::Type& owner, Value& object)
{
    Value::List kept;
    for (Value each : object[translationsKey].list()) {
        const schema::Field* field = owner.field(each["field"].text());
        if (field && field->type().shape == Shape::Template && !field->isPlainIn(object)) {
            for (const char* part : {"text", "source"})
                each.set(part, templateWithoutComments(each[part].text()));
        }
        if (field && each["source"] == object[field->key])
            kept.push_back(std::move(each));
    }
    object.set(translationsKey, std::move(kept));
}

void removeFromField(const schema::Type& owner, const schema::Field& field, Value& object, bool applies,
                     bool keepsTurnedOff)
{
    if (field.key == translationsKey)
        publishTranslations(owner, object);
    else if (field.isPrivate || (!applies && !keepsTurnedOff && mayHoldText(field.type())))
        object.set(field.key, owner.defaults()[field.key]);
    else if (!field.isPlainIn(object))
        removePrivateParts(field.type(), *object.find(field.key), keepsTurnedOff);
}

void removePrivateParts(const schema::Type& type, Value& value, bool keepsTurnedOff)
{
    if (type.shape == Shape::Formula) {
        value = formula::withoutComments(value.text());
    } else if (type.shape == Shape::Template) {
        value = templateWithoutComments(value.text());
    } else if (type.shape == Shape::List) {
        for (Value& item : value.editList())
            removePrivateParts(type.element(), item, keepsTurnedOff);
    } else if (type.shape == Shape::Map) {
        for (Value::Member& entry : value.editObject())
            removePrivateParts(type.element(), entry.value, keepsTurnedOff);
    } else if (!type.isScalar()) {
        const schema::Type& held = type.heldBy(value);
        for (const schema::Field& field : held.fields)
            removeFromField(held, field, value, field.appliesTo(value), keepsTurnedOff);
    }
}

// The tags that seals, menus and shared events select by.
class SelectedTags {
public:
    void noteThoseOf(Kind kind, const Value& record)
    {
        schema::walk(info(kind).type(), record, [this](const schema::Path&, const schema::ValueLocation& site) {
            if (site.field && site.applies && (site.field->key == "tag" || site.field->key == "troop_tag"))
                m_tags.emplace(site.field->key == "troop_tag", tagName(site.value->text()));
        });
    }

    Value among(Kind kind, Value tags) const
    {
        const bool isSelectable = kind == Kind::Skill || kind == Kind::Item || kind == Kind::Troop;
        std::erase_if(tags.editList(), [&](const Value& tag) {
            return !isSelectable || !m_tags.contains({kind == Kind::Troop, tagName(tag.text())});
        });
        return tags;
    }

private:
    std::set<std::pair<bool, std::string>> m_tags; // Each is a tag's name, and whether it selects troops.
};

// Which fields of a record must be kept because it, or a variant of it, inherits or overrides them.
struct InheritedFields {
    std::set<std::string_view> turnedOn;
    // Fields with an override somewhere inside. A part that is turned off in the base may be on in the variant.
    std::set<std::string> overriddenInPart;
};

std::string endingOf(const std::string& fileName)
{
    constexpr std::size_t longest = 5;
    const std::size_t point = fileName.rfind('.');
    return point != std::string::npos && fileName.size() - point <= longest ? fileName.substr(point) : "";
}

Value publishedValue(Kind kind, Value value, const SelectedTags& selected, const InheritedFields* inherited)
{
    const schema::Type& type = info(kind).type();
    Value tags = selected.among(kind, value["tags"]);
    const std::string ending = endingOf(value["file"].text());
    for (const schema::Field& field : type.fields) {
        const bool applies = inherited ? inherited->turnedOn.contains(field.key) : field.appliesTo(value);
        removeFromField(type, field, value, applies,
                        inherited && inherited->overriddenInPart.contains(std::string(field.key)));
    }
    value.set("tags", std::move(tags));
    if (!ending.empty())
        value.set("file", value["key"].text() + ending);
    return value;
}

void noteInheritedFields(const Content& content, const RecordId& id, const Value& whole,
                         std::map<RecordId, InheritedFields>& noted)
{
    const std::vector<RecordPtr> line = lineage(content, id);
    for (const RecordPtr& giver : line) {
        InheritedFields& fields = noted[{id.kind, giver->key}];
        for (const schema::Field& field : info(id.kind).type().fields) {
            if (field.appliesTo(whole))
                fields.turnedOn.insert(field.key);
        }
        for (const std::string& place : line.front()->overrides) {
            if (const schema::Path path = schema::parsePath(place); path.size() > 1)
                fields.overriddenInPart.insert(path.front());
        }
    }
}

} // namespace

Content published(const Content& content)
{
    SelectedTags selected;
    std::map<RecordId, InheritedFields> inherited;
    for (const KindInfo& kind : kinds()) {
        std::set<std::string> bases;
        for (const RecordPtr& record : content.records(kind.kind))
            bases.insert(record->base);
        for (const RecordPtr& record : content.records(kind.kind)) {
            const RecordId id{kind.kind, record->key};
            const Value whole = kind.encode(*resolved(content, id));
            selected.noteThoseOf(kind.kind, whole);
            if (!record->base.empty() || bases.contains(record->key))
                noteInheritedFields(content, id, whole, inherited);
        }
    }

    Content result;
    for (const KindInfo& kind : kinds()) {
        for (const RecordPtr& record : content.records(kind.kind)) {
            const auto family = inherited.find({kind.kind, record->key});
            const Value value = publishedValue(kind.kind, kind.encode(*record), selected,
                                               family == inherited.end() ? nullptr : &family->second);
            result.insert(kind.kind, result.records(kind.kind).size(), kind.decode(withoutIgnored(kind.kind, value)));
        }
    }
    return result;
}

std::vector<Value> publishedValues(const std::vector<std::pair<Kind, const Record*>>& records)
{
    SelectedTags selected;
    std::vector<Value> values;
    values.reserve(records.size());
    for (const auto& [kind, record] : records)
        selected.noteThoseOf(kind, values.emplace_back(info(kind).encode(*record)));
    for (std::size_t index = 0; index < values.size(); ++index) {
        values[index] = publishedValue(records[index].first, std::move(values[index]), selected, nullptr);
        values[index].set("base", "");
        values[index].set("overrides", Value::List());
    }
    return values;
}

} // namespace bw::content
