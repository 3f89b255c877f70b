#include "app/exchange/rpgmaker/conversion.h"

#include "engine/content/formulas.h"
#include "engine/content/scope.h"
#include "engine/schema/text.h"

#include <QRegularExpression>

// JavaScript, as far as it can be respelt as a formula, and the codes in messages.
namespace bw::exchange::rpgmaker {
namespace {

using Match = QRegularExpressionMatch;

QString replaced(const QString& text, const QRegularExpression& pattern,
                 const std::function<QString(const Match&)>& with)
{
    QString result;
    qsizetype done = 0;
    for (const Match& match : pattern.globalMatch(text)) {
        result += text.mid(done, match.capturedStart() - done) + with(match);
        done = match.capturedEnd();
    }
    return result + text.mid(done);
}

const QRegularExpression& localPattern()
{
    static const QRegularExpression local(R"((\b(?:let|var|const)\s+|,\s*)?(?<![\w.$])([A-Za-z_]\w*)\s*=(?!=))");
    return local;
}

// The first name that RPG Maker does not know either, such as a plugin's, or `level` without its `a.`.
QString unknownName(const QString& script)
{
    static const QRegularExpression name(R"((?<![\w.$])([A-Za-z_$][\w$]*)(?:\s*\.\s*([A-Za-z_]\w*)\b(?!\s*\())?)");
    static const QRegularExpression global(
        R"(^(a|b|v|Math|item|this|if|else|true|false|let|var|const|for|while|function|Number|parseInt|parseFloat|\$(game|data)\w+|\w+Manager)$)");
    static const QRegularExpression member("^(_\\w+|m?hp|m?mp|tp|level|atk|def|mat|mdf|agi|luk|hit|eva|cri|cev|mev|mrf|"
                                           "cnt|hrg|mrg|trg|tgr|grd|rec|pha|mcr|tcr|pdr|mdr|fdr|exr)$");
    QStringList locals;
    for (const Match& match : localPattern().globalMatch(script))
        locals << match.captured(2);
    for (const Match& match : name.globalMatch(script)) {
        QString owner = match.captured(1);
        if (!global.match(owner).hasMatch() && !locals.contains(owner))
            return owner;
        if ((owner == u"a" || owner == u"b") && !match.captured(2).isEmpty()
            && !member.match(match.captured(2)).hasMatch())
            return match.captured();
    }
    return {};
}

QString respeltCall(Conversion& conversion, const Match& match)
{
    const QString who = match.captured(1);
    const QString call = match.captured(2);
    const int id = match.captured(3).toInt();
    const QString param = QString::fromStdString(nameAt(paramKeys, id));
    const auto asking = [&](const char* word, Table table) {
        const QString key = QString::fromStdString(conversion.key(table, id));
        return key.isEmpty() ? u"false"_qs : u"%1.%2(\"%3\")"_qs.arg(who, word, key);
    };
    if (call == u"isStateAffected")
        return id == deathState ? u"(!%1.alive)"_qs.arg(who) : asking("hasState", Table::States);
    if (call == u"elementRate")
        return asking("elementRate", Table::Elements);
    if (call == u"hasSkill" || call == u"isLearnedSkill")
        return asking("knows", Table::Skills);
    static const std::map<QString, QString> spellings{{"param", "@.#"},
                                                      {"paramBase", "@.base_#"},
                                                      {"paramPlus", "@.plus_#"},
                                                      {"buff", "@.buff(\"#\")"},
                                                      {"isBuffAffected", "(@.buff(\"#\") > 0)"},
                                                      {"isDebuffAffected", "(@.buff(\"#\") < 0)"},
                                                      {"isActor", "@.isHero"},
                                                      {"isAlive", "@.alive"},
                                                      {"isDead", "(!@.alive)"},
                                                      {"isDying", "(@.alive && @.hpRate() < 0.25)"},
                                                      {"isGuard", "(@.guarding > 0 && @.canAct)"},
                                                      {"canMove", "@.canAct"},
                                                      {"maxTp", "@.tpMax"},
                                                      {"enemyId", "@.enemy_id"},
                                                      {"actorId", "@.actor_id"}};
    const auto found = spellings.find(call);
    return found == spellings.end() ? match.captured() : QString(found->second).replace(u'@', who).replace(u'#', param);
}

std::string respelt(Conversion& conversion, QString script, bool warnsOfVariables)
{
    static const QRegularExpression call(R"(\b([ab])\.(\w+)\(\s*(\d*)\s*\))");
    static const QRegularExpression variable(R"((?:\bv\[|\$game(Variables|Switches)\.value\()\s*(\d+)\s*[\])])");
    static const QRegularExpression field(R"(\b([ab])\._(hp|mp|tp|level)\b)");
    script = replaced(script, call, [&](const Match& match) { return respeltCall(conversion, match); });
    script = replaced(script, variable, [&](const Match& match) {
        const std::string key = conversion.key(match.captured(1) == u"Switches" ? Table::Switches : Table::Variables,
                                               match.captured(2).toInt());
        if (warnsOfVariables && !key.empty())
            conversion.warn(Cause::MapVariable, fmt::format("{} is v.{}", match.captured().toStdString(), key));
        return QString::fromStdString(key.empty() ? "0" : "v." + key);
    });
    script.replace(field, u"\\1.\\2"_qs);
    for (const auto& [theirs, ours] : std::initializer_list<std::pair<const char*, const char*>>{
             {"._enemyId", ".enemy_id"},
             {"._actorId", ".actor_id"},
             {"$gameParty.gold()", "money"},
             {"$gameTroop.turnCount()", "turn"},
             {"Math.PI", "3.141592653589793"},
             {"$gameParty.aliveMembers().length", "alive(heroes)"},
             {"$gameTroop.aliveMembers().length", "alive(enemies)"},
             {"$gameParty.deadMembers().length", "fallen(heroes)"},
             {"$gameTroop.deadMembers().length", "fallen(enemies)"},
             {"$gameParty.inBattle()", "true"}})
        script.replace(QLatin1String(theirs), QLatin1String(ours));
    // JavaScript needs no declaration.
    QStringList declared;
    return replaced(script, localPattern(),
                    [&declared](const Match& match) {
                        const bool isNew = match.captured(1).isEmpty() && !declared.contains(match.captured(2));
                        declared << match.captured(2);
                        return (isNew ? u"let "_qs : QString()) + match.captured();
                    })
        .trimmed()
        .toStdString();
}

bool canRun(const Conversion& conversion, const std::string& formula, unsigned scope = content::aboutAction)
{
    const content::ReadFormula read = content::readFormula(conversion.names(), formula, scope);
    const formula::Program& program = read.compiled.program;
    return !read.problem && read.compiled.type == formula::Type::Number
        && (!program.isConstant() || std::isfinite(program.constants[program.result.offset]));
}

bool isTooLong(const std::string& script)
{
    return schema::characterCount(script) > formula::longestFormula;
}

QStringList statementsOf(const QString& script)
{
    QStringList statements{QString()};
    int depth = 0;
    for (const QChar letter : script) {
        depth += QStringView(u"({").contains(letter) ? 1 : QStringView(u")}").contains(letter) ? -1 : 0;
        if (letter == u';' && depth == 0)
            statements << QString();
        else
            statements.last() += letter;
    }
    statements.removeIf([](const QString& statement) { return statement.trimmed().isEmpty(); });
    return statements;
}

// A statement that is one call to change a battler or the party.
std::optional<List> changeSteps(Conversion& conversion, const QString& statement)
{
    static const QRegularExpression change(
        R"(^\s*(a|b|\$gameParty)\.(set|gain|add|remove)(Hp|Mp|Tp|Gold|State|Buff|Debuff)\((.*)\)\s*$)");
    const Match match = change.match(statement);
    if (!match.hasMatch())
        return std::nullopt;
    const Value who = group(match.captured(1) == u"a" ? "user" : "targets");
    const std::string what = match.captured(3).toLower().toStdString();
    const QStringList arguments = match.captured(4).split(u',');
    bool numbered = false;
    const int id = arguments[0].toInt(&numbered);
    if (what == "state")
        return numbered ? std::optional(stateChange(conversion, who, id, match.captured(2) == u"add")) : std::nullopt;
    if (what.ends_with("buff")) {
        if (!numbered || nameAt(paramKeys, id).empty() || match.captured(2) != u"add")
            return std::nullopt;
        return List{typed("buff",
                          {{"stat", nameAt(paramKeys, id)},
                           {"who", who},
                           {"stages", what == "buff" ? "1" : "-1"},
                           {"turns", std::to_string(arguments.value(1).toInt())}})};
    }
    const std::string amount = respelt(conversion, match.captured(4), true);
    // In a step on the user, b is the user too.
    if (!canRun(conversion, amount, match.captured(1) == u"a" ? content::aboutUser : content::aboutAction))
        return std::nullopt;
    if (what == "gold")
        return List{typed("money", {{"amount", amount}})};
    return List{setPool(what, who, match.captured(2) == u"set" ? amount : fmt::format("b.{} + ({})", what, amount))};
}

// An enemy has no level, which spoils the sum that reads it.
std::string withoutEnemyLevels(std::string formula)
{
    for (const char* who : {"a", "b"}) {
        const std::string level = fmt::format("{}.level", who);
        if (formula.find(level) != std::string::npos && formula.find(fmt::format("{}.is", who)) == std::string::npos)
            formula = fmt::format("if ({}.isEnemy) {{ 0 }} else {{ {} }}", who, formula);
    }
    return formula;
}

QString withoutCodes(Conversion& conversion, const QString& text, bool isTemplate)
{
    static const QRegularExpression code(R"(\\(?:([A-Za-z]+)\[(\d+)\]|([Gg\\])|[$.|!><^{}])|[{}])");
    const Game& game = conversion.game;
    const auto literal = [isTemplate](const std::string& plain) {
        QString result = QString::fromStdString(plain);
        return isTemplate ? result.replace(u'{', u"{{"_qs).replace(u'}', u"}}"_qs) : result;
    };
    return replaced(text, code, [&](const Match& match) {
        const QString letter = match.captured(1).toUpper();
        const int id = match.captured(2).toInt();
        if (match.capturedLength() == 1)
            return literal(match.captured().toStdString());
        if (!match.captured(3).isEmpty())
            return literal(match.captured(3) == u"\\" ? "\\" : game.system["currencyUnit"].text());
        if (letter == u"N" || letter == u"P")
            return literal(
                game.row(Table::Actors, letter == u"N" ? id : whole(at(game.system["partyMembers"], id - 1)))["name"]
                    .text());
        if (letter != u"V")
            return QString();
        const std::string key = isTemplate ? conversion.key(Table::Variables, id) : "";
        return QString::fromStdString(key.empty() ? "0" : "{v." + key + "}");
    });
}

} // namespace

DamageFormula damageFormula(Conversion& conversion, const Value& formula)
{
    static const QRegularExpression comment(R"(//[^\n]*|/\*.*?\*/)");
    const std::string original = formula.isNumber() ? exactText(formula) : formula.text();
    if (isTooLong(original)) {
        conversion.keep(Cause::Formula, fmt::format("More than {} characters: {}", formula::longestFormula, original));
        return {};
    }
    const QString script = QString::fromStdString(original).remove(comment);
    const QStringList statements = statementsOf(script);
    // Each is tried together with all those before it.
    constexpr int mostStatements = 100;
    if (statements.size() > mostStatements) {
        conversion.keep(Cause::Formula, fmt::format("More than {} statements: {}", mostStatements, original));
        return {};
    }
    if (statements.isEmpty()) {
        conversion.warn(Cause::ZeroFormula, "The formula is empty.");
        return {};
    }
    if (const QString name = unknownName(script); !name.isEmpty()) {
        conversion.keep(Cause::ZeroFormula,
                        fmt::format("{} (without plugins, “{}” is not known)", original, name.toStdString()));
        return {};
    }

    DamageFormula result;
    QStringList kept;
    bool complete = true;
    for (const QString& statement : statements) {
        const bool isLast = &statement == &statements.last();
        if (const std::optional<List> steps = changeSteps(conversion, statement)) {
            append(result.steps, *steps);
            if (isLast)
                kept << u"0"_qs;
        } else if (canRun(conversion,
                          respelt(conversion, (kept + QStringList(statement)).join(u';') + (isLast ? "" : "; 0"),
                                  false))) {
            kept << statement;
        } else {
            complete = false;
            if (isLast)
                kept = QStringList(u"0"_qs);
        }
    }
    if (!complete)
        conversion.keep(Cause::Formula, original);
    result.amount = withoutEnemyLevels(respelt(conversion, kept.join(u';'), true));
    return result;
}

std::optional<std::string> scriptFormula(Conversion& conversion, const std::string& script)
{
    const QString text = QString::fromStdString(script);
    if (isTooLong(script) || text.trimmed().isEmpty() || !unknownName(text).isEmpty())
        return std::nullopt;
    std::string formula = respelt(conversion, text, false);
    return canRun(conversion, formula, content::ReadsBattle) ? std::optional(std::move(formula)) : std::nullopt;
}

std::string messageText(Conversion& conversion, const std::string& text)
{
    return withoutCodes(conversion, QString::fromStdString(text), true).toStdString();
}

std::string plainText(Conversion& conversion, const std::string& text)
{
    return withoutCodes(conversion, QString::fromStdString(text), false).simplified().toStdString();
}

} // namespace bw::exchange::rpgmaker
