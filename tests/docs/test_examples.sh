#!/usr/bin/env bash
# Every fenced block of the manual works as it is written, or is on the list of those that are run elsewhere.
set -euo pipefail
cd "$SILT_SOURCE_DIR"
if [[ -n ${SILT_SANITIZE:-} ]]; then
    echo "The examples link against the library with plain flags, so a sanitised build cannot run them."
    exit 77
fi

failed=0

# A missing program fails the test. The blocks still run, so that it hides no other mistake.
for program in ffmpeg git parallel; do
    command -v "$program" >/dev/null && continue
    echo "The manual's examples need $program, which is not installed. 'scripts/setup.sh test' installs it."
    failed=1
done

complain() { echo "elsewhere.txt: $*" && failed=1; }

for page in README.md docs/*.md; do tests/docs/page.sh "$page" || failed=1; done

while IFS=$'\t' read -r entry cover; do
    grep -qF -- "$entry" README.md docs/*.md || complain "no page has '$entry'"
    [[ -f $cover ]] || complain "there is no '$cover'"
    read -r program target _ <<<"$entry"
    if [[ $program == make ]] && ! grep -q "^$target:" Makefile; then complain "make has no target '$target'"; fi
done < <(awk -F ' +[|] +' 'NF == 2 { print $1 "\t" $2 }' tests/docs/elsewhere.txt)
exit $failed
