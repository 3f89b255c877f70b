#pragma once

#include "engine/content/fields/record.h"
#include "engine/content/shared_list.h"
#include "engine/schema/problem.h"

#include <array>
#include <unordered_map>

namespace bw::content {

inline constexpr std::size_t maxRecordsOfAKind = 100000;

struct RecordId {
    Kind kind = Kind::Hero;
    std::string key;

    schema::Path path() const { return {std::string(info(kind).key), key}; }
    bool operator==(const RecordId&) const = default;
    bool operator<(const RecordId& other) const { return kind != other.kind ? kind < other.kind : key < other.key; }
};

// The record that a path starts in, whether or not it exists.
std::optional<RecordId> recordOf(const schema::Path& path);
// A failure suggests the nearest kind.
schema::Result<Kind> lookUpKind(std::string_view key);

class KeyIndex;
using Records = SharedList<RecordPtr>;

// All of a project's records, in order. A copy is cheap and shares them, so it serves as another thread's snapshot.
class Content {
public:
    Content();

    // True if it was read from a pack, which leaves out notes and the like: see published.h.
    bool lacksPrivateParts = false;

    const Records& records(Kind kind) const;
    // -1 if there is none.
    int indexOf(Kind kind, std::string_view key) const;
    RecordPtr find(Kind kind, std::string_view key) const;
    // Also understands "#4", an imported record's number. A failure suggests the nearest key.
    schema::Result<RecordPtr> lookUp(Kind kind, std::string_view keyOrNumber) const;

    template <class T>
    const T* find(std::string_view key) const
    {
        return static_cast<const T*>(find(T::kind, key).get());
    }

    template <class T>
    const T* first() const
    {
        return records(T::kind).empty() ? nullptr : static_cast<const T*>(records(T::kind).front().get());
    }

    // These check nothing. `apply` in edit.h is the checked way to change content.
    void insert(Kind kind, std::size_t index, RecordPtr record);
    void replace(Kind kind, std::size_t index, RecordPtr record);
    void remove(Kind kind, std::size_t index);
    // For a record that differs only in its words, and so is as valid as the one that it replaces.
    void replaceLook(Kind kind, std::size_t index, RecordPtr record);

    // Decodes the value as a record, if it fits the kind's table and its key is valid and unused (or is `replaced`'s
    // own).
    schema::Result<RecordPtr> admit(Kind kind, const schema::Value& value, const Record* replaced = nullptr) const;
    // Checks the value and appends it as a record. Every loader calls this. A failure's path starts at the kind.
    schema::Result<void> add(Kind kind, const schema::Value& record);

    // Call this after validating every record, with those that have errors. Compiling then skips validation of the
    // others, in this content or a copy, until a change could affect them.
    void markValidExcept(const std::vector<RecordId>& faulty);
    bool isKnownValid(const RecordId& record) const;

    bool operator==(const Content& other) const;

private:
    struct InvalidRecords;

    void markUnvalidated(Kind kind, const std::string& key);

    // Shared between copies, and copied before a change. The key index is separate because most edits leave it alone.
    std::array<std::shared_ptr<Records>, kindCount> m_records;
    std::array<std::shared_ptr<KeyIndex>, kindCount> m_indexes;
    std::shared_ptr<InvalidRecords> m_invalidRecords; // Null until `markValidExcept` is called.
};

struct Settings;
// The project's settings, or the defaults if it has none.
const Settings& settingsOf(const Content& content);

// Converts to and from {"heroes": [{…}, …], …}, which leaves out defaults and empty kinds.
schema::Value toValue(const Content& content);
schema::Result<Content> contentFrom(const schema::Value& value);

} // namespace bw::content
