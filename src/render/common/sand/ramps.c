#include "render/common/sand/ramps.h"

#include <math.h>
#include <string.h>

#include "core/ramp.h"
#include "render/common/sand/tint.h"

/* Each step is a bijection, so a change in any one word always shows. */
static uint64_t hash_word(uint64_t hash, uint64_t word) {
    hash = (hash ^ word) * 0x9e3779b97f4a7c15U;
    return hash ^ hash >> 32;
}

static uint64_t hash_of(const silt_material *material, uint32_t start) {
    uint64_t hash = hash_word(hash_word(material->ramp.over, start), (uint64_t)material->life[1]);
    for (size_t i = 0; i < material->ramp.stop_count; i++) {
        const silt_color_stop *stop = &material->ramp.stops[i];
        uint64_t at;
        memcpy(&at, &stop->at, sizeof at);
        hash = hash_word(hash_word(hash, at), (uint64_t)(stop->color.r << 16 | stop->color.g << 8 | stop->color.b));
    }
    return hash;
}

static Temperature temperature_at(const silt_color_stop *stop) {
    return temperature_from_degrees(fmin(fmax(stop->at, SILT_MIN_TEMPERATURE), SILT_MAX_TEMPERATURE));
}

/* Where on the ramp a state of the table lies. */
static double place_of(const RankRamp *ramp, double state) {
    if (ramp->over == SILT_RAMP_LIFE) return 1 - state / ramp->last;
    return ramp->over == SILT_RAMP_TEMPERATURE ? state / UNITS_PER_DEGREE : state;
}

/* A range that is shorter than the table gets an entry for each value, and so is exact. */
static void make_entries(RankRamp *ramp, const silt_material *material, RampEntry *entries) {
    const silt_ramp *stops = &material->ramp;
    ramp->over = stops->over;
    ramp->first = ramp->last = 0;
    if (stops->over == SILT_RAMP_LIFE) ramp->last = material->life[1];
    if (stops->over == SILT_RAMP_AUX) ramp->last = UINT8_MAX;
    if (stops->over == SILT_RAMP_TEMPERATURE) {
        ramp->first = temperature_at(&stops->stops[0]);
        ramp->last = temperature_at(&stops->stops[stops->stop_count - 1]);
    }
    int32_t span = ramp->last > ramp->first ? ramp->last - ramp->first : 1;
    int32_t top = span < RAMP_ENTRIES ? span : RAMP_ENTRIES - 1;
    ramp->scale = (uint32_t)(((top << 16) + span - 1) / span);
    for (int32_t entry = 0; entry <= top; entry++)
        entries[entry] =
            (RampEntry){ramp_color(stops, place_of(ramp, ramp->first + (double)span * entry / top)), UINT8_MAX};
}

static bool has_ramp(const silt_material *material) {
    return material->family != SILT_FAMILY_EMPTY && material->ramp.stop_count &&
           material->ramp.over != SILT_RAMP_NONE && (material->ramp.over != SILT_RAMP_LIFE || material->life[1]);
}

bool ramps_update(Ramps *ramps, const MaterialTable *table, const silt_allocator *allocator, silt_error *error) {
    size_t count = 0;
    for (size_t id = 0; id < table->count; id++) count += has_ramp(&table->definitions[id]);
    if (!memory_reserve(allocator, &ramps->by_rank, &ramps->rank_capacity, table->count, sizeof(RankRamp), error) ||
        !memory_reserve(allocator, &ramps->entries, &ramps->entry_capacity, count, RAMP_ENTRIES * sizeof(RampEntry),
                        error))
        return false;
    ramps->count = count;
    uint32_t start = 0;
    for (size_t rank = 0; rank < ramps->rank_capacity; rank++) {
        RankRamp *ramp = &ramps->by_rank[rank];
        const silt_material *material = rank < table->count ? &table->definitions[table->by_rank[rank].id] : NULL;
        if (!material || !has_ramp(material)) { /* another material may now overwrite its entries */
            ramp->over = SILT_RAMP_NONE;
            continue;
        }
        uint64_t hash = hash_of(material, start);
        if (ramp->over == SILT_RAMP_NONE || ramp->hash != hash) make_entries(ramp, material, ramps->entries + start);
        tint_prepare_ramp(ramp, material);
        ramp->hash = hash;
        ramp->start = start;
        start += RAMP_ENTRIES;
    }
    return true;
}

void ramps_release(Ramps *ramps, const silt_allocator *allocator) {
    memory_release(allocator, ramps->by_rank);
    memory_release(allocator, ramps->entries);
}
