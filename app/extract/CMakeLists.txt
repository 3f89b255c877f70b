# For scripts/update-translations. It is not installed.
add_executable(extract-strings)
battlewright_sources(extract-strings ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(extract-strings PRIVATE bw_content Qt6::Core)
