#!/usr/bin/env bash
# A project finds the unpacked tarball through CMake and through pkg-config, as docs/embedding.md says.
here=$(dirname "$0")
source "$here/stranger.sh"
needs pkg-config
cp -R "$1/moved" silt
apart() { bash "$here/out_of_reach.sh" "$@"; }
listing '/* main.c */' >main.c

listing '# CMakeLists.txt, with find_package' >CMakeLists.txt
echo 'add_executable(game_shared main.c)
target_link_libraries(game_shared PRIVATE silt::shared)' >>CMakeLists.txt
check "CMake finds it" quietly apart cmake -S . -B build -DCMAKE_PREFIX_PATH="$folder/silt"
check "both targets link" quietly apart cmake --build build
check "the static one runs" prints sand apart build/game
check "without libsilt.so" not grep libsilt <(linked_to build/game)
check "the shared one runs" prints sand apart build/game_shared
check "with libsilt.so.2" grep -qx libsilt.so.2 <(linked_to build/game_shared)

sed -i 's/silt 2.0/silt 1.0/' CMakeLists.txt
check "a project that asks for an earlier version gets it" quietly cmake build
sed -i 's/silt 1.0/silt 3.0/' CMakeLists.txt
check "it does not pass for a later version" grep -q 'considered but not accepted' <(cmake build 2>&1)

PKG_CONFIG_PATH=$(dirname "$(find "$folder/silt" -name silt.pc)")
export PKG_CONFIG_PATH
check "the build and the header agree on the version" prints "silt $(pkg-config --modversion silt)" silt/bin/silt --version
check "pkg-config's flags link" quietly apart bash -ec "$(listing '# shared, then static')"
check "the shared one runs" prints sand apart ./game
check "the static one runs" prints sand apart ./game-static
check "without libsilt.so" not grep libsilt <(linked_to game-static)
