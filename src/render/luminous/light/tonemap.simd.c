#include "render/luminous/light/tonemap.h"

#include <float.h>

#include "core/vector.h"
#include "render/common/pixel.h"

#define REFLECTION 16.0F /* how much brighter light looks on sand than in the air */
#define MAX_REFLECTED 0.11F
#define SHOULDER 2.4F    /* x (1 + SHOULDER x^2) nearly undoes the curve, so that pale colours do not turn grey */
#define WHITE_ABOVE 4.0F /* light past this sum spills into all primaries, so that even pure red burns to white */
#define SPILL 0.1F
#define GONE 1e-9F /* persisting light is cut off here, before it decays into slow subnormal numbers */

/* Light is summed in floats and tone mapped in 16 bits, so one vector of Shorts holds several of Floats. */
enum { PARTS = SHORTS / INTS };

/* Written as a step toward the old value, so that light which has not changed stays the same to the bit. */
void SIMD_NAME(blend_persistence)(float *light, const float *before, float share, float *after, size_t count) {
    for (size_t i = 0; i < count; i += INTS) {
        Floats now = floats_load(light + i);
        Floats mixed = now + (floats_load(before + i) - now) * share;
        floats_store(light + i, mixed);
        floats_store(after + i, floats_where(mixed > GONE, mixed));
    }
}

/* Packs non-negative numbers into 16 bits, with saturation. store_pixels undoes the order of the lanes. */
INLINE UShorts pack_shorts(const Ints parts[PARTS]) {
#if defined(SILT_ISA_AVX2)
    return (UShorts)_mm256_packus_epi32((Native)parts[0], (Native)parts[1]);
#elif defined(SILT_ISA_SSE2)
    return (UShorts)_mm_packs_epi32((Native)(parts[0] - 0x8000), (Native)(parts[1] - 0x8000)) ^ 0x8000;
#elif defined(SILT_ISA_NEON)
    return (UShorts)vcombine_u16(vqmovun_s32((int32x4_t)parts[0]), vqmovun_s32((int32x4_t)parts[1]));
#elif defined(SILT_ISA_SIMD128)
    return (UShorts)wasm_u16x8_narrow_i32x4((v128_t)parts[0], (v128_t)parts[1]);
#elif defined(SILT_ISA_SCALAR)
    return (UShorts){(uint16_t)min_int(parts[0][0], UINT16_MAX)};
#else
#error "pack_shorts is not written for this instruction set"
#endif
}

/* A lane of `front` has the first two bytes of a pixel, the low one first, and that of `back` the other two. */
INLINE void store_pixels(uint8_t *to, UShorts front, UShorts back) {
#if defined(X86)
    shorts_store(to, (Shorts)X86(unpacklo_epi16)((Native)front, (Native)back));
    shorts_store(to + sizeof front, (Shorts)X86(unpackhi_epi16)((Native)front, (Native)back));
#elif defined(SILT_ISA_NEON)
    shorts_store(to, (Shorts)vzip1q_u16((uint16x8_t)front, (uint16x8_t)back));
    shorts_store(to + sizeof front, (Shorts)vzip2q_u16((uint16x8_t)front, (uint16x8_t)back));
#elif defined(SILT_ISA_SIMD128)
    shorts_store(to, (Shorts)wasm_i16x8_shuffle((v128_t)front, (v128_t)back, 0, 8, 1, 9, 2, 10, 3, 11));
    shorts_store(to + sizeof front,
                 (Shorts)wasm_i16x8_shuffle((v128_t)front, (v128_t)back, 4, 12, 5, 13, 6, 14, 7, 15));
#elif defined(SILT_ISA_SCALAR)
    to[0] = (uint8_t)front[0];
    to[1] = (uint8_t)(front[0] >> 8);
    to[2] = (uint8_t)back[0];
    to[3] = (uint8_t)(back[0] >> 8);
#else
#error "store_pixels is not written for this instruction set"
#endif
}

/* Multiplies two fractions of 65536. */
INLINE UShorts product(UShorts a, UShorts b) {
#if defined(X86)
    return (UShorts)X86(mulhi_epu16)((Native)a, (Native)b);
#elif defined(SILT_ISA_SCALAR)
    return (UShorts){(uint16_t)((uint32_t)a[0] * b[0] >> 16)};
#else
    typedef uint32_t Wide __attribute__((vector_size(4 * SHORTS)));
    return __builtin_convertvector(__builtin_convertvector(a, Wide) * __builtin_convertvector(b, Wide) >> 16, UShorts);
#endif
}

/* Replaces the high byte of each lane by its table entry. The low byte is looked up too, so entry 0 must be 0. */
INLINE UShorts look_up(const uint8_t table[OCTAVES], UShorts index) {
#if defined(SILT_ISA_AVX2)
    return (UShorts)_mm256_shuffle_epi8(_mm256_broadcastsi128_si256(_mm_loadu_si128((const void *)table)),
                                        (Native)index);
#elif defined(SILT_ISA_NEON)
    return (UShorts)vqtbl1q_u8(vld1q_u8(table), (uint8x16_t)index);
#elif defined(SILT_ISA_SIMD128)
    return (UShorts)wasm_i8x16_swizzle(wasm_v128_load(table), (v128_t)index);
#else
    const UShorts low = index >> 8;
    UShorts found = {0};
    UNROLLED for (int i = 0; i < SHORTS; i++) found[i] = table[low[i]];
    return found << 8;
#endif
}

/* Given 4 bits of a float's exponent and 12 of its fraction, the value of a pixel's channel in 256ths. */
INLINE UShorts apply_curve(const ToneCurve *curve, UShorts light) {
    const UShorts octave = light >> 4 & 0xff00, fraction = light << 4;
    const UShorts slope = look_up(curve->slope, octave) - product(fraction, look_up(curve->bend, octave));
    return look_up(curve->start, octave) + product(fraction, slope);
}

/* The light that the sand reflects. The channel is left where it lies in its word, and the constants are scaled to
 * suit. */
INLINE Floats reflected(Floats light, Ints pixels, int primary, float ambient) {
    const int32_t full = __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__ ? UINT8_MAX : UINT8_MAX << 8 * primary;
    if (__BYTE_ORDER__ == __ORDER_BIG_ENDIAN__) pixels >>= 8 * (3 - primary);
    const Floats color = __builtin_convertvector(pixels & full, Floats);
    const Floats albedo = color * color * (REFLECTION / (float)full / (float)full);
    const Floats shoulder = albedo * albedo * (SHOULDER * ambient / (REFLECTION * REFLECTION * REFLECTION));
    return albedo * (floats_min(light, floats_of(MAX_REFLECTED)) + ambient / REFLECTION + shoulder);
}

/* The light on SHORTS pixels, in the form that shown() takes. */
typedef struct PackedLight {
    UShorts red, green, blue;
} PackedLight;

INLINE PackedLight expose(const Tonemap *tonemap, bool sand, const float *row, const uint8_t *pixels) {
    const float ambient[] = {tonemap->ambient.r, tonemap->ambient.g, tonemap->ambient.b};
    const float least = CURVE_LIFT / tonemap->exposure;
    const float white = WHITE_ABOVE * SPILL / tonemap->exposure - least;
    const float gain =
        tonemap->exposure * (FLT_MIN / CURVE_LIFT * 1.0001F); /* even when rounded, `least` is in octave 1 */
    Ints bits[PRIMARIES][PARTS];
    UNROLLED for (size_t part = 0; part < PARTS; part++) {
        Floats light[PRIMARIES];
        UNROLLED for (int c = 0; c < PRIMARIES; c++) light[c] =
            floats_load(row + (size_t)c * tonemap->pitch + part * INTS);
        const Floats spilt = floats_max((light[0] + light[1] + light[2]) * SPILL - white, floats_of(least));
        UNROLLED for (int c = 0; c < PRIMARIES; c++) {
            if (sand) light[c] += reflected(light[c], ints_load(pixels + part * sizeof(Ints)), c, ambient[c]);
            bits[c][part] = (Ints)((light[c] + spilt) * gain) >> (FLT_MANT_DIG - 1 - 12);
        }
    }
    return (PackedLight){pack_shorts(bits[0]), pack_shorts(bits[1]), pack_shorts(bits[2])};
}

INLINE void store_mapped(const ToneCurve *curve, PackedLight packed, uint8_t *pixels) {
    const UShorts red = apply_curve(curve, packed.red);
    const UShorts green = apply_curve(curve, packed.green);
    const UShorts blue = apply_curve(curve, packed.blue);
    store_pixels(pixels, red >> 8 | (green & 0xff00), blue >> 8 | 0xff00);
}

/* `count` is a multiple of SHORTS. Two short loops keep a processor busier than one long chain of steps does. */
INLINE void map_pixels(const Tonemap tonemap, bool sand, const float *row, uint8_t *pixels, size_t count) {
    enum { BATCH = 512 };
    PackedLight packed[BATCH / SHORTS];
    for (size_t first = 0; first < count; first += BATCH) {
        const size_t end = first + BATCH < count ? first + BATCH : count;
        for (size_t x = first; x < end; x += SHORTS) {
            if (!sand) __builtin_prefetch(pixels + (x + BATCH) * CHANNELS, 1);
            packed[(x - first) / SHORTS] = expose(&tonemap, sand, row + x, pixels + x * CHANNELS);
        }
        for (size_t x = first; x < end; x += SHORTS)
            store_mapped(&tonemap.curve, packed[(x - first) / SHORTS], pixels + x * CHANNELS);
    }
}

void SIMD_NAME(tonemap_row)(const Tonemap *tonemap, const float *row, uint8_t *pixels) {
    const size_t whole = tonemap->width / SHORTS * SHORTS;
    const size_t rest = (tonemap->width - whole) * CHANNELS;
    if (tonemap->over_sand)
        map_pixels(*tonemap, true, row, pixels, whole);
    else
        map_pixels(*tonemap, false, row, pixels, whole);
    if (!rest) return;
    uint8_t last[SHORTS * CHANNELS] = {0};
    if (tonemap->over_sand) memcpy(last, pixels + whole * CHANNELS, rest);
    store_mapped(&tonemap->curve, expose(tonemap, tonemap->over_sand, row + whole, last), last);
    memcpy(pixels + whole * CHANNELS, last, rest);
}
