#include "app/editor/form/struct_node.h"

#include "app/editor/form/form.h"
#include "engine/content/summary.h"
#include "engine/schema/conform.h"

#include <algorithm>

namespace bw::editor {
namespace {

QVariantList variantList(const std::vector<FormNode*>& nodes)
{
    QVariantList all;
    for (FormNode* node : nodes)
        all << QVariant::fromValue(node);
    return all;
}

bool anyHolds(const std::vector<FormNode*>& nodes, const schema::Path& pathInRecord)
{
    return std::any_of(nodes.begin(), nodes.end(),
                       [&](const FormNode* node) { return schema::startsWith(pathInRecord, node->pathInRecord()); });
}

// The value with its unit, unless the label already names the unit: "Every 1 turn", but "Stacks 3".
QString amountOf(const FormNode& node)
{
    QString amount = node.summary();
    QString unit = node.unit();
    if (unit.compare(node.label(), Qt::CaseInsensitive) == 0)
        return amount;
    if (amount == "1" && unit.endsWith(u's') && !unit.contains(u'/') && unit == toQt(node.field()->unit))
        unit.chop(1);
    return amount + (unit.size() > 1 ? " " : "") + unit;
}

} // namespace

QString StructNode::control() const
{
    if (content::isSelector(type()))
        return "Selector";
    return content::isCondition(type()) ? "Condition" : "Struct";
}

bool StructNode::isWide() const
{
    return !content::isSelector(type()) && type().shape != schema::Shape::Union;
}

FormNode* StructNode::child(const std::string& key)
{
    const auto found = m_children.find(key);
    return found == m_children.end() ? nullptr : found->second;
}

void StructNode::expose(const FormNode* descendant)
{
    const schema::Path wanted = descendant->pathInRecord();
    if (!m_showsMore && anyHolds(m_layout.more, wanted)) {
        m_showsMore = true;
        emit changed();
    }
    // A page may show these as a section with no title.
    const auto foldsItAway = [&wanted](FormNode* node) { return node->isRare() && anyHolds({node}, wanted); };
    if (std::ranges::any_of(m_layout.more, foldsItAway) && !m_openFolds.contains(QString()))
        toggleFold({});
    for (int index = 0; index < std::ssize(m_layout.sections); ++index) {
        const StructLayout::Section& section = m_layout.sections[index];
        const bool isRare = anyHolds(section.rare, wanted);
        if (isRare && !m_openFolds.contains(section.title))
            toggleFold(section.title);
        if ((isRare || anyHolds(section.common, wanted)) && std::exchange(m_currentSection, index) != index)
            emit currentSectionChanged();
    }
}

QVariantList StructNode::sentence() const
{
    QVariantList parts;
    for (const StructLayout::Part& part : m_layout.sentence)
        parts << QVariantMap{{"words", part.words}, {"node", QVariant::fromValue(part.node)}};
    return parts;
}

QStringList StructNode::wording() const
{
    QStringList all;
    for (const StructLayout::Part& part : m_layout.sentence) {
        all << (part.owner ? toQt(
                    content::wordsBetween(part.owner->value(), part.keyBefore, part.words.toStdString(), part.keyAfter))
                           : part.words);
    }
    return all;
}

QVariantList StructNode::more() const
{
    return variantList(m_layout.more);
}

QString StructNode::moreSummary() const
{
    QStringList parts;
    for (const FormNode* node : m_layout.more) {
        if (!node->applies() || !node->isChanged())
            continue;
        parts << (node->value().flag() ? node->label() : node->label() + u' ' + amountOf(*node));
    }
    return parts.join(" · ");
}

QVariantList StructNode::sections() const
{
    QVariantList all;
    for (const StructLayout::Section& section : m_layout.sections) {
        all << QVariantMap{
            {"title", section.title}, {"common", variantList(section.common)}, {"rare", variantList(section.rare)}};
    }
    return all;
}

QVariantList StructNode::blocks() const
{
    return variantList(m_layout.blocks);
}

void StructNode::toggleFold(const QString& section)
{
    if (!m_openFolds.removeOne(section))
        m_openFolds << section;
    emit foldsChanged();
}

QVariantList StructNode::alternatives() const
{
    return alternativeOptions(type());
}

void StructNode::become(const QString& newTag)
{
    form().project().commitTyping();
    if (newTag != tag() && write(schema::asAlternative(type(), value(), newTag.toStdString())))
        form().startOn(*this);
}

void StructNode::updateChildren(const schema::Value& previous)
{
    if (!(previous[schema::tagKey] == value()[schema::tagKey])) {
        for (const auto& [key, node] : std::exchange(m_children, {}))
            node->retire();
    }

    if (isSet()) {
        for (const schema::Field& each : heldType().fields) {
            const std::string key(each.key);
            if (FormNode* node = child(key))
                node->update(value()[key]);
            else
                m_children[key] = makeNode({&form(), this, key, &each.type(), &each}, value()[key]);
        }
    }
    if (StructLayout layout = layOut(*this); !(layout == m_layout)) {
        m_layout = std::move(layout);
        emit layoutChanged();
    }
}

bool StructNode::reportsProblemAt(const schema::Path& below) const
{
    if (below.empty() || content::isSelector(type()))
        return true;
    if (content::isCondition(type()))
        return false;
    const schema::Path wanted = schema::joined(pathInRecord(), below);
    const auto hasRow = [&](const StructLayout::Section& section) {
        return anyHolds(section.common, wanted) || anyHolds(section.rare, wanted);
    };
    return !anyHolds(m_layout.blocks, wanted) && !(m_showsMore && anyHolds(m_layout.more, wanted))
        && std::none_of(m_layout.sections.begin(), m_layout.sections.end(), hasRow);
}

QVariantList alternativeOptions(const schema::Type& type)
{
    QStringList groups;
    for (const schema::TypeRef alternative : type.alternatives)
        groups << toQt(alternative().group);
    groups.removeDuplicates();

    QVariantList all;
    for (const QString& group : groups) {
        for (const schema::TypeRef alternative : type.alternatives) {
            const schema::Type& each = alternative();
            if (toQt(each.group) == group) {
                all << QVariantMap{{"key", toQt(each.key)},
                                   {"label", translatedLabel(each.label)},
                                   {"detail", translatedLabel(each.help)},
                                   {"group", translatedLabel(each.group)}};
            }
        }
    }
    return all;
}

} // namespace bw::editor
