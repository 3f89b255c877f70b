file(GLOB_RECURSE qml_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/qml/*.qml)
list(FILTER qml_files EXCLUDE REGEX "/qml/player/[^/]+$")
# The module is flat, so every file sees every other by its bare name.
foreach(file IN LISTS qml_files)
    cmake_path(GET file FILENAME name)
    set_source_files_properties(${file} PROPERTIES QT_RESOURCE_ALIAS ${name})
endforeach()
set_source_files_properties(${PROJECT_SOURCE_DIR}/qml/controls/Theme.qml PROPERTIES QT_QML_SINGLETON_TYPE ON)

add_library(bw_editor STATIC)
set_target_properties(bw_editor PROPERTIES AUTOMOC ON)
battlewright_sources(bw_editor ${CMAKE_CURRENT_SOURCE_DIR})
target_sources(bw_editor PRIVATE ../view/stage_types.h)
qt_add_qml_module(bw_editor URI Battlewright VERSION 1.0 RESOURCE_PREFIX /qt/qml
    OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/imports/Battlewright
    IMPORT_PATH ${PROJECT_BINARY_DIR}/imports
    DEPENDENCIES QtQuick NO_CACHEGEN NO_PLUGIN
    QML_FILES ${qml_files})
# The generated type registration includes each header by its bare name.
file(GLOB_RECURSE header_folders *.h)
list(TRANSFORM header_folders REPLACE "/[^/]+$" "")
list(REMOVE_DUPLICATES header_folders)
target_include_directories(bw_editor PRIVATE ${header_folders} ../view)
target_link_libraries(bw_editor PUBLIC bw_document bw_exchange bw_lab bw_view Qt6::QuickControls2 Qt6::Svg Qt6::Widgets)
