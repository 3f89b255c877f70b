#pragma once

#include "app/editor/translation/message_patterns.h"

#include <QLocale>
#include <QTranslator>

#include <memory>

namespace bw::editor {

inline constexpr QStringView editorsOwnLanguage = u"en";
inline constexpr QStringView editorsPseudoLanguage = u"pseudo";

// Codes such as "ja", for every translation that is built in or is in `ownTranslationsFolder`.
QStringList editorLanguages();
// A file named editor_ja.qm here is used in place of the one that is built in.
QString ownTranslationsFolder();
// Empty if the language has no translation.
std::unique_ptr<QTranslator> translatorFor(const QString& language);
// The first of the wanted tags, such as "es-MX", that the editor has; or else English.
QString firstEditorLanguage(const QStringList& wanted);

// The editor speaks this language for as long as this lives. Make it before anything that shows text.
class InstalledLanguage {
public:
    explicit InstalledLanguage(const QString& language);
    ~InstalledLanguage();

    // Null if there is none.
    static const InstalledLanguage* current();

    const QString& code() const { return m_code; }
    // Null in English.
    const MessagePatterns* messages() const { return m_messages.get(); }

private:
    void install(std::unique_ptr<QTranslator> translator);
    void loadMessages();

    QString m_code;
    std::vector<std::unique_ptr<QTranslator>> m_translators;
    std::unique_ptr<MessagePatterns> m_messages;
};

} // namespace bw::editor
