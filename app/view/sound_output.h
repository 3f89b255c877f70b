#pragma once

#include "app/view/mixer.h"

#include <QThread>

class QAudioDevice;

namespace bw::view {

// Feeds a mixer to an audio device, from a thread of its own so that a busy window never makes it stutter.
class SoundOutput {
public:
    // Null if there is none.
    static std::unique_ptr<SoundOutput> onDefaultDevice();

    explicit SoundOutput(const QAudioDevice& device);
    ~SoundOutput();
    SoundOutput(const SoundOutput&) = delete;
    SoundOutput& operator=(const SoundOutput&) = delete;

    Mixer& mixer() { return m_mixer; }
    // Call it after giving the mixer something to play, since a quiet one lets go of the device.
    void wake();

private:
    class Feed;

    Mixer m_mixer;
    QThread m_thread;
    Feed* m_feed; // Lives and ends in the thread.
};

} // namespace bw::view
