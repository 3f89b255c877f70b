# On Windows, a program either has a console or has none. This one opens the editor without it.
add_executable(battlewright-editor WIN32)
battlewright_sources(battlewright-editor ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(battlewright-editor PRIVATE bw_editor)
battlewright_program(battlewright-editor DESCRIPTION Battlewright)
