#include "render/luminous/kernels.h"

#include "core/vector.h"
#include "render/pixel.h"

#define HALO_PEAK 14.0F                          /* how much faster than a bell a halo first falls */
#define NIGHT ((Rgb){0.0003F, 0.0004F, 0.0014F}) /* where there is neither light nor sand */
#define REFLECTION 16.0F                         /* how much brighter light looks on sand than in the air */
#define MOST_REFLECTED 0.11F
#define WHITE_ABOVE 4.0F /* light past this sum spills into all primaries, so that even pure red burns to white */
#define SPILL 0.1F
#define BLINDING 1000.0F /* any more light shows the same */
#define GONE 1e-9F       /* lingering light ends here, before it decays into slow subnormal numbers */

INLINE Floats floats_min(Floats a, Floats b) {
#if defined(X86)
    return X86(min_ps)(a, b);
#else
    return -floats_max(-a, -b);
#endif
}

INLINE Floats positive(Floats lanes) { return floats_max(lanes, floats_of(0)); }
INLINE Floats cubed(Floats lanes) { return lanes * lanes * lanes; }

/* Stores a0 b0 a1 b1 and so on. */
INLINE void store_in_turn(float *to, Floats a, Floats b) {
#if defined(SILT_ISA_AVX2)
    Floats low = _mm256_unpacklo_ps(a, b), high = _mm256_unpackhi_ps(a, b);
    floats_store(to, _mm256_permute2f128_ps(low, high, 0x20));
    floats_store(to + INTS, _mm256_permute2f128_ps(low, high, 0x31));
#else
    UNROLLED for (size_t i = 0; i < INTS; i++) to[2 * i] = a[i], to[2 * i + 1] = b[i];
#endif
}

/* Texels 2i and 2i + 1 lie a quarter and three quarters of the way from the coarser level's i to its i + 1. */
static void stretch(const Strip *strip, const Strip *coarser) {
    const size_t pitch = strip->pitch;
    for (int y = strip->top; y < strip->bottom; y++)
        for (size_t primary = 0; primary < PRIMARIES; primary++) {
            const float *near = strip_row(coarser, y / 2 + y % 2) + primary * coarser->pitch;
            const float *far = strip_row(coarser, y / 2 + 1 - y % 2) + primary * coarser->pitch;
            float *out = strip_row(strip, y) + primary * pitch;
            for (size_t x = 0; x < pitch / 2; x += INTS) {
                Floats left = floats_load(near + x) * 0.1875F + floats_load(far + x) * 0.0625F;
                Floats right = floats_load(near + x + 1) * 0.1875F + floats_load(far + x + 1) * 0.0625F;
                store_in_turn(out + 2 * x, left * 3 + right, left + right * 3);
            }
        }
}

INLINE Floats brightness(const Light *light, Shape shape, Floats u, Floats v) {
    if (shape == SHAPE_STREAK) {
        Floats ends = positive(floats_min(floats_min(u, light->streak.length - u), floats_of(1)));
        Floats across = positive(1 - v * v);
        return across * across * ends * positive(1 - u * light->streak.fade);
    }
    Floats square = u * u + v * v;
    if (shape == SHAPE_RING) {
        Floats off = (floats_sqrt(square) - light->ring.middle) * light->ring.thinness;
        return cubed(positive(1 - off * off));
    }
    if (shape == SHAPE_HALO) return cubed(positive(1 - square)) / (1 + square * HALO_PEAK);
    Floats fallen = square * (1 - light->glow.plateau + square * light->glow.plateau);
    return cubed(positive(1 - fallen));
}

/* A long slanting streak crosses only a small part of each row of its box. */
INLINE void narrow_to_streak(const Light *light, float v, int *left, int *right) {
    if (*right - *left <= 3 * RUN || fabsf(light->v.per_x) < 0.01F) return;
    const float middle = -v / light->v.per_x, half = 1 / fabsf(light->v.per_x);
    *left = (int)clamp_double(middle - half, *left, *right);
    *right = (int)clamp_double(middle + half + 1, *left, *right);
}

INLINE void shine_one(const Strip *strip, const Light light, Shape shape) {
    static const float lane_numbers[RUN] = {0, 1, 2, 3, 4, 5, 6, 7};
    const size_t pitch = strip->pitch;
    const int top = max_int(light.top, strip->top), bottom = min_int(light.bottom, strip->bottom);
    float *row = strip_row(strip, top);
    for (int y = top; y < bottom; y++, row += PRIMARIES * pitch) {
        const float u = light.u.at + (float)y * light.u.per_y, v = light.v.at + (float)y * light.v.per_y;
        int left = light.left, right = light.right;
        if (shape == SHAPE_STREAK) narrow_to_streak(&light, v, &left, &right);
        for (int x = left & -RUN; x < ((right + RUN - 1) & -RUN); x += INTS) {
            Floats xs = floats_load(lane_numbers) + (float)x;
            Floats amount = brightness(&light, shape, u + xs * light.u.per_x,
                                       shape == SHAPE_STREAK ? v + xs * light.v.per_x : floats_of(v));
            float *red = row + x, *green = red + pitch, *blue = green + pitch;
            floats_store(red, floats_load(red) + amount * light.color.r);
            floats_store(green, floats_load(green) + amount * light.color.g);
            floats_store(blue, floats_load(blue) + amount * light.color.b);
        }
    }
}

static void shine(const Strip *strip, const Light *lights, const uint32_t *chosen, size_t count) {
    enum { AHEAD = 8 };
    for (size_t i = 0; i < count; i++) {
        if (i + AHEAD < count) __builtin_prefetch(&lights[chosen[i + AHEAD]]);
        const Light *light = &lights[chosen[i]];
        if (light->shape == SHAPE_GLOW)
            shine_one(strip, *light, SHAPE_GLOW);
        else if (light->shape == SHAPE_HALO)
            shine_one(strip, *light, SHAPE_HALO);
        else if (light->shape == SHAPE_RING)
            shine_one(strip, *light, SHAPE_RING);
        else
            shine_one(strip, *light, SHAPE_STREAK);
    }
}

/* Written as a step toward what was, so that light which has not changed stays the same to the bit. */
static void linger(float *light, const float *before, float share, float *after, size_t count) {
    for (size_t i = 0; i < count; i += INTS) {
        Floats now = floats_load(light + i);
        Floats mixed = now + (floats_load(before + i) - now) * share;
        floats_store(light + i, mixed);
        floats_store(after + i, floats_where(mixed > GONE, mixed));
    }
}

/* Where a channel's byte lies in a pixel that is read as a word. */
INLINE int shift_of(int channel) { return 8 * (__BYTE_ORDER__ == __ORDER_BIG_ENDIAN__ ? 3 - channel : channel); }

INLINE Floats over_sand(Floats light, Ints pixels, int channel, float moonlight) {
    Floats shown = __builtin_convertvector(pixels >> shift_of(channel) & UINT8_MAX, Floats) * (1.0F / UINT8_MAX);
    return light + shown * shown * (moonlight + floats_min(light, floats_of(MOST_REFLECTED)) * REFLECTION);
}

/* The curve of color.h, given 1 + x. With a = (1 + x)^2 it is (a - 1) / sqrt(a^2 - 1). Dividing and taking roots would
 * be most of a frame's cost, so the inverse root is guessed by halving the exponent, and mended by one step of Newton's
 * method. That falls short by less than half a step of a byte, and never overshoots. */
INLINE Ints exposed(Floats lifted, int channel) {
    Floats held = floats_min(lifted, floats_of(BLINDING)), a = held * held;
    Floats square = a * a - 1, guess = (Floats)(0x5f375a86 - ((Ints)square >> 1));
    Floats shown = (a - 1) * guess * (1.5F * UINT8_MAX - square * guess * guess * (0.5F * UINT8_MAX));
    return __builtin_convertvector(shown + 0.5F, Ints) << shift_of(channel);
}

INLINE Ints develop_lanes(const Film film, bool sand, const float *light, Ints under) {
    Floats r = floats_load(light), g = floats_load(light + film.pitch), b = floats_load(light + 2 * film.pitch);
    if (sand) {
        r = over_sand(r, under, 0, film.moonlight.r) * film.exposure + 1;
        g = over_sand(g, under, 1, film.moonlight.g) * film.exposure + 1;
        b = over_sand(b, under, 2, film.moonlight.b) * film.exposure + 1;
    } else {
        r = r * film.exposure + (1 + NIGHT.r), g = g * film.exposure + (1 + NIGHT.g),
        b = b * film.exposure + (1 + NIGHT.b);
    }
    Floats spilt = positive(r + g + b - (PRIMARIES + WHITE_ABOVE)) * SPILL;
    return exposed(r + spilt, 0) | exposed(g + spilt, 1) | exposed(b + spilt, 2) | (int32_t)pixel_of((silt_color){0});
}

static void develop(const Film *given, const float *row, uint8_t *pixels) {
    const Film film = *given;
    const size_t whole = film.width / INTS * INTS, rest = (film.width - whole) * CHANNELS;
    if (film.over_sand)
        for (size_t x = 0; x < whole; x += INTS)
            ints_store(pixels + x * CHANNELS, develop_lanes(film, true, row + x, ints_load(pixels + x * CHANNELS)));
    else
        for (size_t x = 0; x < whole; x += INTS)
            ints_store(pixels + x * CHANNELS, develop_lanes(film, false, row + x, ints_of(0)));
    if (!rest) return;
    Ints last = ints_of(0);
    if (film.over_sand) memcpy(&last, pixels + whole * CHANNELS, rest);
    last = develop_lanes(film, film.over_sand, row + whole, last);
    memcpy(pixels + whole * CHANNELS, &last, rest);
}

const LightKernels *SIMD_NAME(light_kernels)(void) {
    static const LightKernels kernels = {stretch, shine, linger, develop};
    return &kernels;
}
