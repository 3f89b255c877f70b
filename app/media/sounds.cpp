#include "app/media/sounds.h"

#include <QBuffer>

#include <fmt/format.h>
#include <sndfile.h>

#include <utility>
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
            .write = [](const void* from, sf_count_t count, void* buffer) -> sf_count_t {
                return bufferAt(buffer).write(static_cast<const char*>(from), count);
            },
            .tell = [](void* buffer) -> sf_count_t { return bufferAt(buffer).pos(); }};
}

} // namespace

struct SoundReader::File {
    std::string bytes;
    QBuffer buffer;
    SF_INFO info{};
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
    if (!reader.openFromStart())
        return schema::failure(notASound);
    const SF_INFO info = file.info;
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
    // Some encodings, such as GSM, cannot seek.
    if (sf_seek(m_file->handle.get(), 0, SEEK_SET) != 0)
        openFromStart();
}

std::int64_t SoundReader::seek(std::int64_t frame)
{
    if (frame < m_file->info.frames && sf_seek(m_file->handle.get(), frame, SEEK_SET) == frame)
        return frame;
    rewind();
    return 0;
}

bool SoundReader::openFromStart()
{
    SF_VIRTUAL_IO access = bufferAccess();
    m_file->handle.reset();
    m_file->buffer.seek(0);
    m_file->info = {};
    m_file->handle.reset(sf_open_virtual(&access, SFM_READ, &m_file->info, &m_file->buffer));
    return m_file->handle != nullptr;
}

bool SoundReader::playsEverywhere() const
{
    const int encoding = m_file->info.format & SF_FORMAT_SUBMASK;
    return (m_file->info.format & SF_FORMAT_TYPEMASK) == SF_FORMAT_OGG || encoding == SF_FORMAT_PCM_U8
        || encoding == SF_FORMAT_PCM_16 || encoding == SF_FORMAT_PCM_24 || encoding == SF_FORMAT_FLOAT;
}

schema::Result<std::string> SoundReader::asPlainWav(std::size_t mostBytes)
{
    constexpr std::size_t framesAtOnce = 4096;
    QBuffer wav;
    wav.open(QIODevice::ReadWrite);
    SF_VIRTUAL_IO access = bufferAccess();
    SF_INFO info{.samplerate = m_sampleRate, .channels = m_channels, .format = SF_FORMAT_WAV | SF_FORMAT_PCM_16};
    std::unique_ptr<SNDFILE, decltype(&sf_close)> out(sf_open_virtual(&access, SFM_WRITE, &info, &wav), &sf_close);
    if (!out)
        return schema::failure(sf_strerror(nullptr));
    // Without clipping, a sample beyond full scale would wrap around and click.
    sf_command(out.get(), SFC_SET_CLIPPING, nullptr, SF_TRUE);
    rewind();
    std::vector<float> samples(framesAtOnce * m_channels);
    for (std::size_t count = 0; (count = read(samples)) > 0;) {
        sf_write_float(out.get(), samples.data(), static_cast<sf_count_t>(count));
        if (std::cmp_greater(wav.size(), mostBytes))
            return schema::failure(fmt::format("In an encoding that browsers play, it would be larger than {} MB, "
                                               "which is the most for one asset. Save it as Ogg.",
                                               mostBytes >> 20U));
    }
    out.reset();
    return wav.data().toStdString();
}

} // namespace bw::media
