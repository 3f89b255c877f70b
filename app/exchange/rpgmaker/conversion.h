#pragma once

#include "app/exchange/rpgmaker/import.h"
#include "app/exchange/rpgmaker/maps.h"
#include "app/exchange/rpgmaker/survey.h"
#include "app/exchange/rpgmaker/values.h"

#include <deque>
#include <map>
#include <set>

namespace bw::exchange::rpgmaker {

// The report's groups, in its order.
enum class Cause {
    Plugin,
    Script,
    PluginCommand,
    Formula,
    ZeroFormula,
    MissingRow,
    NotANumber,
    NoteTag,
    Command,
    Rule,
    MapVariable,
    EmptyTroop,
    Map,
    TextCode,
    Art
};

// One import under way. A row becomes a record when it has a name, or when another record first asks for its key.
class Conversion : public Survey {
public:
    const Game& game;
    std::vector<std::string> textColors; // Empty until one is asked for.
    // Missing files, which are replaced by placeholders.
    std::set<std::string> missingFiles;
    std::set<std::string> encryptedFiles;
    std::set<std::string> effekseerEffects;
    std::set<std::pair<Table, int>> missingRows; // The ids that are used, but lead nowhere.
    // Records that several rows share, such as pictures and menus, by what they were made from.
    std::map<std::string, std::string> shared;

    explicit Conversion(const Game& source);
    schema::Result<Imported> run(const Progress& progress);

    // The key of a row's record. If there is no such row, returns blank and warns, unless the id is 0.
    std::string key(Table table, int id);
    std::string key(Table table, const Value& id) { return key(table, whole(id)); }
    // What a row would become. It may be asked again after `run`, of a row that has changed since.
    Value fieldsOf(Table table, int id);
    // A key for a record that has no row, to `add` it under.
    std::string reserve(content::Kind kind, const std::string& name, int number = 0);
    void add(content::Kind kind, const std::string& key, const std::string& name, Value fields);
    std::string addNew(content::Kind kind, const std::string& name, Value fields);
    // Adds a stat that is not rounded or limited, unless it is there.
    std::string stat(const std::string& key, const std::string& name, double initial = 0);
    // Returns the bytes' hash.
    std::string store(std::string bytes);
    const Maps& maps();
    // Every key so far, on records that are otherwise blank: enough to read a formula against.
    const content::Content& names() const { return m_names; }

    // These are about the record that is being converted.
    void warn(Cause cause, const std::string& detail);
    void note(const std::string& text);
    void keep(Cause cause, const std::string& text);
    const std::string& title() const { return m_title; }

private:
    using Row = std::pair<Table, int>;
    struct Draft {
        Row order;
        Value fields;
    };

    std::string assignKey(Table table, int id);
    void convert(Table table, int id);
    void switchTo(content::RecordId record, std::string title);
    void finishSettings();
    schema::Result<Imported> finish();
    tl::unexpected<schema::Problem> unimportable(const schema::Problem& cause) const;

    std::optional<Maps> m_maps;
    content::Content m_names;
    schema::Result<void> m_recordLimit; // Holds an error once a kind has too many records.
    std::map<Row, std::string> m_keys;
    std::deque<Row> m_waiting;
    std::map<content::Kind, std::vector<Draft>> m_drafts;
    std::map<Cause, std::vector<Warning>> m_warnings;
    std::map<content::RecordId, std::string> m_notes;
    std::map<std::string, std::string> m_bytes;
    content::RecordId m_current;
    std::string m_title;
};

// rules.cpp
void addNumbers(Conversion& conversion);
void addRules(Conversion& conversion);
Value wordFields(Conversion& conversion);
std::string weaponTypeStat(Conversion& conversion, int type);
std::string debuffRateStat(Conversion& conversion, int param);
std::string skillTypeStat(Conversion& conversion, int type);
std::string armedStat(Conversion& conversion);
// Holds a part of the last action, by its number in Control Variables.
std::string lastActionVariable(Conversion& conversion, int part);
std::string skillTypeTag(const Game& game, int type);

// traits.cpp. `stateKey` is given for a state's own traits.
List traitsOf(Conversion& conversion, const Value& row, const std::string& stateKey = {});
// Strikes back with that skill, at the counter rate.
Value counterTrait(Conversion& conversion, int attackSkill);
Value stateFields(Conversion& conversion, int id);

// battlers.cpp
Value heroFields(Conversion& conversion, int id);
Value classFields(Conversion& conversion, int id);
Value equipmentFields(Conversion& conversion, Table table, int id);
Value enemyFields(Conversion& conversion, int id);
std::string slotName(const Game& game, int equipType);
bool dualWields(const Game& game, const Value& actor);
// Whether any class or actor may wear it.
bool isWearable(const Game& game, Table table, int id);
inline constexpr const char* testParty = "test party"; // Its key is in Conversion::shared.
void addParties(Conversion& conversion);

// usables.cpp
Value usableFields(Conversion& conversion, Table table, int id);
// Adds or removes a state with no roll. Removing death revives.
List stateChange(Conversion& conversion, Value who, int state, bool adds);

// formulas.cpp
struct DamageFormula {
    std::string amount = "0";
    // What it does besides giving a number, before and after the hit.
    List before;
    List after;
};
DamageFormula damageFormula(Conversion& conversion, const Value& formula, bool drains);
// JavaScript that reads no battler, as a formula; or nothing if it cannot be run.
std::optional<std::string> scriptFormula(Conversion& conversion, const std::string& script);

// text.cpp. A message keeps its colours, icons, names, variables and pauses, as codes in braces.
std::string messageText(Conversion& conversion, const std::string& text);
std::string plainText(Conversion& conversion, const std::string& text);
Object descriptionFields(Conversion& conversion, const std::string& text);
std::string skillMessage(Conversion& conversion, const Value& skill);
std::string stateMessage(Conversion& conversion, const Value& message);

// troops.cpp
Value troopFields(Conversion& conversion, int id);
// A point of the battlefield, as "x" and "y" in percent of the stage.
Object spotOnStage(const Game& game, double x, double y);
// The members whose enemy exists.
List membersOf(const Game& game, const Value& troop);
// A selector for the enemy at this index of the troop, or for all enemies if it is −1. `members` is null in a common
// event.
Value enemyAt(Conversion& conversion, const List* members, int index, const char* standing = "living");
Value heroNumbered(Conversion& conversion, int id, const char* standing = "living");

// events.cpp
List eventSteps(Conversion& conversion, const Value& commands, const List* members);

// commands.cpp. Nothing for a command that has no counterpart.
std::optional<List> commandSteps(Conversion& conversion, int code, const Value& parameters, const List* members);

std::string commandName(int code);

// hero_commands.cpp. The same, for those that change an actor's equipment, class, level, name or pictures.
std::optional<List> heroCommandSteps(Conversion& conversion, int code, const Value& parameters);

// art.cpp and animations.cpp. A key is blank if the file cannot be loaded.
struct Crop {
    int columns = 1;
    int rows = 1;
    int cell = 0;
};
std::string imageAsset(Conversion& conversion, const std::string& folder, const std::string& name, int hue = 0,
                       Crop crop = {});
std::string soundAsset(Conversion& conversion, const std::string& folder, const std::string& name);
// An asset that has this volume and pitch of its own, for a field that sets neither.
std::string tunedSound(Conversion& conversion, const std::string& folder, const Value& audio);
std::string backgroundOf(Conversion& conversion, const std::string& floor, const std::string& walls);
Value animationFields(Conversion& conversion, int id);
std::string colorText(const Value& channels);

} // namespace bw::exchange::rpgmaker
