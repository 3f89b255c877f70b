# Built even without the rest of app/, since it needs no Qt. That lets a quick check compile it for Windows.

if(WIN32)
    set(folders windows)
elseif(APPLE)
    set(folders posix macos)
else()
    set(folders posix linux)
endif()

find_package(Threads REQUIRED)
add_library(bw_platform STATIC)
battlewright_sources(bw_platform ${folders})
battlewright_optimise(1 bw_platform)
target_link_libraries(bw_platform PUBLIC Threads::Threads)
