#include "app/editor/reuse/copied_content.h"

#include "app/editor/core/text.h"
#include "engine/content/looks/looks.h"
#include "engine/content/references.h"
#include "engine/content/variants.h"
#include "engine/schema/json.h"

#include <QDataStream>
#include <QIODevice>
#include <QMap>

#include <algorithm>
#include <set>

namespace bw::editor {

using content::RecordId;

std::vector<RecordId> linkedFrom(const content::Content& content, const schema::Path& path,
                                 const std::function<bool(const RecordId&)>& descend)
{
    std::vector<RecordId> found;
    std::set<RecordId> seen;
    const auto follow = [&](const schema::Path& place) {
        for (const content::Reference& reference : content::referencesFrom(content, content::recordOf(place).value())) {
            const RecordId& target = reference.target;
            if (schema::startsWith(reference.path, place) && content.find(target.kind, target.key)
                && seen.insert(target).second)
                found.push_back(target);
        }
    };
    if (path.size() == 2)
        seen.insert(content::recordOf(path).value());
    follow(path);
    // NOLINTNEXTLINE(modernize-loop-convert): the list grows as it is read.
    for (std::size_t next = 0; next < found.size(); ++next) {
        if (const RecordId id = found[next]; descend(id))
            follow(id.path());
    }
    return found;
}

std::string assetHashOf(content::Kind kind, const content::Record& record)
{
    return kind == content::Kind::Asset ? static_cast<const content::Asset&>(record).hash : std::string();
}

CopiedContent CopiedContent::take(const content::Content& content, const content::AssetBytes& bytes,
                                  const schema::Path& path)
{
    const RecordId owner = content::recordOf(path).value();
    content::Content source = content;
    // A variant's list item may be inherited from its base, so it is read as the page shows it.
    if (const content::RecordPtr record = content.find(owner.kind, owner.key); path.size() > 2 && !record->base.empty())
        content::apply(source, content::detachEdit(content, owner)).value();

    std::vector<RecordId> needed = linkedFrom(source, path, [](const RecordId&) { return true; });
    if (std::find(needed.begin(), needed.end(), owner) == needed.end())
        needed.push_back(owner);
    std::sort(needed.begin(), needed.end(), [&source](const RecordId& one, const RecordId& other) {
        return std::pair(one.kind, source.indexOf(one.kind, one.key))
            < std::pair(other.kind, source.indexOf(other.kind, other.key));
    });

    CopiedContent copied{path};
    for (const RecordId& id : needed) {
        const content::RecordPtr record = source.find(id.kind, id.key);
        copied.records.insert(id.kind, copied.records.records(id.kind).size(), record);
        if (const std::string hash = assetHashOf(id.kind, *record); !hash.empty()) {
            if (std::optional<std::string> read = bytes(hash))
                copied.assetBytes[hash] = std::move(*read);
        }
    }
    return copied;
}

QByteArray CopiedContent::toBytes() const
{
    QMap<QString, QByteArray> assets;
    for (const auto& [hash, bytes] : assetBytes)
        assets[toQt(hash)] = QByteArray::fromStdString(bytes);
    QByteArray all;
    QDataStream stream(&all, QIODevice::WriteOnly);
    stream << toQt(schema::dotted(path)) << QByteArray::fromStdString(schema::toJson(content::toValue(records)))
           << assets;
    return all;
}

schema::Result<CopiedContent> CopiedContent::fromBytes(const QByteArray& bytes)
{
    QString path;
    QByteArray json;
    QMap<QString, QByteArray> assets;
    QDataStream stream(bytes);
    stream >> path >> json >> assets;
    auto records = schema::parseJson(json.toStdString()).and_then(content::contentFrom);
    if (!records)
        return tl::unexpected(records.error());
    CopiedContent copied{schema::parsePath(path.toStdString()), std::move(*records)};
    const std::optional<RecordId> owner = content::recordOf(copied.path);
    if (!owner || !copied.records.find(owner->kind, owner->key))
        return schema::failure("What was copied is incomplete.");
    for (auto asset = assets.cbegin(); asset != assets.cend(); ++asset)
        copied.assetBytes[asset.key().toStdString()] = asset.value().toStdString();
    return copied;
}

} // namespace bw::editor
