#include "engine/content/content.h"

#include "engine/content/key_index.h"
#include "engine/content/keys.h"
#include "engine/content/records/settings.h"
#include "engine/content/references.h"
#include "engine/schema/conform.h"
#include "engine/schema/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace bw::content {
namespace {

std::size_t slotOf(Kind kind)
{
    return static_cast<std::size_t>(kind);
}

} // namespace

std::optional<RecordId> recordOf(const schema::Path& path)
{
    const std::optional<Kind> kind = path.size() >= 2 ? kindOfKey(path[0]) : std::nullopt;
    return kind ? std::optional(RecordId{*kind, path[1]}) : std::nullopt;
}

schema::Result<Kind> lookUpKind(std::string_view key)
{
    if (const std::optional<Kind> kind = kindOfKey(key))
        return *kind;
    std::vector<std::string> keys;
    for (const KindInfo& kind : kinds())
        keys.emplace_back(kind.key);
    const std::string near = schema::suggestion(key, keys);
    return schema::failure(
        fmt::format("“{}” is not a kind of record.{}", key,
                    near.empty() ? fmt::format(" The kinds are: {}.", fmt::join(keys, ", ")) : near));
}

struct Content::InvalidRecords : std::set<RecordId> { };

Content::Content()
{
    m_records.fill(std::make_shared<Records>());
    m_indexes.fill(std::make_shared<KeyIndex>());
}

const Records& Content::records(Kind kind) const
{
    return *m_records[slotOf(kind)];
}

int Content::indexOf(Kind kind, std::string_view key) const
{
    return m_indexes[slotOf(kind)]->find(records(kind), key);
}

RecordPtr Content::find(Kind kind, std::string_view key) const
{
    const int index = indexOf(kind, key);
    return index < 0 ? nullptr : records(kind)[index];
}

schema::Result<RecordPtr> Content::lookUp(Kind kind, std::string_view keyOrNumber) const
{
    if (RecordPtr record = find(kind, keyOrNumber))
        return record;
    const int number = keyOrNumber.starts_with('#') ? schema::parseIndex(keyOrNumber.substr(1)).value_or(0) : 0;
    // Suggestions cost time for each key, and a project this large has many near ones anyway.
    constexpr std::size_t maxSuggestedFrom = 2000;
    std::vector<std::string> keys;
    for (const RecordPtr& record : records(kind)) {
        if (number > 0 && record->number == number)
            return record;
        if (number == 0 && keys.size() < maxSuggestedFrom)
            keys.push_back(record->key);
    }
    return schema::failure(fmt::format("There is no {} “{}”.{}", schema::lowered(info(kind).singular), keyOrNumber,
                                       schema::suggestion(keyOrNumber, keys)));
}

void Content::insert(Kind kind, std::size_t index, RecordPtr record)
{
    markUnvalidated(kind, record->key);
    Records& list = unshared(m_records[slotOf(kind)]);
    KeyIndex& keys = unshared(m_indexes[slotOf(kind)]);
    if (index < list.size())
        keys.shift(static_cast<int>(index), 1);
    keys.add(record->key, static_cast<int>(index));
    list.insert(index, std::move(record));
}

void Content::replace(Kind kind, std::size_t index, RecordPtr record)
{
    RecordPtr& place = unshared(m_records[slotOf(kind)]).edit(index);
    markUnvalidated(kind, record->key);
    if (place->key != record->key || place->number != record->number)
        m_invalidRecords.reset();
    if (place->key != record->key) {
        KeyIndex& keys = unshared(m_indexes[slotOf(kind)]);
        keys.remove(place->key, static_cast<int>(index));
        keys.add(record->key, static_cast<int>(index));
    }
    place = std::move(record);
}

void Content::replaceLook(Kind kind, std::size_t index, RecordPtr record)
{
    unshared(m_records[slotOf(kind)]).edit(index) = std::move(record);
}

void Content::remove(Kind kind, std::size_t index)
{
    m_invalidRecords.reset();
    Records& list = unshared(m_records[slotOf(kind)]);
    KeyIndex& keys = unshared(m_indexes[slotOf(kind)]);
    keys.remove(list[index]->key, static_cast<int>(index));
    keys.shift(static_cast<int>(index), -1);
    list.erase(index);
}

// Marks a record as needing validation again. Records that link to it need it too only if it came or went, or if it
// changes the meaning of a word in formulas.
void Content::markUnvalidated(Kind kind, const std::string& key)
{
    if (keyIsFormulaName(kind))
        m_invalidRecords.reset();
    else if (m_invalidRecords)
        unshared(m_invalidRecords).insert({kind, key});
}

void Content::markValidExcept(const std::vector<RecordId>& faulty)
{
    m_invalidRecords = std::make_shared<InvalidRecords>();
    m_invalidRecords->insert(faulty.begin(), faulty.end());
}

bool Content::isKnownValid(const RecordId& record) const
{
    const auto isSound = [&](const RecordPtr& each) { return !m_invalidRecords->contains({record.kind, each->key}); };
    const std::vector<RecordPtr> line = m_invalidRecords ? lineage(*this, record) : std::vector<RecordPtr>();
    return !line.empty() && std::all_of(line.begin(), line.end(), isSound);
}

schema::Result<RecordPtr> Content::admit(Kind kind, const schema::Value& value, const Record* replaced) const
{
    const schema::Path path = RecordId{kind, value["key"].text()}.path();
    if (!replaced && records(kind).size() >= maxRecordsOfAKind)
        return schema::failure(fmt::format("A project may hold at most {} records of a kind.", maxRecordsOfAKind),
                               {path[0]});
    const auto conformed = schema::conformGiven(info(kind).type(), value);
    if (!conformed)
        return schema::failure(conformed.error().message, schema::joined(path, conformed.error().path));
    if (std::string fault = keyFault(kind, path[1]); !fault.empty())
        return schema::failure(std::move(fault), path / "key");
    if (const RecordPtr holder = find(kind, path[1]); holder && holder.get() != replaced)
        return schema::failure(fmt::format("“{}” already has the key “{}”.", holder->title(), path[1]), path / "key");
    return info(kind).decode(*conformed);
}

schema::Result<void> Content::add(Kind kind, const schema::Value& record)
{
    return admit(kind, record).map([&](RecordPtr admitted) {
        insert(kind, records(kind).size(), std::move(admitted));
    });
}

bool Content::operator==(const Content& other) const
{
    return std::all_of(kinds().begin(), kinds().end(), [&](const KindInfo& kind) {
        return records(kind.kind).equals(other.records(kind.kind),
                                         [&kind](const RecordPtr& left, const RecordPtr& right) {
                                             return left == right || kind.encode(*left) == kind.encode(*right);
                                         });
    });
}

const Settings& settingsOf(const Content& content)
{
    static const Settings defaults;
    const auto* settings = content.first<Settings>();
    return settings ? *settings : defaults;
}

schema::Value toValue(const Content& content)
{
    schema::Value::Object byKind;
    for (const KindInfo& kind : kinds()) {
        schema::Value::List list;
        for (const RecordPtr& record : content.records(kind.kind))
            list.push_back(schema::withoutDefaults(kind.type(), kind.encode(*record)));
        if (!list.empty())
            byKind.push_back({std::string(kind.key), std::move(list)});
    }
    return byKind;
}

schema::Result<Content> contentFrom(const schema::Value& value)
{
    if (!value.isObject())
        return schema::failure("The content must be an object, in { }.");
    Content content;
    for (const auto& [kindKey, list] : value.object()) {
        const auto kind = lookUpKind(kindKey);
        if (!kind)
            return tl::make_unexpected(kind.error());
        if (!list.isList())
            return schema::failure("This must be a list.", {kindKey});
        for (const schema::Value& record : list.list()) {
            if (auto added = content.add(*kind, record); !added)
                return tl::make_unexpected(std::move(added.error()));
        }
    }
    return content;
}

} // namespace bw::content
