#include "engine/content/vocabulary.h"

namespace bw::content {
namespace {

constexpr formula::Type numberType = formula::Type::Number;
constexpr formula::Type battlerType = formula::Type::Battler;
constexpr formula::Type groupType = formula::Type::Group;

std::vector<formula::Parameter> quotedKey(std::string_view kind)
{
    return {{numberType, kind}};
}

} // namespace

std::span<const WordInfo> freeWords()
{
    static const std::vector<WordInfo> words{
        {"a", Word::User, ReadsUser, battlerType},
        {"b", Word::Target, ReadsTarget, battlerType},
        {"source", Word::Source, ReadsHit, battlerType},
        {"nobody", Word::Nobody, ReadsBattle, battlerType},
        {"hero", Word::Hero, ReadsBattle, battlerType, quotedKey("heroes")},
        {"enemy", Word::Enemy, ReadsBattle, battlerType, quotedKey("enemies")},
        {"heroes", Word::Heroes, ReadsBattle, groupType},
        {"enemies", Word::Enemies, ReadsBattle, groupType},
        {"allies", Word::Allies, ReadsUser, groupType},
        {"foes", Word::Foes, ReadsUser, groupType},
        {"everyone", Word::Everyone, ReadsBattle, groupType},
        {"alive", Word::CountAlive, ReadsBattle, numberType, {{groupType}}},
        {"fallen", Word::CountFallen, ReadsBattle, numberType, {{groupType}}},
        {"highest", Word::Highest, ReadsBattle, numberType, {{groupType}, {numberType, "stats"}}},
        {"mean", Word::Mean, ReadsBattle, numberType, {{groupType}, {numberType, "stats"}}},
        {"highestBase", Word::HighestBase, ReadsBattle, numberType, {{groupType}, {numberType, "stats"}}},
        {"wears", Word::Wears, ReadsBattle, numberType, {{battlerType}, {numberType, "equipment"}}},
        {"isClass", Word::IsClass, ReadsBattle, numberType, {{battlerType}, {numberType, "classes"}}},
        {"spares", Word::Spares, ReadsBattle, numberType, quotedKey("equipment")},
        {"distance", Word::Distance, ReadsBattle, numberType, {{battlerType}, {battlerType}}},
        {"turn", Word::Turn},
        {"frame", Word::Frame},
        {"seconds", Word::Seconds},
        {"money", Word::Money},
        {"items", Word::Items, ReadsBattle, numberType, quotedKey("items")},
        {"escapeTries", Word::EscapeTries},
        {"random", Word::Random},
        {"randomInt", Word::RandomInt, ReadsBattle, numberType, {{numberType}}},
        {"value", Word::Value, ReadsValue},
        {"level", Word::Value, ReadsLevel},
        {"damage", Word::Value, ReadsHit},
        {"critical", Word::Critical, ReadsHit},
        {"weak", Word::Weak, ReadsHit},
        {"resisted", Word::Resisted, ReadsHit},
        {"elementRate", Word::ElementRate, ReadsHit},
        {"healing", Word::Healing, ReadsHit},
        {"variance", Word::Variance, ReadsHit},
        {"isElement", Word::IsElement, ReadsHit, numberType, quotedKey("elements")},
        {"accuracy", Word::Accuracy, ReadsHit},
        {"priority", Word::Priority, ReadsHit},
        {"physical", Word::Physical, ReadsHit},
        {"magical", Word::Magical, ReadsHit},
        {"isItem", Word::UsingItem, ReadsHit},
        {"isAttack", Word::UsingAttack, ReadsHit},
        {"isSkill", Word::UsingSkill, ReadsHit, numberType, quotedKey("skills")},
        {"stacks", Word::OwnStacks, ReadsHit},
        {"life", Word::Life, ReadsDisplay, numberType, {{battlerType}}},
        {"lifeMax", Word::LifeMax, ReadsDisplay, numberType, {{battlerType}}},
        {"turnGauge", Word::TurnGauge, ReadsDisplay, numberType, {{battlerType}}},
        {"usesGauges", Word::UsesGauges, ReadsDisplay},
        {"boss", Word::Boss, ReadsDisplay, battlerType},
        {"frontView", Word::FrontView, ReadsDisplay},
    };
    return words;
}

std::span<const WordInfo> memberWords()
{
    static const std::vector<WordInfo> words{
        {"level", Word::Level},
        {"turns", Word::OwnTurns},
        {"alive", Word::Alive},
        {"isHero", Word::IsHero},
        {"isEnemy", Word::IsEnemy},
        {"charging", Word::Charging},
        {"canAct", Word::CanAct},
        {"place", Word::Place},
        {"lifeRate", Word::LifeRate},
        {"column", Word::Column},
        {"row", Word::Row},
        {"hasState", Word::HasState, ReadsBattle, numberType, quotedKey("states")},
        {"stacks", Word::Stacks, ReadsBattle, numberType, quotedKey("states")},
        {"buff", Word::Buff, ReadsBattle, numberType, quotedKey("stats")},
        {"elementRate", Word::RateFor, ReadsBattle, numberType, quotedKey("elements")},
        {"knows", Word::Knows, ReadsBattle, numberType, quotedKey("skills")},
    };
    return words;
}

const WordInfo* findWord(std::span<const WordInfo> words, std::string_view name)
{
    for (const WordInfo& word : words) {
        if (word.name == name)
            return &word;
    }
    return nullptr;
}

} // namespace bw::content
