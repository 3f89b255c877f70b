#include "app/exchange/rpgmaker/art.h"

// RPG Maker's arithmetic, as stats, pools and a Rules record.
namespace bw::exchange::rpgmaker {
namespace {

using content::Kind;

std::string termOr(const Value& term, const std::string& otherwise)
{
    return term.text().empty() ? otherwise : term.text();
}

void addParams(Conversion& conversion)
{
    const bool mz = conversion.game.mz;
    for (int param = 0; param < std::ssize(paramKeys); ++param) {
        const int least = (mz ? param == 0 : param != 1) ? 1 : 0;
        const int maxInMv = param == 0 ? 999999 : param == 1 ? 9999 : 999;
        conversion.add(Kind::Stat, conversion.reserve(Kind::Stat, paramKeys[param]),
                       termOr(at(conversion.game.system["terms"]["params"], param), paramKeys[param]),
                       Object{{"default", 1},
                              {"min", least},
                              {"max", mz ? 999999999 : maxInMv},
                              {"hero_max", !mz && param == 0 ? 9999 : 0}});
    }
}

void addPools(Conversion& conversion)
{
    const Value& system = conversion.game.system;
    const auto pool = [&](const char* key, int term, Object fields) {
        conversion.add(Kind::Pool, conversion.reserve(Kind::Pool, key), termOr(at(system["terms"]["basic"], term), key),
                       std::move(fields));
    };
    pool("hp", 3,
         {{"maximum", "a.mhp"},
          {"color", textColor(conversion, 21)},
          {"regeneration",
           system["optSlipDeath"].flag() ? "floor(a.mhp * a.hrg)" : "max(floor(a.mhp * a.hrg), min(0, 1 - a.hp))"}});
    pool("mp", 5,
         {{"maximum", "a.mmp"}, {"regeneration", "floor(a.mmp * a.mrg)"}, {"color", textColor(conversion, 23)}});
    pool("tp", 7,
         {{"maximum", "100"},
          {"start", "0"},
          {"regeneration", "floor(100 * a.trg)"},
          {"gain_when_hit", "floor(50 * (damage / a.mhp) * a.tcr)"},
          {"color", textColor(conversion, 29)},
          {"shown", system["optDisplayTp"].flag()}});
}

List damageStages()
{
    const auto stage = [](const char* name, const char* applies, const char* formula) {
        return Value(Object{{"name", name}, {"applies", applies}, {"formula", formula}});
    };
    return {stage("Element", "both", "value * elementRate"),
            stage("Damage rate", "both", "physical ? value * b.pdr : magical ? value * b.mdr : value"),
            stage("Recovery rate", "healing", "value * b.rec"),
            stage("Critical", "both", "critical ? value * 3 : value"),
            stage("Variance", "both",
                  "let spread = floor(abs(value) * variance / 100); value + (randomInt(spread + 1) + randomInt(spread "
                  "+ 1) - spread)"),
            stage("Guard", "both",
                  "b.guarding && b.canAct && (healing ? value < 0 : value > 0) ? value / (2 * b.grd) : value"),
            stage("Halves round down", "healing", "-round(-value)")};
}

} // namespace

std::string weaponTypeStat(Conversion& conversion, int type)
{
    return conversion.stat(fmt::format("wields_{}", type),
                           "Wields: " + termOr(at(conversion.game.system["weaponTypes"], type), std::to_string(type)));
}

std::string debuffRateStat(Conversion& conversion, int param)
{
    const std::string key = nameAt(paramKeys, param);
    return conversion.stat(key + "_debuff_rate",
                           "Debuff rate: " + termOr(at(conversion.game.system["terms"]["params"], param), key), 1);
}

std::string skillTypeStat(Conversion& conversion, int type)
{
    return conversion.stat(fmt::format("skill_type_{}", type), "Has: " + skillTypeTag(conversion.game, type));
}

std::string armedStat(Conversion& conversion)
{
    return conversion.stat("armed", "Weapons held");
}

std::string lastActionVariable(Conversion& conversion, int part)
{
    constexpr std::array names{"Last skill", "Last item",         "Last actor",
                               "Last enemy", "Last target actor", "Last target enemy"};
    const std::string name = nameAt(names, part);
    std::string& key = conversion.shared["variable " + name];
    if (key.empty() && !name.empty())
        key = conversion.addNew(Kind::Variable, name, Object{{"lifetime", "game"}});
    return key;
}

std::string skillTypeTag(const Game& game, int type)
{
    const List& names = game.system["skillTypes"].list();
    const Value& name = at(game.system["skillTypes"], type);
    if (name.text().empty())
        return fmt::format("Skill type {}", type);
    return std::count(names.begin(), names.end(), name) == 1 ? name.text() : fmt::format("{} {}", name.text(), type);
}

void addNumbers(Conversion& conversion)
{
    constexpr std::array summedNames{"Hit rate",        "Evasion",          "Critical rate", "Critical evasion",
                                     "Magic evasion",   "Magic reflection", "Counter rate",  "HP regeneration",
                                     "MP regeneration", "TP regeneration"};
    constexpr std::array multipliedNames{
        "Target rate",    "Guard effect",         "Recovery effect",     "Pharmacology",      "MP cost rate",
        "TP charge rate", "Physical damage rate", "Magical damage rate", "Floor damage rate", "Experience rate"};
    addParams(conversion);
    for (std::size_t index = 0; index < summedKeys.size(); ++index)
        conversion.stat(summedKeys[index], summedNames[index]);
    for (std::size_t index = 0; index < multipliedKeys.size(); ++index)
        conversion.stat(multipliedKeys[index], multipliedNames[index], 1);
    conversion.stat("attack_speed", "Attack speed");
    conversion.stat("attack_times", "Extra attack hits");
    conversion.stat("guarding", "Guarding");
    conversion.stat("keeps_tp", "Keeps TP");
    for (const int param : conversion.splitParams) {
        conversion.stat(fmt::format("base_{}", paramKeys[param]), fmt::format("Base {}", paramKeys[param]));
        conversion.stat(fmt::format("plus_{}", paramKeys[param]), fmt::format("Equipment's {}", paramKeys[param]));
    }
    if (conversion.readsIds) {
        conversion.stat("actor_id", "Actor id");
        conversion.stat("enemy_id", "Enemy id");
    }
    addPools(conversion);
}

void addRules(Conversion& conversion)
{
    const Game& game = conversion.game;
    const bool active = game.hasTimeProgress() && whole(game.system["battleSystem"]) == 1;
    const int framesToFill = active ? 240 : 60;
    // Time runs at the pace of the party's quickest hero, and so at any level.
    const std::string pace = "(sqrt(a.agi) + 1) / (sqrt(highestBase(heroes, \"agi\")) + 1)";
    List traits{typed("reflect", {{"chance", "100 * a.mrf"}}),
                typed("reaction",
                      {{"moment", "battle_start"},
                       {"condition", allOf({formulaClause("!a.keeps_tp")})},
                       {"steps", List{setPool("tp", group("user"), "randomInt(25)", true)}}})};
    // Where attacks differ, each battler has its own.
    if (conversion.attackSkills.size() == 1)
        traits.push_back(counterTrait(conversion, 1));
    conversion.addNew(Kind::Rules, game.mz ? "RPG Maker MZ" : "RPG Maker MV",
                      Object{{"turns", game.hasTimeProgress() ? "atb" : "rounds"},
                             {"speed", "max(1, a.agi)"},
                             {"turn_order",
                              "a.canAct ? a.agi + randomInt(floor(5 + a.agi / 4)) + priority + (isAttack ? "
                              "a.attack_speed : 0) : 999999999"},
                             {"fill", fmt::format("10000 / {} * {}", framesToFill, pace)},
                             {"gauge_start", "50 * random() * " + pace},
                             {"menu_time", active ? "active" : "wait"},
                             {"frames_per_turn", framesToFill},
                             {"cast_time", "100 * sqrt(value) / (sqrt(a.agi) + 1)"},
                             {"turn_follows_enemies", true},
                             {"stun_stops_gauge", true},
                             {"events_after_commands", true},
                             {"events_before_upkeep", game.mz},
                             {"triggers_hold", true},
                             {"forced_actions_are_turns", true},
                             {"forced_actions_pause_durations", !game.mz},
                             {"confusion_hits_one", true},
                             {"intercepts_allies", true},
                             {"line_size", heroesInLine},
                             {"reserve_gains_experience", game.system["optExtraExp"].flag()},
                             {"counts_at_round_end", true},
                             {"own_turn_upkeep", true},
                             {"priority_window", 3},
                             {"aims_late", true},
                             {"even_confusion", true},
                             {"finishes_actions", true},
                             {"keeps_plans", true},
                             {"misses_allies", true},
                             {"life", "hp"},
                             {"attack", conversion.key(Table::Skills, 1)},
                             {"guard", conversion.key(Table::Skills, 2)},
                             {"traits", traits},
                             {"target_weight", "a.tgr"},
                             {"hit_chance", "physical ? accuracy * a.hit : accuracy"},
                             {"evade_chance", "100 * (physical ? b.eva : magical ? b.mev : 0)"},
                             {"critical_chance", "100 * a.cri * (1 - b.cev)"},
                             {"stages", damageStages()},
                             {"escape_chance",
                              "50 * max(1, mean(heroes, \"agi\")) / max(1, mean(enemies, \"agi\")) + 10 * escapeTries"},
                             {"experience", "value * a.exr"},
                             {"events_before_ending", false}});
}

Value wordFields(Conversion& conversion)
{
    const Game& game = conversion.game;
    const Value& terms = game.system["terms"];
    Value words = Object();
    const auto word = [&](const char* key, const Value& term, const QStringList& fillings = {}) {
        QString text = QString::fromStdString(plainText(conversion, term.text()));
        for (int index = 0; index < fillings.size(); ++index)
            text.replace(u'%' + QString::number(index + 1), fillings[index]);
        if (!text.isEmpty())
            words.set(key, text.toStdString());
    };
    word("escape", at(terms["commands"], 1));
    word("money", game.system["currencyUnit"]);
    const Value& messages = terms["messages"];
    const auto basic = [&](int index) { return QString::fromStdString(at(terms["basic"], index).text()); };
    const QString party =
        QString::fromStdString(messages["partyName"].text())
            .replace(u"%1"_qs,
                     QString::fromStdString(
                         game.row(Table::Actors, whole(at(game.system["partyMembers"], 0)))["name"].text()));
    word("victory", messages["victory"], {party});
    word("game_over", messages["defeat"], {party});
    word("escaped", messages["escapeStart"], {party});
    word("pre_emptive", messages["preemptive"], {party});
    word("ambush", messages["surprise"], {party});
    word("escape_fails", messages["escapeFailure"]);
    word("shared_experience", messages["obtainExp"], {"{amount}", basic(8)});
    word("money_gained", messages["obtainGold"], {"{amount}"});
    word("levels_up", messages["levelUp"], {"{target}", basic(0), "{value}"});
    word("learns", messages["obtainSkill"], {"{name}"});
    word("uses", messages["useItem"], {"{actor}", "{name}"});
    word("takes_damage", messages["enemyDamage"], {"{target}", "{amount}"});
    word("recovers", messages["actorRecovery"], {"{target}", "{name}", "{amount}"});
    word("loses_pool", messages["actorLoss"], {"{target}", "{name}", "{amount}"});
    word("misses", messages["enemyNoHit"], {"{target}"});
    word("evades", messages["evasion"], {"{target}"});
    word("reflects", messages["magicReflection"], {"{actor}"});
    word("counters", messages["counterAttack"], {"{actor}"});
    word("covers", messages["substitute"], {"{actor}", "{target}"});
    word("stat_rises", messages["buffAdd"], {"{target}", "{name}"});
    word("stat_falls", messages["debuffAdd"], {"{target}", "{name}"});
    word("stat_returns", messages["buffRemove"], {"{target}", "{name}"});
    word("appears", messages["emerge"], {"{target}"});
    word("falls", stateMessage(conversion, game.row(Table::States, deathState)["message1"]));
    word("revives", stateMessage(conversion, game.row(Table::States, deathState)["message4"]));
    return words;
}

} // namespace bw::exchange::rpgmaker
