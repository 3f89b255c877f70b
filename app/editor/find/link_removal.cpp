#include "app/editor/find/link_removal.h"

#include "app/editor/core/text.h"
#include "app/editor/translation/translated_summary.h"
#include "engine/content/records/balance_target.h"
#include "engine/content/records/skill.h"
#include "engine/content/references.h"
#include "engine/content/validate/checks.h"
#include "engine/content/validate/validate.h"
#include "engine/content/variants.h"
#include "engine/schema/table.h"
#include "engine/schema/walk.h"

#include <algorithm>

namespace bw::editor {
namespace {

// A skill is still the same skill without its element, a phase without its sprite, and ground without its hazard.
bool isOnlyADetail(content::Kind linked)
{
    using content::Kind;
    return linked == Kind::Asset || linked == Kind::Sequence || linked == Kind::Skin || linked == Kind::Screen
        || linked == Kind::Element || linked == Kind::Hazard;
}

// Takes the links out of one record's value.
class LinkPruner {
public:
    LinkPruner(const content::Content& content, const std::set<content::RecordId>& going, const content::RecordId& user,
               std::vector<RemovalOutcome>& outcomes)
        : m_content(content)
        , m_going(going)
        , m_record(content.find(user.kind, user.key))
        , m_type(content::info(user.kind).type())
        , m_path(user.path())
        , m_outcomes(outcomes)
    {
    }

    void prune(schema::Value& record)
    {
        pruneFields({&m_type}, record);
        // A variant lists the entries of a map that it overrides.
        std::erase_if(record.find("overrides")->editList(), [this](const schema::Value& dotted) {
            const schema::Path place = schema::parsePath(dotted.text());
            const schema::Field* field = place.size() > 1 ? m_type.field(place[0]) : nullptr;
            return field && field->type().shape == schema::Shape::Map && isGoing(field->type(), place[1]);
        });
    }

private:
    using Outcome = RemovalOutcome::Type;
    // A value that is lost means nothing without the record, so whatever holds it has to go too.
    enum class Fate { Kept, Lost };

    bool isGoing(const schema::Type& link, const std::string& key) const
    {
        return !key.empty() && m_going.contains({content::kindOfKey(link.linkKind).value(), key});
    }

    // Says nothing of values that do not count: those that are turned off, or that a variant does not override.
    void note(const schema::ValueLocation& site, Outcome type, QString words)
    {
        if (site.applies && content::ownsPlace(*m_record, std::span(m_path).subspan(2)))
            m_outcomes.push_back({type, m_path, std::move(words)});
    }

    QString inWords(const schema::ValueLocation& site, const schema::Value& value) const
    {
        return translatedSummary(m_content, *site.type, nullptr, value);
    }

    Fate pruneValue(const schema::ValueLocation& site, schema::Value& value)
    {
        switch (site.type->shape) {
        case schema::Shape::Link:
            return isGoing(*site.type, value.text()) ? Fate::Lost : Fate::Kept;
        case schema::Shape::Formula:
        case schema::Shape::Template:
            noteMentions(site);
            return Fate::Kept;
        case schema::Shape::List:
            pruneList(site, value.editList());
            return Fate::Kept;
        case schema::Shape::Map:
            pruneMap(site, value.editObject());
            return Fate::Kept;
        case schema::Shape::Struct:
        case schema::Shape::Union:
            return content::isCondition(*site.type) ? pruneCondition(site, value) : pruneFields(site, value);
        default:
            return Fate::Kept;
        }
    }

    void noteMentions(const schema::ValueLocation& site)
    {
        const std::vector<content::Mention> mentions = content::mentionsAt(m_content, site);
        if (std::any_of(mentions.begin(), mentions.end(), [this](auto& each) { return m_going.contains(each.record); }))
            note(site, Outcome::Left, QObject::tr("Named in “%1”").arg(toQt(site.value->text()).simplified()));
    }

    Fate pruneFields(const schema::ValueLocation& site, schema::Value& owner)
    {
        const schema::Type& held = site.type->heldBy(owner);
        // A goal names its bot in text, since that may be a stock one.
        if (const std::string& bot = owner["bot"].text(); &held == &schema::typeOf<content::BalanceTarget>()
            && !content::isReservedBotName(bot) && m_going.contains({content::Kind::Bot, bot}))
            return Fate::Lost;

        for (const schema::Field& field : held.fields) {
            schema::Value* value = owner.find(field.key);
            const unsigned scope = field.scope != 0 ? field.scope : site.scope;
            const schema::ValueLocation inner{&field.type(), &field, value,
                                              field.isPlainIn(owner) ? schema::plainTextScope : scope,
                                              site.applies && field.appliesTo(owner)};
            m_path.emplace_back(field.key);
            const bool isLost = value && pruneValue(inner, *value) == Fate::Lost && !makeDo(held, owner, inner);
            m_path.pop_back();
            if (isLost)
                return Fate::Lost;
        }
        return Fate::Kept;
    }

    // Deals with a lost field. Returns false if its owner cannot do without it.
    bool makeDo(const schema::Type& held, schema::Value& owner, const schema::ValueLocation& site)
    {
        const schema::Field& field = *site.field;
        const bool isOfTheRecord = &held == &m_type;
        if (site.type->shape == schema::Shape::Link && (!site.applies || mayBeBlank(held, owner, field))) {
            note(site, Outcome::Changed,
                 field.blank.empty() ? QObject::tr("Cleared")
                                     : QObject::tr("Becomes “%1”").arg(translatedLabel(field.blank)));
            owner.set(field.key, "");
        } else if (site.type->alternative("nothing")) {
            // Without their own entry in a menu's line, a hero would get the one that is meant for the others.
            note(site, Outcome::Changed, QObject::tr("Becomes “Nothing”"));
            owner.set(field.key, schema::Value::Object{{std::string(schema::tagKey), "nothing"}});
        } else if (isOfTheRecord) {
            note(site, Outcome::Left,
                 QObject::tr("Needs another choice in place of “%1”").arg(inWords(site, *site.value)));
        } else {
            return !site.applies;
        }
        return true;
    }

    // Below a record's own fields, a blank link often means "any", "life" or "the plain attack".
    bool mayBeBlank(const schema::Type& held, const schema::Value& owner, const schema::Field& field) const
    {
        if (field.required)
            return false;
        // A push only writes to its `blocker`.
        if (&held == &m_type || field.key == "blocker")
            return true;
        const auto stays = [&](std::string_view key) {
            return held.field(key) && !owner[key].text().empty()
                && !isGoing(held.field(key)->type(), owner[key].text());
        };
        // A drop may have both of these, and an AI rule's item takes the place of its skill.
        if ((field.key == "item" && stays("equipment"))
            || ((field.key == "equipment" || field.key == "skill") && stays("item")))
            return true;
        return isOnlyADetail(content::kindOfKey(field.type().linkKind).value())
            && held.sentence.find('{' + std::string(field.key) + '}') == std::string_view::npos;
    }

    void pruneList(const schema::ValueLocation& site, schema::Value::List& items)
    {
        if (items.empty())
            return;
        schema::Value::List kept;
        for (std::size_t index = 0; index < items.size(); ++index) {
            const schema::ValueLocation inner{&site.type->element(), site.field, &items[index], site.scope,
                                              site.applies};
            const std::size_t noted = m_outcomes.size();
            m_path.push_back(std::to_string(index));
            if (pruneValue(inner, items[index]) == Fate::Kept) {
                kept.push_back(std::move(items[index]));
            } else {
                m_outcomes.resize(noted);
                noteRemoved(inner, kept.empty() && index + 1 == items.size(), kept);
            }
            m_path.pop_back();
        }
        items = std::move(kept);
    }

    // An if whose condition can no longer hold gives way to its other steps, which are added to `kept`.
    void noteRemoved(const schema::ValueLocation& item, bool isLast, schema::Value::List& kept)
    {
        QString words = QObject::tr("Removes “%1”").arg(inWords(item, *item.value).simplified());
        if (schema::Value others = (*item.value)["else"]; !others.list().empty()) {
            note(item, Outcome::Changed, QObject::tr("%1, and keeps the steps under “else”").arg(words));
            m_path.emplace_back("else");
            const schema::Field* field = item.type->heldBy(*item.value).field("else");
            pruneList({&field->type(), field, &others, item.scope, item.applies}, others.editList());
            m_path.pop_back();
            kept.insert(kept.end(), others.list().begin(), others.list().end());
            return;
        }
        const bool isCost = item.type == &schema::typeOf<content::Cost>();
        if (isCost)
            words = QObject::tr("%1, so it costs less").arg(words);
        else if (isLast)
            words = QObject::tr("%1, which leaves none").arg(words);
        // An empty list of AI rules has a meaning of its own.
        const bool changesMore = isCost || (isLast && (item.field->key == "ai" || item.field->key == "rotation"));
        note(item, changesMore ? Outcome::Changed : Outcome::Removed, words);
    }

    void pruneMap(const schema::ValueLocation& site, schema::Value::Object& entries)
    {
        for (schema::Value::Member& entry : entries) {
            const schema::ValueLocation inner{&site.type->element(), site.field, &entry.value, site.scope,
                                              site.applies};
            m_path.push_back(entry.key);
            if (isGoing(*site.type, entry.key))
                note(inner, Outcome::Removed, QObject::tr("Removes “%1”").arg(inWords(inner, entry.value)));
            else
                pruneValue(inner, entry.value);
            m_path.pop_back();
        }
        std::erase_if(entries, [&](const schema::Value::Member& entry) { return isGoing(*site.type, entry.key); });
    }

    // Nobody can have a state or an item that does not exist.
    bool neverHolds(const schema::Value& clause) const
    {
        const std::string& tag = clause[schema::tagKey].text();
        return (tag == "state" && clause["holding"].text() == "has"
                && m_going.contains({content::Kind::State, clause["state"].text()}))
            || (tag == "item" && m_going.contains({content::Kind::Item, clause["item"].text()}));
    }

    // Removing any other clause would make the condition hold more often, so it is left.
    Fate pruneCondition(const schema::ValueLocation& site, schema::Value& condition)
    {
        schema::Value::List& clauses = condition.find("clauses")->editList();
        const auto never = [this](const schema::Value& clause) { return neverHolds(clause); };
        const auto failing = std::count_if(clauses.begin(), clauses.end(), never);
        if (failing > 0 && (failing == std::ssize(clauses) || condition["match"].text() == "all"))
            return Fate::Lost;

        const schema::Field* field = site.type->field("clauses");
        m_path.emplace_back(field->key);
        for (std::size_t index = 0; index < clauses.size(); ++index) {
            const schema::ValueLocation inner{&field->type().element(), field, &clauses[index], site.scope,
                                              site.applies};
            m_path.push_back(std::to_string(index));
            if (never(clauses[index]))
                note(inner, Outcome::Removed, QObject::tr("Removes “%1”").arg(inWords(inner, clauses[index])));
            else if (pruneValue(inner, clauses[index]) == Fate::Lost)
                note(inner, Outcome::Left, QObject::tr("Tested in “%1”").arg(inWords(inner, clauses[index])));
            m_path.pop_back();
        }
        m_path.pop_back();
        std::erase_if(clauses, never);
        return Fate::Kept;
    }

    const content::Content& m_content;
    const std::set<content::RecordId>& m_going;
    content::RecordPtr m_record;
    const schema::Type& m_type;
    schema::Path m_path;
    std::vector<RemovalOutcome>& m_outcomes;
};

// Such as a troop that has lost its only enemy. `after` still holds the deleted records, so no link is broken in it.
void addNewErrors(const content::Content& before, const content::Content& after, const content::RecordId& user,
                  std::vector<RemovalOutcome>& outcomes)
{
    const schema::Problems now = content::validate(after, user);
    if (!schema::hasErrors(now))
        return;
    const schema::Problems old = content::validate(before, user);
    for (const schema::Problem& problem : now) {
        const auto isSame = [&problem](const schema::Problem& other) { return other.message == problem.message; };
        if (problem.severity == schema::Severity::Error && std::none_of(old.begin(), old.end(), isSame))
            outcomes.push_back({RemovalOutcome::Type::Left, problem.path,
                                QObject::tr("Will have an error: %1").arg(translatedMessage(problem.message))});
    }
}

} // namespace

LinkRemoval planLinkRemoval(const content::Content& content, const std::set<content::RecordId>& going,
                            const std::vector<content::RecordId>& users)
{
    LinkRemoval plan;
    content::Content detached = content;
    for (const content::RecordId& user : users) {
        if (!going.contains({user.kind, content.find(user.kind, user.key)->base}))
            continue;
        content::apply(detached, content::detachEdit(content, user)).value();
        plan.outcomes.push_back(
            {RemovalOutcome::Type::Changed, user.path(), QObject::tr("Stops being a variant, and keeps its values")});
    }
    content::Content after = detached;
    for (const content::RecordId& user : users) {
        const content::KindInfo& kind = content::info(user.kind);
        schema::Value value = kind.encode(*detached.find(user.kind, user.key));
        LinkPruner(detached, going, user, plan.outcomes).prune(value);
        if (value == kind.encode(*content.find(user.kind, user.key)))
            continue;
        plan.edits.push_back(content::Edit::set(user.path(), std::move(value)));
        content::apply(after, plan.edits.back()).value();
    }
    for (const content::Edit& edit : plan.edits)
        addNewErrors(content, after, content::recordOf(edit.path).value(), plan.outcomes);
    std::stable_sort(plan.outcomes.begin(), plan.outcomes.end(),
                     [](const RemovalOutcome& one, const RemovalOutcome& other) { return one.type < other.type; });
    return plan;
}

} // namespace bw::editor
