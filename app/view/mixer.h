#pragma once

#include "app/media/sounds.h"

#include <mutex>
#include <optional>
#include <vector>

namespace bw::view {

// Adds sounds and music into one stereo stream. One thread may start them while another reads it.
class Mixer {
public:
    explicit Mixer(int sampleRate);

    int sampleRate() const { return m_sampleRate; }
    // `volume` is in percent. Past a dozen at once, the oldest gives way.
    void play(media::SoundReader sound, int volume);
    // Nothing is silence. The music before it fades out quickly.
    void setMusic(std::optional<media::SoundReader> music, int volume, bool loops);
    void setMusicPaused(bool paused);
    bool quiet() const;

    // The next stretch, left and right in turn.
    void mix(std::span<std::int16_t> samples);

private:
    struct Stereo {
        float left = 0;
        float right = 0;
    };

    struct Voice {
        media::SoundReader sound;
        float gain = 1;
        bool loops = false;
        float fade = 0; // Of the gain, for each frame.
        bool over = false;
        std::vector<float> decoded;
        std::size_t next = 0; // In `decoded`.
        Stereo from; // The two frames of the file that the stream lies between,
        Stereo to;
        double between = 2; // and how far.

        Stereo nextFrame();
        void addTo(std::span<Stereo> sum, int sampleRate);
    };

    int m_sampleRate;
    mutable std::mutex m_mutex;
    std::vector<Voice> m_voices;
    std::optional<Voice> m_music;
    bool m_musicPaused = false;
};

} // namespace bw::view
