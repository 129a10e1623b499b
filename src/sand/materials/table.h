/* A world's materials: their definitions, by id, and the tables that the passes read, by rank. */
#pragma once

#include "core/memory.h"
#include "core/names.h"
#include "core/random.h"
#include "core/vec2.h"
#include "sand/cell.h"
#include "sand/grid/tile.h"
#include "silt/hook.h"

enum { HOLDS_TEMPERATURE = -1, TREAD_BITS = 8 };

/* An amount of heat. HEAT_UNIT warms a cell of capacity 1 by one unit of Temperature. */
typedef int64_t Heat;
enum { HEAT_UNIT = 1 << 16, CAPACITY_UNIT = 1 << 10, HEAT_PER_CAPACITY = HEAT_UNIT / CAPACITY_UNIT };

/* The volume of a cell, in which the expansion of gases is counted. */
enum { VOLUME_UNIT = 16 };

/* In the order of the SILT_SIDE bits; the last is for a cell that acts alone. */
enum { SIDE_UP, SIDE_DOWN, SIDE_LEFT, SIDE_RIGHT, SIDES, ALONE = SIDES };
static const int side_x[] = {0, 0, -1, 1, 0}, side_y[] = {-1, 1, 0, 0, 0};

static inline int side_opposite(int side) { return side ^ 1; }

/* The way that a directed cell faces. */
static inline Vec2 facing_of(uint8_t aux) { return vec2_at_angle(wrap_angle(aux * (2 * PI / 256))); }

/* The side that is nearest to the way that a directed cell faces. */
static inline int side_faced(uint8_t aux) {
    static const int clockwise[] = {SIDE_RIGHT, SIDE_DOWN, SIDE_LEFT, SIDE_UP};
    return clockwise[(aux + 32) / 64 % 4];
}

/* A bit for each material. */
typedef const uint64_t *RankSet;

static inline bool rank_set_has(RankSet set, DensityRank rank) { return set[rank >> 6] >> (rank & 63) & 1; }

/* Each set of materials that rules look for has a number, its *class*. With more sets than this, some share one. */
enum { CLASS_COUNT = 256, CLASS_WORDS = CLASS_COUNT / 64 };
typedef struct Classes {
    uint64_t words[CLASS_WORDS];
} Classes;

typedef struct MaterialInfo {
    silt_material_id id;
    silt_family family;
    DensityRank density_class; /* the lowest rank of the same density: only a rank below it is lighter */
    uint8_t masks;             /* a bit for each Mask */
    uint8_t spread;
    uint8_t lookahead; /* how far along its row a fluid notices an opening */
    uint8_t min_shade, start_aux;
    uint16_t shade_count;
    Temperature start_temperature;
    uint16_t min_life, life_count;
    DensityRank leaves;
    uint16_t mean_tread; /* of a powder: the cotangent of its angle of repose, with TREAD_BITS of fraction */
    Chance viscosity;
    double density;

    int16_t capacity; /* CAPACITY_UNIT is that of water */
    int16_t conduct;  /* the Heat that passes in a step, for each unit of Temperature between two cells */

    /* The share of its gap to the ambient temperature that it closes in a step, in parts of 65,536; or
     * HOLDS_TEMPERATURE. */
    int16_t cooling_rate;
    Temperature emit;
    Temperature above, below;        /* the nearest thresholds */
    Heat latent_above, latent_below; /* and their latent heats */
    int32_t latent_step;             /* the Heat of one step of cell_latent; 0 if no threshold has any */

    int16_t extra_volume; /* of a gas: what a new cell fills beyond its own position, in parts of VOLUME_UNIT */
    float buoyancy;       /* of a gas: from 1, for the lightest, through 0 at the density of air, to -1 */
    float windage;        /* of what falls: the share of the wind's speed that it gains in a step */

    bool is_airy;     /* a gas, or what drifts as a flame or a cloud does */
    bool is_hard;     /* static, and not airy */
    bool is_fixed;    /* stationary, and an anchor for what touches it */
    int32_t air_drag; /* the share of its speed that it loses in a step of flight, in parts of 65,536 */
    double explosive, toughness;
    Temperature ignition;
    int16_t shrapnel;
    DensityRank rubble;

    bool is_directed;
    bool has_memory; /* it has a rule that remembers or recalls */
    bool is_exit;    /* some rule sends cells to it */
    uint8_t ray_speed;
    float refraction; /* 0 if it is opaque; else at least 1. For a ray: how much it is bent. */

    bool conducts, is_part, is_electrical; /* the last is either of the others */
    bool holds_voltage, crosses, is_one_way;
    bool starts_circuits; /* a source, a part or a directed one: a world without any has no machinery to look at */
    bool senses_light;
    uint8_t delay;
    double resistance;                /* to its neighbours */
    double voltage;                   /* that it holds */
    double motor, winding_resistance; /* of a winding */
    RankSet senses;                   /* those whose voltage turns it on, and to which it does not conduct; or null */

    bool is_watched;       /* its tiles count as reactive, so that the world can find its cells */
    bool reacts_when_live; /* it has rules that need a voltage or a current. They do not count for the next. */
    bool reacts;           /* it has rules or a hook, explodes, takes off, or is watched */
    bool counts_crowds;    /* it has a rule with a crowd */
    int threshold_count, rule_count, switch_count, unpowered_rule_count;
    struct Threshold *thresholds;
    struct Rule *rules, *switches; /* the second are those that turn a part on */
    Classes classes;               /* those that it is in */
    silt_hook hook;
} MaterialInfo;

typedef struct MaterialTable {
    size_t count;
    silt_material *definitions; /* by id */
    DensityRank *rank_of;       /* by id */
    MaterialInfo *by_rank;      /* by rank */
    NameIndex ids;
    DensityRank first_heavy_gas; /* from this rank on, a gas sinks through the air */
    bool has_hooks;              /* true once any material has been given a hook */
    bool has_dyes;               /* true once a stroke has had a dye: see dyes.h */
    Arena arena;
} MaterialTable;

/* Checks and copies the definitions. Destroy the table even if this fails. */
bool material_table_create(MaterialTable *table, const silt_material *materials, size_t count,
                           const silt_allocator *allocator, silt_error *error);
void material_table_destroy(MaterialTable *table);

/* Works out which gases rise and which sink. Call it before the table is used. */
void material_table_weigh_gases(MaterialTable *table, double air_density);

static inline bool material_is(const MaterialInfo *info, Mask mask) { return info->masks >> mask & 1; }

static inline bool material_is_fluid(const MaterialInfo *info) { return material_is(info, FLUID); }

/* Stationary, and nothing passes it. */
static inline bool material_is_wall(const MaterialInfo *info) {
    return (info->masks & (1 << FILLED | 1 << FALLS | 1 << FLUID | 1 << DISPLACEABLE)) == 1 << FILLED;
}

static inline void material_set_hook(MaterialInfo *info, silt_hook hook) {
    info->hook = hook;
    info->reacts = hook.run || info->unpowered_rule_count || info->explosive > 0 || info->ray_speed || info->is_watched;
}

/* A new cell of a material, with its starting state drawn from `bits`. */
static inline Cell cell_spawn(const MaterialTable *table, DensityRank rank, uint64_t bits) {
    const MaterialInfo *info = &table->by_rank[rank];
    uint8_t shade = (uint8_t)(info->min_shade + ((bits & 0xffff) * info->shade_count >> 16));
    uint16_t life =
        (uint16_t)(info->min_life + (info->life_count > 1 ? random_below(random_at(bits, 0), info->life_count) : 0));
    return (Cell){.rank = rank, .temperature = info->start_temperature, .data = {shade, info->start_aux, life}};
}

static inline bool past_threshold(const MaterialInfo *info, Temperature temperature) {
    return temperature > info->above || temperature < info->below;
}

/* The Heat that warms a cell by one unit of Temperature. */
static inline Heat heat_capacity(const MaterialInfo *info) { return (Heat)info->capacity * HEAT_PER_CAPACITY; }

/* For a new cell that is given a temperature. Past a threshold, it has been through the latent heat of that one. */
static inline void cell_start_at(const MaterialInfo *info, Cell *cell, Temperature temperature) {
    cell->temperature = temperature;
    if (!info->latent_step || !past_threshold(info, temperature)) return;
    const bool is_above = temperature > info->above;
    const Heat latent = is_above ? info->latent_above : info->latent_below;
    const int steps = latent > 0 ? (int)((latent + info->latent_step - 1) / info->latent_step) : 0;
    cell_set_latent(cell, is_above ? steps : -steps);
}

/* A cell as the public headers describe it. */
static inline silt_cell cell_describe(const MaterialTable *table, Cell cell, Temperature ambient) {
    return (silt_cell){table->by_rank[cell.rank].id, cell.data.shade, cell.data.aux, data_life(cell.data),
                       (float)(cell.rank ? cell.temperature : ambient) / UNITS_PER_DEGREE};
}
