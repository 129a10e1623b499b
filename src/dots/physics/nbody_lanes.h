/* The law between two discs, for the N-body kernels. Each lane holds one target, and all lanes share one source. */
#pragma once

#include "core/vector.h"
#include "dots/physics/nbody_kernels.h"

/* A FieldSample in each lane. */
typedef struct Sums {
    Floats x, y, potential, flux;
} Sums;

/* A kernel is compiled once for each mode, so that its loops hold no test of it. */
typedef struct Mode {
    NbodyLaw law;
    bool with_scalars;
} Mode;

#define CALL_IN_MODE(request, kernel, ...)                                                                             \
    do {                                                                                                               \
        if ((request)->law == LAW_DIPOLE && (request)->with_scalars)                                                   \
            kernel((Mode){LAW_DIPOLE, true}, __VA_ARGS__);                                                             \
        else if ((request)->law == LAW_DIPOLE)                                                                         \
            kernel((Mode){LAW_DIPOLE, false}, __VA_ARGS__);                                                            \
        else if ((request)->with_scalars)                                                                              \
            kernel((Mode){LAW_INVERSE_SQUARE, true}, __VA_ARGS__);                                                     \
        else                                                                                                           \
            kernel((Mode){LAW_INVERSE_SQUARE, false}, __VA_ARGS__);                                                    \
    } while (0)

/* The numbers from `first` on, one in each lane. */
INLINE Ints ints_counting_from(int32_t first) {
    static const int32_t lanes[8] = {0, 1, 2, 3, 4, 5, 6, 7};
    return ints_load(lanes) + first;
}

/* The field of a source at the offset (dx, dy), where the two radii add up to `radii`.
 *
 * The root and the division do not wait for each other. They are the processor's exact ones: an inverse root by a bit
 * trick and Newton steps takes more time than both. */
INLINE Sums softened_field(Mode mode, Floats dx, Floats dy, Floats radii, float strength) {
    const Floats distance_squared = dx * dx + dy * dy;
    const Floats softened = floats_max(distance_squared, radii * radii);
    const Floats inverse2 = 1 / softened;
    const Floats inverse = inverse2 * floats_sqrt(softened);
    const Floats inverse3 = strength * inverse2 * inverse;
    const Floats factor = mode.law == LAW_DIPOLE ? inverse3 * inverse2 : inverse3;
    const Floats depth = 0.5F - 0.5F * distance_squared * inverse2; /* 0 unless the discs overlap */
    const Floats potential = mode.law == LAW_DIPOLE ? inverse3 * (1.0F / 3 + depth) : strength * inverse * (1 + depth);
    return (Sums){dx * factor, dy * factor, potential, inverse3};
}

/* Adds `field` to `sums`, but its scalars only in the lanes of `is_other`. A point's vector on itself is 0 anyway. */
INLINE void sums_add(Mode mode, Sums *sums, Sums field, Ints is_other) {
    sums->x += field.x;
    sums->y += field.y;
    if (mode.with_scalars) sums->potential += floats_where(is_other, field.potential);
    if (mode.with_scalars && mode.law == LAW_DIPOLE) sums->flux += floats_where(is_other, field.flux);
}

/* Adds the first `count` lanes, or all if there are fewer, to as many samples. */
INLINE void samples_add(Mode mode, FieldSample *samples, int count, Sums sums) {
    for (int lane = 0; lane < INTS && lane < count; lane++) {
        samples[lane].vector = vec2_add(samples[lane].vector, (Vec2){sums.x[lane], sums.y[lane]});
        if (!mode.with_scalars) continue;
        samples[lane].potential += sums.potential[lane];
        samples[lane].flux += sums.flux[lane];
    }
}

/* Points as floats, relative to the first. Those past `count` fill the last vector, and have no strength. */
typedef struct Targets {
    Vec2 origin;
    int count;
    float x[MAX_TARGETS], y[MAX_TARGETS], radius[MAX_TARGETS], strength[MAX_TARGETS];
} Targets;

enum { WIDEST = 8 }; /* the lanes of the widest vector */

static inline void targets_load(Targets *targets, const Point *points, uint32_t count) {
    CHECK(count > 0 && count <= MAX_TARGETS);
    targets->origin = points->at;
    targets->count = (int)count;
    for (uint32_t i = 0; i < count || i % WIDEST; i++) {
        const Point *point = &points[i < count ? i : 0];
        targets->x[i] = (float)(point->at.x - points->at.x);
        targets->y[i] = (float)(point->at.y - points->at.y);
        targets->radius[i] = point->radius;
        targets->strength[i] = i < count ? point->strength : 0;
    }
}
