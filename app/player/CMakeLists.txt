find_package(CLI11 REQUIRED)
find_package(SDL2 REQUIRED) # Qt 6 has nothing for gamepads.

file(GLOB qml_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/qml/player/*.qml)
battlewright_window(bw_player BattlewrightPlayer ${CMAKE_CURRENT_SOURCE_DIR}/window ${qml_files})
target_link_libraries(bw_player PUBLIC bw_view bw_pack Qt6::Widgets SDL2::SDL2)
# Or SDL would take over main on Windows.
target_compile_definitions(bw_player PUBLIC SDL_MAIN_HANDLED)

add_executable(battlewright-player WIN32 main.cpp)
battlewright_sources(battlewright-player)
target_compile_definitions(battlewright-player PRIVATE BATTLEWRIGHT_VERSION="${PROJECT_VERSION}")
target_link_libraries(battlewright-player PRIVATE bw_platform bw_player CLI11::CLI11)
battlewright_program(battlewright-player DESCRIPTION "Battlewright player")
