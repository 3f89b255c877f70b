#include "app/editor/core/bot_options.h"

#include "app/editor/core/text.h"
#include "engine/bots/bot.h"

#include <QObject>

namespace bw::editor {

QVariantList botOptions(const content::Content& content)
{
    using bots::Bot;
    QVariantList options;
    const auto add = [&options](const QString& key, const QString& label, const QString& detail) {
        options << QVariantMap{{"key", key}, {"label", label}, {"detail", detail}};
    };
    for (const auto& [bot, detail] : {std::pair(Bot::Novice, QObject::tr("Plays like a first attempt")),
                                      std::pair(Bot::Sensible, QObject::tr("Heals, revives and strikes at weaknesses")),
                                      std::pair(Bot::Expert, QObject::tr("Searches for the fight's trick; slow")),
                                      std::pair(Bot::FirstAttack, QObject::tr("Always attacks the first enemy")),
                                      std::pair(Bot::Random, QObject::tr("Does anything that is allowed"))}) {
        if (const std::string name(bots::nameOf(bot)); bots::botNamed(content, name) == bot)
            add(toQt(name), botText(name), detail);
    }
    for (const content::RecordPtr& bot : content.records(content::Kind::Bot))
        add(toQt(bot->key), toQt(bot->title()), QObject::tr("Follows its AI rules"));
    return options;
}

} // namespace bw::editor
