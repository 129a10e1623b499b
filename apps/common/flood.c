#include "common/flood.h"

#include <stdlib.h>

typedef struct Flood {
    Session *session;
    silt_rect grid;
    silt_material_id old;
    Point *seeds; /* one for each run of cells that is still to fill */
    size_t count, capacity;
} Flood;

static bool is_open(const Flood *flood, int32_t x, int32_t y) {
    return x >= 0 && y >= 0 && x < flood->grid.width && y < flood->grid.height &&
           silt_sand_cell(flood->session->world, x, y).material == flood->old;
}

static bool sow(Flood *flood, Point seed) {
    if (flood->count == flood->capacity) {
        size_t capacity = 2 * flood->capacity + 64;
        Point *seeds = realloc(flood->seeds, capacity * sizeof *seeds);
        if (!seeds) {
            session_tell(flood->session, true, "There is not enough memory to fill the rest.");
            return false;
        }
        flood->seeds = seeds, flood->capacity = capacity;
    }
    flood->seeds[flood->count++] = seed;
    return true;
}

static bool sow_row(Flood *flood, int32_t left, int32_t right, int32_t y) {
    bool was_open = false;
    for (int32_t x = left; x <= right; x++) {
        bool open = is_open(flood, x, y);
        if (open && !was_open && !sow(flood, (Point){x, y})) return false;
        was_open = open;
    }
    return true;
}

void flood_fill(Session *session, Point start, silt_material_id material) {
    Flood flood = {.session = session,
                   .grid = silt_sand_bounds(session->world),
                   .old = silt_sand_cell(session->world, start.x, start.y).material};
    if (flood.old == material || !is_open(&flood, start.x, start.y)) return;
    session_begin_action(session);
    for (bool going = sow(&flood, start); going && flood.count;) {
        Point seed = flood.seeds[--flood.count];
        if (!is_open(&flood, seed.x, seed.y)) continue;
        int32_t left = seed.x, right = seed.x;
        while (is_open(&flood, left - 1, seed.y)) left--;
        while (is_open(&flood, right + 1, seed.y)) right++;
        going =
            brush_cover(session, (silt_rect){left, seed.y, right - left + 1, 1}, (silt_stroke){.material = material}) &&
            sow_row(&flood, left, right, seed.y - 1) && sow_row(&flood, left, right, seed.y + 1);
    }
    free(flood.seeds);
}
