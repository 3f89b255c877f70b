# libbattlewright: the same objects as the editor uses, linked into a shared library and gathered into an archive.

set(objects)
foreach(layer formula grid schema content battle bots route playthrough wording stage pack capi)
    list(APPEND objects $<TARGET_OBJECTS:bw_${layer}>)
    # So that the linker can leave out what only the editor calls.
    if(LINUX)
        target_compile_options(bw_${layer} PRIVATE -ffunction-sections -fdata-sections)
    endif()
endforeach()

# Makes `target` a shared library of the engine that needs only the system's C and C++ libraries, and exports only what
# the version script `exports` names.
find_library(BATTLEWRIGHT_STATIC_ZLIB NAMES libz.a zlibstatic zs zlib z REQUIRED)
set_property(GLOBAL PROPERTY BATTLEWRIGHT_OBJECTS ${objects})
function(battlewright_standalone target exports)
    get_property(objects GLOBAL PROPERTY BATTLEWRIGHT_OBJECTS)
    target_sources(${target} PRIVATE ${objects})
    target_link_libraries(${target} PRIVATE ${BATTLEWRIGHT_STATIC_ZLIB} Threads::Threads)
    if(LINUX)
        # Hidden visibility leaves the standard library's templates exported.
        target_link_options(${target} PRIVATE
            LINKER:--version-script=${exports} LINKER:--gc-sections LINKER:--as-needed LINKER:--no-undefined
            $<$<CONFIG:Release>:LINKER:--strip-all>)
        set_target_properties(${target} PROPERTIES LINK_DEPENDS ${exports})
    elseif(MINGW)
        # Windows has no copy of this compiler's C++ library.
        target_link_options(${target} PRIVATE -static $<$<CONFIG:Release>:LINKER:--strip-all>)
    endif()
endfunction()

add_library(battlewright_shared SHARED)
battlewright_standalone(battlewright_shared ${CMAKE_CURRENT_LIST_DIR}/exports.map)
set_target_properties(battlewright_shared PROPERTIES
    EXPORT_NAME battlewright
    VERSION ${PROJECT_VERSION}
    # The header only ever grows, so this does not follow the version.
    SOVERSION 0)
if(WIN32)
    set_target_properties(battlewright_shared PROPERTIES PREFIX "")
endif()

add_library(battlewright_static STATIC ${objects})
set_target_properties(battlewright_static PROPERTIES EXPORT_NAME static)
# A game in C is linked by the C compiler, which does not know of these.
set(runtime ${CMAKE_CXX_IMPLICIT_LINK_LIBRARIES})
list(FILTER runtime INCLUDE REGEX "^(stdc\\+\\+|c\\+\\+|m)$")
list(REMOVE_DUPLICATES runtime)
set_target_properties(battlewright_static PROPERTIES BATTLEWRIGHT_RUNTIME "${runtime}")
target_link_libraries(battlewright_static PRIVATE ZLIB::ZLIB Threads::Threads ${runtime})

foreach(library battlewright_shared battlewright_static)
    target_include_directories(${library} INTERFACE $<BUILD_INTERFACE:${CMAKE_CURRENT_LIST_DIR}>)
    set_target_properties(${library} PROPERTIES
        OUTPUT_NAME battlewright
        LINKER_LANGUAGE CXX
        LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib
        ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
    get_target_property(name ${library} EXPORT_NAME)
    add_library(Battlewright::${name} ALIAS ${library})
endforeach()
if(MSVC)
    # The import library has the plain name.
    set_target_properties(battlewright_static PROPERTIES OUTPUT_NAME battlewright_static)
endif()
