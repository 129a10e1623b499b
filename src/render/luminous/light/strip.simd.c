#include "render/luminous/light/strip.h"

#include "core/vector.h"
#include "render/common/canvas.h"

#define HALO_PEAK 14.0F  /* how much faster than a bell a halo first falls */
#define ORB_PLATEAU 0.8F /* from 0, for a bell, to 1 */

INLINE Floats positive(Floats lanes) { return floats_max(lanes, floats_of(0)); }
INLINE Floats cubed(Floats lanes) { return lanes * lanes * lanes; }

typedef struct Pair {
    Floats first, second;
} Pair;

/* The values a quarter and three quarters of the way. */
INLINE Pair between(Floats from, Floats to) {
    const Floats quarter = (to - from) * 0.25F;
    return (Pair){from + quarter, to - quarter};
}

/* From a0 a1 ... and b0 b1 ..., makes a0 b0 a1 b1 and so on. */
INLINE Pair interleave(Pair pair) {
#if defined(SILT_ISA_AVX2)
    const Floats low = _mm256_unpacklo_ps(pair.first, pair.second);
    const Floats high = _mm256_unpackhi_ps(pair.first, pair.second);
    return (Pair){_mm256_permute2f128_ps(low, high, 0x20), _mm256_permute2f128_ps(low, high, 0x31)};
#else
    float lanes[2 * INTS];
    UNROLLED for (size_t i = 0; i < INTS; i++) {
        lanes[2 * i] = pair.first[i];
        lanes[2 * i + 1] = pair.second[i];
    }
    return (Pair){floats_load(lanes), floats_load(lanes + INTS)};
#endif
}

INLINE Pair widened(const float *texels) { return interleave(between(floats_load(texels), floats_load(texels + 1))); }

/* On each axis, texels 2i and 2i + 1 lie between the coarser level's i and i + 1. Working down the columns widens
 * each row only once, but the processor cannot predict the next column, so it is prefetched. */
void SIMD_NAME(strip_upsample)(const Strip *strip, const Strip *coarser) {
    enum { LINE = CACHE_LINE / sizeof(float) };
    const size_t pitch = strip->pitch;
    const size_t down = PRIMARIES * pitch, coarser_down = PRIMARIES * coarser->pitch;
    const int rows = strip->bottom - strip->top;
    for (size_t primary = 0; primary < PRIMARIES; primary++) {
        const float *first = strip_row(coarser, strip->top / 2) + primary * coarser->pitch;
        for (size_t x = 0; x < pitch / 2; x += INTS) {
            const float *from = first + x;
            float *to = strip->texels + primary * pitch + 2 * x;
            Pair above = widened(from);
            for (int y = 0; y < rows; y += 2, to += 2 * down) {
                from += coarser_down;
                const Pair below = widened(from);
                const Pair left = between(above.first, below.first);
                const Pair right = between(above.second, below.second);
                floats_store(to, left.first);
                floats_store(to + INTS, right.first);
                floats_store(to + down, left.second);
                floats_store(to + down + INTS, right.second);
                __builtin_prefetch(to + LINE, 1);
                __builtin_prefetch(to + down + LINE, 1);
                __builtin_prefetch(from + LINE);
                above = below;
            }
        }
    }
}

INLINE Floats brightness(const Light *light, Shape shape, Floats u, Floats v) {
    if (shape == SHAPE_STREAK) {
        Floats ends = positive(floats_min(floats_min(u, light->streak.length - u), floats_of(1)));
        Floats across = positive(1 - v * v);
        return across * across * ends * positive(1 - u * light->streak.fade);
    }
    if (shape == SHAPE_RING) {
        Floats off = (floats_sqrt(u * u + v * v) - light->ring.middle) * light->ring.thinness;
        return cubed(positive(1 - off * off));
    }
    if (shape == SHAPE_BELL) return cubed(positive(1 - u * u - v * v));
    Floats square = u * u + v * v;
    if (shape == SHAPE_HALO) return cubed(positive(1 - square)) / (1 + square * HALO_PEAK);
    return cubed(positive((1 - square) * (1 + square * ORB_PLATEAU)));
}

/* Adds a light to some rows of the group that begins at x. Working down the rows gives long loops of equal length. */
INLINE void add_to_group(const Strip *strip, const Light *light, Shape shape, int x, Interval rows) {
    static const float lane_numbers[TEXEL_GROUP] = {0, 1, 2, 3, 4, 5, 6, 7};
    const size_t pitch = strip->pitch;
    for (int lane = 0; lane < TEXEL_GROUP; lane += INTS) {
        const Floats xs = floats_load(lane_numbers + lane) + (float)x;
        Floats u = light->u.at + (float)rows.first * light->u.per_y + xs * light->u.per_x;
        Floats v = light->v.at + (float)rows.first * light->v.per_y + xs * light->v.per_x;
        float *red = strip_row(strip, rows.first) + x + lane;
        for (int y = rows.first; y < rows.end; y++, red += PRIMARIES * pitch) {
            const Floats amount = brightness(light, shape, u, v);
            floats_store(red, floats_load(red) + amount * light->color.r);
            floats_store(red + pitch, floats_load(red + pitch) + amount * light->color.g);
            floats_store(red + 2 * pitch, floats_load(red + 2 * pitch) + amount * light->color.b);
            if (shape == SHAPE_STREAK) u += light->u.per_y;
            v += light->v.per_y;
        }
    }
}

/* The least and greatest magnitude of a linear function over some rows of a group. */
typedef struct StripBounds {
    float least, most;
} StripBounds;

INLINE StripBounds bounds_of(Linear slope, int x, Interval rows) {
    const float half_width = 0.5F * (TEXEL_GROUP - 1);
    const float half_height = 0.5F * (float)(rows.end - 1 - rows.first);
    const float middle_x = (float)x + half_width;
    const float middle_y = (float)rows.first + half_height;
    const float middle = fabsf(slope.at + middle_x * slope.per_x + middle_y * slope.per_y);
    const float spread = half_width * fabsf(slope.per_x) + half_height * fabsf(slope.per_y);
    return (StripBounds){(middle > spread ? middle : spread) - spread, middle + spread};
}

/* A slanting streak, or a thin ring, crosses only a small part of its box. */
INLINE bool misses(const Light *light, Shape shape, int x, Interval rows) {
    if (shape == SHAPE_STREAK) return bounds_of(light->v, x, rows).least >= 1;
    if (shape != SHAPE_RING) return false;
    const StripBounds u = bounds_of(light->u, x, rows), v = bounds_of(light->v, x, rows);
    const float hole = 2 * light->ring.middle - 1; /* its radius, which a thick ring has below 0 */
    return u.most * u.most + v.most * v.most <= hole * fabsf(hole) || u.least * u.least + v.least * v.least >= 1;
}

INLINE void add_light(const Strip strip, const Light light, Shape shape) {
    const Interval rows = {max_int(light.top, strip.top), min_int(light.bottom, strip.bottom)};
    for (int x = light.left; x < light.right; x += TEXEL_GROUP)
        if (!misses(&light, shape, x, rows)) add_to_group(&strip, &light, shape, x, rows);
}

void SIMD_NAME(strip_add_lights)(const Strip *strip, const Light *lights, const uint32_t *chosen, size_t count) {
    enum { AHEAD = 8 };
    for (size_t i = 0; i < count; i++) {
        if (i + AHEAD < count) __builtin_prefetch(&lights[chosen[i + AHEAD]]);
        const Light *light = &lights[chosen[i]];
        if (light->shape == SHAPE_BELL)
            add_light(*strip, *light, SHAPE_BELL);
        else if (light->shape == SHAPE_ORB)
            add_light(*strip, *light, SHAPE_ORB);
        else if (light->shape == SHAPE_HALO)
            add_light(*strip, *light, SHAPE_HALO);
        else if (light->shape == SHAPE_RING)
            add_light(*strip, *light, SHAPE_RING);
        else
            add_light(*strip, *light, SHAPE_STREAK);
    }
}
