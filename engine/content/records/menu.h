#pragma once

#include "engine/content/records/skill.h"

namespace bw::content {

enum class MenuKind { List, HeroList, SkillList, Inventory, Limit };

struct SkillEntry {
    Link<Kind::Skill> skill;
};

struct SubmenuEntry {
    Link<Kind::Menu> menu;
};

struct AttackEntry { };
struct GuardEntry { };
struct MoveEntry { };
struct EndTurnEntry { };
struct EscapeEntry { };
struct NoEntry { };

struct Entry
    : std::variant<SkillEntry, SubmenuEntry, AttackEntry, GuardEntry, MoveEntry, EndTurnEntry, EscapeEntry, NoEntry> {
    using variant::variant;
};

struct HeroEntry {
    Link<Kind::Hero> hero;
    Entry entry;
};

// One line of a hero list.
struct MenuSlot {
    std::string label; // Blank shows the entry's own name.
    std::vector<HeroEntry> heroes;
    Entry others{NoEntry{}};
    Translations translations;
};

// One line of a skill list. With no `cost` and no `otherCosts`, the skill's own costs apply.
struct ListedSkill {
    Link<Kind::Skill> skill;
    Formula cost;
    std::vector<Cost> otherCosts;
    bool onlyIfLearnt = false;
};

struct Menu : RecordWithIcon {
    static constexpr Kind kind = Kind::Menu;

    MenuKind shows = MenuKind::List;
    std::vector<Entry> entries;
    std::vector<MenuSlot> lines;
    Link<Kind::Pool> pool;
    std::vector<ListedSkill> skills;
    bool listsLearnt = false;
    std::string tag; // Lists only the learnt skills or the items with this tag. Blank lists all.
    Formula offeredWhen;
};

schema::Type describe(const Menu*);

} // namespace bw::content
