#include "engine/pack/zip.h"

#include <minizip/unzip.h>
#include <minizip/zip.h>

#include <algorithm>
#include <array>
#include <map>
#include <mutex>
#include <utility>

namespace bw::pack {
namespace {

// Bytes in memory, as the file that minizip reads.
struct MemoryFile {
    std::string owned;
    std::string_view bytes; // Those, or someone else's.
    std::uint64_t at = 0;

    static MemoryFile& of(void* stream) { return *static_cast<MemoryFile*>(stream); }

    unzFile open()
    {
        if (!owned.empty())
            bytes = owned;
        zlib_filefunc64_def calls{};
        calls.opaque = this;
        calls.zopen64_file = [](void* file, const void*, int) { return file; };
        calls.zread_file = [](void*, void* file, void* into, uLong most) -> uLong {
            const std::size_t count = of(file).bytes.copy(static_cast<char*>(into), most, of(file).at);
            of(file).at += count;
            return count;
        };
        calls.ztell64_file = [](void*, void* file) -> ZPOS64_T { return of(file).at; };
        calls.zseek64_file = [](void*, void* file, ZPOS64_T offset, int origin) -> long {
            const std::uint64_t size = of(file).bytes.size();
            const std::uint64_t from = origin == ZLIB_FILEFUNC_SEEK_SET ? 0
                : origin == ZLIB_FILEFUNC_SEEK_CUR                      ? of(file).at
                                                                        : size;
            if (offset > size - from)
                return -1;
            of(file).at = from + offset;
            return 0;
        };
        calls.zclose_file = calls.zerror_file = [](void*, void*) { return 0; };
        return unzOpen2_64("", &calls);
    }
};

class MinizipReader : public ZipReader {
public:
    explicit MinizipReader(const std::string& path)
        : m_zip(unzOpen64(path.c_str()), unzClose)
    {
    }

    explicit MinizipReader(MemoryFile file)
        : m_memory(std::move(file))
        , m_zip(m_memory.open(), unzClose)
    {
    }

    bool readDirectory()
    {
        if (!m_zip)
            return false;
        int status = unzGoToFirstFile(m_zip.get());
        for (; status == UNZ_OK; status = unzGoToNextFile(m_zip.get())) {
            unz_file_info64 info{};
            std::array<char, 256> name{};
            Entry entry;
            if (unzGetCurrentFileInfo64(m_zip.get(), &info, name.data(), name.size() - 1, nullptr, 0, nullptr, 0)
                    != UNZ_OK
                || unzGetFilePos64(m_zip.get(), &entry.place) != UNZ_OK)
                return false;
            entry.size = info.uncompressed_size;
            m_unpackedBytes += std::min(entry.size, UINT64_MAX - m_unpackedBytes);
            m_entries.emplace(name.data(), entry);
        }
        return status == UNZ_END_OF_LIST_OF_FILE;
    }

    std::vector<std::string> names() const override
    {
        std::vector<std::string> all;
        all.reserve(m_entries.size());
        for (const auto& [name, entry] : m_entries)
            all.push_back(name);
        return all;
    }

    std::uint64_t unpackedBytes() const override { return m_unpackedBytes; }

    std::optional<std::uint64_t> sizeOf(const std::string& name) const override
    {
        const auto found = m_entries.find(name);
        return found == m_entries.end() ? std::nullopt : std::optional(found->second.size);
    }

    std::optional<std::string> read(const std::string& name) override
    {
        std::string bytes;
        bytes.reserve(sizeOf(name).value_or(0));
        const auto keep = [&bytes](std::string_view piece) {
            bytes += piece;
            return true;
        };
        return unpack(name, keep) ? std::optional(std::move(bytes)) : std::nullopt;
    }

    bool unpack(const std::string& name, const std::function<bool(std::string_view)>& take) override
    {
        const std::lock_guard lock(m_mutex);
        const auto found = m_entries.find(name);
        if (found == m_entries.end() || unzGoToFilePos64(m_zip.get(), &found->second.place) != UNZ_OK
            || unzOpenCurrentFile(m_zip.get()) != UNZ_OK)
            return false;
        std::array<char, 16384> piece;
        std::uint64_t total = 0;
        int count = 0;
        while ((count = unzReadCurrentFile(m_zip.get(), piece.data(), piece.size())) > 0) {
            total += count;
            if (!take({piece.data(), static_cast<std::size_t>(count)}))
                break;
        }
        const bool checksumHolds = unzCloseCurrentFile(m_zip.get()) == UNZ_OK;
        return checksumHolds && count == 0 && total == found->second.size;
    }

private:
    struct Entry {
        unz64_file_pos place{};
        std::uint64_t size = 0;
    };

    MemoryFile m_memory;
    std::unique_ptr<void, int (*)(unzFile)> m_zip;
    std::map<std::string, Entry> m_entries;
    std::uint64_t m_unpackedBytes = 0;
    std::mutex m_mutex;
};

} // namespace

std::shared_ptr<ZipReader> ZipReader::open(const std::string& path)
{
    auto reader = std::make_shared<MinizipReader>(path);
    return reader->readDirectory() ? reader : nullptr;
}

std::shared_ptr<ZipReader> ZipReader::inMemory(std::string bytes)
{
    auto reader = std::make_shared<MinizipReader>(MemoryFile{std::move(bytes)});
    return reader->readDirectory() ? reader : nullptr;
}

std::shared_ptr<ZipReader> ZipReader::borrowing(std::string_view bytes)
{
    auto reader = std::make_shared<MinizipReader>(MemoryFile{.bytes = bytes});
    return reader->readDirectory() ? reader : nullptr;
}

ZipWriter::ZipWriter(const std::string& path)
    : m_zip(zipOpen64(path.c_str(), APPEND_STATUS_CREATE))
    , m_good(m_zip != nullptr)
{
}

ZipWriter::~ZipWriter()
{
    finish();
}

void ZipWriter::add(const std::string& name, std::string_view bytes, bool compress)
{
    zip_fileinfo info{};
    info.tmz_date.tm_year = 1980;
    info.tmz_date.tm_mday = 1;
    m_good = m_good
        && zipOpenNewFileInZip(m_zip, name.c_str(), &info, nullptr, 0, nullptr, 0, nullptr, compress ? Z_DEFLATED : 0,
                               compress ? Z_DEFAULT_COMPRESSION : 0)
            == ZIP_OK
        && zipWriteInFileInZip(m_zip, bytes.data(), static_cast<unsigned>(bytes.size())) == ZIP_OK
        && zipCloseFileInZip(m_zip) == ZIP_OK;
}

bool ZipWriter::finish()
{
    if (m_zip && zipClose(std::exchange(m_zip, nullptr), nullptr) != ZIP_OK)
        m_good = false;
    return m_good;
}

} // namespace bw::pack
