#include "engine/content/records/route.h"

#include "engine/content/fields/tables.h"

namespace bw::content {

static Type describe(const Encounter*)
{
    return Table<Encounter>("Encounter")
        .sentence("{troop} at column {column} and row {row}")
        .field("troop", &Encounter::troop, "Troop", "Fought when the party steps here, until it is beaten.")
        .required()
        .field("column", &Encounter::column, "Column", "From 1 at the left.")
        .range(1, longestRouteSide)
        .field("row", &Encounter::row, "Row", "From 1 at the top.")
        .range(1, longestRouteSide);
}

static Type describe(const ZoneTroop*)
{
    return Table<ZoneTroop>("Troop")
        .sentence("{troop} with weight {weight}")
        .field("troop", &ZoneTroop::troop, "Troop", "A fight that a step in this zone may start.")
        .required()
        .field("weight", &ZoneTroop::weight, "Weight", "Its odds against the zone's other troops.")
        .range(1, 1000);
}

static Type describe(const Zone*)
{
    return Table<Zone>("Zone")
        .sentence(
            "From column {column} and row {row} over {width} × {height} cells, {chance} percent of steps start a fight")
        .field("column", &Zone::column, "Column", "Of its left edge, from 1.")
        .range(1, longestRouteSide)
        .field("row", &Zone::row, "Row", "Of its top edge, from 1.")
        .range(1, longestRouteSide)
        .field("width", &Zone::width, "Width", "How many cells it covers, towards the right.")
        .range(1, longestRouteSide)
        .field("height", &Zone::height, "Height", "How many cells it covers, downwards.")
        .range(1, longestRouteSide)
        .field("chance", &Zone::chance, "Chance", "How likely each step here is to start a fight.")
        .range(0, 100)
        .unit("%")
        .field("troops", &Zone::troops, "Troops", "Who may be met here.")
        .each("troop");
}

Type describe(const Route*)
{
    return withNotes(
        recordTable<Route>()
            .group("Map")
            .field("tiles", &Route::tiles, "Tiles",
                   "Rows from the top, a letter a cell: . floor, # wall, S start, R rest, G goal.")
            .each("row")
            .rare()
            .field("party", &Route::party, "Test party", "The heroes who set out, in the preview and in simulations.")
            .blank("The first party")
            .field("step_frames", &Route::stepFrames, "A step takes",
                   "Running timers count down by this much. 0 holds them between fights.")
            .range(0, 3600)
            .unit("frames")
            .field("party_screen", &Route::hasPartyScreen, "Party screen",
                   "Between fights, players and bots may equip, heal and reorder the party.")
            .group("Fights")
            .field("encounters", &Route::encounters, "Encounters", "Troops that wait on a cell.")
            .each("encounter")
            .field("zones", &Route::zones, "Zones", "Where any step may start a fight.")
            .each("zone")
            .group("Look")
            .field("floor_color", &Route::floorColor, "Floor", "The colour of the ground.")
            .look()
            .field("wall_color", &Route::wallColor, "Walls", "The colour of what blocks the way.")
            .look()
            .field("floor_image", &Route::floorImage, "Floor image",
                   "Fills each open cell. Of a sheet, each takes one of the cells.")
            .only("media", "image")
            .blank("Grass")
            .look()
            .rare()
            .field("wall_image", &Route::wallImage, "Wall image",
                   "Fills each wall. Of a sheet, each takes one of the cells.")
            .only("media", "image")
            .blank("Woods")
            .look()
            .rare()
            .field("start_image", &Route::startImage, "Start image", "Stands where the party sets out.")
            .only("media", "image")
            .blank("A stone")
            .look()
            .rare()
            .field("rest_image", &Route::restImage, "Rest image", "Stands where the party can rest.")
            .only("media", "image")
            .blank("A fire")
            .look()
            .rare()
            .field("goal_image", &Route::goalImage, "Goal image", "Stands where the route ends.")
            .only("media", "image")
            .blank("A flag")
            .look()
            .rare()
            .field("music", &Route::music, "Music", "Plays while the party walks.")
            .only("media", "sound")
            .blank("None")
            .look());
}

} // namespace bw::content
