# What `cmake --install` puts where. Nothing installed names the prefix, so any --prefix works.

include(CMakePackageConfigHelpers)
include(GNUInstallDirs)
set(packaging ${CMAKE_CURRENT_LIST_DIR})
set(generated ${PROJECT_BINARY_DIR}/packaging)
set(documents ${CMAKE_INSTALL_DATAROOTDIR}/doc/battlewright)
set(package ${CMAKE_INSTALL_LIBDIR}/cmake/Battlewright)

foreach(library shared static)
    install(TARGETS battlewright_${library} EXPORT ${library} INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
    install(EXPORT ${library} NAMESPACE Battlewright:: FILE Battlewright-${library}-targets.cmake DESTINATION ${package})
endforeach()
install(FILES ${PROJECT_SOURCE_DIR}/engine/capi/battlewright.h TYPE INCLUDE)
write_basic_package_version_file(${generated}/BattlewrightConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${packaging}/library/BattlewrightConfig.cmake ${generated}/BattlewrightConfigVersion.cmake
    DESTINATION ${package})

file(RELATIVE_PATH includedir_from_libdir ${CMAKE_INSTALL_FULL_LIBDIR} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
get_target_property(runtime_flags battlewright_static BATTLEWRIGHT_RUNTIME)
list(TRANSFORM runtime_flags PREPEND -l)
list(JOIN runtime_flags " " runtime_flags)
configure_file(${packaging}/library/battlewright.pc.in ${generated}/battlewright.pc @ONLY)
install(FILES ${generated}/battlewright.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

install(FILES ${PROJECT_SOURCE_DIR}/README.md DESTINATION ${documents})
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION ${documents} RENAME copyright)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs ${packaging}/examples DESTINATION ${documents})

if(NOT BATTLEWRIGHT_APP)
    return()
endif()

install(TARGETS battlewright battlewright-player)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/projects/ DESTINATION ${CMAKE_INSTALL_DATADIR}/battlewright/samples)
install(FILES ${packaging}/desktop/battlewright.desktop ${packaging}/desktop/battlewright-player.desktop
    DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/applications)
install(FILES ${packaging}/desktop/battlewright.xml DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/mime/packages)
install(FILES ${packaging}/icon.svg DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/icons/hicolor/scalable/apps
    RENAME battlewright.svg)
foreach(page battlewright.1 battlewright-player.1)
    configure_file(${packaging}/man/${page} ${generated}/${page} @ONLY)
    file(ARCHIVE_CREATE OUTPUT ${generated}/${page}.gz PATHS ${generated}/${page} FORMAT raw COMPRESSION GZip)
    install(FILES ${generated}/${page}.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
endforeach()

include(${packaging}/debian.cmake)
