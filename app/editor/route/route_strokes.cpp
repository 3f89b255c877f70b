#include "app/editor/route/route_strokes.h"

#include <algorithm>

namespace bw::editor {
namespace {

using content::Tile;

Tile tileOn(const content::Route& route, QPoint cell)
{
    if (cell.y() < 1 || cell.y() > std::ssize(route.tiles))
        return Tile::Wall;
    const std::string& row = route.tiles[cell.y() - 1];
    return cell.x() < 1 || cell.x() > std::ssize(row) ? Tile::Wall
                                                      : content::tileFor(row[cell.x() - 1]).value_or(Tile::Wall);
}

bool takesATroop(const content::Route& route, QPoint cell)
{
    return tileOn(route, cell) != Tile::Wall && tileOn(route, cell) != Tile::Start;
}

void setCells(content::Zone& zone, const QRect& cells)
{
    zone.column = cells.x();
    zone.row = cells.y();
    zone.width = cells.width();
    zone.height = cells.height();
}

} // namespace

QRect cellsOf(const content::Zone& zone)
{
    return {zone.column, zone.row, zone.width, zone.height};
}

RoutePart partAt(const content::Route& route, QPoint cell)
{
    for (int index = 0; index < std::ssize(route.encounters); ++index) {
        if (QPoint(route.encounters[index].column, route.encounters[index].row) == cell)
            return {.encounter = index};
    }
    for (int index = static_cast<int>(route.zones.size()) - 1; index >= 0; --index) {
        if (cellsOf(route.zones[index]).contains(cell))
            return {.zone = index};
    }
    return {};
}

void paintTile(content::Route& route, QPoint cell, Tile tile)
{
    if (tileOn(route, cell) == Tile::Start && tile != Tile::Start)
        return;
    if (tile == Tile::Start) {
        for (std::string& row : route.tiles)
            std::replace_if(
                row.begin(), row.end(), [](char letter) { return content::tileFor(letter) == Tile::Start; },
                static_cast<char>(Tile::Floor));
    }
    std::string& row = route.tiles[cell.y() - 1];
    row.resize(std::max<std::size_t>(row.size(), cell.x()), static_cast<char>(Tile::Wall));
    row[cell.x() - 1] = static_cast<char>(tile);
    if (!takesATroop(route, cell))
        std::erase_if(route.encounters, [cell](const auto& each) { return QPoint(each.column, each.row) == cell; });
}

void paintLine(content::Route& route, QPoint from, QPoint to, Tile tile)
{
    paintTile(route, from, tile);
    while (from != to) {
        const QPoint left = to - from;
        if (std::abs(left.x()) > std::abs(left.y()))
            from.rx() += left.x() > 0 ? 1 : -1;
        else
            from.ry() += left.y() > 0 ? 1 : -1;
        paintTile(route, from, tile);
    }
}

RoutePart placeTroop(content::Route& route, QPoint cell, const std::string& troop)
{
    RoutePart part{partAt(route, cell).encounter};
    if (part.encounter < 0 && takesATroop(route, cell)) {
        part.encounter = static_cast<int>(route.encounters.size());
        route.encounters.push_back({{}, cell.x(), cell.y()});
    }
    if (part.encounter >= 0)
        route.encounters[part.encounter].troop.key = troop;
    return part;
}

RoutePart addZone(content::Route& route, QPoint corner, QPoint opposite, const std::string& troop)
{
    content::Zone& zone = route.zones.emplace_back();
    setCells(zone, QRect::span(corner, opposite));
    if (!troop.empty())
        zone.troops.push_back({{troop}});
    return {.zone = static_cast<int>(route.zones.size()) - 1};
}

bool movePart(content::Route& route, RoutePart part, QPoint offset)
{
    if (part.zone >= 0) {
        content::Zone& zone = route.zones[part.zone];
        zone.column = std::clamp(zone.column + offset.x(), 1, content::longestRouteSide);
        zone.row = std::clamp(zone.row + offset.y(), 1, content::longestRouteSide);
    } else if (part.encounter >= 0) {
        content::Encounter& encounter = route.encounters[part.encounter];
        const QPoint cell = QPoint(encounter.column, encounter.row) + offset;
        if (!offset.isNull() && (!takesATroop(route, cell) || partAt(route, cell).encounter >= 0))
            return false;
        encounter.column = cell.x();
        encounter.row = cell.y();
    }
    return true;
}

void removePart(content::Route& route, RoutePart part)
{
    if (part.encounter >= 0)
        route.encounters.erase(route.encounters.begin() + part.encounter);
    else if (part.zone >= 0)
        route.zones.erase(route.zones.begin() + part.zone);
}

void clearCell(content::Route& route, QPoint cell)
{
    if (const RoutePart part = partAt(route, cell); part != RoutePart())
        removePart(route, part);
    else
        paintTile(route, cell, Tile::Floor);
}

void resizeRoute(content::Route& route, QSize size)
{
    const QRect map({1, 1}, size);
    route.tiles.resize(size.height());
    for (std::string& row : route.tiles)
        row.resize(size.width(), static_cast<char>(Tile::Wall));
    std::erase_if(route.encounters, [&map](const auto& each) { return !map.contains(each.column, each.row); });
    std::erase_if(route.zones, [&map](const content::Zone& zone) { return !map.intersects(cellsOf(zone)); });
    for (content::Zone& zone : route.zones)
        setCells(zone, cellsOf(zone) & map);
}

} // namespace bw::editor
