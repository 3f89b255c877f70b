#include "app/view/speaker.h"

#include <QAudioDevice>
#include <QAudioOutput>
#include <QBuffer>
#include <QMediaDevices>
#include <QMediaPlayer>

namespace bw::view {
namespace {

constexpr qsizetype mostVoices = 12;

} // namespace

void Speaker::setSource(content::AssetBytes bytes)
{
    setMusic({});
    m_bytes = std::move(bytes);
}

void Speaker::play(const stage::Sound& sound)
{
    if (children().size() < mostVoices)
        start(sound, false);
}

void Speaker::setMusic(const stage::Sound& music)
{
    if (music == m_music)
        return;
    m_music = music;
    delete m_musicPlayer;
    m_musicPlayer = start(music, true);
    setPaused(m_paused);
}

void Speaker::setPaused(bool paused)
{
    m_paused = paused;
    if (m_musicPlayer && paused)
        m_musicPlayer->pause();
    else if (m_musicPlayer)
        m_musicPlayer->play();
}

QMediaPlayer* Speaker::start(const stage::Sound& sound, bool loops)
{
    if (sound.hash.empty() || !m_bytes || QMediaDevices::audioOutputs().isEmpty())
        return nullptr;
    const std::optional<std::string> bytes = m_bytes(sound.hash);
    if (!bytes)
        return nullptr;

    auto* player = new QMediaPlayer(this);
    auto* output = new QAudioOutput(player);
    auto* buffer = new QBuffer(player);
    buffer->setData(QByteArray::fromStdString(*bytes));
    buffer->open(QIODevice::ReadOnly);
    output->setVolume(static_cast<float>(sound.volume) / 100);
    connect(player, &QMediaPlayer::mediaStatusChanged, player, [player, loops](QMediaPlayer::MediaStatus status) {
        if (status == QMediaPlayer::InvalidMedia || (status == QMediaPlayer::EndOfMedia && !loops))
            player->deleteLater();
    });
    player->setAudioOutput(output);
    player->setSourceDevice(buffer);
    player->setLoops(loops ? QMediaPlayer::Infinite : QMediaPlayer::Once);
    player->play();
    return player;
}

} // namespace bw::view
