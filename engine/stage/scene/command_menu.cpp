#include "engine/stage/scene/command_menu.h"

#include "engine/wording/display_formulas.h"
#include "engine/wording/phrases.h"
#include "engine/wording/refusals.h"

namespace bw::stage {
namespace {

using battle::none;
using battle::Verb;

template <class List>
int countOf(const List& list)
{
    return static_cast<int>(list.size());
}

// -1 if it is not there.
int positionIn(const std::vector<int>& list, int value)
{
    const auto found = std::find(list.begin(), list.end(), value);
    return found == list.end() ? -1 : static_cast<int>(found - list.begin());
}

} // namespace

MenuLine lineFor(const battle::Battle& battle, const wording::Names& names, const battle::Option& option)
{
    const battle::Ruleset& rules = battle.rules();
    MenuLine line{.choice = option.choice,
                  .submenu = option.submenu,
                  .label = wording::optionLabel(rules, names, option),
                  .cost = wording::priceList(rules, option.prices),
                  .reason = wording::refusalText(rules, names, option.blocked, option.choice.action),
                  .blocked = static_cast<bool>(option.blocked)};
    if (option.stock != none)
        line.cost += (line.cost.empty() ? "×" : "  ×") + wording::number(option.stock);
    line.briefCost = wording::priceAmounts(option.prices);
    if (!option.prices.empty() && option.prices.front().in == battle::Price::In::Pool)
        line.pool = option.prices.front().subject;
    if (option.choice.verb == Verb::Use) {
        const content::Usable& used = *rules.actions[option.choice.action].record;
        line.icon = used.icon();
        line.description = wording::DisplayFormulas(battle, names).description(used, option.choice.actor);
    } else if (option.submenu != none && rules.menus[option.submenu].record) {
        line.icon = rules.menus[option.submenu].record->icon();
    }
    return line;
}

void CommandMenu::showSample(int hero, int menu, std::vector<MenuLine> lines, std::vector<int> targets)
{
    close();
    m_hero = hero;
    m_levels.back().menu = menu;
    m_lines = std::move(lines);
    m_targets = std::move(targets);
    m_mode = m_targets.empty() ? Mode::Lines : Mode::Target;
}

void CommandMenu::refresh(const battle::Battle& battle, const wording::Names& names)
{
    if (m_hero != battle.deciding() || !isOpen()) {
        close();
        m_hero = battle.deciding();
        m_mode = Mode::Lines;
    }
    std::vector<battle::Option> options = battle.options();
    for (std::size_t depth = 1; depth < m_levels.size(); ++depth) {
        const int inner = m_levels[depth].menu;
        const bool offered = std::any_of(options.begin(), options.end(), [inner](const battle::Option& option) {
            return option.choice.verb == Verb::OpenMenu && option.submenu == inner;
        });
        if (offered && inner != none) {
            options = battle.options(inner);
        } else {
            m_levels.resize(depth);
            m_mode = Mode::Lines;
        }
    }

    const std::optional<MenuLine> before = line() ? std::optional(*line()) : std::nullopt;
    m_lines.clear();
    for (const battle::Option& option : options)
        m_lines.push_back(lineFor(battle, names, option));
    Cursor& cursor = m_levels.back().cursor;
    cursor.goTo(cursor.at, countOf(m_lines), m_shape);
    // In active time the line being aimed may have gone, or become unusable.
    if (!line() || line()->blocked || !before || before->choice != line()->choice)
        m_mode = Mode::Lines;
    readAim(battle);
}

void CommandMenu::rebind(const battle::Ruleset& before, const battle::Ruleset& after)
{
    for (Level& level : m_levels) {
        if (level.menu == none)
            continue;
        const std::string& key = before.menus[level.menu].record->key;
        const auto same = std::find_if(after.menus.begin(), after.menus.end(), [&key](const battle::MenuDef& menu) {
            return menu.record && menu.record->key == key;
        });
        level.menu = same == after.menus.end() ? none : static_cast<int>(same - after.menus.begin());
    }
    m_lines.clear();
    if (isOpen())
        m_mode = Mode::Lines;
}

void CommandMenu::readAim(const battle::Battle& battle)
{
    const int aimed = target();
    m_targets.clear();
    m_range.clear();
    if (const MenuLine* current = line()) {
        const Verb verb = current->choice.verb;
        if (verb == Verb::Use && !current->blocked)
            m_targets = battle.targets(current->choice.action);
        const content::Usable* used =
            verb == Verb::Use ? battle.rules().actions[current->choice.action].record : nullptr;
        const bool reaches = used && (used->reach > 0 || (used->needsSight && battle.needsAim(current->choice.action)));
        if (!battle.rules().field.empty()
            && (reaches || m_mode == Mode::Cell || (verb == Verb::Move && !current->blocked)))
            m_range = battle.cells(current->choice);
    }
    m_aim.goTo(positionIn(m_targets, aimed), countOf(m_targets), m_shape);
    if (m_mode == Mode::Target && m_targets.empty())
        m_mode = Mode::Lines;
}

void CommandMenu::move(const battle::Battle& battle, Key direction)
{
    const int across = static_cast<int>(direction == Key::Right) - static_cast<int>(direction == Key::Left);
    const int down = static_cast<int>(direction == Key::Down) - static_cast<int>(direction == Key::Up);
    if (m_mode == Mode::Cell) {
        const grid::Grid& field = battle.rules().field;
        m_cell = field.cellAt(std::clamp(field.columnOf(m_cell) + across, 0, field.columns - 1),
                              std::clamp(field.rowOf(m_cell) + down, 0, field.rows - 1));
        return;
    }
    const bool aims = m_mode == Mode::Target;
    Cursor& cursor = aims ? m_aim : m_levels.back().cursor;
    const int count = aims ? countOf(m_targets) : countOf(m_lines);
    if (down != 0)
        cursor.stepRow(down, count, m_shape);
    else if (aims || m_shape.columns > 1)
        cursor.step(across, count, m_shape);
    else
        cursor.goTo(cursor.at + across * m_shape.rows, count, m_shape);
}

void CommandMenu::pointAtLine(int line)
{
    if (m_mode == Mode::Target)
        m_aim.goTo(line, countOf(m_targets), m_shape);
    else if (m_mode == Mode::Lines)
        m_levels.back().cursor.goTo(line, countOf(m_lines), m_shape);
}

bool CommandMenu::pointAtBattler(const battle::Battle& battle, int battler)
{
    if (m_mode != Mode::Target || positionIn(m_targets, battler) < 0)
        return m_mode == Mode::Cell && pointAtCell(battle, battle.battler(battler).cell);
    pointAtLine(positionIn(m_targets, battler));
    return true;
}

bool CommandMenu::pointAtCell(const battle::Battle& battle, int cell)
{
    if (m_mode == Mode::Cell && battle.rules().field.holds(cell)) {
        m_cell = cell;
        return true;
    }
    const auto standing = std::find_if(m_targets.begin(), m_targets.end(),
                                       [&](int battler) { return battle.battler(battler).cell == cell; });
    return m_mode == Mode::Target && standing != m_targets.end() && pointAtBattler(battle, *standing);
}

void CommandMenu::aimAtCells(const battle::Battle& battle)
{
    m_mode = Mode::Cell;
    const int aimed = m_targets.empty() ? none : battle.battler(m_targets.front()).cell;
    m_cell = aimed != none ? aimed : std::max(0, battle.battler(m_hero).cell);
}

std::optional<battle::Choice> CommandMenu::confirm(const battle::Battle& battle)
{
    const MenuLine* current = line();
    if (!current || current->blocked)
        return std::nullopt;
    if (m_mode == Mode::Cell && positionIn(m_range, m_cell) < 0)
        return std::nullopt;
    if (m_mode != Mode::Lines)
        return highlighted();

    const battle::Choice& choice = current->choice;
    const bool aims = choice.verb == Verb::Use && battle.needsAim(choice.action);
    const bool onField = !battle.rules().field.empty();
    if (choice.verb == Verb::OpenMenu) {
        m_levels.push_back({current->submenu, {}});
    } else if (choice.verb == Verb::Move
               || (aims && onField && battle.rules().actions[choice.action].record->area > 0)) {
        aimAtCells(battle);
    } else if (aims && !m_targets.empty()) {
        m_mode = Mode::Target;
        m_aim = {};
    } else {
        return choice;
    }
    return std::nullopt;
}

void CommandMenu::back()
{
    if (m_mode == Mode::Target || m_mode == Mode::Cell)
        m_mode = Mode::Lines;
    else if (m_levels.size() > 1)
        m_levels.pop_back();
}

const MenuLine* CommandMenu::line() const
{
    const int at = m_levels.back().cursor.at;
    return at < countOf(m_lines) ? &m_lines[at] : nullptr;
}

std::optional<battle::Choice> CommandMenu::highlighted() const
{
    const MenuLine* current = line();
    if (!current || current->blocked || current->choice.verb == Verb::OpenMenu)
        return std::nullopt;
    battle::Choice choice = current->choice;
    if (m_mode == Mode::Target)
        choice.target = target();
    else if (m_mode == Mode::Cell)
        choice.cell = m_cell;
    return choice;
}

} // namespace bw::stage
