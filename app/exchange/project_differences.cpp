#include "app/exchange/project_differences.h"

#include "engine/content/looks/looks.h"
#include "engine/content/published.h"
#include "engine/content/references.h"
#include "engine/content/variants.h"
#include "engine/schema/conform.h"

namespace bw::exchange {
namespace {

using content::Content;
using content::Kind;
using content::RecordPtr;
using schema::Value;

void compareRecords(const Content& before, const Content& after, const content::RecordId& id,
                    std::vector<Difference>& found)
{
    const RecordPtr was = before.find(id.kind, id.key);
    const RecordPtr is = after.find(id.kind, id.key);
    if (was == is)
        return;
    if (!was || !is) {
        const content::KindInfo& kind = info(id.kind);
        const auto valueOf = [&kind](const RecordPtr& record) {
            return record ? schema::withoutDefaults(kind.type(), kind.encode(*record)) : Value();
        };
        return found.push_back({.path = id.path(), .valueBefore = valueOf(was), .valueAfter = valueOf(is)});
    }
    std::vector<Difference> own =
        differences(after, id.kind, *resolved(before, id), *resolved(after, id), ResizedLists::Whole);
    std::erase_if(own, [&](const Difference& difference) {
        return !ownsPlace(*was, difference.path) && !ownsPlace(*is, difference.path);
    });
    // Giving a variant a value also overrides the field, which needs no entry of its own.
    const auto isOverrides = [](const Difference& difference) { return difference.path.front() == "overrides"; };
    if (!std::all_of(own.begin(), own.end(), isOverrides))
        std::erase_if(own, isOverrides);
    for (Difference& difference : own) {
        difference.path = schema::joined(id.path(), difference.path);
        found.push_back(std::move(difference));
    }
}

// The keys of the records that both have, in the order of the first.
Value::List sharedKeys(const Content& content, const Content& other, Kind kind)
{
    Value::List keys;
    for (const RecordPtr& record : content.records(kind)) {
        if (other.find(kind, record->key))
            keys.emplace_back(record->key);
    }
    return keys;
}

} // namespace

std::vector<Difference> projectDifferences(const Content& before, const Content& after)
{
    std::vector<Difference> found;
    for (const content::KindInfo& kind : content::kinds()) {
        for (const RecordPtr& record : after.records(kind.kind))
            compareRecords(before, after, {kind.kind, record->key}, found);
        for (const RecordPtr& record : before.records(kind.kind)) {
            if (!after.find(kind.kind, record->key))
                compareRecords(before, after, {kind.kind, record->key}, found);
        }
        Value::List was = sharedKeys(before, after, kind.kind);
        if (Value::List is = sharedKeys(after, before, kind.kind); was != is)
            found.push_back(
                {.path = {std::string(kind.key)}, .valueBefore = std::move(was), .valueAfter = std::move(is)});
    }
    return found;
}

std::string describeChange(const Difference& difference)
{
    if (difference.path.size() == 1)
        return "put in another order";
    if (difference.path.size() == 2)
        return difference.valueBefore.isNull() ? "added" : "removed";
    const auto orNothing = [](const std::string& words) { return words.empty() ? "nothing" : words; };
    return orNothing(difference.before) + " → " + orNothing(difference.after);
}

void makeComparable(Content& one, Content& other)
{
    if (one.lacksPrivateParts == other.lacksPrivateParts)
        return;
    for (Content* version : {&one, &other}) {
        *version = published(*version);
        for (std::size_t index = 0; index < version->records(Kind::Asset).size(); ++index) {
            auto asset = std::make_shared<content::Asset>(
                static_cast<const content::Asset&>(*version->records(Kind::Asset)[index]));
            asset->file.clear();
            asset->hash.clear();
            asset->density = 1;
            version->replace(Kind::Asset, index, std::move(asset));
        }
    }
}

} // namespace bw::exchange
