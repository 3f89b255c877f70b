#include "app/editor/sync/folder_link.h"

#include "app/editor/core/text.h"
#include "app/exchange/core/differences.h"

#include <QDir>
#include <QGuiApplication>

#include <algorithm>

namespace bw::editor {
namespace {

// Long enough for a drag to pause, and for git to finish a checkout.
constexpr int settlingMs = 300;
constexpr int retryMs = 2000;
constexpr int savingMs = 3000;

QVariantMap describeDispute(const content::Content& content, const exchange::SyncConflict& dispute)
{
    const content::RecordPtr& any = dispute.mine ? dispute.mine : dispute.theirs;
    QVariantList lines;
    if (dispute.mine && dispute.theirs) {
        for (const exchange::Difference& each :
             exchange::differences(content, dispute.id.kind, *dispute.mine, *dispute.theirs))
            lines << QVariantMap{{"label", translatedPlace(each.label, &content)},
                                 {"before", toQt(each.before)},
                                 {"after", toQt(each.after)}};
    } else if (dispute.fault.empty()) {
        const auto presence = [](const content::RecordPtr& record) {
            return record ? FolderLink::tr("Is there") : FolderLink::tr("Is not there");
        };
        lines << QVariantMap{{"label", FolderLink::tr("The record")},
                             {"before", presence(dispute.mine)},
                             {"after", presence(dispute.theirs)}};
    }
    return {{"path", toQt(schema::dotted(dispute.id.path()))},
            {"title", toQt(any ? any->title() : dispute.id.key)},
            {"note",
             nounFor(dispute.id.kind) + (dispute.isMarked ? FolderLink::tr(" · git could not merge it") : QString())},
            {"fault", translatedMessage(dispute.fault)},
            {"lines", lines}};
}

} // namespace

FolderLink::FolderLink(Project& project)
    : m_project(project)
{
    m_settling.setSingleShot(true);
    m_saving.setSingleShot(true);
    const auto soon = [this] {
        if (m_sync)
            m_settling.start(settlingMs);
    };
    connect(&project, &Project::opening, this, &FolderLink::release);
    connect(&project, &Project::opened, this, &FolderLink::adoptProject);
    connect(&project, &Project::changed, this, soon);
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, soon);
    // A folder's watch misses a file that a text editor rewrites in place.
    connect(qGuiApp, &QGuiApplication::applicationStateChanged, this, soon);
    connect(&m_settling, &QTimer::timeout, this, &FolderLink::syncNow);
    connect(&m_saving, &QTimer::timeout, this, [this] { m_memory.remember(*m_sync); });
}

FolderLink::~FolderLink()
{
    release();
}

void FolderLink::adoptProject()
{
    m_document = m_project.document();
    m_memory = LinkMemory(m_project.path());
    // Only the editor that has the file locked syncs the folder.
    LinkMemory::Recalled recalled = m_project.isReadOnly() ? LinkMemory::Recalled() : m_memory.recall();
    m_sync = std::move(recalled.sync);
    if (m_sync)
        m_settling.start(0);
    if (recalled.wasReplaced) {
        emit m_project.alerted(
            tr("The project is no longer linked"),
            tr("Its file was replaced since it was linked to a text folder. The File menu can link it again."));
    }
    watch();
    describeDisputes();
}

void FolderLink::release()
{
    if (m_sync && m_document && !m_document->writeBlocker() && (m_settling.isActive() || m_saving.isActive())) {
        // Whatever cannot be written now is still in the project, and is written when that is next opened.
        std::ignore = m_sync->run(m_document->content(), m_document->assetBytes(),
                                  [](const auto&, const auto&) { return false; });
        m_memory.remember(*m_sync);
    }
    m_settling.stop();
    m_saving.stop();
    m_sync.reset();
    m_failure.clear();
}

void FolderLink::link(const QString& folder)
{
    release();
    m_sync = std::make_unique<exchange::FolderSync>(QDir(folder).absolutePath(), m_memory.agreedWith(folder));
    syncNow();
    m_memory.remember(*m_sync);
}

void FolderLink::unlink()
{
    release();
    m_memory.forget();
    watch();
    describeDisputes();
}

void FolderLink::choose(const QString& path, bool mine)
{
    if (!m_sync)
        return;
    exchange::FolderSync::Choices choices;
    for (const exchange::SyncConflict& dispute : m_sync->disputes()) {
        if (path.isEmpty() || path == toQt(schema::dotted(dispute.id.path())))
            choices[dispute.id] = mine ? exchange::Side::Mine : exchange::Side::Theirs;
    }
    sync(choices);
}

void FolderLink::sync(const exchange::FolderSync::Choices& choices)
{
    if (!m_sync)
        return;
    // Syncing records the state that both sides share, which would be wrong if the file lacks the last edits.
    if (m_document->writeBlocker()) {
        m_failure = tr("The folder is left alone until the project can be saved again.");
        m_settling.start(retryMs);
        return emit changed();
    }
    m_failure.clear();
    const auto done = m_sync->run(
        content::Content(m_project.content()), m_document->assetBytes(),
        [&](const std::vector<content::Edit>& edits, const content::AssetBytes& bytes) {
            return reload(edits, bytes, !choices.empty());
        },
        choices);
    if (!done)
        m_failure = translatedMessage(done.error().message);
    if (!m_failure.isEmpty())
        m_settling.start(retryMs);
    else if (!m_saving.isActive())
        m_saving.start(savingMs);
    watch();
    describeDisputes();
}

bool FolderLink::reload(const std::vector<content::Edit>& edits, const content::AssetBytes& assetBytes, bool isChoice)
{
    for (const content::Edit& edit : edits) {
        const std::string& hash = edit.value["hash"].text();
        const content::AssetFile bytes = hash.empty() ? content::AssetFile() : assetBytes(hash);
        if (!bytes.fault.empty())
            m_failure = translatedMessage(bytes.fault);
        if (!bytes.fault.empty() || (bytes && !m_document->addBytes(*bytes)))
            return false;
    }
    if (!m_project.apply(isChoice ? tr("Choose a version") : tr("Reload from the folder"), edits)
        || m_document->writeBlocker())
        return false;
    emit m_project.noticed(tr("Reloaded %n change(s) from the folder", nullptr, static_cast<int>(edits.size())));
    return true;
}

// Called after each change, since git deletes and recreates folders.
void FolderLink::watch()
{
    QStringList wanted;
    if (const QDir root(folder()); m_sync && root.exists()) {
        wanted << root.path();
        for (const content::KindInfo& kind : content::kinds()) {
            if (root.exists(toQt(kind.key)))
                wanted << root.filePath(toQt(kind.key));
        }
    }
    for (const QString& path : m_watcher.directories()) {
        if (!wanted.removeOne(path))
            m_watcher.removePath(path);
    }
    if (!wanted.isEmpty()) {
        m_watcher.addPaths(wanted);
        // Files may have come between reading a new folder and watching it.
        m_settling.start(settlingMs);
    }
}

void FolderLink::describeDisputes()
{
    QVariantList described;
    bool isAnyNew = false;
    QSet<QString> known;
    for (const QVariant& dispute : m_described)
        known << dispute.toMap()["path"].toString();
    for (const exchange::SyncConflict& dispute :
         m_sync ? std::span(m_sync->disputes()) : std::span<const exchange::SyncConflict>()) {
        described << describeDispute(m_project.content(), dispute);
        isAnyNew = isAnyNew || !known.contains(toQt(schema::dotted(dispute.id.path())));
    }
    if (described != m_described) {
        m_described = described;
        emit disputesChanged();
    }
    emit changed();
    if (isAnyNew)
        emit reviewWanted();
}

QString FolderLink::status() const
{
    if (!m_sync)
        return {};
    const QString name = QDir(folder()).dirName();
    if (!faults().isEmpty())
        return tr("%1 has a fault").arg(name);
    if (m_described.isEmpty())
        return tr("Linked to %1").arg(name);
    return tr("%1: %n record(s) to settle", nullptr, static_cast<int>(m_described.size())).arg(name);
}

QStringList FolderLink::faults() const
{
    QStringList all;
    if (!m_failure.isEmpty())
        all << m_failure;
    for (const std::string& stray : m_sync ? std::span(m_sync->strays()) : std::span<const std::string>())
        all << translatedMessage(stray);
    return all;
}

} // namespace bw::editor
