#!/usr/bin/env bash
# Usage: pack.sh BUILD PACKAGES
# Makes the packages, and unpacks the tarball into PACKAGES/moved for the other tests.
set -euo pipefail
rm -rf "$2"
cpack --config "$1/CPackConfig.cmake" -B "$2" -D CPACK_DEBIAN_COMPRESSION_TYPE=none
rm -r "$2/_CPack_Packages"
mkdir "$2/moved"
tar -xf "$2"/silt-*.tar.gz -C "$2/moved" --strip-components 1
