#include "app/editor/looks/source_watcher.h"

#include "app/editor/core/asset_import.h"
#include "app/editor/core/asset_sources.h"
#include "app/editor/core/text.h"

#include <QFileInfo>
#include <QSet>

namespace bw::editor {

SourceWatcher::SourceWatcher(QObject* parent)
    : QObject(parent)
{
    // A paint program writes a file in several steps, so wait until it has been quiet this long.
    constexpr int quietMilliseconds = 200;
    m_quiet.setSingleShot(true);
    m_quiet.setInterval(quietMilliseconds);
    connect(&m_quiet, &QTimer::timeout, this, &SourceWatcher::reloadChanged);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_quiet, qOverload<>(&QTimer::start));
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, &m_quiet, qOverload<>(&QTimer::start));
}

void SourceWatcher::setProject(Project* project)
{
    m_project = project;
    connect(project, &Project::opened, &m_quiet, qOverload<>(&QTimer::start));
    connect(project, &Project::changed, this, [this](const document::Change& change) {
        const auto isAsset = [](const content::RecordId& record) { return record.kind == content::Kind::Asset; };
        if (std::any_of(change.records.begin(), change.records.end(), isAsset))
            m_quiet.start();
    });
    m_quiet.start();
    emit projectChanged();
}

void SourceWatcher::reloadChanged()
{
    if (!m_project->isOpen())
        return;
    const AssetSources sources(m_project->path());
    const content::Content content = m_project->content();
    QMultiHash<QString, const content::Asset*> byHash;
    for (const content::RecordPtr& record : content.records(content::Kind::Asset)) {
        const auto* asset = static_cast<const content::Asset*>(record.get());
        byHash.insert(toQt(asset->hash), asset);
    }

    QStringList followed;
    QStringList reloaded;
    std::vector<content::Edit> edits;
    for (const AssetSource& source : sources.all()) {
        QList<const content::Asset*> followers;
        for (const QString& hash : source.hashes)
            followers << byHash.values(hash);
        if (followers.isEmpty())
            continue;
        followed << source.path;
        if (AssetSources::stampOf(source.path) == source.stamp)
            continue;
        // A file that is gone or half written leaves the asset as it is.
        const auto read = readAsset(*m_project->document(), source.path, followers.first()->media);
        if (!read)
            continue;
        sources.remember(source.path, read->hash, true);
        if (toQt(read->hash) == source.hashes.last())
            continue;
        reloaded << toQt(read->file);
        for (const content::Asset* asset : followers)
            edits.push_back(content::Edit::set({"assets", asset->key, "hash"}, read->hash));
    }
    watch(followed);

    const QString what =
        reloaded.size() == 1 ? reloaded.first() : tr("%n file(s)", nullptr, static_cast<int>(reloaded.size()));
    if (!edits.empty() && m_project->apply(tr("Reload %1").arg(what), edits))
        emit m_project->noticed(tr("Reloaded %1.").arg(what));
}

// Folders too, since many programs save by putting a new file in the old one's place.
void SourceWatcher::watch(const QStringList& files)
{
    QSet<QString> wanted;
    for (const QString& file : files) {
        for (const QString& path : {file, QFileInfo(file).absolutePath()}) {
            if (QFileInfo::exists(path))
                wanted << path;
        }
    }
    for (const QString& path : m_watcher.files() + m_watcher.directories()) {
        if (!wanted.remove(path))
            m_watcher.removePath(path);
    }
    if (!wanted.isEmpty())
        m_watcher.addPaths(wanted.values());
}

} // namespace bw::editor
