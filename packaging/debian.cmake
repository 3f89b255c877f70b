# The Debian package: `cpack --config build/CPackConfig.cmake -B build`.

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME battlewright)
set(CPACK_PACKAGE_CONTACT "The Battlewright maintainers <maintainers@battlewright.invalid>")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "visual editor and runtime for role-playing battles")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "Edit heroes, enemies, skills and troops, play-test them in a live preview,
balance them by simulation, and export packs or playable web pages.

It has the editor and its command line, a player for packs, and
libbattlewright, which plays the same battles in a C or C++ game.")
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS_POLICY ">=")

# dpkg-shlibdeps finds what is linked. These are loaded at run time, so it cannot.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(loaded
    qt6-qpa-plugins libqt6svg6 qt6-image-formats-plugins qt6-translations-l10n
    qml6-module-qtqml qml6-module-qtqml-workerscript qml6-module-qtquick qml6-module-qtquick-controls
    qml6-module-qtquick-layouts qml6-module-qtquick-templates qml6-module-qtquick-window
    fontconfig fonts-inter fonts-dejavu-core)
list(JOIN loaded ", " CPACK_DEBIAN_PACKAGE_DEPENDS)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "qt6-wayland, shared-mime-info, hicolor-icon-theme")
# Fonts for Japanese, Chinese and Korean; and what the static library links to.
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "fonts-noto-cjk, zlib1g-dev")

include(CPack)
