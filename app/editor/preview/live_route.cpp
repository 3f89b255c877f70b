#include "app/editor/preview/live_route.h"

#include "app/editor/core/text.h"
#include "app/editor/preview/notices.h"
#include "engine/bots/bot.h"
#include "engine/wording/refusals.h"

#include <QObject>

namespace bw::editor {

LiveRoute::LiveRoute(stage::Host host)
    : m_host(std::move(host))
{
}

void LiveRoute::choose(const std::string& key)
{
    if (std::exchange(m_key, key) == key)
        return;
    m_show.reset();
    dropFuture();
    m_preparedRoute.reset();
    m_errors.clear();
}

void LiveRoute::update(const content::Content& content, battle::Setup fights, std::uint64_t seed)
{
    if (!content.find(content::Kind::Route, m_key))
        return choose({});
    fights.troop.clear();
    battle::Setup wanted = fights;
    wanted.states = m_fights.states;
    wanted.variables = m_fights.variables;
    const bool goesOn = m_show && wanted == m_fights && seed == m_seed;
    const auto preparedRoute = route::prepare(content, {m_key, goesOn ? wanted : fights});
    m_errors = preparedRoute ? schema::Problems() : preparedRoute.error();
    if (!preparedRoute)
        return;
    m_preparedRoute = *preparedRoute;
    if (goesOn)
        return replayOnCourse();
    m_fights = std::move(fights);
    m_seed = seed;
    restart();
}

void LiveRoute::replayOnCourse()
{
    const stage::Stage* fought = stage();
    m_show->replayOn(m_preparedRoute,
                     [](const battle::Battle& battle) { return bots::choose(battle, bots::Bot::Sensible); });
    if (stage() && stage() == fought)
        replayFuture();
    else
        dropFuture();
}

void LiveRoute::putOnStage(playthrough::Playthrough playthrough)
{
    m_show->replaceFight(std::move(playthrough));
}

// Applies to every fight of the walk, because the tweak is replayed along with all of them.
bool LiveRoute::widen(const battle::Setup& included)
{
    battle::Setup wider = m_fights;
    wider.states = included.states;
    wider.variables = included.variables;
    const auto preparedRoute = route::prepare(m_preparedRoute->content, {m_preparedRoute->setup.route, wider});
    if (!preparedRoute || !m_show->errors().empty())
        return false;
    m_fights = std::move(wider);
    m_preparedRoute = *preparedRoute;
    replayOnCourse();
    return true;
}

void LiveRoute::rename(content::Kind kind, const std::string& from, const std::string& to)
{
    if (kind == content::Kind::Route && m_key == from)
        m_key = to;
    renameIn(m_fights, kind, from, to);
    if (m_show)
        m_show->rename(kind, from, to);
    renameInFuture(kind, from, to);
}

void LiveRoute::restart()
{
    dropFuture();
    if (m_preparedRoute)
        m_show = std::make_unique<stage::RouteShow>(playthrough::RoutePlaythrough(m_preparedRoute, m_seed), m_host);
}

bool LiveRoute::reaches(const content::RecordId& record) const
{
    if (!m_show)
        return false;
    return stage() ? battleReaches(record) : record.kind == content::Kind::Hero || record.kind == content::Kind::Party;
}

std::string LiveRoute::party() const
{
    return m_preparedRoute ? m_preparedRoute->record->party.key : std::string();
}

QString LiveRoute::progress() const
{
    if (!m_show)
        return {};
    const route::Walk& walk = m_show->walk();
    return (walk.fights() == 1 ? QObject::tr("step %1 · %2 fight") : QObject::tr("step %1 · %2 fights"))
        .arg(walk.steps())
        .arg(walk.fights());
}

QString LiveRoute::trouble(const content::Content& content) const
{
    QStringList lines = problemLines(content, m_errors);
    if (!lines.isEmpty())
        lines.prepend(m_show ? QObject::tr("This is the last good route, until the errors are mended.")
                             : QObject::tr("There is no route to walk until the errors are mended."));
    if (!m_show)
        return lines.join(u'\n');
    if (!m_show->errors().empty())
        lines << (stage() ? QObject::tr("This is the last good battle, until the errors are mended.")
                          : QObject::tr("The party waits here until this troop's errors are mended."))
              << problemLines(content, m_show->errors());
    if (const int fights = m_show->playthrough().fightsFinishedByBot(); fights > 0)
        lines
            << (fights == 1
                    ? QObject::tr("An edit changed an earlier fight, so the sensible bot finished it.")
                    : QObject::tr("An edit changed %1 earlier fights, so the sensible bot finished them.").arg(fights));
    const std::string stop = m_show->whyReplayStops();
    if (!stop.empty())
        lines << translatedMessage(stop);
    if (const stage::Stage* fight = stage()) {
        if (const auto& refusedInput = fight->playthrough().refusedInput(); refusedInput && stop.empty())
            lines << translatedMessage(wording::refusedInputText(fight->battle(), *refusedInput));
        lines << problemLines(content, fight->battle().faults());
    }
    return lines.join(u'\n');
}

} // namespace bw::editor
