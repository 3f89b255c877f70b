#pragma once

#include <QHash>
#include <QRegularExpression>

#include <functional>
#include <optional>
#include <vector>

namespace bw::editor {

// Translates English that the engine has already filled in, by finding the format that it came from.
class MessagePatterns {
public:
    // Whether a text is a name that the designer gave. It may be null.
    using IsName = std::function<bool(const QString&)>;

    // Both have %1, %2… for what is filled in.
    void add(const QString& english, const QString& translation);
    // What no format fits stays as it is, and so does all that is in quotes.
    QString translate(const QString& message, const IsName& isName = {}) const;

private:
    struct Pattern {
        QStringList words; // What stands before, between and after the blanks.
        QString translation;
        QRegularExpression expression;
        qsizetype length = 0; // Of the words together.
    };

    QString translateSentences(const QString& text, const IsName& isName, int depth) const;
    std::optional<QString> translateWhole(const QString& text, const IsName& isName, int depth, bool mayBeName) const;
    QString translateBlank(const QString& text, const QString& before, const IsName& isName, int depth) const;

    QHash<QString, QString> m_fixed;
    std::vector<Pattern> m_patterns; // The longest first.
};

} // namespace bw::editor
