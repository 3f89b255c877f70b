# These layers spend their time in Qt and SQLite, so optimising them further would only slow the first build. With no
# optimisation at all, the linker could pick their slow copies of std::string and the like for every library.
if(NOT MSVC)
    add_compile_options($<$<CONFIG:Release>:-O1>)
endif()
find_package(fmt REQUIRED)
find_package(SQLite3 REQUIRED)

battlewright_layer(media bw_content Qt6::Gui)
find_package(PkgConfig REQUIRED)
pkg_check_modules(sndfile REQUIRED IMPORTED_TARGET GLOBAL sndfile ogg)
find_package(PNG REQUIRED)
target_link_libraries(bw_media PRIVATE PkgConfig::sndfile PNG::PNG)

# librsvg needs most of GNOME's libraries, which scripts/get-windows-libraries does not build. It builds resvg.
find_library(BATTLEWRIGHT_RESVG battlewright-resvg)
if(BATTLEWRIGHT_RESVG)
    target_link_libraries(bw_media PRIVATE ${BATTLEWRIGHT_RESVG})
    set_source_files_properties(media/svg_librsvg.cpp PROPERTIES HEADER_FILE_ONLY ON)
else()
    pkg_check_modules(rsvg REQUIRED IMPORTED_TARGET librsvg-2.0>=2.52)
    target_link_libraries(bw_media PRIVATE PkgConfig::rsvg)
    set_source_files_properties(media/svg_resvg.cpp PROPERTIES HEADER_FILE_ONLY ON)
endif()

if(BATTLEWRIGHT_INTER)
    set(weights Regular Medium SemiBold Bold)
    list(TRANSFORM weights REPLACE ".+" "${BATTLEWRIGHT_INTER}/Inter-\\0.otf")
    qt_add_resources(bw_media fonts BASE ${BATTLEWRIGHT_INTER} PREFIX /fonts FILES ${weights})
endif()

battlewright_layer(document bw_content bw_parallel Qt6::Core)
set_target_properties(bw_document PROPERTIES AUTOMOC ON)
battlewright_layer(storage bw_document bw_platform SQLite::SQLite3)
battlewright_layer(exchange bw_lab bw_media bw_pack bw_storage)
file(GLOB_RECURSE samples CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/projects/* ${PROJECT_SOURCE_DIR}/looks/*)
qt_add_resources(bw_exchange samples BASE ${PROJECT_SOURCE_DIR} PREFIX / FILES ${samples})
find_library(CSV_LIBRARY csv REQUIRED)
target_link_libraries(bw_exchange PRIVATE ${CSV_LIBRARY})
target_compile_definitions(bw_exchange PRIVATE BATTLEWRIGHT_RESOURCES="${resources_from_programs}"
    BATTLEWRIGHT_VERSION="${PROJECT_VERSION}")

battlewright_layer(view bw_media bw_stage Qt6::Quick Qt6::Multimedia)
set_target_properties(bw_view PROPERTIES AUTOMOC ON)
set_source_files_properties(view/stage_types.h PROPERTIES SKIP_AUTOMOC ON)
qt_extract_metatypes(bw_view)
qt_add_resources(bw_view icon BASE ${PROJECT_SOURCE_DIR} PREFIX / FILES ${PROJECT_SOURCE_DIR}/packaging/icon.svg)

# The static library of a program's window: the C++ under FOLDER, and the QML files that follow as the module URI.
function(battlewright_window target uri folder)
    # The module is flat, so every file sees every other by its bare name.
    foreach(file IN LISTS ARGN)
        cmake_path(GET file FILENAME name)
        set_source_files_properties(${file} PROPERTIES QT_RESOURCE_ALIAS ${name})
    endforeach()
    add_library(${target} STATIC)
    set_target_properties(${target} PROPERTIES AUTOMOC ON)
    battlewright_sources(${target} ${folder})
    target_sources(${target} PRIVATE ../view/stage_types.h)
    qt_add_qml_module(${target} URI ${uri} VERSION 1.0 RESOURCE_PREFIX /qt/qml
        OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/imports/${uri}
        IMPORT_PATH ${PROJECT_BINARY_DIR}/imports
        DEPENDENCIES QtQuick NO_CACHEGEN NO_PLUGIN
        QML_FILES ${ARGN})
    # The generated type registration includes each header by its bare name.
    file(GLOB_RECURSE header_folders ${folder}/*.h)
    list(TRANSFORM header_folders REPLACE "/[^/]+$" "")
    list(REMOVE_DUPLICATES header_folders)
    target_include_directories(${target} PRIVATE ${header_folders} ../view)
endfunction()

add_subdirectory(editor)
add_subdirectory(extract)
add_subdirectory(cli)
add_subdirectory(player)
if(WIN32)
    add_subdirectory(launcher)
endif()
