# The Godot add-on and its demo.

set(runtime ${resources}/godot)
set(addon ${runtime}/addons/battlewright)

find_package(nlohmann_json REQUIRED)
find_package(Threads REQUIRED)
add_library(battlewright_godot MODULE)
battlewright_sources(battlewright_godot extension)
battlewright_standalone(battlewright_godot ${CMAKE_CURRENT_SOURCE_DIR}/extension/exports.map)
battlewright_optimise(2 battlewright_godot)
target_compile_definitions(battlewright_godot PRIVATE BW_BUILDING_LIBRARY)
target_link_libraries(battlewright_godot PRIVATE nlohmann_json::nlohmann_json)
string(TOLOWER ${CMAKE_SYSTEM_NAME} system)
string(REPLACE aarch64 arm64 processor ${CMAKE_SYSTEM_PROCESSOR})
string(REPLACE AMD64 x86_64 processor ${processor})
set_target_properties(battlewright_godot PROPERTIES
    PREFIX lib
    OUTPUT_NAME battlewright.${system}.${processor}
    LIBRARY_OUTPUT_DIRECTORY ${addon}/bin)

foreach(folder addon demo)
    file(GLOB files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/${folder} ${folder}/*)
    set(into ${runtime})
    if(folder STREQUAL "addon")
        set(into ${addon})
    endif()
    foreach(file IN LISTS files)
        battlewright_copy(${CMAKE_CURRENT_SOURCE_DIR}/${folder}/${file} ${into}/${file})
    endforeach()
endforeach()
battlewright_copy(${PROJECT_SOURCE_DIR}/LICENSE ${addon}/LICENSE.txt)

if(BATTLEWRIGHT_INTER)
    foreach(weight Regular SemiBold)
        battlewright_copy(${BATTLEWRIGHT_INTER}/Inter-${weight}.otf ${addon}/fonts/Inter-${weight}.otf)
    endforeach()
endif()
if(BATTLEWRIGHT_INTER_LICENCE)
    battlewright_copy(${BATTLEWRIGHT_INTER_LICENCE} ${addon}/fonts/LICENSE.txt)
endif()

add_custom_target(battlewright-godot ALL DEPENDS ${parts})
add_dependencies(battlewright-godot battlewright_godot)

battlewright_install_resource(${runtime})
