#include "app/editor/pages/field_painter.h"

#include "app/editor/core/picker_option.h"
#include "app/editor/core/pictures.h"
#include "app/editor/core/record_detail.h"
#include "engine/battle/compile.h"
#include "engine/battle/compile/terrain.h"
#include "engine/content/records/hazard.h"

#include <cmath>

namespace bw::editor {
namespace {

// Every cell that is not open ground, as rectangles that do not overlap.
std::vector<content::Terrain> terrainOf(const grid::Grid& field, std::vector<FieldPainter::Ground> cells)
{
    std::vector<content::Terrain> patches;
    for (int cell = 0; cell < field.size(); ++cell) {
        const FieldPainter::Ground ground = cells[cell];
        if (ground == FieldPainter::Ground())
            continue;
        const int column = field.columnOf(cell);
        const int row = field.rowOf(cell);
        const auto runOf = [&](int down, int most) {
            int width = 0;
            while (width < most && cells[field.cellAt(column + width, row + down)] == ground)
                ++width;
            return width;
        };
        const int width = runOf(0, field.columns - column);
        int height = 0;
        for (; row + height < field.rows && runOf(height, width) == width; ++height)
            std::fill_n(cells.begin() + field.cellAt(column, row + height), width, FieldPainter::Ground());
        const bool blocked = ground.cost == grid::blocked;
        patches.push_back({column + 1, row + 1, width, height, blocked, blocked ? 2 : ground.cost, {ground.hazard}});
    }
    return patches;
}

} // namespace

void FieldPainter::beginStroke()
{
    form().project().commitTyping();
    refresh();
    m_mergeId = form().project().newMergeId();
}

void FieldPainter::paint(int fromColumn, int fromRow, int column, int row, int cost, const QString& hazard)
{
    if (!isCurrent())
        return;
    const grid::Grid& field = m_field;
    std::vector<Ground> cells = m_cells;
    const int steps = std::max({1, std::abs(column - fromColumn), std::abs(row - fromRow)});
    for (int step = 0; step <= steps; ++step) {
        const auto between = [&](int from, int to) {
            return static_cast<int>(std::lround(from + 1.0 * (to - from) * step / steps));
        };
        const int across = between(fromColumn, column);
        const int down = between(fromRow, row);
        const int cell = field.cellAt(across, down);
        const bool buries = cost == grid::blocked
            && std::any_of(m_tokens.begin(), m_tokens.end(),
                           [cell](const Token& each) { return each.placed && each.cell == cell; });
        if (across >= 0 && across < field.columns && down >= 0 && down < field.rows && !buries)
            cells[cell] = {cost, hazard.toStdString()};
    }
    if (cells == m_cells)
        return;
    schema::Value::List patches;
    for (const content::Terrain& each : terrainOf(field, cells)) {
        patches.emplace_back(schema::Value::Object{{"column", each.column},
                                                   {"row", each.row},
                                                   {"width", each.width},
                                                   {"height", each.height},
                                                   {"blocked", each.blocked},
                                                   {"cost", each.cost},
                                                   {"hazard", each.hazard.key}});
    }
    form().project().apply(tr("Paint the field"), {content::Edit::set(record().path() / "terrain", std::move(patches))},
                           m_mergeId);
    refresh();
}

void FieldPainter::place(int token, int column, int row)
{
    if (!isCurrent() || token < 0 || token >= std::ssize(m_tokens) || column < 0 || column >= m_field.columns || row < 0
        || row >= m_field.rows)
        return;
    const int cell = m_field.cellAt(column, row);
    if (m_field.costs[cell] == grid::blocked
        || std::any_of(m_tokens.begin(), m_tokens.end(), [cell](const Token& each) { return each.cell == cell; }))
        return;

    const Token moved = m_tokens[token];
    std::vector<content::Edit> edits;
    if (moved.who.kind == content::Kind::Enemy) {
        const schema::Path member = record().path() / "members" / std::to_string(moved.index);
        edits = {content::Edit::set(member / "column", column + 1), content::Edit::set(member / "row", row + 1)};
    } else {
        // Hero cells are listed in party order, so the heroes before this one need their current cells written too.
        schema::Value::List cells = form().root()->value()["hero_cells"].list();
        for (const Token& each : m_tokens) {
            if (each.who.kind == content::Kind::Hero && each.index == std::ssize(cells) && each.index <= moved.index)
                cells.emplace_back(schema::Value::Object{{"column", m_field.columnOf(each.cell) + 1},
                                                         {"row", m_field.rowOf(each.cell) + 1}});
        }
        cells.at(moved.index) = schema::Value::Object{{"column", column + 1}, {"row", row + 1}};
        edits = {content::Edit::set(record().path() / "hero_cells", std::move(cells))};
    }
    form().project().apply(tr("Move %1").arg(titleOf(content(), moved.who)), edits, m_mergeId);
    refresh();
}

QVariantList FieldPainter::evaluateTraced()
{
    const auto troop = resolved<content::Troop>(record().key);
    m_field = battle::fieldOf(*troop);
    m_cells.clear();
    for (const content::Terrain* terrain : battle::terrainByCell(*troop))
        m_cells.push_back({m_field.costs[m_cells.size()], terrain && !terrain->blocked ? terrain->hazard.key : ""});
    m_hazards.clear();
    for (const content::RecordPtr& hazard : content().records(content::Kind::Hazard))
        m_hazards << pickerOption(hazard->key, hazard->title());
    QVariantList patches;
    for (const content::Terrain& each : terrainOf(m_field, m_cells)) {
        const auto hazard = content::resolved<content::Hazard>(content(), each.hazard.key);
        patches << QVariantMap{
            {"column", each.column - 1},
            {"row", each.row - 1},
            {"width", each.width},
            {"height", each.height},
            {"cost", each.blocked ? 0 : each.cost},
            {"hazard", QString::fromStdString(hazard ? hazard->title() : each.hazard.key)},
            {"color", QString::fromStdString((hazard ? hazard->color : content::Hazard().color).hex.substr(0, 7))}};
    }
    m_patches.show(patches);
    emit painted();

    findTokens();
    QVariantList rows;
    for (const Token& token : m_tokens) {
        rows << QVariantMap{{"name", titleOf(content(), token.who)},
                            {"image", thumbnailUrl(content(), token.who)},
                            {"column", m_field.columnOf(token.cell)},
                            {"row", m_field.rowOf(token.cell)},
                            {"isHero", token.who.kind == content::Kind::Hero},
                            {"index", token.index},
                            {"placed", token.placed}};
    }
    return rows;
}

void FieldPainter::findTokens()
{
    m_tokens.clear();
    const auto rules = battle::compile(content(), {.troop = record().key, .events = false});
    if (!rules) {
        showFailure(rules.error());
        return;
    }
    for (const battle::Battler& battler : (*rules)->opening.battlers) {
        if (battler.cell == battle::none)
            continue;
        const content::Troop& troop = *(*rules)->troop;
        const bool placed = battler.hero
            ? battler.slot < std::ssize(troop.heroCells)
            : troop.members[battler.member].column > 0 && troop.members[battler.member].row > 0;
        m_tokens.push_back({{battler.hero ? content::Kind::Hero : content::Kind::Enemy,
                             (*rules)->fighters[battler.fighter].record->key},
                            battler.hero ? battler.slot : battler.member,
                            battler.cell,
                            placed});
    }
}

} // namespace bw::editor
