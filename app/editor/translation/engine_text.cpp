#include "app/editor/translation/engine_text.h"

#include "app/editor/translation/installed_language.h"
#include "engine/content/content.h"
#include "engine/content/records/rules.h"

#include <QCoreApplication>

namespace bw::editor {
namespace {

bool isNameInProject(const content::Content& project, const QString& text)
{
    const std::string name = text.toStdString();
    for (const content::RecordPtr& rules : project.records(content::Kind::Rules)) {
        for (const content::DamageStage& stage : static_cast<const content::Rules&>(*rules).stages) {
            if (stage.name == name)
                return true;
        }
    }
    for (const content::KindInfo& kind : content::kinds()) {
        for (const content::RecordPtr& record : project.records(kind.kind)) {
            if (record->title() == name)
                return true;
        }
    }
    return false;
}

const MessagePatterns* installedMessages()
{
    return InstalledLanguage::current() ? InstalledLanguage::current()->messages() : nullptr;
}

} // namespace

QString translatedLabel(std::string_view english)
{
    if (english.empty() || !installedMessages())
        return QString::fromUtf8(english.data(), std::ssize(english));
    return QCoreApplication::translate("Fields", std::string(english).c_str());
}

QString translatedMessage(std::string_view english, const content::Content* project)
{
    QString text = QString::fromUtf8(english.data(), std::ssize(english));
    if (!installedMessages() || std::ranges::none_of(text, [](QChar letter) { return letter.isLetter(); }))
        return text;
    if (!project)
        return installedMessages()->translate(text);
    return installedMessages()->translate(text,
                                          [project](const QString& name) { return isNameInProject(*project, name); });
}

QString translatedPlace(std::string_view english, const content::Content* project)
{
    QStringList parts = QString::fromUtf8(english.data(), std::ssize(english)).split(" › ");
    for (QString& part : parts) {
        const QString label = translatedLabel(part.toStdString());
        if (label != part && !(project && isNameInProject(*project, part)))
            part = label;
    }
    return parts.join(" › ");
}

QLocale editorLocale()
{
    if (!installedMessages())
        return {QLocale::English};
    const QString& code = InstalledLanguage::current()->code();
    // Japanese writes dates and lists without plain letters, as the pseudo-language must.
    return code == editorsPseudoLanguage ? QLocale(QLocale::Japanese) : QLocale(code);
}

} // namespace bw::editor
