#include "app/exchange/text/folder_index.h"

#include "app/exchange/text/text_form.h"
#include "app/storage/disk.h"
#include "app/storage/files.h"
#include "engine/content/keys.h"
#include "engine/content/looks/looks.h"
#include "engine/pack/manifest.h"
#include "engine/schema/digest.h"

#include <QDir>
#include <QDirIterator>

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace bw::exchange {
namespace {

constexpr const char* sameKeyFault = ": Another file here has the same key. Keep one.";

std::array<std::int64_t, 3> stampOfFile(const QString& path)
{
    const platform::FileStatus status = storage::fileStatus(path).value_or(platform::FileStatus());
    return {static_cast<std::int64_t>(status.number), status.bytes, status.changed};
}

schema::Result<void> checkMarker(const QDir& folder)
{
    const QString marker = folder.filePath(markerFileName);
    if (!folder.exists())
        return storage::fileFailure(folder.path(),
                                    QFileInfo::exists(folder.path()) ? "is not a folder." : "does not exist.");
    if (!QFileInfo::exists(marker))
        return storage::fileFailure(folder.path(), "is not a project in the text form: it has no battlewright.json.");
    const auto header = readJsonObject(marker);
    if (!header)
        return tl::unexpected(header.error());
    if (const auto known = pack::checkFormat(*header, "project", textFormVersion); !known)
        return storage::fileFailure(marker, known.error().message);
    return {};
}

std::string strayFolderFault(const QFileInfo& folder)
{
    std::vector<std::string> keys;
    for (const content::KindInfo& kind : content::kinds())
        keys.emplace_back(kind.key);
    return fmt::format("“{}” holds JSON files, but is not named for a kind of record.{}",
                       folder.filePath().toStdString(), schema::suggestion(folder.fileName().toStdString(), keys));
}

} // namespace

QStringList jsonFilesIn(const QString& folder)
{
    QStringList names;
    // Only a dot hides a file. One that is marked hidden on Windows must not look deleted.
    for (QDirIterator files(folder, QDir::Files | QDir::System | QDir::Hidden);
         files.hasNext() && static_cast<std::size_t>(names.size()) <= content::maxRecordsOfAKind;) {
        files.next();
        if (files.fileName().endsWith(u".json", Qt::CaseInsensitive) && !files.fileName().startsWith(u'.'))
            names << files.fileName();
    }
    names.sort();
    return names;
}

schema::Result<void> FolderIndex::read(const LockedFolder& held)
{
    const QDir folder(held.path());
    if (auto usable = held.settled().and_then([&] { return checkMarker(folder); }); !usable)
        return usable;
    m_strays.clear();
    for (const QFileInfo& inner : storage::visibleEntries(folder, QDir::Dirs)) {
        if (!content::kindOfKey(inner.fileName().toStdString()) && !jsonFilesIn(inner.filePath()).isEmpty())
            m_strays.push_back(strayFolderFault(inner));
    }
    const auto folderOf = [&folder](const content::KindInfo& kind) {
        return folder.filePath(QString::fromUtf8(kind.key.data(), std::ssize(kind.key)));
    };
    // All are listed before any is read, so that too many are refused at once.
    std::vector<QStringList> names;
    for (const content::KindInfo& kind : content::kinds()) {
        const QString inner = folderOf(kind);
        // An unreadable folder is an error, or its records would look deleted.
        if (const QFileInfo info(inner); info.exists() && !info.isReadable())
            return storage::fileFailure(inner, "could not be read: Permission denied.");
        if (const QFileInfo info(inner); info.isSymLink() && !info.exists())
            return storage::fileFailure(inner, "could not be read: it is a link to a folder that is not there.");
        if (static_cast<std::size_t>(names.emplace_back(jsonFilesIn(inner)).size()) > content::maxRecordsOfAKind)
            return storage::fileFailure(
                inner,
                fmt::format("has too many files: a project may hold at most {} records of a kind.",
                            content::maxRecordsOfAKind));
    }
    for (const content::KindInfo& kind : content::kinds())
        readKind(kind.kind, folderOf(kind), names[static_cast<std::size_t>(kind.kind)]);
    return {};
}

void FolderIndex::readKind(content::Kind kind, const QString& folder, const QStringList& names)
{
    Files& files = m_files[static_cast<std::size_t>(kind)];
    auto& stamps = m_stamps[static_cast<std::size_t>(kind)];
    Files old = std::exchange(files, {});
    for (const QString& name : names) {
        const QString path = folder + u'/' + name;
        const std::string key = keyOfFileStem(kind, name.chopped(5));
        if (files.contains(key)) {
            m_strays.push_back(path.toStdString() + sameKeyFault);
            continue;
        }
        auto known = old.extract(key);
        if (!known && !content::keyFault(kind, key).empty()) {
            m_strays.push_back(readRecordFile(kind, path).fault);
            continue;
        }
        const FileStamp stamp = stampOfFile(path);
        if (known && known.mapped().path == path
            && stamps[key] == std::pair(stamp, stampOfFile(known.mapped().bytesPath))) {
            files.insert(files.end(), std::move(known));
            continue;
        }
        RecordFile file = readRecordFile(kind, path);
        const std::string ownKey = file.record ? file.record->key : key;
        stamps[ownKey] = {stamp, stampOfFile(file.bytesPath)};
        if (!files.emplace(ownKey, std::move(file)).second)
            m_strays.push_back(path.toStdString() + sameKeyFault);
    }
}

const RecordFile* FolderIndex::find(const content::RecordId& record) const
{
    const auto found = files(record.kind).find(record.key);
    return found == files(record.kind).end() ? nullptr : &found->second;
}

std::vector<std::string> FolderIndex::order(content::Kind kind) const
{
    std::vector<const Files::value_type*> sorted;
    sorted.reserve(files(kind).size());
    for (const auto& file : files(kind))
        sorted.push_back(&file);
    std::stable_sort(sorted.begin(), sorted.end(),
                     [](const auto* one, const auto* other) { return one->second.position < other->second.position; });
    std::vector<std::string> keys(sorted.size());
    std::transform(sorted.begin(), sorted.end(), keys.begin(), [](const auto* file) { return file->first; });
    return keys;
}

schema::Problems FolderIndex::faults() const
{
    schema::Problems faults;
    for (const std::string& stray : m_strays)
        faults.push_back({.message = stray});
    for (const Files& ofKind : m_files) {
        for (const auto& [key, file] : ofKind) {
            if (!file.record)
                faults.push_back({.message = file.fault});
        }
    }
    return faults;
}

content::AssetBytes FolderIndex::assetBytes() const
{
    std::map<std::string, std::pair<QString, FileStamp>> paths;
    for (const auto& [key, file] : files(content::Kind::Asset)) {
        if (file.record || !file.sides.empty())
            paths[static_cast<const content::Asset&>(file.record ? *file.record : *file.sides[0]).hash] = {
                file.bytesPath, m_stamps[static_cast<std::size_t>(content::Kind::Asset)].at(key).second};
    }
    paths.erase("");
    return [paths = std::move(paths)](const std::string& hash) -> content::AssetFile {
        const auto found = paths.find(hash);
        if (found == paths.end())
            return {};
        const auto& [path, stamp] = found->second;
        auto bytes = storage::readFile(path, maxAssetFileMegabytes);
        if (bytes && stampOfFile(path) != stamp && schema::sha256(*bytes) != hash)
            bytes = storage::fileFailure(path, "changed while the folder was being read. Try again.");
        return bytes ? std::move(*bytes) : content::AssetFile::unread(bytes.error().message);
    };
}

} // namespace bw::exchange
