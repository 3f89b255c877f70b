#include "app/exchange/text/dump.h"

#include "app/exchange/text/positions.h"
#include "app/exchange/text_form.h"
#include "app/storage/files.h"
#include "engine/content/looks.h"
#include "engine/pack/manifest.h"
#include "engine/schema/json.h"

#include <QDir>

namespace bw::exchange {
namespace {

// "heroes/ada.json", of a path that ends so.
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
    const QString name = asset ? assetFileName(*asset) : QString();
    if (old && old->record && asset && name == oldName && hashOfAsset(old->record) == hashOfAsset(asset))
        return;
    const bool hasBytes = asset && assetBytes && !hashOfAsset(asset).empty() && assetBytes(hashOfAsset(asset));
    if (hasBytes)
        changes.written.push_back({name, [asset, &assetBytes] { return assetBytes(hashOfAsset(asset)).value_or(""); }});
    if (!oldName.isEmpty() && (!hasBytes || oldName != name))
        changes.removed << oldName;
}

schema::Result<void> checkUnclaimed(const QDir& folder)
{
    if (QFileInfo::exists(folder.path()) && !folder.exists())
        return storage::fileFailure(folder.path(), "is a file. The text form is a folder.");
    for (const QFileInfo& inner : folder.entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Name)) {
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
    if (id.kind == content::Kind::Asset)
        stageAssetBytes(changes, record, old, assetBytes);
    const QString name = old ? nameInFolder(old->path) : recordFileName(id);
    if (!record) {
        if (old)
            changes.removed << name;
        return;
    }
    std::string text = recordFileText(id.kind, *record, position);
    if (!old || storage::readFile(old->path, largestJsonMegabytes) != text)
        changes.written.push_back({name, [text = std::move(text)] { return text; }});
}

schema::Result<Dumped> dumpTextForm(const content::Content& content, const content::AssetBytes& assetBytes,
                                    const QString& folder)
{
    if (folder.isEmpty())
        return schema::failure("The folder needs a name.");
    const HeldFolder held(folder);
    FolderIndex old;
    FolderChanges changes;
    const bool isOurs = QFileInfo::exists(QDir(folder).filePath(markerFileName));
    if (const auto usable = isOurs ? old.read(held) : checkUnclaimed(folder); !usable)
        return tl::unexpected(usable.error());
    if (!isOurs) {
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
