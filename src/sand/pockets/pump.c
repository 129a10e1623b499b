#include "sand/pockets/pump.h"

#include <stdlib.h>

enum {
    MAX_SIDES = 32,       /* of one body: any more wait */
    WIDEST_MOUTH = 16,    /* of a pipe whose liquid leaves as a jet */
    HIGHEST_GAS_LIFT = 64 /* rows: how far gas is pushed up to make room */
};

/* In cells of the liquid. A smaller head moves nothing, and a pocket drives a jet from a hole only above the second. */
static const double least_head = 0.25, least_jetting_head = 2;

/* In cells: with fewer left to move, the pump waits for its turn, and does not run in every step. */
static const double least_hurried = 24;

/* In cells: surfaces that are this near to level count as one. */
static const double roughness = 4;

/* The share of Torricelli's speed at which a surface moves; and, in cells a step, the most for it and for a jet, and
 * the least for a jet. */
static const double discharge = 0.5, top_surface_speed = 1.5, top_jet_speed = 8, least_jet_speed = 0.6;

/* The sites of one region that are of one kind: its surfaces, or its holes. */
typedef struct Side {
    PumpSite *sites;
    size_t count;
    int width;
    double drive; /* the mean */
} Side;

static bool is_surface(const PumpSite *site) { return site->dy < 0; }

static int place_of(Span span) { return span.y * SILT_MAX_GRID + span.column * TILE + trailing_zeros(span.cells); }

static int side_of(const PumpSite *site) {
    return 2 * (site->pocket ? place_of(site->pocket->spans[0].span) + 1 : 0) + is_surface(site);
}

static int by_side_and_drive(const void *left, const void *right) {
    const PumpSite *a = left, *b = right;
    if (side_of(a) != side_of(b)) return side_of(a) - side_of(b);
    if (a->drive != b->drive) return a->drive < b->drive ? -1 : 1;
    return place_of(a->air) != place_of(b->air) ? place_of(a->air) - place_of(b->air) : a->dx - b->dx;
}

static Side side_of_sites(PumpSite *sites, size_t count) {
    Side side = {.sites = sites, .count = count};
    for (const PumpSite *site = sites; site < sites + count; site++) {
        side.width += count_bits(site->air.cells);
        side.drive += site->drive * count_bits(site->air.cells);
    }
    side.drive /= side.width;
    return side;
}

/* A region may have surfaces far from level, as at a fall. Which of them feel the other regions is not known, so it
 * gives only from its lowest, and takes only at its highest. Returns the number of its sites. */
static size_t find_side(PumpSite *first, const PumpSite *end, double density, Side *giver, Side *taker) {
    size_t count = 1, low = 1, high = 1;
    while (first + count < end && side_of(first + count) == side_of(first)) count++;
    while (low < count && first[low].drive <= first->drive + roughness * density) low++;
    while (high < count && first[count - 1 - high].drive >= first[count - 1].drive - roughness * density) high++;
    if (!is_surface(first)) high = count;
    *giver = side_of_sites(first, low);
    *taker = side_of_sites(first + count - high, high);
    return count;
}

/* How much the drive of a side changes for each cell that it gains or loses. */
static double stiffness_of(const Sand *sand, const Side *side, double density) {
    const Pocket *pocket = side->sites->pocket;
    return (is_surface(side->sites) ? density / side->width : 0) +
           (pocket ? pocket_pressure(pocket) * sand->settings.atmosphere / max_int(pocket->cells - 1, 1) : 0);
}

/* How many cells would bring two sides into balance, or 0 if none can go. */
static double cells_to_balance(const Sand *sand, const Side *from, const Side *to, double density) {
    const double pressure = pocket_gauge(sand, from->sites->pocket) - pocket_gauge(sand, to->sites->pocket);
    const bool can_take = is_surface(to->sites) || pressure > least_jetting_head * density;
    if (from->sites->pocket == to->sites->pocket || !is_surface(from->sites) || !can_take ||
        from->drive - to->drive < least_head * density)
        return 0;
    return (from->drive - to->drive) / (stiffness_of(sand, from, density) + stiffness_of(sand, to, density));
}

/* Finds the two sides that are furthest from balance, and returns whether any are. Both start zeroed. */
static bool choose_sides(const Sand *sand, double density, Side *from, Side *to) {
    Side givers[MAX_SIDES], takers[MAX_SIDES];
    size_t count = 0;
    PumpSite *site = sand->pockets->sites.items, *end = list_end(&sand->pockets->sites);
    for (; site < end && count < MAX_SIDES; count++)
        site += find_side(site, end, density, &givers[count], &takers[count]);
    double greatest = 0;
    for (const Side *giver = givers; giver < givers + count; giver++)
        for (const Side *taker = takers; taker < takers + count; taker++) {
            if (giver->drive - taker->drive <= greatest || cells_to_balance(sand, giver, taker, density) < 1) continue;
            greatest = giver->drive - taker->drive;
            *from = *giver;
            *to = *taker;
        }
    return from->count > 0;
}

/* Goes over the positions of a side, site by site, and then again one cell deeper, or further out. */
typedef struct Cursor {
    const Side *side;
    bool is_backward;
    size_t taken; /* sites */
    uint64_t cells;
    const PumpSite *site;
    int layer, x, y;
} Cursor;

/* A site's cells are taken from a random end, or a surface would always rise on the left first. */
static bool cursor_next(Cursor *cursor, int layers, uint64_t bits) {
    if (!cursor->cells) {
        const size_t count = cursor->side->count, index = cursor->taken % count;
        cursor->layer = (int)(cursor->taken++ / count);
        cursor->site = &cursor->side->sites[cursor->is_backward ? count - 1 - index : index];
        cursor->cells = cursor->site->air.cells;
    }
    const int bit = bits & 1 ? trailing_zeros(cursor->cells) : 63 - leading_zeros(cursor->cells);
    const int outward = cursor->is_backward ? -1 - cursor->layer : cursor->layer;
    cursor->cells ^= bit_of(bit);
    cursor->x = cursor->site->air.column * TILE + bit + cursor->site->dx * outward;
    cursor->y = cursor->site->air.y + cursor->site->dy * outward;
    return cursor->layer < layers;
}

static bool is_liquid(const Sand *sand, int x, int y) {
    return sand_contains(sand, x, y) && standing_liquid(&sand->grid, column_of(x), y) & bit_of(x);
}

static bool can_give(const Sand *sand, const Cursor *from) {
    return is_liquid(sand, from->x, from->y) && air_passes(sand, column_of(from->x), from->y - 1) & bit_of(from->x);
}

/* Empties a position next to the liquid, if need be by moving its gas further out. */
static bool make_room(Sand *sand, const Cursor *to) {
    const int dx = to->site->dx, dy = to->site->dy;
    if (!sand_contains(sand, to->x, to->y) || !sand_is(sand, to->x - dx, to->y - dy, LIQUID_CELLS)) return false;
    for (int far = 0, x = to->x, y = to->y; far < HIGHEST_GAS_LIFT && sand_contains(sand, x, y);
         far++, x += dx, y += dy) {
        if (sand_is(sand, x, y, GAS_CELLS)) continue;
        if (sand_is(sand, x, y, FILLED_CELLS)) return false;
        if (far) sand_move(sand, to->x, to->y, x, y);
        return true;
    }
    return false;
}

/* What passes through the body is its densest liquid, so that is what leaves a column. The lighter ones sink by a cell.
 */
static void raise_densest(Sand *sand, const Body *body, int x, int y) {
    int below = y;
    while (is_liquid(sand, x, below) && sand_rank(sand, x, below) < body->densest) below++;
    if (below != y && is_liquid(sand, x, below)) grid_exchange(&sand->grid, &sand->materials, x, y, x, below);
}

/* Whether liquid that is put at a site has left its pipe. */
static bool is_mouth(const Sand *sand, const Side *side, const PumpSite *site) {
    if (!is_surface(site)) return true;
    if (side->width > WIDEST_MOUTH) return false;
    const int x = site->air.column * TILE + trailing_zeros(site->air.cells);
    int left = x, right = x;
    while (x - left <= WIDEST_MOUTH && left > 0 && !sand_is(sand, left - 1, site->air.y, FIRM_CELLS)) left--;
    while (right - x <= WIDEST_MOUTH && right + 1 < sand->grid.width &&
           !sand_is(sand, right + 1, site->air.y, FIRM_CELLS))
        right++;
    return right - left >= WIDEST_MOUTH;
}

static void move_cell(Sand *sand, const Cursor *from, const Cursor *to, double speed, uint64_t bits) {
    Grid *grid = &sand->grid;
    sand_move(sand, from->x, from->y, to->x, to->y);
    if (from->site->pocket) from->site->pocket->growth++;
    if (to->site->pocket) to->site->pocket->growth--;
    grid_zero_velocities(grid, column_of(from->x), from->y, bit_of(from->x));
    if (speed < least_jet_speed || !is_mouth(sand, to->side, to->site)) return;
    const Vec2 way = vec2_add_scaled((Vec2){to->site->dx, to->site->dy}, random_direction(bits),
                                     0.12 * sand->settings.spray * random_unit(random_at(bits, 0)));
    grid->vx[grid_index(grid, to->x, to->y)] = velocity_from(way.x * speed);
    grid->vy[grid_index(grid, to->x, to->y)] = velocity_from(way.y * speed);
    grid_make_airborne(grid, column_of(to->x), to->y, bit_of(to->x));
}

/* Returns how many of `count` cells found a way. */
static int transfer(Sand *sand, const Body *body, const Side *giver, const Side *taker, int count, double speed,
                    uint64_t key) {
    Cursor from = {.side = giver, .is_backward = true}, to = {.side = taker};
    const int layers = (int)top_jet_speed;
    for (int moved = 0; moved < count; moved++) {
        const uint64_t bits = random_at(key, (uint64_t)moved);
        do
            if (!cursor_next(&from, layers, key)) return moved;
        while (!can_give(sand, &from));
        do
            if (!cursor_next(&to, layers, key >> 1)) return moved;
        while (!make_room(sand, &to));
        if (body->is_mixed) raise_densest(sand, body, from.x, from.y);
        move_cell(sand, &from, &to, speed, bits);
    }
    return count;
}

/* It moves half of what would balance the two sides, since a pocket may be pressed by several bodies at once. */
static void pump_body(Sand *sand, const Body *body, uint64_t key) {
    const MaterialInfo *info = sand_material(sand, body->densest);
    const double density = max_double(info->density, 0.01);
    Side from = {0}, to = {0};
    if (sand->pockets->sites.count < 2 || !info->spread) return;
    qsort(sand->pockets->sites.items, sand->pockets->sites.count, sizeof(PumpSite), by_side_and_drive);
    for (size_t i = 0; !sand->pockets->sites.items[0].pocket && i < sand->pockets->sites.count;
         i++) /* open air sorts first */
        if (sand->pockets->sites.items[i].pocket) sand->pockets->sites.items[i].pocket->has_outlet = true;
    if (!choose_sides(sand, density, &from, &to)) return;
    const double head = (from.drive - to.drive) / density;
    const double balancing = cells_to_balance(sand, &from, &to, density);

    const double speed =
        min_double(sqrt(2 * sand->gravity * head) * (1 - (double)info->viscosity * 0x1p-32), top_jet_speed);
    const double top_speed = is_mouth(sand, &to, to.sites) ? top_jet_speed : top_surface_speed;
    const double rate = min_double(discharge * speed, top_speed) * min_int(from.width, to.width);
    const int count = (int)min_double(rate + random_unit(key), (balancing + 1) / 2);
    if (speed == 0 || (count && !transfer(sand, body, &from, &to, count, speed, key))) return;
    sand->pockets->is_urgent |= balancing > least_hurried;
    if (from.sites->pocket) from.sites->pocket->is_pumped = true;
    if (to.sites->pocket) to.sites->pocket->is_pumped = true;
}

static bool pump_under(Sand *sand, const Pocket *pocket, silt_error *error) {
    for (const PocketSpan *own = pocket->spans; own < pocket->spans + pocket->span_count; own++) {
        const int column = own->span.column, y = own->span.y + 1;
        if (y == sand->grid.height) break;
        const PocketTile *below = pocket_tile(sand, column, y);
        uint64_t cells = own->span.cells & below->solid & standing_liquid(&sand->grid, column, y);
        while ((cells &= ~below->in_body)) {
            const int x = column * TILE + take_bit(&cells);
            Body body;
            if (!body_find_sites(sand, x, y, &body, error)) return false;
            pump_body(sand, &body, random_at(sand_row_key(sand->key, RANDOM_PUMP, y), (uint64_t)x));
        }
    }
    return true;
}

bool pockets_pump(Sand *sand, silt_error *error) {
    const PocketList *all = &sand->pockets->all;
    for (size_t i = 0; i < all->count; i++)
        if (all->items[i]->is_due && !pump_under(sand, all->items[i], error)) return false;
    return true;
}
