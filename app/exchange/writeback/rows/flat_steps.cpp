#include "app/exchange/writeback/rows/flat_steps.h"

namespace bw::exchange::writeback {

FlatSteps FlatSteps::ofRules(const Value& steps)
{
    FlatSteps flat(steps);
    std::erase_if(flat.items, [](const Item& item) { return isShowStep(item.value); });
    return flat;
}

void FlatSteps::add(const Value& steps, const Path& path)
{
    for (std::size_t index = 0; index < steps.list().size(); ++index) {
        const Value& step = steps.list()[index];
        const Path place = path / std::to_string(index);
        const Value& who = step["who"];
        const bool isRepeat = step["type"].text() == "repeat" && path.empty() && repeat.empty();
        const bool isForEachTarget = step["type"].text() == "for_each" && who["group"].text() == "targets"
            && who["pick"].text() == "all" && who["filter"].text().empty();
        if (isRepeat) {
            repeat = place;
            times = step["times"];
        }
        if (isRepeat || isForEachTarget)
            add(step["steps"], place / "steps");
        else
            items.push_back({place, step});
    }
}

} // namespace bw::exchange::writeback
