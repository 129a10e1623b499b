#include "render/common/sand/color_cache.h"

#include "core/memory.h"
#include "core/vector.h"

enum { LINE = CACHE_LINE / CHANNELS, AHEAD = 16 * LINE }; /* cells */

/* The loops would otherwise wait for memory. */
INLINE void fetch_ahead(const DensityRank *rank, const CellData *data, uint8_t *out, size_t x) {
    __builtin_prefetch(rank + x + AHEAD);
    __builtin_prefetch(data + x + AHEAD);
    __builtin_prefetch(out + (x + AHEAD) * CHANNELS, 1);
}

#if defined(SILT_ISA_AVX2)
/* A lane is a byte of one cell. The cells lie in groups of four, in the order 0 2 4 6 1 3 5 7: which is what packing
 * words into bytes gives, and what unpacking them undoes. */
enum { BLOCK = 32 };

/* False if the kinds of a block do not all fit. */
static bool take_up(Inkwell *well, const Shades *shades, const DensityRank *rank) {
    for (int i = 0; i < BLOCK; i++) {
        if (rank[i] >= UINT8_MAX) return false;
        if (well->ink_of[rank[i]]) continue;
        if (well->last + 1 == INKS) return false;
        const silt_color color = color_of_pixel(shades_at_rest(shades->pixels, rank[i], PLAIN_SHADE));
        const int ink = ++well->last;
        well->red[ink] = color.r;
        well->green[ink] = color.g;
        well->blue[ink] = color.b;
        well->ink_of[rank[i]] = (uint8_t)ink;
        well->pages |= (uint16_t)(1 << rank[i] / INKS);
    }
    return true;
}

/* It gives 0 for an index above 127, and otherwise goes by the low four bits. */
INLINE Native chosen(const uint8_t table[INKS], Native index) {
    return _mm256_shuffle_epi8(_mm256_broadcastsi128_si256(_mm_loadu_si128((const void *)table)), index);
}

INLINE Native kinds_of(const DensityRank *rank) {
    const Native packed = _mm256_packus_epi16((Native)shorts_load(rank), (Native)shorts_load(rank + SHORTS));
    return _mm256_permutevar8x32_epi32(packed, _mm256_setr_epi32(0, 4, 2, 6, 1, 5, 3, 7));
}

INLINE Native inks_of(const Inkwell *well, Native ranks) {
    Native inks = {0};
    for (uint64_t pages = well->pages; pages;) {
        const int first = take_bit(&pages) * INKS;
        const Native within = ranks ^ _mm256_set1_epi8((char)first);
        inks |= chosen(well->ink_of + first, _mm256_adds_epu8(within, _mm256_set1_epi8(128 - INKS)));
    }
    return inks;
}

_Static_assert(sizeof(CellData) == 4 && offsetof(CellData, shade) == 0, "a shade is the low byte of a word");

/* An empty cell has a shade of 0, but is drawn plain. */
INLINE Native shades_of(const CellData *data, Native ranks) {
    Native words[4];
    UNROLLED for (size_t i = 0; i < 4; i++) words[i] = (Native)(ints_load(data + i * INTS) & UINT8_MAX);
    const Native shades =
        _mm256_packus_epi16(_mm256_packus_epi32(words[0], words[1]), _mm256_packus_epi32(words[2], words[3]));
    return _mm256_blendv_epi8(shades, _mm256_set1_epi8((char)PLAIN_SHADE), _mm256_cmpeq_epi8(ranks, (Native){0}));
}

/* channel * shade / PLAIN_SHADE is the high half of (256 * channel) * (2 * shade). */
INLINE Native shaded(Native channel, Native shades) {
    const Native zero = {0};
    const Native low = _mm256_unpacklo_epi8(shades, zero);
    const Native high = _mm256_unpackhi_epi8(shades, zero);
    return _mm256_packus_epi16(_mm256_mulhi_epu16(_mm256_unpacklo_epi8(zero, channel), _mm256_add_epi16(low, low)),
                               _mm256_mulhi_epu16(_mm256_unpackhi_epi8(zero, channel), _mm256_add_epi16(high, high)));
}

INLINE void store_half(uint8_t *out, Native red_green, Native blue_alpha) {
    ints_store(out, (Ints)_mm256_unpacklo_epi16(red_green, blue_alpha));
    ints_store(out + sizeof(Ints), (Ints)_mm256_unpackhi_epi16(red_green, blue_alpha));
}

/* Returns how many cells it coloured. A well that runs over is emptied, for the next row. */
static size_t color_blocks(Inkwell *well, const Shades *table, const DensityRank *rank, const CellData *data,
                           size_t count, uint8_t *out) {
    size_t x = 0;
    while (x + BLOCK <= count) {
        const Native ranks = kinds_of(rank + x), inks = inks_of(well, ranks);
        if (_mm256_movemask_epi8(_mm256_cmpeq_epi8(inks, (Native){0}))) {
            if (take_up(well, table, rank + x)) continue;
            *well = (Inkwell){0};
            break;
        }
        fetch_ahead(rank, data, out, x);
        fetch_ahead(rank, data, out, x + LINE);
        const Native shades = shades_of(data + x, ranks), opaque = (Native)ints_of(-1);
        const Native red = shaded(chosen(well->red, inks), shades);
        const Native green = shaded(chosen(well->green, inks), shades);
        const Native blue = shaded(chosen(well->blue, inks), shades);
        store_half(out + x * CHANNELS, _mm256_unpacklo_epi8(red, green), _mm256_unpacklo_epi8(blue, opaque));
        store_half(out + (x + LINE) * CHANNELS, _mm256_unpackhi_epi8(red, green), _mm256_unpackhi_epi8(blue, opaque));
        x += BLOCK;
    }
    return x;
}
#endif

void SIMD_NAME(inkwell_color)(Inkwell *well, const Shades *shades, const DensityRank *rank, const CellData *data,
                              size_t count, uint8_t *out) {
#if defined(SILT_ISA_AVX2)
    size_t x = color_blocks(well, shades, rank, data, count, out);
#else
    size_t x = 0;
    (void)well;
#endif
    const Pixel *pixels = shades->pixels;
    for (; x + LINE <= count; x += LINE) {
        fetch_ahead(rank, data, out, x);
        UNROLLED for (size_t i = 0; i < LINE; i += 2) {
            const Pixel pair[] = {shades_at_rest(pixels, rank[x + i], data[x + i].shade),
                                  shades_at_rest(pixels, rank[x + i + 1], data[x + i + 1].shade)};
            memcpy(out + (x + i) * CHANNELS, pair, sizeof pair);
        }
    }
    for (; x < count; x++) pixels_fill(out, x, x + 1, shades_at_rest(pixels, rank[x], data[x].shade));
}
