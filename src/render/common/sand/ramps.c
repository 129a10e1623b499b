#include "render/common/sand/ramps.h"

#include <math.h>
#include <string.h>

#include "core/ramp.h"

/* Each step is a bijection, so a change in any one word always shows. */
static uint64_t absorb(uint64_t digest, uint64_t word) {
    digest = (digest ^ word) * 0x9e3779b97f4a7c15U;
    return digest ^ digest >> 32;
}

static uint64_t digest_of(const silt_material *material, uint32_t start) {
    uint64_t digest = absorb(absorb(material->ramp.over, start), (uint64_t)material->life[1]);
    for (size_t i = 0; i < material->ramp.stop_count; i++) {
        const silt_color_stop *stop = &material->ramp.stops[i];
        uint64_t at;
        memcpy(&at, &stop->at, sizeof at);
        digest = absorb(absorb(digest, at), (uint64_t)(stop->color.r << 16 | stop->color.g << 8 | stop->color.b));
    }
    return digest;
}

static Temperature heat_at(const silt_color_stop *stop) {
    return temperature_from_degrees(fmin(fmax(stop->at, SILT_MIN_TEMPERATURE), SILT_MAX_TEMPERATURE));
}

/* A span shorter than the table gets a level for each of its steps, and so is exact. */
static void make_levels(KindRamp *ramp, const silt_material *material, Level *levels) {
    const silt_ramp *stops = &material->ramp;
    bool over_life = stops->over == SILT_RAMP_LIFE;
    ramp->over = stops->over;
    ramp->first = over_life ? 0 : heat_at(&stops->stops[0]);
    ramp->last = over_life ? material->life[1] : heat_at(&stops->stops[stops->stop_count - 1]);
    int32_t span = ramp->last > ramp->first ? ramp->last - ramp->first : 1;
    int32_t top = span < RAMP_LEVELS ? span : RAMP_LEVELS - 1;
    ramp->scale = (uint32_t)(((top << 16) + span - 1) / span);
    for (int32_t level = 0; level <= top; level++) {
        double state = ramp->first + (double)span * level / top;
        levels[level] = (Level){ramp_color(stops, over_life ? 1 - state / span : state / UNITS_PER_DEGREE), UINT8_MAX};
    }
}

static bool has_ramp(const silt_material *material) {
    return material->family != SILT_FAMILY_EMPTY && material->ramp.stop_count &&
           (material->ramp.over == SILT_RAMP_TEMPERATURE ||
            (material->ramp.over == SILT_RAMP_LIFE && material->life[1]));
}

bool ramps_update(Ramps *ramps, const MaterialTable *table, const silt_allocator *allocator, silt_error *error) {
    size_t count = 0;
    for (size_t id = 0; id < table->count; id++) count += has_ramp(&table->definitions[id]);
    if (!memory_reserve(allocator, &ramps->by_rank, &ramps->kind_capacity, table->count, sizeof(KindRamp), error) ||
        !memory_reserve(allocator, &ramps->levels, &ramps->level_capacity, count, RAMP_LEVELS * sizeof(Level), error))
        return false;
    ramps->count = count;
    uint32_t start = 0;
    for (size_t rank = 0; rank < ramps->kind_capacity; rank++) {
        KindRamp *ramp = &ramps->by_rank[rank];
        const silt_material *material = rank < table->count ? &table->definitions[table->by_rank[rank].id] : NULL;
        if (!material || !has_ramp(material)) { /* forgets its levels, which another kind may now write over */
            ramp->over = SILT_RAMP_NONE;
            continue;
        }
        uint64_t digest = digest_of(material, start);
        if (ramp->over == SILT_RAMP_NONE || ramp->digest != digest) make_levels(ramp, material, ramps->levels + start);
        ramp->digest = digest;
        ramp->start = start;
        start += RAMP_LEVELS;
    }
    return true;
}

void ramps_release(Ramps *ramps, const silt_allocator *allocator) {
    memory_release(allocator, ramps->by_rank);
    memory_release(allocator, ramps->levels);
}
