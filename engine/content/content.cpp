#include "engine/content/content.h"

#include "engine/content/key_index.h"
#include "engine/content/keys.h"
#include "engine/content/settings.h"
#include "engine/schema/conform.h"
#include "engine/schema/text.h"

#include <fmt/format.h>

#include <algorithm>

namespace bw::content {
namespace {

template <class T>
T& unshared(std::shared_ptr<T>& shared)
{
    if (shared.use_count() > 1)
        shared = std::make_shared<T>(*shared);
    return *shared;
}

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

Content::Content()
{
    m_records.fill(std::make_shared<std::vector<RecordPtr>>());
    m_indexes.fill(std::make_shared<KeyIndex>());
}

const std::vector<RecordPtr>& Content::records(Kind kind) const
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
    constexpr std::size_t mostSuggestedFrom = 2000;
    std::vector<std::string> keys;
    for (const RecordPtr& record : records(kind)) {
        if (number > 0 && record->number == number)
            return record;
        if (number == 0 && keys.size() < mostSuggestedFrom)
            keys.push_back(record->key);
    }
    return schema::failure(fmt::format("There is no {} “{}”.{}", schema::lowered(info(kind).singular), keyOrNumber,
                                       schema::suggestion(keyOrNumber, keys)));
}

void Content::insert(Kind kind, std::size_t index, RecordPtr record)
{
    std::vector<RecordPtr>& list = unshared(m_records[slotOf(kind)]);
    KeyIndex& keys = unshared(m_indexes[slotOf(kind)]);
    if (index < list.size())
        keys.shift(static_cast<int>(index), 1);
    keys.add(record->key, static_cast<int>(index));
    list.insert(list.begin() + static_cast<std::ptrdiff_t>(index), std::move(record));
}

void Content::replace(Kind kind, std::size_t index, RecordPtr record)
{
    RecordPtr& place = unshared(m_records[slotOf(kind)])[index];
    if (place->key != record->key) {
        KeyIndex& keys = unshared(m_indexes[slotOf(kind)]);
        keys.remove(place->key, static_cast<int>(index));
        keys.add(record->key, static_cast<int>(index));
    }
    place = std::move(record);
}

void Content::remove(Kind kind, std::size_t index)
{
    std::vector<RecordPtr>& list = unshared(m_records[slotOf(kind)]);
    KeyIndex& keys = unshared(m_indexes[slotOf(kind)]);
    keys.remove(list[index]->key, static_cast<int>(index));
    keys.shift(static_cast<int>(index), -1);
    list.erase(list.begin() + static_cast<std::ptrdiff_t>(index));
}

schema::Result<RecordPtr> Content::admit(Kind kind, const schema::Value& value, const Record* replaced) const
{
    const schema::Path path = RecordId{kind, value["key"].text()}.path();
    if (!replaced && records(kind).size() >= mostRecordsOfAKind)
        return schema::failure(fmt::format("A project may hold at most {} records of a kind.", mostRecordsOfAKind),
                               {path[0]});
    const auto conformed = schema::conform(info(kind).type(), value);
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
        const std::vector<RecordPtr>& mine = records(kind.kind);
        const std::vector<RecordPtr>& theirs = other.records(kind.kind);
        return &mine == &theirs
            || std::equal(mine.begin(), mine.end(), theirs.begin(), theirs.end(),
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
