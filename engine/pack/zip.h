#pragma once

#include "engine/schema/problem.h"

#include <cstdint>
#include <memory>
#include <optional>

namespace bw::pack {

// Entries are only ever looked up by name and read into memory. It may be used from several threads.
class ZipReader {
public:
    // Null unless the file is a zip with a whole directory.
    static std::shared_ptr<ZipReader> open(const std::string& path);
    static std::shared_ptr<ZipReader> inMemory(std::string bytes);
    virtual ~ZipReader() = default;

    // Sizes are as the directory states them; `read` unpacks no more than that.
    virtual std::uint64_t unpackedBytes() const = 0;
    virtual std::optional<std::uint64_t> sizeOf(const std::string& name) const = 0;
    // Nothing if the entry is absent or fails its checksum.
    virtual std::optional<std::string> read(const std::string& name) = 0;
    // Whether `read` would succeed, without keeping the bytes.
    virtual bool isSound(const std::string& name) = 0;
};

// Writes no dates or owners, so that the same entries give the same bytes.
class ZipWriter {
public:
    explicit ZipWriter(const std::string& path);
    ZipWriter(const ZipWriter&) = delete;
    ZipWriter& operator=(const ZipWriter&) = delete;
    ~ZipWriter();

    void add(const std::string& name, std::string_view bytes, bool compress);
    // False if any step failed.
    bool finish();

private:
    void* m_zip;
    bool m_good;
};

} // namespace bw::pack
