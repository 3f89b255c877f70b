#pragma once

#include "engine/content/asset_bytes.h"
#include "engine/stage/show.h"

#include <QObject>
#include <QPointer>

class QMediaPlayer;

namespace bw::view {

// Plays the stage's sounds and music. With no audio device it does nothing, and says nothing.
class Speaker : public QObject {
public:
    void setSource(content::AssetBytes bytes);

    void play(const stage::Sound& sound);
    // Loops it until other music, or silence, is asked for.
    void setMusic(const stage::Sound& music);
    void setPaused(bool paused);

private:
    QMediaPlayer* start(const stage::Sound& sound, bool loops);

    content::AssetBytes m_bytes;
    stage::Sound m_music;
    QPointer<QMediaPlayer> m_musicPlayer;
    bool m_paused = false;
};

} // namespace bw::view
