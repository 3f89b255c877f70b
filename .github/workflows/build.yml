name: Build and test

on: [push, pull_request]

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-24.04
    container: debian:12
    timeout-minutes: 90
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends git ca-certificates bzip2 curl
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
      - run: bash .ci/run

  windows:
    runs-on: windows-2022
    timeout-minutes: 240
    steps:
      - uses: actions/checkout@v4
      - uses: ilammy/msvc-dev-cmd@v1
      - uses: jurplel/install-qt-action@v4
        with:
          version: 6.8.2
          modules: qtimageformats qtmultimedia
          cache: true
      - uses: actions/cache@v4
        with:
          path: ~\AppData\Local\vcpkg\archives
          key: vcpkg-${{ hashFiles('.github/workflows/build.yml') }}
      - name: Install the libraries
        run: >
          vcpkg install --triplet x64-windows cli11 fmt libcsv libogg libpng librsvg libsndfile nlohmann-json pkgconf
          sdl2 sqlite3 tl-expected utfcpp zlib
      - name: Configure
        run: >
          cmake --preset default --toolchain "$env:VCPKG_INSTALLATION_ROOT/scripts/buildsystems/vcpkg.cmake"
          -DCMAKE_C_COMPILER=cl -DCMAKE_CXX_COMPILER=cl -DBATTLEWRIGHT_WEB=OFF
          "-DPKG_CONFIG_EXECUTABLE=$env:VCPKG_INSTALLATION_ROOT/installed/x64-windows/tools/pkgconf/pkgconf.exe"
      - run: cmake --build --preset default
      - run: ctest --preset default

  macos:
    runs-on: macos-15
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
      - uses: jurplel/install-qt-action@v4
        with:
          version: 6.8.2
          modules: qtimageformats qtmultimedia
          cache: true
      - run: brew install cli11 fmt libcsv libogg libpng librsvg libsndfile ninja nlohmann-json pkgconf sdl2 tl-expected utf8cpp
      - run: cmake --preset default -DBATTLEWRIGHT_WEB=OFF
      - run: cmake --build --preset default
      - run: ctest --preset default
