find_package(CLI11 REQUIRED)

file(GLOB qml_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/qml/player/*.qml)
foreach(file IN LISTS qml_files)
    cmake_path(GET file FILENAME name)
    set_source_files_properties(${file} PROPERTIES QT_RESOURCE_ALIAS ${name})
endforeach()

add_library(bw_player STATIC)
set_target_properties(bw_player PROPERTIES AUTOMOC ON)
battlewright_sources(bw_player ${CMAKE_CURRENT_SOURCE_DIR}/window)
target_sources(bw_player PRIVATE ../view/stage_types.h)
qt_add_qml_module(bw_player URI BattlewrightPlayer VERSION 1.0 RESOURCE_PREFIX /qt/qml
    OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/imports/BattlewrightPlayer
    IMPORT_PATH ${PROJECT_BINARY_DIR}/imports
    DEPENDENCIES QtQuick NO_CACHEGEN NO_PLUGIN
    QML_FILES ${qml_files})
# The generated type registration includes each header by its bare name.
target_include_directories(bw_player PRIVATE window ../view)
target_link_libraries(bw_player PUBLIC bw_view bw_pack Qt6::Widgets)

add_executable(battlewright-player main.cpp)
battlewright_sources(battlewright-player)
target_compile_definitions(battlewright-player PRIVATE BATTLEWRIGHT_VERSION="${PROJECT_VERSION}")
target_link_libraries(battlewright-player PRIVATE bw_player CLI11::CLI11)
