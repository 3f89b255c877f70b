#include "app/exchange/rpgmaker/art.h"

#include "engine/content/rich_text.h"

#include <QRegularExpression>

// The codes in messages and descriptions, and the blanks in the messages of skills and states.
namespace bw::exchange::rpgmaker {
namespace {

class CodeReader {
public:
    CodeReader(Conversion& conversion, bool keepsCodes)
        : m_conversion(conversion)
        , m_keepsCodes(keepsCodes)
    {
    }

    std::string read(const std::string& source)
    {
        static const QRegularExpression code(R"(\\(?:([A-Za-z]+)\[(\d+)\]|([Gg\\$.|!><^{}])))");
        const QString text = QString::fromStdString(source);
        std::string result;
        qsizetype done = 0;
        for (const QRegularExpressionMatch& match : code.globalMatch(text)) {
            result += literal(text.mid(done, match.capturedStart() - done).toStdString());
            const std::optional<std::string> converted = match.captured(1).isEmpty()
                ? sign(match.captured(3).front().toUpper().toLatin1())
                : numbered(match.captured(1).toUpper(), match.captured(2).toInt());
            if (!converted && m_keepsCodes)
                m_conversion.warn(Cause::TextCode, match.captured().toStdString());
            result += converted.value_or("");
            done = match.capturedEnd();
        }
        return result + literal(text.mid(done).toStdString()) + colored(0);
    }

private:
    std::string literal(const std::string& text) const
    {
        return m_keepsCodes ? content::withBracesDoubled(text) : text;
    }
    std::string braced(const std::string& inner) const { return m_keepsCodes ? "{" + inner + "}" : ""; }

    // Colour 0 is the usual one.
    std::string colored(int number)
    {
        const std::string end = std::exchange(m_isColored, number > 0) ? braced("/color") : "";
        return end + (number > 0 && m_keepsCodes ? braced("color:" + textColor(m_conversion, number)) : "");
    }

    std::optional<std::string> sign(char code) const
    {
        switch (code) {
        case '\\':
            return "\\";
        case 'G':
            return literal(m_conversion.game.system["currencyUnit"].text());
        case '.':
            return braced("pause:15");
        case '|':
        case '!':
            return braced("pause:60");
        default:
            return std::nullopt;
        }
    }

    std::optional<std::string> numbered(const QString& code, int number)
    {
        const Game& game = m_conversion.game;
        if (code == u"C")
            return colored(number);
        if (code == u"N" || code == u"P") {
            const int id = code == u"N" ? number : whole(at(game.system["partyMembers"], number - 1));
            const std::string hero = m_keepsCodes ? m_conversion.key(Table::Actors, id) : "";
            return hero.empty() ? literal(game.row(Table::Actors, id)["name"].text()) : braced("name:heroes." + hero);
        }
        if (code == u"V") {
            const std::string key = m_keepsCodes ? m_conversion.key(Table::Variables, number) : "";
            return key.empty() ? "0" : braced("v." + key);
        }
        if (code != u"I")
            return std::nullopt;
        const std::string icon = m_keepsCodes ? singleIcon(m_conversion, number) : "";
        return icon.empty() ? "" : braced("icon:assets." + icon);
    }

    Conversion& m_conversion;
    bool m_keepsCodes = false;
    bool m_isColored = false;
};

} // namespace

std::string messageText(Conversion& conversion, const std::string& text)
{
    return CodeReader(conversion, true).read(text);
}

std::string plainText(Conversion& conversion, const std::string& text)
{
    return QString::fromStdString(CodeReader(conversion, false).read(text)).simplified().toStdString();
}

Object descriptionFields(Conversion& conversion, const std::string& text)
{
    const std::string plain = plainText(conversion, text);
    const std::string coded = QString::fromStdString(messageText(conversion, text)).simplified().toStdString();
    const bool hasCodes = coded != content::withBracesDoubled(plain);
    return {{"description", hasCodes ? coded : plain}, {"description_has_codes", hasCodes}};
}

std::string skillMessage(Conversion& conversion, const Value& skill)
{
    const bool mz = conversion.game.mz;
    // MV puts the user's name before the first line, and has a blank only for the skill's.
    const std::string& first = skill["message1"].text();
    QString text = QString::fromStdString(
        plainText(conversion, (mz || first.empty() ? "" : "{actor}") + first + " " + skill["message2"].text()));
    return text.replace(u"%1"_qs, mz ? u"{actor}"_qs : u"{name}"_qs).replace(u"%2"_qs, u"{name}"_qs).toStdString();
}

std::string stateMessage(Conversion& conversion, const Value& message)
{
    if (plainText(conversion, message.text()).empty())
        return {};
    const std::string text = plainText(conversion, (conversion.game.mz ? "" : "%1") + message.text());
    return QString::fromStdString(text).replace(u"%1"_qs, u"{target}"_qs).toStdString();
}

} // namespace bw::exchange::rpgmaker
