/* A coarse chart of the grid round the dots, made anew in each tick. Most dots are far from anything that could stop,
 * feed or hurt them, and it tells them so in a few words of memory. */
#pragma once

#include "world/coupling/parts.h"

/* One block of the grid. The masks join its rows, so they say which of its 64 columns have such a cell. */
typedef struct Patch {
    uint64_t firm, liquid;
    uint64_t tick;   /* of the dots, plus 1, in which it was charted */
    bool is_notable; /* it may hold a fluid that feeds or hurts */
} Patch;

/* What a box may hold. Where one is false, it surely holds none. */
typedef struct Glance {
    bool firm, liquid, notable;
} Glance;

void chart_patch(const Coupling *coupling, int column, int row);

/* With `may_chart` false it changes nothing, and so can be called on any thread; then what is not charted may hold
 * anything. */
INLINE Glance chart_glance(const Coupling *coupling, CellBox box, bool may_chart) {
    uint64_t firm = 0, liquid = 0, tick = coupling->dots->tick + 1;
    bool notable = false;
    if (box.left > box.right || box.top > box.bottom) return (Glance){0};
    for (int column = column_of(box.left); column <= column_of(box.right); column++) {
        uint64_t cells = cells_between(column, box.left, box.right);
        for (int row = box.top >> 4; row <= box.bottom >> 4; row++) {
            const Patch *patch = &coupling->chart[row * coupling->sand->grid.columns + column];
            if (patch->tick != tick && !may_chart) return (Glance){true, true, true};
            if (patch->tick != tick) chart_patch(coupling, column, row);
            firm |= patch->firm & cells, liquid |= patch->liquid & cells, notable |= patch->is_notable;
        }
    }
    return (Glance){firm != 0, liquid != 0, notable};
}

_Static_assert(BLOCK_ROWS == 1 << 4, "a row of the chart is found by a shift");

INLINE Glance glance_around(const Coupling *coupling, Vec from, Vec to, double margin) {
    return chart_glance(coupling, box_between(&coupling->sand->grid, from, to, margin), true);
}

/* After a cell has been put somewhere. */
static inline void chart_forget(const Coupling *coupling, int x, int y) {
    coupling->chart[y / BLOCK_ROWS * coupling->sand->grid.columns + column_of(x)].tick = 0;
}
