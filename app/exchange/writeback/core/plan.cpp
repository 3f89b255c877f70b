#include "app/exchange/writeback/core/plan.h"

#include <fmt/format.h>

namespace bw::exchange::writeback {

void addClashes(Plan& plan, const RecordId& record, const std::string& title, const std::vector<Difference>& found)
{
    for (const Difference& each : found) {
        std::string text = fmt::format("It is “{}” here, and “{}” in RPG Maker.", each.after, each.before);
        if (each.before.empty())
            text = fmt::format("It is “{}” here, and was removed in RPG Maker.", each.after);
        else if (each.after.empty())
            text = fmt::format("It was removed here, and is “{}” in RPG Maker.", each.before);
        plan.clashes.push_back({record, title, each.path, each.label, std::move(text)});
    }
}

std::vector<Difference> fieldDifferences(const content::Content& names, Kind kind, const Value& before,
                                         const Value& after)
{
    const content::KindInfo& info = content::info(kind);
    return differences(names, kind, *info.decode(before), *info.decode(after));
}

} // namespace bw::exchange::writeback
