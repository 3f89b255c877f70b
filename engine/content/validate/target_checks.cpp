#include "engine/content/validate/target_checks.h"

#include "engine/content/records/troop.h"

#include <fmt/format.h>

#include <algorithm>

namespace bw::content {

void checkTargets(Findings& findings, const Troop& troop)
{
    for (std::size_t position = 0; position < troop.targets.size(); ++position) {
        const BalanceTarget& target = troop.targets[position];
        const schema::Path path{"targets", std::to_string(position)};
        if (std::count(stockBotNames.begin(), stockBotNames.end(), target.bot) == 0
            && !findings.content.lookUp(Kind::Bot, target.bot)) {
            std::vector<std::string> names(stockBotNames.begin(), stockBotNames.end());
            for (const RecordPtr& bot : findings.content.records(Kind::Bot))
                names.push_back(bot->key);
            findings.warning(path / "bot",
                             fmt::format("There is no bot “{}”.{}", target.bot, schema::suggestion(target.bot, names)));
        }
        const auto checkOrder = [&](std::string_view field, double least, double most) {
            if (least > most)
                findings.warning(path / field, "The least is above the most, so this goal can never be met.");
        };
        checkOrder("least_wins", target.leastWins, target.mostWins);
        checkOrder("least_turns", target.mostTurns > 0 ? target.leastTurns : 0, target.mostTurns);
        checkOrder("least_life", target.leastLife, target.mostLife);
    }
}

} // namespace bw::content
