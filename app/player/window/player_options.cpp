#include "app/player/window/player_options.h"

#include <QLocale>
#include <QSettings>

namespace bw::player {
namespace {

constexpr int speedCount = static_cast<int>(stage::SequenceSpeed::Off) + 1;

} // namespace

stage::PlayerOptions storedOptions()
{
    const QSettings stored("Battlewright", "Player");
    return {static_cast<stage::SequenceSpeed>(std::clamp(stored.value("sequences").toInt(), 0, speedCount - 1)),
            stored.value("timedPresses", true).toBool(), stored.value("reducedMotion").toBool()};
}

void storeOptions(const stage::PlayerOptions& options)
{
    QSettings stored("Battlewright", "Player");
    stored.setValue("sequences", static_cast<int>(options.sequences));
    stored.setValue("timedPresses", options.timedPresses);
    stored.setValue("reducedMotion", options.reducedMotion);
}

std::string preferredLanguages()
{
    const QString chosen = QSettings("Battlewright", "Player").value("language").toString();
    return (QStringList{chosen} + QLocale::system().uiLanguages()).join(u',').toStdString();
}

void storeLanguage(const std::string& tag)
{
    QSettings("Battlewright", "Player").setValue("language", QString::fromStdString(tag));
}

QStringList optionLines(const stage::PlayerOptions& options, const content::Words& words)
{
    const std::array speeds{words.sequencesNormal, words.sequencesFast, words.sequencesOff};
    return {QString::fromStdString(speeds.at(static_cast<std::size_t>(options.sequences))),
            QString::fromStdString(options.timedPresses ? words.pressesOn : words.pressesOff),
            QString::fromStdString(options.reducedMotion ? words.reducedMotionOn : words.reducedMotionOff)};
}

void stepOption(stage::PlayerOptions& options, int line)
{
    if (line == 0)
        options.sequences = static_cast<stage::SequenceSpeed>((static_cast<int>(options.sequences) + 1) % speedCount);
    else if (line == 1)
        options.timedPresses = !options.timedPresses;
    else
        options.reducedMotion = !options.reducedMotion;
}

} // namespace bw::player
