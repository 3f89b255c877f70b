#include "app/editor/form/form_node.h"

#include "app/editor/core/problem_list.h"
#include "app/editor/core/record_detail.h"
#include "app/editor/core/text.h"
#include "app/editor/form/bot_node.h"
#include "app/editor/form/form.h"
#include "app/editor/form/formation_node.h"
#include "app/editor/form/icon_node.h"
#include "app/editor/form/link_node.h"
#include "app/editor/form/map_node.h"
#include "app/editor/form/selector_node.h"
#include "app/editor/form/sequence_node.h"
#include "app/editor/form/struct_node.h"
#include "app/editor/form/template_node.h"
#include "app/editor/translation/translated_summary.h"

#include <QTimer>

#include <algorithm>

namespace bw::editor {

FormNode::FormNode(NodePlace place)
    : QObject(place.parent ? static_cast<QObject*>(place.parent) : place.form)
    , m_place(std::move(place))
{
}

void FormNode::update(const schema::Value& value)
{
    updateChildren(std::exchange(m_value, value));
    // Emitted even if the value is the same, because a problem, a sibling or a linked record's name may have changed.
    emit changed();
}

void FormNode::retire()
{
    m_retired = true;
    deleteWhenUnwatched();
}

// A node must outlive its controls, and QML deletes those over several turns of the event loop.
void FormNode::deleteWhenUnwatched()
{
    QTimer::singleShot(100, this, [this] {
        const QList<FormNode*> family = findChildren<FormNode*>() << this;
        // isSignalConnected does not work here: it stays true after QML has disconnected.
        const auto isWatched = [](const FormNode* node) { return node->receivers(SIGNAL(changed())) > 0; };
        if (std::any_of(family.begin(), family.end(), isWatched))
            deleteWhenUnwatched();
        else
            deleteLater();
    });
}

FormNode* FormNode::child(const std::string&)
{
    return nullptr;
}

void FormNode::expose(const FormNode*) { }

void FormNode::updateChildren(const schema::Value&) { }

bool FormNode::reportsProblemAt(const schema::Path&) const
{
    return true;
}

schema::Path FormNode::pathInRecord() const
{
    return parentNode() ? schema::joined(parentNode()->pathInRecord(), {key()}) : schema::Path();
}

schema::Path FormNode::path() const
{
    return schema::joined(form().record().path(), pathInRecord());
}

bool FormNode::isField() const
{
    return parentNode() && parentNode()->field() != field();
}

bool FormNode::isRecordField(std::string_view fieldKey) const
{
    return parentNode() && !parentNode()->parentNode() && key() == fieldKey;
}

QString FormNode::help() const
{
    if (isRecordField("key") && form().record().kind == content::Kind::Language)
        return tr("Such as pl or pt-BR. It decides the plural forms.");
    if (isRecordField("key"))
        return tr("Changing it rewrites every formula that uses it.");
    return isField() ? translatedLabel(field()->help) : QString();
}

QString FormNode::unit() const
{
    return field() ? translatedLabel(field()->unit) : QString();
}

QString FormNode::name() const
{
    return toQt(schema::dotted(pathInRecord()));
}

QString FormNode::label() const
{
    if (!parentNode())
        return translatedLabel(type().label);
    if (parentNode()->type().shape == schema::Shape::Map) {
        const auto kind = content::kindOfKey(parentNode()->type().linkKind);
        const QString title = titleOf(form().content(), {kind.value_or(content::Kind::Stat), key()});
        return title.isEmpty() ? toQt(key()) : title;
    }
    if (isRecordField("key") && form().record().kind == content::Kind::Language)
        return tr("Language code");
    return isRecordField("key") ? tr("Name in formulas") : translatedLabel(field()->label);
}

QString FormNode::summary() const
{
    return !isSet() ? QString() : translatedSummary(form().content(), type(), field(), m_value);
}

bool FormNode::applies() const
{
    return !isField() || field()->appliesTo(parentNode()->value());
}

bool FormNode::isChanged() const
{
    return isField() && !(parentNode()->type().heldBy(parentNode()->value()).defaults()[key()] == m_value);
}

bool FormNode::faulty() const
{
    const schema::Problems& all = form().problems();
    return !all.empty() && std::any_of(all.begin(), all.end(), [own = pathInRecord()](const schema::Problem& each) {
        return each.severity == schema::Severity::Error && schema::startsWith(each.path, own);
    });
}

QString FormNode::problems() const
{
    const schema::Path own = pathInRecord();
    QStringList lines;
    for (const schema::Problem& problem : form().problems()) {
        if (schema::startsWith(problem.path, own)
            && reportsProblemAt({problem.path.begin() + std::ssize(own), problem.path.end()}))
            lines << problemText(problem);
    }
    return lines.join(u'\n');
}

void FormNode::setToDefault()
{
    write(type().defaults());
}

void FormNode::unset()
{
    form().project().commitTyping();
    write({});
}

QString FormNode::changeLabel() const
{
    return tr("Change %1").arg(label());
}

bool FormNode::write(schema::Value value, int mergeId)
{
    return isRetired() || value == m_value
        || form().project().apply(changeLabel(), {content::Edit::set(path(), std::move(value))}, mergeId);
}

namespace {

FormNode* emptyNode(NodePlace place)
{
    switch (place.type->shape) {
    case schema::Shape::Link:
        if (IconNode::suits(place))
            return new IconNode(std::move(place));
        if (place.type->linkKind == "sequences")
            return new SequenceNode(std::move(place));
        return new LinkNode(std::move(place));
    case schema::Shape::Template:
        return new TemplateNode(std::move(place));
    case schema::Shape::List:
        if (FormationNode::suits(place))
            return new FormationNode(std::move(place));
        return new ListNode(std::move(place));
    case schema::Shape::Map:
        return new MapNode(std::move(place));
    case schema::Shape::Struct:
    case schema::Shape::Union:
        if (content::isSelector(*place.type))
            return new SelectorNode(std::move(place));
        return new StructNode(std::move(place));
    default:
        if (BotNode::suits(place))
            return new BotNode(std::move(place));
        return new ScalarNode(std::move(place));
    }
}

} // namespace

FormNode* makeNode(NodePlace place, const schema::Value& value)
{
    FormNode* node = emptyNode(std::move(place));
    node->update(value);
    return node;
}

} // namespace bw::editor
