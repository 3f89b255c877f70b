#include "app/editor/balance/tuner.h"

#include "app/editor/core/picker_option.h"
#include "app/editor/core/record_detail.h"
#include "app/editor/core/text.h"
#include "engine/schema/json.h"
#include "engine/schema/text.h"

#include <cmath>

namespace bw::editor {

Tuner::Tuner(Project& project)
    : m_project(project)
{
    connect(&project, &Project::changed, this, &Tuner::dismissed);
    connect(&project, &Project::opening, this, &Tuner::dismissed);
    connect(this, &Tuner::dismissed, &m_job, &BackgroundJob::cancel);
}

void Tuner::setUsualFight(const battle::Setup& setup, const std::string& bot)
{
    m_usualSetup = setup;
    m_usualBot = bot;
}

void Tuner::begin(FormNode* node)
{
    m_project.commitTyping();
    const schema::Path path = node->path();
    const content::RecordId record = content::recordOf(path).value();
    m_number = lab::TunableNumber::at(m_project.content(), path);
    m_label = node->label();
    m_chosenBot = m_usualBot;
    m_title = tr("Tune %1 of %2").arg(m_label, titleOf(m_project.content(), record));
    setTroop(toQt(troopThatUses(m_project, record, m_usualSetup.troop)));
}

void Tuner::setTroop(const QString& key)
{
    battle::Setup setup = m_usualSetup;
    setup.troop = key.toStdString();
    m_matchup = matchupFor(m_project.content(), setup, m_chosenBot);
    const auto simulationSetup = lab::prepare(m_project.content(), m_matchup.setup, m_matchup.bot);
    m_partyName = simulationSetup ? partyText(simulationSetup->partyName()) : QString();
    m_botName = simulationSetup ? botText(simulationSetup->botName()) : bot();
    find(middleOfTarget().value_or(m_wanted));
}

void Tuner::setBot(const QString& key)
{
    m_chosenBot = key.toStdString();
    setTroop(troop());
}

void Tuner::setMeasure(int measure)
{
    constexpr std::array usual{"70", "6", "50"};
    m_goal.measure = lab::measures.at(measure);
    find(middleOfTarget().value_or(usual.at(measure)));
}

std::optional<QString> Tuner::middleOfTarget() const
{
    const lab::MeasureResult bounds =
        lab::read(m_goal.measure, {}, m_matchup.target.value_or(content::BalanceTarget()));
    if (!bounds.bounded())
        return std::nullopt;
    const double least = bounds.least.value_or(0);
    return toQt(
        schema::numberText((least + bounds.most.value_or(m_goal.measure == lab::Measure::Turns ? least : 100)) / 2));
}

QString Tuner::troopName() const
{
    return titleOf(m_project.content(), {content::Kind::Troop, m_matchup.setup.troop});
}

void Tuner::find(const QString& wanted)
{
    m_job.cancel();
    m_wanted = wanted;
    m_curve.clear();
    m_tuning.reset();
    const bool isRate = m_goal.measure != lab::Measure::Turns;
    const double typed =
        schema::parseNumber(QString(wanted).remove(u'%').replace(u',', u'.').trimmed().toStdString()).value_or(-1);
    const bool fits = isRate ? typed >= 0 && typed <= 100 : typed > 0;
    m_goal.wanted = !fits ? 0 : isRate ? typed / 100 : typed;
    const std::array advice{tr("Type a win rate from 0 to 100."), tr("Type a number of turns above 0."),
                            tr("Type a share of life from 0 to 100.")};
    m_trouble = !m_number ? translatedMessage(m_number.error().message) : !fits ? advice.at(measure()) : QString();
    emit changed();
    if (!m_trouble.isEmpty())
        return;

    m_job.start([this, tunable = *m_number, plan = lab::TuningPlan{m_matchup.setup, m_matchup.bot, m_goal}](
                    parallel::Progress& progress, const BackgroundJob::Report& report) mutable {
        plan.onCurve = [&](const std::vector<lab::TuningPoint>& curve) {
            report([this, curve] {
                m_curve = curve;
                emit changed();
            });
        };
        report([this, tuning = lab::tune(tunable, plan, progress)] {
            if (tuning) {
                m_tuning = *tuning;
            } else if (!tuning.error().empty()) {
                m_trouble = translatedMessage(tuning.error().at(0).message);
            }
            emit changed();
        });
    });
}

// The search may go far along a flat stretch, which would squeeze the part that matters.
std::span<const lab::TuningPoint> Tuner::shownPoints() const
{
    const double flat = m_goal.measure == lab::Measure::Turns ? 0.05 : 0.005;
    const auto addsNothing = [&](const lab::TuningPoint& end, const lab::TuningPoint& next) {
        return end.value != m_number->value() && !(m_tuning && end.value == m_tuning->best.value)
            && std::abs(m_goal.valueIn(end.summary) - m_goal.valueIn(next.summary)) < flat;
    };
    std::span<const lab::TuningPoint> points = m_curve;
    while (points.size() > 5 && addsNothing(points.back(), points[points.size() - 2]))
        points = points.first(points.size() - 1);
    while (points.size() > 5 && addsNothing(points[0], points[1]))
        points = points.subspan(1);
    return points;
}

double Tuner::chartTop() const
{
    if (m_goal.measure != lab::Measure::Turns)
        return 100;
    double highest = std::max(1.0, m_goal.wanted);
    for (const lab::TuningPoint& point : shownPoints())
        highest = std::max(highest, point.summary.turnsMean);
    return 4 * std::ceil(highest / 4); // The chart has four bands.
}

double Tuner::wantedHeight() const
{
    return m_goal.wanted / (m_goal.measure == lab::Measure::Turns ? chartTop() : 1);
}

QVariantList Tuner::curve() const
{
    const std::span<const lab::TuningPoint> points = shownPoints();
    const double top = m_goal.measure == lab::Measure::Turns ? chartTop() : 1;
    QVariantList list;
    for (const lab::TuningPoint& point : points) {
        const double span = points.back().value - points.front().value;
        list << QVariantMap{{"value", toQt(schema::numberText(point.value))},
                            {"x", span > 0 ? (point.value - points.front().value) / span : 0.5},
                            {"y", m_goal.valueIn(point.summary) / top},
                            {"isNow", point.value == m_number->value()},
                            {"isBest", m_tuning && point.value == m_tuning->best.value}};
    }
    return list;
}

QString Tuner::finding() const
{
    return m_tuning ? translatedMessage(lab::findingOf(*m_tuning, m_goal)) : m_trouble;
}

QString Tuner::effects() const
{
    return m_tuning ? translatedMessage(lab::effectsOf(*m_tuning)) : QString();
}

QString Tuner::value() const
{
    return m_tuning && m_tuning->best.value != m_number->value() ? toQt(schema::numberText(m_tuning->best.value))
                                                                 : QString();
}

void Tuner::apply()
{
    if (m_tuning)
        m_project.apply(tr("Tune %1").arg(m_label), m_number->editsFor(m_tuning->best.value));
}

QVariantList Tuner::troops() const
{
    QVariantList options;
    for (const content::RecordPtr& troop : m_project.content().records(content::Kind::Troop))
        options << pickerOption(troop->key, troop->title());
    return options;
}

} // namespace bw::editor
