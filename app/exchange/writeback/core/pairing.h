#pragma once

#include "app/exchange/writeback/core/terms.h"

namespace bw::exchange::writeback {

inline constexpr int unpaired = -1;

// For each item of `before`, the position in `after` of the item that it has become, whether moved or edited.
std::vector<int> pairUp(const List& before, const List& after);
// The same pairs, for each of the `count` items of `after`.
std::vector<int> reversedPairs(const std::vector<int>& pairs, std::size_t count);

// Whether two items of a list are of one sort and about one thing, such as two rates for the same element.
bool haveSameSubject(const Value& one, const Value& other);

} // namespace bw::exchange::writeback
