/* Buried dots. One in powder digs straight up. One whose centre is in a hard cell makes for the nearest way out, if
 * there is one within reach. Either dies if it is under for too long. */
#include "world/coupling/parts.h"

enum { ESCAPE_REACH = 3, LONGEST_ESCAPE = 64 }; /* cells beyond its radius, and in all */
enum { WIDEST_CHINK = 3 };

/* What lies next to a dot one way, looking past other dots and the chinks between them. */
typedef struct Beyond {
    const MaterialInfo *info;
    bool is_shut; /* by a solid, or a side of the world */
} Beyond;

static Beyond look_beyond(const Coupling *coupling, Disc disc, int dx, int dy) {
    const Sand *sand = coupling->sand;
    double reach = disc.radius + 1.25;
    int x = cell_at(disc.at.x + dx * reach), y = cell_at(disc.at.y + dy * reach);
    for (int looked = 0, chink = 1;
         looked < LONGEST_ESCAPE && sand_contains(sand, x, y) && !sand_is(sand, x, y, FILLED_CELLS);
         looked++, x += dx, y += dy) {
        chink = sand_last_obstacles(coupling->sand, column_of(x), y) & bit_of(x) ? WIDEST_CHINK : chink - 1;
        if (chink < 0) break;
    }
    return (Beyond){info_at(coupling, x, y),
                    x < 0 || x >= sand_width(sand) || coupling->matter[kind_at(coupling, x, y)].is_solid};
}

static bool is_powder(const MaterialInfo *info) { return info->family == SILT_FAMILY_POWDER; }

/* Returns the way to the middle of the nearest cell that is not hard, or no way at all. */
static Vec2 way_out(const Coupling *coupling, Disc disc) {
    const Sand *sand = coupling->sand;
    double reach = min_double(disc.radius + ESCAPE_REACH, LONGEST_ESCAPE);
    double least = reach * reach;
    CellBox box = box_between(sand, disc.at, disc.at, reach);
    Vec2 best = {0, 0};
    for (int y = box.top; y <= box.bottom; y++)
        for (int x = box.left; x <= box.right; x++) {
            Vec2 way = vec2_sub(middle_of_cell(x, y), disc.at);
            if (vec2_dot(way, way) < least && !info_at(coupling, x, y)->is_hard) {
                best = way;
                least = vec2_dot(way, way);
            }
        }
    return best;
}

/* The living do not stop until their middles are out, or they would sit in pits. */
static Burial burial_of(const Coupling *coupling, const Dot *body, Disc disc, bool *is_under) {
    *is_under = true;
    if (info_at(coupling, cell_at(disc.at.x), cell_at(disc.at.y))->is_hard) return IN_HARD_MATTER;
    Beyond left = look_beyond(coupling, disc, -1, 0);
    Beyond right = look_beyond(coupling, disc, 1, 0);
    bool is_flanked = (is_powder(left.info) || is_powder(right.info)) && left.is_shut && right.is_shut;
    if (is_flanked && coupling->settings.displacement)
        is_flanked = vec2_length(body->velocity) <=
                     max_double(ploughing_speed(coupling, body, is_powder(left.info) ? left.info : right.info),
                                2 * coupling->settings.digging * coupling->cell);
    *is_under = is_flanked && look_beyond(coupling, disc, 0, -1).is_shut;
    return *is_under || (is_flanked && is_alive(coupling->dots, body)) ? IN_POWDER : NOT_BURIED;
}

Burial dig(Coupling *coupling, size_t index) {
    Dots *dots = coupling->dots;
    Dot *body = &dots->items[index];
    DotAttributes *extra = &dots->attributes[index];
    Disc disc = {vec2_scale(extra->was, coupling->per_pixel), body->radius * coupling->per_pixel};
    bool is_under = false;
    Burial burial = burial_of(coupling, body, disc, &is_under);
    extra->buried_ticks = (uint16_t)(is_under ? min_int(extra->buried_ticks + 1, UINT16_MAX) : 0);
    if (burial == NOT_BURIED) return burial;
    if (extra->buried_ticks > coupling->settings.smothering * SILT_TICKS_PER_SECOND) doom(dots, index);
    Vec2 way = burial == IN_POWDER ? (Vec2){0, -1} : vec2_unit(way_out(coupling, disc));
    body->velocity = vec2_scale(way, coupling->settings.digging * coupling->cell);
    body->at = vec2_add_scaled(extra->was, body->velocity, DT);
    return burial;
}
