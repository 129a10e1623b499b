# shellcheck shell=bash disable=SC2154 # common.sh sets `root`
# The legs of scripts/cross.sh: what each needs, how it is built, and how it runs a world. All work in $work.

# shellcheck disable=SC2034
all_legs=(scalar gcc-O0 gcc-O3 clang-O0 clang-O3 no-avx2 arm64 wasm wasi windows tsan)
work=$root/build-cross
silt=$root/build/bin/silt
old_processor=(qemu-x86_64 -cpu qemu64)
threaded_tests=(world/determinism sand/movement sand/rules air/invariants coupling/laws render/cells render/classic
    render/discs render/flight render/luminous cli/sweep)

# Odd, so that the work is cut unevenly.
threads=3

describe_leg() {
    case $1 in
    reference) echo "the ordinary build" ;;
    scalar) echo "the ordinary build, without vectors" ;;
    gcc-* | clang-*) echo "${1/-/ -}" ;;
    no-avx2) echo "the ordinary build, SSE2, under qemu" ;;
    arm64) echo "ARM64 Linux, NEON, under qemu" ;;
    wasm) echo "WebAssembly by Emscripten, SIMD128, in node" ;;
    wasi) echo "WebAssembly for WASI, with libc alone" ;;
    windows) echo "Windows by mingw-w64, under wine" ;;
    tsan) echo "${#threaded_tests[@]} test programs under ThreadSanitizer" ;;
    esac
}

# What is needed

get_tools() {
    local leg wanted=()
    for leg in "$@"; do
        case $leg in
        gcc-* | tsan) have gcc || wanted+=(gcc) ;;
        clang-*) have clang || wanted+=(clang) ;;
        no-avx2) have qemu-x86_64 || wanted+=(qemu-user) ;;
        arm64) wanted+=(gcc-aarch64-linux-gnu libc6-dev-arm64-cross qemu-user) ;;
        wasi)
            wanted+=(clang lld wasi-libc libclang-rt-dev-wasm32)
            have node || wanted+=(nodejs)
            ;;
        wasm) wanted+=(dpkg-dev bzip2 xz-utils python3) ;;
        windows) wanted+=(dpkg-dev bzip2 xz-utils gcc-mingw-w64-x86-64 wine wine64) ;;
        esac
    done
    "$root/scripts/setup.sh" build "${wanted[@]}"
}

get_libraries() { "$root/scripts/cross-libraries.sh" "$1"; }

# Building

build_reference() { "$root/scripts/build.sh" release silt_cli && "$root/scripts/build.sh" release silt-host; }

toolchain() { echo "-DCMAKE_TOOLCHAIN_FILE=$root/cross/toolchains/$1.cmake"; }

# build LEG FLAGS TARGETS [OPTION...]
build() {
    local targets options=(-DCMAKE_BUILD_TYPE=Debug "-DCMAKE_C_FLAGS_DEBUG=$2" -DSILT_BUILD_WINDOW=OFF -DSILT_BUILD_TESTS=OFF)
    read -ra targets <<<"$3"
    if have ccache; then options+=(-DCMAKE_C_COMPILER_LAUNCHER=ccache); fi
    cmake -S "$root" -B "$1" "${options[@]}" "${@:4}" &&
        MAKEFLAGS=--no-print-directory cmake --build "$1" --parallel "$(core_count)" --target "${targets[@]}"
}

# Without this, the leg would pass on an emulator that had AVX2 after all.
refuses_avx2() { { "${old_processor[@]}" "$silt" run still --ticks 1 --simd avx2 2>&1 || true; } | grep "has no 'avx2'"; }

in_node() { "$root/.cache/emscripten/bin/node" "$@"; }

in_wasi() { node --no-warnings "$root/cross/wasi.mjs" "$@"; }

# host_agrees COMMAND...: that build of cross/host.c prints what the ordinary one does.
host_agrees() {
    local expected found
    expected=$("$root/build/bin/silt-host") && found=$("$@") || return
    say "It printed $found, and the ordinary build $expected."
    [[ ${found%$'\r'} == "$expected" ]]
}

in_wine() { WINEPREFIX=$work/wine WINEDEBUG=-all WINEDLLOVERRIDES="mscoree,mshtml,winemenubuilder.exe=" DISPLAY='' wine "$@"; }

# Left to itself wine's server quits between two runs, and a program that starts just then loses its connection.
keep_wine_up() {
    mkdir -p "$work/wine"
    WINEPREFIX=$work/wine wineserver --persistent=900 </dev/null >/dev/null 2>&1 || true # it may be up already
}

let_wine_go() { [[ ! -d $work/wine ]] || WINEPREFIX=$work/wine wineserver --kill 2>/dev/null || true; }

build_leg() {
    local tests=("${threaded_tests[@]/\//_}")
    case $1 in
    scalar) ;;
    gcc-* | clang-*) build "$1" "-${1#*-}" silt_cli "-DCMAKE_C_COMPILER=${1%-*}" ;;
    no-avx2) refuses_avx2 ;;
    arm64) get_libraries arm64 && build arm64 -O2 silt_cli "$(toolchain arm64)" "-DCMAKE_FIND_ROOT_PATH=$root/.cache/arm64" ;;
    wasm) get_libraries wasm && build wasm -O2 silt-runner "$(toolchain emscripten)" ;;
    wasi) build wasi -O2 silt-host "$(toolchain wasm)" -DSILT_BUILD_IO=OFF ;;
    windows)
        get_libraries windows && build windows -O2 "silt-runner silt_shared-host" "$(toolchain windows)" &&
            cp "$root"/.cache/windows/bin/*.dll windows/bin && keep_wine_up &&
            host_agrees in_wine windows/bin/silt_shared-host.exe
        ;;
    tsan) build tsan "-O1 -g1" "silt_cli ${tests[*]/#/test_}" -DCMAKE_C_COMPILER=gcc -DSILT_SANITIZE=thread -DSILT_BUILD_TESTS=ON ;;
    esac
}

# Running

# run_full SOURCE TICKS SAVE SIMD COMMAND...
run_full() { "${@:5}" run "$1" --ticks "$2" --save "$3" --simd "$4" --threads "$threads" --json; }

# The same through cross/runner.c, for a build without src/platform.
run_portable() { "${@:5}" "$1" "$2" "$threads" "$4" "$3"; }

# run_leg LEG SOURCE TICKS SAVE: runs a built-in scene or a save, saves its end, and prints JSON with its hash.
run_leg() {
    case $1 in
    reference) run_full "${@:2}" auto "$silt" ;;
    scalar) run_full "${@:2}" scalar "$silt" ;;
    gcc-* | clang-*) run_full "${@:2}" auto "$1/bin/silt" ;;
    no-avx2) run_full "${@:2}" auto "${old_processor[@]}" "$silt" ;;
    arm64) run_full "${@:2}" neon qemu-aarch64 arm64/bin/silt ;;
    wasm) run_portable "${@:2}" simd128 in_node wasm/bin/silt-runner.js ;;
    windows) run_portable "${@:2}" auto in_wine windows/bin/silt-runner.exe ;;
    esac
}

# compare_pictures SAVE SIMD COMMAND...: `silt` draws the same pictures with that instruction set as with none.
compare_pictures() {
    local look
    for look in classic luminous; do
        "${@:3}" run "$1" --ticks 0 --look "$look" --frame 331x200 --simd "$2" --png vector.png >/dev/null &&
            "${@:3}" run "$1" --ticks 0 --look "$look" --frame 331x200 --simd scalar --png scalar.png >/dev/null &&
            cmp vector.png scalar.png >&2 || return
    done
}

# draws_alike LEG SAVE: whether the leg's vector code draws what its scalar code does, in every look.
draws_alike() {
    case $1 in
    scalar) compare_pictures "$2" auto "$silt" ;;
    gcc-* | clang-*) compare_pictures "$2" auto "$1/bin/silt" ;;
    no-avx2) compare_pictures "$2" auto "${old_processor[@]}" "$silt" ;;
    arm64) compare_pictures "$2" neon qemu-aarch64 arm64/bin/silt ;;
    wasm) run_portable "$2" 0 --pictures simd128 in_node wasm/bin/silt-runner.js >/dev/null ;;
    windows) run_portable "$2" 0 --pictures auto in_wine windows/bin/silt-runner.exe >/dev/null ;;
    esac
}

# Not through CTest, whose time limits are set for faster builds.
run_threaded_tests() {
    local name failed=()
    for name in "${threaded_tests[@]}"; do
        TSAN_OPTIONS=halt_on_error=1:allocator_may_return_null=1 "tsan/tests/test_${name/\//_}" || failed+=("$name")
    done
    ((${#failed[@]} == 0)) || { say "Failed: ${failed[*]}" && return 1; }
}
