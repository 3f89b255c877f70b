#include "app/media/sounds.h"

#include <QBuffer>

#include <sndfile.h>

#include <vector>

namespace bw::media {
namespace {

QBuffer& bufferAt(void* address)
{
    return *static_cast<QBuffer*>(address);
}

SF_VIRTUAL_IO bufferAccess()
{
    return {.get_filelen = [](void* buffer) -> sf_count_t { return bufferAt(buffer).size(); },
            .seek = [](sf_count_t offset, int whence, void* address) -> sf_count_t {
                QBuffer& buffer = bufferAt(address);
                const qint64 origin = whence == SEEK_SET ? 0 : (whence == SEEK_CUR ? buffer.pos() : buffer.size());
                buffer.seek(origin + std::clamp<qint64>(offset, -origin, buffer.size() - origin));
                return buffer.pos();
            },
            .read = [](void* into, sf_count_t count, void* buffer) -> sf_count_t {
                return bufferAt(buffer).read(static_cast<char*>(into), count);
            },
            .tell = [](void* buffer) -> sf_count_t { return bufferAt(buffer).pos(); }};
}

} // namespace

struct SoundReader::File {
    std::string bytes;
    QBuffer buffer;
    std::unique_ptr<SNDFILE, decltype(&sf_close)> handle{nullptr, &sf_close};
};

schema::Result<SoundReader> SoundReader::open(std::string bytes)
{
    constexpr const char* notASound = "It is not a WAV or Ogg sound, or it is damaged.";
    // A pack must play in a browser too, so the library's other formats are not accepted.
    if (!bytes.starts_with("RIFF") && !bytes.starts_with("OggS"))
        return schema::failure(notASound);
    SoundReader reader;
    File& file = *(reader.m_file = std::make_shared<File>());
    file.bytes = std::move(bytes);
    file.buffer.setData(QByteArray::fromRawData(file.bytes.data(), std::ssize(file.bytes)));
    file.buffer.open(QIODevice::ReadOnly);
    SF_VIRTUAL_IO access = bufferAccess();
    SF_INFO info{};
    file.handle.reset(sf_open_virtual(&access, SFM_READ, &info, &file.buffer));
    if (!file.handle)
        return schema::failure(notASound);
    reader.m_sampleRate = info.samplerate;
    reader.m_channels = info.channels;
    reader.m_seconds = static_cast<double>(info.frames) / info.samplerate;

    std::vector<float> firstFrame(info.channels);
    if (reader.read(firstFrame) == 0)
        return schema::failure(notASound);
    reader.rewind();
    return reader;
}

std::size_t SoundReader::read(std::span<float> samples)
{
    return sf_readf_float(m_file->handle.get(), samples.data(), std::ssize(samples) / m_channels) * m_channels;
}

void SoundReader::rewind()
{
    sf_seek(m_file->handle.get(), 0, SEEK_SET);
}

} // namespace bw::media
