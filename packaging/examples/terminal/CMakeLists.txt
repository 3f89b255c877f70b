cmake_minimum_required(VERSION 3.16)
project(TerminalBattle LANGUAGES C)

find_package(Battlewright REQUIRED)

add_executable(terminal-battle main.c)
target_compile_features(terminal-battle PRIVATE c_std_99)
target_link_libraries(terminal-battle PRIVATE Battlewright::battlewright)
