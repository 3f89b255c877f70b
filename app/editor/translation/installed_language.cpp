#include "app/editor/translation/installed_language.h"

#include "app/editor/translation/pseudo_translator.h"
#include "engine/content/fields/kind.h"

#include <QCoreApplication>
#include <QDir>
#include <QLibraryInfo>
#include <QStandardPaths>

namespace bw::editor {
namespace {

// Like Qt's own translators, the language is the whole process's.
const InstalledLanguage* languageInUse = nullptr;

QStringList translationFolders()
{
    return {ownTranslationsFolder(), QStringLiteral(":/translations")};
}

} // namespace

QStringList editorLanguages()
{
    QStringList languages;
    for (const QString& folder : translationFolders()) {
        for (const QFileInfo& file : QDir(folder).entryInfoList({"editor_*.qm"}, QDir::Files))
            languages << file.baseName().section(u'_', 1);
    }
    languages.sort();
    languages.removeDuplicates();
    return languages;
}

QString ownTranslationsFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/translations";
}

std::unique_ptr<QTranslator> translatorFor(const QString& language)
{
    if (language == editorsPseudoLanguage)
        return std::make_unique<PseudoTranslator>();
    auto translator = std::make_unique<QTranslator>();
    for (const QString& folder : translationFolders()) {
        if (translator->load(folder + "/editor_" + language + ".qm"))
            break;
    }
    return translator;
}

QString firstEditorLanguage(const QStringList& wanted)
{
    const QStringList offered = editorLanguages() << editorsPseudoLanguage.toString();
    for (QString tag : wanted) {
        tag.replace(u'-', u'_');
        for (const QString& code : {tag, tag.section(u'_', 0, 0)}) {
            if (offered.contains(code))
                return code;
        }
    }
    return editorsOwnLanguage.toString();
}

InstalledLanguage::InstalledLanguage(const QString& language)
    : m_code(language)
{
    languageInUse = this;
    // English has plural forms too. It goes first, so that it is asked last.
    install(translatorFor(editorsOwnLanguage.toString()));
    if (language == editorsOwnLanguage)
        return;
    auto dialogs = std::make_unique<QTranslator>();
    if (dialogs->load("qtbase_" + language, QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
        install(std::move(dialogs));
    install(translatorFor(language));
    loadMessages();
}

InstalledLanguage::~InstalledLanguage()
{
    languageInUse = nullptr;
}

const InstalledLanguage* InstalledLanguage::current()
{
    return languageInUse;
}

void InstalledLanguage::install(std::unique_ptr<QTranslator> translator)
{
    QCoreApplication::installTranslator(translator.get());
    m_translators.push_back(std::move(translator));
}

void InstalledLanguage::loadMessages()
{
    m_messages = std::make_unique<MessagePatterns>();
    QFile list(QStringLiteral(":/translations/engine_messages.txt"));
    list.open(QIODevice::ReadOnly);
    for (const QByteArray& message : list.readAll().trimmed().split('\n'))
        m_messages->add(QString::fromUtf8(message), QCoreApplication::translate("Messages", message.constData()));
    // Messages name kinds in small letters: "Choose the shared event."
    for (const content::KindInfo& kind : content::kinds()) {
        for (const std::string& noun : {std::string(kind.singular), std::string(kind.plural)})
            m_messages->add(QString::fromStdString(noun).toLower(),
                            QCoreApplication::translate("Fields", noun.c_str()).toLower());
    }
}

} // namespace bw::editor
