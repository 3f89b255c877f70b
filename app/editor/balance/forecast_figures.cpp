#include "app/editor/balance/forecast_figures.h"

#include "app/editor/core/text.h"
#include "engine/lab/balance/balance_tables.h"

#include <cmath>

namespace bw::editor {
namespace {

QString signedTenths(double number)
{
    return (number < 0 ? QStringLiteral("−") : QStringLiteral("+")) + QString::number(std::abs(number), 'f', 1);
}

QString shiftText(const std::optional<lab::ForecastChange>& shift)
{
    if (!shift)
        return {};
    QStringList parts;
    if (std::abs(shift->winRate) >= 0.0005)
        parts << QObject::tr("%1 points").arg(signedTenths(100 * shift->winRate));
    if (std::abs(shift->turns) >= 0.05)
        parts << QObject::tr("%1 turns").arg(signedTenths(shift->turns));
    return parts.isEmpty() ? QObject::tr("No change since the edit")
                           : QObject::tr("%1 since the edit").arg(parts.join(QStringLiteral(", ")));
}

QVariantList turnBars(const std::vector<lab::BattleResult>& runs)
{
    constexpr int maxBars = 26;
    const std::vector<lab::TurnBin> bins = lab::spreadOfTurns(runs, maxBars);
    double tallest = 1;
    for (const lab::TurnBin& bin : bins)
        tallest = std::max<double>(tallest, bin.wins + bin.others);
    QVariantList bars;
    for (const lab::TurnBin& bin : bins) {
        const QString turns = bin.width == 1 ? QObject::tr("Turn %1").arg(bin.turns)
                                             : QObject::tr("Turns %1–%2").arg(bin.turns).arg(bin.turns + bin.width - 1);
        bars << QVariantMap{{"turns", bin.turns},
                            {"wins", bin.wins / tallest},
                            {"others", bin.others / tallest},
                            {"hint", QObject::tr("%1: %2 won, %3 not").arg(turns).arg(bin.wins).arg(bin.others)}};
    }
    return bars;
}

QVariantList rungsOf(const lab::Ladder& ladder)
{
    const std::array names{QObject::tr("Novice"), QObject::tr("Sensible"), QObject::tr("Expert")};
    QVariantList rungs;
    for (std::size_t rung = 0; rung < names.size(); ++rung) {
        const lab::Summary& summary = ladder.rungs[rung];
        const auto [low, high] = summary.interval();
        rungs << QVariantMap{
            {"name", names[rung]},
            {"rate", summary.runs == 0 ? "…" : toQt(lab::read(lab::Measure::Wins, summary, {}).valueText())},
            {"rough", summary.margin() > 0.12},
            {"hint",
             QObject::tr("%1 won of %2. The true rate is from %3% to %4%, 19 times in 20.")
                 .arg(summary.wins)
                 .arg(summary.runs)
                 .arg(std::floor(100 * low))
                 .arg(std::ceil(100 * high))}};
    }
    return rungs;
}

QString withTarget(const QString& words, const lab::MeasureResult& reading)
{
    return reading.bounded() ? QObject::tr("%1 · goal %2").arg(words, translatedMessage(reading.boundsText())) : words;
}

} // namespace

QVariantMap figuresOf(const lab::Forecast& outlook, const Matchup& matchup)
{
    const lab::ForecastRuns& now = outlook.now;
    if (now.runs.empty())
        return {};
    const lab::Summary summary = lab::summarise(now.runs);
    const content::BalanceTarget target = matchup.target.value_or(content::BalanceTarget());
    const lab::MeasureResult wins = lab::read(lab::Measure::Wins, summary, target);
    const lab::MeasureResult turns = lab::read(lab::Measure::Turns, summary, target);
    const lab::MeasureResult life = lab::read(lab::Measure::Life, summary, target);
    const double margin = 100 * summary.margin();
    const auto [low, high] = summary.interval();
    const lab::Ladder ladder = outlook.ladder();
    const std::optional<lab::Difficulty> difficulty = ladder.difficulty();
    return {
        {"rungs", rungsOf(ladder)},
        {"difficulty", difficulty ? translatedMessage(wordsFor(*difficulty).name) : QString()},
        {"meaning", difficulty ? translatedMessage(wordsFor(*difficulty).meaning) : QString()},
        {"hasExpertWin", ladder.rungs.back().wins > 0},
        {"troop", toQt(now.simulationSetup.rules->troop->title())},
        {"party", partyText(now.simulationSetup.partyName())},
        {"bot", botText(now.simulationSetup.botName())},
        {"botKey", toQt(matchup.bot)},
        {"battles", QObject::tr("%1 battles").arg(editorLocale().toString(summary.runs))},
        {"rate", toQt(wins.valueText())},
        {"margin", QStringLiteral("± ") + QString::number(margin, 'f', margin < 0.95 ? 1 : 0)},
        {"interval",
         QObject::tr("The true rate is from %1% to %2%, 19 times in 20.")
             .arg(100 * low, 0, 'f', 1)
             .arg(100 * high, 0, 'f', 1)},
        {"wins", withTarget(summary.brokenOff > 0 ? QObject::tr("won or broken off") : QObject::tr("wins"), wins)},
        {"winsBounded", wins.bounded()},
        {"winsMissed", wins.missed()},
        {"turns", withTarget(QObject::tr("%1 turns").arg(toQt(turns.valueText())), turns)},
        {"turnsMissed", turns.missed()},
        {"life", life.value ? withTarget(QObject::tr("%1 life left").arg(toQt(life.valueText())), life) : QString()},
        {"lifeMissed", life.missed()},
        {"shift", shiftText(outlook.shift())},
        {"hasLoss", summary.wins < summary.runs},
        {"bars", turnBars(now.runs)},
    };
}

} // namespace bw::editor
