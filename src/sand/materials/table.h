/* A world's materials: their definitions, by id, and the tables that the passes read, by rank. */
#pragma once

#include "core/memory.h"
#include "core/names.h"
#include "core/random.h"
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
enum { SIDES = 4, ALONE = SIDES };

typedef struct MaterialInfo {
    silt_material_id id;
    silt_family family;
    DensityRank density_class; /* the lowest rank of the same density: only a rank below it is lighter */
    uint8_t masks;             /* a bit for each Mask */
    uint8_t spread;
    uint8_t lookahead; /* how far along its row a fluid notices an opening */
    uint8_t min_shade;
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

    bool is_watched;    /* its tiles count as reactive, so that the world can find its cells */
    bool reacts;        /* it has rules or a hook, explodes, or is watched */
    bool counts_crowds; /* it has a rule with a crowd */
    int threshold_count, rule_count;
    struct Threshold *thresholds;
    struct Rule *rules;
    uint64_t rules_on[SIDES + 1]; /* a bit for each rule that looks to that side */
    const uint64_t *rules_about;  /* by a neighbour's rank, likewise; null with no rule about one */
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
    info->reacts = hook.run || info->rule_count || info->explosive > 0 || info->is_watched;
}

/* A new cell of a material, with its starting state drawn from `bits`. */
static inline Cell cell_spawn(const MaterialTable *table, DensityRank rank, uint64_t bits) {
    const MaterialInfo *info = &table->by_rank[rank];
    uint8_t shade = (uint8_t)(info->min_shade + ((bits & 0xffff) * info->shade_count >> 16));
    uint16_t life =
        (uint16_t)(info->min_life + (info->life_count > 1 ? random_below(random_at(bits, 0), info->life_count) : 0));
    return (Cell){.rank = rank, .temperature = info->start_temperature, .data = {.shade = shade, .life = life}};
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
