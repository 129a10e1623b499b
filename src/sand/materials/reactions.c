#include "sand/materials/reactions.h"

#include <math.h>

#include "core/error.h"
#include "core/numbers.h"

bool material_find_rank(const MaterialTable *table, const silt_material *owner, const char *name, DensityRank otherwise,
                        DensityRank *rank, silt_error *error) {
    *rank = otherwise;
    if (!name) return true;
    size_t id = names_find(&table->ids, name);
    if (id == NAME_UNKNOWN)
        return fail(error, SILT_ERROR_INVALID, "material '%s' names '%s', and there is no such material", owner->name,
                    name);
    *rank = table->rank_of[id];
    return true;
}

Temperature temperature_limit(double degrees, bool below) {
    return (Temperature)(below ? ceil(degrees * UNITS_PER_DEGREE) : floor(degrees * UNITS_PER_DEGREE));
}

static Heat heat_of(double degrees) { return (Heat)(degrees * UNITS_PER_DEGREE * HEAT_UNIT + 0.5); }

static bool compile_thresholds(MaterialTable *table, const silt_material *material, MaterialInfo *info,
                               silt_error *error) {
    Threshold *thresholds = arena_get(&table->arena, material->threshold_count, sizeof *thresholds, error);
    if (!thresholds) return false;
    info->thresholds = thresholds;
    for (size_t i = 0; i < material->threshold_count; i++) {
        const silt_threshold *source = &material->thresholds[i];
        Threshold threshold = {source->below, temperature_limit(source->temperature, source->below), 0,
                               chance_of(source->chance), heat_of(source->latent)};
        if (!material_find_rank(table, material, source->becomes, 0, &threshold.becomes, error)) return false;
        if (!threshold.chance) continue;
        thresholds[info->threshold_count++] = threshold;
        if (threshold.below)
            info->below = (Temperature)max_int(info->below, threshold.temperature);
        else
            info->above = (Temperature)min_int(info->above, threshold.temperature);
    }
    return true;
}

/* By Kirchhoff's law, so that a cell that goes there and back has made no heat, even where the two thresholds and the
 * two capacities differ. */
static Heat latent_of_way_back(const MaterialInfo *from, const Threshold *forth, const MaterialInfo *to,
                               const Threshold *back) {
    const Heat gained = (heat_capacity(to) - heat_capacity(from)) * (back->temperature - forth->temperature);
    return forth->below ? forth->latent - gained : forth->latent + gained;
}

/* A way back has the latent heat of the way there, unless it gives another. */
static void share_latent_heats(const MaterialTable *table, DensityRank rank) {
    const MaterialInfo *from = &table->by_rank[rank];
    for (const Threshold *forth = from->thresholds; forth < from->thresholds + from->threshold_count; forth++) {
        const MaterialInfo *to = &table->by_rank[forth->becomes];
        for (int i = 0; forth->latent > 0 && i < to->threshold_count; i++) {
            Threshold *back = &to->thresholds[i];
            if (back->becomes != rank || back->below == forth->below) continue;
            if (!back->latent || (back->below && back->latent == forth->latent))
                back->latent = latent_of_way_back(from, forth, to, back);
        }
    }
}

static void find_nearest_latent_heats(MaterialInfo *info) {
    bool has_any = false;
    for (const Threshold *next = info->thresholds; next < info->thresholds + info->threshold_count; next++) {
        has_any |= next->latent != 0;
        Heat *nearest = next->below ? &info->latent_below : &info->latent_above;
        if (next->temperature == (next->below ? info->below : info->above) && next->latent > *nearest)
            *nearest = next->latent;
    }
    const Heat most = info->latent_above > info->latent_below ? info->latent_above : info->latent_below;
    if (has_any) info->latent_step = (int32_t)(most / (MAX_LATENT_STEPS - 1) + 1);
}

bool reactions_compile(MaterialTable *table, silt_error *error) {
    for (size_t rank = 1; rank < table->count; rank++) {
        MaterialInfo *info = &table->by_rank[rank];
        const silt_material *material = &table->definitions[info->id];
        if (!material_find_rank(table, material, material->leaves, 0, &info->leaves, error) ||
            !material_find_rank(table, material, material->rubble, (DensityRank)rank, &info->rubble, error) ||
            !compile_thresholds(table, material, info, error))
            return false;
    }
    for (size_t rank = 1; rank < table->count; rank++) share_latent_heats(table, (DensityRank)rank);
    for (size_t rank = 1; rank < table->count; rank++) find_nearest_latent_heats(&table->by_rank[rank]);
    return true;
}
