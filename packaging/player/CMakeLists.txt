# The player with the libraries that it needs, which Export › Linux game unpacks.

add_custom_target(linux-player ALL)
find_program(BATTLEWRIGHT_DPKG dpkg DOC "Debian's package manager, which knows the libraries' licences")
if(NOT BATTLEWRIGHT_DPKG)
    message(STATUS "dpkg was not found, so this build will not export Linux games")
    return()
endif()

# Unlike a RUNPATH, an RPATH also serves the libraries that other libraries and plugins load.
set_target_properties(battlewright-player PROPERTIES BUILD_RPATH "$ORIGIN/runtime/lib")
target_link_options(battlewright-player PRIVATE LINKER:--disable-new-dtags)

set(bundle ${resources}/players/linux.zip)
add_custom_command(OUTPUT ${bundle}
    COMMAND ${PROJECT_SOURCE_DIR}/scripts/bundle-player linux $<TARGET_FILE:battlewright-player> ${bundle}
        ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_ARCHDATA}
    DEPENDS battlewright-player ${PROJECT_SOURCE_DIR}/scripts/bundle-player ${PROJECT_SOURCE_DIR}/scripts/bundle.sh
    COMMENT "Bundling the Linux player" VERBATIM)
add_custom_target(bw_player_bundle DEPENDS ${bundle})
add_dependencies(linux-player bw_player_bundle)
battlewright_install_resource(${resources}/players)
