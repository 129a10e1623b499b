/* Walls that give way. From each cell of a pocket's outline a line is drawn straight through the wall. Its strength is
 * the sum over its cells, and its load is the difference between the pressures at its two ends. When one line fails,
 * those round it that are nearly failing go with it, as a crack runs. A vacuum breaks a wall inward in the same way. */
#include "sand/blasts/blast.h"
#include "sand/pockets/pockets.h"
#include "sand/solids.h"

enum { THICKEST_WALL = 48, DEEPEST_LIQUID = 2048 };

/* In cells of water: what one cell holds for each unit of its toughness, and a grain for each unit of its density. */
static const double strength_per_toughness = 50, strength_per_density = 8;

/* In cells of water: a smaller difference from the outside pressure breaks nothing. */
static const double least_load = 20;

/* In cells. Round a smaller pocket a wall is stronger, as the narrower of two pipes is. So flames burst no crevices. */
static const double small_pocket = 256;

/* A line is up to this share stronger than its cells say, by its place. One is taken along at this share of its
 * strength. */
static const double flaws = 0.6, taken_along = 0.4;

/* How far a crack runs, over the side of a square as large as the pocket. */
static const double crack_per_width = 0.7;

/* Cells a step, for pieces thrown by a difference of one atmosphere. It grows with the root of that. */
static const double throwing_speed = 1.4;

typedef struct Line {
    int x, y, dx, dy; /* from the first cell of the wall, outward */
    int length;
    double load; /* positive outward */
} Line;

static double curvature_factor(const Pocket *pocket) { return max_double(sqrt(small_pocket / pocket->cells), 1); }

static bool is_air(const Sand *sand, int x, int y) { return air_passes(sand, column_of(x), y) & bit_of(x); }

/* At a position of air or liquid: the weight of all above it, and the pressure of the air on that. */
static double pressure_at(const Sand *sand, int x, int y) {
    double weight = 0;
    for (int depth = 0; y >= 0 && depth < DEEPEST_LIQUID && !is_air(sand, x, y); depth++, y--)
        if (sand_is(sand, x, y, LIQUID_CELLS)) weight += sand_material(sand, sand_rank(sand, x, y))->density;
    return weight + (y >= 0 ? pocket_gauge(sand, pocket_at(sand, x, y)) : 0);
}

/* A rigid body is pushed away and not broken, unless the pocket lies within it. So a shot leaves its barrel whole. */
static bool gives_way(const Sand *sand, const Line *line) {
    if (!sand_contains(sand, line->x, line->y) || !sand_is_in_body(sand, line->x, line->y)) return false;
    int x = line->x - line->dx, y = line->y - line->dy;
    for (; sand_contains(sand, x, y) && !sand_is_wall(sand, x, y); y -= line->dy) x -= line->dx;
    return !sand_contains(sand, x, y) || !sand_is_in_body(sand, x, y);
}

/* Finds a line's length and load, and returns the load as a share of its strength; or 0, if that is
 * surely under `least`. */
static double measure_strain(const Sand *sand, const Pocket *pocket, Line *line, double least) {
    const double gauge = pocket_gauge(sand, pocket), curvature = curvature_factor(pocket);
    double strength = 0;
    int x = line->x, y = line->y;
    for (line->length = 0; sand_contains(sand, x, y); line->length++, x += line->dx, y += line->dy) {
        if (is_air(sand, x, y) || sand_is(sand, x, y, LIQUID_CELLS)) break;
        const MaterialInfo *info = sand_material(sand, sand_rank(sand, x, y));
        strength +=
            material_is(info, FALLS) ? strength_per_density * info->density : strength_per_toughness * info->toughness;
        if (strength * curvature * least > fabs(gauge) || is_unbreakable(info) || line->length == THICKEST_WALL)
            return 0;
    }
    const bool is_outside = !sand_contains(sand, x, y);
    if (!line->length || (is_outside && sand->settings.edges == SILT_EDGES_WALL)) return 0;
    line->load = gauge - (is_outside ? 0 : pressure_at(sand, x, y));
    if (line->load * gauge <= 0) return 0;
    const double flaw = random_unit(random_at(sand->seed, sand_position_key(sand, line->x, line->y)));
    return fabs(line->load) / (max_double(strength, least_load) * curvature * (1 + flaws * flaw));
}

static bool break_line(Sand *sand, const Line *line, silt_error *error) {
    if (!flight_reserve(sand, (size_t)line->length, error)) return false;
    const double speed = copysign(throwing_speed * sqrt(fabs(line->load) / sand->settings.atmosphere), line->load);
    for (int i = 0; i < line->length; i++) {
        const int x = line->x + i * line->dx, y = line->y + i * line->dy;
        const uint64_t bits = random_at(sand_row_key(sand->key, RANDOM_BURST, y), (uint64_t)x);
        const Vec2 way = vec2_add_scaled((Vec2){line->dx, line->dy}, random_direction(bits), 0.35);
        if (shatter(sand, x, y, bits)) flight_throw(sand, x, y, vec2_scale(way, speed));
    }
    sand->pockets->is_urgent = true;
    return true;
}

typedef struct Crack {
    Line weakest;
    double strain;
    double reach; /* in cells; 0 while the weakest line is being looked for */
} Crack;

static bool visit_line(Sand *sand, const Pocket *pocket, Line line, Crack *crack, silt_error *error) {
    const Vec2 offset = {line.x - crack->weakest.x, line.y - crack->weakest.y};
    if (crack->reach > 0 && vec2_length(offset) > crack->reach) return true;
    const double least = crack->reach > 0 ? taken_along : crack->strain,
                 strain = measure_strain(sand, pocket, &line, least);
    if (strain <= least || gives_way(sand, &line)) return true;
    if (crack->reach > 0) return break_line(sand, &line, error);
    crack->weakest = line;
    crack->strain = strain;
    return true;
}

static bool visit_outline(Sand *sand, const Pocket *pocket, Crack *crack, silt_error *error) {
    static const int dxs[] = {0, -1, 1, 0}, dys[] = {-1, 0, 0, 1};

    for (const PocketSpan *own = pocket->spans; own < pocket->spans + pocket->span_count; own++)
        for (int side = 0; side < SIDES; side++) {
            const int column = own->span.column, y = own->span.y + dys[side];
            const uint64_t air = mask_beside(surveyed_air(sand, column - 1, y), surveyed_air(sand, column, y),
                                             surveyed_air(sand, column + 1, y), dxs[side]);
            for (uint64_t cells = own->span.cells & ~air; cells;) {
                Line line = {
                    .x = column * TILE + take_bit(&cells) + dxs[side], .y = y, .dx = dxs[side], .dy = dys[side]};
                if (!visit_line(sand, pocket, line, crack, error)) return false;
            }
        }
    return true;
}

bool pocket_burst(Sand *sand, const Pocket *pocket, silt_error *error) {
    if (fabs(pocket_gauge(sand, pocket)) <= least_load * curvature_factor(pocket)) return true;
    Crack crack = {.strain = 1};
    if (!visit_outline(sand, pocket, &crack, error)) return false;
    crack.reach = crack_per_width * sqrt(pocket->cells);
    return crack.strain == 1 || visit_outline(sand, pocket, &crack, error);
}
