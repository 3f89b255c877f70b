cmake_minimum_required(VERSION 3.16)
project(SdlBattle LANGUAGES C)

find_package(Battlewright REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(media REQUIRED IMPORTED_TARGET sdl2>=2.0.18 SDL2_image SDL2_mixer SDL2_ttf>=2.0.18 fontconfig)

add_executable(sdl2-battle main.c assets.c painter.c)
target_compile_features(sdl2-battle PRIVATE c_std_99)
target_link_libraries(sdl2-battle PRIVATE Battlewright::battlewright PkgConfig::media m)
