#include "engine/pack/pack.h"

#include "engine/content/looks/looks.h"
#include "engine/pack/manifest.h"
#include "engine/pack/utf8_path.h"
#include "engine/pack/zip.h"
#include "engine/schema/json.h"

#include <fmt/format.h>

#include <filesystem>
#include <fstream>
#include <set>

namespace bw::pack {
namespace {

constexpr std::uint64_t maxUnpacked = 4ULL << 30U;

std::set<std::string> assetHashes(const content::Content& content)
{
    std::set<std::string> hashes;
    for (const content::RecordPtr& record : content.records(content::Kind::Asset))
        hashes.insert(static_cast<const content::Asset&>(*record).hash);
    hashes.erase("");
    return hashes;
}

std::string assetEntry(const std::string& hash)
{
    return "assets/" + hash;
}

Checked<void> checkEntry(const ZipReader& zip, const std::string& name)
{
    const std::optional<std::uint64_t> size = zip.sizeOf(name);
    if (!size)
        return rejected(RejectionKind::Damaged, fmt::format("is damaged: it lacks {}. Export it again.", name));
    return checkEntrySize(name, *size);
}

Checked<std::string> readEntry(ZipReader& zip, const std::string& name)
{
    if (const auto fits = checkEntry(zip, name); !fits)
        return tl::unexpected(fits.error());
    if (std::optional<std::string> bytes = zip.read(name))
        return std::move(*bytes);
    return rejected(RejectionKind::Damaged, fmt::format("is damaged: {} cannot be unpacked. Export it again.", name));
}

Checked<void> checkAssets(ZipReader& zip, const content::Content& content, Reading reading)
{
    std::set<std::string_view> seen{""};
    for (const content::RecordPtr& record : content.records(content::Kind::Asset)) {
        const std::string& hash = static_cast<const content::Asset&>(*record).hash;
        if (!seen.insert(hash).second)
            continue;
        if (auto fits = checkEntry(zip, assetEntry(hash)); !fits)
            return fits;
        if (reading == Reading::Everything && !zip.unpack(assetEntry(hash), [](std::string_view) { return true; }))
            return rejected(
                RejectionKind::Damaged,
                fmt::format("is damaged: the asset “{}” cannot be unpacked. Copy or export it again.", record->key));
    }
    return {};
}

content::AssetBytes assetsIn(const std::shared_ptr<ZipReader>& zip)
{
    return [zip](const std::string& hash) -> content::AssetFile {
        if (!zip->sizeOf(assetEntry(hash)))
            return {};
        Checked<std::string> bytes = readEntry(*zip, assetEntry(hash));
        return bytes ? std::move(*bytes) : content::AssetFile::unread("The pack " + bytes.error().message);
    };
}

Checked<void> checkPackSize(std::uint64_t size)
{
    constexpr std::uint64_t roomForTheDirectory = 64ULL << 20U;
    if (size > maxUnpacked + roomForTheDirectory)
        return rejected(RejectionKind::TooLarge, "is too large: the limit is 4 GB.");
    return {};
}

Checked<void> checkStatedSizes(const ZipReader& zip)
{
    if (zip.unpackedBytes() > maxUnpacked)
        return rejected(RejectionKind::TooLarge, "is too large: it unpacks to more than the limit of 4 GB.");
    for (const std::string& name : zip.names()) {
        const bool belongsToEvent = name == contentEntry || name.starts_with(assetEntry({}));
        if (auto fits = belongsToEvent ? checkEntry(zip, name) : Checked<void>(); !fits)
            return fits;
    }
    return {};
}

// Counts the records while unpacking and keeps nothing, so that oversized content is refused without being held in
// memory.
Checked<void> countRecordsWhileUnpacking(ZipReader& zip)
{
    constexpr std::uint64_t cheapToHold = 32ULL << 20U;
    Checked<void> counted;
    RecordCounter counter;
    if (zip.sizeOf(contentEntry) > cheapToHold)
        zip.unpack(contentEntry, [&](std::string_view piece) { return (counted = counter.count(piece)).has_value(); });
    return counted;
}

// `start` is the file's first bytes, which tell a broken zip from something else.
Checked<Pack> readPack(const std::shared_ptr<ZipReader>& zip, std::string_view start, Reading reading)
{
    if (!zip && start.starts_with("PK"))
        return rejected(RejectionKind::Damaged, "is damaged or cut short. Copy or export it again.");
    if (!zip || !zip->sizeOf(manifestEntry))
        return rejected(RejectionKind::Damaged, "is not a Battlewright pack.");

    const auto manifest =
        checkStatedSizes(*zip).and_then([&] { return readEntry(*zip, manifestEntry); }).and_then(readManifest);
    if (!manifest)
        return tl::unexpected(manifest.error());
    auto content = countRecordsWhileUnpacking(*zip)
                       .and_then([&] { return readEntry(*zip, contentEntry); })
                       .and_then([&](const std::string& json) { return readContent(json, *manifest); });
    if (!content)
        return tl::unexpected(content.error());
    if (const auto sound = checkAssets(*zip, *content, reading); !sound)
        return tl::unexpected(sound.error());
    return Pack{std::move(*content), assetsIn(zip)};
}

} // namespace

Checked<Pack> readPackFile(const std::string& path, Reading reading)
{
    const std::filesystem::path native = utf8Path(path);
    std::error_code error;
    if (!std::filesystem::exists(native, error))
        return rejected(RejectionKind::Unreadable, "does not exist.");
    // Opening a pipe would wait for ever.
    if (!std::filesystem::is_regular_file(native, error))
        return rejected(RejectionKind::Unreadable, "is not a Battlewright pack, or any other file.");
    std::ifstream file(native, std::ios::binary);
    if (!file)
        return rejected(RejectionKind::Unreadable, "could not be read.");
    std::string start(2, '\0');
    file.read(start.data(), std::ssize(start));
    return checkPackSize(std::filesystem::file_size(native, error)).and_then([&] {
        return readPack(ZipReader::open(path), start, reading);
    });
}

Checked<Pack> readPackBytes(std::string_view bytes, Reading reading)
{
    if (const auto fits = checkPackSize(bytes.size()); !fits)
        return tl::unexpected(fits.error());
    // The bytes are checked in place first, and copied only if the pack is accepted.
    return readPack(ZipReader::borrowing(bytes), bytes.substr(0, 2), reading).map([bytes](Pack pack) {
        pack.assetBytes = assetsIn(ZipReader::inMemory(std::string(bytes)));
        return pack;
    });
}

schema::Result<Pack> openPack(const std::string& path)
{
    Checked<Pack> pack = readPackFile(path, Reading::Everything);
    if (!pack)
        return schema::failure(fmt::format("“{}” {}", path, pack.error().message));
    return std::move(*pack);
}

schema::Result<void> writePack(const std::string& path, const content::Content& content,
                               const content::AssetBytes& assetBytes)
{
    ZipWriter zip(path);
    std::uint64_t unpacked = 0;
    const auto add = [&](const std::string& name, std::string_view bytes, bool compress) {
        unpacked += bytes.size();
        const bool fits = bytes.size() <= maxEntry && unpacked <= maxUnpacked;
        if (fits)
            zip.add(name, bytes, compress);
        return fits;
    };

    const std::string json = schema::toJson(content::toValue(content));
    bool fits = add(manifestEntry, manifestFor(json), true) && add(contentEntry, json, true);
    for (const std::string& hash : assetHashes(content)) {
        const content::AssetFile bytes = assetBytes(hash);
        if (!bytes.fault.empty())
            return schema::failure(bytes.fault);
        if (!bytes)
            return schema::failure(fmt::format("The bytes of the asset {} are missing.", hash));
        // Images and most sounds are compressed already.
        fits = fits && add(assetEntry(hash), *bytes, false);
    }
    if (!fits)
        return schema::failure("A pack holds at most 256 MB in one asset, and 4 GB in all.");
    if (!zip.finish())
        return schema::failure(zip.fault());
    return {};
}

} // namespace bw::pack
