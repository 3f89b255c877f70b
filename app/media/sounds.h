#pragma once

#include "engine/schema/problem.h"

#include <memory>
#include <span>

namespace bw::media {

// Decodes a WAV or Ogg file a little at a time.
class SoundReader {
public:
    // Fails if the bytes are not a WAV or Ogg file.
    static schema::Result<SoundReader> open(std::string bytes);

    int sampleRate() const { return m_sampleRate; }
    int channels() const { return m_channels; }
    double seconds() const { return m_seconds; }

    // Fills `samples` with whole frames, channel by channel, from -1 to 1. Returns how many samples; 0 at the end.
    std::size_t read(std::span<float> samples);
    void rewind();
    // To the start, if the encoding cannot seek or the file is too short. Returns the frame that it got to.
    std::int64_t seek(std::int64_t frame);

    // False for a WAV file in an encoding that some browser lacks, such as ADPCM.
    bool playsEverywhere() const;
    // The whole sound as a WAV file of 16-bit PCM. It fails rather than grow past `mostBytes`.
    schema::Result<std::string> asPlainWav(std::size_t mostBytes);

private:
    struct File;

    bool openFromStart();

    std::shared_ptr<File> m_file;
    int m_sampleRate = 0;
    int m_channels = 0;
    double m_seconds = 0;
};

} // namespace bw::media
