#include "dots/trails.h"

static int ticks_between_points(const Dots *dots) {
    return (int)ceil(dots->settings.trail * SILT_TICKS_PER_SECOND / SILT_TRAIL_POINTS);
}

bool dots_record_trails(Dots *dots, silt_error *error) {
    Trails *trails = dots->trails;
    int interval = ticks_between_points(dots);
    if (!interval || (dots->tick - 1) % (uint64_t)interval) return true;
    size_t most = dots->count < SILT_MAX_TRAILS ? dots->count : SILT_MAX_TRAILS;
    if (!memory_reserve(&dots->runtime.allocator, &trails->points, &trails->capacity, most, sizeof *trails->points,
                        error))
        return false;

    trails->newest = (trails->newest + 1) % SILT_TRAIL_POINTS;
    for (size_t i = 0; i < dots->count; i++) {
        DotAttributes *extra = &dots->attributes[i];
        if (!extra->trail)
            extra->trail = trails->free_count    ? trails->free[--trails->free_count]
                           : trails->made < most ? ++trails->made
                                                 : 0;
        if (!extra->trail) continue;
        float *point = trails->points[extra->trail - 1][trails->newest];
        point[0] = (float)dots->items[i].at.x;
        point[1] = (float)dots->items[i].at.y;
        if (extra->trail_points < SILT_TRAIL_POINTS) extra->trail_points++;
    }
    return true;
}

void trails_release(Dots *dots, size_t index) {
    DotAttributes *extra = &dots->attributes[index];
    if (extra->trail) dots->trails->free[dots->trails->free_count++] = extra->trail;
    extra->trail = extra->trail_points = 0;
}

size_t trails_read(const Dots *dots, size_t index, silt_point *points) {
    const DotAttributes *extra = &dots->attributes[index];
    int interval = ticks_between_points(dots);
    int count =
        interval ? min_int(extra->trail_points, (int)ceil(dots->settings.trail * SILT_TICKS_PER_SECOND / interval)) : 0;
    for (int i = 0; i < count; i++) {
        const float *point =
            dots->trails->points[extra->trail - 1][(dots->trails->newest + SILT_TRAIL_POINTS - i) % SILT_TRAIL_POINTS];
        points[i] = (silt_point){point[0], point[1]};
    }
    return (size_t)count;
}
