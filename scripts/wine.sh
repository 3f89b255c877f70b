# shellcheck shell=bash
# A fresh Wine prefix in $scratch, with a screen and a sound server of its own. It ends with the script that sources this.

start_wine() {
    install_missing wine wine64 xvfb xdotool imagemagick pulseaudio pulseaudio-utils sox fonts-dejavu-core
    scratch=$(mktemp -d)
    # Wine is kept from fetching its browser and .NET, and from adding to the desktop's menus.
    export WINEPREFIX=$scratch/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree=;mshtml=;winemenubuilder.exe=;winedbg.exe=' LC_ALL=C.UTF-8
    Xvfb -displayfd 3 -screen 0 1440x900x24 -nolisten tcp 3>"$scratch/display" 2>/dev/null &
    screen=$!
    # Sound goes to no speaker, and can be recorded.
    export PULSE_SERVER=unix:$scratch/sound
    HOME=$scratch XDG_RUNTIME_DIR=$scratch pulseaudio -n --exit-idle-time=-1 --load=module-null-sink \
        --load="module-native-protocol-unix socket=$scratch/sound auth-anonymous=1" >/dev/null 2>&1 &
    sound=$!
    trap 'wineserver -k || true; kill "$screen" "$sound"; wait; rm -rf "$scratch"' EXIT
    # Windows does not have Inter, so neither may Wine.
    export FONTCONFIG_FILE=$scratch/fonts.conf
    echo "<fontconfig><include>/etc/fonts/fonts.conf</include>
        <selectfont><rejectfont><glob>*/inter/*</glob></rejectfont></selectfont></fontconfig>" >"$FONTCONFIG_FILE"
    eventually pactl info
    eventually test -s "$scratch/display"
    DISPLAY=:$(<"$scratch/display")
    export DISPLAY
    # Started on their own, Wine's services would hold open the pipes of whichever program came first.
    mkdir "$WINEPREFIX"
    wineserver --persistent </dev/null >/dev/null 2>&1
    # Wine links Desktop and Documents to the home folder of whoever makes the prefix.
    HOME=$scratch wine winecfg -v win10 </dev/null >/dev/null 2>&1
}

eventually() {
    local tries
    for ((tries = 0; tries < 600; ++tries)); do
        "$@" >/dev/null 2>&1 && return
        sleep 0.2
    done
    fail "This never came true: $*"
}
