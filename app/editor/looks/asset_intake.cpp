#include "app/editor/looks/asset_intake.h"

#include "app/editor/core/asset_import.h"
#include "app/editor/core/asset_sources.h"
#include "app/editor/core/file_chooser.h"
#include "app/editor/looks/asset_matching.h"

#include <QDirIterator>
#include <QSet>

namespace bw::editor {
namespace {

using content::Kind;

constexpr int maxEntriesSearched = 50000;
constexpr int maxFilesImported = 500;

std::vector<const content::Asset*> missingAssetsOf(const content::Content& content)
{
    std::vector<const content::Asset*> missing;
    for (const content::RecordPtr& record : content.records(Kind::Asset)) {
        if (const auto* asset = static_cast<const content::Asset*>(record.get()); asset->hash.empty())
            missing.push_back(asset);
    }
    return missing;
}

// Nothing if the folder is too large to search.
std::optional<QStringList> mediaFilesUnder(const QString& folder)
{
    QStringList files;
    QDirIterator entries(folder, QDir::AllEntries | QDir::NoDotAndDotDot, QDirIterator::Subdirectories);
    for (int seen = 0; entries.hasNext(); ++seen) {
        const QFileInfo entry = entries.nextFileInfo();
        if (seen == maxEntriesSearched)
            return std::nullopt;
        if (entry.isFile() && !entry.fileName().startsWith(u'.') && mediaByEnding(entry.fileName()))
            files << entry.filePath();
    }
    files.sort();
    return files;
}

// The edits for one batch of imported files, and the counts to report.
class AssetBatch {
public:
    explicit AssetBatch(Project& project)
        : m_project(project)
        , m_content(project.content())
    {
        for (const content::RecordPtr& record : m_content.records(Kind::Asset))
            m_keysByHash[static_cast<const content::Asset&>(*record).hash] = record->key;
    }

    void fillMissing(const QStringList& paths)
    {
        const AssetMatcher matcher(paths);
        for (const content::Asset* asset : missingAssetsOf(m_project.content())) {
            const QStringList files = matcher.filesFor(*asset);
            m_claimed += QSet(files.begin(), files.end());
            if (files.size() > 1)
                refusals << Project::tr("%1 could be %2 or %3. Drop in the one that you mean.")
                                .arg(toQt(asset->title()), files[0], files[1]);
            if (const auto found = files.size() == 1 ? read(files[0], asset->media) : std::nullopt) {
                edits.push_back(content::Edit::set({"assets", asset->key, "file"}, found->file));
                edits.push_back(content::Edit::set({"assets", asset->key, "hash"}, found->hash));
                m_keysByHash[found->hash] = shown = asset->key;
                ++filled;
            }
        }
    }

    void add(const QString& path)
    {
        const auto asset = m_claimed.contains(path) ? std::nullopt : read(path, std::nullopt);
        if (!asset)
            return;
        if (const auto known = m_keysByHash.find(asset->hash); known != m_keysByHash.end()) {
            shown = known->second;
            ++held;
            return;
        }
        const NewRecord record = assetRecord(m_content, *asset);
        // Applied to the working copy, so that the next asset gets a different key.
        if (!content::apply(m_content, record.edit))
            return;
        edits.push_back(record.edit);
        m_keysByHash[asset->hash] = shown = record.id.key;
        ++added;
    }

    std::vector<content::Edit> edits;
    QStringList refusals;
    std::string shown; // The last asset that a file led to.
    int filled = 0;
    int added = 0;
    int held = 0; // How many files were already in the project.

private:
    std::optional<content::Asset> read(const QString& path, std::optional<content::Media> media)
    {
        const auto asset = readAsset(*m_project.document(), path, media);
        if (!asset) {
            refusals << QFileInfo(path).fileName() + ": " + translatedMessage(asset.error().message);
            return std::nullopt;
        }
        AssetSources(m_project.path()).remember(path, asset->hash);
        return *asset;
    }

    Project& m_project;
    content::Content m_content;
    std::map<std::string, std::string> m_keysByHash;
    QSet<QString> m_claimed;
};

QString reportOn(const AssetBatch& batch, int stillMissing)
{
    QStringList parts;
    for (const auto& [count, words] : {std::pair(batch.filled, Project::tr("Missing assets filled: %1.")),
                                       std::pair(batch.added, Project::tr("New assets: %1.")),
                                       std::pair(batch.held, Project::tr("Already in the project: %1.")),
                                       std::pair(stillMissing, Project::tr("Still missing: %1."))}) {
        if (count > 0)
            parts << words.arg(count);
    }
    return parts.join(u' ');
}

} // namespace

void AssetIntake::setForm(Form* form)
{
    m_form = form;
    connect(form, &Form::changed, this, &AssetIntake::changed);
    emit changed();
}

int AssetIntake::missing() const
{
    return m_form ? static_cast<int>(missingAssetsOf(m_form->content()).size()) : 0;
}

void AssetIntake::take(const QList<QUrl>& urls)
{
    constexpr qsizetype maxRefusalsListed = 8;
    Project& project = m_form->project();
    if (!project.isOpen())
        return;
    project.commitTyping();
    const QString refused = tr("Nothing was imported");
    QStringList files;
    QStringList inFolders;
    for (const QUrl& url : urls) {
        const QString path = url.toLocalFile();
        if (path.isEmpty())
            return emit project.alerted(refused, tr("Only files on this computer can be dropped in. Save it first."));
        if (!QFileInfo(path).isDir())
            files << path;
        else if (const std::optional<QStringList> found = mediaFilesUnder(path))
            inFolders << *found;
        else
            return emit project.alerted(
                refused,
                tr("“%1” holds more than %2 files. Choose a folder inside it.").arg(path).arg(maxEntriesSearched));
    }
    const bool fills = missing() > 0;
    const QStringList fresh = fills ? files : files + inFolders;
    if (fresh.size() > maxFilesImported)
        return emit project.alerted(refused, tr("At most %1 files can be imported at once.").arg(maxFilesImported));

    AssetBatch batch(project);
    batch.fillMissing(files + inFolders);
    for (const QString& path : fresh)
        batch.add(path);
    if (!batch.edits.empty()
        && !project.apply(batch.added > 0 ? tr("Import files") : tr("Fill missing assets"), batch.edits))
        return;
    // If the files only restored missing assets, the current page stays open.
    if (batch.added > 0 || batch.held > 0)
        m_form->selection().select({Kind::Asset, batch.shown});
    emit project.noticed(reportOn(batch, missing()));

    if (const qsizetype more = batch.refusals.size() - maxRefusalsListed; more > 0)
        batch.refusals = batch.refusals.first(maxRefusalsListed) << tr("And %1 more.").arg(more);
    if (!batch.refusals.isEmpty())
        emit project.alerted(batch.shown.empty() ? refused : tr("Some files were left out"),
                             batch.refusals.join(u'\n'));
    else if (batch.shown.empty())
        emit project.alerted(refused,
                             fills ? tr("No file in the folder is named like a missing asset. To add files as new "
                                        "assets, drop in the files themselves.")
                                   : tr("The folder holds no PNG, JPEG, WebP, SVG, WAV, Ogg or font file."));
}

void AssetIntake::askFolder()
{
    m_form->project().commitTyping();
    chooseFile(this, {.title = tr("Choose a folder of art and sound"), .start = importFolder(), .wantsFolder = true},
               [this](const QString& path) { take({QUrl::fromLocalFile(path)}); });
}

} // namespace bw::editor
