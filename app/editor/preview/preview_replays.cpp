// Loading and saving replays in the preview.

#include "app/editor/core/file_chooser.h"
#include "app/editor/core/text.h"
#include "app/editor/preview/notices.h"
#include "app/editor/preview/preview.h"
#include "app/exchange/replay_files.h"
#include "engine/battle/compile.h"

#include <QDir>
#include <QFileInfo>
#include <QSettings>

#include <limits>

namespace bw::editor {
namespace {

constexpr auto replayFolderSetting = "replays/folder";

QDir replayFolder()
{
    return QSettings().value(replayFolderSetting, QDir::homePath()).toString();
}

QString replayFilter()
{
    return Preview::tr("Replays (*.json);;All files (*)");
}

} // namespace

battle::RulesetPtr Preview::compileToLoad(const battle::Setup& setup, const QString& failure)
{
    const auto rules = battle::compile(content(), setup);
    if (!rules)
        emit alerted(failure, problemLines(content(), rules.error()).join(u'\n'));
    return rules.value_or(nullptr);
}

void Preview::load(playthrough::Playthrough recorded)
{
    m_setup = recorded.battle().rules().setup;
    m_setup.states.clear();
    m_setup.variables.clear();
    m_seed = recorded.battle().state().seed;
    m_aside.reset();
    m_route.choose({});
    m_fight.load(std::move(recorded));
    present();
    setPaused(false);
}

// Setup options that came from a replay or a bot are dropped when another troop or party is picked.
void Preview::forgetLoadedSetup()
{
    m_setup = {.troop = m_setup.troop, .party = m_setup.party, .turns = m_setup.turns};
}

void Preview::watch(const lab::RecordedBattle& recorded)
{
    const battle::RulesetPtr rules = compileToLoad(recorded.setup, tr("That battle cannot be shown"));
    if (!rules)
        return;
    playthrough::Playthrough played(rules, recorded.seed);
    for (auto choice = recorded.choices.begin(); played.battle().awaiting() != battle::Awaiting::Nothing;) {
        if (played.battle().awaiting() == battle::Awaiting::Time)
            played.advance(std::numeric_limits<int>::max());
        else if (choice == recorded.choices.end() || played.submit(*choice++))
            break;
    }
    load(std::move(played));
}

void Preview::openReplay(const QString& path)
{
    const QString failure = tr("The replay cannot be opened");
    const QString name = QFileInfo(path).fileName();
    const auto file = exchange::readReplay(path);
    if (!file)
        return emit alerted(failure, translatedMessage(schema::toText(file.error())));
    // A bot that played on from the end would seem to be part of the recording.
    setAutoPlay(false);
    const auto* replay = std::get_if<playthrough::Replay>(&*file);
    if (!replay)
        return openWalk(std::get<playthrough::RouteReplay>(*file), name, failure);
    const battle::RulesetPtr rules = compileToLoad(replay->setup, failure);
    if (!rules)
        return;
    playthrough::Playthrough recorded(rules, replay->seed, replay->inputs, replay->tweaks);
    recorded.playRecorded();
    load(std::move(recorded));
    emit revealWanted(content::RecordId{content::Kind::Troop, m_setup.troop}.path());
    emit noticed(wasRecordedUnder(*replay, *rules)
                     ? tr("Playing “%1”.").arg(name)
                     : tr("The rules have changed since “%1” was recorded, so the battle may differ.").arg(name));
}

void Preview::openWalk(const playthrough::RouteReplay& replay, const QString& name, const QString& failure)
{
    const auto preparedRoute = route::prepare(content(), replay.setup);
    if (!preparedRoute)
        return emit alerted(failure, problemLines(content(), preparedRoute.error()).join(u'\n'));
    // Selects the route first, since doing so resets a loaded setup.
    emit revealWanted(content::RecordId{content::Kind::Route, (*preparedRoute)->setup.route}.path());
    m_runner.setShow(nullptr);
    m_setup = replay.setup.fights;
    m_seed = replay.seed;
    m_aside.reset();
    m_route.choose({});
    m_route.choose((*preparedRoute)->setup.route);
    updateFight();
    m_route.show()->follow(replay);
    present();
    setPaused(false);
    emit noticed(goesAsRecorded(replay, *preparedRoute)
                     ? tr("Playing “%1”.").arg(name)
                     : tr("The project has changed since “%1” was recorded, and the journey differs.").arg(name));
}

void Preview::saveReplay(const QString& path)
{
    if (!routeShow() && !m_fight.stage())
        return;
    const auto replay = routeShow()
        ? playthrough::AnyReplay(replayOf(routeShow()->playthrough(), stage() ? &m_route.whole() : nullptr))
        : m_fight.whole().replay();
    if (const auto written = exchange::writeReplay(path, replay))
        emit noticed(tr("Saved the replay “%1”.").arg(QFileInfo(path).fileName()));
    else
        emit alerted(tr("The replay was not saved"), translatedMessage(schema::toText(written.error())));
}

void Preview::askOpenReplay()
{
    chooseFile(this, {tr("Open a replay"), replayFilter(), replayFolder().path()}, [this](const QString& path) {
        QSettings().setValue(replayFolderSetting, QFileInfo(path).path());
        openReplay(path);
    });
}

void Preview::askSaveReplay()
{
    const std::string& key = routeShow() ? routeShow()->walk().preparedRoute().setup.route : m_setup.troop;
    const QString proposed = replayFolder().filePath(toQt(key) + u'-' + seedText() + ".replay.json");
    chooseFile(this, {tr("Save the replay"), replayFilter(), proposed, "json"}, [this](const QString& path) {
        QSettings().setValue(replayFolderSetting, QFileInfo(path).path());
        saveReplay(path);
    });
}

} // namespace bw::editor
