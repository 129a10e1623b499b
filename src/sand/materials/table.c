#include "sand/materials/table.h"

#include <stdlib.h>

#include "core/error.h"
#include "core/numbers.h"
#include "sand/materials/definition.h"
#include "sand/materials/reactions.h"
#include "sand/materials/rule.h"

/* A fluid sees further than it moves in a step, or it would stand in heaps with a slope of 1 in `spread`. It never
 * sees past the next tile, which is as far as a change wakes others. */
enum { LOOKAHEAD_PER_SPREAD = 8, MAX_LOOKAHEAD = TILE - 1 };

/* Defaults, for a material that gives 0. */
static const double default_ignition = 250, default_toughness_per_density = 4;

/* The share of its speed that a flying cell of density 1 loses in a step, and the most that any does. */
static const double air_drag = 0.003, most_air_drag = 0.12;

/* The wind's hold on a cell goes with the inverse of its density, between these densities. It has none on gravel. */
static const double windage_per_lightness = 0.03, lightest_blown = 0.15, heaviest_blown = 2;

/* A winding's cells are joined to each other, and to wires, by this share of their resistance. */
static const double winding_lead_share = 1e-4;

static bool keep_definitions(MaterialTable *table, const silt_material *materials, silt_error *error) {
    for (size_t id = 0; id < table->count; id++) {
        silt_material *kept = &table->definitions[id];
        if (!material_check(&materials[id], id, error) || !material_copy(kept, &materials[id], &table->arena, error))
            return false;
        if (names_find(&table->ids, kept->name) != NAME_UNKNOWN)
            return fail(error, SILT_ERROR_INVALID, "two materials are named '%s'", kept->name);
        if (!names_put(&table->ids, kept->name, id, error)) return false;
    }
    return true;
}

typedef struct SortEntry {
    double density;
    silt_material_id id;
} SortEntry;

static int lighter_first(const void *left, const void *right) {
    const SortEntry *a = left, *b = right;
    if (a->density != b->density) return a->density < b->density ? -1 : 1;
    return a->id - b->id;
}

static double repose_of(const silt_material *material) {
    return material->repose > 0 ? material->repose : SILT_DEFAULT_REPOSE;
}

/* By Lambert's continued fraction, because the C library's tangent differs from one machine to the next. */
static double cotangent(double degrees) {
    const double x = degrees * PI / 180;
    double denominator = 13;
    for (int odd = 11; odd > 0; odd -= 2) denominator = odd - x * x / denominator;
    return denominator / x;
}

static uint8_t masks_of(const silt_material *material) {
    static const uint8_t of_family[SILT_FAMILY_COUNT] = {
        [SILT_FAMILY_POWDER] = 1 << FALLS,
        [SILT_FAMILY_LIQUID] = 1 << FALLS | 1 << FLUID,
        [SILT_FAMILY_GAS] = 1 << FLUID,
    };
    bool is_displaceable = silt_material_has_trait(material, SILT_TRAIT_DISPLACEABLE);
    bool is_steep = material->family == SILT_FAMILY_POWDER && repose_of(material) > 45;
    return (uint8_t)(1 << FILLED | of_family[material->family] | is_displaceable << DISPLACEABLE |
                     (material->viscosity > 0 || is_steep) << NEEDS_LOOKUP);
}

/* Converts to fixed point. An amount above 0 gives at least 1. */
static int16_t in_steps(double amount, double steps) {
    return (int16_t)(amount > 0 ? max_double(amount * steps + 0.5, 1) : 0);
}

static float windage_of(const silt_material *material) {
    if (material->family != SILT_FAMILY_POWDER && material->family != SILT_FAMILY_LIQUID) return 0;
    const double lightness = 1 / max_double(material->density, lightest_blown) - 1 / heaviest_blown;
    return (float)max_double(windage_per_lightness * lightness, 0);
}

/* A cell gives each neighbour at most a fifth of what would level them. Among four, a larger share would overshoot. */
static MaterialInfo describe(const silt_material *material, silt_material_id id) {
    const int16_t capacity = in_steps(material->capacity, CAPACITY_UNIT);
    const double expansion = material->family == SILT_FAMILY_GAS ? material->expansion : 1;
    bool shaded = material->shade[1] > 0;
    return (MaterialInfo){
        .id = id,
        .family = material->family,
        .masks = masks_of(material),
        .spread = (uint8_t)material->spread,
        .lookahead = (uint8_t)min_int(material->spread * LOOKAHEAD_PER_SPREAD, MAX_LOOKAHEAD),
        .min_shade = shaded ? material->shade[0] : 128,
        .start_aux = (uint8_t)material->aux,
        .shade_count = (uint16_t)(material->shade[1] - material->shade[0] + 1),
        .start_temperature = temperature_from_degrees(material->temperature),
        .min_life = (uint16_t)material->life[0],
        .life_count = (uint16_t)(material->life[1] - material->life[0] + 1),
        .mean_tread = (uint16_t)(cotangent(repose_of(material)) * (1 << TREAD_BITS) + 0.5),
        .viscosity = chance_of(material->viscosity),
        .density = material->density,
        .capacity = capacity,
        .conduct =
            (int16_t)min_int(in_steps(material->conductivity, HEAT_UNIT / 5.0), capacity * HEAT_PER_CAPACITY / 5),
        .cooling_rate = (int16_t)(material->holds ? HOLDS_TEMPERATURE
                                                  : in_steps(material->cooling, 65536.0 / SILT_TICKS_PER_SECOND)),
        .emit = in_steps(material->emission, UNITS_PER_DEGREE),
        .above = INT16_MAX,
        .below = INT16_MIN,
        .extra_volume = in_steps(expansion - 1, VOLUME_UNIT),
        .windage = windage_of(material),
    };
}

static void describe_blast_response(const silt_material *material, MaterialInfo *info) {
    bool is_loose = info->masks & (1 << FALLS | 1 << FLUID);
    info->is_airy = !(material_is(info, FALLS)) && info->masks & (1 << FLUID | 1 << DISPLACEABLE);
    info->is_hard = material->family == SILT_FAMILY_STATIC && !info->is_airy;
    info->is_fixed = material->fixed && !is_loose;
    info->air_drag =
        (int32_t)(65536 *
                  (info->is_airy ? most_air_drag : air_drag / max_double(material->density, air_drag / most_air_drag)));
    info->toughness = material->toughness > 0 ? material->toughness : default_toughness_per_density * material->density;
    if (is_loose || info->is_airy) info->toughness = 0;
    info->explosive = material->explosive;
    info->ignition = temperature_from_degrees(material->ignition > 0 ? material->ignition : default_ignition);
    info->shrapnel = (int16_t)material->shrapnel;
    if (material->explosive > 0 && info->min_life == 1) info->min_life++; /* it goes off with 1 left */
}

static void describe_electricity(const silt_material *material, MaterialInfo *info) {
    const double resistance = material->resistance > 0 ? max_double(material->resistance, SILT_MIN_RESISTANCE) : 0;
    info->holds_voltage = material->has_voltage;
    info->voltage = material->voltage;
    info->conducts = resistance > 0 || info->holds_voltage;
    info->is_part = silt_material_is_part(material) && !(info->masks & (1 << FALLS | 1 << FLUID));
    info->is_electrical = info->conducts || info->is_part;
    info->delay = (uint8_t)material->delay;
    if (resistance > 0 && !info->holds_voltage) {
        info->motor =
            material->family == SILT_FAMILY_STATIC || material->family == SILT_FAMILY_ORGANIC ? material->motor : 0;
        info->winding_resistance = resistance;
        info->resistance = info->motor != 0 ? resistance * winding_lead_share : resistance;
        info->crosses = material->crosses && info->motor == 0;
        info->is_one_way = material->one_way && material->directed && info->motor == 0;
    }
    info->starts_circuits = info->holds_voltage || info->is_part || info->motor != 0 || material->directed;
    info->is_watched =
        info->is_part || material->ramp.over == SILT_RAMP_VOLTAGE || material->ramp.over == SILT_RAMP_CURRENT;
}

static void describe_optics(const silt_material *material, MaterialInfo *info) {
    const bool is_gas = material->family == SILT_FAMILY_GAS, is_clear = is_gas || material->refraction > 0;
    info->is_directed = material->directed;
    info->ray_speed = (uint8_t)(is_gas ? material->ray : 0);
    info->refraction =
        (float)(info->ray_speed || !is_clear ? material->refraction : max_double(material->refraction, 1));
}

/* Materials of equal density still have different ranks. Of those that can sink, all but the first must be looked up,
 * or they would sink through the earlier ones. So a new material slows none that came before it. */
static void mark_ties(MaterialTable *table, size_t first, size_t end) {
    bool has_rival = false;
    for (size_t rank = first; rank < end; rank++) {
        MaterialInfo *info = &table->by_rank[rank];
        info->density_class = (DensityRank)first;
        if (!(info->masks & (1 << FALLS | 1 << FLUID | 1 << DISPLACEABLE))) continue;
        if (has_rival) info->masks |= 1 << NEEDS_LOOKUP;
        has_rival = true;
    }
}

static bool assign_ranks(MaterialTable *table, silt_error *error) {
    SortEntry *order = arena_get(&table->arena, table->count, sizeof *order, error);
    if (!order) return false;
    for (size_t id = 1; id < table->count; id++)
        order[id] = (SortEntry){table->definitions[id].density, (silt_material_id)id};
    qsort(order + 1, table->count - 1, sizeof *order, lighter_first);

    table->by_rank[0] = (MaterialInfo){.capacity = CAPACITY_UNIT,
                                       .cooling_rate = HOLDS_TEMPERATURE,
                                       .above = INT16_MAX,
                                       .below = INT16_MIN,
                                       .refraction = 1,
                                       /* As a seal of a body: see circuits/mesh.c. */
                                       .conducts = true,
                                       .is_electrical = true,
                                       .resistance = SILT_MIN_RESISTANCE};
    for (size_t rank = 1, first_tied = 1; rank < table->count; rank++) {
        silt_material_id id = order[rank].id;
        table->rank_of[id] = (DensityRank)rank;
        table->by_rank[rank] = describe(&table->definitions[id], id);
        describe_blast_response(&table->definitions[id], &table->by_rank[rank]);
        describe_electricity(&table->definitions[id], &table->by_rank[rank]);
        describe_optics(&table->definitions[id], &table->by_rank[rank]);
        if (rank + 1 < table->count && order[rank + 1].density == order[rank].density) continue;
        mark_ties(table, first_tied, rank + 1);
        first_tied = rank + 1;
    }
    return true;
}

bool material_table_create(MaterialTable *table, const silt_material *materials, size_t count,
                           const silt_allocator *allocator, silt_error *error) {
    *table = (MaterialTable){.count = count, .ids.allocator = *allocator, .arena.allocator = *allocator};
    if (count < 1 || count > SILT_MAX_MATERIALS)
        return fail(error, SILT_ERROR_INVALID, "a world has from 1 to %d materials, not %zu", SILT_MAX_MATERIALS,
                    count);
    table->definitions = arena_get(&table->arena, count, sizeof *table->definitions, error);
    table->rank_of = arena_get(&table->arena, count, sizeof *table->rank_of, error);
    table->by_rank = arena_get(&table->arena, count, sizeof *table->by_rank, error);
    return table->definitions && table->rank_of && table->by_rank && keep_definitions(table, materials, error) &&
           assign_ranks(table, error) && reactions_compile(table, error) && rules_compile(table, error);
}

void material_table_weigh_gases(MaterialTable *table, double air_density) {
    table->first_heavy_gas = (DensityRank)table->count;
    for (size_t rank = table->count - 1; rank > 0; rank--) {
        MaterialInfo *info = &table->by_rank[rank];
        if (info->density > air_density) table->first_heavy_gas = (DensityRank)rank;
        if (info->family != SILT_FAMILY_GAS) continue;
        const double denser = max_double(air_density, info->density);
        info->buoyancy = denser > 0 ? (float)((air_density - info->density) / denser) : 0;
    }
}

void material_table_destroy(MaterialTable *table) {
    names_release(&table->ids);
    arena_release(&table->arena);
}
