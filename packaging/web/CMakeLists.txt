# The web runtime: the C interface as WebAssembly, its JavaScript module, and the parts of an exported page.

add_custom_target(battlewright-web ALL)
find_program(BATTLEWRIGHT_EMCC emcc DOC "Emscripten's compiler, for the web runtime")
if(NOT BATTLEWRIGHT_EMCC)
    message(STATUS "emcc was not found, so this build will not export web pages")
    return()
endif()

set(runtime ${resources}/web)
set(work ${CMAKE_CURRENT_BINARY_DIR})
file(MAKE_DIRECTORY ${runtime}/module ${runtime}/page ${work}/include)

# The system's include folder holds the host's C library too, so each header-only library is symlinked out of it.
foreach(header fmt/format.h nlohmann/json.hpp tl/expected.hpp utf8cpp/utf8.h)
    cmake_path(GET header PARENT_PATH library)
    find_path(BATTLEWRIGHT_${library}_HEADERS ${header} REQUIRED)
    file(CREATE_LINK ${BATTLEWRIGHT_${library}_HEADERS}/${library} ${work}/include/${library} SYMBOLIC)
endforeach()

# Compiles the engine's files that match the patterns as one unit. JavaScript unzips, so what reads zips stays out.
function(web_batch name flags)
    list(TRANSFORM ARGN PREPEND ${PROJECT_SOURCE_DIR}/ REGEX "^[^/]")
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} ${ARGN})
    list(FILTER sources EXCLUDE REGEX "/(zip|pack)\\.cpp$")
    list(TRANSFORM sources REPLACE "(.+)" "#include \"\\1\"\n")
    list(JOIN sources "" includes)
    file(CONFIGURE OUTPUT ${name}.cpp CONTENT "${includes}")
    add_custom_command(OUTPUT ${name}.o
        COMMAND ${CMAKE_CXX_COMPILER_LAUNCHER} ${BATTLEWRIGHT_EMCC} -std=c++20 ${flags} -DNDEBUG -ffp-contract=off
            -fwasm-exceptions
            -fvisibility=hidden -DFMT_HEADER_ONLY "-DBATTLEWRIGHT_VERSION=\"${PROJECT_VERSION}\""
            -I${PROJECT_SOURCE_DIR} -isystem ${work}/include -MD -MF ${name}.d -c ${name}.cpp -o ${name}.o
        DEPENDS ${work}/${name}.cpp DEPFILE ${work}/${name}.d
        COMMENT "Building ${name} for WebAssembly" VERBATIM)
    set(objects ${objects} ${work}/${name}.o PARENT_SCOPE)
endfunction()

# The battle and the bots are optimised for speed, as in the editor. The rest is optimised for size, since a page has
# to carry it.
web_batch(battle "-O3;-fno-math-errno" engine/battle/*.cpp engine/bots/*.cpp)
web_batch(content -Oz engine/schema/*.cpp engine/grid/*.cpp engine/formula/*.cpp engine/content/*.cpp)
web_batch(stage -Oz engine/route/*.cpp engine/playthrough/*.cpp engine/pack/*.cpp engine/wording/*.cpp engine/stage/*.cpp)
web_batch(capi -Oz engine/capi/*.cpp packaging/web/bridge.cpp)

# Linked standalone, with none of emscripten's JavaScript, since the module loads it. Linking above -O1 takes long and
# gains little.
add_custom_command(OUTPUT ${runtime}/module/battlewright.wasm
    COMMAND ${BATTLEWRIGHT_EMCC} -O1 -fwasm-exceptions --no-entry -sSTANDALONE_WASM -sDEFAULT_TO_CXX
        -sALLOW_MEMORY_GROWTH -sEXPORTED_FUNCTIONS=_malloc,_free -Wl,--strip-all
        --js-library ${CMAKE_CURRENT_SOURCE_DIR}/bridge.js ${objects} -o ${runtime}/module/battlewright.wasm
    DEPENDS ${objects} bridge.js COMMENT "Linking battlewright.wasm" VERBATIM)
set(parts ${runtime}/module/battlewright.wasm)

file(GLOB scripts CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} module/* page/* example.mjs)
foreach(script IN LISTS scripts)
    battlewright_copy(${CMAKE_CURRENT_SOURCE_DIR}/${script} ${runtime}/${script})
endforeach()
battlewright_copy(${PROJECT_SOURCE_DIR}/packaging/icon.svg ${runtime}/page/icon.svg)
configure_file(package.json.in ${runtime}/module/package.json @ONLY)

if(BATTLEWRIGHT_INTER)
    foreach(weight Regular SemiBold)
        battlewright_copy(${BATTLEWRIGHT_INTER}/Inter-${weight}.otf ${runtime}/page/Inter-${weight}.otf)
    endforeach()
endif()

# The module's types are in its comments. TypeScript projects read them as declarations.
find_program(BATTLEWRIGHT_TSC tsc HINTS /usr/bin DOC "TypeScript's compiler, for the web module's declarations")
if(BATTLEWRIGHT_TSC)
    file(GLOB module CONFIGURE_DEPENDS module/*.mjs)
    add_custom_command(OUTPUT ${runtime}/module/battlewright.d.mts
        COMMAND ${BATTLEWRIGHT_TSC} --allowJs --strict --declaration --emitDeclarationOnly --skipLibCheck
            --target es2022 --moduleResolution node --typeRoots ${work}/no-types
            --outDir ${runtime}/module ${module}
        DEPENDS ${module} COMMENT "Declaring the web module's types" VERBATIM)
    list(APPEND parts ${runtime}/module/battlewright.d.mts)
endif()

add_custom_target(bw_web_parts DEPENDS ${parts})
add_dependencies(battlewright-web bw_web_parts)
set_target_properties(battlewright-web PROPERTIES RUNTIME_FOLDER ${runtime})

battlewright_install_resource(${runtime})
