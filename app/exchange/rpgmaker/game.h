#pragma once

#include "engine/schema/problem.h"
#include "engine/schema/value.h"

#include <QString>

#include <array>
#include <memory>

namespace bw::exchange::rpgmaker {

using schema::Value;
using List = Value::List;
using Object = Value::Object;

// The game's tables of rows with ids. The first eleven are files, and the next three are lists of names in System.json.
enum class Table {
    Actors,
    Classes,
    Skills,
    Items,
    Weapons,
    Armors,
    Enemies,
    Troops,
    States,
    CommonEvents,
    Animations,
    Elements,
    Switches,
    Variables,
    OffHand, // The weapons again, as a dual wielder's second.
    Counters, // The skills again, as one hit on an attacker.
};
inline constexpr std::size_t tableCount = 16;

// A game's data as it is on disk.
struct Game {
    QString root; // Holds data, img and audio.
    QString top; // The same as `root`, or its parent if `root` is the www folder.
    QString data; // The folder of System.json.
    std::shared_ptr<const struct Maps> maps; // If it is set, it stands in for the maps on disk.
    bool mz = false;
    Value system;
    std::array<Value, tableCount> tables;
    std::vector<std::string> plugins; // The enabled plugins.
    std::vector<std::string> notNumbers; // The places that hold text where a number belongs. They count as 0.

    const List& rows(Table table) const { return tables[static_cast<std::size_t>(table)].list(); }
    // Null if there is none.
    const Value& row(Table table, int id) const;
    bool hasTimeProgress() const { return mz && system["battleSystem"].number() > 0; }
};

schema::Result<Game> readGame(const QString& folder);

// Null past either end.
const Value& at(const Value& list, int index);
int whole(const Value& number);

} // namespace bw::exchange::rpgmaker
