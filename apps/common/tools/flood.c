#include "common/tools/flood.h"

#include <stdlib.h>

#include "common/tools/sketch.h"

typedef struct Flood {
    Session *session;
    silt_rect grid;
    silt_material_id old;
    silt_stroke paint;
    Sketch *sketch;   /* if it is not null, the cells go there, and the world is left alone */
    CellPoint *seeds; /* one for each run of cells that is still to fill */
    size_t count, capacity;
} Flood;

static bool is_fillable(const Flood *flood, int32_t x, int32_t y) {
    if (x < 0 || y < 0 || x >= flood->grid.width || y >= flood->grid.height) return false;
    const silt_cell cell = silt_sand_cell(flood->session->world, x, y);
    if (cell.material != flood->old) return false;
    if (flood->sketch) return !sketch_has(flood->sketch, x, y);
    return cell.material != flood->paint.material || (flood->paint.has_aux && cell.aux != flood->paint.aux);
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
    if (!flood->sketch) return brush_fill_rect(flood->session, (silt_rect){left, y, right - left + 1, 1}, flood->paint);
    sketch_add_row(flood->sketch, left, right, y);
    return true;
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
    Flood flood = flood_at(session, start, paint);
    if (!is_fillable(&flood, start.x, start.y)) return;
    session_begin_action(session);
    spread_from(&flood, start);
}

void flood_fill_body(Session *session, CellPoint start, silt_stroke paint) {
    Sketch sketch = {0};
    if (!sketch_begin(&sketch, session)) return;
    Flood flood = flood_at(session, start, paint);
    flood.sketch = &sketch;
    spread_from(&flood, start);
    sketch_commit(&sketch, session, paint);
}
