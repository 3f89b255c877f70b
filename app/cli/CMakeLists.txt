find_package(CLI11 REQUIRED)

add_executable(battlewright)
battlewright_sources(battlewright ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_definitions(battlewright PRIVATE BATTLEWRIGHT_VERSION="${PROJECT_VERSION}")
target_link_libraries(battlewright PRIVATE bw_editor bw_exchange bw_lab bw_playthrough bw_wording CLI11::CLI11)
battlewright_program(battlewright DESCRIPTION Battlewright)
