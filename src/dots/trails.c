#include "dots/trails.h"

static int ticks_between_points(const Dots *dots) {
    return (int)ceil(dots->settings.trail * SILT_TICKS_PER_SECOND / SILT_TRAIL_POINTS);
}

/* Returns a free slot, counted from 1, or 0 if all are in use. */
static uint16_t take_slot(Trails *trails, size_t max_trails) {
    if (trails->free_count) return trails->free[--trails->free_count];
    if (trails->allocated < max_trails) return ++trails->allocated;
    return 0;
}

bool dots_record_trails(Dots *dots, silt_error *error) {
    Trails *trails = dots->trails;
    int interval = ticks_between_points(dots);
    if (!interval || (dots->tick - 1) % (uint64_t)interval) return true;
    size_t max_trails = dots->count < SILT_MAX_TRAILS ? dots->count : SILT_MAX_TRAILS;
    if (!memory_reserve(&dots->runtime.allocator, &trails->points, &trails->capacity, max_trails,
                        sizeof *trails->points, error))
        return false;

    trails->newest = (trails->newest + 1) % SILT_TRAIL_POINTS;
    for (size_t i = 0; i < dots->count; i++) {
        DotAttributes *attributes = &dots->attributes[i];
        if (!attributes->trail && !dot_is_creature(&dots->items[i])) attributes->trail = take_slot(trails, max_trails);
        if (!attributes->trail) continue;
        float *point = trails->points[attributes->trail - 1][trails->newest];
        point[0] = (float)dots->items[i].at.x;
        point[1] = (float)dots->items[i].at.y;
        if (attributes->trail_points < SILT_TRAIL_POINTS) attributes->trail_points++;
    }
    return true;
}

void trails_release(Dots *dots, size_t index) {
    DotAttributes *attributes = &dots->attributes[index];
    if (attributes->trail) dots->trails->free[dots->trails->free_count++] = attributes->trail;
    attributes->trail = attributes->trail_points = 0;
}

size_t trails_read(const Dots *dots, size_t index, silt_point *points) {
    CHECK(index < dots->count);
    const DotAttributes *attributes = &dots->attributes[index];
    int interval = ticks_between_points(dots);
    if (!interval) return 0;
    int count = min_int(attributes->trail_points, (int)ceil(dots->settings.trail * SILT_TICKS_PER_SECOND / interval));
    for (int i = 0; i < count; i++) {
        int slot = (dots->trails->newest + SILT_TRAIL_POINTS - i) % SILT_TRAIL_POINTS;
        const float *point = dots->trails->points[attributes->trail - 1][slot];
        points[i] = (silt_point){point[0], point[1]};
    }
    return (size_t)count;
}
