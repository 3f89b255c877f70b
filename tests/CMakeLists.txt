option(BATTLEWRIGHT_MONKEY "Also build the editor's random-gesture test as a program of its own" OFF)

find_package(Qt6 6.4 REQUIRED COMPONENTS Test)
# GCC 15 gives this for any function that takes a temporary and returns a reference.
if(MINGW)
    add_compile_options(-Wno-dangling-reference)
endif()

add_library(bw_test_runner STATIC)
battlewright_sources(bw_test_runner runner)
target_link_libraries(bw_test_runner PUBLIC Qt6::Test)

# Wine shows the machine's files as drive Z.
set(source_folder ${PROJECT_SOURCE_DIR})
if(WIN32 AND CMAKE_CROSSCOMPILING)
    set(source_folder Z:${source_folder})
endif()

# One test program made of every file under FOLDER. Each file registers a Qt Test class (runner/suite.h).
# Those in a folder named linux are left out on other systems.
function(battlewright_test name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "BENCHMARK" "FOLDER;SHARES" "LINK")
    add_executable(${name})
    battlewright_sources(${name} ${arg_FOLDER})
    if(NOT LINUX)
        get_target_property(sources ${name} SOURCES)
        list(FILTER sources EXCLUDE REGEX "/linux/[^/]+$")
        set_target_properties(${name} PROPERTIES SOURCES "${sources}")
    endif()
    battlewright_program(${name} DESCRIPTION "Battlewright tests")
    target_link_libraries(${name} PRIVATE bw_test_runner ${arg_LINK})
    target_compile_definitions(${name} PRIVATE BATTLEWRIGHT_SOURCE_DIR="${source_folder}")
    # Tests spend their time in the libraries, so optimising them would only slow the build. But the libraries then call
    # the tests' unoptimised copies of std::string and the like, and a benchmark must time the code that ships.
    if(NOT MSVC)
        target_compile_options(${name} PRIVATE $<IF:$<BOOL:${arg_BENCHMARK}>,-O1,-O0>)
    endif()
    set_target_properties(${name} PROPERTIES AUTOMOC ON)
    # Windows finds a DLL only beside the program.
    if(NOT WIN32)
        set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
    endif()
    # A benchmark is built with the tests, so that it cannot rot, but is run by hand on a quiet machine.
    if(arg_BENCHMARK)
        return()
    endif()
    set(environment QT_QPA_PLATFORM=offscreen QT_QUICK_BACKEND=software)
    if(NOT arg_SHARES)
        add_test(NAME ${name} COMMAND ${name})
        set_tests_properties(${name} PROPERTIES TIMEOUT 600 ENVIRONMENT "${environment}")
        return()
    endif()
    foreach(share RANGE 1 ${arg_SHARES})
        add_test(NAME ${name}_${share} COMMAND ${name})
        set_tests_properties(${name}_${share} PROPERTIES TIMEOUT 600
            ENVIRONMENT "${environment};BATTLEWRIGHT_SHARE=${share};BATTLEWRIGHT_SHARES=${arg_SHARES}")
    endforeach()
endfunction()

# Fights played by keys, for the tests of the engine and of the samples.
add_library(bw_test_fights STATIC)
battlewright_sources(bw_test_fights engine/support)
target_link_libraries(bw_test_fights PUBLIC bw_test_runner bw_lab bw_pack)

battlewright_test(engine_tests FOLDER engine SHARES 2 LINK bw_test_fights bw_wording)
get_target_property(sources engine_tests SOURCES)
list(FILTER sources EXCLUDE REGEX "/tests/engine/support/")
set_target_properties(engine_tests PROPERTIES SOURCES "${sources}")

if(BATTLEWRIGHT_APP)
    battlewright_test(app_tests FOLDER app LINK bw_exchange bw_test_fights PkgConfig::sndfile)
    add_dependencies(app_tests battlewright)
    target_compile_definitions(app_tests PRIVATE BATTLEWRIGHT_PROGRAM="$<TARGET_FILE:battlewright>")
    battlewright_test(editor_tests FOLDER editor SHARES 8 LINK bw_editor)
    if(BATTLEWRIGHT_MONKEY)
        battlewright_test(monkey_tests FOLDER editor/monkey LINK bw_editor)
        target_sources(monkey_tests PRIVATE editor/driver.cpp editor/main.cpp)
    endif()
    battlewright_test(cli_tests FOLDER cli LINK bw_pack)
    add_dependencies(cli_tests battlewright battlewright-godot)
    add_dependencies(editor_tests battlewright-godot)
    if(TARGET linux-player)
        add_dependencies(editor_tests linux-player)
    endif()
    target_compile_definitions(cli_tests PRIVATE BATTLEWRIGHT_PROGRAM="$<TARGET_FILE:battlewright>"
        BATTLEWRIGHT_VERSION="${PROJECT_VERSION}")
endif()

if(BATTLEWRIGHT_APP AND LINUX AND BATTLEWRIGHT_WEB AND BATTLEWRIGHT_EMCC)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Network)
    battlewright_test(web_tests FOLDER web SHARES 2 LINK Qt6::Network bw_exchange bw_lab)
    add_dependencies(web_tests battlewright battlewright-web)
    target_compile_definitions(web_tests PRIVATE BATTLEWRIGHT_PROGRAM="$<TARGET_FILE:battlewright>"
        BATTLEWRIGHT_WEB_RUNTIME="$<TARGET_PROPERTY:battlewright-web,RUNTIME_FOLDER>")
endif()

if(BATTLEWRIGHT_APP AND LINUX)
    battlewright_test(fuzz_tests FOLDER fuzz LINK bw_exchange bw_wording)
    battlewright_test(limits_tests FOLDER limits LINK Battlewright::battlewright bw_editor)
    add_dependencies(limits_tests battlewright)
    target_compile_definitions(limits_tests PRIVATE BATTLEWRIGHT_PROGRAM="$<TARGET_FILE:battlewright>")
endif()
if(BATTLEWRIGHT_FUZZ)
    add_executable(fuzzer)
    battlewright_sources(fuzzer fuzz)
    get_target_property(sources fuzzer SOURCES)
    list(FILTER sources EXCLUDE REGEX "/fuzz/tests/[^/]+$")
    set_target_properties(fuzzer PROPERTIES SOURCES "${sources}" RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
    target_compile_definitions(fuzzer PRIVATE BATTLEWRIGHT_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
    target_link_libraries(fuzzer PRIVATE bw_exchange bw_wording Qt6::Test)
    target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
    # Every fuzz input spends its time in these layers. Optimising the others would only slow the build.
    foreach(layer bw_schema bw_formula bw_content bw_battle)
        target_compile_options(${layer} PRIVATE -O1)
    endforeach()
endif()

battlewright_test(stage_tests FOLDER stage LINK bw_stage bw_test_fights)
target_sources(stage_tests PRIVATE engine/properties/random_project.cpp)
if(BATTLEWRIGHT_APP)
    find_package(SDL2 REQUIRED)
    battlewright_test(player_tests FOLDER player LINK bw_player bw_exchange SDL2::SDL2)
    target_compile_definitions(player_tests PRIVATE BATTLEWRIGHT_PLAYER="$<TARGET_FILE:battlewright-player>")
    add_dependencies(player_tests battlewright-player)
endif()

if(BATTLEWRIGHT_APP)
    battlewright_test(capi_tests FOLDER capi LINK Battlewright::battlewright bw_exchange bw_test_fights)
    add_dependencies(capi_tests battlewright)
    target_compile_definitions(capi_tests PRIVATE BATTLEWRIGHT_PROGRAM="$<TARGET_FILE:battlewright>")
    battlewright_test(format_tests FOLDER formats LINK Battlewright::battlewright bw_exchange bw_test_fights)
    add_dependencies(format_tests battlewright)
    target_compile_definitions(format_tests PRIVATE BATTLEWRIGHT_PROGRAM="$<TARGET_FILE:battlewright>")
endif()

if(BATTLEWRIGHT_APP AND LINUX)
    enable_language(C)
    add_executable(terminal-battle ${PROJECT_SOURCE_DIR}/packaging/examples/terminal/main.c)
    target_link_libraries(terminal-battle PRIVATE Battlewright::battlewright)
    set_target_properties(terminal-battle PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
    # Prefers Debian's jsonschema to one that a Python version manager may have put on the PATH.
    find_program(BATTLEWRIGHT_JSONSCHEMA jsonschema HINTS /usr/bin)
    battlewright_test(host_tests FOLDER hosts LINK bw_pack)
    add_dependencies(host_tests battlewright battlewright-player terminal-battle)
    target_compile_definitions(host_tests PRIVATE
        BATTLEWRIGHT_PROGRAM="$<TARGET_FILE:battlewright>"
        BATTLEWRIGHT_PLAYER="$<TARGET_FILE:battlewright-player>"
        BATTLEWRIGHT_TERMINAL_EXAMPLE="$<TARGET_FILE:terminal-battle>"
        BATTLEWRIGHT_JSONSCHEMA="${BATTLEWRIGHT_JSONSCHEMA}")

    battlewright_test(promise_tests FOLDER promises LINK bw_exchange bw_wording ${CMAKE_DL_LIBS})
    add_dependencies(promise_tests battlewright battlewright-player battlewright_shared)
    target_compile_definitions(promise_tests PRIVATE
        BATTLEWRIGHT_PROGRAM="$<TARGET_FILE:battlewright>"
        BATTLEWRIGHT_PLAYER="$<TARGET_FILE:battlewright-player>"
        BATTLEWRIGHT_LIBRARY="$<TARGET_SONAME_FILE:battlewright_shared>")
    if(TARGET web_tests)
        add_dependencies(promise_tests battlewright-web)
        target_compile_definitions(promise_tests PRIVATE
            BATTLEWRIGHT_WEB_RUNTIME="$<TARGET_PROPERTY:battlewright-web,RUNTIME_FOLDER>")
    endif()
endif()

if(LINUX)
    battlewright_test(benchmarks BENCHMARK FOLDER benchmarks LINK bw_lab)
endif()
if(BATTLEWRIGHT_APP AND LINUX)
    battlewright_test(app_benchmarks BENCHMARK FOLDER app_benchmarks LINK bw_editor Battlewright::battlewright)
    target_sources(app_benchmarks PRIVATE editor/driver.cpp)
endif()
