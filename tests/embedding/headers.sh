#!/usr/bin/env bash
# Each public header compiles alone, twice over, as strict C99 and C++11; and C++ sees the functions with C's linkage.
source "$(dirname "$0")/stranger.sh"
needs "${CXX:=c++}"
flags=(-I "$SILT_SOURCE_DIR/include" -pedantic-errors -Wall -Wextra -Wconversion -Wshadow -Wundef -Werror -fsyntax-only)

for header in "$SILT_SOURCE_DIR"/include/silt/*.h; do
    name=$(basename "$header" .h)
    printf '#include <silt/%s.h>\n' "$name" "$name" >"$name.c"
    check "$name.h is C99" "$CC" -std=c99 -Wstrict-prototypes "${flags[@]}" "$name.c"
    check "$name.h is C++11" "$CXX" -x c++ -std=c++11 "${flags[@]}" "$name.c"
done

{
    cat ./*.c
    echo 'void (*functions[])() = {'
    grep -hoE '^[a-z][^(]*[ *]silt_[a-z0-9_]+\(' "$SILT_SOURCE_DIR"/include/silt/*.h | grep -v ^typedef |
        sed -E 's/.*[ *](silt_.*)\(/(void (*)())\1,/'
    echo '};'
} >all.cpp
"$CXX" -std=c++20 -I "$SILT_SOURCE_DIR/include" -c all.cpp
check "C++ refers to the functions" grep -q ' _\?silt_world_step$' <(nm -u all.o)
check "and mangles none of their names" not grep _Z <(nm -u all.o)
