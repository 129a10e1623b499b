/* Jets. The solver sees nothing narrower than an element, so liquid would leave a small hole as it leaves a sponge, in
 * all directions. What has just come out of one, into air, is therefore made airborne with the speed in the hole. */
#include "sand/flow/transfer.h"
#include "sand/random.h"

enum {
    WIDEST_NOZZLE = ELEMENT,
    REACH = 12, /* how far ahead there must be air. Otherwise the jet is drowned, and stays with the flow. */
    FLANK = 2   /* how far to its sides the flow has spread it in one step */
};

/* Cells a step, under the default gravity. Slower liquid dribbles. */
static const double jetting_speed = 0.5;

/* A jet from a sharp hole narrows by this share, and so is faster than the liquid in the hole. */
static const double contraction = 0.3;

/* The mouth of a hole: `width` cells from (x, y), rightward or downward, that open toward (dx, dy). */
typedef struct Nozzle {
    int x, y, dx, dy, width;
} Nozzle;

typedef struct Place {
    int x, y;
} Place;

static Place place_at(const Nozzle *nozzle, int ahead, int across) {
    return (Place){nozzle->x + ahead * nozzle->dx + (nozzle->dy ? across : 0),
                   nozzle->y + ahead * nozzle->dy + (nozzle->dx ? across : 0)};
}

static TileClasses *classes_at(const FlowWindow *window, Place place) {
    return window_classes(window, column_of(place.x), place.y);
}
static bool is_wall(const FlowWindow *window, Place place) { return classes_at(window, place)->wall & bit_of(place.x); }
static bool is_heavy(const FlowWindow *window, Place place) {
    return classes_at(window, place)->heavy & bit_of(place.x);
}

static bool is_open(const FlowWindow *window, Place place) {
    return place.x >= 0 && place.x < window->width && place.y >= 0 && place.y < window->height &&
           !is_wall(window, place);
}

static bool is_on_island(const FlowWindow *window, Place place) {
    return is_wall(window, place) &&
           !(window->specks[place.y * window->columns + column_of(place.x)] & bit_of(place.x));
}

static float psi_of_wall(const FlowWindow *window, Place place) {
    return window->system.psi[window->system.nodes + window->labels[(ptrdiff_t)place.y * window->stride + place.x]];
}

/* In cells a step, outward. It is 0 if this is no mouth of a hole that is full. Finds the width. */
static double measure_outflow(const FlowWindow *window, Nozzle *nozzle) {
    while (nozzle->width < WIDEST_NOZZLE && is_heavy(window, place_at(nozzle, 0, nozzle->width))) nozzle->width++;
    const Place first = place_at(nozzle, 0, -1), second = place_at(nozzle, 0, nozzle->width);
    if (!is_on_island(window, first) || !is_on_island(window, second) ||
        is_wall(window, place_at(nozzle, 1, nozzle->width)))
        return 0;
    return (double)(psi_of_wall(window, second) - psi_of_wall(window, first)) * (nozzle->dx - nozzle->dy);
}

/* How far ahead the liquid on the mouth may lie, or 0 if the jet is drowned or runs straight into a wall. */
static int depth_of_cover(const FlowWindow *window, const Nozzle *nozzle) {
    int ahead = 1;
    while (ahead < REACH && is_open(window, place_at(nozzle, ahead, nozzle->width / 2))) ahead++;
    return ahead > ELEMENT && !is_heavy(window, place_at(nozzle, ahead - 1, nozzle->width / 2)) ? ahead - 1 : 0;
}

static void launch(const FlowWindow *window, const Nozzle *nozzle, Place place, double speed) {
    Sand *sand = window->sand;
    Grid *grid = &sand->grid;
    const ptrdiff_t at = window_grid_index(window, place.x, place.y);

    const uint64_t bits =
        random_at(sand_row_key(sand->key, RANDOM_NOZZLE, window->y0 + place.y), (uint32_t)(window->x0 + place.x));
    const Vec2 way = vec2_add_scaled((Vec2){nozzle->dx, nozzle->dy}, random_direction(bits),
                                     0.15 * sand->settings.spray * random_unit(random_at(bits, 0)));
    grid->vx[at] = velocity_from(way.x * speed);
    grid->vy[at] = velocity_from(way.y * speed);
    grid_make_airborne(grid, window->box.left + column_of(place.x), window->y0 + place.y, bit_of(place.x));
    TileClasses *classes = classes_at(window, place);
    classes->carried &= ~bit_of(place.x);
    classes->heavy &= ~bit_of(place.x);
    classes->pinned |= bit_of(place.x);
}

/* By Bernoulli's law, the jet's speed costs a pressure of half its square, which acts on the liquid in the hole. */
static void recoil(const FlowWindow *window, const Nozzle *nozzle, double speed, double sharpness) {
    const Grid *grid = &window->sand->grid;
    const int lost = velocity_from(min_double(sharpness * speed * speed / 2 * STEPS_PER_SOLVE, 2 * speed));
    for (int across = 0; across < nozzle->width; across++) {
        const Place place = place_at(nozzle, 0, across);
        const ptrdiff_t at = window_grid_index(window, place.x, place.y);
        grid->vx[at] = velocity_clamp(grid->vx[at] - lost * nozzle->dx);
        grid->vy[at] = velocity_clamp(grid->vy[at] - lost * nozzle->dy);
    }
}

/* The share of the liquid that passes through a hole between two solves, so that the solver never sees it there. It is
 * 0 for a pipe, and nearly 1 for a hole in a thin wall. */
static double sharpness_of(const FlowWindow *window, const Nozzle *nozzle, double speed) {
    const double travel = speed * STEPS_PER_SOLVE;
    int length = 1;
    while (length < travel && is_open(window, place_at(nozzle, -length, 0)) &&
           !is_open(window, place_at(nozzle, -length, -1)))
        length++;
    return max_double(1 - (length - 0.5) / travel, 0);
}

static void run_nozzle(FlowWindow *window, Nozzle nozzle) {
    const double outflow = measure_outflow(window, &nozzle), speed = outflow / nozzle.width;
    if (speed <= jetting_speed * max_double(speed_scale(window->sand), 0.25)) return;
    window->calm_steps = 0; /* so few cells move that the window might otherwise close */
    window->still_steps = 0;
    const int depth = window->sand->settings.jets ? depth_of_cover(window, &nozzle) : 0;
    if (!depth) return;
    const double sharpness = sharpness_of(window, &nozzle, speed);
    int left = (int)outflow + 2; /* more than comes out, so that no blob grows on the mouth */

    for (int ahead = depth; ahead > 0; ahead--)
        for (int across = -FLANK; across < nozzle.width + FLANK && left; across++) {
            const Place place = place_at(&nozzle, ahead, window->age % 2 ? across : nozzle.width - 1 - across);
            if (!is_heavy(window, place)) continue;
            launch(window, &nozzle, place, speed / (1 - contraction * sharpness));
            left--;
        }
    if (window->age % STEPS_PER_SOLVE == 0) recoil(window, &nozzle, speed, sharpness);
}

/* The cells of a tile that have a wall at this offset. */
static uint64_t walls_at(const FlowWindow *window, int column, int y, int dx, int dy) {
    const TileClasses *classes = window_classes(window, column, y + dy);
    return dx ? mask_beside(classes[-1].wall, classes->wall, classes[1].wall, dx) : classes->wall;
}

static void run_nozzles_of_tile(FlowWindow *window, int column, int y) {
    const uint64_t heavy = window_classes(window, column, y)->heavy;
    const uint64_t beside_wall = heavy & walls_at(window, column, y, -1, 0),
                   under_wall = heavy & walls_at(window, column, y, 0, -1);
    for (int way = -1; beside_wall | under_wall && way <= 1; way += 2) {
        const uint64_t upright = beside_wall & ~walls_at(window, column, y, -1, way),
                       level = under_wall & ~walls_at(window, column, y, way, -1);
        for (uint64_t cells = upright | level; cells;) {
            const int x = column * TILE + take_bit(&cells);
            if (x < FLANK || x >= window->width - WIDEST_NOZZLE - FLANK) continue;
            if (upright & bit_of(x)) run_nozzle(window, (Nozzle){.x = x, .y = y, .dy = way});
            if (level & bit_of(x)) run_nozzle(window, (Nozzle){.x = x, .y = y, .dx = way});
        }
    }
}

void window_run_nozzles(FlowWindow *window) {
    if (window->system.islands.count < 2) return;
    for (int y = FLANK; y < window->height - WIDEST_NOZZLE - FLANK; y++)
        for (int column = 0; column < window->columns; column++)
            if (window_classes(window, column, y)->heavy) run_nozzles_of_tile(window, column, y);
}
