find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(tl-expected REQUIRED)
find_package(utf8cpp REQUIRED)
# Version 4 renamed its target.
if(TARGET utf8cpp::utf8cpp)
    set(utf8cpp utf8cpp::utf8cpp)
else()
    set(utf8cpp utf8cpp)
endif()
find_package(Threads REQUIRED)
find_package(ZLIB REQUIRED)

# fmt is compiled in, so that a game has no other library to ship.
battlewright_layer(schema fmt::fmt-header-only tl::expected nlohmann_json::nlohmann_json)
battlewright_layer(grid)
battlewright_layer(parallel Threads::Threads)
battlewright_layer(formula bw_schema)
battlewright_layer(content bw_formula bw_grid)
target_link_libraries(bw_content PRIVATE $<BUILD_INTERFACE:${utf8cpp}>)

battlewright_layer(battle bw_content bw_grid)
# Three units. `hot` is what nearly every action runs. Its entry points are marked gnu::flatten, which inlines whatever
# they call from the same unit, so code that seldom runs is kept out of it. Any grouping gives the same results.
file(GLOB_RECURSE other battle/*.cpp)
file(GLOB compiling battle/compile.cpp battle/rules_hash.cpp battle/compile/*.cpp
    battle/optimize/lower.cpp battle/optimize/optimize.cpp battle/optimize/simplify.cpp)
set(hot battle dry_run ai/ai_rules optimize/fuse_loops queries/legality queries/selectors queries/targeting
    rules/actions rules/calls rules/contact rules/for_each rules/plans rules/pools steps/effects steps/flow steps/hits
    turns/charge_order turns/gauges turns/loop turns/own_turn turns/rounds turns/schedulers)
list(TRANSFORM hot REPLACE ".+" "battle/\\0.cpp")
foreach(group other compiling hot)
    set_source_files_properties(${${group}} PROPERTIES UNITY_GROUP ${group})
endforeach()
set_target_properties(bw_battle PROPERTIES UNITY_BUILD_MODE GROUP)

battlewright_layer(bots bw_battle)
# Their loops are too short to gain from vectors, and nothing reads errno or the floating-point flags. No result changes.
if(NOT MSVC)
    foreach(layer bw_battle bw_bots)
        target_compile_options(${layer} PRIVATE -fno-tree-vectorize -fno-math-errno -fno-trapping-math)
    endforeach()
endif()

battlewright_layer(route bw_battle)
battlewright_layer(playthrough bw_route)
battlewright_layer(lab bw_bots bw_parallel bw_playthrough)
battlewright_layer(pack bw_content ZLIB::ZLIB)
battlewright_layer(wording bw_playthrough)
battlewright_layer(stage bw_wording)
battlewright_layer(capi bw_bots bw_pack bw_stage)
target_compile_definitions(bw_capi PRIVATE BW_BUILDING_LIBRARY BATTLEWRIGHT_VERSION="${PROJECT_VERSION}")

battlewright_optimise(2 bw_bots bw_lab bw_route bw_schema)
battlewright_optimise(1 bw_capi bw_content bw_pack bw_playthrough bw_stage bw_wording)

include(capi/library.cmake)
