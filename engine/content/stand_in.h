#pragma once

#include "engine/content/content.h"
#include "engine/content/keys.h"

namespace bw::content {

// Appends a record to a scratch copy of the content, under a key that is free, and returns that key.
// The record stands alone: a copy of a variant must have been resolved.
template <class T>
std::string addStandIn(Content& content, T record)
{
    std::string key = record.key = freeKey(content, T::kind, "Stand-in");
    record.base.clear();
    record.overrides.clear();
    record.number = 0;
    content.insert(T::kind, content.records(T::kind).size(), std::make_shared<const T>(std::move(record)));
    return key;
}

} // namespace bw::content
