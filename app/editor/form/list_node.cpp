#include "app/editor/form/list_node.h"

#include "app/editor/core/new_records.h"
#include "app/editor/core/text.h"
#include "app/editor/form/form.h"
#include "app/editor/form/struct_layout.h"
#include "app/editor/form/struct_node.h"
#include "engine/schema/conform.h"

namespace bw::editor {
namespace {

// Adjusts a path after the list's items from `first` on have shifted by `by`.
schema::Path afterShift(schema::Path place, const schema::Path& list, int first, int by)
{
    if (place.size() > list.size() && schema::startsWith(place, list)) {
        if (const int index = std::stoi(place[list.size()]); index >= first)
            place[list.size()] = std::to_string(index + by);
    }
    return place;
}

} // namespace

ListNode::ListNode(NodePlace place)
    : FormNode(std::move(place))
    , m_rows(new NodeRows(*this))
{
}

FormNode* ListNode::child(const std::string& key)
{
    bool isNumber = false;
    const int index = toQt(key).toInt(&isNumber);
    return isNumber ? m_rows->at(index) : nullptr;
}

QString ListNode::itemLabel() const
{
    if (!field()->itemLabel.empty())
        return translatedLabel(field()->itemLabel);
    const schema::Type& element = type().element();
    if (const auto kind = content::kindOfKey(element.linkKind))
        return nounFor(*kind);
    return element.label.empty() ? tr("entry") : translatedLabel(element.label).toLower();
}

bool ListNode::holdsCards() const
{
    return isCard(type().element());
}

QString ListNode::blank() const
{
    return translatedLabel(field()->blank);
}

QVariantList ListNode::alternatives() const
{
    return alternativeOptions(type().element());
}

void ListNode::add(const QString& tag)
{
    addAt(tag, count());
}

void ListNode::addAt(const QString& tag, int index)
{
    form().project().commitTyping();
    if (insert(tr("Add %1").arg(itemLabel()), index, startingItem(type().element(), tag.toStdString(), value().list())))
        form().startOn(*m_rows->at(index));
}

void ListNode::duplicate(int index)
{
    form().project().commitTyping();
    if (m_rows->at(index) && insert(tr("Duplicate %1").arg(itemLabel()), index + 1, value().list()[index]))
        emit m_rows->at(index + 1)->focusWanted();
}

void ListNode::remove(int index)
{
    form().project().commitTyping();
    if (!m_rows->at(index)
        || !form().project().apply(tr("Remove %1").arg(itemLabel()), {content::Edit::remove(path(), index)}))
        return;
    FormNode* neighbour = m_rows->at(std::min(index, count() - 1));
    emit(neighbour ? neighbour : this)->focusWanted();
}

void ListNode::move(int from, int to)
{
    form().project().commitTyping();
    if (from != to && m_rows->at(from) && m_rows->at(to)
        && form().project().apply(tr("Move %1").arg(itemLabel()), {content::Edit::move(path(), from, to)}))
        emit m_rows->at(to)->focusWanted();
}

bool ListNode::accepts(FormNode* item) const
{
    return item && item->isItem() && &item->type() == &type().element() && !schema::startsWith(path(), item->path());
}

void ListNode::take(FormNode* item, int gap)
{
    if (!accepts(item))
        return;
    const int from = std::stoi(item->key());
    if (item->parentNode() == this) {
        move(from, gap > from ? gap - 1 : gap);
        return;
    }
    form().project().commitTyping();
    const schema::Path source = item->parentNode()->path();
    const schema::Path goal = afterShift(path(), source, from, -1);
    if (form().project().apply(tr("Move %1").arg(itemLabel()),
                               {content::Edit::remove(source, from), content::Edit::insert(goal, gap, item->value())}))
        form().selection().reveal(goal / std::to_string(gap), Reveal::Focus);
}

void ListNode::updateChildren(const schema::Value& previous)
{
    m_rows->follow(previous.list(), value().list());
}

bool ListNode::insert(const QString& label, int index, schema::Value item)
{
    return form().project().apply(label, {content::Edit::insert(path(), index, std::move(item))});
}

} // namespace bw::editor
