# The player with the libraries that it needs, which Export › Linux game unpacks.

add_custom_target(linux-player ALL)
find_program(BATTLEWRIGHT_PATCHELF patchelf)
# The libraries' licences come from Debian's packages, as the font's does.
if(NOT BATTLEWRIGHT_PATCHELF OR NOT BATTLEWRIGHT_INTER_LICENCE OR NOT QT6_INSTALL_PREFIX MATCHES "^/usr/?$")
    message(STATUS "This build will not export Linux games, which needs patchelf and Debian's Qt and Inter")
    return()
endif()

set(bundle ${resources}/players/linux.zip)
add_custom_command(OUTPUT ${bundle}
    COMMAND ${PROJECT_SOURCE_DIR}/scripts/bundle-player linux $<TARGET_FILE:battlewright-player> ${bundle}
        ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_ARCHDATA}
    DEPENDS battlewright-player ${PROJECT_SOURCE_DIR}/scripts/bundle-player ${PROJECT_SOURCE_DIR}/scripts/bundle.sh
    COMMENT "Bundling the Linux player" VERBATIM)
add_custom_target(bw_player_bundle DEPENDS ${bundle})
add_dependencies(linux-player bw_player_bundle)
battlewright_install_resource(${resources}/players)
