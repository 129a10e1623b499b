# shellcheck shell=bash disable=SC2154 # common.sh sets `root`
# The legs of scripts/cross.sh: what each needs, how it is built, and how it runs a world. All work in $work.

# shellcheck disable=SC2034
all_legs=(scalar gcc-O0 gcc-O3 clang-O0 clang-O3 no-avx2 arm64 wasm windows tsan)
work=$root/build-cross
silt=$root/build/bin/silt
carry=$root/build/bin/silt-carry
arm_libraries=$root/.cache/arm64
old_processor=(qemu-x86_64 -cpu qemu64)
threaded_tests=(world/determinism sand/movement sand/rules coupling/laws render/cells render/classic render/discs
    render/flight render/luminous cli/sweep)

# Odd, so that the work is cut unevenly.
threads=3

describe_leg() {
    case $1 in
    reference) echo "the ordinary build" ;;
    scalar) echo "the ordinary build, without vectors" ;;
    gcc-* | clang-*) echo "${1/-/ -}" ;;
    no-avx2) echo "the ordinary build, SSE2, under qemu" ;;
    arm64) echo "ARM64 Linux, NEON, under qemu" ;;
    wasm) echo "WebAssembly, SIMD128, in node" ;;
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
        wasm)
            wanted+=(clang lld wasi-libc libclang-rt-dev-wasm32)
            have node || wanted+=(nodejs)
            ;;
        windows) wanted+=(gcc-mingw-w64-x86-64 wine wine64) ;;
        esac
    done
    "$root/scripts/setup.sh" build "${wanted[@]}"
}

# Debian's packages are only unpacked, through lists of their own: the system's apt and dpkg learn nothing of ARM.
get_arm_libraries() (
    [[ ! -d $arm_libraries ]] || exit 0
    local package fresh=$arm_libraries.new
    local apt=(apt-get -qq -o APT::Architecture=arm64 -o APT::Architectures::=arm64 -o Dir::State::status=/dev/null
        -o "Dir::State::Lists=$fresh/apt/lists" -o "Dir::Cache=$fresh/apt")
    rm -rf "$fresh" && mkdir -p "$fresh/apt/lists/partial" && cd "$fresh/apt" && "${apt[@]}" update &&
        "${apt[@]}" download libfyaml-dev libpng-dev zlib1g-dev libgif-dev libzstd-dev libxxhash-dev || exit
    for package in *.deb; do dpkg --extract "$package" "$fresh" || exit; done
    cd "$root" && rm -rf "$fresh/apt" && find "$fresh" -name '*.so' -delete && mv "$fresh" "$arm_libraries"
)

# Building

build_reference() { "$root/scripts/build.sh" release silt_cli && "$root/scripts/build.sh" release silt-carry; }

# build LEG FLAGS TARGETS [OPTION...]
build() {
    local targets options=(-DCMAKE_BUILD_TYPE=Debug "-DCMAKE_C_FLAGS_DEBUG=$2" -DSILT_BUILD_WINDOW=OFF -DSILT_BUILD_TESTS=OFF)
    read -ra targets <<<"$3"
    if have ccache; then options+=(-DCMAKE_C_COMPILER_LAUNCHER=ccache); fi
    if [[ -f $root/cross/toolchains/$1.cmake ]]; then options+=(--toolchain "$root/cross/toolchains/$1.cmake"); fi
    cmake -S "$root" -B "$1" "${options[@]}" "${@:4}" &&
        MAKEFLAGS=--no-print-directory cmake --build "$1" --parallel "$(core_count)" --target "${targets[@]}"
}

# Without this, the leg would pass on an emulator that had AVX2 after all.
refuses_avx2() { { "${old_processor[@]}" "$silt" run still --ticks 1 --simd avx2 2>&1 || true; } | grep "has no 'avx2'"; }

in_node() { node --no-warnings "$root/cross/wasi.mjs" "$@"; }

in_wine() { WINEPREFIX=$work/wine WINEDEBUG=-all WINEDLLOVERRIDES="mscoree,mshtml,winemenubuilder.exe=" DISPLAY='' wine "$@"; }

# Left to itself wine's server quits between two runs, and a program that starts just then loses its connection.
keep_wine_up() {
    mkdir -p "$work/wine"
    WINEPREFIX=$work/wine wineserver --persistent=900 </dev/null >/dev/null 2>&1 || true # it may be up already
}

let_wine_go() { [[ ! -d $work/wine ]] || WINEPREFIX=$work/wine wineserver --kill 2>/dev/null || true; }

build_leg() {
    local bare=(-DSILT_BUILD_IO=OFF) tests=("${threaded_tests[@]/\//_}")
    case $1 in
    scalar) ;;
    gcc-* | clang-*) build "$1" "-${1#*-}" silt_cli "-DCMAKE_C_COMPILER=${1%-*}" ;;
    no-avx2) refuses_avx2 ;;
    arm64) get_arm_libraries && build arm64 -O2 silt_cli "-DCMAKE_FIND_ROOT_PATH=$arm_libraries" ;;
    wasm) build wasm -O2 "silt-bare silt-host" "${bare[@]}" && in_node wasm/bin/silt-host.wasm ;;
    windows)
        build windows -O2 "silt-bare silt-host silt_shared-host" "${bare[@]}" && keep_wine_up &&
            in_wine windows/bin/silt-host.exe && in_wine windows/bin/silt_shared-host.exe
        ;;
    tsan) build tsan "-O1 -g1" "silt_cli ${tests[*]/#/test_}" -DCMAKE_C_COMPILER=gcc -DSILT_SANITIZE=thread -DSILT_BUILD_TESTS=ON ;;
    esac
}

# Running

# run_full SOURCE TICKS SAVE SIMD COMMAND...
run_full() { "${@:5}" run "$1" --ticks "$2" --save "$3" --simd "$4" --threads "$threads" --json; }

# The same, for a build without src/io.
run_bare() {
    local kind=scene verb=describe
    if [[ $1 == *.silt ]]; then kind=state verb=unpack; fi
    rm -f out.parcel
    "$carry" "$verb" "$1" in.parcel && "${@:5}" "$kind" in.parcel "$2" "$threads" "$4" out.parcel &&
        "$carry" pack out.parcel "$3"
}

# run_leg LEG SOURCE TICKS SAVE: runs a built-in scene or a save, saves its end, and prints JSON with its hash.
run_leg() {
    case $1 in
    reference) run_full "${@:2}" auto "$silt" ;;
    scalar) run_full "${@:2}" scalar "$silt" ;;
    gcc-* | clang-*) run_full "${@:2}" auto "$1/bin/silt" ;;
    no-avx2) run_full "${@:2}" auto "${old_processor[@]}" "$silt" ;;
    arm64) run_full "${@:2}" neon qemu-aarch64 arm64/bin/silt ;;
    wasm) run_bare "${@:2}" simd128 in_node wasm/bin/silt-bare.wasm ;;
    windows) run_bare "${@:2}" auto in_wine windows/bin/silt-bare.exe ;;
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
