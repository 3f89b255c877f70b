# find_package(Battlewright) gives Battlewright::battlewright, the shared library, which needs no other package.
# COMPONENTS static adds Battlewright::static, which needs zlib's.

include(${CMAKE_CURRENT_LIST_DIR}/Battlewright-shared-targets.cmake)

foreach(_battlewright_component IN LISTS Battlewright_FIND_COMPONENTS)
    if(_battlewright_component STREQUAL "static")
        include(CMakeFindDependencyMacro)
        find_dependency(Threads)
        find_dependency(ZLIB)
        include(${CMAKE_CURRENT_LIST_DIR}/Battlewright-static-targets.cmake)
        set(Battlewright_static_FOUND TRUE)
    elseif(Battlewright_FIND_REQUIRED_${_battlewright_component})
        set(Battlewright_FOUND FALSE)
        set(Battlewright_NOT_FOUND_MESSAGE "There is no component ${_battlewright_component}. The only one is static.")
    endif()
endforeach()
