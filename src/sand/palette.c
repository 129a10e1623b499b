#include "sand/palette.h"

#include <stdlib.h>

#include "core/error.h"
#include "core/numbers.h"
#include "sand/material.h"
#include "sand/reactions.h"

/* A fluid sees further than it moves in a step, or it would stand in heaps with a slope of 1 in `spread`. It never
 * sees past the next tile, which is as far as a change wakes others. */
enum { SIGHT_FOR_EACH_SPREAD = 8, MAX_SIGHT = TILE - 1 };

/* For a material that does not give its own. */
static const double usual_ignition = 250, toughness_for_density = 4;

/* The share of its speed that a flying cell of density 1 loses in a step, and the most that any does. */
static const double air_drag = 0.003, most_air_drag = 0.12;

static bool keep_definitions(Palette *palette, const silt_material *materials, silt_error *error) {
    for (size_t id = 0; id < palette->count; id++) {
        silt_material *kept = &palette->definitions[id];
        if (!material_check(&materials[id], id, error) || !material_copy(kept, &materials[id], &palette->arena, error))
            return false;
        if (names_find(&palette->ids, kept->name) != NAME_UNKNOWN)
            return fail(error, SILT_ERROR_INVALID, "two materials are named '%s'", kept->name);
        if (!names_put(&palette->ids, kept->name, id, error)) return false;
    }
    return true;
}

typedef struct Weighed {
    double density;
    silt_material_id id;
} Weighed;

static int lighter_first(const void *left, const void *right) {
    const Weighed *a = left, *b = right;
    return a->density < b->density ? -1 : a->density > b->density ? 1 : a->id - b->id;
}

static uint8_t properties_of(const silt_material *material) {
    static const uint8_t of_family[SILT_FAMILY_COUNT] = {
        [SILT_FAMILY_POWDER] = 1 << FALLS,
        [SILT_FAMILY_LIQUID] = 1 << FALLS | 1 << FLUID,
        [SILT_FAMILY_GAS] = 1 << FLUID,
    };
    bool yields = silt_material_has_trait(material, SILT_TRAIT_DISPLACEABLE);
    return (uint8_t)(1 << FILLED | of_family[material->family] | yields << YIELDS | (material->viscosity > 0) << FUSSY);
}

/* Rounded, but never from something to nothing. */
static int16_t in_steps(double amount, double steps) {
    return (int16_t)(amount > 0 ? max_double(amount * steps + 0.5, 1) : 0);
}

static KindInfo describe(const silt_material *material, silt_material_id id) {
    bool shaded = material->shade[1] > 0;
    return (KindInfo){
        .id = id,
        .properties = properties_of(material),
        .spread = (uint8_t)material->spread,
        .sight = (uint8_t)min_int(material->spread * SIGHT_FOR_EACH_SPREAD, MAX_SIGHT),
        .least_shade = shaded ? material->shade[0] : 128,
        .shades = (uint16_t)(material->shade[1] - material->shade[0] + 1),
        .start_heat = heat_from_degrees(material->temperature),
        .least_life = (uint16_t)material->life[0],
        .lives = (uint16_t)(material->life[1] - material->life[0] + 1),
        .viscosity = chance_of(material->viscosity),
        .density = material->density,
        .conduct =
            in_steps(material->conductivity, 65536.0 / 5), /* more, to each of four neighbours, would overshoot */
        .loss = (int16_t)(material->holds ? KEEPS_HEAT : in_steps(material->cooling, 65536.0 / SILT_TICKS_PER_SECOND)),
        .emit = in_steps(material->emission, HEAT_STEPS),
        .above = INT16_MAX,
        .below = INT16_MIN,
    };
}

static void describe_violence(const silt_material *material, KindInfo *info) {
    bool is_loose = info->properties & (1 << FALLS | 1 << FLUID);
    info->is_airy = !(kind_is(info, FALLS)) && info->properties & (1 << FLUID | 1 << YIELDS);
    info->is_hard = material->family == SILT_FAMILY_STATIC && !info->is_airy;
    info->air_drag =
        (int32_t)(65536 *
                  (info->is_airy ? most_air_drag : air_drag / max_double(material->density, air_drag / most_air_drag)));
    info->toughness = material->toughness > 0 ? material->toughness : toughness_for_density * material->density;
    if (is_loose || info->is_airy) info->toughness = 0;
    info->explosive = material->explosive;
    info->ignition = heat_from_degrees(material->ignition > 0 ? material->ignition : usual_ignition);
    info->shrapnel = (int16_t)material->shrapnel;
    if (material->explosive > 0 && info->least_life == 1) info->least_life++; /* it goes off with 1 left */
}

/* Kinds of one density differ, though neither is the heavier. Those among them that weight can move are FUSSY. */
static void mark_ties(Palette *palette, size_t first, size_t end) {
    const int weighed = 1 << FALLS | 1 << FLUID | 1 << YIELDS;
    int rivals = 0;
    for (size_t kind = first; kind < end; kind++) rivals += (palette->kinds[kind].properties & weighed) != 0;
    for (size_t kind = first; kind < end; kind++) {
        KindInfo *info = &palette->kinds[kind];
        info->weight = (Kind)first;
        if (rivals > 1 && info->properties & weighed) info->properties |= 1 << FUSSY;
    }
}

static bool assign_kinds(Palette *palette, silt_error *error) {
    Weighed *order = arena_get(&palette->arena, palette->count, sizeof *order, error);
    if (!order) return false;
    for (size_t id = 1; id < palette->count; id++)
        order[id] = (Weighed){palette->definitions[id].density, (silt_material_id)id};
    qsort(order + 1, palette->count - 1, sizeof *order, lighter_first);

    palette->kinds[0] = (KindInfo){.loss = KEEPS_HEAT, .above = INT16_MAX, .below = INT16_MIN};
    for (size_t kind = 1, first_tied = 1; kind < palette->count; kind++) {
        silt_material_id id = order[kind].id;
        palette->kind_of[id] = (Kind)kind;
        palette->kinds[kind] = describe(&palette->definitions[id], id);
        describe_violence(&palette->definitions[id], &palette->kinds[kind]);
        if (kind + 1 < palette->count && order[kind + 1].density == order[kind].density) continue;
        mark_ties(palette, first_tied, kind + 1);
        first_tied = kind + 1;
    }
    return true;
}

bool palette_create(Palette *palette, const silt_material *materials, size_t count, const silt_allocator *allocator,
                    silt_error *error) {
    *palette = (Palette){.count = count, .ids.allocator = *allocator, .arena.allocator = *allocator};
    if (count < 1 || count > SILT_MAX_MATERIALS)
        return fail(error, SILT_ERROR_INVALID, "a world has from 1 to %d materials, not %zu", SILT_MAX_MATERIALS,
                    count);
    palette->definitions = arena_get(&palette->arena, count, sizeof *palette->definitions, error);
    palette->kind_of = arena_get(&palette->arena, count, sizeof *palette->kind_of, error);
    palette->kinds = arena_get(&palette->arena, count, sizeof *palette->kinds, error);
    return palette->definitions && palette->kind_of && palette->kinds && keep_definitions(palette, materials, error) &&
           assign_kinds(palette, error) && reactions_compile(palette, error);
}

void palette_destroy(Palette *palette) {
    names_release(&palette->ids);
    arena_release(&palette->arena);
}
