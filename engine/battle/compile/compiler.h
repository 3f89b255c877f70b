#pragma once

#include "engine/battle/compile/validation_cache.h"
#include "engine/battle/model/engine.h"
#include "engine/content/formulas.h"

#include <deque>

namespace bw::battle {

// Follows links outwards from a setup. A record gets its index when a link first reaches it, and is queued to be
// compiled.
class Compiler final : public content::Binder {
public:
    Compiler(Ruleset& ruleset, ValidationCache& validationCache);

    Ruleset& rules;
    schema::Problems errors;

    // A hero's level, equipment and skills in this setup, where they differ from its record.
    struct HeroOverrides {
        int level = 0;
        std::vector<std::string> equipment; // Worn over the hero's own.
        bool replacesEquipment = false;
        std::vector<std::string> learnt;
        std::vector<std::string> forgotten;
        std::string heroClass;
    };
    std::map<std::string, HeroOverrides> heroOverrides;
    std::vector<int> heroes; // The fighters who are in the party or may join it.

    int index(const content::RecordId& record);
    template <content::Kind Linked>
    int index(const content::Link<Linked>& link)
    {
        return link ? index({Linked, link.key}) : none;
    }
    // The index of a hero or an enemy that is only mentioned, as in a condition. This does not bring it into the
    // battle.
    int named(const content::RecordId& fighter);
    int poolOrLife(const content::Link<content::Kind::Pool>& link) { return link ? index(link) : rules.lifePool; }
    int tag(const std::string& name);

    // Validates a record and adds it to Ruleset::reached. Null if it has errors.
    const content::Record* load(const content::RecordId& record);
    template <class T>
    const T* load(const std::string& key)
    {
        return static_cast<const T*>(load({T::kind, key}));
    }
    // Makes that record the one whose formulas and code are being compiled.
    void enter(const content::RecordId& record);
    int owner() const { return m_owner; }
    void compileQueued();

    // `field` is the formula's key in the struct being compiled, so that a fault can say where it is.
    Expression formula(const content::Formula& formula, std::string_view field);
    void embed(const content::Template& text, const content::Translations& translations, CueDef& cue);
    SelectorDef selector(const content::Selector& selector, std::string_view field);
    ConditionDef condition(const content::Condition& condition, std::string_view field = "condition");
    int storedCondition(const content::Condition& condition);
    void addTraits(TraitSet& set, const content::Traits& traits);
    std::vector<CostDef> costs(const std::vector<content::Cost>& costs, std::string_view field);
    // Compiles a list of steps, after the prologue if there is one. Returns the index of its first instruction.
    int routine(const content::Steps& steps, std::string_view field, const Instruction& prologue = {});

    template <class Compile>
    auto within(std::string_view part, Compile compile)
    {
        struct Leave {
            schema::Path& path;
            ~Leave() { path.pop_back(); }
        } const leave{m_path};
        m_path.emplace_back(part);
        return compile();
    }

    template <class Item, class Compile>
    void forEach(const std::vector<Item>& items, std::string_view field, Compile compile)
    {
        within(field, [&] {
            for (std::size_t position = 0; position < items.size(); ++position)
                within(std::to_string(position), [&] { compile(items[position]); });
        });
    }

    const schema::Path& path() const { return m_path; }

    int indexOf(const content::RecordId& record) override;
    int offsetOf(content::Word word, int index) override;

private:
    int addDefinition(const content::RecordId& record);
    Expression store(formula::Program program, std::string text, std::string_view field);
    void compileRecord(const content::RecordId& record, int index);

    ValidationCache& m_validationCache;
    std::map<content::RecordId, int> m_indexes;
    std::map<content::RecordId, int> m_reached; // Each record's index in Ruleset::reached, or none if it has errors.
    std::vector<content::RecordId> m_fightersInBattle;
    std::deque<content::RecordId> m_queue;
    std::map<std::string, int> m_tags;
    schema::Path m_path;
    int m_owner = none;
};

ActionDef compileAction(Compiler& compiler, const content::Usable& record, const content::Item* item);
StateDef compileState(Compiler& compiler, const content::State& record);
HazardDef compileHazard(Compiler& compiler, const content::Hazard& record);
MenuDef compileMenu(Compiler& compiler, const content::Menu& record);
MenuDef defaultMenu();
FighterDef compileHero(Compiler& compiler, const content::Hero& record);
// Call this once everything is compiled. If steps may change heroes, it compiles their classes and equipment apart.
void compileOutfits(Compiler& compiler);
FighterDef compileEnemy(Compiler& compiler, const content::Enemy& record);
// The rules, and then the rotation.
std::vector<AiRuleDef> compileBehaviour(Compiler& compiler, const std::vector<content::AiRule>& rules,
                                        const std::vector<content::RotationEntry>& rotation, int phase);
// Puts each rotation in its place among the rules. A phase that has only one of the two keeps the other from before.
void mergeBehaviours(FighterDef& enemy);
std::vector<AiRuleDef> compileAi(Compiler& compiler, const std::vector<content::AiRule>& rules);
void compileTroop(Compiler& compiler, const content::Troop& troop);

} // namespace bw::battle
