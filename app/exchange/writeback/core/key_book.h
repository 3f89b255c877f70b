#pragma once

#include "app/exchange/writeback/core/terms.h"

namespace bw::exchange::writeback {

// The key that each origin has in one set of records. The project, its baseline and each fresh import have their own
// keys, and their records can be compared only once they use the same.
class KeyBook {
public:
    KeyBook() = default;
    // Reads the records' own origins.
    explicit KeyBook(const content::Content& marked);

    void add(const RecordId& record, const std::string& origin);
    // A key that has no origin gets one, which no other set of records has.
    std::string originOf(const RecordId& record);
    // An origin that has no key gets `wish`, or one like it if that is taken.
    std::string keyFor(Kind kind, const std::string& origin, const std::string& wish);

private:
    std::map<RecordId, std::string> m_origins;
    std::map<RecordId, std::string> m_keys; // By kind and origin.
};

// Rewrites links and formulas from one book's keys to another's.
struct Rekeying {
    const content::Content& names; // What the formulas are read against, with the keys of `from`.
    KeyBook& from;
    KeyBook& to;

    std::string key(const RecordId& record) const;
    Value fields(Kind kind, Value value) const;
};

// A record's fields, without those that say which record it is and where it takes its fields from.
Value comparableFields(Kind kind, const content::Record& record);

} // namespace bw::exchange::writeback
