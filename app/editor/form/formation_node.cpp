// Selecting and placing a troop's members. The code that draws them and the stage is in formation_picture.cpp.

#include "app/editor/form/formation_node.h"

#include "app/editor/core/record_detail.h"
#include "app/editor/form/form.h"

#include <algorithm>
#include <cmath>

namespace bw::editor {
namespace {

constexpr double snapGrid = 2.5;
constexpr double snapReach = 1.5;
constexpr int longestPalette = 40;

double onFormationGrid(double percent)
{
    return std::round(percent / snapGrid) * snapGrid;
}

double onStage(double percent)
{
    return std::round(std::clamp(percent, 0.0, 100.0) * 10) / 10;
}

} // namespace

bool FormationNode::suits(const NodePlace& place)
{
    return place.form->record().kind == content::Kind::Troop && !place.parent->parentNode() && place.key == "members";
}

void FormationNode::expose(const FormNode* descendant)
{
    if (const schema::Path path = descendant->pathInRecord(); path.size() > 1)
        select(toQt(path[1]).toInt());
}

void FormationNode::setFilter(const QString& filter)
{
    m_filter = filter;
    fillPalette();
}

bool FormationNode::snaps() const
{
    return form().choices().value("snaps", true).toBool();
}

void FormationNode::setSnaps(bool snaps)
{
    form().choices()["snaps"] = snaps;
    emit snapsChanged();
}

StructNode* FormationNode::selectedMember() const
{
    return m_selection.size() == 1 ? qobject_cast<StructNode*>(rows()->at(m_selection.front())) : nullptr;
}

void FormationNode::select(int index)
{
    setSelection({index});
}

void FormationNode::toggleSelected(int index)
{
    QList<int> selection = m_selection;
    if (!selection.removeOne(index))
        selection << index;
    setSelection(selection);
}

void FormationNode::selectWithin(QRectF area)
{
    QList<int> selection;
    for (int index = 0; index < count(); ++index) {
        const QVariantMap figure = m_figures[index].toMap();
        const QSizeF size(figure["width"].toDouble(), figure["height"].toDouble());
        if (area.intersects(
                {QPointF(placeOf(index, "x") - size.width() / 2, placeOf(index, "y") - size.height()), size}))
            selection << index;
    }
    setSelection(selection);
}

void FormationNode::setSelection(QList<int> selection)
{
    selection.removeIf([this](int index) { return index < 0 || index >= count(); });
    m_selection = std::move(selection);
    emit selectedChanged();
}

void FormationNode::addAt(const QString& enemy, double x, double y)
{
    form().project().commitTyping();
    const QString title = titleOf(form().content(), {content::Kind::Enemy, enemy.toStdString()});
    if (snaps()) {
        x = onFormationGrid(x);
        y = onFormationGrid(y);
    }
    const schema::Value::Object member{{"enemy", enemy.toStdString()}, {"x", onStage(x)}, {"y", onStage(y)}};
    if (insert(tr("Add %1").arg(title), count(), member)) {
        select(count() - 1);
        emit rows()->at(count() - 1)->focusWanted();
    }
}

void FormationNode::addAnywhere(const QString& enemy)
{
    QPointF best(seenFromTheFront() ? 50 : 25, 65);
    const int farthest = seenFromTheFront() ? 76 : 46;
    double maxRoom = 0;
    for (int x = 10; x <= farthest && count() > 0; x += 6) {
        for (int y = 71; y >= 53; y -= 6) {
            double room = 100;
            for (const schema::Value& member : value().list())
                room = std::min(room, std::hypot(member["x"].number() - x, (member["y"].number() - y) / aspect()));
            if (room > maxRoom) {
                maxRoom = room;
                best = QPointF(x, y);
            }
        }
    }
    addAt(enemy, best.x(), best.y());
}

void FormationNode::beginMove()
{
    form().project().commitTyping();
    m_mergeId = form().project().newMergeId();
    m_origins.clear();
    for (const int index : std::as_const(m_selection))
        m_origins[index] = {placeOf(index, "x"), placeOf(index, "y")};
}

void FormationNode::moveBy(double across, double down, int leader)
{
    m_guides = {-1, -1};
    if (snaps() && m_origins.contains(leader)) {
        const QPointF from = m_origins[leader];
        m_guides = {guideNear("x", from.x() + across).value_or(-1), guideNear("y", from.y() + down).value_or(-1)};
        across = (m_guides.x() >= 0 ? m_guides.x() : onFormationGrid(from.x() + across)) - from.x();
        down = (m_guides.y() >= 0 ? m_guides.y() : onFormationGrid(from.y() + down)) - from.y();
    }
    emit guidesChanged();
    std::vector<content::Edit> edits;
    for (const int index : std::as_const(m_selection)) {
        if (m_origins.contains(index)) {
            edits.push_back(placing(index, "x", m_origins[index].x() + across));
            edits.push_back(placing(index, "y", m_origins[index].y() + down));
        }
    }
    form().project().apply(labelFor(tr("Move %1")), edits, m_mergeId);
}

void FormationNode::endMove()
{
    m_guides = {-1, -1};
    emit guidesChanged();
}

void FormationNode::align(const QString& axis)
{
    std::vector<content::Edit> edits;
    for (const int index : std::as_const(m_selection))
        edits.push_back(placing(index, axis.toStdString(), placeOf(m_selection.front(), axis.toStdString())));
    form().project().apply(labelFor(tr("Align %1")), edits);
}

void FormationNode::spread(const QString& axis)
{
    const std::string key = axis.toStdString();
    QList<int> order = m_selection;
    std::stable_sort(order.begin(), order.end(),
                     [&](int left, int right) { return placeOf(left, key) < placeOf(right, key); });
    std::vector<content::Edit> edits;
    for (int place = 1; place < order.size() - 1; ++place) {
        const double along = 1.0 * place / static_cast<double>(order.size() - 1);
        edits.push_back(
            placing(order[place], key, std::lerp(placeOf(order.front(), key), placeOf(order.back(), key), along)));
    }
    form().project().apply(labelFor(tr("Spread %1")), edits);
}

void FormationNode::toggleFlag(const QString& flag)
{
    const std::string key = flag.toStdString();
    const bool allOn = std::all_of(m_selection.begin(), m_selection.end(),
                                   [&](int index) { return value().list()[index][key].flag(); });
    std::vector<content::Edit> edits;
    for (const int index : std::as_const(m_selection))
        edits.push_back(content::Edit::set(rows()->at(index)->path() / key, !allOn));
    form().project().apply(labelFor(key == "flipped" ? tr("Flip %1") : allOn ? tr("Show %1") : tr("Hide %1")), edits);
}

void FormationNode::removeSelected()
{
    form().project().commitTyping();
    QList<int> order = m_selection;
    std::sort(order.rbegin(), order.rend());
    std::vector<content::Edit> edits;
    for (const int index : order)
        edits.push_back(content::Edit::remove(path(), index));
    const QString label = labelFor(tr("Remove %1"));
    select(-1);
    form().project().apply(label, edits);
    emit focusWanted();
}

content::Edit FormationNode::placing(int index, const std::string& axis, double percent) const
{
    return content::Edit::set(rows()->at(index)->path() / axis, onStage(percent));
}

QString FormationNode::labelFor(const QString& command) const
{
    return m_selection.size() == 1 ? command.arg(m_figures[m_selection.front()].toMap()["title"].toString())
                                   : command.arg(countOf(content::Kind::Enemy, static_cast<int>(m_selection.size())));
}

std::optional<double> FormationNode::guideNear(const std::string& axis, double percent) const
{
    std::optional<double> nearest;
    for (int index = 0; index < count(); ++index) {
        const double off = std::abs(placeOf(index, axis) - percent);
        if (!m_selection.contains(index) && off <= (nearest ? std::abs(*nearest - percent) : snapReach))
            nearest = placeOf(index, axis);
    }
    return nearest;
}

void FormationNode::updateChildren(const schema::Value& previous)
{
    m_figures.clear();
    for (const schema::Value& member : value().list())
        m_figures << figure(member);
    ListNode::updateChildren(previous);
    setSelection(m_selection);
    fillPalette();
}

void FormationNode::fillPalette()
{
    const QString wanted = m_filter.trimmed();
    QVariantList palette;
    for (const content::RecordPtr& enemy : form().content().records(content::Kind::Enemy)) {
        if (toQt(enemy->title()).contains(wanted, Qt::CaseInsensitive))
            palette << recordOption(form().content(), {content::Kind::Enemy, enemy->key});
        if (palette.size() == longestPalette)
            break;
    }
    if (std::exchange(m_palette, palette) != palette)
        emit paletteChanged();
}

} // namespace bw::editor
