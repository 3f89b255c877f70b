file(GLOB_RECURSE qml_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/qml/*.qml)
list(FILTER qml_files EXCLUDE REGEX "/qml/player/[^/]+$")
set_source_files_properties(${PROJECT_SOURCE_DIR}/qml/controls/Theme.qml PROPERTIES QT_QML_SINGLETON_TYPE ON)

battlewright_window(bw_editor Battlewright ${CMAKE_CURRENT_SOURCE_DIR} ${qml_files})
target_link_libraries(bw_editor PUBLIC bw_document bw_exchange bw_lab bw_view Qt6::QuickControls2 Qt6::Svg Qt6::Widgets)

find_package(Qt6 6.4 REQUIRED COMPONENTS LinguistTools)
set(translations ${PROJECT_SOURCE_DIR}/translations)
file(GLOB ts_files CONFIGURE_DEPENDS ${translations}/editor_*.ts)
qt_add_lrelease(bw_editor TS_FILES ${ts_files} QM_FILES_OUTPUT_VARIABLE qm_files OPTIONS -silent)
qt_add_resources(bw_editor translations BASE ${CMAKE_CURRENT_BINARY_DIR} PREFIX /translations FILES ${qm_files})
qt_add_resources(bw_editor engine_messages BASE ${translations} PREFIX /translations
    FILES ${translations}/engine_messages.txt)
