#pragma once

#include "app/editor/form/list_node.h"
#include "app/editor/form/struct_node.h"

#include <QHash>
#include <QRectF>
#include <QSize>

namespace bw::editor {

// A troop's members, edited on a picture of the stage. Places and sizes are in percent of the stage.
class FormationNode : public bw::editor::ListNode {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Made by the form")
    Q_PROPERTY(double aspect READ aspect NOTIFY changed)
    Q_PROPERTY(bool hasField READ hasField NOTIFY changed)
    Q_PROPERTY(QString background READ background NOTIFY changed)
    Q_PROPERTY(QVariantList figures MEMBER m_figures NOTIFY changed)
    // The areas that the battle's interface will cover. Each is {label, area}.
    Q_PROPERTY(QVariantList zones READ zones NOTIFY changed)
    // The first few enemies whose names contain `filter`, as Picker options.
    Q_PROPERTY(QVariantList palette MEMBER m_palette NOTIFY paletteChanged)
    Q_PROPERTY(QString filter READ filter WRITE setFilter NOTIFY paletteChanged)
    // Whether a moved member snaps to the other members' rows and columns, or else to a grid.
    Q_PROPERTY(bool snaps READ snaps WRITE setSnaps NOTIFY snapsChanged)
    // The column and the row that a move has snapped to; -1 for none.
    Q_PROPERTY(QPointF guides MEMBER m_guides NOTIFY guidesChanged)
    Q_PROPERTY(QList<int> selection MEMBER m_selection NOTIFY selectedChanged)
    Q_PROPERTY(bw::editor::StructNode* selectedMember READ selectedMember NOTIFY selectedChanged)

public:
    using ListNode::ListNode;
    static bool suits(const NodePlace& place);

    QString control() const override { return "Formation"; }
    void expose(const FormNode* descendant) override;
    double aspect() const;
    bool hasField() const { return parentNode()->value()["has_field"].flag(); }
    QString background() const;
    QVariantList zones() const;
    QString filter() const { return m_filter; }
    void setFilter(const QString& filter);
    bool snaps() const;
    void setSnaps(bool snaps);
    // Null unless exactly one is selected.
    StructNode* selectedMember() const;

    // -1 selects nobody.
    Q_INVOKABLE void select(int index);
    Q_INVOKABLE void toggleSelected(int index);
    // Selects the members that the area touches.
    Q_INVOKABLE void selectWithin(QRectF area);

    Q_INVOKABLE void addAt(const QString& enemy, double x, double y);
    // Adds the enemy on the enemies' side, as far from the others as possible.
    Q_INVOKABLE void addAnywhere(const QString& enemy);
    // Starts a drag. The moves that follow are one undo step.
    Q_INVOKABLE void beginMove();
    // Moves the selected members by this offset from where the drag began. `leader` is the member that snaps, or -1.
    Q_INVOKABLE void moveBy(double across, double down, int leader);
    Q_INVOKABLE void endMove();

    // These act on the selected members. The axis is "x" or "y", and the flag is "flipped" or "hidden".
    Q_INVOKABLE void align(const QString& axis);
    Q_INVOKABLE void spread(const QString& axis);
    Q_INVOKABLE void toggleFlag(const QString& flag);
    Q_INVOKABLE void removeSelected();

signals:
    void paletteChanged();
    void selectedChanged();
    void snapsChanged();
    void guidesChanged();

protected:
    void updateChildren(const schema::Value& previous) override;

private:
    // {title, picture, x, y, width, height, mirrored, hidden}
    QVariantMap figure(const schema::Value& member);
    bool seenFromTheFront() const;
    QSize imageSize(const std::string& hash);
    void setSelection(QList<int> selection);
    void fillPalette();
    double placeOf(int index, const std::string& axis) const { return value().list()[index][axis].number(); }
    content::Edit placing(int index, const std::string& axis, double percent) const;
    // "Move Slime", "Move 3 enemies"
    QString labelFor(const QString& command) const;
    // The row or column of an unselected member that is near enough to snap to.
    std::optional<double> guideNear(const std::string& axis, double percent) const;

    QVariantList m_figures;
    QVariantList m_palette;
    QHash<QString, QSize> m_imageSizes;
    QString m_filter;
    QList<int> m_selection;
    QHash<int, QPointF> m_origins; // The positions of the selected members when the drag began.
    QPointF m_guides{-1, -1};
    int m_mergeId = 0;
};

} // namespace bw::editor
