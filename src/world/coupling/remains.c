/* A dot that dies leaves a small heap of its type's `remains`. A dot that is eaten leaves nothing. */
#include "sand/cells.h"
#include "world/coupling/parts.h"

static const double radius_factor = 0.6,
                    max_radius = 40; /* the heap's radius: times the dot's, and at most, in cells */

/* If the position is taken, the new cell is put into flight, and lands nearby. */
static bool leave_cell(Sand *sand, int x, int y, Cell cell, silt_error *error) {
    if (!sand_is(sand, x, y, FILLED_CELLS)) {
        sand_set(sand, x, y, cell);
        return true;
    }
    if (!flight_reserve(sand, 1, error)) return false;
    if (flight_has_room(sand)) flight_launch(sand, cell, x, y, (Vec2){0, 0});
    return true;
}

static bool leave_heap(Coupling *coupling, const silt_event *death, silt_error *error) {
    Sand *sand = coupling->sand;
    const Dots *dots = coupling->dots;
    DensityRank rank = coupling->remains[death->type];
    const silt_dot_type *type = &dots->types[death->type];
    if (!rank || (!dots_have_energy(dots) && type->shatters == 0 && !type->creature)) return true;
    int centre_x = cell_at(death->x * coupling->cells_per_pixel);
    int centre_y = cell_at(death->y * coupling->cells_per_pixel);
    Vec2 centre = cell_centre(centre_x, centre_y);
    double radius = min_double(death->radius * coupling->cells_per_pixel * radius_factor, max_radius);
    uint64_t key = coupling_random(dots, &(Dot){.id = death->dot});
    CellBox box = box_between(sand, centre, centre, radius);
    for (int y = box.top; y <= box.bottom; y++)
        for (int x = box.left; x <= box.right; x++) {
            if (vec2_length(vec2_sub(cell_centre(x, y), centre)) > radius || material_at(coupling, x, y)->is_hard)
                continue;
            Cell cell = cell_spawn(&sand->materials, rank, random_at(key, sand_position_key(sand, x, y)));
            if (!leave_cell(sand, x, y, cell, error)) return false;
        }
    return true;
}

bool coupling_leave_remains(Coupling *coupling, silt_error *error) {
    if (!coupling->settings.remains) return true;
    const EventLog *log = coupling->dots->events;
    uint64_t deaths = log->totals[SILT_EVENT_DEATH] - coupling->deaths_before;
    for (size_t i = log->events.count; deaths && i-- > 0;) {
        if (log->events.items[i].kind != SILT_EVENT_DEATH) continue;
        if (!leave_heap(coupling, &log->events.items[i], error)) return false;
        deaths--;
    }
    return true;
}
