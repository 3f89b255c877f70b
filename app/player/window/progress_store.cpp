#include "app/player/window/progress_store.h"

#include "engine/content/records/settings.h"
#include "engine/pack/save_file.h"
#include "engine/schema/digest.h"

#include <QDir>
#include <QSaveFile>

namespace bw::player {

ProgressStore::ProgressStore(QString folder, std::string game)
    : m_folder(std::move(folder))
    , m_game(std::move(game))
{
}

QString ProgressStore::pathOf(const std::string& route) const
{
    return m_folder + u'/' + QString::fromStdString(schema::sha256(m_game + '\n' + route).substr(0, 32)) + ".save";
}

bool ProgressStore::has(const std::string& route) const
{
    return !m_folder.isEmpty() && QFileInfo(pathOf(route)).isFile();
}

// The file has the route's save on one line and, if the party is in a fight, that battle's on the next.
schema::Result<std::unique_ptr<stage::RouteShow>>
ProgressStore::restore(const content::Content& content, const std::string& route, const stage::Host& host) const
{
    const auto unfit = [&content] { return schema::failure(content::settingsOf(content).words.gameChanged); };
    QFile file(pathOf(route));
    if (!file.open(QIODevice::ReadOnly))
        return schema::failure("The saved game cannot be read: " + file.errorString().toStdString());
    const auto saved = pack::routeFromSave(file.readLine(pack::maxSave).toStdString());
    if (!saved)
        return schema::failure("The saved game " + saved.error().message);
    const auto preparedRoute = route::prepare(content, saved->setup);
    if (!preparedRoute)
        return unfit();
    playthrough::RoutePlaythrough walked(*preparedRoute, *saved);
    if (schema::hexText(walked.walk().hash()) != saved->walkHash)
        return unfit();
    auto show = std::make_unique<stage::RouteShow>(std::move(walked), host);
    // A fight that no longer fits starts again, which is better than losing the journey.
    const auto battle = pack::battleFromSave(file.readLine(pack::maxSave).toStdString());
    if (battle && show->walk().status() == route::Status::Fighting) {
        const auto rules = show->walk().compileFight();
        if (auto fight = rules ? playthrough::resume(*rules, battle->replay, battle->bookmark) : std::nullopt)
            show->resumeFight(std::move(*fight));
    }
    return show;
}

schema::Result<void> ProgressStore::keep(const stage::RouteShow& show)
{
    const route::Walk& walk = show.walk();
    const QString path = pathOf(walk.preparedRoute().record->key);
    if (m_folder.isEmpty())
        return {};
    if (walk.status() == route::Status::Arrived || walk.steps() + walk.partyChanges() == 0) {
        m_written.clear();
        QFile::remove(path);
        return {};
    }
    playthrough::RouteReplay walked = show.playthrough().replay();
    walked.walkHash = schema::hexText(walk.hash());
    std::string text = pack::saveToJson(walked) + '\n';
    if (const stage::Stage* fight = show.fight())
        text +=
            pack::saveToJson(pack::BattleSave{fight->playthrough().replay(), playthrough::bookmarkOf(fight->battle())})
            + '\n';
    const QByteArray bytes = QByteArray::fromStdString(text);
    if (bytes == m_written)
        return {};
    QDir().mkpath(m_folder);
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.commit())
        return schema::failure("Your progress is not being saved: " + file.errorString().toStdString());
    m_written = bytes;
    return {};
}

} // namespace bw::player
