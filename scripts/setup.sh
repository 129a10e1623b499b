#!/usr/bin/env bash
# Usage: scripts/setup.sh [build|package|format|test|fuzz|peers] [PACKAGE...]
# Gets what the machine lacks of that job's needs and of those Debian packages. See docs/building.md.
set -euo pipefail
source "$(dirname "$0")/common.sh"
cd "$root"

cc=${CC:-cc}
deps=$root/.deps
if [[ -d $deps ]]; then deps=$(cd "$deps" && pwd -P); fi
made_from=$deps/environment.yml     # the copy that .deps/ was last brought in line with
gave_up=$root/build/setup-failed    # the last attempt at .deps/ that failed, so that each build does not wait on it again
releases=${MICROMAMBA_RELEASES:-https://github.com/mamba-org/micromamba-releases/releases/latest/download}
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# The system's packages

missing=()

want_program() { have "$1" || missing+=("$2"); }

# links HEADER FLAG...: whether the system's compiler, unaided, builds a program with that header and those flags.
links() {
    printf '#include <%s>\n' setjmp.h stdarg.h stddef.h stdint.h "$1" >"$scratch/probe.c"
    echo 'int main(void) { return 0; }' >>"$scratch/probe.c"
    "$cc" "$scratch/probe.c" -o "$scratch/probe" "${@:2}" 2>/dev/null
}

has_fyaml() { "$cc" cmake/fyaml_probe.c -o "$scratch/probe" -lfyaml 2>/dev/null; }

want_libraries() {
    has_fyaml || missing+=(libfyaml-dev)
    links png.h -lpng || missing+=(libpng-dev)
    links gif_lib.h -lgif || missing+=(libgif-dev)
    links zstd.h -lzstd || missing+=(libzstd-dev)
    links xxhash.h -lxxhash || missing+=(libxxhash-dev)
    links cmocka.h -lcmocka || missing+=(libcmocka-dev)
    links stb/stb_truetype.h || missing+=(libstb-dev)
    has_font DejaVuSans.ttf || missing+=(fonts-dejavu-core)
}

has_font() { [[ -n $(find /usr/share/fonts /usr/local/share/fonts -name "$1" 2>/dev/null) ]]; }

has_window_parts() {
    links SDL3/SDL.h -lSDL3 -limgui -limplot && has_font Ubuntu-M.ttf && has_font DejaVuSans.ttf &&
        grep -qs IMGUI_HAS_TEXTURES /usr{,/local}/include{,/imgui}/imgui.h &&
        grep -qs '^#define IMPLOT_VERSION *"0[.]' /usr{,/local}/include{,/implot}/implot.h
}

want_sanitizers() {
    links stdio.h -fsanitize=address,undefined && return
    local version
    version=$("$cc" -dumpversion | cut -d. -f1)
    case $("$cc" --version) in
    *clang*) missing+=("libclang-rt-$version-dev") ;;
    *) missing+=("libgcc-$version-dev") ;;
    esac
}

install_missing() {
    ((${#missing[@]})) || return 0
    have apt-get || die "Please install these, under the names that your system has for them: ${missing[*]}"
    local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=120)
    if ((EUID != 0)); then
        have sudo || die "Please run this as root, and try again: apt-get install ${missing[*]}"
        apt=(sudo "${apt[@]}")
    fi
    say "Installing from the system's packages: ${missing[*]}"
    "${apt[@]}" update || say "The list of packages could not be refreshed; going on with the old one."
    "${apt[@]}" install -y --no-install-recommends "${missing[@]}" >/dev/null || die "Could not install ${missing[*]}"
    missing=()
}

# .deps/

fetch_micromamba() {
    local platform
    case $(uname -sm) in
    "Linux x86_64") platform=linux-64 ;;
    "Linux aarch64") platform=linux-aarch64 ;;
    "Darwin x86_64") platform=osx-64 ;;
    "Darwin arm64") platform=osx-arm64 ;;
    *) return 1 ;;
    esac
    want_program curl curl
    if have apt-get && [[ ! -d /etc/ssl/certs ]]; then missing+=(ca-certificates); fi
    install_missing
    say "Fetching micromamba from $releases"
    curl --fail --silent --show-error --location --connect-timeout 10 --max-time 300 \
        --output "$scratch/micromamba" "$releases/micromamba-$platform" &&
        mkdir -p .cache && install "$scratch/micromamba" .cache/micromamba
}

# sync_deps [TOOL]: makes .deps/ match environment.yml.
sync_deps() {
    local tool=$1 action=(env create)
    if [[ -z $tool ]]; then
        fetch_micromamba || return
        tool=$root/.cache/micromamba
    fi
    case $tool:$([[ -d $deps/conda-meta ]] && echo made) in
    *micromamba:made) action=(install) ;;
    *:made) action=(env update) ;;
    esac
    say "Putting the packages of environment.yml in .deps/"
    CONDA_ALWAYS_YES=true MAMBA_ALWAYS_YES=true "$tool" "${action[@]}" -q -p "$deps" -f environment.yml >&2 || return
    cp environment.yml "$made_from"
    rm -f build*/CMakeCache.txt "$gave_up" # CMake remembers where it found each library
}

# A package's licence stays behind in conda's cache, which may be emptied before Silt is installed or packed.
keep_licences() {
    local record info kept
    for record in "$deps"/conda-meta/*.json; do
        kept=${record/conda-meta/licences}
        kept=${kept%.json}
        [[ -f $record && ! -d $kept ]] || continue
        info=$(sed -n 's/^ *"extracted_package_dir": "\(.*\)",$/\1/p' "$record")/info
        [[ -d $info/licenses ]] || continue
        mkdir -p "$kept" && cp -R "$info/licenses" "$info/about.json" "$kept"
    done
}

attempt() { echo "$(find_conda) $(cksum <environment.yml)"; }

get_libraries() {
    if cmp -s environment.yml "$made_from"; then return; fi
    if [[ ! -d $deps ]] && (want_libraries && ((${#missing[@]} == 0))) && has_window_parts; then return; fi

    if [[ $(cat "$gave_up" 2>/dev/null) != "$(attempt)" ]]; then
        if sync_deps "$(find_conda)"; then return; fi
        mkdir -p build && attempt >"$gave_up"
    fi
    if [[ -f $made_from ]]; then
        say ".deps/ could not be refreshed, and is used as it is. To try again: make clean && make"
        return
    fi
    want_libraries
    install_missing
    has_fyaml || die "Silt needs libfyaml 0.7.9 or later, and this system's is older. Install a newer one," \
        "or put micromamba, mamba or conda on PATH with conda-forge in reach; then run: make clean && make"
    has_window_parts || say "Building without the window, which needs SDL3, Dear ImGui 1.92, ImPlot 0.17 (not 1.0) and two fonts." \
        "To get it, install those as docs/building.md says," \
        "or put micromamba, mamba or conda on PATH with conda-forge in reach; then run: make clean && make"
}

# The benchmark's peers. REBOUND is under the GPL, so it stays out of .deps/, whose libraries are linked and shipped.
get_peers() {
    links chipmunk/chipmunk.h -lchipmunk -lm || missing+=(libchipmunk-dev)
    install_missing
    if compgen -G '.cache/rebound/lib/python*/site-packages/librebound*.so' >/dev/null; then return; fi
    [[ -n $(find_conda) ]] || fetch_micromamba || die "REBOUND comes from conda-forge: put micromamba, mamba or conda on PATH."
    say "Putting REBOUND in .cache/rebound/"
    "$(find_conda)" create -q -y -p "$root/.cache/rebound" --no-deps --override-channels -c conda-forge rebound=5.0 >&2
}

job=${1:-build}
[[ $job =~ ^(build|package|format|test|fuzz|peers)$ ]] || die "usage: scripts/setup.sh [build|package|format|test|fuzz|peers] [PACKAGE...]"
if [[ $job == peers ]]; then
    get_peers
    exit
fi

for package in "${@:2}"; do
    [[ $(dpkg-query --show --showformat='${db:Status-Status}' "$package" 2>/dev/null) == installed ]] || missing+=("$package")
done
if [[ $job != build && $job != package ]]; then want_program clang-format clang-format; fi
if [[ $job != format ]]; then
    links stdio.h || missing+=(gcc libc6-dev)
    want_program "${CXX:-c++}" g++
    want_program cmake cmake
fi
if [[ $job == package || $job == test ]] && have dpkg; then
    want_program dpkg-shlibdeps dpkg-dev
    want_program file file
fi
if [[ $job == test ]]; then
    want_program git git
    want_program pkg-config pkgconf
    want_program mandoc mandoc
    want_program zsh zsh
    want_program fish fish
    want_program flake8 flake8
    want_program mypy mypy
    python_with_numpy >/dev/null || missing+=(python3-numpy)
    want_program ninja ninja-build
    want_program clang-tidy clang-tidy
    want_program shellcheck shellcheck
    want_program ffmpeg ffmpeg
    want_program parallel parallel
    if [[ $(uname) == Linux ]]; then
        want_program desktop-file-validate desktop-file-utils
        want_program Xvfb xvfb
        want_program xauth xauth
        want_program xdotool xdotool
        want_program setxkbmap x11-xkb-utils
        want_program openbox openbox
        want_program wmctrl wmctrl
        want_program fc-list fontconfig
        [[ -n $(fc-list :lang=ko 2>/dev/null) ]] || missing+=(fonts-wqy-microhei)
        want_program import imagemagick
    fi
fi
install_missing
if [[ $job == fuzz ]]; then
    want_program clang clang
    install_missing
    [[ -n $(find "$(clang -print-resource-dir)" -name 'libclang_rt.fuzzer*') ]] || missing+=("libclang-rt-$(clang -dumpversion | cut -d. -f1)-dev")
    install_missing
fi
if [[ $job == test ]]; then want_sanitizers && install_missing; fi
if [[ $job != format ]]; then
    get_libraries
    keep_licences
fi
