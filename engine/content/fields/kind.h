#pragma once

#include "engine/schema/type.h"

#include <memory>
#include <optional>
#include <span>

namespace bw::content {

struct Record;
using RecordPtr = std::shared_ptr<const Record>;

// In the order of the editor's side bar.
enum class Kind {
    Hero,
    Class,
    Party,
    Enemy,
    Skill,
    Menu,
    Item,
    Equipment,
    State,
    Hazard,
    Troop,
    Route,
    SharedEvent,
    Bot,
    Rules,
    Stat,
    Pool,
    Element,
    Variable,
    Screen,
    Skin,
    Background,
    Sequence,
    Animation,
    Asset,
    Language,
    Settings,
};
inline constexpr std::size_t kindCount = static_cast<std::size_t>(Kind::Settings) + 1;

struct KindInfo {
    Kind kind;
    std::string_view key; // In paths, tables and folders: "shared_events".
    std::string_view singular; // "Shared event"
    std::string_view plural; // "Shared events"
    std::string_view section; // The side bar's heading.
    std::string_view help;
    schema::TypeRef type;
    schema::Value (*encode)(const Record& record);
    RecordPtr (*decode)(const schema::Value& conformed);
};

std::span<const KindInfo> kinds();
const KindInfo& info(Kind kind);
std::optional<Kind> kindOfKey(std::string_view key);

// Formulas spell these kinds' keys as names (`a.max_hp`), so their keys join words with _ where others use -.
bool keyIsFormulaName(Kind kind);

} // namespace bw::content
