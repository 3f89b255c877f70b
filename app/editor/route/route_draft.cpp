#include "app/editor/route/route_draft.h"

#include "app/editor/core/record_detail.h"
#include "app/editor/core/record_offer.h"

#include <QScopedValueRollback>

namespace bw::editor {

using content::Kind;
using content::Tile;

void RouteDraft::setForm(Form* form)
{
    m_form = form;
    connect(form, &Form::changed, this, &RouteDraft::follow);
    follow();
    if (const std::vector<int> starts = m_map.cellsOf(Tile::Start); !starts.empty())
        setCursor({m_map.grid.columnOf(starts[0]) + 1, m_map.grid.rowOf(starts[0]) + 1});
}

void RouteDraft::follow()
{
    const content::RecordPtr record = content::resolved(m_form->content(), m_form->record());
    if (!record || m_form->record().kind != Kind::Route)
        return;
    // An undo, or an edit from elsewhere, ends the stroke.
    if (!m_writing)
        m_stroke.reset();
    m_route = static_cast<const content::Route&>(*record);
    m_map = content::RouteMap(m_route);
    m_cursor = {std::clamp(m_cursor.x(), 1, std::max(1, columns())), std::clamp(m_cursor.y(), 1, std::max(1, rows()))};
    const bool isGone = m_part.encounter >= std::ssize(m_route.encounters) || m_part.zone >= std::ssize(m_route.zones);
    select(isGone ? RoutePart() : m_part);
    emit brushChanged();
}

QString RouteDraft::troop() const
{
    if (!m_form)
        return {};
    const content::Records& troops = m_form->content().records(Kind::Troop);
    return toQt(troops.empty() || m_form->content().find(Kind::Troop, m_troop) ? m_troop : troops.front()->key);
}

void RouteDraft::setTroop(const QString& key)
{
    m_troop = key.toStdString();
    emit brushChanged();
}

QVariantMap RouteDraft::troopOption() const
{
    const content::RecordId id{Kind::Troop, troop().toStdString()};
    return m_form && m_form->content().find(id.kind, id.key) ? recordOption(m_form->content(), id) : QVariantMap();
}

QVariantMap RouteDraft::troopOffer(const QString& query) const
{
    RecordOffer offer(m_form->content(), query, {Kind::Troop, troop().toStdString()});
    offer.addAll(Kind::Troop);
    return offer.finish();
}

void RouteDraft::setCursor(QPoint cell)
{
    cell = {std::clamp(cell.x(), 1, std::max(1, columns())), std::clamp(cell.y(), 1, std::max(1, rows()))};
    const QPoint last = std::exchange(m_cursor, cell);
    if (last == cell)
        return;
    if (m_stroke)
        continueStroke(last);
    emit changed();
}

QString RouteDraft::underCursor() const
{
    const int cell = m_map.cellAt(m_cursor.x(), m_cursor.y());
    if (cell == content::RouteMap::nothing)
        return tr("The map is empty. Give it a size.");
    const std::map<Tile, QString> tiles{{Tile::Floor, tr("floor")},
                                        {Tile::Wall, tr("wall")},
                                        {Tile::Start, tr("the start")},
                                        {Tile::Rest, tr("a rest")},
                                        {Tile::Goal, tr("a goal")}};
    QString what = tiles.at(m_map.tiles[cell]);
    if (const int encounter = m_map.encounters[cell]; encounter != content::RouteMap::nothing)
        what = titleOf(m_form->content(), {Kind::Troop, m_route.encounters[encounter].troop.key});
    else if (const int zone = m_map.zones[cell]; zone != content::RouteMap::nothing)
        what = tr("a zone, %1% a step").arg(m_route.zones[zone].chance);
    return tr("Column %1, row %2: %3").arg(m_cursor.x()).arg(m_cursor.y()).arg(what);
}

QString RouteDraft::problems() const
{
    QStringList lines;
    for (const schema::Problem& problem : m_form ? m_form->problems() : schema::Problems()) {
        if (!problem.path.empty() && (problem.path[0] == "tiles" || problem.path.back() == "column"))
            lines << translatedMessage(problem.message);
    }
    return lines.join(u'\n');
}

StructNode* RouteDraft::selected() const
{
    FormNode* list =
        m_form && m_form->root() ? m_form->root()->child(m_part.zone >= 0 ? "zones" : "encounters") : nullptr;
    return list ? qobject_cast<StructNode*>(list->child(std::to_string(std::max(m_part.zone, m_part.encounter))))
                : nullptr;
}

void RouteDraft::select(RoutePart part)
{
    m_part = part;
    emit selectedChanged();
    emit changed();
}

void RouteDraft::press()
{
    m_form->project().commitTyping();
    if (m_map.cellAt(m_cursor.x(), m_cursor.y()) == content::RouteMap::nothing)
        return;
    m_stroke = Stroke{m_route, m_cursor, m_form->project().newMergeId()};
    select(m_tool == u"move" ? partAt(m_route, m_cursor) : RoutePart());
    continueStroke(m_cursor);
}

void RouteDraft::continueStroke(QPoint last)
{
    if (!m_stroke)
        return;
    const Stroke stroke = *m_stroke;
    const std::map<QString, Tile> marks{{"start", Tile::Start}, {"rest", Tile::Rest}, {"goal", Tile::Goal}};
    // Floor and wall add to the stroke. What the other tools place follows the cursor until it is let go.
    content::Route route = stroke.before;
    RoutePart part = m_part;
    QString label = tr("Paint the route");
    if (m_tool == u"floor" || m_tool == u"wall") {
        route = m_route;
        paintLine(route, last, m_cursor, m_tool == u"wall" ? Tile::Wall : Tile::Floor);
    } else if (marks.contains(m_tool)) {
        paintTile(route, m_cursor, marks.at(m_tool));
    } else if (m_tool == u"troop") {
        label = tr("Place a troop");
        part = placeTroop(route, m_cursor, troop().toStdString());
    } else if (m_tool == u"zone") {
        label = tr("Add zone");
        part = addZone(route, stroke.from, m_cursor, troop().toStdString());
    } else {
        label = part.zone >= 0 ? tr("Move zone") : tr("Move encounter");
        if (!movePart(route, part, m_cursor - stroke.from))
            return;
    }
    write(label, route, stroke.mergeId);
    select(part);
}

void RouteDraft::clear()
{
    m_form->project().commitTyping();
    if (m_map.cellAt(m_cursor.x(), m_cursor.y()) == content::RouteMap::nothing)
        return;
    release();
    content::Route route = m_route;
    clearCell(route, m_cursor);
    select({});
    write(tr("Clear a cell"), route);
}

void RouteDraft::removeSelected()
{
    m_form->project().commitTyping();
    content::Route route = m_route;
    removePart(route, m_part);
    const QString label = m_part.zone >= 0 ? tr("Remove zone") : tr("Remove encounter");
    select({});
    write(label, route);
}

void RouteDraft::resize(int columns, int rows)
{
    const QSize size(std::clamp(columns, 1, content::longestRouteSide), std::clamp(rows, 1, content::longestRouteSide));
    if (size == QSize(this->columns(), this->rows()))
        return;
    release();
    content::Route route = m_route;
    resizeRoute(route, size);
    select({});
    write(tr("Resize the route"), route);
}

void RouteDraft::write(const QString& label, const content::Route& route, int mergeId)
{
    const schema::Value before = content::info(Kind::Route).encode(m_route);
    const schema::Value after = content::info(Kind::Route).encode(route);
    std::vector<content::Edit> edits;
    for (const char* field : {"tiles", "encounters", "zones"}) {
        if (!(before[field] == after[field]))
            edits.push_back(content::Edit::set(m_form->record().path() / field, after[field]));
    }
    const QScopedValueRollback writing(m_writing, true);
    if (!edits.empty())
        m_form->project().apply(label, edits, mergeId);
}

} // namespace bw::editor
