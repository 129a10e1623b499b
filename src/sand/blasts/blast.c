#include "sand/blasts/blast.h"

#include "sand/flow/flow.h"
#include "sand/pockets/pockets.h"

enum {
    /* In a step. Further liquid is thrown within the grid, which costs far less. */
    MAX_THROWN = 8192,

    /* About how many cells of a charge's `leaves` fly: the first, and one for each position of air that its wave
       reached, up to the second. The rest stay. */
    MIN_FLAMES = 1000,
    MAX_FLAMES = 40000
};

/* In degrees: how far past its ignition a blast heats the explosives that it sets off. */
static const double priming = 300;

/* Cells a step, at a force of 1. It grows with the root of the force. */
static const double throwing_speed = 0.5;

/* A charge that is confined reaches at most this many times as far as in the open. */
static const double confined_range = 4;

/* What is thrown keeps to its line the more, the nearer the confinement is to the second of these. The first is that of
 * open ground. */
static const double least_aimed = 2, fully_aimed = 5;

/* The energy of a throw grows with the confinement too, by up to this factor. */
static const double most_speeding = 5;

/* The excess of air, in atmospheres, that a charge leaves for each cell of its strength. */
static const double puff_per_strength = 0.04;

/* A wall that stands gets the momentum of so much thrown mass, for each unit of the force. */
static const double shoved_mass = 3;

Blasts *blasts_create(const Sand *sand, silt_error *error) {
    const silt_allocator *allocator = &sand->runtime.allocator;
    Blasts *blasts = memory_get(allocator, 1, sizeof *blasts, "blasts", error);
    if (!blasts) return NULL;
    const size_t tiles = (size_t)sand->grid.height * (size_t)sand->grid.columns;
    blasts->primed = memory_get(allocator, tiles, sizeof(uint64_t), "blasts", error);
    if (blasts->primed && grid_create_set(&sand->grid, &blasts->primed_tiles, allocator, error)) return blasts;
    blasts_destroy(blasts, allocator);
    return NULL;
}

void blasts_destroy(Blasts *blasts, const silt_allocator *allocator) {
    if (!blasts) return;
    tileset_destroy(&blasts->primed_tiles, allocator);
    void *owned[] = {blasts->primed,
                     blasts->charge.items,
                     blasts->fronts.items,
                     blasts->edge.items,
                     blasts->impacts.items,
                     blasts->shielding.items,
                     blasts};
    for (size_t i = 0; i < LENGTH(owned); i++) memory_release(allocator, owned[i]);
}

typedef struct Explosion {
    Sand *sand;
    Charge charge;
    uint64_t key;
    double speed; /* of what it throws, at a force of 1 */
    double aim;   /* from 0 in the open to 1 in a barrel */
    int flames;
    Vec2 bore; /* the way out of a barrel, as a unit vector; 0 if there are several */
} Explosion;

/* Outward. In the open it scatters, and what would go down is reflected upward, as by the ground. */
static Vec2 throwing_velocity(const Explosion *explosion, const Impact *impact, uint64_t bits) {
    const silt_blast middle = explosion->charge.blast;
    const double loose = 1 - explosion->aim, scatter = (0.03 + 0.4 * loose) / 128;
    const Vec2 from_edge = {impact->x - impact->from_x, impact->y - impact->from_y},
               from_middle = {impact->x - middle.x, impact->y - middle.y};
    const Vec2 away = vec2_add_scaled(from_edge, from_middle, loose);
    const Vec2 radial = vec2_scale(away, 1 / sqrtf((float)vec2_dot(away, away) + 1e-6F));
    const Vec2 outward = vec2_dot(radial, explosion->bore) > 0
                             ? vec2_add_scaled(vec2_scale(radial, loose), explosion->bore, explosion->aim)
                             : radial;
    Vec2 way = {outward.x + scatter * (int8_t)(bits >> 8), outward.y + scatter * (int8_t)(bits >> 16)};
    way.y += (-0.7 - fabs(way.y) * (way.y > 0 ? 0.6 : 1) - way.y) * loose;
    const double share = 1 + (0.05 + 0.3 * loose) * (int8_t)(bits >> 24) / 128;
    const float squared = (float)vec2_dot(way, way) + 1e-6F;
    return vec2_scale(way, explosion->speed * sqrtf(impact->force / squared) * share);
}

static void throw_cell(Sand *sand, int x, int y, Vec2 velocity) {
    Grid *grid = &sand->grid;
    if (sand->blasts->thrown < MAX_THROWN || !grid->has_momentum || !grid_is_liquid(grid, x, y)) {
        sand->blasts->thrown += flight_throw(sand, x, y, velocity);
        return;
    }
    grid->vx[grid_index(grid, x, y)] = velocity_from(velocity.x);
    grid->vy[grid_index(grid, x, y)] = velocity_from(velocity.y);
    grid_make_airborne(grid, column_of(x), y, bit_of(x));
}

static void heat_cell(const Explosion *explosion, const Impact *impact, const MaterialInfo *info) {
    Sand *sand = explosion->sand;
    if (!is_shock_sensitive(info) && (info->cooling_rate == HOLDS_TEMPERATURE || sand->settings.blast.heat == 0))
        return;
    const double nearness = impact->force / explosion->charge.blast.strength;
    const double degrees = is_shock_sensitive(info)
                               ? (double)info->ignition / UNITS_PER_DEGREE + priming
                               : sand->settings.ambient + sand->settings.blast.heat * nearness * nearness;
    const Temperature heated = temperature_from_degrees(min_double(degrees, SILT_MAX_TEMPERATURE));
    Temperature *temperature = sand->grid.planes.temperature + grid_index(&sand->grid, impact->x, impact->y);
    if (heated <= *temperature) return;
    *temperature = heated;
    grid_mark_dirty(&sand->grid, column_of(impact->x), impact->y);
    tileset_add(&sand->grid.warm, column_of(impact->x), impact->y);
}

/* There is room in the list. */
static void shove(const Explosion *explosion, const Impact *impact) {
    Sand *sand = explosion->sand;
    const Vec2 away = vec2_unit((Vec2){impact->x - impact->from_x, impact->y - impact->from_y});
    const double speed = explosion->speed * sqrt((double)impact->force);
    sand->shoves.items[sand->shoves.count++] =
        (Shove){{impact->x, impact->y}, (float)speed, vec2_scale(away, speed * shoved_mass * impact->force)};
}

/* The outermost cells go first, since only so many can leave the grid. */
static void strike_cells(const Explosion *explosion) {
    Sand *sand = explosion->sand;
    for (size_t i = sand->blasts->impacts.count; i-- > 0;) {
        const Impact *impact = &sand->blasts->impacts.items[i];
        const MaterialInfo *info = sand_material(sand, sand_rank(sand, impact->x, impact->y));
        if (impact->force <= 0 || !info->id) continue;
        heat_cell(explosion, impact, info);
        if (material_is_wall(info) && withstands(info, impact->force)) shove(explosion, impact);
        if (is_shock_sensitive(info) || info->is_airy || withstands(info, impact->force)) continue;
        const uint64_t bits = random_at(explosion->key, sand_position_key(sand, impact->x, impact->y));
        if (shatter(sand, impact->x, impact->y, bits))
            throw_cell(sand, impact->x, impact->y, throwing_velocity(explosion, impact, bits));
    }
}

/* Speeds are distributed as those of a hollow sphere seen from the side, as in a firework. Shrapnel is new matter, so
 * it is left out while more cells fly than the grid could hold. */
static void throw_leaves(const Explosion *explosion, const MaterialInfo *info, int x, int y, uint64_t key) {
    Sand *sand = explosion->sand;
    const int shrapnel = sand->flying.count < (size_t)sand->grid.width * (size_t)sand->grid.height ? info->shrapnel : 0;
    for (int i = 0; i <= shrapnel && flight_has_room(sand); i++) {
        const uint64_t bits = random_at(key, (uint64_t)i);
        const double depth = random_unit(random_at(bits, 1));
        const double speed =
            throwing_speed * sand->settings.blast.speed * sqrt(explosion->charge.blast.strength * (1 - depth * depth));
        flight_launch(sand, cell_spawn(&sand->materials, info->leaves, bits), x, y,
                      vec2_scale(random_direction(~bits), speed));
    }
}

/* `cells` are of one material. */
static void burn_cells(const Explosion *explosion, const MaterialInfo *info, int column, int y, uint64_t cells) {
    Sand *sand = explosion->sand;
    Grid *grid = &sand->grid;
    const uint64_t key = random_at(~explosion->key, sand_position_key(sand, column * TILE, y));
    const MaterialInfo *left = sand_material(sand, info->leaves);
    const double share = info->shrapnel ? 1 : min_double((double)explosion->flames / explosion->charge.cells, 1);
    uint64_t thrown = random_subset(~key, cells, chance_of(share));
    if (left->extra_volume) sand_note_expansion(sand, column, y, cells, left, false);
    grid_erase(grid, column, y, cells);
    grid_mark_dirty(grid, column, y);
    if (!info->leaves) return;
    grid_spawn(grid, &sand->materials, column, y, cells & ~thrown, info->leaves, key);
    while (thrown) {
        const int i = take_bit(&thrown);
        throw_leaves(explosion, info, column * TILE + i, y, random_at(key, (uint64_t)i));
    }
}

static void burn_charge(const Explosion *explosion) {
    const Sand *sand = explosion->sand;
    for (size_t i = 0; i < sand->blasts->charge.count; i++) {
        Span span = sand->blasts->charge.items[i];
        const DensityRank *ranks = grid_ranks(&sand->grid, span.column, span.y);
        while (span.cells) {
            const DensityRank rank = ranks[trailing_zeros(span.cells)];
            uint64_t alike = 0;
            for (uint64_t left = span.cells; left;) {
                const int cell = take_bit(&left);
                alike |= (uint64_t)(ranks[cell] == rank) << cell;
            }
            burn_cells(explosion, sand_material(sand, rank), span.column, span.y, alike);
            span.cells &= ~alike;
        }
    }
}

/* The mean direction in which the wave got through, if it went mostly one way. */
static Vec2 find_bore(const Explosion *explosion) {
    const Sand *sand = explosion->sand;
    Vec2 sum = {0, 0};
    double length = 0;
    for (const Impact *impact = sand->blasts->impacts.items; impact < list_end(&sand->blasts->impacts); impact++) {
        if (impact->force <= 0 || withstands(sand_material(sand, sand_rank(sand, impact->x, impact->y)), impact->force))
            continue;
        const Vec2 way = {impact->x - explosion->charge.blast.x, impact->y - explosion->charge.blast.y};
        sum = vec2_add(sum, way);
        length += vec2_length(way);
    }
    return vec2_length(sum) > 0.8 * length ? vec2_unit(sum) : (Vec2){0, 0};
}

/* Does all that can fail, and changes nothing. */
static bool prepare(Explosion *explosion, double range, silt_error *error) {
    Sand *sand = explosion->sand;
    double confinement = 1;
    if (!wave_spread(sand, &explosion->charge, range, &confinement, error)) return false;
    explosion->speed =
        throwing_speed * sand->settings.blast.speed * sqrt(clamp_double(confinement / least_aimed, 1, most_speeding));
    explosion->aim = clamp_double((confinement - least_aimed) / (fully_aimed - least_aimed), 0, 1);
    if (explosion->aim > 0) explosion->bore = find_bore(explosion);
    explosion->flames = MIN_FLAMES;
    for (size_t i = 0;
         i < sand->blasts->impacts.count && explosion->flames < min_int(explosion->charge.cells, MAX_FLAMES); i++)
        explosion->flames += !sand_rank(sand, sand->blasts->impacts.items[i].x, sand->blasts->impacts.items[i].y);
    const size_t flying =
        sand->blasts->impacts.count + 1 + explosion->charge.shrapnel + (size_t)explosion->charge.cells;
    return flight_reserve(sand, flying, error) && (!sand->grid.has_momentum || air_prepare(sand, error)) &&
           list_reserve(&sand->runtime.allocator, &sand->shoves, sand->shoves.count + sand->blasts->impacts.count + 1,
                        error) &&
           list_reserve(&sand->runtime.allocator, &sand->blast_events, sand->blast_events.count + 1, error);
}

/* The air is pushed from where the wave has more than three quarters of its force. */
static void push_air(const Explosion *explosion) {
    Sand *sand = explosion->sand;
    const double strength = explosion->charge.blast.strength, excess = puff_per_strength * strength;
    for (size_t i = 0; i < sand->blasts->charge.count; i++) {
        const Span span = sand->blasts->charge.items[i];
        air_pressurize(sand->air, span.column, span.y, span.cells, excess);
    }
    for (size_t i = 0; i < sand->blasts->impacts.count; i++) {
        const Impact *impact = &sand->blasts->impacts.items[i];
        if (impact->force > 0.75 * strength && impact->x % AIR_ELEMENT == 0 && impact->y % AIR_ELEMENT == 0 &&
            grid_is_clear(&sand->grid, impact->x, impact->y))
            air_pressurize(sand->air, column_of(impact->x), impact->y, bit_of(impact->x), excess);
    }
}

static void explode(const Explosion *explosion) {
    Sand *sand = explosion->sand;
    sand->blast_events.items[sand->blast_events.count++] = explosion->charge.blast;
    flow_note_edit(sand, explosion->charge.blast.x, explosion->charge.blast.y);
    strike_cells(explosion);
    if (!sand->grid.has_momentum) return;
    push_air(explosion);
    sand->pockets->is_urgent = true;
}

/* For a blast that comes from no cell of the grid. The cell at its middle is struck like any other. */
static bool explode_at(Explosion *explosion, silt_blast blast, double range, silt_error *error) {
    Sand *sand = explosion->sand;
    Blasts *blasts = sand->blasts;
    explosion->charge = (Charge){blast, blast.x, blast.y, blast.x, blast.y, 1, SIDES, explosion->charge.shrapnel};
    blasts->charge.count = 0;
    blasts->edge.count = 0;
    const bool is_held = withstands(sand_material(sand, sand_rank(sand, blast.x, blast.y)), blast.strength);
    const Impact middle = {(int16_t)blast.x, (int16_t)blast.y,      (int16_t)blast.x,
                           (int16_t)blast.y, (float)blast.strength, 0};
    if (!spans_add(sand, &blasts->charge, column_of(blast.x), blast.y, bit_of(blast.x), error) ||
        !spans_add(sand, &blasts->edge, column_of(blast.x), blast.y, is_held ? 0 : bit_of(blast.x), error) ||
        !prepare(explosion, range, error) || !list_push(&sand->runtime.allocator, &blasts->impacts, middle, error))
        return false;
    explode(explosion);
    return true;
}

bool sand_blast(Sand *sand, silt_blast blast, uint64_t key, silt_error *error) {
    sand->blasts->thrown = 0;
    return explode_at(&(Explosion){.sand = sand, .key = key}, blast, blast.strength, error);
}

static bool detonate_flying(Sand *sand, Detonation flying, uint64_t key, silt_error *error) {
    const MaterialInfo *info = sand_material(sand, flying.rank);
    Explosion explosion = {.sand = sand, .key = key, .charge.shrapnel = (size_t)info->shrapnel};
    if (!explode_at(&explosion, (silt_blast){flying.x, flying.y, info->explosive}, info->explosive, error))
        return false;
    if (info->leaves) throw_leaves(&explosion, info, flying.x, flying.y, ~key);
    return true;
}

/* An earlier blast may have taken a primed cell, or thrown it. */
static bool detonate_tile(Sand *sand, int column, int y, uint64_t key, silt_error *error) {
    uint64_t *primed = primed_cells(sand, column, y);
    while (*primed) {
        const int x = column * TILE + take_bit(primed);
        if (sand_material(sand, sand_rank(sand, x, y))->explosive == 0) continue;
        Explosion explosion = {.sand = sand, .key = random_at(key, sand_position_key(sand, x, y))};
        if (!SIMD_PICK(sand->runtime.simd, find_charge)(sand, x, y, &explosion.charge, error) ||
            !prepare(&explosion, confined_range * explosion.charge.blast.strength, error))
            return false;
        burn_charge(&explosion);
        explode(&explosion);
    }
    return true;
}

bool sand_detonate(Sand *sand, silt_error *error) {
    TileSet *primed = &sand->blasts->primed_tiles;
    const uint64_t key = sand_row_key(sand->key, RANDOM_BLAST, 0);
    const bool has_primed = sand->is_awake && !tileset_is_empty(primed);
    bool done = true;
    sand->blasts->thrown = 0;
    for (int y = 0; has_primed && y < sand->grid.height; y++) {
        Columns columns;
        tileset_list(primed, y, &columns);
        for (int i = 0; i < columns.count; i++) {
            done = done && detonate_tile(sand, columns.at[i], y, key, error);
            *primed_cells(sand, columns.at[i], y) = 0;
        }
    }
    if (has_primed) tileset_clear(primed);
    for (size_t i = 0; done && i < sand->detonations.count; i++)
        done = detonate_flying(sand, sand->detonations.items[i], random_at(~key, i), error);
    sand->detonations.count = 0;
    return done;
}
