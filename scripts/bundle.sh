# shellcheck shell=bash
# Gathers what our programs need at run time, so that they work on a computer without Qt. Other scripts source this.

# What every Linux desktop has, and must be the desktop's own to work with its drivers, fonts and sound.
LINUX_OWN='^(ld-linux.*|lib(c|m|dl|rt|pthread|resolv|gcc_s|stdc\+\+|z|expat|dbus-1|udev|systemd|fontconfig|freetype'
LINUX_OWN+='|harfbuzz|g(lib|object|io|module)-2\.0|E?GL.*|OpenGL|drm|gbm|X11.*|Xext|Xfixes|wayland-.*'
LINUX_OWN+='|xcb(-(glx|randr|render|shape|shm|sync|xfixes))?|lzma|zstd|asound|pulse.*))\.so'

# Copies the libraries that the files need, and those that they need in turn, from the first of the folders that has
# each. A library that is in none of them is the system's.
# Usage: copy_libraries OBJDUMP INTO FOLDER[:FOLDER...] FILE...
copy_libraries() {
    local objdump=$1 into=$2 folders name folder copied
    IFS=: read -ra folders <<<"$3"
    shift 3
    mkdir -p "$into"
    while (($# > 0)); do
        copied=()
        while read -r name; do
            [[ -e $into/$name || $name =~ $LINUX_OWN ]] && continue
            for folder in "${folders[@]}"; do
                if [[ -e $folder/$name ]]; then
                    cp --dereference "$folder/$name" "$into"
                    copied+=("$into/$name")
                    break
                fi
            done
        done < <("$objdump" -p "$@" | sed -nE 's/^\s*(NEEDED|DLL Name:)\s+//p' | sort -u)
        set -- "${copied[@]}"
    done
}

# Copies those of Qt's plugins and QML modules that match the patterns, and tells Qt where they are.
# Usage: copy_qt QT_FOLDER INTO PATTERN...
copy_qt() {
    local qt=$1 into=$2 pattern file
    shift 2
    for pattern in "$@"; do
        # shellcheck disable=SC2086 # It is a pattern.
        for file in "$qt"/$pattern; do
            [[ -f $file && $file != *.qmltypes ]] && install -Dm644 "$file" "$into/runtime/${file#"$qt"/}"
        done
    done
    printf '[Paths]\nPrefix = runtime\nPlugins = plugins\nQmlImports = qml\n' >"$into/qt.conf"
}

PLAYER_QT=('plugins/imageformats/*q'{jpeg,webp,svg}.'*' 'plugins/iconengines/*' 'qml/QtQuick/*' 'qml/QtQuick/Window/*'
    'qml/QtQml/*' 'qml/QtQml/'{Base,Models,WorkerScript}'/*')

copy_own_licences() {
    mkdir -p "$1"
    cp LICENSE "$1/Battlewright.txt"
    cp /usr/share/doc/fonts-inter/copyright "$1/fonts-inter.txt"
    # Debian's copyright files refer to these.
    for licence in Apache-2.0 GPL-2 GPL-3 LGPL-2 LGPL-2.1 LGPL-3; do cp "/usr/share/common-licenses/$licence" "$1/$licence.txt"; done
}

# Usage: bundle_for_windows INTO [PATTERN...], with the programs already in INTO.
bundle_for_windows() {
    local into=$1 cache=${CACHE:?}/windows binaries
    local mingw=$cache/mingw/bin/x86_64-w64-mingw32
    copy_qt "$cache/libraries" "$into" plugins/platforms/qwindows.dll "${PLAYER_QT[@]}" "${@:2}"
    mapfile -t binaries < <(find "$into" -name resources -prune -o \( -name '*.exe' -o -name '*.dll' \) -print)
    copy_libraries "$mingw-objdump" "$into" "$cache/libraries/bin:$cache/mingw/x86_64-w64-mingw32/lib" "${binaries[@]}"
    "$mingw-strip" --preserve-dates "$into"/*.exe "$into"/lib{stdc++,gcc_s}*.dll
    copy_own_licences "$into/licences"
    cp "$cache"/libraries/licences/* "$into/licences"
}

# Usage: bundle_for_linux INTO QT_FOLDER, with the player already in INTO.
bundle_for_linux() {
    local into=$1 qt=$2 binaries package
    copy_qt "$qt" "$into" 'plugins/platforms/libq'{xcb,offscreen}.so 'plugins/xcbglintegrations/*' \
        'plugins/platforminputcontexts/libcompose*' "${PLAYER_QT[@]}"
    mapfile -t binaries < <(find "$into" -name '*.so')
    copy_libraries objdump "$into/runtime/lib" "$(dirname "$qt")" "$into/battlewright-player" "${binaries[@]}"
    strip "$into/battlewright-player"
    # Unlike a RUNPATH, the program's RPATH also serves what its libraries load, unless they have a RUNPATH themselves.
    find "$into" -name '*.so*' -exec patchelf --remove-rpath {} +
    # shellcheck disable=SC2016 # The loader fills this in.
    patchelf --force-rpath --set-rpath '$ORIGIN/runtime/lib' "$into/battlewright-player"
    copy_own_licences "$into/licences"
    # The named ones are compiled into the player.
    for package in $(find "$into" -name '*.so*' -printf '*/%f\n' | xargs dpkg --search | cut -d: -f1 | sort -u) \
        libcli11-dev libexpected-dev libfmt-dev libutfcpp-dev nlohmann-json3-dev; do
        # A container may have been set up to leave the documents out.
        [[ -e /usr/share/doc/$package/copyright ]] || continue
        { dpkg-query --show --showformat='Source: ${source:Package}\nVersion: ${source:Version}\n\n' "$package" &&
            cat "/usr/share/doc/$package/copyright"; } >"$into/licences/$package.txt"
    done
}
