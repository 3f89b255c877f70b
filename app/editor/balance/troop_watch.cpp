#include "app/editor/balance/troop_watch.h"

#include "app/editor/core/text.h"
#include "engine/lab/balance/balance_tables.h"

#include <algorithm>
#include <cmath>

namespace bw::editor {
namespace {

// Describes a result for QML, including the positions of the value and its bounds on a track from 0 to 1.
QVariantMap describeReading(const lab::MeasureResult& reading)
{
    const std::array labels{QObject::tr("Wins"), QObject::tr("Turns"), QObject::tr("Life left")};
    const double value = reading.value.value_or(0);
    const double length = reading.measure != lab::Measure::Turns
        ? 100
        : 1.25 * std::max({1.0, value, reading.least.value_or(0), reading.most.value_or(0)});
    return {{"label", labels[static_cast<std::size_t>(reading.measure)]},
            {"value", toQt(reading.valueText())},
            {"bounds", translatedMessage(reading.boundsText())},
            {"sentence", translatedMessage(reading.sentence())},
            {"missed", reading.missed()},
            {"at", reading.value ? value / length : -1},
            {"from", reading.least.value_or(0) / length},
            {"to", reading.most.value_or(length) / length}};
}

} // namespace

TroopWatch::~TroopWatch()
{
    letGo();
}

void TroopWatch::letGo()
{
    if (m_checker && !m_troop.empty()) {
        m_checker->unwatch(m_troop);
        m_checker->disconnect(this);
    }
}

void TroopWatch::switchTo(TargetChecker* checker, std::string troop)
{
    letGo();
    m_checker = checker;
    m_troop = std::move(troop);
    if (m_checker && !m_troop.empty()) {
        m_checker->watch(m_troop);
        connect(m_checker, &TargetChecker::changed, this, &TroopWatch::changed);
    }
    emit subjectChanged();
    emit changed();
}

std::vector<lab::TargetResult> TroopWatch::known() const
{
    return m_checker ? m_checker->resultsOf(m_troop) : std::vector<lab::TargetResult>();
}

lab::TargetStatus TroopWatch::verdict() const
{
    const std::vector<lab::TargetResult> all = known();
    return all.empty() ? lab::TargetStatus::NoTarget : lab::worstOf(all).verdict();
}

QString TroopWatch::line() const
{
    const std::vector<lab::TargetResult> all = known();
    if (all.empty())
        return {};
    const lab::TargetResult& worst = lab::worstOf(all);
    if (worst.verdict() == lab::TargetStatus::Broken)
        return worst.summary.runs == 0 ? tr("Cannot be played") : tr("Has faults");
    if (worst.verdict() == lab::TargetStatus::NotJudged)
        return tr("Not judged");
    const std::array forms{tr("%1 · goal %2"), tr("%1 turns · goal %2"), tr("%1 life · goal %2")};
    for (const lab::Measure measure : lab::measures) {
        if (const lab::MeasureResult reading = worst.reading(measure); reading.missed()) {
            // The bounds are written briefly, because a list row is narrow.
            const QString bounds =
                toQt(reading.boundsText()).replace("at least ", "≥").replace("at most ", "≤").remove(u'%');
            return forms[static_cast<std::size_t>(measure)].arg(toQt(reading.valueText()), bounds);
        }
    }
    const long turns = std::lround(worst.summary.turnsMean);
    return tr("%1 · %n turn(s)", nullptr, static_cast<int>(turns))
        .arg(toQt(worst.reading(lab::Measure::Wins).valueText()));
}

bool TroopWatch::unjudged() const
{
    return std::ranges::any_of(
        known(), [](const lab::TargetResult& result) { return result.verdict() == lab::TargetStatus::NotJudged; });
}

QVariantList TroopWatch::targetResults() const
{
    const std::array verdicts{tr("No goal"), tr("Not judged"), tr("Met"), tr("Missed"), tr("Has errors")};
    QVariantList list;
    for (const lab::TargetResult& targetResult : known()) {
        QVariantList readings;
        for (const lab::Measure measure : lab::measures) {
            if (targetResult.summary.runs > 0)
                readings << describeReading(targetResult.reading(measure));
        }
        const QString who = tr("%1 · %2 bot").arg(partyText(targetResult.partyName), botText(targetResult.botName));
        list << QVariantMap{
            {"verdict", verdicts[static_cast<std::size_t>(targetResult.verdict())]},
            {"met", targetResult.verdict() == lab::TargetStatus::Met},
            {"missed", targetResult.verdict() >= lab::TargetStatus::Missed},
            {"unjudged", targetResult.verdict() == lab::TargetStatus::NotJudged},
            {"who", targetResult.botName.empty() ? QString() : who},
            {"battles",
             targetResult.summary.runs > 0 ? tr("%1 battles").arg(editorLocale().toString(targetResult.summary.runs))
                                           : QString()},
            {"problem",
             targetResult.problems.empty() ? QString() : translatedMessage(targetResult.problems[0].message)},
            {"readings", readings}};
    }
    return list;
}

} // namespace bw::editor
