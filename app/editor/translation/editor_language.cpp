#include "app/editor/translation/editor_language.h"

#include "app/editor/translation/installed_language.h"

#include <QDir>
#include <QSettings>

namespace bw::editor {
namespace {

constexpr const char* editorLanguageSetting = "language";

QString inOtherLanguage(const QTranslator& language, const char* english)
{
    const QString text = language.translate("EditorLanguage", english);
    return text.isEmpty() ? QString::fromUtf8(english) : text;
}

QString nameOfEditorLanguage(const QString& code)
{
    //: Write the name of your own language, in that language.
    const char* own = QT_TRANSLATE_NOOP("EditorLanguage", "English");
    const QString name = inOtherLanguage(*translatorFor(code), own);
    return name == QLatin1String(own) && code != editorsOwnLanguage ? QLocale(code).nativeLanguageName() : name;
}

} // namespace

QString EditorLanguage::chosen()
{
    return QSettings().value(editorLanguageSetting).toString();
}

QVariantList EditorLanguage::options() const
{
    QVariantList all{QVariantMap{{"key", ""}, {"label", tr("Follow the system")}}};
    for (const QString& code : editorLanguages()) {
        const QString name = nameOfEditorLanguage(code);
        const bool isByModel = code == u"es" || code == u"ja";
        all << QVariantMap{{"key", code}, {"label", isByModel ? tr("%1 (model-translated)").arg(name) : name}};
    }
    return all << QVariantMap{{"key", editorsPseudoLanguage.toString()}, {"label", tr("Pseudo-language, for testing")}};
}

void EditorLanguage::choose(const QString& key)
{
    QSettings().setValue(editorLanguageSetting, key);
    emit chosenChanged();
    const QString next = firstEditorLanguage(key.isEmpty() ? QLocale::system().uiLanguages() : QStringList{key});
    if (InstalledLanguage::current() && InstalledLanguage::current()->code() == next)
        return;
    // Said in the new language, because whoever chose it may not read the present one.
    const std::unique_ptr<QTranslator> language = translatorFor(next);
    emit alerted(
        inOtherLanguage(*language, QT_TRANSLATE_NOOP("EditorLanguage", "The language changes at the next start")),
        inOtherLanguage(*language,
                        QT_TRANSLATE_NOOP("EditorLanguage",
                                          "Quit Battlewright and open it again. Your game's own "
                                          "text stays as it is.")));
}

void EditorLanguage::explainCorrecting()
{
    emit alerted(tr("Correcting a translation"),
                 tr("Japanese and Spanish are model-translated, and may have mistakes. To correct one, open "
                    "translations/editor_ja.ts or editor_es.ts from Battlewright's source in Qt Linguist. Choose File "
                    "› Release As, and save it under the name that it offers in this folder:")
                     + "\n\n" + QDir::toNativeSeparators(ownTranslationsFolder()));
}

} // namespace bw::editor
