#include "app/editor/balance/forecast.h"

#include "app/editor/balance/forecast_figures.h"
#include "app/editor/text.h"
#include "engine/lab/standing.h"

#include <QThread>

namespace bw::editor {

Forecast::Forecast(Project& project)
    : m_project(project)
{
}

void Forecast::follow(const battle::Setup& setup)
{
    if (setup == m_setup && !m_edited)
        return;
    m_setup = setup;
    restart();
}

void Forecast::setLive(bool live)
{
    m_live = live;
    restart();
}

void Forecast::noteEdit(const document::Change& change)
{
    for (const document::Change::Rename& rename : change.renames) {
        if (rename.kind == content::Kind::Bot && rename.from == m_bot)
            m_bot = rename.to;
    }
    if (!lab::stockBot(m_bot) && !m_project.content().find(content::Kind::Bot, m_bot))
        m_bot.clear();
    m_keepsBefore = m_keepsBefore && m_project.continuesGesture();
    m_edited = true;
    // A report from before the edit must not pass for one after it.
    m_job.cancel();
    m_stale = true;
}

void Forecast::clear()
{
    m_setup = {};
    m_bot.clear();
    restart();
}

void Forecast::setBot(const QString& key)
{
    m_bot = key.toStdString();
    restart();
    emit botChanged();
}

void Forecast::restart()
{
    const Matchup matchup = matchupFor(m_project.content(), m_setup, m_bot);
    // An edit that changes the troop's party is still an edit to compare across.
    const bool comparable =
        matchup.isSameFightAs(m_matchup) || (m_edited && matchup.setup.troop == m_matchup.setup.troop);
    const bool plays = m_live && !m_setup.troop.empty();
    if (!comparable || !plays) {
        m_outlook = {};
        m_figures.clear();
        m_trouble.clear();
    }
    m_matchup = matchup;
    m_edited = false;
    m_stale = plays;
    emit changed();
    if (!plays)
        return m_job.cancel();

    m_job.start([this, content = m_project.content(), matchup, outlook = m_outlook,
                 keepsBefore = m_keepsBefore](lab::Effort& effort, const BackgroundJob::Report& report) mutable {
        auto contest = lab::prepare(content, matchup.setup, matchup.bot);
        if (!contest)
            return report([this, errors = contest.error()] { showErrors(errors); });
        const bool turned = outlook.turnTo(std::move(*contest), keepsBefore);
        do {
            if (!outlook.now.runs.empty())
                report([this, outlook, turned] { show(outlook, turned); });
            // Once the figure is good to a few points, a core is left to the stage.
            if (std::ssize(outlook.now.runs) >= lab::targetRuns)
                effort.threads = std::max(1, QThread::idealThreadCount() - 1);
        } while (outlook.refine(effort));
    });
}

void Forecast::show(lab::Outlook outlook, bool turned)
{
    if (!outlook.now.contest.playsAs(m_outlook.now.contest))
        m_nextLoss = 0;
    m_outlook = std::move(outlook);
    m_keepsBefore = m_keepsBefore || (turned && m_outlook.before.contest.rules);
    m_figures = figuresOf(m_outlook, m_matchup);
    const int faulty = lab::summarise(m_outlook.now.runs).faultyRuns;
    m_trouble = faulty == 0 ? QString() : tr("%1 of these battles had a fault. The Balance page names it.").arg(faulty);
    m_stale = false;
    emit changed();
}

void Forecast::showErrors(const schema::Problems& errors)
{
    m_trouble = tr("No forecast until this is mended: %1").arg(toQt(errors.front().message));
    emit changed();
}

void Forecast::watchLoss()
{
    const std::vector<lab::Run>& runs = m_outlook.now.runs;
    for (std::size_t tried = 0; tried < runs.size() && !m_stale; ++tried) {
        const std::size_t run = m_nextLoss++ % runs.size();
        if (!runs[run].won()) {
            const lab::Contest& contest = m_outlook.now.contest;
            emit battleWanted(battle::Setup(contest.rules->setup), lab::targetSeed + run, contest.bot);
            return;
        }
    }
}

} // namespace bw::editor
