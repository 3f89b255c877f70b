find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Quick QuickControls2 Sql Svg Widgets)
add_subdirectory(editor)
