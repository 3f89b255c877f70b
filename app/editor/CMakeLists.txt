file(GLOB_RECURSE qml_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/qml/*.qml)
list(FILTER qml_files EXCLUDE REGEX "/qml/player/[^/]+$")
set_source_files_properties(${PROJECT_SOURCE_DIR}/qml/controls/Theme.qml PROPERTIES QT_QML_SINGLETON_TYPE ON)

battlewright_window(bw_editor Battlewright ${CMAKE_CURRENT_SOURCE_DIR} ${qml_files})
target_link_libraries(bw_editor PUBLIC bw_document bw_exchange bw_lab bw_view Qt6::QuickControls2 Qt6::Svg Qt6::Widgets)
