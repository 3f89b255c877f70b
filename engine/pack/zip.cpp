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

class MinizipReader : public ZipReader {
public:
    explicit MinizipReader(const std::string& path)
        : m_zip(unzOpen64(path.c_str()), unzClose)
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

    std::uint64_t unpackedBytes() const override { return m_unpackedBytes; }

    std::optional<std::uint64_t> sizeOf(const std::string& name) const override
    {
        const auto found = m_entries.find(name);
        return found == m_entries.end() ? std::nullopt : std::optional(found->second.size);
    }

    std::optional<std::string> read(const std::string& name) override
    {
        const std::lock_guard lock(m_mutex);
        const auto found = m_entries.find(name);
        if (found == m_entries.end() || unzGoToFilePos64(m_zip.get(), &found->second.place) != UNZ_OK
            || unzOpenCurrentFile(m_zip.get()) != UNZ_OK)
            return std::nullopt;
        std::string bytes(found->second.size, '\0');
        const int count = unzReadCurrentFile(m_zip.get(), bytes.data(), static_cast<unsigned>(bytes.size()));
        const bool checksumHolds = unzCloseCurrentFile(m_zip.get()) == UNZ_OK;
        if (!checksumHolds || count < 0 || static_cast<std::size_t>(count) != bytes.size())
            return std::nullopt;
        return bytes;
    }

private:
    struct Entry {
        unz64_file_pos place{};
        std::uint64_t size = 0;
    };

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
