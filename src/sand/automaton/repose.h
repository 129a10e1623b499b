/* The angle of repose. The side of a heap is a staircase, and each row has a *tread*: the least number of cells by
 * which the row below must stick out for a grain to stay. The classic automaton has a tread of 1, which is 45 degrees.
 * Treads of 1 and 2, or 0 and 1, alternate as the steps of a drawn line do, and so give any slope. */
#pragma once

#include "sand/materials/table.h"

enum { LONGEST_TREAD = 3 };

static inline int tread_of(const MaterialInfo *info, int y) {
    return ((y + 1) * info->mean_tread >> TREAD_BITS) - (y * info->mean_tread >> TREAD_BITS);
}
