#!/bin/sh
# Usage: write.sh SILT man|bash|zsh|fish FILE
set -eu
here=$(dirname "$0")
silt=$1

overview=$("$silt" --help)
pages=$(for command in $(echo "$overview" | awk '/^$/ { within = 0 } within { print $1 } /^Commands:/ { within = 1 }'); do
    "$silt" "$command" --help || exit
done)
version=$("$silt" --version)
day=$(date -u -d "@${SOURCE_DATE_EPOCH:-}" +%F 2>/dev/null || date -u +%F)
printf '%s\n' "$overview" "$pages" | awk -v version="$version" -v day="$day" -f "$here/help.awk" -f "$here/$2.awk" >"$3"
