#!/usr/bin/env bash
# A project fetches Silt from a git URL, as docs/embedding.md says: first on a machine with none of its libraries.
source "$(dirname "$0")/stranger.sh"
needs git
export GIT_CONFIG_GLOBAL=/dev/null GIT_CONFIG_NOSYSTEM=1 CXX=/no/such/compiler
if command -v ninja >/dev/null; then export CMAKE_GENERATOR=Ninja; fi

# The working tree, so that what is not yet committed is tested too.
mkdir origin
cp -R "$SILT_SOURCE_DIR"/{CMakeLists.txt,apps,bench,cmake,data,examples,fuzz,include,packaging,src} origin
check "no source is a symbolic link, which some checkouts break" not grep . <(find origin -type l)
git -C origin init -q -b main
git -C origin add .
git -C origin -c user.name=Test -c user.email=test@example.org commit -qm Silt
listing '# CMakeLists.txt, with FetchContent' | sed "s|https://[^ ]*|file://$folder/origin|" >CMakeLists.txt

bare_machine=(-DCMAKE_FIND_ROOT_PATH="$folder/nothing" -DCMAKE_FIND_ROOT_PATH_MODE_{LIBRARY,INCLUDE}"=ONLY")
listing '/* main.c, without scenes */' >main.c
is_refused() { ! cmake -S . -B build "${bare_machine[@]}" >complaint 2>&1; }
check "without its libraries, CMake stops" is_refused
check "and names the packages" grep -q 'apt-get install libfyaml-dev libgif-dev libzstd-dev libxxhash-dev libpng-dev' complaint
check "and the option" grep -q -e -DSILT_BUILD_IO=OFF complaint

check "with that option, it goes on" quietly cmake build -DSILT_BUILD_IO=OFF
check "and builds" quietly cmake --build build
check "a world that is described in C runs" prints grit build/game
check "on libc alone" not grep -vE '^(lib(c|m|pthread)\.so|ld-)' <(linked_to build/game)

listing '/* main.c */' >main.c
check "the first program has 15 lines at most" test "$(wc -l <main.c)" -le 15
check "with the libraries, CMake finds them" quietly \
    cmake build -U SILT_BUILD_IO -U 'CMAKE_FIND_ROOT_PATH*' -DCMAKE_PREFIX_PATH="$SILT_DEPS_DIR"
check "and builds" quietly cmake --build build
check "a scene runs" prints sand build/game

check "nothing else was fetched" prints silt-src find build/_deps -maxdepth 1 -name '*-src' -printf '%f\n'
check "no SDL, cmocka or C++ was looked for" not grep -E '^(SDL|SILT_(cmocka|imgui)|CMAKE_CXX_COMPILER)' build/CMakeCache.txt
check "no program or test was made" not grep . <(find build/_deps/silt-build -name CMakeFiles -prune -o -type f \
    \( -executable -o -name CTestTestfile.cmake \) -print)
check "the host keeps its build type" grep -qx CMAKE_BUILD_TYPE:STRING= build/CMakeCache.txt
quietly cmake --install build --prefix installed
check "and installs nothing of Silt's" test ! -e installed

echo 'add_executable(game_shared main.c)
target_link_libraries(game_shared PRIVATE silt::shared)' >>CMakeLists.txt
check "the shared library is built for who links it" quietly cmake --build build
check "and runs" prints sand build/game_shared
