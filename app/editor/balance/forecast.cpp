#include "app/editor/balance/forecast.h"

#include "app/editor/balance/forecast_figures.h"
#include "app/editor/core/text.h"
#include "engine/lab/analysis/field_gap.h"
#include "engine/lab/balance/target_result.h"

#include <QThread>

namespace bw::editor {

ForecastModel::ForecastModel(Project& project)
    : m_project(project)
{
}

void ForecastModel::follow(const battle::Setup& setup)
{
    if (setup == m_setup && !m_edited)
        return;
    m_setup = setup;
    restart();
}

void ForecastModel::setLive(bool live)
{
    m_live = live;
    restart();
}

void ForecastModel::noteEdit(const document::Change& change)
{
    for (const document::Change::Rename& rename : change.renames) {
        if (rename.kind == content::Kind::Bot && rename.from == m_bot)
            m_bot = rename.to;
    }
    if (bots::botNamed(m_project.content(), m_bot) == bots::Bot::Written
        && !m_project.content().find(content::Kind::Bot, m_bot))
        m_bot.clear();
    m_keepsBefore = m_keepsBefore && m_project.continuesGesture();
    m_edited = true;
    // Cancels the job, so that a result from before the edit is not shown as current.
    m_job.cancel();
    m_recording.cancel();
    m_stale = true;
}

void ForecastModel::clear()
{
    m_setup = {};
    m_bot.clear();
    m_recording.cancel();
    restart();
}

void ForecastModel::setBot(const QString& key)
{
    m_bot = key.toStdString();
    restart();
    emit botChanged();
}

void ForecastModel::restart()
{
    const Matchup matchup = matchupFor(m_project.content(), m_setup, m_bot);
    // The before-and-after comparison is kept even if the edit changed the troop's party.
    const bool comparable =
        matchup.isSameFightAs(m_matchup) || (m_edited && matchup.setup.troop == m_matchup.setup.troop);
    const bool plays = m_live && !m_setup.troop.empty();
    if (!comparable || !plays) {
        m_forecast = {};
        m_figures.clear();
        m_trouble.clear();
    }
    m_matchup = matchup;
    m_edited = false;
    m_stale = plays;
    emit changed();
    if (!plays)
        return m_job.cancel();

    m_job.start([this, content = m_project.content(), matchup, outlook = m_forecast, keepsBefore = m_keepsBefore](
                    parallel::Progress& progress, const BackgroundJob::Report& report) mutable {
        auto simulationSetup = lab::prepare(content, matchup.setup, matchup.bot);
        if (!simulationSetup)
            return report([this, errors = simulationSetup.error()] { showErrors(errors); });
        const bool turned = outlook.switchTo(std::move(*simulationSetup), keepsBefore);
        const auto warning = lab::warnIfSidesCannotMeet(outlook.now.simulationSetup.rules);
        do {
            if (!outlook.now.runs.empty())
                report([this, outlook, turned, warning] {
                    show(outlook, turned, warning ? translatedMessage(warning->message) : QString());
                });
            // Once every bot has a figure, one core is left free for the preview.
            if (outlook.ladder().rungs.back().runs > 0)
                progress.threads = std::max(1, QThread::idealThreadCount() - 1);
        } while (outlook.refine(progress));
    });
}

void ForecastModel::show(lab::Forecast outlook, bool turned, const QString& warning)
{
    if (!outlook.now.simulationSetup.playsAs(m_forecast.now.simulationSetup))
        m_nextLoss = m_nextWin = 0;
    m_forecast = std::move(outlook);
    m_keepsBefore = m_keepsBefore || (turned && m_forecast.before.simulationSetup.rules);
    m_figures = figuresOf(m_forecast, m_matchup);
    const int faulty = lab::summarise(m_forecast.now.runs).faultyRuns;
    m_trouble = faulty == 0 ? warning : tr("%1 of these battles had a fault. The Balance page names it.").arg(faulty);
    m_stale = false;
    emit changed();
}

void ForecastModel::showErrors(const schema::Problems& errors)
{
    m_trouble = tr("No forecast until this is mended: %1").arg(translatedMessage(errors.front().message));
    emit changed();
}

void ForecastModel::watchLoss()
{
    watchNext(m_forecast.now.runs, m_forecast.now.simulationSetup.bot, false, m_nextLoss);
}

void ForecastModel::watchExpert()
{
    watchNext(m_forecast.runsOfRung(lab::ladderBots.size() - 1), bots::Bot::Expert, true, m_nextWin);
}

void ForecastModel::watchNext(const std::vector<lab::BattleResult>& runs, bots::Bot bot, bool won, std::size_t& next)
{
    for (std::size_t tried = 0; tried < runs.size() && !m_stale; ++tried) {
        const std::size_t run = next++ % runs.size();
        if (runs[run].won() != won)
            continue;
        const lab::SimulationSetup fight{m_forecast.now.simulationSetup.rules, bot};
        m_recording.start([this, fight, run](parallel::Progress& progress, const BackgroundJob::Report& report) {
            report([this, recorded = lab::record(fight, lab::targetSeed + run, &progress.cancelled)] {
                emit battleWanted(recorded);
            });
        });
        return;
    }
}

} // namespace bw::editor
