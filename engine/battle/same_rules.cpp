#include "engine/battle/same_rules.h"

#include "engine/schema/conform.h"

#include <algorithm>

namespace bw::battle {

bool sameRules(const Ruleset& one, const Ruleset& other)
{
    const auto playAlike = [](const Reached& left, const Reached& right) {
        const content::KindInfo& info = content::info(left.kind);
        const auto rulesOf = [&info](const Reached& each) {
            return schema::withoutLooks(info.type(), info.encode(*each.record));
        };
        return left.record == right.record || (left.kind == right.kind && rulesOf(left) == rulesOf(right));
    };
    return std::equal(one.reached.begin(), one.reached.end(), other.reached.begin(), other.reached.end(), playAlike);
}

} // namespace bw::battle
