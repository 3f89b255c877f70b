# shellcheck shell=bash
# Small helpers that the scripts share.

# shellcheck disable=SC2034
CACHE=${XDG_CACHE_HOME:-$HOME/.cache}/battlewright

fail() {
    echo "$(basename "$0"): $*" >&2
    exit 1
}

# Runs a command, and shows its output only if it fails. It needs the caller's $scratch folder.
quietly() {
    "$@" >"${scratch:?}/log" 2>&1 || {
        cat "$scratch/log" >&2
        fail "This failed: $*"
    }
}

# Fails, and prints them, if a shared library needs others than the system's C and C++ libraries.
needs_only_system_libraries() {
    ! readelf --dynamic "$1" | grep NEEDED | grep -vE '\[(libc|libm|libgcc_s|libstdc\+\+|ld-linux[^.]*)\.so'
}

project_version() {
    sed -nE 's/^project\(Battlewright VERSION ([0-9.]+).*/\1/p' CMakeLists.txt
}

# Prints the names of the functions in a copy of battlewright.h, sorted.
header_functions() {
    sed -nE 's/^BW_API [^(]*\b(bw_\w+)\(.*/\1/p' "$1" | sort
}
