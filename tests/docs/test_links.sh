#!/usr/bin/env bash
# Every link of the manual leads to a file and a heading that exist, and the README leads to every page.
set -euo pipefail
cd "$SILT_SOURCE_DIR"
awk -f tests/docs/links.awk README.md CHANGELOG.md docs/*.md

# So does each source file that the prose names, but for the patterns with NAME in them.
sources=$(find . -path './build*' -prune -o -path './.*' -prune -o -name '*.[ch]' -print)
status=0
while IFS=: read -r page line name; do
    grep -q "/${name//\`/}$" <<<"$sources" || { echo "$page:$line: there is no $name" && status=1; }
done < <(grep -noE "\`[a-z_/.]+\.[ch]\`" README.md CHANGELOG.md docs/*.md)
exit $status
