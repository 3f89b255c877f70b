#pragma once

#include "app/editor/form/list_node.h"
#include "app/editor/form/struct_node.h"

#include <QHash>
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
    Q_PROPERTY(QVariantList palette MEMBER m_palette NOTIFY paletteChanged)
    Q_PROPERTY(int selected READ selected WRITE setSelected NOTIFY selectedChanged)
    Q_PROPERTY(bw::editor::StructNode* selectedMember READ selectedMember NOTIFY selectedChanged)

public:
    using ListNode::ListNode;
    static bool suits(const NodePlace& place);

    QString control() const override { return "Formation"; }
    void expose(const FormNode* descendant) override;
    double aspect() const;
    bool hasField() const { return parentNode()->value()["has_field"].flag(); }
    QString background() const;
    // -1 for none.
    int selected() const { return m_selected; }
    void setSelected(int index);
    StructNode* selectedMember() const;

    Q_INVOKABLE void addAt(const QString& enemy, double x, double y);
    // Adds it on the enemies' side, as far from the others as it can be.
    Q_INVOKABLE void addAnywhere(const QString& enemy);
    // The moves after this one are one undo step.
    Q_INVOKABLE void beginMove();
    Q_INVOKABLE void place(int index, double x, double y);

signals:
    void paletteChanged();
    void selectedChanged();

protected:
    void updateChildren(const schema::Value& previous) override;

private:
    // {title, picture, x, y, width, height, mirrored, hidden}
    QVariantMap figure(const schema::Value& member);
    QSize imageSize(const std::string& hash);

    QVariantList m_figures;
    QVariantList m_palette;
    QHash<QString, QSize> m_imageSizes;
    int m_selected = -1;
    int m_mergeId = 0;
};

} // namespace bw::editor
