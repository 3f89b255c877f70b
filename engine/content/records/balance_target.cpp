#include "engine/content/records/balance_target.h"

#include "engine/content/fields/tables.h"
#include "engine/content/records/hero.h"

namespace bw::content {

Type describe(const BalanceTarget*)
{
    return Table<BalanceTarget>("Goal")
        .sentence("{party} wins {least_wins} to {most_wins} percent of the time")
        .field("party", &BalanceTarget::party, "Party", "The heroes that this goal is measured with.")
        .blank("The test party")
        .field("level", &BalanceTarget::level, "Level", "Of every hero; 0 keeps their own.")
        .range(0, highestLevel)
        .field("bot", &BalanceTarget::bot, "Bot",
               "Who plays the heroes: novice, sensible, expert, first-attack, random or a bot's key.")
        .field("least_wins", &BalanceTarget::leastWins, "Wins at least", "The lowest win rate that will do.")
        .range(0, 100)
        .unit("%")
        .field("most_wins", &BalanceTarget::mostWins, "Wins at most", "The highest win rate that will do.")
        .range(0, 100)
        .unit("%")
        .field("least_turns", &BalanceTarget::leastTurns, "Turns at least", "Battle turns, on average.")
        .range(0, 100000)
        .unit("turns")
        .field("most_turns", &BalanceTarget::mostTurns, "Turns at most", "Battle turns, on average; 0 is no limit.")
        .range(0, 100000)
        .unit("turns")
        .field("least_life", &BalanceTarget::leastLife, "Life left at least",
               "The party's, on average, after a victory.")
        .range(0, 100)
        .unit("%")
        .field("most_life", &BalanceTarget::mostLife, "Life left at most", "The party's, on average, after a victory.")
        .range(0, 100)
        .unit("%");
}

} // namespace bw::content
