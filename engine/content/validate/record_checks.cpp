#include "engine/content/languages/tags.h"
#include "engine/content/looks/looks.h"
#include "engine/content/records/enemy.h"
#include "engine/content/records/language.h"
#include "engine/content/records/menu.h"
#include "engine/content/records/numbers.h"
#include "engine/content/records/route.h"
#include "engine/content/records/rules.h"
#include "engine/content/records/settings.h"
#include "engine/content/records/state.h"
#include "engine/content/records/troop.h"
#include "engine/content/references.h"
#include "engine/content/validate/checks.h"
#include "engine/content/validate/look_checks.h"
#include "engine/content/validate/menu_checks.h"
#include "engine/content/validate/target_checks.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace bw::content {
namespace {

template <class Item>
schema::Path positionOf(std::string_view field, const std::vector<Item>& list, const Item& item)
{
    return {std::string(field), std::to_string(&item - list.data())};
}

void checkSlots(Findings& findings, const schema::Path& path, const std::vector<Link<Kind::Equipment>>& worn)
{
    std::set<std::string> filled;
    for (const auto& link : worn) {
        const auto equipment = resolved<Equipment>(findings.content, link.key);
        if (equipment && !filled.insert(equipment->slot).second)
            findings.warning(
                path, fmt::format("Two things take the slot “{}”. Only the later one is worn.", equipment->slot));
    }
}

void checkParty(Findings& findings, const Party& party)
{
    if (std::all_of(party.members.begin(), party.members.end(),
                    [](const PartyMember& member) { return member.reserve; }))
        findings.error({"members"}, "Add a hero who is not in reserve.");
    if (party.members.size() >= maxBattlers)
        findings.error({"members"}, fmt::format("A battle holds at most {} battlers, enemies included.", maxBattlers));
    std::set<std::string> seen;
    for (const PartyMember& member : party.members) {
        const schema::Path path = positionOf("members", party.members, member);
        if (member.hero && !seen.insert(member.hero.key).second)
            findings.error(path / "hero", "This hero is in the party already.");
        checkSlots(findings, path / "equipment", member.equipment);
    }
}

void checkUsable(Findings& findings, const Usable& usable, bool isSkill)
{
    if (usable.targets.group == Group::Targets || usable.targets.group == Group::Source)
        findings.error({"targets", "group"},
                       "Only its steps can aim at these. Choose a side, the user or a named battler.");
    if (isSkill && usable.steps.empty())
        findings.warning({"steps"}, "This skill does nothing. Add a step.");
}

void checkMenu(Findings& findings, const Menu& menu)
{
    const bool listsSkills = menu.shows == MenuKind::SkillList || menu.shows == MenuKind::Limit;
    const bool setsCosts = std::any_of(menu.skills.begin(), menu.skills.end(),
                                       [](const ListedSkill& listed) { return bool(listed.cost); });
    if (!menu.pool && (menu.shows == MenuKind::Limit || (listsSkills && setsCosts)))
        findings.error({"pool"}, "Choose the pool that pays.");
    if (menu.shows == MenuKind::List && menu.entries.empty())
        findings.warning({"entries"}, "This menu is empty. Add an entry.");
    if (menu.shows == MenuKind::HeroList && menu.lines.empty())
        findings.warning({"lines"}, "This menu is empty. Add a line.");
    if (listsSkills && menu.skills.empty() && !menu.listsLearnt)
        findings.warning({"skills"}, "This menu is empty. Add a skill.");
}

void checkTrigger(Findings& findings, const schema::Path& event, const Trigger& trigger, Span span,
                  const Condition& condition)
{
    const TurnTrigger* turns = std::get_if<TurnStartTrigger>(&trigger);
    if (!turns)
        turns = std::get_if<TurnEndTrigger>(&trigger);
    // An event with a condition may wait for a later turn, so repeating turns make sense for it.
    if (turns && turns->every > 0 && span == Span::Once && condition.clauses.empty())
        findings.warning(event / "span", "The trigger repeats, but the event runs only once. Choose “every time”.");
}

bool isBlocked(const Troop& troop, int column, int row)
{
    const auto covers = [=](const Terrain& terrain) {
        return column >= terrain.column && column - terrain.column < terrain.width && row >= terrain.row
            && row - terrain.row < terrain.height;
    };
    const auto top = std::find_if(troop.terrain.rbegin(), troop.terrain.rend(), covers);
    return top != troop.terrain.rend() && top->blocked;
}

void checkCells(Findings& findings, const Troop& troop)
{
    std::set<std::pair<int, int>> taken;
    const auto check = [&](const schema::Path& path, int column, int row) {
        if (column > troop.columns || row > troop.rows)
            findings.error(path / (column > troop.columns ? "column" : "row"),
                           fmt::format("The field is only {} by {} cells.", troop.columns, troop.rows));
        else if (column > 0 && row > 0 && isBlocked(troop, column, row))
            findings.error(path / "column", "This cell is blocked.");
        else if (column > 0 && row > 0 && !taken.emplace(column, row).second)
            findings.error(path / "column", "Someone else starts on this cell.");
    };
    for (const TroopMember& member : troop.members)
        check(positionOf("members", troop.members, member), member.column, member.row);
    for (const FieldCell& cell : troop.heroCells)
        check(positionOf("hero_cells", troop.heroCells, cell), cell.column, cell.row);
}

void checkLanguageTag(Findings& findings, const schema::Path& path, const std::string& tag)
{
    if (languageTag(tag) != tag || tag.empty())
        findings.warning(
            path, "This is no language code, so no player's computer will ask for it. Write one such as pl or pt-br.");
    else if (isRightToLeft(tag))
        findings.warning(path,
                         "Right-to-left text is not supported: lines start at the left, and one with colours or "
                         "icons comes out in the wrong order.");
}

void checkLanguage(Findings& findings, const Language& language)
{
    checkLanguageTag(findings, {"key"}, language.key);
    for (const AssetSwap& swap : language.assets) {
        const auto* asset = findings.content.find<Asset>(swap.asset.key);
        const auto* replacement = findings.content.find<Asset>(swap.replacement.key);
        const auto isFont = [](const Asset& each) { return each.media == Media::Font || !each.characters.empty(); };
        if (asset && replacement && asset->media != replacement->media && !(isFont(*asset) && isFont(*replacement)))
            findings.error(positionOf("assets", language.assets, swap) / "replacement",
                           "Replace an image by an image, a sound by a sound, and a font by a font.");
    }
}

void checkTroop(Findings& findings, const Troop& troop)
{
    const auto fights = [](const TroopMember& member) { return !member.hidden && !member.obstacle; };
    if (troop.members.empty())
        findings.error({"members"}, "Add an enemy.");
    else if (std::none_of(troop.members.begin(), troop.members.end(), fights))
        findings.warning(
            {"members"},
            "Every enemy is hidden or an obstacle, so the party wins at once unless a start event brings one in.");
    if (troop.members.size() >= maxBattlers)
        findings.error({"members"}, fmt::format("A battle holds at most {} battlers, heroes included.", maxBattlers));
    for (const TroopEvent& event : troop.events) {
        const schema::Path path = positionOf("events", troop.events, event);
        checkTrigger(findings, path, event.trigger, event.span, event.condition);
        if (event.steps.empty())
            findings.warning(path / "steps", "This event does nothing. Add a step.");
    }
    if (troop.hasField)
        checkCells(findings, troop);
    checkTargets(findings, troop);
}

} // namespace

void checkRecord(Findings& findings, Kind kind, const Record& record)
{
    checkIcon(findings, kind, record);
    switch (kind) {
    case Kind::Hero:
        checkSkillsAreShown(findings, static_cast<const Hero&>(record));
        return checkSlots(findings, {"equipment"}, static_cast<const Hero&>(record).equipment);
    case Kind::Party:
        return checkParty(findings, static_cast<const Party&>(record));
    case Kind::Menu:
        return checkMenu(findings, static_cast<const Menu&>(record));
    case Kind::Troop:
        return checkTroop(findings, static_cast<const Troop&>(record));
    case Kind::Route:
        return checkRoute(findings, static_cast<const Route&>(record));
    case Kind::Skill:
    case Kind::Item:
        return checkUsable(findings, static_cast<const Usable&>(record), kind == Kind::Skill);
    case Kind::SharedEvent:
        if (const auto& event = static_cast<const SharedEvent&>(record); event.runs != Runs::WhenCalled)
            checkTrigger(findings, {}, event.trigger, event.span, event.condition);
        return;
    case Kind::Rules:
        if (!static_cast<const Rules&>(record).attack)
            findings.warning({"attack"}, "Battlers with no plain attack of their own cannot attack. Choose a skill.");
        return;
    case Kind::Stat:
        if (const auto& stat = static_cast<const Stat&>(record); stat.min > stat.max)
            findings.error({"min"}, "The least cannot be above the most.");
        return;
    case Kind::Variable:
        if (const auto& variable = static_cast<const Variable&>(record);
            variable.holds == Holds::Timer && variable.lifetime == Lifetime::EachBattler)
            findings.error(
                {"lifetime"},
                "A timer belongs to the battle or the game. For one on a battler, use a state counted in frames.");
        return;
    case Kind::Language:
        return checkLanguage(findings, static_cast<const Language&>(record));
    case Kind::Settings:
        return checkLanguageTag(findings, {"language"}, static_cast<const Settings&>(record).language);
    case Kind::Skin:
        return checkSkin(findings, static_cast<const Skin&>(record));
    case Kind::Screen:
        return checkScreen(findings, static_cast<const Screen&>(record));
    case Kind::Sequence:
        return checkSequence(findings, static_cast<const Sequence&>(record));
    case Kind::Asset:
        if (static_cast<const Asset&>(record).hash.empty())
            findings.warning({}, "Its file is missing, so a stand-in is used.");
        checkBitmapFont(findings, static_cast<const Asset&>(record));
        return;
    default:
        return;
    }
}

} // namespace bw::content
