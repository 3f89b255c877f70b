# The Godot add-on and its demo. They are laid out in the build tree as they are installed, so the programs find them by
# one relative path.

set(runtime ${PROJECT_BINARY_DIR}/share/battlewright/godot)
set(addon ${runtime}/addons/battlewright)

find_package(nlohmann_json REQUIRED)
find_package(Threads REQUIRED)
add_library(battlewright_godot MODULE)
battlewright_sources(battlewright_godot extension)
battlewright_standalone(battlewright_godot ${CMAKE_CURRENT_SOURCE_DIR}/extension/exports.map)
battlewright_optimise(2 battlewright_godot)
target_link_libraries(battlewright_godot PRIVATE nlohmann_json::nlohmann_json)
string(TOLOWER ${CMAKE_SYSTEM_NAME} system)
string(REPLACE aarch64 arm64 processor ${CMAKE_SYSTEM_PROCESSOR})
set_target_properties(battlewright_godot PROPERTIES
    OUTPUT_NAME battlewright.${system}.${processor}
    LIBRARY_OUTPUT_DIRECTORY ${addon}/bin)

function(godot_copy from to)
    add_custom_command(OUTPUT ${to} COMMAND ${CMAKE_COMMAND} -E copy ${from} ${to} DEPENDS ${from} VERBATIM)
    set(parts ${parts} ${to} PARENT_SCOPE)
endfunction()

foreach(folder addon demo)
    file(GLOB files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/${folder} ${folder}/*)
    set(into ${runtime})
    if(folder STREQUAL "addon")
        set(into ${addon})
    endif()
    foreach(file IN LISTS files)
        godot_copy(${CMAKE_CURRENT_SOURCE_DIR}/${folder}/${file} ${into}/${file})
    endforeach()
endforeach()
godot_copy(${PROJECT_SOURCE_DIR}/LICENSE ${addon}/LICENSE.txt)

# The stage's default font, which the add-on carries so that a game looks the same everywhere.
foreach(weight Regular SemiBold)
    find_file(BATTLEWRIGHT_INTER_${weight} Inter-${weight}.otf PATHS /usr/share/fonts
        PATH_SUFFIXES opentype/inter rsms-inter-fonts inter)
    if(BATTLEWRIGHT_INTER_${weight})
        godot_copy(${BATTLEWRIGHT_INTER_${weight}} ${addon}/fonts/Inter-${weight}.otf)
    endif()
endforeach()
find_file(BATTLEWRIGHT_INTER_LICENCE copyright PATHS /usr/share/doc/fonts-inter NO_DEFAULT_PATH)
if(BATTLEWRIGHT_INTER_LICENCE)
    godot_copy(${BATTLEWRIGHT_INTER_LICENCE} ${addon}/fonts/LICENSE.txt)
endif()

add_custom_target(battlewright-godot ALL DEPENDS ${parts})
add_dependencies(battlewright-godot battlewright_godot)

if(BATTLEWRIGHT_INSTALL)
    include(GNUInstallDirs)
    cmake_path(SET installed NORMALIZE ${CMAKE_INSTALL_BINDIR}/../share/battlewright)
    install(DIRECTORY ${runtime} DESTINATION ${installed})
endif()
