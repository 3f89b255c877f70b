# shellcheck shell=bash
# The packages that Battlewright needs on Debian 12 and Ubuntu 24.04, and how to get them. Other scripts source this.

# shellcheck source=scripts/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

# "a|b" takes the first that the distribution has.
# shellcheck disable=SC2034
BUILD_PACKAGES=(
    g++ cmake ninja-build ccache pkgconf
    python3-jsonschema # A test holds packs to their schema.
    libcli11-dev libexpected-dev libfmt-dev libsndfile1-dev libsqlite3-dev libutfcpp-dev nlohmann-json3-dev zlib1g-dev
    qt6-base-dev qt6-declarative-dev qt6-multimedia-dev qt6-svg-dev libgl-dev libxkbcommon-dev
    qt6-tools-dev qt6-tools-dev-tools qt6-l10n-tools # lupdate and lrelease, and the CMake package that finds them.
    libcsv-dev libogg-dev libpng-dev librsvg2-dev
    libsdl2-dev # Gamepads.
    emscripten node-typescript # The web runtime.
    patchelf # The player in an exported game.
    git # A test merges the text form.
    # Loaded at run time, so the build succeeds without them.
    'libqt6gui6t64|libqt6gui6' # The xcb and offscreen platforms, and JPEG.
    qt6-qpa-plugins libqt6svg6 qt6-image-formats-plugins
    qml6-module-qtqml qml6-module-qtqml-workerscript qml6-module-qtquick qml6-module-qtquick-controls
    qml6-module-qtquick-layouts qml6-module-qtquick-templates qml6-module-qtquick-window
    qt6-translations-l10n # Qt's own dialogs.
    fontconfig fonts-inter fonts-dejavu-core
    fonts-noto-cjk # For games in Japanese, Chinese and Korean.
)
# shellcheck disable=SC2034
TEST_PACKAGES=('chromium|chromium-browser' 'firefox-esr|firefox')
# shellcheck disable=SC2034
LINT_PACKAGES=(clang clang-format clang-tidy qt6-declarative-dev-tools shellcheck jq node-typescript)
# shellcheck disable=SC2034
FUZZ_PACKAGES=(clang libclang-rt-dev llvm) # The last names the lines of a stack.

# shellcheck disable=SC2034
EXAMPLE_PACKAGES=(libsdl2-image-dev libsdl2-mixer-dev libsdl2-ttf-dev libfontconfig-dev desktop-file-utils jq)
# shellcheck disable=SC2034
GODOT_PACKAGES=(
    jq unzip zip xvfb xdotool
    # Godot loads these when it opens a window.
    libegl1 libgl1 libgl1-mesa-dri libgles2 libxcursor1 libxi6 libxinerama1 libxkbcommon0 libxrandr2
)

is_installed() {
    [[ $(dpkg-query --show --showformat='${db:Status-Status}\n' "$1" 2>/dev/null) =~ (^|$'\n')installed ]]
}

is_offered() {
    [[ $(LC_ALL=C apt-cache policy "$1") == *'Candidate: '[0-9]* ]]
}

# Prints the first name of "a|b" that passes the test.
first_that() {
    local name
    for name in ${2//|/ }; do
        if "$1" "$name"; then
            echo "$name"
            return
        fi
    done
    return 1
}

as_root() {
    if ((EUID == 0)); then
        "$@"
    elif command -v sudo >/dev/null; then
        sudo "$@"
    else
        echo "Installing packages needs root, and sudo is not installed. Run this once as root." >&2
        return 1
    fi
}

install_missing() {
    if ! command -v apt-get >/dev/null; then
        echo "This system has no apt. If the build fails, install your system's equivalents of: $*" >&2
        return
    fi
    local package missing=() names=()
    for package in "$@"; do
        first_that is_installed "$package" >/dev/null || missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0

    echo "Installing the missing packages: ${missing[*]}" >&2
    as_root apt-get update -qq >&2
    for package in "${missing[@]}"; do
        names+=("$(first_that is_offered "$package" || echo "${package%%|*}")")
    done
    # A desktop may be installing its own updates, so wait for the lock.
    as_root env DEBIAN_FRONTEND=noninteractive apt-get -o DPkg::Lock::Timeout=600 install -y -qq \
        --no-install-recommends "${names[@]}" >&2
}

# Runs apt-get on another suite of Debian, with its state in a folder of its own, so that the system is not changed.
# Usage: other_suite FOLDER deb|deb-src SUITE ARGUMENT...
other_suite() {
    local folder=$1 type=$2 suite=$3 mirror
    shift 3
    local private=(-o Dir::Etc::SourceList="$folder/sources.list" -o Dir::Etc::SourceParts=/dev/null
        -o Dir::State::Lists="$folder/lists" -o Dir::State::Status="$folder/status" -o Dir::Cache="$folder"
        -o APT::Sandbox::User="$(id -un)")
    if [[ ! -e $folder/updated ]]; then
        install_missing debian-archive-keyring
        mkdir -p "$folder"/{lists,archives}/partial
        : >"$folder/status"
        # shellcheck disable=SC2016 # apt fills this in.
        mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Origin: Debian' 'Label: Debian' | sed -n 1p)
        echo "$type [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] ${mirror:-http://deb.debian.org/debian}" \
            "$suite main" >"$folder/sources.list"
        apt-get "${private[@]}" update -qq
        touch "$folder/updated"
    fi
    apt-get "${private[@]}" "$@"
}

# Installs packages of conda-forge into a folder of their own, unless they are there already.
# Usage: conda_forge FOLDER PACKAGE...
conda_forge() {
    local folder=$1
    shift
    [[ -e $folder/ready ]] && return
    if ! command -v micromamba >/dev/null; then
        echo "Debian has no $*. Put micromamba on the PATH, to install it from conda-forge." >&2
        return 1
    fi
    echo "Installing $* into $folder" >&2
    rm -rf "$folder"
    micromamba create --yes --quiet --prefix "$folder" --override-channels --channel conda-forge "$@" >&2
    touch "$folder/ready"
}
