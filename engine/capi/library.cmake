# libbattlewright: the rooms' own objects, linked into one shared library and gathered into one archive.

add_library(battlewright_shared SHARED $<TARGET_OBJECTS:bw_capi>)
target_link_libraries(battlewright_shared PRIVATE bw_stage bw_lab bw_pack)
set_target_properties(battlewright_shared PROPERTIES
    EXPORT_NAME battlewright
    VERSION ${PROJECT_VERSION}
    # The header only ever grows, so this does not follow the version.
    SOVERSION 0)
if(LINUX)
    # Hidden visibility leaves the standard library's templates exported.
    target_link_options(battlewright_shared PRIVATE
        LINKER:--version-script=${CMAKE_CURRENT_LIST_DIR}/exports.map LINKER:--gc-sections LINKER:--as-needed)
    set_target_properties(battlewright_shared PROPERTIES LINK_DEPENDS ${CMAKE_CURRENT_LIST_DIR}/exports.map)
endif()

add_library(battlewright_static STATIC)
get_directory_property(rooms BUILDSYSTEM_TARGETS)
list(FILTER rooms INCLUDE REGEX "^bw_")
foreach(room IN LISTS rooms)
    target_sources(battlewright_static PRIVATE $<TARGET_OBJECTS:${room}>)
endforeach()
set_target_properties(battlewright_static PROPERTIES EXPORT_NAME static)
# A game in C is linked by the C compiler, which does not know of these.
set(runtime ${CMAKE_CXX_IMPLICIT_LINK_LIBRARIES})
list(FILTER runtime INCLUDE REGEX "^(stdc\\+\\+|c\\+\\+|m)$")
list(REMOVE_DUPLICATES runtime)
set_target_properties(battlewright_static PROPERTIES BATTLEWRIGHT_RUNTIME "${runtime}")
target_link_libraries(battlewright_static PRIVATE fmt::fmt PkgConfig::minizip Threads::Threads ${runtime})

foreach(library battlewright_shared battlewright_static)
    target_include_directories(${library} INTERFACE $<BUILD_INTERFACE:${CMAKE_CURRENT_LIST_DIR}>)
    set_target_properties(${library} PROPERTIES
        OUTPUT_NAME battlewright
        LINKER_LANGUAGE CXX
        LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib
        ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
    get_target_property(name ${library} EXPORT_NAME)
    add_library(Battlewright::${name} ALIAS ${library})
endforeach()
