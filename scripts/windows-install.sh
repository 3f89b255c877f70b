# shellcheck shell=bash
# The step `install` of scripts/test-windows: a designer's first hour, by real clicks and keys.

window_named() {
    xdotool search --onlyvisible --name "$1"
}

is_closed() {
    ! window_named "$1"
}

# Without a window manager, nothing gets the keyboard by itself.
focus() {
    eventually window_named "$1"
    sleep 3
    xdotool windowfocus "$(window_named "$1" | tail -n 1)"
}

shot() {
    import -window root "$screenshots/$1.png"
}

has_key() {
    wine reg query "HKCU\\Software\\$1" >/dev/null 2>&1
}

default_value() {
    wine reg query "HKCU\\Software\\Classes\\$1" /ve | tr -d '\r' | sed -nE 's/.*REG_SZ +//p'
}

install_by_hand() {
    wine "$1" &
    focus 'Battlewright Setup'
    shot 1-installer
    xdotool key Return
    eventually has_key "$uninstall_key"
    [[ -n $(find "$user/AppData/Roaming" -name Battlewright.lnk) ]] || fail "There is no Start menu entry."
    diff -r Battlewright "$installed" | grep -v uninstall-battlewright.exe && fail "The installer and the zip differ."
    focus 'Battlewright Setup'
    xdotool key Return
}

edit_and_export() {
    focus Emberfall.battle
    sleep 5
    xdotool mousemove 420 100 click 1 sleep 1 key ctrl+a type 'Sparks on Windows'
    xdotool key Return sleep 1 key ctrl+k sleep 1 type 'Export Windows'
    xdotool sleep 1 key Return
    focus Folder
    xdotool mousemove 420 470 click 1 sleep 1 type 'C:\games'
    xdotool key Return
    eventually test -e "$game/runtime/version.txt"
    focus Emberfall.battle
    shot 2-editor
    wine "$installed/uninstall-battlewright.exe" /S '_?='"$(winepath --windows "$installed")" || true
    [[ -e $installed/battlewright.exe ]] || fail "The uninstaller ran while the editor was open."
    wine taskkill /f /im battlewright-editor.exe
    eventually is_closed Emberfall.battle
    [[ $(on_linux csv export "$project" troops) == *'Sparks on Windows'* ]] || fail "The edit was lost."

    # Wine does not look at a user's own file types, so this does what Explorer would on a double click.
    local type command
    type=$(default_value .battle)
    command=$(default_value "$type\\shell\\open\\command")
    printf '%s\r\n' "${command/'%1'/"$(winepath --windows "$project")"}" >open.bat
    wine cmd /c open.bat &
    focus Emberfall.battle
    shot 3-reopened
    xdotool key ctrl+q
    eventually is_closed Emberfall.battle
}

play_the_game() {
    wine "$game/Emberfall.exe" &
    local player=$! presses
    focus '^Emberfall$'
    shot 4-game
    xdotool key Down Return
    timeout 8 parec --device=null.monitor --file-format=wav heard.wav &
    for ((presses = 0; presses < 18; ++presses)); do xdotool sleep 0.5 key Return; done
    shot 5-fight
    sox heard.wav -n stat 2>&1 | awk '/^RMS +amplitude/ { loud = $3 > 0.01 } END { exit !loud }' || fail "The game is silent."
    wine taskkill /im Emberfall.exe
    wait "$player" || fail "The game did not end well."

    rm "$game/Emberfall.battlepack"
    wine start /unix "$game/Emberfall.exe" </dev/null >/dev/null 2>&1
    focus 'cannot start'
    shot 6-no-pack
    xdotool key Return
}

uninstall_by_hand() {
    cp "$project" "$installed/samples/Mine.battle"
    wine "$installed/uninstall-battlewright.exe"
    focus 'Battlewright Uninstall'
    shot 7-uninstaller
    xdotool key Return
    eventually test ! -e "$installed/uninstall-battlewright.exe"
    sleep 3
    shot 8-uninstalled
    [[ $(find "$installed" -mindepth 1 -printf '%P ') == 'samples samples/Mine.battle ' && -e $project ]] ||
        fail "The uninstaller did not leave exactly the projects."
    [[ -z $(find "$user/AppData/Roaming" -name Battlewright.lnk) ]] || fail "The Start menu entry is left."
    for key in "$uninstall_key" Classes\\{.battle,.battlepack,Battlewright.Project,Battlewright.Pack}; do
        ! has_key "$key" || fail "The registry still has $key."
    done
}

# Usage: test_installer SETUP SCREENSHOTS
test_installer() {
    screenshots=$2
    user=$WINEPREFIX/drive_c/users/$(id -un)
    installed=$user/AppData/Local/Programs/Battlewright
    project=$user/AppData/Roaming/Battlewright/Battlewright/Emberfall.battle
    game="$WINEPREFIX/drive_c/games/Emberfall (Windows)"
    uninstall_key='Microsoft\Windows\CurrentVersion\Uninstall\Battlewright'
    mkdir -p "$screenshots" "$WINEPREFIX/drive_c/games"
    install_by_hand "$1"
    edit_and_export
    play_the_game
    uninstall_by_hand
}
