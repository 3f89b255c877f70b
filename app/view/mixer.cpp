#include "app/view/mixer.h"

#include <algorithm>
#include <cmath>

namespace bw::view {
namespace {

constexpr std::size_t maxVoices = 12;
constexpr std::int64_t framesDecodedAtOnce = 1024;
constexpr float fadeSeconds = 0.15F;

float gainOf(int volume)
{
    return static_cast<float>(std::clamp(volume, 0, 100)) / 100;
}

} // namespace

void Mixer::Voice::decodeMore()
{
    const auto frameAt = [this](double seconds) { return std::llround(seconds * sound.sampleRate()); };
    std::int64_t wanted = framesDecodedAtOnce;
    if (loops && frameAt(how.loopEnd) > frameAt(how.loopStart))
        wanted = std::clamp<std::int64_t>(frameAt(how.loopEnd) - position, 0, wanted);
    decoded.resize(wanted * sound.channels());
    decoded.resize(sound.read(decoded));
    position += std::ssize(decoded) / sound.channels();
    next = 0;
}

Mixer::Stereo Mixer::Voice::nextFrame()
{
    const std::size_t channels = sound.channels();
    if (next == decoded.size())
        decodeMore();
    if (decoded.empty() && loops) {
        position = sound.seek(std::llround(how.loopStart * sound.sampleRate()));
        decodeMore();
    }
    over = decoded.empty();
    if (over)
        return {};
    const Stereo frame{decoded[next], decoded[next + (channels > 1 ? 1 : 0)]};
    next += channels;
    return frame;
}

void Mixer::Voice::addTo(std::span<Stereo> sum, int sampleRate)
{
    const double step = static_cast<double>(sound.sampleRate()) / sampleRate * (how.pitch / 100.0);
    for (Stereo& frame : sum) {
        for (; between >= 1 && !over; --between) {
            from = to;
            to = nextFrame();
        }
        gain -= fade;
        over = over || gain < 0;
        if (over)
            return;
        const auto share = static_cast<float>(between);
        frame.left += gain * (from.left + (to.left - from.left) * share);
        frame.right += gain * (from.right + (to.right - from.right) * share);
        between += step;
    }
}

Mixer::Mixer(int sampleRate)
    : m_sampleRate(sampleRate)
{
}

void Mixer::play(media::SoundReader sound, const stage::Sound& how)
{
    const std::scoped_lock lock(m_mutex);
    if (m_voices.size() >= maxVoices)
        m_voices.erase(m_voices.begin());
    m_voices.push_back({std::move(sound), how, gainOf(how.volume)});
}

void Mixer::setMusic(std::optional<media::SoundReader> music, const stage::Sound& how)
{
    const std::scoped_lock lock(m_mutex);
    if (m_music && !m_musicPaused && m_music->gain > 0) {
        m_music->fade = m_music->gain / (fadeSeconds * static_cast<float>(m_sampleRate));
        m_voices.push_back(std::move(*m_music));
    }
    m_music.reset();
    if (music)
        m_music = Voice{std::move(*music), how, gainOf(how.volume), !how.once};
}

void Mixer::setMusicPaused(bool paused)
{
    const std::scoped_lock lock(m_mutex);
    m_musicPaused = paused;
}

bool Mixer::quiet() const
{
    const std::scoped_lock lock(m_mutex);
    return m_voices.empty() && (!m_music || m_musicPaused);
}

void Mixer::mix(std::span<std::int16_t> samples)
{
    std::vector<Stereo> sum(samples.size() / 2);
    {
        const std::scoped_lock lock(m_mutex);
        for (Voice& voice : m_voices)
            voice.addTo(sum, m_sampleRate);
        std::erase_if(m_voices, [](const Voice& voice) { return voice.over; });
        if (m_music && !m_musicPaused)
            m_music->addTo(sum, m_sampleRate);
        if (m_music && m_music->over)
            m_music.reset();
    }
    // A soft limiter, since hard clipping of loud sums would crackle.
    const auto limited = [](float level) {
        constexpr float knee = 0.8F;
        const float size = std::isnan(level) ? 0 : std::abs(level);
        const float kept = size <= knee ? size : knee + (1 - knee) * std::tanh((size - knee) / (1 - knee));
        return static_cast<std::int16_t>(std::copysign(kept, level) * 32767);
    };
    for (std::size_t frame = 0; frame < sum.size(); ++frame) {
        samples[2 * frame] = limited(sum[frame].left);
        samples[2 * frame + 1] = limited(sum[frame].right);
    }
}

} // namespace bw::view
