#include "app/exchange/rpgmaker/art.h"

#include "engine/schema/json.h"

#include <QRegularExpression>

// Skills and items.
namespace bw::exchange::rpgmaker {
namespace {

constexpr std::string_view luckFactor = "max(0, 1 + (a.luk - b.luk) * 0.001)";

Value scopeSelector(int scope)
{
    const auto some = [](const char* side, const char* pick, const char* standing = "living",
                         const std::string& filter = {}) {
        Value selector = group(side, standing, filter);
        selector.set("pick", pick);
        return selector;
    };
    if (scope >= 3 && scope <= 6) {
        Value selector = some("foes", "random");
        selector.set("count", std::to_string(scope - 2));
        return selector;
    }
    switch (scope) {
    case 1:
    case 2:
        return some("foes", scope == 1 ? "chosen" : "all");
    case 7:
    case 8:
        return some("allies", scope == 7 ? "chosen" : "all");
    case 9:
    case 10:
        return some("allies", scope == 9 ? "chosen" : "all", "fallen");
    case 11:
        return some("user", "all");
    case 12:
        return some("allies", "chosen", "either", "a.isHero");
    case 13:
        return some("allies", "all", "either");
    case 14:
        return some("everyone", "all");
    default:
        return some("nobody", "all");
    }
}

// In RPG Maker, a variable that nothing has set is not a number, and arithmetic on it makes the whole formula 0.
std::string withUnsetVariables(Conversion& conversion, const std::string& amount, const std::string& script)
{
    static const QRegularExpression variable(QStringLiteral(R"(\bv\[\s*(\d+)\s*\])"));
    QString changed = QString::fromStdString(amount);
    for (const QRegularExpressionMatch& match : variable.globalMatch(QString::fromStdString(script))) {
        const int id = match.captured(1).toInt();
        if (!conversion.maps().areComplete || conversion.maps().setVariables.contains(id)
            || amount.find_first_of(";{") != std::string::npos)
            continue;
        const QString key = QString::fromStdString(conversion.key(Table::Variables, id));
        if (!key.isEmpty())
            changed.replace(QRegularExpression(uR"(\bv\.%1\b)"_qs.arg(key)), u"(0 / 0)"_qs);
        conversion.keep(Cause::ZeroFormula, fmt::format("{} (no event sets variable {})", script, id));
    }
    return changed.toStdString() == amount ? amount : fmt::format("({}) || 0", changed.toStdString());
}

// What one hit does to one target.
class HitWriter {
public:
    List steps;
    List afterwards; // Steps that run once for the whole action.
    bool needsOneTarget = false;

    HitWriter(Conversion& conversion, const Value& row, bool isItem)
        : m_conversion(conversion)
        , m_row(row)
        , m_isItem(isItem)
    {
        const int scope = whole(row["scope"]);
        m_reachesFallen = scope == 9 || scope == 10 || scope == 12 || scope == 13;
        addDamage();
        for (const Value& effect : row["effects"].list())
            addEffect(effect);
        if (const int gain = whole(row["tpGain"]); gain != 0) {
            steps.push_back(setPool("tp", group("user"), fmt::format("a.tp + floor({} * a.tcr)", gain), true));
            needsOneTarget = true;
        }
    }

    Value targets() const { return group("targets", m_reachesFallen ? "either" : "living"); }

private:
    // Healing the fallen raises them.
    void addHealing(Value step)
    {
        if (m_reachesFallen && step["pool"].text() == "hp")
            step.set("revives", true);
        steps.push_back(std::move(step));
    }

    void addDamage()
    {
        const int type = whole(m_row["damage"]["type"]);
        if (type < 1 || type > 6)
            return;
        const DamageFormula formula = damageFormula(m_conversion, m_row["damage"]["formula"], type >= 5);
        const Object fields{
            {"amount", withUnsetVariables(m_conversion, formula.amount, m_row["damage"]["formula"].text())},
            {"pool", type % 2 == 1 ? "hp" : "mp"}};
        append(steps, formula.before);
        if (type == 3 || type == 4)
            addHealing(typed("heal", fields));
        else
            steps.push_back(typed(type < 3 ? "damage" : "drain", fields));
        append(steps, formula.after);
        needsOneTarget = needsOneTarget || !formula.before.empty() || !formula.after.empty();
    }

    void addRecovery(const std::string& pool, const Value& share, const Value& points)
    {
        std::string amount = exactText(points);
        if (share.number() != 0)
            amount = fmt::format(fmt::runtime(points.number() == 0 ? "b.m{} * {}" : "(b.m{} * {} + {})"), pool,
                                 exactText(share), amount);
        amount = fmt::format("floor({} * b.rec{})", amount, m_isItem ? " * a.pha" : "");
        if (share.number() >= 0 && points.number() >= 0)
            addHealing(typed("heal", {{"amount", amount}, {"pool", pool}, {"exact", true}}));
        else if (share.number() <= 0 && points.number() <= 0)
            steps.push_back(typed("damage", {{"amount", "-" + amount}, {"pool", pool}, {"exact", true}}));
        else
            steps.push_back(setPool(pool, group("targets"), fmt::format("b.{} + {}", pool, amount)));
    }

    void addState(int id, const Value& chance)
    {
        const std::string lucky = fmt::format("{} * {}", percentText(chance), luckFactor);
        const bool certain = whole(m_row["hitType"]) == 0;
        if (id == 0)
            steps.push_back(typed("add_state", {{"attack_states", true}, {"chance", lucky}}));
        else if (const std::string state = m_conversion.key(Table::States, id); !state.empty())
            steps.push_back(typed(
                "add_state",
                {{"state", state}, {"chance", certain ? percentText(chance) : lucky}, {"ignores_rate", certain}}));
    }

    void removeState(int id, const Value& chance)
    {
        if (id == deathState && chance.number() < 1) {
            steps.push_back(ifStep(typed("chance", {{"percent", percentText(chance)}}), {typed("revive")}));
            needsOneTarget = true;
        } else if (id == deathState) {
            steps.push_back(typed("revive"));
        } else if (const std::string state = m_conversion.key(Table::States, id); !state.empty()) {
            steps.push_back(typed("remove_state", {{"state", state}, {"chance", percentText(chance)}}));
        }
    }

    void addStatEffect(int code, int param, const Value& value)
    {
        const std::string stat = nameAt(paramKeys, param);
        if (code == 31)
            steps.push_back(typed("buff", {{"stat", stat}, {"turns", exactText(value)}}));
        else if (code == 32)
            steps.push_back(
                typed("buff",
                      {{"stat", stat},
                       {"stages", "-1"},
                       {"turns", exactText(value)},
                       {"chance", fmt::format("100 * b.{} * {}", debuffRateStat(m_conversion, param), luckFactor)}}));
        else if (code == 42)
            steps.push_back(typed("grow", {{"stat", stat}, {"amount", std::to_string(whole(value))}}));
        else
            steps.push_back(typed(
                "buff",
                {{"stat", stat}, {"stages", fmt::format("-{}(0, b.buff(\"{}\"))", code == 33 ? "max" : "min", stat)}}));
    }

    void addEffect(const Value& effect)
    {
        const int code = whole(effect["code"]);
        const int id = whole(effect["dataId"]);
        const Value& value = effect["value1"];
        if (code == 11 || code == 12) {
            addRecovery(code == 11 ? "hp" : "mp", value, effect["value2"]);
        } else if (code == 13) {
            steps.push_back(setPool("tp", group("targets"), fmt::format("b.tp + {}", whole(value))));
        } else if (code == 21) {
            addState(id, value);
        } else if (code == 22) {
            removeState(id, value);
        } else if (((code >= 31 && code <= 34) || code == 42) && !nameAt(paramKeys, id).empty()) {
            addStatEffect(code, id, value);
        } else if (code == 41) {
            steps.push_back(typed("flee", {{"who", group("targets")}}));
        } else if (code == 43) {
            if (const std::string skill = m_conversion.key(Table::Skills, id); !skill.empty())
                steps.push_back(typed("learn", {{"skill", skill}}));
        } else if (code == 44) {
            // MV has one slot for them, so the last wins.
            if (!m_conversion.game.mz)
                afterwards.clear();
            if (const std::string event = m_conversion.key(Table::CommonEvents, id); !event.empty())
                afterwards.push_back(typed("link_event", {{"event", event}, {"afterwards", true}}));
        } else {
            m_conversion.keep(Cause::Rule, "Unknown effect " + schema::toJson(effect));
        }
    }

    Conversion& m_conversion;
    const Value& m_row;
    bool m_isItem = false;
    bool m_reachesFallen = false;
};

// Keeps what the game's events read of the last action.
List lastActionSteps(Conversion& conversion, int id, bool isItem)
{
    List steps;
    for (const int part : conversion.lastActionData) {
        const std::string variable = lastActionVariable(conversion, part);
        if (variable.empty() || (part < 2 && isItem != (part == 1)))
            continue;
        const std::string value = part < 2
            ? std::to_string(id)
            : fmt::format(
                fmt::runtime(part % 2 == 0 ? "{0}.isHero ? {0}.actor_id : v.{1}" : "{0}.isEnemy ? {0}.place : v.{1}"),
                part < 4 ? "a" : "b", variable);
        steps.push_back(typed("set_variable", {{"variable", variable}, {"value", value}}));
    }
    return steps;
}

List usableSteps(Conversion& conversion, Table table, int id, const Value& row)
{
    const bool mayBeAttack = table == Table::Skills && conversion.attackSkills.contains(id);
    const HitWriter hit(conversion, row, table == Table::Items);
    List hits = hit.steps;
    if (hit.needsOneTarget)
        hits = {typed("for_each", {{"who", hit.targets()}, {"steps", hits}})};
    const int repeats = whole(row["repeats"]);
    if (!hits.empty() && (mayBeAttack || repeats != 1)) {
        const std::string extra = mayBeAttack ? " + (isAttack ? floor(max(0, a.attack_times)) : 0)" : "";
        hits = {typed("repeat", {{"times", std::to_string(repeats) + extra}, {"steps", hits}})};
    }

    List steps{typed("pose", {{"who", group("user")}, {"pose", whole(row["hitType"]) == 1 ? "lunge" : "cast"}})};
    // −1 means the weapon's animation. An attack has that in its user's sequence, and others the bare-handed one.
    const int animationId = whole(row["animationId"]);
    if (const std::string animation = conversion.key(Table::Animations,
                                                     animationId >= 0  ? animationId
                                                         : mayBeAttack ? 0
                                                                       : 1);
        !animation.empty())
        steps.push_back(typed("animation", {{"animation", animation}, {"who", hit.targets()}}));
    append(steps, hits);
    if (table != Table::Counters) {
        append(steps, lastActionSteps(conversion, id, table == Table::Items));
        append(steps, hit.afterwards);
    }
    return steps;
}

void addSkillFields(Conversion& conversion, Value& fields, const Value& row, bool inBattle)
{
    List costs;
    if (const int cost = whole(row["mpCost"]); cost > 0)
        costs.push_back(typed("pool", {{"amount", fmt::format("floor({} * a.mcr)", cost)}, {"pool", "mp"}}));
    if (const int cost = whole(row["tpCost"]); cost > 0)
        costs.push_back(typed("pool", {{"amount", std::to_string(cost)}, {"pool", "tp"}}));
    fields.set("costs", costs);
    if (const int type = whole(row["stypeId"]); type > 0)
        fields.set("tags", List{skillTypeTag(conversion.game, type)});

    std::string wielded;
    for (const int type : {whole(row["requiredWtypeId1"]), whole(row["requiredWtypeId2"])})
        wielded += type > 0 ? " || a." + weaponTypeStat(conversion, type) : "";
    if (!inBattle || !wielded.empty())
        fields.set("usable_when", allOf({formulaClause(inBattle ? "a.isEnemy" + wielded : "false")}));
    fields.set("message", skillMessage(conversion, row));
}

} // namespace

Value usableFields(Conversion& conversion, Table table, int id)
{
    Value row = conversion.game.row(table, id);
    if (table == Table::Counters) {
        row.set("scope", 1);
        row.set("repeats", 1);
    }
    const Value& damage = row["damage"];
    const bool isItem = table == Table::Items;
    const int hitType = whole(row["hitType"]);
    const int element = whole(damage["type"]) > 0 ? whole(damage["elementId"]) : 0;
    const bool hasElement = element > 0 || (element == 0 && conversion.ratesNoElement);
    const double accuracy = std::clamp(row["successRate"].number(), 0.0, 1000.0);
    Value targets = scopeSelector(whole(row["scope"]));
    // A confused ally is countered too.
    if (table == Table::Counters)
        targets.set("group", "everyone");
    Object common{{"targets", targets},
                  {"steps", usableSteps(conversion, table, id, row)},
                  {"sequence", usableSequence(conversion, table, id)},
                  {"hit_kind",
                   hitType == 1         ? "physical"
                       : hitType == 2   ? "magical"
                       : accuracy < 100 ? "direct"
                                        : "certain"},
                  {"element", hasElement ? conversion.key(Table::Elements, element) : ""},
                  {"uses_attack_traits", element < 0},
                  {"adds_attack_states", false},
                  {"accuracy", accuracy},
                  {"variance", std::clamp(damage["variance"].number(), 0.0, 100.0)},
                  {"can_crit", damage["critical"].flag()},
                  {"priority", row["speed"].number()}};
    append(common, descriptionFields(conversion, row["description"].text()));
    append(common, iconFields(conversion, whole(row["iconIndex"])));
    Value fields = std::move(common);
    const bool inBattle = whole(row["occasion"]) <= 1;
    if (isItem) {
        fields.set("consumed", row["consumable"].flag());
        fields.set("usable", inBattle);
    } else if (table != Table::Counters) { // No seal or missing weapon stops a counterattack.
        addSkillFields(conversion, fields, row, inBattle);
    }
    return fields;
}

List stateChange(Conversion& conversion, Value who, int state, bool adds)
{
    if (state == deathState && !adds) {
        who.set("standing", "fallen");
        return {typed("revive", {{"who", who}})};
    }
    const std::string key = conversion.key(Table::States, state);
    if (key.empty())
        return {};
    if (adds)
        return {typed("add_state", {{"state", key}, {"who", who}, {"ignores_rate", true}})};
    return {typed("remove_state", {{"state", key}, {"who", who}})};
}

} // namespace bw::exchange::rpgmaker
