/* A coarse chart of the grid round the dots, made anew in each tick. Most dots are far from
 * anything that could stop, feed or hurt them, and it tells them so in a few words of memory. */
#pragma once

#include "world/coupling/parts.h"

/* One block of the grid. The masks join its rows, so they say which of its 64 columns have such a cell. */
typedef struct Patch {
    uint64_t firm, liquid;
    uint64_t shallow; /* neither liquid nor held for a body */
    uint64_t edition, around_edition;
    Glance around;   /* of it and the eight round it */
    bool is_notable; /* it may hold a fluid that feeds or hurts */
} Patch;

void chart_patch(const Coupling *coupling, int column, int row);
void chart_around(const Coupling *coupling, int column, int row);

/* With `may_chart` false it changes nothing, and so can be called on any thread; then what is not charted may hold
 * anything. */
INLINE Glance chart_glance(const Coupling *coupling, CellBox box, bool may_chart) {
    if (box.left > box.right || box.top > box.bottom) return (Glance){0};
    uint64_t firm = 0, liquid = 0, shallow = 0, cells = UINT64_MAX << (box.left & 63);
    bool notable = false;
    for (int column = column_of(box.left); column <= column_of(box.right); column++, cells = UINT64_MAX) {
        if (column == column_of(box.right)) cells &= UINT64_MAX >> (63 - (box.right & 63));
        for (int row = box.top >> 4; row <= box.bottom >> 4; row++) {
            const Patch *patch = &coupling->chart[row * sand_columns(coupling->sand) + column];
            if (patch->edition != coupling->edition && !may_chart) return (Glance){true, true, true, true};
            if (patch->edition != coupling->edition) chart_patch(coupling, column, row);
            firm |= patch->firm & cells;
            liquid |= patch->liquid & cells;
            shallow |= patch->shallow & cells;
            notable |= patch->is_notable;
        }
    }
    return (Glance){firm != 0, liquid != 0, shallow != 0, notable};
}

_Static_assert(BLOCK_ROWS == 1 << 4, "a row of the chart is found by a shift");

INLINE Glance glance_around(const Coupling *coupling, Vec2 from, Vec2 to, double margin) {
    return chart_glance(coupling, box_between(coupling->sand, from, to, margin), true);
}

/* Round one place, and at least as far as `margin`. */
INLINE Glance glance_near(const Coupling *coupling, Vec2 at, double margin) {
    const Sand *sand = coupling->sand;
    int x = cell_at(at.x);
    int y = cell_at(at.y);
    int reach = (int)min_double(margin, SILT_MAX_WORLD) + 1;
    CellBox box = {max_int(x - reach, 0), max_int(y - reach, 0), min_int(x + reach, sand_width(sand) - 1),
                   min_int(y + reach, sand_height(sand) - 1)};
    return chart_glance(coupling, box, true);
}

/* The same, but it may take in much more, and costs one look where that finds nothing firm or notable. */
INLINE Glance glance_widely(const Coupling *coupling, Vec2 at, double margin) {
    const Sand *sand = coupling->sand;
    if (margin < BLOCK_ROWS && at.x >= 0 && at.y >= 0 && at.x < sand_width(sand) && at.y < sand_height(sand)) {
        int column = column_of((int)at.x), row = (int)at.y >> 4;
        const Patch *patch = &coupling->chart[row * sand_columns(sand) + column];
        if (patch->around_edition != coupling->edition) chart_around(coupling, column, row);
        if (!patch->around.firm && !patch->around.notable) return patch->around;
    }
    return glance_near(coupling, at, margin);
}

/* After a cell has been put somewhere. */
static inline void chart_forget(const Coupling *coupling, int x, int y) {
    coupling->chart[y / BLOCK_ROWS * sand_columns(coupling->sand) + column_of(x)].edition = 0;
}
