#pragma once

#include "app/editor/core/text.h"
#include "app/editor/form/scalar_node.h"
#include "app/editor/form/struct_layout.h"

#include <QStringList>

#include <map>

namespace bw::editor {

// A struct, or a union as the struct that it holds. See StructLayout for the parts.
class StructNode : public bw::editor::FormNode {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Made by the form")
    Q_PROPERTY(bw::editor::ScalarNode* title READ title NOTIFY layoutChanged)
    Q_PROPERTY(QVariantList sentence READ sentence NOTIFY layoutChanged)
    Q_PROPERTY(QStringList wording READ wording NOTIFY changed)
    Q_PROPERTY(QVariantList more READ more NOTIFY layoutChanged)
    Q_PROPERTY(QVariantList sections READ sections NOTIFY layoutChanged)
    Q_PROPERTY(QVariantList blocks READ blocks NOTIFY layoutChanged)
    Q_PROPERTY(QString tag READ tag NOTIFY changed)
    Q_PROPERTY(QString moreSummary READ moreSummary NOTIFY changed)
    Q_PROPERTY(bool showsMore MEMBER m_showsMore NOTIFY changed)
    Q_PROPERTY(QStringList openFolds MEMBER m_openFolds NOTIFY foldsChanged)
    Q_PROPERTY(int currentSection MEMBER m_currentSection NOTIFY currentSectionChanged)

public:
    using FormNode::FormNode;

    QString control() const override;
    bool isWide() const override;
    FormNode* child(const std::string& key) override;
    void expose(const FormNode* descendant) override;

    const schema::Type& heldType() const { return type().heldBy(value()); }
    const StructLayout& layout() const { return m_layout; }
    ScalarNode* title() const { return qobject_cast<ScalarNode*>(m_layout.title); }
    // Each is {words, node}.
    QVariantList sentence() const;
    // The words of each part of the sentence, as they read beside the present values: "turn" after a 1.
    QStringList wording() const;
    QVariantList more() const;
    // A summary of the `more` fields that differ from their defaults: "Weight 3 · Priority 2".
    QString moreSummary() const;
    // Each is {title, common, rare}. The title is in English, because pages find their sections by it.
    QVariantList sections() const;
    QVariantList blocks() const;
    QString tag() const { return toQt(heldType().key); }

    Q_INVOKABLE bw::editor::FormNode* fieldNode(const QString& key) { return child(key.toStdString()); }
    // Shows or hides the rare fields of the section with this title.
    Q_INVOKABLE void toggleFold(const QString& section);
    Q_INVOKABLE QVariantList alternatives() const;
    Q_INVOKABLE void become(const QString& tag);

signals:
    void layoutChanged();
    void foldsChanged();
    void currentSectionChanged();

protected:
    void updateChildren(const schema::Value& previous) override;
    bool reportsProblemAt(const schema::Path& below) const override;

private:
    std::map<std::string, FormNode*, std::less<>> m_children;
    StructLayout m_layout;
    bool m_showsMore = false;
    QStringList m_openFolds;
    int m_currentSection = 0;
};

// A union's alternatives as a picker's options, in their groups. None for any other type.
QVariantList alternativeOptions(const schema::Type& type);

} // namespace bw::editor
