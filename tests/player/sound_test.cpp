#include "app/view/audio_player.h"
#include "app/view/mixer.h"
#include "tests/runner/scratch.h"
#include "tests/runner/suite.h"

#include <QDataStream>
#include <QRegularExpression>

namespace bw::testing {

class SoundTest : public QObject {
    Q_OBJECT

    static constexpr int rate = 8000;

    // A mono WAV file with a constant level.
    static std::string wave(int sampleRate, int frames, qint16 level)
    {
        QByteArray bytes;
        QDataStream out(&bytes, QIODevice::WriteOnly);
        out.setByteOrder(QDataStream::LittleEndian);
        out.writeRawData("RIFF", 4);
        out << 36 + 2 * frames;
        out.writeRawData("WAVEfmt ", 8);
        out << 16 << qint16{1} << qint16{1} << sampleRate << 2 * sampleRate << qint16{2} << qint16{16};
        out.writeRawData("data", 4);
        out << 2 * frames;
        for (int frame = 0; frame < frames; ++frame)
            out << level;
        return bytes.toStdString();
    }

    // A quarter of a second at 22,050 Hz: 400 Hz on the left, and silence on the right.
    static std::string ogg() { return bytesOf(BATTLEWRIGHT_SOURCE_DIR "/tests/player/tone.ogg").toStdString(); }

    static media::SoundReader opened(std::string bytes) { return media::SoundReader::open(std::move(bytes)).value(); }

    static std::vector<std::int16_t> next(view::Mixer& mixer, int frames)
    {
        std::vector<std::int16_t> samples(2 * frames);
        mixer.mix(samples);
        return samples;
    }

private slots:
    void init() { QTest::failOnWarning(QRegularExpression(".*")); }

    void oggKeepsItsPitchLengthAndSide()
    {
        view::Mixer mixer(rate);
        mixer.play(opened(ogg()), {.volume = 100});
        const std::vector<std::int16_t> samples = next(mixer, rate / 5);
        int cycles = 0;
        for (std::size_t left = 2; left < samples.size(); left += 2) {
            cycles += samples[left - 2] < 4000 && samples[left] >= 4000 ? 1 : 0;
            QVERIFY(std::abs(samples[left + 1]) < 500);
        }
        QCOMPARE(cycles, 80);
        QVERIFY(!mixer.quiet());
        next(mixer, rate / 19);
        QVERIFY(mixer.quiet());
    }

    void soundsAddUpAtTheirVolumesAndNeverWrapAround()
    {
        view::Mixer mixer(rate);
        mixer.play(opened(wave(rate, 100, 8000)), {.volume = 100});
        mixer.play(opened(wave(2 * rate, 100, 8000)), {.volume = 50});
        std::vector<std::int16_t> samples = next(mixer, 120);
        QVERIFY(std::abs(samples[2 * 25] - 12000) < 3 && samples[2 * 25 + 1] == samples[2 * 25]);
        QVERIFY(std::abs(samples[2 * 75] - 8000) < 3);
        QCOMPARE(samples[2 * 110], 0);
        for (int voice = 0; voice < 40; ++voice)
            mixer.play(opened(wave(rate, 100, 30000)), {.volume = 100});
        QVERIFY(next(mixer, 10).back() > 32000);
    }

    void musicLoopsWithoutAGapPausesAndFadesOut()
    {
        view::Mixer mixer(rate);
        mixer.setMusic(opened(wave(rate, 100, 8000)), {.volume = 100});
        const std::vector<std::int16_t> samples = next(mixer, 3000);
        QVERIFY(*std::min_element(samples.begin(), samples.end()) > 7990);
        mixer.setMusicPaused(true);
        QVERIFY(mixer.quiet());
        QCOMPARE(next(mixer, 10).back(), 0);
        mixer.setMusicPaused(false);
        mixer.setMusic(std::nullopt, {.volume = 0, .once = true});
        const int fading = next(mixer, rate / 10).back();
        QVERIFY(fading > 0 && fading < 4000);
        next(mixer, rate / 10);
        QVERIFY(mixer.quiet());

        mixer.setMusic(opened(wave(rate, 100, 8000)), {.volume = 100, .once = true});
        QCOMPARE(next(mixer, 110).back(), 0);
        QVERIFY(mixer.quiet());
    }

    void musicKeepsToItsLoopPointsAndPitch()
    {
        // A hundred frames each of an opening, a middle and a tail that is never reached.
        std::string bytes = wave(rate, 300, 1000);
        bytes.replace(bytes.size() - 400, 200, wave(rate, 100, 2000), 44, 200);
        bytes.replace(bytes.size() - 200, 200, wave(rate, 100, 3000), 44, 200);
        for (const int pitch : {100, 200}) {
            view::Mixer mixer(rate);
            mixer.setMusic(opened(bytes), {.pitch = pitch, .loopStart = 100.0 / rate, .loopEnd = 200.0 / rate});
            const std::vector<std::int16_t> samples = next(mixer, 1000);
            const auto framesNear = [&samples](int level) {
                return std::count_if(samples.begin(), samples.end(),
                                     [level](int sample) { return std::abs(sample - level) < 5; })
                    / 2;
            };
            QCOMPARE(framesNear(1000), 100 * 100 / pitch);
            QCOMPARE(framesNear(2000), 1000 - 100 * 100 / pitch);
        }
    }

    void aFileCutAnywhereIsRefusedOrPlaysToAnEnd()
    {
        QVERIFY(!media::SoundReader::open("RIFF and then no sound at all"));
        QVERIFY(!media::SoundReader::open(wave(rate, 0, 0)));
        for (const std::string& whole : {wave(rate, 200, 8000), ogg()}) {
            for (std::size_t length = 0; length < whole.size(); length += whole.size() / 40) {
                auto reader = media::SoundReader::open(whole.substr(0, length));
                if (!reader) {
                    QVERIFY(reader.error().message.starts_with("It is not a WAV or Ogg"));
                    continue;
                }
                view::Mixer mixer(rate);
                mixer.play(std::move(*reader), {.volume = 100});
                next(mixer, rate / 2);
                QVERIFY(mixer.quiet());
            }
        }
    }

    void withNoDeviceNothingIsReadOrSaid()
    {
        int reads = 0;
        view::AudioPlayer speaker;
        speaker.setSource([&reads](const std::string&) {
            ++reads;
            return ogg();
        });
        speaker.play({"tone"});
        speaker.setMusic({"tone"});
        speaker.setPaused(true);
        QCOMPARE(reads, 0);
    }
};

const bool soundRegistered = registerSuite<SoundTest>();

} // namespace bw::testing

#include "sound_test.moc"
