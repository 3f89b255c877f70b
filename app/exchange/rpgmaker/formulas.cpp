#include "app/exchange/rpgmaker/conversion.h"

#include "engine/content/fields/scope.h"
#include "engine/content/formulas.h"
#include "engine/schema/text.h"

#include <QRegularExpression>

// JavaScript, as far as it can be respelt as a formula.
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

// In JavaScript a name needs no declaration, and a second `var` means the same variable, even within braces.
QString withDeclarations(const QString& script)
{
    QStringList declared;
    return replaced(script, localPattern(), [&declared](const Match& match) {
        const QString keyword = match.captured(1).trimmed();
        const bool isKnown = declared.contains(match.captured(2));
        declared << match.captured(2);
        if (!isKnown)
            return (keyword.isEmpty() ? u"let "_qs : QString()) + match.captured();
        // After a comma, a repeated name would be declared again. Doubling the comma makes the formula invalid, so it
        // is refused.
        if (keyword == u",")
            return u',' + match.captured();
        return keyword == u"var" ? match.captured().mid(match.capturedLength(1)) : match.captured();
    });
}

// JavaScript reads 010 as 8.
QString withoutOctals(const QString& script)
{
    static const QRegularExpression octal(R"((?<![\w.$])(?<![\d.][eE][-+])0[0-7]+(?![\w.]))");
    return replaced(script, octal,
                    [](const Match& match) { return QString::number(match.captured().toULongLong(nullptr, 8)); });
}

// Whether the script is a valid formula that would give a different result from JavaScript.
bool differsFromJavaScript(const QString& script)
{
    // Matches a change to a battler or a variable (b._hp--), a power of a negative number, and a switch compared with a
    // number.
    static const QRegularExpression otherwise(
        R"((\+\+|--)\s*[\w$]+\s*[.\[]|[.\[][\w$\]]+\s*(\+\+|--)|(^|[^\w)\]\s])\s*-\s*[\w.]+\s*\*\*|\bv\[\d+\]\s*[=!]==\s*(true|false)|\$gameSwitches\.value\(\d+\)\s*[=!]==\s*\d)");
    return script.contains(otherwise);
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
    return withDeclarations(script).trimmed().toStdString();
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
    static const QRegularExpression exists(
        R"(^\s*([ab]\.((set|gain)[HMT]p|(add|remove)State|addBuff|addDebuff)|\$gameParty\.gainGold)\()");
    const Match match = change.match(statement);
    if (!match.hasMatch() || !statement.contains(exists) || differsFromJavaScript(statement))
        return std::nullopt;
    const Value who = group(match.captured(1) == u"a" ? "user" : "targets");
    const std::string what = match.captured(3).toLower().toStdString();
    const QStringList arguments = match.captured(4).split(u',');
    bool numbered = false;
    const int id = arguments[0].toInt(&numbered);
    if (what == "state")
        return numbered ? std::optional(stateChange(conversion, who, id, match.captured(2) == u"add")) : std::nullopt;
    if (what.ends_with("buff")) {
        bool timed = false;
        const int turns = arguments.value(1).toInt(&timed);
        if (!numbered || !timed || nameAt(paramKeys, id).empty())
            return std::nullopt;
        return List{typed("buff",
                          {{"stat", nameAt(paramKeys, id)},
                           {"who", who},
                           {"stages", what == "buff" ? "1" : "-1"},
                           {"turns", std::to_string(turns)}})};
    }
    const std::string amount = respelt(conversion, match.captured(4), true);
    // In a step on the user, b is the user too.
    if (!canRun(conversion, amount, match.captured(1) == u"a" ? content::aboutUser : content::aboutAction))
        return std::nullopt;
    if (what == "gold")
        return List{typed("money", {{"amount", amount}})};
    return List{setPool(what, who, match.captured(2) == u"set" ? amount : fmt::format("b.{} + ({})", what, amount))};
}

// Whether a statement reads what such a change could alter. A state or a buff may alter any number of a battler's.
bool readsWhatChanges(const QString& statement, const QString& change)
{
    static const QRegularExpression pool(R"(\.(?:set|gain)([HMT]p)\()");
    if (change.contains(u"$gameParty.gainGold"))
        return statement.contains(u"gold()");
    // The user may be its own target, so it does not matter whose number it is.
    const QString key = pool.match(change).captured(1).toLower();
    const QString pattern = key.isEmpty() ? uR"(\b[ab]\s*\.|Members\()"_qs
        : key == u"hp"                    ? uR"(\._?hp|\.is(Alive|Dead|Dying|StateAffected)|Members\()"_qs
                                          : uR"(\._?)"_qs + key;
    return statement.contains(QRegularExpression(pattern));
}

// JavaScript makes its changes in the middle of the formula, all before the hit. Steps can only run before the whole
// formula or after the hit.
struct ChangeOrder {
    bool mayComeBefore = true;
    bool mayComeAfter = true;
};

ChangeOrder orderOfChanges(const QStringList& statements, const std::vector<bool>& isChange, bool drains)
{
    static const QRegularExpression leavesHitAlone(R"(^\s*(a\.(set|gain)[HMT]p|\$gameParty|b\.(set|gain)Tp))");
    ChangeOrder order;
    for (qsizetype change = 0; change < statements.size(); ++change) {
        if (!isChange[change])
            continue;
        order.mayComeAfter = order.mayComeAfter && !drains && statements[change].contains(leavesHitAlone);
        for (qsizetype other = 0; other < statements.size(); ++other) {
            if (!isChange[other] && readsWhatChanges(statements[other], statements[change]))
                (other < change ? order.mayComeBefore : order.mayComeAfter) = false;
        }
    }
    return order;
}

// An enemy has no level. In JavaScript that gives NaN, which fails every comparison and makes the final damage 0.
// Returns nothing if the formula cannot be rewritten to match.
std::optional<std::string> withoutEnemyLevels(const std::string& formula)
{
    static const QRegularExpression branches(R"(\?|\bif\b|\|\||&&|[<>!]|==)");
    static const QRegularExpression statements(R"([;\n{]|\b(if|let|var|const)\b)");
    QString text = QString::fromStdString(formula);
    QStringList readers;
    for (const QString& who : {u"a"_qs, u"b"_qs}) {
        if (text.contains(who + u".level"_qs) && !text.contains(who + u".is"_qs))
            readers << who;
    }
    const bool hasBranches = text.contains(branches);
    if (readers.isEmpty())
        return formula;
    if (hasBranches && text.contains(statements))
        return std::nullopt;
    for (const QString& who : readers) {
        text = hasBranches ? text.replace(who + u".level"_qs, u"(%1.isEnemy ? 0 / 0 : %1.level)"_qs.arg(who))
                           : u"if (%1.isEnemy) { 0 } else { %2 }"_qs.arg(who, text);
    }
    return (hasBranches ? u"(%1) || 0"_qs.arg(text) : text).toStdString();
}

} // namespace

DamageFormula damageFormula(Conversion& conversion, const Value& formula, bool drains)
{
    static const QRegularExpression comment(R"(//[^\n]*|/\*[\s\S]*?\*/)");
    const std::string original = formula.isNumber() ? exactText(formula) : formula.text();
    if (isTooLong(original)) {
        conversion.keep(Cause::Formula, fmt::format("More than {} characters: {}", formula::longestFormula, original));
        return {};
    }
    const QString script = withoutOctals(QString::fromStdString(original).replace(comment, u" "_qs));
    const QStringList statements = statementsOf(script);
    // Limited, because each statement is checked together with all those before it.
    constexpr int maxStatements = 100;
    if (statements.size() > maxStatements) {
        conversion.keep(Cause::Formula, fmt::format("More than {} statements: {}", maxStatements, original));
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

    List changes;
    std::vector<bool> isChange;
    QStringList kept;
    bool complete = true;
    for (const QString& statement : statements) {
        const bool isLast = &statement == &statements.last();
        const std::optional<List> steps = changeSteps(conversion, statement);
        isChange.push_back(steps.has_value());
        if (steps) {
            append(changes, *steps);
            if (isLast)
                kept << u"0"_qs;
        } else if (!differsFromJavaScript(statement)
                   && canRun(conversion,
                             respelt(conversion, (kept + QStringList(statement)).join(u';') + (isLast ? "" : "; 0"),
                                     false))) {
            kept << statement;
        } else {
            complete = false;
            if (isLast)
                kept = QStringList(u"0"_qs);
        }
    }
    // When a script ends with an `if` whose condition is false, JavaScript gives no number, not the previous
    // statement's value.
    static const QRegularExpression openIf(R"(^\s*if\b(?![\s\S]*\belse\b))");
    const std::string amount = respelt(conversion, kept.join(u';'), true);
    const std::optional<std::string> forEnemiesToo = withoutEnemyLevels(amount);
    const ChangeOrder order = orderOfChanges(statements, isChange, drains);
    if (!complete || !forEnemiesToo || statements.last().contains(openIf)
        || !(order.mayComeBefore || order.mayComeAfter))
        conversion.keep(Cause::Formula, original);
    DamageFormula result;
    if (forEnemiesToo && canRun(conversion, *forEnemiesToo))
        result.amount = *forEnemiesToo;
    else
        result.amount = amount;
    (order.mayComeBefore ? result.before : result.after) = std::move(changes);
    return result;
}

std::optional<std::string> scriptFormula(Conversion& conversion, const std::string& script)
{
    if (isTooLong(script))
        return std::nullopt;
    const QString text = withoutOctals(QString::fromStdString(script));
    if (text.trimmed().isEmpty() || !unknownName(text).isEmpty() || differsFromJavaScript(text))
        return std::nullopt;
    std::string formula = respelt(conversion, text, false);
    return canRun(conversion, formula, content::ReadsBattle) ? std::optional(std::move(formula)) : std::nullopt;
}

} // namespace bw::exchange::rpgmaker
