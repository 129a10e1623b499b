#include "common/tools/cells/flood.h"

#include <stdlib.h>

#include "common/tools/bodies/sketch.h"

typedef struct Flood {
    Session *session;
    silt_rect grid;
    silt_material_id old;
    silt_stroke paint;
    Sketch reached;   /* a challenge may keep cells from changing, so the world cannot say where it has been */
    bool paints;      /* false: the world is left alone */
    CellPoint *seeds; /* one for each run of cells that is still to fill */
    size_t count, capacity;
} Flood;

static bool is_in_grid(const Flood *flood, int32_t x, int32_t y) {
    return x >= 0 && y >= 0 && x < flood->grid.width && y < flood->grid.height;
}

static bool is_fillable(const Flood *flood, int32_t x, int32_t y) {
    if (!is_in_grid(flood, x, y)) return false;
    return silt_sand_cell(flood->session->world, x, y).material == flood->old && !sketch_has(&flood->reached, x, y);
}

static bool push_seed(Flood *flood, CellPoint seed) {
    if (flood->count == flood->capacity) {
        size_t capacity = 2 * flood->capacity + 64;
        CellPoint *seeds = realloc(flood->seeds, capacity * sizeof *seeds);
        if (!seeds) {
            session_notify(flood->session, true, "There is not enough memory to fill the rest.");
            return false;
        }
        flood->seeds = seeds;
        flood->capacity = capacity;
    }
    flood->seeds[flood->count++] = seed;
    return true;
}

static bool push_row_seeds(Flood *flood, int32_t left, int32_t right, int32_t y) {
    bool was_open = false;
    for (int32_t x = left; x <= right; x++) {
        bool open = is_fillable(flood, x, y);
        if (open && !was_open && !push_seed(flood, (CellPoint){x, y})) return false;
        was_open = open;
    }
    return true;
}

static bool fill_row(Flood *flood, int32_t left, int32_t right, int32_t y) {
    sketch_add_row(&flood->reached, left, right, y);
    return !flood->paints || brush_fill_rect(flood->session, (silt_rect){left, y, right - left + 1, 1}, flood->paint);
}

static void spread_from(Flood *flood, CellPoint start) {
    for (bool going = push_seed(flood, start); going && flood->count;) {
        CellPoint seed = flood->seeds[--flood->count];
        if (!is_fillable(flood, seed.x, seed.y)) continue;
        int32_t left = seed.x;
        int32_t right = seed.x;
        while (is_fillable(flood, left - 1, seed.y)) left--;
        while (is_fillable(flood, right + 1, seed.y)) right++;
        going = fill_row(flood, left, right, seed.y) && push_row_seeds(flood, left, right, seed.y - 1) &&
                push_row_seeds(flood, left, right, seed.y + 1);
    }
    free(flood->seeds);
}

static Flood flood_at(Session *session, CellPoint start, silt_stroke paint) {
    return (Flood){.session = session,
                   .grid = silt_sand_bounds(session->world),
                   .old = silt_sand_cell(session->world, start.x, start.y).material,
                   .paint = paint};
}

void flood_fill(Session *session, CellPoint start, silt_stroke paint) {
    const silt_cell cell = silt_sand_cell(session->world, start.x, start.y);
    paint.only_dyes = cell.material == paint.material && (!paint.has_aux || cell.aux == paint.aux);
    if (paint.only_dyes && silt_cell_dye(session->world, cell) == paint.dye) return;
    Flood flood = flood_at(session, start, paint);
    if (!is_in_grid(&flood, start.x, start.y) || !sketch_begin(&flood.reached, session)) return;
    flood.paints = true;
    session_begin_action(session);
    spread_from(&flood, start);
    sketch_release(&flood.reached);
}

void flood_fill_body(Session *session, CellPoint start, silt_stroke paint) {
    Flood flood = flood_at(session, start, paint);
    if (!sketch_begin(&flood.reached, session)) return;
    spread_from(&flood, start);
    sketch_commit(&flood.reached, session, paint);
}
