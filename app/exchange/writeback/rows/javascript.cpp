#include "app/exchange/writeback/rows/javascript.h"

#include "engine/content/fields/scope.h"
#include "engine/content/formulas.h"
#include "engine/schema/text.h"

#include <QRegularExpression>

#include <algorithm>

namespace bw::exchange::writeback {
namespace {

using formula::Token;

template <class Names>
int positionIn(const Names& names, std::string_view name)
{
    const auto found = std::find(names.begin(), names.end(), name);
    return found == names.end() ? -1 : static_cast<int>(found - names.begin());
}

bool isKeyword(const Token& token)
{
    return token.is("if") || token.is("else") || token.is("return") || token.is("let") || token.is("const")
        || token.is("var");
}

// Respells a formula token by token, so that its spacing stays.
class ScriptWriter {
public:
    ScriptWriter(Forward& forward, const std::string& formula)
        : m_forward(forward)
        , m_tokens(formula::tokenize(formula))
        , m_pieces(m_tokens.size())
    {
    }

    // A word that RPG Maker lacks may be unknown to the importer too, and is then the better reason to give.
    schema::Result<std::string> run(bool isValid)
    {
        for (int index = 0; token(index).kind != Token::Kind::End;) {
            const int start = index;
            const std::optional<std::string> text = respelt(index);
            if (!text)
                return schema::failure(fmt::format("RPG Maker's formulas have nothing for “{}”.", m_unknown));
            m_pieces[start].gap = gapBefore(start);
            m_pieces[start].text = *text;
        }
        if (!isValid)
            return schema::failure("The formula has a mistake. Mend it first.");
        respellPowers();
        std::string script;
        for (const Piece& piece : m_pieces)
            script += piece.gap + piece.opening + piece.text + piece.closing;
        return QString::fromStdString(script).trimmed().toStdString();
    }

private:
    struct Piece {
        std::string gap;
        std::string opening;
        std::string text;
        std::string closing;
    };

    const Token& token(int index) const
    {
        return index >= 0 && index < std::ssize(m_tokens) ? m_tokens[index] : m_tokens.back();
    }

    // The position of the bracket that matches this one.
    int partnerOf(int index) const
    {
        const int step = token(index).is("(") || token(index).is("[") ? 1 : -1;
        for (int depth = 0; token(index).kind != Token::Kind::End; index += step) {
            depth += token(index).is("(") || token(index).is("[") ? 1 : 0;
            depth -= token(index).is(")") || token(index).is("]") ? 1 : 0;
            if (depth == 0)
                break;
        }
        return index;
    }

    // The formula box holds one line, so a line break that ends a statement becomes a semicolon.
    std::string gapBefore(int index) const
    {
        const Token& before = token(index - 1);
        const Token& next = token(index);
        if (index == 0
            || before.offset + before.text.size() + (before.kind == Token::Kind::Quoted ? 1 : 0) == next.offset)
            return {};
        const bool endsValue = before.kind == Token::Kind::Number || before.is("]")
            || (before.kind == Token::Kind::Name && !isKeyword(before))
            || (before.is(")") && !token(partnerOf(index - 1) - 1).is("if"))
            || ((before.is("+") || before.is("-")) && token(index - 2).is(before.text));
        const bool startsValue = next.kind != Token::Kind::Sign || next.is("!");
        return endsValue && ((next.startsLine && startsValue) || next.is("else")) ? "; " : " ";
    }

    std::nullopt_t unknown(std::string_view word)
    {
        m_unknown = word;
        return std::nullopt;
    }

    // Each of these moves `index` past what it has read.
    std::optional<std::string> respelt(int& index)
    {
        const Token& first = token(index++);
        if (first.kind == Token::Kind::Number)
            return first.text.size() > 1 && first.text[0] == '0' && first.text[1] != '.'
                ? fmt::format("{}", schema::parseNumber(first.text).value_or(0))
                : std::string(first.text);
        // Here true is 1, which JavaScript's === denies.
        if (first.kind == Token::Kind::Sign)
            return std::string(first.is("===") ? "==" : first.is("!==") ? "!=" : first.text);
        // RPG Maker runs a formula outside any function. Only one at the very end can be left out.
        if (first.is("return")) {
            const auto isEnd = [](const Token& each) { return each.is("}") || each.is("else") || each.is("return"); };
            return std::any_of(m_tokens.begin() + index, m_tokens.end(), isEnd) ? unknown("return")
                                                                                : std::optional<std::string>("");
        }
        if (first.is("const"))
            return "let";
        if (token(index).is("=") || isKeyword(first) || first.is("true") || first.is("false")
            || m_locals.contains(first.text)) {
            if (token(index).is("="))
                m_locals.insert(first.text);
            return std::string(first.text);
        }
        if ((first.is("a") || first.is("b")) && token(index).is("."))
            return member(first.text, ++index);
        if (first.is("v"))
            return variable(index);
        return freeWord(first.is("Math") ? token((index += 2) - 1).text : first.text, index);
    }

    std::optional<std::string> freeWord(std::string_view word, int& index)
    {
        constexpr std::array<std::string_view, 14> math{"min",   "max", "floor",  "ceil",     "round",
                                                        "trunc", "abs", "sign",   "sqrt",     "pow",
                                                        "log",   "exp", "random", "randomInt"};
        if (positionIn(math, word) >= 0)
            return fmt::format("Math.{}{}", word, token(index).is("(") ? "" : "()");
        if (word == "a" || word == "b")
            return std::string(word);
        if (word == "turn" || word == "money") {
            skipEmptyBrackets(index);
            return word == "turn" ? "$gameTroop.turnCount()" : "$gameParty.gold()";
        }
        const Token& group = token(index + 1);
        if ((word != "alive" && word != "fallen") || !(group.is("heroes") || group.is("enemies")))
            return unknown(word);
        index += 3;
        return fmt::format("$game{}.{}Members().length", group.is("heroes") ? "Party" : "Troop",
                           word == "alive" ? "alive" : "dead");
    }

    void skipEmptyBrackets(int& index) const { index += token(index).is("(") && token(index + 1).is(")") ? 2 : 0; }

    std::optional<std::string> variable(int& index)
    {
        const Token& name = token(index + 1);
        index += token(index).is("[") ? 3 : 2;
        // v[1] would make the whole formula 0 until the game has set that variable.
        if (name.kind == Token::Kind::Number)
            return fmt::format("$gameVariables.value({})", name.text);
        const std::optional<RowId> row = m_forward.rowOf(Kind::Variable, std::string(name.text));
        if (!row)
            return unknown(name.text);
        return fmt::format("$game{}.value({})", rpgmaker::tableName(row->table), row->id);
    }

    std::optional<std::string> member(std::string_view who, int& index)
    {
        static const std::map<std::string_view, std::string_view> spellings{{"hp", "hp"},
                                                                            {"mp", "mp"},
                                                                            {"tp", "tp"},
                                                                            {"level", "level"},
                                                                            {"hpMax", "mhp"},
                                                                            {"mpMax", "mmp"},
                                                                            {"tpMax", "maxTp()"},
                                                                            {"hpRate", "hpRate()"},
                                                                            {"mpRate", "mpRate()"},
                                                                            {"tpRate", "tpRate()"},
                                                                            {"alive", "isAlive()"},
                                                                            {"lifeRate", "hpRate()"},
                                                                            {"canAct", "canMove()"},
                                                                            {"isHero", "isActor()"},
                                                                            {"isEnemy", "isEnemy()"},
                                                                            {"enemy_id", "_enemyId"},
                                                                            {"actor_id", "_actorId"}};
        const std::string_view word = token(index++).text;
        if (token(index).is("(") && token(index + 1).kind == Token::Kind::Quoted)
            return question(who, word, std::string(token((index += 3) - 2).text));
        skipEmptyBrackets(index);
        if (const auto found = spellings.find(word); found != spellings.end())
            return fmt::format("{}.{}", who, found->second);
        if (positionIn(rpgmaker::paramKeys, word) >= 0 || positionIn(rpgmaker::summedKeys, word) >= 0
            || positionIn(rpgmaker::multipliedKeys, word) >= 0)
            return fmt::format("{}.{}", who, word);
        const int param = word.size() > 5 ? positionIn(rpgmaker::paramKeys, word.substr(5)) : -1;
        if (param < 0 || !(word.starts_with("base_") || word.starts_with("plus_")))
            return unknown(word);
        return fmt::format("{}.{}({})", who, word[0] == 'b' ? "paramBase" : "paramPlus", param);
    }

    std::optional<std::string> question(std::string_view who, std::string_view word, const std::string& key)
    {
        int id = 0;
        if (word == "hasState" && (id = m_forward.idOf(Kind::State, Table::States, key)) > 0)
            return fmt::format("{}.isStateAffected({})", who, id);
        if (word == "elementRate" && (id = m_forward.idOf(Kind::Element, Table::Elements, key)) > 0)
            return fmt::format("{}.elementRate({})", who, id);
        // Asking an enemy would be an error, which makes the whole formula 0.
        if (word == "knows" && (id = m_forward.idOf(Kind::Skill, Table::Skills, key)) > 0)
            return fmt::format("({0}.isActor() && {0}.hasSkill({1}))", who, id);
        if (word == "buff" && (id = positionIn(rpgmaker::paramKeys, key)) >= 0)
            return fmt::format("{}.buff({})", who, id);
        return unknown(fmt::format("{}({})", word, key));
    }

    int startOfValue(int last) const
    {
        for (;; last -= 2) {
            if (token(last).is(")") || token(last).is("]")) {
                last = partnerOf(last);
                if (token(last - 1).kind != Token::Kind::Name || isKeyword(token(last - 1)))
                    return last;
                --last;
            }
            if (!token(last - 1).is("."))
                return last;
        }
    }

    int endOfPower(int first) const
    {
        while (token(first).is("-") || token(first).is("+") || token(first).is("!"))
            ++first;
        int last = token(first).is("(") ? partnerOf(first) : first;
        while (token(last + 1).is(".") || token(last + 1).is("(") || token(last + 1).is("["))
            last = token(last + 1).is(".") ? last + 2 : partnerOf(last + 1);
        return token(last + 1).is("**") ? endOfPower(last + 2) : std::min(last, static_cast<int>(m_tokens.size()) - 1);
    }

    // The JavaScript of MV's earlier versions has no **.
    void respellPowers()
    {
        for (int index = 0; index < std::ssize(m_tokens); ++index) {
            if (!token(index).is("**"))
                continue;
            m_pieces[startOfValue(index - 1)].opening += "Math.pow(";
            m_pieces[index] = {"", "", ","};
            m_pieces[index + 1].gap = " ";
            m_pieces[endOfPower(index + 1)].closing += ')';
        }
    }

    Forward& m_forward;
    std::vector<Token> m_tokens;
    std::vector<Piece> m_pieces;
    std::set<std::string_view> m_locals;
    std::string m_unknown;
};

} // namespace

schema::Result<std::string> asJavaScript(Forward& forward, const std::string& formula)
{
    try {
        return ScriptWriter(forward, formula)
            .run(!content::readFormula(forward.names(), formula, content::aboutAction).problem);
    } catch (const formula::FormulaError& error) {
        return schema::failure(error.message);
    }
}

std::string withEditedNumbers(const std::string& script, const std::string& before, const std::string& after)
{
    // The first branch passes over comments, and ids such as those in v[3] and b.isStateAffected(4).
    static const QRegularExpression number(
        R"(//.*|/\*.*?\*/|\bv\[\s*\d+\s*\]|(?<!Math)\.\w+\(\s*\d+\s*[,)]|(?<![\w.$])((?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?))");
    // What the importer adds around a level.
    static const QRegularExpression added(R"(if \([ab]\.isEnemy\) \{ 0 \}|[ab]\.isEnemy \? 0 / 0|\) \|\| 0$)");
    const auto numbersOf = [](const std::string& formula) {
        return numbersIn(QString::fromStdString(formula).remove(added).toStdString());
    };
    const std::vector<double> old = numbersOf(before);
    const std::vector<double> edited = numbersOf(after);
    if (old.size() != edited.size())
        return script;
    QString text = QString::fromStdString(script);
    std::vector<QRegularExpressionMatch> matches;
    for (const QRegularExpressionMatch& match : number.globalMatch(QString(text))) {
        if (match.capturedLength(1) > 0)
            matches.push_back(match);
    }
    // From the end, because the statements that come before the value may have numbers of their own.
    auto match = matches.rbegin();
    for (std::size_t index = old.size(); index-- > 0;) {
        const auto found = std::find_if(match, matches.rend(),
                                        [&](const auto& each) { return each.captured(1).toDouble() == old[index]; });
        if (found == matches.rend())
            continue;
        if (old[index] != edited[index])
            text.replace(found->capturedStart(1), found->capturedLength(1),
                         QString::fromStdString(fmt::format("{}", edited[index])));
        match = found + 1;
    }
    return text.toStdString();
}

} // namespace bw::exchange::writeback
