#include "sand/flight/blast.h"

#include <stdlib.h>

#include "sand/cells.h"
#include "sand/flow/flow.h"
#include "sand/random.h"

enum {
    REACH = (int)SILT_MAX_BLAST,
    SIDE = 2 * REACH + 1,
    MERGE_RADIUS = 3, /* in cells: explosives this near to one that goes off join its blast */
    MAX_MERGED = (2 * MERGE_RADIUS + 1) * (2 * MERGE_RADIUS + 1)
};

/* In degrees. A blast sets off explosives whose ignition is below `shock_heat`, by heating them `priming` past it. */
static const double shock_heat = 1500, priming = 300;

/* The force that a blast loses in a cell, on top of 1 for each cell of distance. */
static const float absorbed_per_cell = 0.25F, absorbed_per_toughness = 0.12F;

/* Cells a step, at a force of 1. It grows with the root of the force. */
static const double throwing_speed = 0.5;

/* A wave spreads in square rings. Each cell has its shielding, the force lost before it, from the one that it lies
 * behind.
 *
 *     2 2 2 2 2
 *     2 1 1 1 2
 *     2 1 * 1 2
 */
typedef struct Shockwave {
    Sand *sand;
    silt_blast blast;
    int rings;
    uint64_t key;
} Shockwave;

static float *shielding_behind(const Shockwave *wave, int dx, int dy) {
    return &wave->sand->shielding[(dy + REACH) * SIDE + dx + REACH];
}

static const MaterialInfo *info_at(const Sand *sand, int x, int y) {
    return &sand->materials.by_rank[grid_contains(&sand->grid, x, y) ? grid_rank(&sand->grid, x, y) : 0];
}

/* On the line from the centre to `offset` in `ring`, the offset at which it crosses the ring before. */
static int one_ring_in(int offset, int ring) {
    return offset - (2 * abs(offset) > ring ? (offset > 0) - (offset < 0) : 0);
}

static bool withstands(const MaterialInfo *info, double force) {
    return info->explosive == 0 && info->toughness >= force;
}

/* The force that reaches a cell. Two cells that withstand it and touch at a corner let nothing between them. */
static double force_at(const Shockwave *wave, int dx, int dy) {
    int ring = max_int(abs(dx), abs(dy)), x = wave->blast.x, y = wave->blast.y;
    if (!ring) return wave->blast.strength;
    int from_x = one_ring_in(dx, ring), from_y = one_ring_in(dy, ring);
    double force = wave->blast.strength - sqrt(dx * dx + dy * dy) - *shielding_behind(wave, from_x, from_y);
    if (force <= 0 || from_x == dx || from_y == dy) return force;
    bool is_closed = withstands(info_at(wave->sand, x + dx, y + from_y), force) &&
                     withstands(info_at(wave->sand, x + from_x, y + dy), force);
    return is_closed ? 0 : force;
}

/* Outward, except that what would go down is reflected upward, as by the ground. */
static Vec2 throwing_velocity(const Shockwave *wave, Vec2 outward, double force, uint64_t bits) {
    Vec2 way = vec2_add_scaled(vec2_unit(outward), random_direction(bits), 0.3);
    way.y = -0.35 - fabs(way.y) * (way.y > 0 ? 0.6 : 1);
    double speed = throwing_speed * wave->sand->settings.blast.speed * sqrt(force);
    return vec2_scale(vec2_unit(way), speed * (0.6 + 0.7 * random_unit(random_at(bits, 1))));
}

static void blast_cell(const Shockwave *wave, int dx, int dy, double force) {
    Sand *sand = wave->sand;
    int x = wave->blast.x + dx, y = wave->blast.y + dy;
    const MaterialInfo *info = info_at(sand, x, y);
    Cell cell = grid_get(&sand->grid, x, y);
    bool is_set_off = info->explosive > 0 && info->ignition < shock_heat * UNITS_PER_DEGREE;
    double nearness = force / wave->blast.strength;
    double degrees = is_set_off ? (double)info->ignition / UNITS_PER_DEGREE + priming
                                : sand->settings.ambient + sand->settings.blast.heat * nearness * nearness;
    if (is_set_off || (info->cooling_rate != HOLDS_TEMPERATURE && sand->settings.blast.heat > 0))
        cell.temperature =
            (Temperature)max_int(cell.temperature, temperature_from_degrees(min_double(degrees, SILT_MAX_TEMPERATURE)));

    uint64_t bits = random_at(wave->key, (uint64_t)grid_index(&sand->grid, x, y));
    bool flies = !is_set_off && !info->is_airy && info->toughness < force;
    if (flies && info->rubble != cell.rank) {
        Temperature temperature = cell.temperature;
        cell = cell_spawn(&sand->materials, info->rubble, bits);
        if (cell.rank) cell.temperature = temperature;
    }
    grid_set(&sand->grid, &sand->materials, x, y, cell);
    if (flies && cell.rank) flight_throw(sand, x, y, throwing_velocity(wave, (Vec2){dx, dy}, force, bits));
}

static void reach_cell(const Shockwave *wave, int dx, int dy) {
    const MaterialInfo *info = info_at(wave->sand, wave->blast.x + dx, wave->blast.y + dy);
    double force = force_at(wave, dx, dy);
    double lost = wave->blast.strength - sqrt(dx * dx + dy * dy) - force;
    if (info->id && !info->is_airy) lost += absorbed_per_cell + absorbed_per_toughness * info->toughness;
    *shielding_behind(wave, dx, dy) = force <= 0 || withstands(info, force) ? INFINITY : (float)lost;
    if (force > 0 && info->id) blast_cell(wave, dx, dy, force);
}

/* The corners of a ring come last, because they read the cells on either side of them. */
static void spread(const Shockwave *wave) {
    reach_cell(wave, 0, 0);
    for (int ring = 1; ring <= wave->rings; ring++)
        for (int along = 0; along <= ring; along++)
            for (int turn = 0; turn < (along == 0 || along == ring ? 4 : 8); turn++) {
                int dx = turn < 4 ? along : -along, dy = ring;
                for (int i = 0; i < turn % 4; i++) {
                    int turned = -dy;
                    dy = dx;
                    dx = turned;
                }
                reach_cell(wave, dx, dy);
            }
}

static bool prepare(Sand *sand, double strength, size_t shrapnel, silt_error *error) {
    size_t side = 2 * (size_t)strength + 1;
    if (!sand->shielding)
        sand->shielding = memory_get(&sand->runtime.allocator, (size_t)SIDE * SIDE, sizeof(float), "a blast", error);
    return sand->shielding && flight_reserve(sand, side * side + shrapnel, error) &&
           list_reserve(&sand->runtime.allocator, &sand->blasts, sand->blasts.count + 1, error);
}

static void explode(Sand *sand, silt_blast blast, uint64_t key) {
    sand->blasts.items[sand->blasts.count++] = blast;
    flow_note_edit(sand, blast.x, blast.y);
    spread(&(Shockwave){sand, blast, (int)blast.strength, key});
}

bool sand_blast(Sand *sand, silt_blast blast, uint64_t key, silt_error *error) {
    if (!prepare(sand, blast.strength, 0, error)) return false;
    explode(sand, blast, key);
    return true;
}

/* Adds the cells that join the first, by their sides or corners, and that its shock sets off. Returns how many there
 * are. */
static int gather(const Sand *sand, Detonation detonations[MAX_MERGED]) {
    const Detonation first = detonations[0];
    uint64_t seen = (uint64_t)1 << MAX_MERGED / 2;
    int count = 1;
    for (int i = 0; i < count && !first.is_flying; i++)
        for (int around = 0; around < 9; around++) {
            int x = detonations[i].x + around % 3 - 1;
            int y = detonations[i].y + around / 3 - 1;
            int dx = x - first.x;
            int dy = y - first.y;
            if (dx * dx + dy * dy > MERGE_RADIUS * MERGE_RADIUS + 1) continue;
            uint64_t bit = (uint64_t)1 << (MAX_MERGED / 2 + dy * (2 * MERGE_RADIUS + 1) + dx);
            const MaterialInfo *info = info_at(sand, x, y);
            if (seen & bit || info->explosive == 0 || info->ignition >= shock_heat * UNITS_PER_DEGREE) continue;
            seen |= bit;
            detonations[count++] = (Detonation){grid_rank(&sand->grid, x, y), (int16_t)x, (int16_t)y, false};
        }
    return count;
}

/* Speeds are distributed as those of a hollow sphere seen from the side, as in a firework. Shrapnel is new matter, so
 * it is left out while more cells fly than the grid could hold. */
static void throw_debris(Sand *sand, Detonation detonation, double strength, uint64_t key) {
    const MaterialInfo *info = &sand->materials.by_rank[detonation.rank];
    int shrapnel = sand->flying.count < (size_t)sand->grid.width * (size_t)sand->grid.height ? info->shrapnel : 0;
    for (int i = 0; info->leaves && i <= shrapnel && flight_has_room(sand); i++) {
        uint64_t bits = random_at(key, (uint64_t)i);
        double depth = random_unit(random_at(bits, 1));
        double speed = throwing_speed * sand->settings.blast.speed * sqrt(strength * (1 - depth * depth));
        flight_launch(sand, cell_spawn(&sand->materials, info->leaves, bits), detonation.x, detonation.y,
                      vec2_scale(random_direction(~bits), speed));
    }
}

static bool detonate(Sand *sand, Detonation first, uint64_t key, silt_error *error) {
    if (!first.is_flying && grid_rank(&sand->grid, first.x, first.y) != first.rank)
        return true; /* it was merged into an earlier blast */
    Detonation detonations[MAX_MERGED] = {first};
    int count = gather(sand, detonations);
    double energy = 0;
    size_t shrapnel = 0;
    for (int i = 0; i < count; i++) {
        const MaterialInfo *info = &sand->materials.by_rank[detonations[i].rank];
        energy += info->explosive * info->explosive;
        shrapnel += 1 + (size_t)info->shrapnel;
    }
    silt_blast blast = {first.x, first.y, min_double(sqrt(energy), SILT_MAX_BLAST)};
    if (!prepare(sand, blast.strength, shrapnel, error)) return false;
    for (int i = 0; i < count && !first.is_flying; i++)
        grid_set(&sand->grid, &sand->materials, detonations[i].x, detonations[i].y, (Cell){0});
    explode(sand, blast, key);
    for (int i = 0; i < count; i++) throw_debris(sand, detonations[i], blast.strength, random_at(~key, (uint64_t)i));
    return true;
}

/* In a random order, so that no side of a heap goes first. */
bool sand_detonate(Sand *sand, silt_error *error) {
    bool done = true;
    const uint64_t key = sand_row_key(sand->key, RANDOM_BLAST, 0);
    while (sand->detonations.count && done) {
        uint64_t bits = random_at(key, sand->detonations.count);
        Detonation *next = &sand->detonations.items[random_below(bits, (uint32_t)sand->detonations.count)];
        Detonation detonation = *next;
        *next = sand->detonations.items[--sand->detonations.count];
        done = detonate(sand, detonation, bits, error);
    }
    sand->detonations.count = 0;
    return done;
}
