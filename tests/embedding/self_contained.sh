#!/usr/bin/env bash
# The unpacked tarball needs nothing of the checkout, and has the licence of all that it brings.
here=$(dirname "$0")
source "$here/stranger.sh"
cp -R "$1/moved" "my silt"
prefix="$(pwd -P)/my silt"

searches_only_beside_itself() {
    ! readelf -d "$1" | sed -n 's/.*PATH).*\[\(.*\)\]/\1/p' | tr : '\n' | grep -v '^[$]ORIGIN'
}
loads_only_its_own_and_the_systems() {
    ! ldd "$1" | grep '=>' | grep -vF -e "=> $prefix/" -e '=> /lib' -e '=> /usr/lib' -e '=> /usr/local/lib'
}
while IFS= read -r binary; do
    check "$binary searches only beside itself" searches_only_beside_itself "$binary"
    check "$binary loads only its own and the system's libraries" loads_only_its_own_and_the_systems "$binary"
done < <(find "my silt/bin" "my silt"/lib* -type f \( -path '*/bin/*' -o -name '*.so*' \))
check "no file for builds names the checkout" not grep -rF "$SILT_SOURCE_DIR" "$prefix"/lib*/{cmake,pkgconfig}

check "silt loads nothing of the window" not grep -E 'SDL|imgui|libGL|libX11|stdc' <(ldd "$prefix/bin/silt")
rm -rf "$prefix"/lib*/silt/window
ln -s "$prefix/bin/silt" link
scene=(run welcome --ticks 30 --set look.style=classic --frame 160x90)
check "it runs through a link, with no display and no SDL" quietly \
    bash "$here/out_of_reach.sh" env -i ./link "${scene[@]}" --png out.png --video out.gif --save out.silt
quietly "$SILT_PROGRAM" "${scene[@]}" --png expected.png --video expected.gif
check "and draws what the checkout's does" cmp out.png expected.png

check "Silt's licence is there" cmp "$prefix/share/doc/silt/LICENSE" "$SILT_SOURCE_DIR/LICENSE"
has_licence() { find "$prefix/share/doc/silt/licences" -type f -size +0 -ipath "*/licences/*$1*/*" | grep -q .; }
while IFS= read -r library; do
    name=$(sed -E 's/^lib//; s/[-.].*//; s/^png16$/png/; s/^z$/zlib/; s/^gif$/giflib/' <<<"$library")
    check "$library has its licence" has_licence "$name"
done < <(find "$1/moved" -type f -path '*/moved/lib*/silt/*.so*' -printf '%f\n')
check "the font of the labels has its licence" has_licence dejavu
check "and so has its rasteriser" has_licence stb
if [[ -f $prefix/bin/silt-play ]]; then check "the window's font has its licence" has_licence ubuntu; fi
