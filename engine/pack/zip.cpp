// Follows PKWARE's APPNOTE.TXT, and uses zlib alone: the minizip of Debian 12 misreads Zip64 sizes, and neither reads
// nor writes more than 65,534 entries.

#include "engine/pack/zip.h"

#include "engine/pack/utf8_path.h"

#include <zlib.h>

#include <algorithm>
#include <cerrno>
#include <fstream>
#include <map>
#include <mutex>
#include <system_error>
#include <utility>

namespace bw::pack {
namespace {

constexpr std::string_view headerMark = "PK\3\4";
constexpr std::string_view rowMark = "PK\1\2";
constexpr std::string_view endMark = "PK\5\6";
constexpr std::string_view zip64EndMark = "PK\6\6";
constexpr std::string_view locatorMark = "PK\6\7";
constexpr std::uint64_t headerSize = 30;
constexpr std::uint64_t rowSize = 46;
constexpr std::uint64_t endSize = 22;
constexpr std::uint64_t zip64EndSize = 56;
constexpr std::uint64_t locatorSize = 20;
constexpr std::uint64_t zip64ExtraId = 1;
constexpr std::uint64_t stored = 0;
// A field holds these when its true value is in a Zip64 record.
constexpr std::uint64_t full16 = 0xFFFF;
constexpr std::uint64_t full32 = 0xFFFFFFFF;
constexpr std::uint64_t pieceSize = 1 << 16;

// Little-endian. What lies past the end counts as zeros.
std::uint64_t numberAt(std::string_view bytes, std::size_t at, std::size_t width)
{
    std::uint64_t number = 0;
    for (std::size_t index = std::min(at + width, bytes.size()); index > at; --index)
        number = number << 8U | static_cast<unsigned char>(bytes[index - 1]);
    return number;
}

// Each is a number and its width in bytes.
std::string zipFields(std::initializer_list<std::pair<std::uint64_t, int>> fields)
{
    std::string bytes;
    for (auto [number, width] : fields) {
        for (; width > 0; --width, number >>= 8U)
            bytes += static_cast<char>(number & 0xFFU);
    }
    return bytes;
}

const Bytef* zlibBytes(std::string_view bytes)
{
    return reinterpret_cast<const Bytef*>(bytes.data());
}

class ZipFile : public ZipReader {
public:
    explicit ZipFile(const std::string& path)
        : m_file(utf8Path(path), std::ios::binary | std::ios::ate)
        , m_size(std::max<std::streamoff>(0, m_file.tellg()))
    {
    }

    ZipFile(std::string owned, std::string_view borrowed)
        : m_owned(std::move(owned))
        , m_bytes(m_owned.empty() ? borrowed : m_owned)
        , m_size(m_bytes.size())
    {
    }

    bool readDirectory()
    {
        const std::uint64_t tailStart = m_size - std::min(m_size, endSize + full16);
        const std::string tail = bytesAt(tailStart, m_size - tailStart);
        const std::size_t found =
            tail.size() < endSize ? std::string::npos : tail.rfind(endMark, tail.size() - endSize);
        if (found == std::string::npos)
            return false;
        std::uint64_t end = tailStart + found;
        std::uint64_t size = numberAt(tail, found + 12, 4);
        std::uint64_t offset = numberAt(tail, found + 16, 4);
        if (const std::string locator = end < locatorSize ? "" : bytesAt(end - locatorSize, locatorSize);
            locator.starts_with(locatorMark)) {
            end = numberAt(locator, 8, 8);
            const std::string record = bytesAt(end, zip64EndSize);
            if (!record.starts_with(zip64EndMark))
                return false;
            size = numberAt(record, 40, 8);
            offset = numberAt(record, 48, 8);
        }
        if (size > end || offset > end - size)
            return false;
        m_start = end - size - offset;
        // The directory is read by its size in bytes, because some writers let the count of entries overflow.
        std::uint64_t row = end - size;
        while (row < end && readRow(row)) { }
        return row == end;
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

    bool unpack(const std::string& name, const Take& take) override
    {
        const auto found = m_entries.find(name);
        if (found == m_entries.end() || found->second.offset > m_size)
            return false;
        const Entry& entry = found->second;
        const std::string header = bytesAt(m_start + entry.offset, headerSize);
        if (!header.starts_with(headerMark))
            return false;
        const std::uint64_t start =
            m_start + entry.offset + headerSize + numberAt(header, 26, 2) + numberAt(header, 28, 2);
        std::uint64_t total = 0;
        uLong checksum = 0;
        const Take check = [&](std::string_view piece) {
            checksum = crc32_z(checksum, zlibBytes(piece), piece.size());
            total += piece.size();
            return total <= entry.size && take(piece);
        };
        const bool isWhole = entry.method == stored ? readPieces(start, entry.packedSize, check)
                                                    : entry.method == Z_DEFLATED && inflateAt(start, entry, check);
        return isWhole && total == entry.size && checksum == entry.checksum;
    }

private:
    struct Entry {
        std::uint64_t method = 0;
        std::uint64_t checksum = 0;
        std::uint64_t packedSize = 0;
        std::uint64_t size = 0;
        std::uint64_t offset = 0;
    };

    // Reads `count` bytes, or gives an empty string if the file does not have them all.
    std::string bytesAt(std::uint64_t at, std::uint64_t count)
    {
        if (at > m_size || count > m_size - at)
            return {};
        if (!m_file.is_open())
            return std::string(m_bytes.substr(at, count));
        const std::lock_guard lock(m_mutex);
        std::string bytes(count, '\0');
        m_file.clear();
        m_file.seekg(static_cast<std::streamoff>(at));
        return m_file.read(bytes.data(), std::ssize(bytes)) ? bytes : std::string();
    }

    // Reads one entry of the directory, and moves `at` to the next.
    bool readRow(std::uint64_t& at)
    {
        const std::string row = bytesAt(at, rowSize);
        const std::uint64_t nameSize = numberAt(row, 28, 2);
        const std::uint64_t restSize = nameSize + numberAt(row, 30, 2);
        const std::string rest = bytesAt(at + rowSize, restSize);
        if (!row.starts_with(rowMark) || rest.size() != restSize)
            return false;
        Entry entry{numberAt(row, 10, 2), numberAt(row, 16, 4), numberAt(row, 20, 4), numberAt(row, 24, 4),
                    numberAt(row, 42, 4)};
        for (std::size_t extra = nameSize; extra < rest.size(); extra += 4 + numberAt(rest, extra + 2, 2)) {
            if (numberAt(rest, extra, 2) != zip64ExtraId)
                continue;
            // The Zip64 extra field holds only the values that did not fit their usual fields, in this order.
            std::size_t wide = extra + 4;
            for (std::uint64_t* field : {&entry.size, &entry.packedSize, &entry.offset}) {
                if (*field == full32)
                    *field = numberAt(rest, std::exchange(wide, wide + 8), 8);
            }
        }
        m_unpackedBytes += std::min(entry.size, UINT64_MAX - m_unpackedBytes);
        m_entries.emplace(rest.substr(0, nameSize), entry);
        at += rowSize + restSize + numberAt(row, 32, 2);
        return true;
    }

    bool readPieces(std::uint64_t start, std::uint64_t size, const Take& take)
    {
        for (std::uint64_t done = 0; done < size; done += pieceSize) {
            const std::string piece = bytesAt(start + done, std::min(pieceSize, size - done));
            if (piece.empty() || !take(piece))
                return false;
        }
        return true;
    }

    bool inflateAt(std::uint64_t start, const Entry& entry, const Take& take)
    {
        z_stream stream{};
        int status = inflateInit2(&stream, -MAX_WBITS);
        const std::unique_ptr<z_stream, decltype(&inflateEnd)> ending(&stream, inflateEnd);
        std::string out(pieceSize, '\0');
        const auto feed = [&](std::string_view piece) {
            stream.next_in = const_cast<Bytef*>(zlibBytes(piece));
            stream.avail_in = piece.size();
            for (stream.avail_out = 0; status == Z_OK && stream.avail_out == 0;) {
                stream.next_out = reinterpret_cast<Bytef*>(out.data());
                stream.avail_out = out.size();
                // Z_BUF_ERROR is not a failure: it only asks for more input.
                if (status = inflate(&stream, Z_NO_FLUSH); status == Z_BUF_ERROR)
                    status = Z_OK;
                if (!take({out.data(), out.size() - stream.avail_out}))
                    return false;
            }
            return status == Z_OK || status == Z_STREAM_END;
        };
        return readPieces(start, entry.packedSize, feed) && status == Z_STREAM_END;
    }

    std::ifstream m_file;
    std::string m_owned;
    std::string_view m_bytes; // A view of the owned bytes, or of the caller's.
    std::uint64_t m_size = 0;
    std::uint64_t m_start = 0; // The position that offsets count from. It is not 0 if other data comes before the zip.
    std::map<std::string, Entry> m_entries;
    std::uint64_t m_unpackedBytes = 0;
    std::mutex m_mutex;
};

std::shared_ptr<ZipReader> withDirectory(const std::shared_ptr<ZipFile>& zip)
{
    return zip->readDirectory() ? zip : nullptr;
}

// Nothing if memory runs out.
std::optional<std::string> deflated(std::string_view bytes)
{
    constexpr int usualMemoryLevel = 8;
    z_stream stream{};
    if (deflateInit2(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, -MAX_WBITS, usualMemoryLevel, Z_DEFAULT_STRATEGY)
        != Z_OK)
        return std::nullopt;
    const std::unique_ptr<z_stream, decltype(&deflateEnd)> ending(&stream, deflateEnd);
    std::string packed(deflateBound(&stream, bytes.size()), '\0');
    stream.next_in = const_cast<Bytef*>(zlibBytes(bytes));
    stream.avail_in = bytes.size();
    stream.next_out = reinterpret_cast<Bytef*>(packed.data());
    stream.avail_out = packed.size();
    if (deflate(&stream, Z_FINISH) != Z_STREAM_END)
        return std::nullopt;
    packed.resize(stream.total_out);
    return packed;
}

} // namespace

std::shared_ptr<ZipReader> ZipReader::open(const std::string& path)
{
    return withDirectory(std::make_shared<ZipFile>(path));
}

std::shared_ptr<ZipReader> ZipReader::inMemory(std::string bytes)
{
    return withDirectory(std::make_shared<ZipFile>(std::move(bytes), std::string_view()));
}

std::shared_ptr<ZipReader> ZipReader::borrowing(std::string_view bytes)
{
    return withDirectory(std::make_shared<ZipFile>(std::string(), bytes));
}

ZipWriter::ZipWriter(const std::string& path)
    : m_file(std::fopen(path.c_str(), "wb"))
    , m_error(m_file ? 0 : errno)
{
}

ZipWriter::~ZipWriter()
{
    finish();
}

void ZipWriter::add(const std::string& name, std::string_view bytes, bool compress)
{
    constexpr std::uint64_t newYear1980 = 0x21;
    const std::optional<std::string> squeezed = compress ? deflated(bytes) : std::nullopt;
    const std::string_view packed = squeezed ? *squeezed : bytes;
    const bool isFar = m_written >= full32;
    const std::string extra = isFar ? zipFields({{zip64ExtraId, 2}, {8, 2}, {m_written, 8}}) : std::string();
    const std::uint64_t version = isFar ? 45 : 20;
    const std::string common = zipFields({{version, 2},
                                          {0, 2},
                                          {squeezed ? Z_DEFLATED : stored, 2},
                                          {0, 2},
                                          {newYear1980, 2},
                                          {crc32_z(0, zlibBytes(bytes), bytes.size()), 4},
                                          {packed.size(), 4},
                                          {bytes.size(), 4},
                                          {name.size(), 2}});
    m_directory.append(rowMark).append(zipFields({{version, 2}})).append(common);
    m_directory += zipFields({{extra.size(), 2}, {0, 2}, {0, 2}, {0, 2}, {0, 4}, {std::min(m_written, full32), 4}});
    m_directory.append(name).append(extra);
    ++m_count;
    write(std::string(headerMark) + common + zipFields({{0, 2}}) + name);
    write(packed);
}

bool ZipWriter::finish()
{
    if (!m_file)
        return m_error == 0;
    const std::uint64_t offset = m_written;
    const std::uint64_t size = m_directory.size();
    write(m_directory);
    if (m_count >= full16 || offset >= full32) {
        const std::uint64_t record = m_written;
        write(zip64EndMark);
        write(zipFields({{zip64EndSize - 12, 8}, {45, 2}, {45, 2}, {0, 8}, {m_count, 8}, {m_count, 8}}));
        write(zipFields({{size, 8}, {offset, 8}}));
        write(locatorMark);
        write(zipFields({{0, 4}, {record, 8}, {1, 4}}));
    }
    const std::uint64_t count = std::min(m_count, full16);
    write(endMark);
    write(zipFields({{0, 4}, {count, 2}, {count, 2}, {size, 4}, {std::min(offset, full32), 4}, {0, 2}}));
    if (std::fclose(std::exchange(m_file, nullptr)) != 0 && m_error == 0)
        m_error = errno;
    return m_error == 0;
}

std::string ZipWriter::fault() const
{
    return std::generic_category().message(m_error);
}

void ZipWriter::write(std::string_view bytes)
{
    if (m_error == 0 && !bytes.empty() && std::fwrite(bytes.data(), 1, bytes.size(), m_file) != bytes.size())
        m_error = errno;
    m_written += bytes.size();
}

} // namespace bw::pack
