#include "app/exchange/text_form.h"

#include "app/storage/files.h"
#include "engine/content/keys.h"
#include "engine/pack/manifest.h"
#include "engine/schema/digest.h"
#include "engine/schema/json.h"

#include <QDir>

#include <fmt/format.h>

#include <algorithm>
#include <limits>
#include <map>

namespace bw::exchange {
namespace {

using schema::Value;

constexpr int largestJsonMegabytes = 64;
constexpr int largestAssetMegabytes = 256;
constexpr std::string_view orderKey = "position";

struct RecordFile {
    QString path;
    double order = 0;
    Value record;
};

tl::unexpected<schema::Problem> faultIn(const QString& path, const schema::Problem& problem)
{
    return schema::failure(fmt::format("{}: {}", path.toStdString(), schema::toText(problem)));
}

schema::Result<Value> readObject(const QString& path)
{
    const auto text = storage::readFile(path, largestJsonMegabytes);
    if (!text)
        return tl::unexpected(text.error());
    auto value = schema::parseJson(*text);
    if (!value)
        return faultIn(path, value.error());
    if (!value->isObject())
        return faultIn(path, {.message = "It should hold one JSON object, in { }."});
    return value;
}

QFileInfoList jsonFilesIn(const QString& folder)
{
    return QDir(folder).entryInfoList({QStringLiteral("*.json")}, QDir::Files | QDir::System, QDir::Name);
}

schema::Result<RecordFile> readRecordFile(content::Kind kind, const QFileInfo& file)
{
    const QString path = file.filePath();
    const std::string key = file.completeBaseName().toStdString();
    if (const std::string fault = content::keyFault(kind, key); !fault.empty())
        return faultIn(path, {.message = "The file's name is the record's key. " + fault});
    auto record = readObject(path);
    if (!record)
        return tl::unexpected(record.error());
    if (const Value& stated = (*record)["key"]; !stated.isNull() && stated.text() != key)
        return faultIn(path, {{"key"}, "It differs from the file's name. Remove it, or rename the file."});
    const Value order = (*record)[orderKey];
    if (!order.isNull() && !order.isNumber())
        return faultIn(path, {{std::string(orderKey)}, "It should be a number."});
    record->erase(orderKey);
    record->set("key", key);
    return RecordFile{path, order.isNull() ? std::numeric_limits<double>::max() : order.number(), std::move(*record)};
}

class TextFormReader {
public:
    schema::Result<void> readKind(content::Kind kind, const QString& folder)
    {
        std::vector<RecordFile> files;
        for (const QFileInfo& file : jsonFilesIn(folder)) {
            auto read = readRecordFile(kind, file);
            if (!read)
                return tl::unexpected(read.error());
            files.push_back(std::move(*read));
        }
        std::stable_sort(files.begin(), files.end(),
                         [](const RecordFile& one, const RecordFile& other) { return one.order < other.order; });
        for (RecordFile& file : files) {
            if (kind == content::Kind::Asset) {
                if (auto hashed = hashAsset(file.record, folder); !hashed)
                    return hashed;
            }
            if (auto added = m_content.add(kind, file.record); !added) {
                // The file's name already gives the kind and the key.
                schema::Path& path = added.error().path;
                path.erase(path.begin(), path.size() > 2 ? path.begin() + 2 : path.end());
                return faultIn(file.path, added.error());
            }
        }
        return {};
    }

    Source finish()
    {
        return {std::move(m_content),
                [paths = std::move(m_assetPaths)](const std::string& hash) -> std::optional<std::string> {
                    const auto found = paths.find(hash);
                    if (found == paths.end())
                        return std::nullopt;
                    auto bytes = storage::readFile(found->second, largestAssetMegabytes);
                    return bytes ? std::optional(std::move(*bytes)) : std::nullopt;
                }};
    }

private:
    // The bytes are named by the record's key, since two assets may have come from files of one name.
    schema::Result<void> hashAsset(Value& asset, const QString& folder)
    {
        const QString suffix = QFileInfo(QString::fromStdString(asset["file"].text())).suffix();
        const QString path = folder + u'/' + QString::fromStdString(asset["key"].text()) + u'.' + suffix;
        asset.erase("hash");
        if (!QFileInfo(path).isFile())
            return {};
        return storage::readFile(path, largestAssetMegabytes).map([&](const std::string& bytes) {
            const std::string hash = schema::sha256(bytes);
            asset.set("hash", hash);
            m_assetPaths[hash] = path;
        });
    }

    content::Content m_content;
    std::map<std::string, QString> m_assetPaths;
};

schema::Result<void> checkMarker(const QDir& folder)
{
    const QString marker = folder.filePath(QStringLiteral("battlewright.json"));
    if (!QFileInfo::exists(marker))
        return storage::fileFailure(folder.path(), "is not a project in the text form: it has no battlewright.json.");
    const auto header = readObject(marker);
    if (!header)
        return tl::unexpected(header.error());
    if (const auto known = pack::checkFormat(*header, "project", textFormVersion); !known)
        return storage::fileFailure(marker, known.error().message);
    return {};
}

std::vector<std::string> kindKeys()
{
    std::vector<std::string> keys;
    for (const content::KindInfo& kind : content::kinds())
        keys.emplace_back(kind.key);
    return keys;
}

} // namespace

schema::Result<Source> readTextForm(const QString& folder)
{
    if (const auto marked = checkMarker(folder); !marked)
        return tl::unexpected(marked.error());
    TextFormReader reader;
    for (const QFileInfo& inner : QDir(folder).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Name)) {
        const std::string name = inner.fileName().toStdString();
        if (const std::optional<content::Kind> kind = content::kindOfKey(name)) {
            if (const auto read = reader.readKind(*kind, inner.filePath()); !read)
                return tl::unexpected(read.error());
        } else if (!jsonFilesIn(inner.filePath()).isEmpty()) {
            return storage::fileFailure(inner.filePath(),
                                        "holds JSON files, but is not named for a kind of record."
                                            + schema::suggestion(name, kindKeys()));
        }
    }
    return reader.finish();
}

} // namespace bw::exchange
