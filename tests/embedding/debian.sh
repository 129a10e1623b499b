#!/usr/bin/env bash
# The .deb holds what the tarball does, in Debian's places, and depends on each library that it does not bring.
here=$(dirname "$0")
source "$here/stranger.sh"
[[ -f /etc/debian_version ]] || { echo "skipped: this is not Debian" && exit 77; }
deb=("$1"/silt_*.deb)
dpkg-deb --extract "${deb[0]}" root

files_in() { find "$1" ! -type d -printf '%P\n' | sed 's/\.gz$//; s/vendor-completions/site-functions/' | sort; }
check "it holds all that the tarball does" not grep . <(comm -23 <(files_in "$1/moved") <(files_in root/usr))
check "and nothing outside /usr" prints usr ls -A root
check "and a copyright file" grep -q 'MIT License' root/usr/share/doc/silt/copyright
check "all of it is root's" not grep -v ' root/root ' <(dpkg-deb --contents "${deb[0]}")
check "its program runs" quietly bash "$here/out_of_reach.sh" root/usr/bin/silt run dam --ticks 1

dpkg-deb --field "${deb[0]}" Depends | tr , '\n' | awk '{ print $1 }' | xargs dpkg-query --listfiles >provided
find root >>provided
while IFS= read -r library; do
    check "$library is brought or depended on" grep -q "/$library$" provided
done < <(find root/usr/{bin,lib} -type f \( -path '*/bin/*' -o -name '*.so*' \) | while read -r binary; do linked_to "$binary"; done | sort -u)
