#include "app/exchange/text/dump.h"

#include "app/exchange/text/positions.h"
#include "app/exchange/text/text_form.h"
#include "app/storage/files.h"
#include "engine/content/looks/looks.h"
#include "engine/pack/manifest.h"
#include "engine/schema/json.h"

#include <QDir>

namespace bw::exchange {
namespace {

// The last two parts of a path, such as "heroes/ada.json".
QString nameInFolder(const QString& path)
{
    return path.section(u'/', -2);
}

const std::string& hashOfAsset(const content::RecordPtr& asset)
{
    return static_cast<const content::Asset&>(*asset).hash;
}

void stageAssetBytes(FolderChanges& changes, const content::RecordPtr& asset, const RecordFile* old,
                     const content::AssetBytes& assetBytes)
{
    const QString oldName = old && QFileInfo(old->bytesPath).isFile() ? nameInFolder(old->bytesPath) : QString();
    QString name = asset ? assetFileName(*asset) : QString();
    if (isSameName(name, oldName))
        name = oldName;
    if (old && old->record && asset && name == oldName && hashOfAsset(old->record) == hashOfAsset(asset))
        return;
    const auto read = [asset, &assetBytes]() -> schema::Result<std::string> {
        content::AssetFile bytes = assetBytes(hashOfAsset(asset));
        if (!bytes)
            return schema::failure(bytes.fault.empty() ? "An asset's file has just gone missing." : bytes.fault);
        return std::move(*bytes);
    };
    const content::AssetFile bytes =
        asset && assetBytes && !hashOfAsset(asset).empty() ? assetBytes(hashOfAsset(asset)) : content::AssetFile();
    if (!bytes.fault.empty())
        changes.staged = schema::failure(bytes.fault);
    if (bytes)
        changes.written.push_back({name, read, name != oldName && (!old || old->record)});
    if (!oldName.isEmpty() && (!bytes || oldName != name))
        changes.removed << oldName;
}

schema::Result<void> checkUnclaimed(const LockedFolder& held)
{
    const QDir folder(held.path());
    if (!held.isHeld() && folder.exists())
        return folder.isReadable() ? storage::createdMeanwhileFailure(held.path())
                                   : storage::writeFailure(held.path(), "Permission denied");
    if (QFileInfo::exists(folder.path()) && !folder.exists())
        return storage::fileFailure(folder.path(), "is a file. The text form is a folder.");
    for (const QFileInfo& inner : storage::visibleEntries(folder, QDir::Dirs)) {
        if (!jsonFilesIn(inner.filePath()).isEmpty())
            return storage::fileFailure(folder.path(),
                                        "is not a project in the text form, and already has JSON files in “"
                                            + inner.fileName().toStdString() + "”. Choose a new or an empty folder.");
    }
    return {};
}

} // namespace

void stageRecord(FolderChanges& changes, const content::RecordId& id, const content::RecordPtr& record, double position,
                 const RecordFile* old, const content::AssetBytes& assetBytes)
{
    if (id.kind == content::Kind::Asset && changes.staged)
        stageAssetBytes(changes, record, old, assetBytes);
    const QString oldName = old ? nameInFolder(old->path) : QString();
    // A file keeps its own spelling, unless that is one that Windows forbids.
    const QString usual = recordFileName(id);
    const bool keepsName =
        old && isSameName(QFileInfo(oldName).completeBaseName(), QFileInfo(usual).completeBaseName());
    const QString name = keepsName ? oldName : usual;
    if (old && (!record || !keepsName))
        changes.removed << oldName;
    if (!record)
        return;
    std::string text = recordFileText(id.kind, *record, position);
    if (!keepsName || storage::readFile(old->path, maxJsonMegabytes) != text)
        changes.written.push_back({name, [text = std::move(text)] { return text; }});
}

bool holdsTextForm(const QString& folder)
{
    return QFileInfo::exists(QDir(folder).filePath(markerFileName));
}

schema::Result<Dumped> dumpTextForm(const content::Content& content, const content::AssetBytes& assetBytes,
                                    const QString& folder)
{
    const LockedFolder held(folder);
    if (!held.isHeld() || !holdsTextForm(folder))
        return dumpTextForm(content, assetBytes, held, nullptr);
    FolderIndex old;
    return old.read(held).and_then([&] { return dumpTextForm(content, assetBytes, held, &old); });
}

schema::Result<Dumped> dumpTextForm(const content::Content& content, const content::AssetBytes& assetBytes,
                                    const LockedFolder& held, const FolderIndex* known)
{
    if (held.path().isEmpty())
        return schema::failure("The folder needs a name.");
    const FolderIndex none;
    const FolderIndex& old = known ? *known : none;
    FolderChanges changes;
    if (!known) {
        if (const auto usable = checkUnclaimed(held); !usable)
            return tl::unexpected(usable.error());
        changes.written.push_back({markerFileName, [] {
                                       const schema::Value header = pack::formatHeader("project", textFormVersion);
                                       return schema::toJson(header, schema::JsonLayout::Indented) + '\n';
                                   }});
    }

    for (const content::KindInfo& kind : content::kinds()) {
        const content::Records& records = content.records(kind.kind);
        std::vector<std::string> keys(records.size());
        std::transform(records.begin(), records.end(), keys.begin(), [](const auto& record) { return record->key; });
        const std::vector<double> positions = positionsFor(keys, old.files(kind.kind));
        for (std::size_t index = 0; index < records.size(); ++index) {
            const content::RecordId id{kind.kind, keys[index]};
            stageRecord(changes, id, records[index], positions[index], old.find(id), assetBytes);
        }
        for (const auto& [key, file] : old.files(kind.kind)) {
            if (content.indexOf(kind.kind, key) < 0)
                stageRecord(changes, {kind.kind, key}, nullptr, noPosition, &file, assetBytes);
        }
    }
    return held.write(changes).map([&] {
        return Dumped{changes.written.size(), static_cast<std::size_t>(changes.removed.size())};
    });
}

} // namespace bw::exchange
