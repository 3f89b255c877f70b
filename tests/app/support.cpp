#include "tests/app/support.h"

#include "engine/content/keys.h"

namespace bw::testing {

std::vector<content::Edit> randomGesture(const content::Content& content, QRandomGenerator& random)
{
    using content::Edit;
    const content::KindInfo& kind = content::kinds()[random.bounded(static_cast<int>(content::kindCount))];
    const auto& records = content.records(kind.kind);
    const int count = static_cast<int>(records.size());
    const schema::Path list{std::string(kind.key)};
    // From a small set, so that a later record often takes a key that links still name.
    const std::string key = "k" + std::to_string(random.bounded(6));
    if (count == 0)
        return {Edit::insert(list, 0, schema::Value::Object{{"key", key}})};

    const int index = random.bounded(count);
    const content::RecordId record{kind.kind, records[index]->key};
    switch (random.bounded(7)) {
    case 0: {
        schema::Value copy = kind.encode(*records[index]);
        copy.set("key", key);
        return {Edit::insert(list, random.bounded(count + 1), copy)};
    }
    case 1:
        return {Edit::remove(list, index)};
    case 2:
        return {Edit::move(list, index, random.bounded(count)), Edit::move(list, random.bounded(count), 0)};
    case 3:
        return content::renameEdits(content, record, key);
    case 4:
        return {Edit::set(schema::operator/(record.path(), "key"), key)};
    case 5:
        return {Edit::set(schema::operator/(record.path(), "base"), records[random.bounded(count)]->key)};
    default:
        return {Edit::set(schema::operator/(record.path(), "name"), "'); DROP TABLE \"" + key + "\" ☃")};
    }
}

} // namespace bw::testing
