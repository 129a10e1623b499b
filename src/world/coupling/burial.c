/* Buried dots. A dot in powder digs straight up. A dot whose centre is in a hard cell moves toward the nearest exit
 * within reach. Either dies if it stays buried for too long. */
#include "world/coupling/parts.h"

enum { ESCAPE_REACH = 3, MAX_ESCAPE = 64 }; /* how far it searches, in cells: beyond its radius, and in all */
enum { MAX_GAP = 3 };

/* The material next to a dot in one direction, looking past other dots and the small gaps between them. */
typedef struct Neighbour {
    const MaterialInfo *info;
    bool is_blocked; /* by a solid, or a side of the world */
} Neighbour;

static Neighbour find_neighbour(const Coupling *coupling, CellDisc disc, int dx, int dy) {
    const Sand *sand = coupling->sand;
    double reach = disc.radius + 1.25;
    int x = cell_at(disc.at.x + dx * reach);
    int y = cell_at(disc.at.y + dy * reach);
    int gap_left = 1;
    for (int i = 0; i < MAX_ESCAPE; i++) {
        if (!sand_contains(sand, x, y) || sand_is(sand, x, y, FILLED_CELLS)) break;
        bool is_in_a_dot = sand_last_obstacles(sand, column_of(x), y) & bit_of(x);
        gap_left = is_in_a_dot ? MAX_GAP : gap_left - 1;
        if (gap_left < 0) break;
        x += dx;
        y += dy;
    }
    bool is_past_a_side = x < 0 || x >= sand_width(sand);
    return (Neighbour){material_at(coupling, x, y),
                       is_past_a_side || coupling->effects[rank_at(coupling, x, y)].is_solid};
}

static bool is_powder(const MaterialInfo *info) { return info->family == SILT_FAMILY_POWDER; }

/* Returns the offset to the centre of the nearest cell that is not hard, or zero if none is in reach. */
static Vec2 offset_to_exit(const Coupling *coupling, CellDisc disc) {
    const Sand *sand = coupling->sand;
    double reach = min_double(disc.radius + ESCAPE_REACH, MAX_ESCAPE);
    double best_squared = reach * reach;
    CellBox box = box_between(sand, disc.at, disc.at, reach);
    Vec2 best = {0, 0};
    for (int y = box.top; y <= box.bottom; y++)
        for (int x = box.left; x <= box.right; x++) {
            Vec2 offset = vec2_sub(cell_centre(x, y), disc.at);
            if (vec2_dot(offset, offset) < best_squared && !material_at(coupling, x, y)->is_hard) {
                best = offset;
                best_squared = vec2_dot(offset, offset);
            }
        }
    return best;
}

/* A living dot keeps digging until its sides are free too, or it would stay in a pit. */
static Burial burial_of(const Coupling *coupling, const Dot *dot, CellDisc disc, bool *is_covered) {
    *is_covered = true;
    if (material_at(coupling, cell_at(disc.at.x), cell_at(disc.at.y))->is_hard) return IN_HARD_MATTER;
    Neighbour left = find_neighbour(coupling, disc, -1, 0);
    Neighbour right = find_neighbour(coupling, disc, 1, 0);
    bool is_flanked = (is_powder(left.info) || is_powder(right.info)) && left.is_blocked && right.is_blocked;
    if (is_flanked && coupling->settings.displacement) { /* a fast dot is ploughing, not buried */
        const MaterialInfo *powder = is_powder(left.info) ? left.info : right.info;
        double max_speed =
            max_double(ploughing_speed(coupling, dot, powder), 2 * coupling->settings.digging * coupling->cell_size);
        is_flanked = vec2_length(dot->velocity) <= max_speed;
    }
    *is_covered = is_flanked && find_neighbour(coupling, disc, 0, -1).is_blocked;
    return *is_covered || (is_flanked && is_alive(coupling->dots, dot)) ? IN_POWDER : NOT_BURIED;
}

Burial dig_out(Coupling *coupling, size_t index) {
    Dots *dots = coupling->dots;
    Dot *dot = &dots->items[index];
    DotAttributes *attributes = &dots->attributes[index];
    CellDisc disc = {vec2_scale(attributes->start_position, coupling->cells_per_pixel),
                     dot->radius * coupling->cells_per_pixel};
    bool is_covered = false;
    Burial burial = burial_of(coupling, dot, disc, &is_covered);
    attributes->buried_ticks = (uint16_t)(is_covered ? min_int(attributes->buried_ticks + 1, UINT16_MAX) : 0);
    if (burial == NOT_BURIED) return burial;
    if (attributes->buried_ticks > coupling->settings.smothering * SILT_TICKS_PER_SECOND) kill_dot(dots, index);
    Vec2 direction = burial == IN_POWDER ? (Vec2){0, -1} : vec2_unit(offset_to_exit(coupling, disc));
    dot->velocity = vec2_scale(direction, coupling->settings.digging * coupling->cell_size);
    dot->at = vec2_add_scaled(attributes->start_position, dot->velocity, DT);
    return burial;
}
