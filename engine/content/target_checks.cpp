#include "engine/content/target_checks.h"

#include "engine/content/troop.h"

#include <fmt/format.h>

#include <algorithm>

namespace bw::content {
namespace {

constexpr std::array<std::string_view, 3> stockBotNames{"sensible", "first-attack", "random"};

bool namesStockBot(const BalanceTarget& target)
{
    return std::find(stockBotNames.begin(), stockBotNames.end(), target.bot) != stockBotNames.end();
}

} // namespace

void checkTargets(Findings& findings, const Troop& troop)
{
    for (std::size_t position = 0; position < troop.targets.size(); ++position) {
        const BalanceTarget& target = troop.targets[position];
        const schema::Path path{"targets", std::to_string(position)};
        if (!namesStockBot(target) && !findings.content.lookUp(Kind::Bot, target.bot)) {
            std::vector<std::string> names(stockBotNames.begin(), stockBotNames.end());
            for (const RecordPtr& bot : findings.content.records(Kind::Bot))
                names.push_back(bot->key);
            findings.warning(path / "bot",
                             fmt::format("There is no bot “{}”.{}", target.bot, schema::suggestion(target.bot, names)));
        }
        const auto checkOrder = [&](std::string_view field, double least, double most) {
            if (least > most)
                findings.warning(path / field, "The least is above the most, so this target can never be met.");
        };
        checkOrder("least_wins", target.leastWins, target.mostWins);
        checkOrder("least_turns", target.mostTurns > 0 ? target.leastTurns : 0, target.mostTurns);
        checkOrder("least_life", target.leastLife, target.mostLife);
    }
}

void addBotReferences(const Troop& troop, std::vector<Reference>& found)
{
    for (std::size_t position = 0; position < troop.targets.size(); ++position) {
        if (!namesStockBot(troop.targets[position]))
            found.push_back({{Kind::Bot, troop.targets[position].bot},
                             RecordId{Kind::Troop, troop.key}.path() / "targets" / std::to_string(position) / "bot"});
    }
}

} // namespace bw::content
