#include "engine/pack/pack.h"

#include "engine/content/looks.h"
#include "engine/pack/manifest.h"
#include "engine/pack/zip.h"
#include "engine/schema/json.h"

#include <fmt/format.h>

#include <filesystem>
#include <fstream>
#include <set>

namespace bw::pack {
namespace {

constexpr std::uint64_t largestEntry = 256ULL << 20U;
constexpr std::uint64_t largestUnpacked = 4ULL << 30U;
constexpr const char* manifestEntry = "manifest.json";
constexpr const char* contentEntry = "content.json";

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

schema::Result<void> checkEntry(const ZipReader& zip, const std::string& name)
{
    const std::optional<std::uint64_t> size = zip.sizeOf(name);
    if (!size)
        return schema::failure(fmt::format("is damaged: it lacks {}. Export it again.", name));
    if (*size > largestEntry)
        return schema::failure(fmt::format("is too large: {} unpacks to more than the limit of 256 MB.", name));
    return {};
}

schema::Result<std::string> readEntry(ZipReader& zip, const std::string& name)
{
    if (const auto fits = checkEntry(zip, name); !fits)
        return tl::unexpected(fits.error());
    if (std::optional<std::string> bytes = zip.read(name))
        return std::move(*bytes);
    return schema::failure(fmt::format("is damaged: {} cannot be unpacked. Export it again.", name));
}

std::string whyNotAZip(const std::string& path)
{
    std::error_code error;
    if (!std::filesystem::exists(path, error))
        return "does not exist.";
    std::ifstream file(path, std::ios::binary);
    if (!file)
        return "could not be read.";
    return file.get() == 'P' && file.get() == 'K' ? "is damaged or cut short. Copy or export it again."
                                                  : "is not a Battlewright pack.";
}

schema::Result<Pack> readPack(const std::string& path)
{
    const std::shared_ptr<ZipReader> zip = ZipReader::open(path);
    if (!zip)
        return schema::failure(whyNotAZip(path));
    if (!zip->sizeOf(manifestEntry))
        return schema::failure("is not a Battlewright pack.");
    if (zip->unpackedBytes() > largestUnpacked)
        return schema::failure("is too large: it unpacks to more than the limit of 4 GB.");

    const auto hash = readEntry(*zip, manifestEntry).and_then(readManifest);
    if (!hash)
        return tl::unexpected(hash.error());
    auto content =
        readEntry(*zip, contentEntry).and_then([&](const std::string& json) { return readContent(json, *hash); });
    if (!content)
        return tl::unexpected(content.error());
    for (const std::string& asset : assetHashes(*content)) {
        if (const auto fits = checkEntry(*zip, assetEntry(asset)); !fits)
            return tl::unexpected(fits.error());
    }
    return Pack{std::move(*content), [zip](const std::string& asset) {
                    return checkEntry(*zip, assetEntry(asset)) ? zip->read(assetEntry(asset)) : std::nullopt;
                }};
}

} // namespace

schema::Result<Pack> openPack(const std::string& path)
{
    schema::Result<Pack> pack = readPack(path);
    if (!pack)
        return schema::failure(fmt::format("“{}” {}", path, pack.error().message));
    return pack;
}

schema::Result<void> writePack(const std::string& path, const content::Content& content,
                               const content::AssetBytes& assetBytes)
{
    ZipWriter zip(path);
    std::uint64_t unpacked = 0;
    const auto add = [&](const std::string& name, std::string_view bytes, bool compress) {
        unpacked += bytes.size();
        const bool fits = bytes.size() <= largestEntry && unpacked <= largestUnpacked;
        if (fits)
            zip.add(name, bytes, compress);
        return fits;
    };

    const std::string json = schema::toJson(content::toValue(content));
    bool fits = add(manifestEntry, manifestFor(json), true) && add(contentEntry, json, true);
    for (const std::string& hash : assetHashes(content)) {
        const std::optional<std::string> bytes = assetBytes(hash);
        if (!bytes)
            return schema::failure(fmt::format("The bytes of the asset {} are missing.", hash));
        // Images and most sounds are compressed already.
        fits = fits && add(assetEntry(hash), *bytes, false);
    }
    if (!fits)
        return schema::failure("A pack holds at most 256 MB in one asset, and 4 GB in all.");
    if (!zip.finish())
        return schema::failure("The disk is full, or the folder cannot be written to.");
    return {};
}

} // namespace bw::pack
