# What exports copy from: the web runtime, the Godot add-on and the players. It is laid out in the build tree as it is
# installed, so the programs find it by one path from their own folder.

include(GNUInstallDirs)
if(WIN32)
    set(resources_from_programs resources)
else()
    set(resources_from_programs ../share/battlewright)
endif()
cmake_path(SET resources NORMALIZE ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/${resources_from_programs})

# Copies a file whenever it changes, and adds the copy to the caller's list `parts`.
function(battlewright_copy from to)
    add_custom_command(OUTPUT ${to} COMMAND ${CMAKE_COMMAND} -E copy ${from} ${to} DEPENDS ${from} VERBATIM)
    set(parts ${parts} ${to} PARENT_SCOPE)
endfunction()

function(battlewright_install_resource folder)
    if(BATTLEWRIGHT_INSTALL)
        cmake_path(SET installed NORMALIZE ${CMAKE_INSTALL_BINDIR}/${resources_from_programs})
        install(DIRECTORY ${folder} DESTINATION ${installed})
    endif()
endfunction()

# The default font. Programs, pages and the add-on carry it, so that a game looks the same everywhere.
find_path(BATTLEWRIGHT_INTER Inter-Regular.otf PATHS /usr/share/fonts PATH_SUFFIXES opentype/inter rsms-inter-fonts inter
    NO_CMAKE_FIND_ROOT_PATH DOC "The folder of the font Inter")
find_file(BATTLEWRIGHT_INTER_LICENCE copyright PATHS /usr/share/doc/fonts-inter NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH)
if(BATTLEWRIGHT_APP AND NOT BATTLEWRIGHT_INTER)
    message(STATUS "The font Inter was not found, so games will use each computer's own fonts")
endif()
