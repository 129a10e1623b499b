/* What the dead leave: a small heap of their type's material. One that is eaten leaves nothing. */
#include "sand/cells.h"
#include "world/coupling/parts.h"

static const double share_of_radius = 0.6, widest = 40; /* cells */

/* Where a cell is in the way, the new one has to find its own place. */
static bool leave_cell(Sand *sand, int x, int y, Cell cell, silt_error *error) {
    if (!sand_is(sand, x, y, FILLED_CELLS)) {
        sand_set(sand, x, y, cell);
        return true;
    }
    if (!flight_reserve(sand, 1, error)) return false;
    if (flight_has_room(sand)) flight_launch(sand, cell, x, y, (Vec2){0, 0});
    return true;
}

static bool leave(Coupling *coupling, const silt_event *death, silt_error *error) {
    Sand *sand = coupling->sand;
    const Dots *dots = coupling->dots;
    DensityRank rank = coupling->remains[death->type];
    if (!rank || (!dots->settings.ecosystem && dots->types[death->type].shatters == 0)) return true;
    int centre_x = cell_at(death->x * coupling->per_pixel);
    int centre_y = cell_at(death->y * coupling->per_pixel);
    Vec2 centre = middle_of_cell(centre_x, centre_y);
    double radius = min_double(death->radius * coupling->per_pixel * share_of_radius, widest);
    uint64_t key = coupling_bits(dots, &(Dot){.id = death->dot});
    CellBox box = box_between(sand, centre, centre, radius);
    for (int y = box.top; y <= box.bottom; y++)
        for (int x = box.left; x <= box.right; x++) {
            if (vec2_length(vec2_sub(middle_of_cell(x, y), centre)) > radius || info_at(coupling, x, y)->is_hard)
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
        if (!leave(coupling, &log->events.items[i], error)) return false;
        deaths--;
    }
    return true;
}
