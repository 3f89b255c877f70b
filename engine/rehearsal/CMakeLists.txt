# Profile-guided optimisation: the busy batches are compiled once with counters, play the samples, and are compiled again
# with the counts. No result changes, only the layout of the code.

# GCC matches counts to code by the names of the source and of the output, so both builds must use the same ones.
set(counts ${CMAKE_CURRENT_BINARY_DIR}/counts)
set(names -dumpdir ${counts}/)
file(GLOB samples LIST_DIRECTORIES true ${PROJECT_SOURCE_DIR}/projects/*)

add_executable(bw_rehearsal)
battlewright_sources(bw_rehearsal ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(bw_rehearsal PRIVATE bw_content Threads::Threads gcov)
set_target_properties(bw_rehearsal PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
battlewright_optimise(0 bw_rehearsal)

add_custom_command(OUTPUT counted
    COMMAND ${CMAKE_COMMAND} -E rm -rf ${counts}
    COMMAND bw_rehearsal ${samples}
    COMMAND ${CMAKE_COMMAND} -E touch counted
    DEPENDS bw_rehearsal
    COMMENT "Playing the samples, to guide the optimiser"
    VERBATIM)
add_custom_target(bw_rehearsed DEPENDS counted)

function(battlewright_rehearse room batch)
    set(source ${CMAKE_CURRENT_BINARY_DIR}/../CMakeFiles/bw_${room}.dir/Unity/unity_${batch}_cxx.cxx)
    cmake_path(NORMAL_PATH source)
    # CMake writes the batch later. Marked as generated instead, it would wait for the room, which waits for it.
    if(NOT EXISTS ${source})
        file(WRITE ${source} "")
    endif()
    add_library(bw_counted_${batch} OBJECT ${source})
    target_link_libraries(bw_counted_${batch} PRIVATE bw_content)
    target_compile_options(bw_counted_${batch} PRIVATE $<TARGET_PROPERTY:bw_${room},COMPILE_OPTIONS> ${ARGN})
    set_target_properties(bw_counted_${batch} PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
    target_link_libraries(bw_rehearsal PRIVATE bw_counted_${batch})
    if(NOT ARGN STREQUAL -O0)
        # ccache knows nothing of counts that are kept apart from the objects.
        set_target_properties(bw_${room} bw_counted_${batch} PROPERTIES CXX_COMPILER_LAUNCHER "")
        add_dependencies(bw_${room} bw_rehearsed)
        set_source_files_properties(${source} TARGET_DIRECTORY bw_${room} PROPERTIES
            COMPILE_OPTIONS "-fprofile-use;-fprofile-partial-training;${names}"
            OBJECT_DEPENDS ${CMAKE_CURRENT_BINARY_DIR}/counted)
    endif()
endfunction()

battlewright_rehearse(battle running -fprofile-generate ${names})
battlewright_rehearse(lab playing -fprofile-generate ${names})
# Last, so that the linker takes the counted copy of an inline function.
battlewright_rehearse(battle compiling -O0)
