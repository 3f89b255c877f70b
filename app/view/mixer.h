#pragma once

#include "app/media/sounds.h"
#include "engine/stage/scene/show.h"

#include <mutex>
#include <optional>
#include <vector>

namespace bw::view {

// Adds sounds and music into one stereo stream. One thread may start them while another reads it.
class Mixer {
public:
    explicit Mixer(int sampleRate);

    int sampleRate() const { return m_sampleRate; }
    // If more than a dozen sounds play at once, the oldest is stopped.
    void play(media::SoundReader sound, const stage::Sound& how);
    // An empty `music` means silence. The previous music fades out quickly.
    void setMusic(std::optional<media::SoundReader> music, const stage::Sound& how);
    void setMusicPaused(bool paused);
    bool quiet() const;

    // Fills `samples` with the next part of the stream, with left and right interleaved.
    void mix(std::span<std::int16_t> samples);

private:
    struct Stereo {
        float left = 0;
        float right = 0;
    };

    struct Voice {
        media::SoundReader sound;
        stage::Sound how;
        float gain = 1;
        bool loops = false;
        std::int64_t position = 0; // The frame of the file that is decoded next.
        float fade = 0; // The change in gain for each frame.
        bool over = false;
        std::vector<float> decoded;
        std::size_t next = 0; // An index into `decoded`.
        Stereo from; // The two frames of the file that the current position lies between.
        Stereo to;
        double between = 2; // How far the position is from the first of those frames to the second.

        void decodeMore();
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
