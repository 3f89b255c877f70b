#include "app/exchange/rpgmaker/art.h"

#include "engine/schema/json.h"

// Traits, and the states that carry them.
namespace bw::exchange::rpgmaker {
namespace {

void addTrait(Conversion& conversion, List& traits, const Value& trait, const std::string& stateKey)
{
    const int code = whole(trait["code"]);
    const int id = whole(trait["dataId"]);
    const Value& value = trait["value"];
    const auto about = [&](const char* type, const char* field, const std::string& key, Object more = {}) {
        more.insert(more.begin(), {field, key});
        if (!key.empty())
            traits.push_back(typed(type, std::move(more)));
    };
    const auto add = [&](const std::string& stat, const std::string& amount) {
        if (amount != "0")
            about("stat_add", "stat", stat, {{"amount", amount}});
    };
    const auto multiply = [&](const std::string& stat) {
        about("stat_rate", "stat", stat, {{"rate", exactText(value)}});
    };
    const auto leave = [&](const std::string& what) {
        conversion.keep(Cause::Rule, what + " " + schema::toJson(trait));
    };
    switch (code) {
    case 11:
        return about("element_rate", "element", conversion.key(Table::Elements, id), {{"rate", exactText(value)}});
    case 12:
        return multiply(nameAt(paramKeys, id).empty() ? "" : debuffRateStat(conversion, id));
    case 13:
        return about("state_rate", "state", conversion.key(Table::States, id), {{"rate", exactText(value)}});
    case 14:
        if (id == deathState)
            traits.push_back(typed("undying"));
        return about("immunity", "state", conversion.key(Table::States, id));
    case 21:
        return multiply(nameAt(paramKeys, id));
    case 22:
        return add(nameAt(summedKeys, id), exactText(value));
    case 23:
        return multiply(nameAt(multipliedKeys, id));
    case 31:
        return about("attack_element", "element", conversion.key(Table::Elements, id));
    case 32:
        return about("attack_state", "state", conversion.key(Table::States, id), {{"chance", percentText(value)}});
    case 33:
        return add("attack_speed", exactText(value));
    case 34:
        return add("attack_times", exactText(value));
    case 42:
        return about("seal_tag", "tag", skillTypeTag(conversion.game, id));
    case 43:
        return about("grant_skill", "skill", conversion.key(Table::Skills, id));
    case 44:
        return about("seal_skill", "skill", conversion.key(Table::Skills, id));
    case 61:
        return about("extra_action", "chance", percentText(value));
    case 62:
        if (id == 0)
            return traits.push_back(typed("auto_battle"));
        if (id == 2)
            return about("cover", "against", "both", {{"when", "b.hpRate() < 0.25"}});
        return add(id == 1 ? "guarding" : "keeps_tp", "1");
    case 35:
        return about("plain_attack", "skill", conversion.game.mz ? conversion.key(Table::Skills, id) : "",
                     {{"rank", id}});
    case 41:
        return add(conversion.changingSkillTypes.contains(id) ? skillTypeStat(conversion, id) : "", "1");
    case 51:
    case 52:
    case 54:
    case 55:
        // These traits decide what a hero may wear once, during the import.
        if (!stateKey.empty())
            leave("A state that changes what may be worn");
        return;
    case 53:
    case 63:
        return conversion.note(fmt::format("{} {}", code == 53 ? "Locks equipment type" : "Collapse effect", id));
    case 64:
        return leave("Party ability");
    default:
        return leave("Unknown trait");
    }
}

} // namespace

List traitsOf(Conversion& conversion, const Value& row, const std::string& stateKey)
{
    List traits;
    for (const Value& trait : row["traits"].list())
        addTrait(conversion, traits, trait, stateKey);
    return traits;
}

Value counterTrait(Conversion& conversion, int attackSkill)
{
    return typed(
        "counter",
        {{"skill", conversion.key(Table::Counters, attackSkill)}, {"chance", "100 * a.cnt"}, {"replaces_hit", true}});
}

Value stateFields(Conversion& conversion, int id)
{
    const Value& row = conversion.game.row(Table::States, id);
    const std::string key = conversion.key(Table::States, id);
    // In Battlewright, death is not a state. This state only causes it, so that rates and immunities still apply.
    if (id == deathState)
        return Object{
            {"clock", "forever"},
            {"aura", "none"},
            {"traits",
             List{typed(
                 "reaction",
                 {{"moment", "state_added"}, {"state", key}, {"steps", List{setPool("hp", group("user"), "0")}}})}}};

    constexpr std::array<const char*, 4> poses{"", "abnormal", "sleep", "dead"};
    const std::string pose = nameAt(poses, whole(row["motion"]));
    constexpr std::array<const char*, 5> restrictions{"none", "berserk", "confused", "charmed", "cannot_act"};
    constexpr std::array<const char*, 3> clocks{"forever", "own_turns", "battle_turns"};
    constexpr std::array<const char*, 6> colors{"#b48cf0", "#6fcf97", "#6cb2ff", "#f2766b", "#f0b44c", "#f08cc8"};
    const int least = whole(row["minTurns"]);
    const int spread = whole(row["maxTurns"]) - least;
    Object fields{
        {"hero_message", stateMessage(conversion, row["message1"])},
        {"enemy_message", stateMessage(conversion, row["message2"])},
        {"turn_message", stateMessage(conversion, row["message3"])},
        {"end_message", stateMessage(conversion, row["message4"])},
        {"pose", pose.empty() ? "idle" : "named"},
        {"pose_name", pose},
        {"clock", clocks[std::clamp(whole(row["autoRemovalTiming"]), 0, 2)]},
        {"duration", spread > 0 ? fmt::format("{} + randomInt({})", least, spread + 1) : std::to_string(least)},
        {"restriction", restrictions[std::clamp(whole(row["restriction"]), 0, 4)]},
        {"traits", traitsOf(conversion, row, key)},
        {"reapply", "restart"},
        {"ends_on_damage", row["removeByDamage"].flag() ? exactText(row["chanceByDamage"]) : ""},
        {"ends_on_restriction", row["removeByRestriction"].flag()},
        {"lasts", !row["removeAtBattleEnd"].flag()},
        {"aura", whole(row["iconIndex"]) > 0 || whole(row["overlay"]) > 0 ? "particles" : "none"},
        {"color", colors[id % colors.size()]}};
    append(fields, iconFields(conversion, whole(row["iconIndex"])));
    return fields;
}

} // namespace bw::exchange::rpgmaker
