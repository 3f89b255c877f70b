# Builds for Windows on Linux, with the compiler and the libraries that scripts/get-windows-libraries keeps in its cache.

set(cache $ENV{XDG_CACHE_HOME})
if(NOT cache)
    set(cache $ENV{HOME}/.cache)
endif()
set(cache ${cache}/battlewright/windows)

set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR AMD64)
set(CMAKE_C_COMPILER ${cache}/mingw/bin/x86_64-w64-mingw32-gcc)
set(CMAKE_CXX_COMPILER ${cache}/mingw/bin/x86_64-w64-mingw32-g++)
set(CMAKE_RC_COMPILER ${cache}/mingw/bin/x86_64-w64-mingw32-windres)

list(APPEND CMAKE_FIND_ROOT_PATH ${cache}/libraries)
list(APPEND CMAKE_SYSTEM_PREFIX_PATH ${cache}/libraries)
set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_PACKAGE ONLY)
set(ENV{PKG_CONFIG_LIBDIR} ${cache}/libraries/lib/pkgconfig)

# moc, rcc and Qt's other tools run on the machine that builds.
set(QT_HOST_PATH ${cache}/qt-tools CACHE PATH "Qt for the machine that builds")
