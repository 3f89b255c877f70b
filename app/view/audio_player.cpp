#include "app/view/audio_player.h"

#include "app/view/sound_output.h"

namespace bw::view {
namespace {

std::optional<media::SoundReader> openSound(const content::AssetBytes& source, const stage::Sound& sound)
{
    std::optional<std::string> bytes = source && !sound.hash.empty() ? source(sound.hash) : std::nullopt;
    if (!bytes)
        return std::nullopt;
    auto reader = media::SoundReader::open(std::move(*bytes));
    return reader ? std::optional(std::move(*reader)) : std::nullopt;
}

} // namespace

AudioPlayer::AudioPlayer() = default;
AudioPlayer::~AudioPlayer() = default;

void AudioPlayer::setSource(content::AssetBytes bytes)
{
    setMusic({});
    m_bytes = std::move(bytes);
}

void AudioPlayer::play(const stage::Sound& sound)
{
    if (sound.hash.empty() || !output())
        return;
    if (std::optional<media::SoundReader> reader = openSound(m_bytes, sound)) {
        m_output->mixer().play(std::move(*reader), sound);
        m_output->wake();
    }
}

void AudioPlayer::setMusic(const stage::Sound& music)
{
    if (music == m_music)
        return;
    m_music = music;
    if (!output())
        return;
    m_output->mixer().setMusic(openSound(m_bytes, music), music);
    setPaused(m_paused);
}

void AudioPlayer::setPaused(bool paused)
{
    m_paused = paused;
    if (!m_output)
        return;
    m_output->mixer().setMusicPaused(paused);
    m_output->wake();
}

SoundOutput* AudioPlayer::output()
{
    if (!m_output)
        m_output = SoundOutput::onDefaultDevice();
    return m_output.get();
}

} // namespace bw::view
