#pragma once

#include "app/editor/pages/page_figures.h"
#include "engine/grid/grid.h"

namespace bw::editor {

// A troop's field, painted cell by cell. Columns and rows count from 0 here.
// The rows are those who stand on it, as {name, image, column, row, isHero, index, placed}.
class FieldPainter : public bw::editor::PageFigures {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(int columnCount READ columnCount NOTIFY painted)
    Q_PROPERTY(int rowCount READ rowCount NOTIFY painted)
    // Each is {column, row, width, height, cost, hazard, color}. A cost of 0 is blocked, and `hazard` is a name or
    // blank.
    Q_PROPERTY(bw::editor::FigureRows* patches READ patches CONSTANT)
    // The project's hazards, each as {key, label}.
    Q_PROPERTY(QVariantList hazards MEMBER m_hazards NOTIFY painted)

public:
    struct Ground {
        int cost = 1;
        std::string hazard;

        bool operator==(const Ground&) const = default;
    };

    int columnCount() const { return m_field.columns; }
    int rowCount() const { return m_field.rows; }
    FigureRows* patches() { return &m_patches; }

    // Starts a stroke. What is painted or placed after this is one undo step.
    Q_INVOKABLE void beginStroke();
    // Paints along the line between two cells. A cost of 1 with no hazard is open ground.
    Q_INVOKABLE void paint(int fromColumn, int fromRow, int column, int row, int cost, const QString& hazard);
    // Moves the battler in row `token` of the model, unless the cell is blocked or taken.
    Q_INVOKABLE void place(int token, int column, int row);

signals:
    void painted();

protected:
    QVariantList evaluateTraced() override;

private:
    struct Token {
        content::RecordId who;
        int index = 0; // The index in the party or in the troop's members.
        int cell = 0;
        bool placed = false; // True if the designer chose the cell, and false if a free one was picked automatically.
    };

    void findTokens();

    grid::Grid m_field;
    std::vector<Ground> m_cells;
    QVariantList m_hazards;
    FigureRows m_patches{this};
    std::vector<Token> m_tokens;
    int m_mergeId = 0;
};

} // namespace bw::editor
