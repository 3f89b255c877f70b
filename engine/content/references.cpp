#include "engine/content/references.h"

#include "engine/content/formulas.h"
#include "engine/content/records/troop.h"
#include "engine/content/variants.h"
#include "engine/schema/walk.h"

#include <algorithm>

namespace bw::content {
namespace {

void addMentions(const std::vector<Mention>& mentions, const schema::Path& path, bool applies,
                 std::vector<Reference>& found)
{
    for (auto mention = mentions.begin(); mention != mentions.end(); ++mention) {
        const auto same = [&mention](const Mention& other) { return other.record == mention->record; };
        if (std::none_of(mentions.begin(), mention, same))
            found.push_back({mention->record, path, applies});
    }
}

// An override may remove an entry from a map. Its key then appears only in the list of overrides.
void addEmptyOverrides(const RecordId& id, const Record& variant, std::vector<Reference>& found)
{
    for (std::size_t index = 0; index < variant.overrides.size(); ++index) {
        const schema::Path place = schema::parsePath(variant.overrides[index]);
        const schema::Field* field = place.size() == 2 ? info(id.kind).type().field(place[0]) : nullptr;
        const auto isThere = [path = schema::joined(id.path(), place)](const Reference& each) {
            return each.path == path;
        };
        if (field && field->type().shape == schema::Shape::Map && std::none_of(found.begin(), found.end(), isThere))
            found.push_back({{kindOfKey(field->type().linkKind).value(), place[1]},
                             id.path() / "overrides" / std::to_string(index),
                             false});
    }
}

void takeOverrides(const schema::Type& type, const Record& variant, const schema::Value& own, schema::Value& merged)
{
    for (const std::string_view key : {"key", "name", "note", "base", "overrides", "number", "origin"})
        merged.set(key, own[key]);
    if (schema::Value* translations = merged.find(translationsKey)) {
        const auto isOwn = [&variant](const schema::Value& each) {
            return ownsPlace(variant, schema::Path{each["field"].text()});
        };
        std::erase_if(translations->editList(), isOwn);
        for (const schema::Value& each : own[translationsKey].list()) {
            if (isOwn(each))
                translations->editList().push_back(each);
        }
    }
    for (const std::string& dotted : variant.overrides) {
        const schema::Path path = schema::parsePath(dotted);
        const auto from = schema::locate(type, own, path);
        const auto to = schema::locate(type, merged, path);
        if (path.empty() || !from || !to || from->type != to->type)
            continue;
        schema::Value& owner = schema::valueAt(merged, std::span(path).first(path.size() - 1));
        if (from->value->isNull())
            owner.erase(path.back());
        else if (to->value->isNull())
            owner.set(path.back(), *from->value);
        else
            schema::valueAt(merged, path) = *from->value;
    }
}

} // namespace

void addBotReferences(const Troop& troop, std::vector<Reference>& found)
{
    for (std::size_t position = 0; position < troop.targets.size(); ++position) {
        if (!isReservedBotName(troop.targets[position].bot))
            found.push_back({{Kind::Bot, troop.targets[position].bot},
                             RecordId{Kind::Troop, troop.key}.path() / "targets" / std::to_string(position) / "bot"});
    }
}

std::vector<Mention> mentionsAt(const Content& content, const schema::ValueLocation& site)
{
    const schema::Shape shape = site.type->shape;
    if (shape == schema::Shape::Formula && site.value->text().find_first_not_of("0123456789.") != std::string::npos)
        return readFormula(content, site.value->text(), site.scope).mentions;
    return shape == schema::Shape::Template ? readTemplate(content, site.value->text(), site.scope).mentions
                                            : std::vector<Mention>();
}

std::vector<Reference> referencesFrom(const Content& content, const RecordId& record)
{
    std::vector<Reference> found;
    const RecordPtr held = content.find(record.kind, record.key);
    if (!held)
        return found;
    const KindInfo& kind = info(record.kind);
    schema::walk(kind.type(), kind.encode(*held), [&](const schema::Path& inner, const schema::ValueLocation& site) {
        const std::string& text = site.value->text();
        const auto path = [&] { return schema::joined(record.path(), inner); };
        const auto target = [&site](const std::string& key) {
            return RecordId{kindOfKey(site.type->linkKind).value(), key};
        };
        if (site.type->shape == schema::Shape::Link && !text.empty()) {
            found.push_back({target(text), path(), site.applies});
        } else if (site.type->shape == schema::Shape::Map) {
            for (const schema::Value::Member& member : site.value->object())
                found.push_back({target(member.key), path() / member.key, site.applies, true});
        } else if (const std::vector<Mention> mentions = mentionsAt(content, site); !mentions.empty()) {
            addMentions(mentions, path(), site.applies, found);
        }
    });
    if (record.kind == Kind::Troop)
        addBotReferences(static_cast<const Troop&>(*held), found);
    if (held->base.empty())
        return found;
    if (content.find(record.kind, held->base)) {
        std::erase_if(found,
                      [&held](const Reference& each) { return !ownsPlace(*held, std::span(each.path).subspan(2)); });
    }
    addEmptyOverrides(record, *held, found);
    found.push_back({{record.kind, held->base}, record.path() / "base"});
    return found;
}

std::vector<Reference> referencesTo(const Content& content, const RecordId& record)
{
    std::vector<Reference> found;
    for (const KindInfo& kind : kinds()) {
        for (const RecordPtr& user : content.records(kind.kind)) {
            for (Reference& reference : referencesFrom(content, {kind.kind, user->key})) {
                if (reference.target == record)
                    found.push_back(std::move(reference));
            }
        }
    }
    return found;
}

std::vector<RecordPtr> lineage(const Content& content, const RecordId& record)
{
    std::vector<RecordPtr> line;
    RecordPtr next = content.find(record.kind, record.key);
    while (next && line.size() < schema::deepestNesting && std::find(line.begin(), line.end(), next) == line.end()) {
        line.push_back(next);
        next = content.find(record.kind, next->base);
    }
    return line;
}

RecordPtr resolved(const Content& content, const RecordId& record)
{
    if (RecordPtr own = content.find(record.kind, record.key); !own || own->base.empty())
        return own;
    const std::vector<RecordPtr> line = lineage(content, record);
    if (line.size() < 2)
        return line.front();
    const KindInfo& kind = info(record.kind);
    schema::Value merged = kind.encode(*line.back());
    for (auto variant = line.rbegin() + 1; variant != line.rend(); ++variant)
        takeOverrides(kind.type(), **variant, kind.encode(**variant), merged);
    return kind.decode(merged);
}

} // namespace bw::content
