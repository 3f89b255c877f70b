#include "app/view/sound_output.h"

#include <QAudioSink>
#include <QMediaDevices>
#include <QTimer>

#include <algorithm>
#include <limits>

namespace bw::view {
namespace {

// Windows mixes in floats. For any other format Qt needs a converter, which some editions of Windows lack.
QAudioFormat formatFor(const QAudioDevice& device)
{
    QAudioFormat format = device.preferredFormat();
    if (format.sampleFormat() != QAudioFormat::Float || format.channelCount() < 2) {
        format.setChannelConfig(QAudioFormat::ChannelConfigStereo);
        format.setSampleFormat(QAudioFormat::Int16);
    }
    return format;
}

// The first two speakers are the front left and right. Any others are silent.
void spreadAsFloats(std::span<const std::int16_t> stereo, std::span<float> speakers)
{
    std::ranges::fill(speakers, 0.0F);
    for (std::size_t index = 0; index < stereo.size(); ++index)
        speakers[index / 2 * (2 * speakers.size() / stereo.size()) + index % 2] =
            static_cast<float>(stereo[index]) / 32768;
}

} // namespace

class SoundOutput::Feed : public QIODevice {
public:
    Feed(Mixer& mixer, QAudioDevice device)
        : m_mixer(mixer)
        , m_device(std::move(device))
        , m_format(formatFor(m_device))
        , m_watch(new QTimer(this))
    {
        open(ReadOnly | Unbuffered);
        connect(m_watch, &QTimer::timeout, this, [this] {
            // Waits for two quiet checks in a row, so that the end of the last sound has left the device's buffer.
            if (std::exchange(m_wasQuiet, m_mixer.quiet()) && m_wasQuiet) {
                m_watch->stop();
                m_sink.reset();
            }
        });
    }

    void start()
    {
        constexpr qint64 bufferMicroseconds = 60000;
        constexpr int watchMilliseconds = 1000;
        m_wasQuiet = false;
        if (m_sink || m_mixer.quiet())
            return;
        m_sink = std::make_unique<QAudioSink>(m_device, m_format);
        m_sink->setBufferSize(m_format.bytesForDuration(bufferMicroseconds));
        m_sink->start(this);
        m_watch->start(watchMilliseconds);
    }

    bool isSequential() const override { return true; }
    qint64 bytesAvailable() const override { return std::numeric_limits<int>::max(); }

protected:
    qint64 readData(char* data, qint64 most) override
    {
        const std::size_t frames = most / m_format.bytesPerFrame();
        m_stereo.resize(2 * frames);
        m_mixer.mix(m_stereo);
        if (m_format.sampleFormat() == QAudioFormat::Int16)
            std::ranges::copy(m_stereo, reinterpret_cast<std::int16_t*>(data));
        else
            spreadAsFloats(m_stereo, {reinterpret_cast<float*>(data), frames * m_format.channelCount()});
        return static_cast<qint64>(frames) * m_format.bytesPerFrame();
    }

    qint64 writeData(const char*, qint64) override { return -1; }

private:
    Mixer& m_mixer;
    QAudioDevice m_device;
    QAudioFormat m_format;
    std::vector<std::int16_t> m_stereo;
    QTimer* m_watch;
    std::unique_ptr<QAudioSink> m_sink;
    bool m_wasQuiet = false;
};

std::unique_ptr<SoundOutput> SoundOutput::onDefaultDevice()
{
    // Where there is no sound server, Qt says so with a warning that has no category to turn it off by.
    const QtMessageHandler handler =
        qInstallMessageHandler([](QtMsgType, const QMessageLogContext&, const QString&) {});
    const QAudioDevice device = QMediaDevices::defaultAudioOutput();
    qInstallMessageHandler(handler);
    return device.isNull() ? nullptr : std::make_unique<SoundOutput>(device);
}

SoundOutput::SoundOutput(const QAudioDevice& device)
    : m_mixer(device.preferredFormat().sampleRate())
    , m_feed(new Feed(m_mixer, device))
{
    m_feed->moveToThread(&m_thread);
    QObject::connect(&m_thread, &QThread::finished, m_feed, &QObject::deleteLater);
    m_thread.start();
}

SoundOutput::~SoundOutput()
{
    m_thread.quit();
    m_thread.wait();
}

void SoundOutput::wake()
{
    QMetaObject::invokeMethod(m_feed, [feed = m_feed] { feed->start(); });
}

} // namespace bw::view
