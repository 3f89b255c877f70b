cmake_minimum_required(VERSION 3.25)
project(Battlewright VERSION 0.1.0 LANGUAGES CXX)

option(BATTLEWRIGHT_APP "Build the editor, the command line and the player, which need Qt" ${PROJECT_IS_TOP_LEVEL})
option(BATTLEWRIGHT_TESTS "Build the tests and benchmarks" ${PROJECT_IS_TOP_LEVEL})
option(BATTLEWRIGHT_INSTALL "Give cmake --install and CPack their rules" ${PROJECT_IS_TOP_LEVEL})
option(BATTLEWRIGHT_WERROR "Treat compiler warnings as errors" OFF)
option(BATTLEWRIGHT_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(BATTLEWRIGHT_FUZZ "Build the fuzzer, which needs clang" OFF)
option(BATTLEWRIGHT_UNITY "Compile each folder's files in batches, which is several times faster" ON)
option(BATTLEWRIGHT_GODOT "Build the Godot add-on" ${BATTLEWRIGHT_APP})
option(BATTLEWRIGHT_WEB "Build the web runtime, if emcc is found" ${BATTLEWRIGHT_APP})

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

find_program(CCACHE ccache)
if(CCACHE AND PROJECT_IS_TOP_LEVEL)
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CCACHE})
endif()

if(WIN32)
    add_compile_definitions(NOMINMAX WIN32_LEAN_AND_MEAN _WIN32_WINNT=0x0A00 _CRT_SECURE_NO_WARNINGS)
endif()

if(BATTLEWRIGHT_SANITIZE)
    add_compile_options(-fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS)
    add_link_options(-fsanitize=address,undefined)
endif()

if(BATTLEWRIGHT_FUZZ)
    # All of our formats are text, so tracing the comparisons of numbers would cost time and guide nothing.
    add_compile_options(-fsanitize=fuzzer-no-link -fno-sanitize-coverage=trace-cmp,stack-depth)
endif()

# Gives a target our include root, warnings and batching, and every source file under the given folders.
function(battlewright_sources target)
    foreach(folder IN LISTS ARGN)
        file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
        target_sources(${target} PRIVATE ${sources})
    endforeach()
    target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
    # A fused multiply-add rounds differently, and a battle must give the same bits on every processor.
    if(MSVC)
        # Warning 5030 is about the gnu:: attributes, which are only hints to the optimiser.
        target_compile_options(${target} PRIVATE /fp:precise /utf-8 /bigobj /permissive- /Zc:preprocessor /wd5030)
    else()
        target_compile_options(${target} PRIVATE -ffp-contract=off -Wall -Wextra -Wpedantic
            -Wno-missing-field-initializers -Werror=switch $<$<BOOL:${MINGW}>:-Wa,-mbig-obj>)
    endif()
    # Optimising, GCC 12 sees an overlap in every "literal" + std::string.
    if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
        target_compile_options(${target} PRIVATE -Wno-restrict)
    endif()
    # GCC 15 sees an index out of bounds inside fmt, and takes the cleaning up of a temporary in one branch of a
    # condition for a use of it.
    if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 15)
        target_compile_options(${target} PRIVATE -Wno-error=array-bounds -Wno-dangling-pointer)
    endif()
    set_target_properties(${target} PROPERTIES
        COMPILE_WARNING_AS_ERROR ${BATTLEWRIGHT_WERROR}
        UNITY_BUILD ${BATTLEWRIGHT_UNITY}
        UNITY_BUILD_BATCH_SIZE 40)
endfunction()

# Optimising is most of a first build's time, so a release spends it only where it is felt.
function(battlewright_optimise level)
    foreach(target IN LISTS ARGN)
        target_compile_options(${target} PRIVATE $<$<AND:$<CONFIG:Release>,$<NOT:$<BOOL:${MSVC}>>>:-O${level}>)
    endforeach()
endfunction()

# One layer of the architecture: the folder of that name, as the static library bw_<layer>.
function(battlewright_layer layer)
    add_library(bw_${layer} STATIC)
    battlewright_sources(bw_${layer} ${layer})
    target_link_libraries(bw_${layer} PUBLIC ${ARGN})
endfunction()

include(packaging/resources.cmake)
include(packaging/windows/program.cmake)

add_subdirectory(engine)
add_subdirectory(app/platform)
if(BATTLEWRIGHT_APP)
    # Found here, so that the tests see its targets too.
    find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Multimedia Quick QuickControls2 Svg Widgets)
    # What a later Qt offers in place of the functions that it deprecates, 6.4 may lack.
    if(Qt6_VERSION VERSION_GREATER_EQUAL 6.5)
        set_property(TARGET Qt6::Core APPEND PROPERTY INTERFACE_COMPILE_DEFINITIONS QT_WARN_DEPRECATED_UP_TO=0x060400)
    endif()
    add_subdirectory(app)
endif()
if(BATTLEWRIGHT_WEB)
    add_subdirectory(packaging/web)
endif()
if(BATTLEWRIGHT_GODOT)
    add_subdirectory(packaging/godot)
endif()
if(BATTLEWRIGHT_APP AND LINUX)
    add_subdirectory(packaging/player)
endif()
if(BATTLEWRIGHT_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
if(BATTLEWRIGHT_INSTALL)
    include(packaging/install.cmake)
endif()
