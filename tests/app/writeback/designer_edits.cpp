#include "tests/app/writeback/designer_edits.h"

#include "engine/content/keys.h"
#include "engine/content/references.h"
#include "engine/content/variants.h"
#include "tests/app/writeback/linked_game.h"

#include <QRegularExpression>
#include <fmt/format.h>

namespace bw::testing {

// Each sort of edit gives false if the record that it drew has nothing to edit in that way.
class DesignerEdits::Editor {
public:
    using Kind = content::Kind;
    using Value = schema::Value;
    using Object = Value::Object;
    using Edit = content::Edit;
    using Sort = std::pair<const char*, bool (Editor::*)()>;

    explicit Editor(DesignerEdits& owner)
        : m_owner(owner)
        , m_project(owner.m_project)
    {
    }

    static std::vector<Sort> sorts()
    {
        return {{"new record", &Editor::newRecord},
                {"name", &Editor::name},
                {"key", &Editor::key},
                {"enemy stat", &Editor::enemyStat},
                {"equipment stat", &Editor::equipmentStat},
                {"curve", &Editor::curve},
                {"learning", &Editor::learning},
                {"cost", &Editor::cost},
                {"formula", &Editor::formula},
                {"effect", &Editor::effect},
                {"skill number", &Editor::skillNumber},
                {"trait", &Editor::trait},
                {"duration", &Editor::duration},
                {"action", &Editor::action},
                {"reward", &Editor::reward},
                {"drop", &Editor::drop},
                {"member", &Editor::member}};
    }

private:
    int between(int least, int most) { return m_owner.m_random.bounded(least, most + 1); }
    std::string anyParam() { return std::array{"atk", "def", "mat", "mdf", "agi", "luk"}[between(0, 5)]; }

    // The importer's copies of other records, and the state of death, have no row to edit.
    std::string anyKey(Kind kind)
    {
        std::vector<std::string> keys;
        for (const content::RecordPtr& record : m_project.records(kind)) {
            if ((record->number > (kind == Kind::State ? 1 : 0)) || record->origin.empty())
                keys.push_back(record->key);
        }
        return keys.empty() ? std::string() : keys[between(0, static_cast<int>(keys.size()) - 1)];
    }

    bool draw(std::initializer_list<Kind> kinds)
    {
        m_id.kind = kinds.begin()[between(0, static_cast<int>(kinds.size()) - 1)];
        m_id.key = anyKey(m_id.kind);
        if (!m_id.key.empty())
            m_record = content::info(m_id.kind).encode(*content::resolved(m_project, m_id));
        return !m_id.key.empty();
    }

    bool make(Edit edit)
    {
        m_owner.fields.insert(m_id.path() / edit.path.front());
        edit.path = schema::joined(m_id.path(), edit.path);
        applyAll(m_project, {edit});
        return true;
    }

    bool set(const std::string& path, Value value)
    {
        return make(Edit::set(schema::parsePath(path), std::move(value)));
    }
    int sizeOf(const char* list) const { return static_cast<int>(m_record[list].list().size()); }

    // Adds `item`, or removes or moves the one at `index`, or else leaves it to be tuned.
    bool reshape(const char* list, int index, Value item, int most, int fewest = 0)
    {
        const int way = between(0, 3);
        if ((way == 0 || sizeOf(list) == 0) && sizeOf(list) < most)
            return make(Edit::insert({list}, between(0, sizeOf(list)), std::move(item)));
        if (way == 1 && sizeOf(list) > fewest)
            return make(Edit::remove({list}, index));
        return way == 2 && sizeOf(list) > 1 && make(Edit::move({list}, index, between(0, sizeOf(list) - 1)));
    }

    int anyIndex(const char* list) { return between(0, std::max(0, sizeOf(list) - 1)); }

    // As the tuner does.
    std::string withFirstNumber(const Value& formula, int number) const
    {
        static const QRegularExpression first(R"((?<![\w."-])[1-9][\d.]*)");
        QString text = QString::fromStdString(formula.text());
        const QRegularExpressionMatch match = first.match(text);
        return match.hasMatch()
            ? text.replace(match.capturedStart(), match.capturedLength(), QString::number(number)).toStdString()
            : formula.text();
    }

    bool newRecord()
    {
        if (!draw({Kind::Enemy, Kind::Enemy, Kind::Skill, Kind::State, Kind::Troop, Kind::Item, Kind::Equipment})
            || !m_record["base"].text().empty() || m_record["origin"].text().empty()
            || schema::toJson(m_record["steps"]).find("isAttack") != std::string::npos)
            return false;
        const std::string title = fmt::format("{} {}", m_record["name"].text(), between(100, 99999));
        Value copy = between(0, 1) == 0 ? m_record : Object{{"base", m_id.key}};
        copy.erase("origin");
        copy.erase("number");
        copy.set("name", title);
        m_id.key = content::freeKey(m_project, m_id.kind, title);
        copy.set("key", m_id.key);
        applyAll(m_project, {Edit::insert({m_id.path().front()}, -1, copy)});
        for (const char* field : {"name", "stats", "ai", "drops", "costs", "members", "targets", "duration"}) {
            if (!m_record[field].isNull())
                m_owner.fields.insert(m_id.path() / field);
        }
        return true;
    }

    bool name()
    {
        return draw({Kind::Hero, Kind::Class, Kind::Skill, Kind::Item, Kind::Equipment, Kind::Enemy, Kind::Troop,
                     Kind::State, Kind::Element})
            && set("name", fmt::format("Née \"{}\" 改", between(1, 99999)));
    }

    bool key()
    {
        if (!draw({Kind::Skill, Kind::Item, Kind::Enemy, Kind::State, Kind::Element, Kind::Class}))
            return false;
        const std::string renamed = content::freeKey(m_project, m_id.kind, fmt::format("key {}", between(1, 99999)));
        for (const content::Edit& edit : content::renameEdits(m_project, m_id, renamed))
            must(content::apply(m_project, edit));
        for (schema::Path field : std::exchange(m_owner.fields, {})) {
            if (content::recordOf(field) == m_id)
                field[1] = renamed;
            m_owner.fields.insert(field);
        }
        return true;
    }

    // A formula that reads paramBase or paramPlus brings a second stat, which mirrors the first.
    bool isMirrored(const std::string& stat) const { return m_project.find(Kind::Stat, "base_" + stat) != nullptr; }

    bool enemyStat()
    {
        const std::string stat = between(0, 2) == 0 ? "mhp" : anyParam();
        return draw({Kind::Enemy}) && !isMirrored(stat) && set("stats." + stat, between(1, 999));
    }

    bool equipmentStat()
    {
        const std::string stat = anyParam();
        return draw({Kind::Equipment}) && !isMirrored(stat) && set("stats." + stat, between(1, 90));
    }

    bool curve()
    {
        const std::string stat = anyParam();
        if (!draw({Kind::Class}) || isMirrored(stat))
            return false;
        const int first = between(5, 40);
        const int way = between(0, 2);
        if (way == 0)
            return set("curves." + stat,
                       Object{{"type", "formula"}, {"formula", fmt::format("{} + level * 3", first)}});
        if (way == 1)
            return set("curves." + stat,
                       Object{{"type", "curve"}, {"first", first}, {"last", first + 98 * between(1, 5)}});
        return !m_record["curves"][stat]["values"].list().empty() && set("curves." + stat + ".values.0", first);
    }

    bool learning()
    {
        const int index = draw({Kind::Class}) ? anyIndex("learnings") : 0;
        return reshape("learnings", index, Object{{"level", between(1, 20)}, {"skill", anyKey(Kind::Skill)}}, 99)
            || set(fmt::format("learnings.{}.level", index), between(1, 99));
    }

    bool cost()
    {
        if (!draw({Kind::Skill}))
            return false;
        if (sizeOf("costs") == 0)
            return make(Edit::insert(
                {"costs"}, 0, Object{{"type", "pool"}, {"pool", "tp"}, {"amount", std::to_string(between(1, 30))}}));
        return between(0, 3) == 0
            ? make(Edit::remove({"costs"}, 0))
            : set("costs.0.amount", withFirstNumber(m_record["costs"].list()[0]["amount"], between(1, 40)));
    }

    // The list of steps that one hit runs.
    std::pair<std::string, Value::List> hitSteps() const
    {
        std::pair<std::string, Value::List> found{"steps", m_record["steps"].list()};
        for (std::size_t index = 0; index < found.second.size();) {
            const Value step = found.second[index];
            if (step["type"].text() != "repeat" && step["type"].text() != "for_each") {
                ++index;
                continue;
            }
            found = {fmt::format("{}.{}.steps", found.first, index), step["steps"].list()};
            index = 0;
        }
        return found;
    }

    static int formulaStepIn(const Value::List& steps)
    {
        const auto found =
            std::find_if(steps.begin(), steps.end(), [](const Value& step) { return step["exact"] == Value(false); });
        return found == steps.end() ? -1 : static_cast<int>(found - steps.begin());
    }

    bool formula()
    {
        if (!draw({Kind::Skill, Kind::Item}))
            return false;
        const auto [path, steps] = hitSteps();
        const int index = formulaStepIn(steps);
        const std::string state = anyKey(Kind::State);
        if (index < 0 || state.empty())
            return false;
        return set(fmt::format("{}.{}.amount", path, index),
                   between(0, 1) == 0 ? withFirstNumber(steps[index]["amount"], between(2, 60))
                                      : fmt::format("a.{} * {} - b.def + (b.hasState(\"{}\") ? 30 : 5)", anyParam(),
                                                    between(2, 6), state));
    }

    bool effect()
    {
        if (!draw({Kind::Skill, Kind::Item}))
            return false;
        const auto [path, steps] = hitSteps();
        const int index = between(0, std::max(0, static_cast<int>(steps.size()) - 1));
        const std::string type = steps.empty() ? "" : steps[index]["type"].text();
        if (index <= formulaStepIn(steps) || (type != "add_state" && type != "remove_state" && type != "buff")
            || steps[index]["stages"].text().find("buff") != std::string::npos || anyKey(Kind::State).empty())
            return false;
        const int way = between(0, 3);
        if (way == 0)
            return make(Edit::insert(schema::parsePath(path), index,
                                     Object{{"type", "buff"}, {"stat", anyParam()}, {"turns", "4"}}));
        if (way == 1)
            return make(Edit::insert(schema::parsePath(path), index,
                                     Object{{"type", "remove_state"}, {"state", anyKey(Kind::State)}}));
        if (way == 2 && steps.size() > 2)
            return make(Edit::remove(schema::parsePath(path), index));
        const char* field = type == "buff" ? "turns" : "chance";
        return set(fmt::format("{}.{}.{}", path, index, field), withFirstNumber(steps[index][field], between(1, 99)));
    }

    bool skillNumber()
    {
        return draw({Kind::Skill, Kind::Item})
            && (between(0, 1) == 0 ? set("variance", between(0, 40)) : set("priority", between(0, 500)));
    }

    bool trait()
    {
        if (!draw({Kind::Hero, Kind::Class, Kind::Equipment, Kind::Enemy, Kind::State}) || anyKey(Kind::State).empty())
            return false;
        const std::string rate = fmt::format("{}", between(1, 30) / 10.0);
        const std::array<Object, 6> added{
            {{{"type", "element_rate"}, {"element", anyKey(Kind::Element)}, {"rate", rate}},
             {{"type", "state_rate"}, {"state", anyKey(Kind::State)}, {"rate", rate}},
             {{"type", "stat_rate"}, {"stat", anyParam()}, {"rate", rate}},
             {{"type", "stat_add"}, {"stat", "cri"}, {"amount", "0.07"}},
             {{"type", "attack_state"}, {"state", anyKey(Kind::State)}, {"chance", std::to_string(between(1, 99))}},
             {{"type", "immunity"}, {"state", anyKey(Kind::State)}}}};
        const int index = anyIndex("traits");
        const Value item = added[between(0, 5)];
        if (sizeOf("traits") == 0 || m_record["traits"].list()[index]["rate"].isNull())
            return make(Edit::insert({"traits"}, index, item));
        return reshape("traits", index, item, 999) || set(fmt::format("traits.{}.rate", index), rate);
    }

    bool duration()
    {
        return draw({Kind::State}) && m_record["clock"].text() != "forever"
            && set("duration", fmt::format("{} + randomInt({})", between(1, 5), between(2, 4)));
    }

    bool action()
    {
        if (!draw({Kind::Enemy}) || m_record["ai"].list()[0]["weight"].text() == "0")
            return false;
        const std::array<Object, 2> clauses{
            {{{"type", "formula"}, {"formula", fmt::format("a.hpRate() >= 0 && a.hpRate() <= 0.{}5", between(1, 9))}},
             {{"type", "state"}, {"state", anyKey(Kind::State)}}}};
        Value::List condition;
        if (const int which = between(0, 3); which < 2 && !anyKey(Kind::State).empty())
            condition.emplace_back(clauses[which]);
        const int index = anyIndex("ai");
        const Object rule{
            {"skill", anyKey(Kind::Skill)}, {"priority", between(1, 9)}, {"condition", Object{{"clauses", condition}}}};
        return reshape("ai", index, rule, 999, 1) || set(fmt::format("ai.{}.priority", index), between(1, 9));
    }

    bool reward() { return draw({Kind::Enemy}) && set(between(0, 1) == 0 ? "experience" : "money", between(0, 9999)); }

    bool drop()
    {
        if (!draw({Kind::Enemy}) || anyKey(Kind::Item).empty())
            return false;
        const std::string chance = fmt::format("100 / {}", between(2, 40));
        const int index = anyIndex("drops");
        return reshape("drops", index, Object{{"item", anyKey(Kind::Item)}, {"chance", chance}}, 3)
            || set(fmt::format("drops.{}.chance", index), chance);
    }

    bool member()
    {
        if (!draw({Kind::Troop}))
            return false;
        const int index = anyIndex("members");
        const std::string enemy = anyKey(Kind::Enemy);
        // An event that names a member would be left with nobody, and one that counts places would mean another.
        if (sizeOf("events") > 0)
            return sizeOf("members") < 8
                && make(Edit::insert({"members"}, 0, Object{{"enemy", enemy}, {"x", 30}, {"y", 60}}));
        return !m_record["members"].list()[index]["hidden"].flag()
            && (reshape("members", index, Object{{"enemy", enemy}, {"x", between(15, 55)}, {"y", between(45, 70)}}, 8,
                        3)
                || set(fmt::format("members.{}.enemy", index), enemy));
    }

    DesignerEdits& m_owner;
    content::Content& m_project;
    content::RecordId m_id;
    Value m_record;
};

DesignerEdits::DesignerEdits(content::Content& project, quint32 seed)
    : m_project(project)
    , m_random(seed)
{
}

void DesignerEdits::makeRound()
{
    constexpr int mostTries = 60;
    Editor editor(*this);
    for (const auto& [name, make] : Editor::sorts()) {
        int tries = 0;
        while (tries < mostTries && !(editor.*make)())
            ++tries;
        if (tries < mostTries)
            ++counts[name];
    }
}

std::size_t DesignerEdits::sortCount()
{
    return Editor::sorts().size();
}

} // namespace bw::testing
