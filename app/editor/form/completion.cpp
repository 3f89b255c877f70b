#include "app/editor/form/completion.h"

#include "app/editor/core/text.h"
#include "engine/content/fields/scope.h"
#include "engine/content/records/numbers.h"
#include "engine/content/vocabulary.h"

#include <QHash>
#include <QObject>
#include <QRegularExpression>

#include <algorithm>

namespace bw::editor {
namespace {

constexpr std::size_t maxCompletions = 60;

QString meaningOfWord(const QString& name, bool isMember)
{
    static const QHash<QString, const char*> meanings{
        {"a", QT_TRANSLATE_NOOP("QObject", "The user")},
        {"b", QT_TRANSLATE_NOOP("QObject", "The target")},
        {"v", QT_TRANSLATE_NOOP("QObject", "The variables")},
        {"source", QT_TRANSLATE_NOOP("QObject", "Whoever added the state")},
        {"nobody", QT_TRANSLATE_NOOP("QObject", "No battler")},
        {"hero", QT_TRANSLATE_NOOP("QObject", "A hero by name")},
        {"enemy", QT_TRANSLATE_NOOP("QObject", "An enemy by name")},
        {"alive", QT_TRANSLATE_NOOP("QObject", "How many of a group stand")},
        {"fallen", QT_TRANSLATE_NOOP("QObject", "How many of a group have fallen")},
        {"highest", QT_TRANSLATE_NOOP("QObject", "A group's highest stat")},
        {"mean", QT_TRANSLATE_NOOP("QObject", "A group's mean stat")},
        {"distance", QT_TRANSLATE_NOOP("QObject", "Cells between two battlers")},
        {"turn", QT_TRANSLATE_NOOP("QObject", "The battle turn")},
        {"frame", QT_TRANSLATE_NOOP("QObject", "The clock, in frames")},
        {"seconds", QT_TRANSLATE_NOOP("QObject", "The clock")},
        {"money", QT_TRANSLATE_NOOP("QObject", "The party's")},
        {"items", QT_TRANSLATE_NOOP("QObject", "How many the party has")},
        {"escapeTries", QT_TRANSLATE_NOOP("QObject", "Failed tries so far")},
        {"random", QT_TRANSLATE_NOOP("QObject", "From 0 up to 1")},
        {"randomInt", QT_TRANSLATE_NOOP("QObject", "From 0 to n − 1")},
        {"value", QT_TRANSLATE_NOOP("QObject", "The amount so far")},
        {"damage", QT_TRANSLATE_NOOP("QObject", "The hit's amount")},
        {"elementRate", QT_TRANSLATE_NOOP("QObject", "The target's rate for the element")},
        {"variance", QT_TRANSLATE_NOOP("QObject", "The skill's")},
        {"accuracy", QT_TRANSLATE_NOOP("QObject", "The skill's")},
        {"priority", QT_TRANSLATE_NOOP("QObject", "The skill's")},
        {"stacks", QT_TRANSLATE_NOOP("QObject", "Of this state")},
        {"highestBase", QT_TRANSLATE_NOOP("QObject", "Before traits and buffs")},
        {"spares", QT_TRANSLATE_NOOP("QObject", "Equipment that nobody wears")},
        {".turns", QT_TRANSLATE_NOOP("QObject", "Its own turns so far")},
        {".place", QT_TRANSLATE_NOOP("QObject", "In the line or the troop")},
        {".lifeRate", QT_TRANSLATE_NOOP("QObject", "Its life, from 0 to 1")},
        {".stacks", QT_TRANSLATE_NOOP("QObject", "Of a state on it")},
        {".buff", QT_TRANSLATE_NOOP("QObject", "A stat's buff stage")},
        {".elementRate", QT_TRANSLATE_NOOP("QObject", "Its rate for an element")},
        {".knows", QT_TRANSLATE_NOOP("QObject", "Whether it has a skill")},
        {".column", QT_TRANSLATE_NOOP("QObject", "On a field")},
        {".row", QT_TRANSLATE_NOOP("QObject", "On a field")},
    };
    return QObject::tr(meanings.value(isMember ? u'.' + name : name, ""));
}

// Collects the completions that start with the typed text.
class Completions {
public:
    explicit Completions(QString start)
        : m_start(std::move(start))
    {
    }

    void add(const QString& name, const QString& detail, const QString& opening = {}, const QString& shown = {})
    {
        if (name == m_start)
            m_whole = true;
        else if (m_found.size() < maxCompletions && name.startsWith(m_start, Qt::CaseInsensitive))
            m_found.push_back({name + shown, detail, static_cast<int>(m_start.size()), name + opening});
    }
    void addWord(const content::WordInfo& word, bool isMember)
    {
        const QString name = toQt(word.name);
        const QString meaning = meaningOfWord(name, isMember);
        if (!word.parameters.empty())
            add(name, meaning, word.parameters.front().keyOf.empty() ? "(" : "(\"", "(…)");
        else if (word.word == content::Word::Random || word.word == content::Word::LifeRate)
            add(name, meaning, "()", "()");
        else
            add(name, meaning);
    }
    void addMath()
    {
        for (const char* name :
             {"min", "max", "floor", "ceil", "round", "trunc", "abs", "sign", "sqrt", "pow", "log", "exp"})
            add(name, QObject::tr("Arithmetic"), "(", "(…)");
    }
    void addVariables(const content::Content& content, bool ofABattler)
    {
        for (const content::RecordPtr& record : content.records(content::Kind::Variable)) {
            const bool isOwn =
                static_cast<const content::Variable&>(*record).lifetime == content::Lifetime::EachBattler;
            if (isOwn == ofABattler)
                add(toQt(record->key), toQt(record->title()));
        }
    }
    void addMembers(const content::Content& content)
    {
        for (const content::RecordPtr& stat : content.records(content::Kind::Stat))
            add(toQt(stat->key), toQt(stat->title()));
        for (const content::RecordPtr& pool : content.records(content::Kind::Pool)) {
            const QString title = toQt(pool->title());
            add(toQt(pool->key), title);
            add(toQt(pool->key) + "Max", QObject::tr("Its most %1").arg(title));
            add(toQt(pool->key) + "Rate", QObject::tr("Its %1, from 0 to 1").arg(title), "()", "()");
        }
        addVariables(content, true);
        for (const content::WordInfo& word : content::memberWords())
            addWord(word, true);
    }
    std::vector<Completion> found() const { return m_whole ? std::vector<Completion>() : m_found; }

private:
    QString m_start;
    std::vector<Completion> m_found;
    bool m_whole = false;
};

// Inside the quotes of hasState("…") and its like.
std::vector<Completion> keyCompletions(const content::Content& content, const QString& typed)
{
    static const QRegularExpression call("(\\w+)\\s*\\([^()\"]*\"([^\"]*)$");
    const QRegularExpressionMatch match = call.match(typed);
    const std::string name = match.captured(1).toStdString();
    Completions keys(match.captured(2));
    for (const auto words : {content::freeWords(), content::memberWords()}) {
        const content::WordInfo* word = content::findWord(words, name);
        const auto kind =
            word && !word->parameters.empty() ? content::kindOfKey(word->parameters.back().keyOf) : std::nullopt;
        if (!kind)
            continue;
        for (const content::RecordPtr& record : content.records(*kind))
            keys.add(toQt(record->key), toQt(record->title()), "\")");
    }
    return keys.found();
}

} // namespace

std::vector<Completion> completionsOf(const content::Content& content, const QString& typed, unsigned scope)
{
    if (typed.count(u'"') % 2 == 1)
        return keyCompletions(content, typed);

    static const QRegularExpression lastWord("(?:(\\w+|\\))\\.)?(\\w*)$");
    const QRegularExpressionMatch match = lastWord.match(typed);
    const QString owner = match.captured(1);
    if (typed.endsWith(u'"') || (match.capturedLength() > 0 && match.captured().front().isDigit()))
        return {};

    const unsigned reads = content::scopeOrDefault(scope);
    Completions words(match.captured(2));
    if (owner == "Math") {
        words.addMath();
    } else if (owner == "v") {
        words.addVariables(content, false);
    } else if (!owner.isEmpty()) {
        words.addMembers(content);
    } else {
        for (const content::WordInfo& word : content::freeWords()) {
            if ((word.needs & reads) != 0)
                words.addWord(word, false);
        }
        if ((reads & content::ReadsBattle) != 0)
            words.add("v", meaningOfWord("v", false), ".");
        words.add("true", {});
        words.add("false", {});
        words.addMath();
    }
    return words.found();
}

} // namespace bw::editor
