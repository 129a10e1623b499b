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

/* Adds the colours of a block of cells to the cache. Returns false if they do not all fit. */
static bool cache_block(ColorCache *cache, const Shades *shades, const DensityRank *rank) {
    for (int i = 0; i < BLOCK; i++) {
        if (rank[i] >= UINT8_MAX) return false;
        if (cache->slot_of[rank[i]]) continue;
        if (cache->last + 1 == CACHE_SLOTS) return false;
        const Pixel pixel = shades_at_rest(shades->pixels, rank[i], PLAIN_SHADE);
        const silt_color color = color_of_pixel(pixel);
        cache->has_marked |= pixel_is_marked(pixel);
        const int slot = ++cache->last;
        cache->red[slot] = color.r;
        cache->green[slot] = color.g;
        cache->blue[slot] = color.b;
        cache->slot_of[rank[i]] = (uint8_t)slot;
        cache->pages |= (uint16_t)(1 << rank[i] / CACHE_SLOTS);
    }
    return true;
}

/* Looks up each byte by its low four bits. An index above 127 gives 0. */
INLINE Native shuffle_lookup(const uint8_t table[CACHE_SLOTS], Native index) {
    return _mm256_shuffle_epi8(_mm256_broadcastsi128_si256(_mm_loadu_si128((const void *)table)), index);
}

INLINE Native load_ranks(const DensityRank *rank) {
    const Native packed = _mm256_packus_epi16((Native)shorts_load(rank), (Native)shorts_load(rank + SHORTS));
    return _mm256_permutevar8x32_epi32(packed, _mm256_setr_epi32(0, 4, 2, 6, 1, 5, 3, 7));
}

INLINE Native slots_of(const ColorCache *cache, Native ranks) {
    Native slots = {0};
    for (uint64_t pages = cache->pages; pages;) {
        const int first = take_bit(&pages) * CACHE_SLOTS;
        const Native within = ranks ^ _mm256_set1_epi8((char)first);
        slots |= shuffle_lookup(cache->slot_of + first, _mm256_adds_epu8(within, _mm256_set1_epi8(128 - CACHE_SLOTS)));
    }
    return slots;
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

/* Returns how many cells it coloured. If the cache overflows, it stops and empties the cache for the next row. */
static size_t color_blocks(ColorCache *cache, const Shades *table, const DensityRank *rank, const CellData *data,
                           size_t count, uint8_t *out) {
    size_t x = 0;
    while (x + BLOCK <= count) {
        const Native ranks = load_ranks(rank + x), slots = slots_of(cache, ranks);
        if (_mm256_movemask_epi8(_mm256_cmpeq_epi8(slots, (Native){0}))) {
            if (cache_block(cache, table, rank + x)) continue;
            *cache = (ColorCache){.has_marked = cache->has_marked};
            break;
        }
        fetch_ahead(rank, data, out, x);
        fetch_ahead(rank, data, out, x + LINE);
        const Native shades = shades_of(data + x, ranks), opaque = (Native)ints_of(-1);
        const Native red = shaded(shuffle_lookup(cache->red, slots), shades);
        const Native green = shaded(shuffle_lookup(cache->green, slots), shades);
        const Native blue = shaded(shuffle_lookup(cache->blue, slots), shades);
        store_half(out + x * CHANNELS, _mm256_unpacklo_epi8(red, green), _mm256_unpacklo_epi8(blue, opaque));
        store_half(out + (x + LINE) * CHANNELS, _mm256_unpackhi_epi8(red, green), _mm256_unpackhi_epi8(blue, opaque));
        x += BLOCK;
    }
    return x;
}
#endif

bool SIMD_NAME(color_cache_row)(ColorCache *cache, const Shades *shades, const DensityRank *rank, const CellData *data,
                                size_t count, uint8_t *out) {
#if defined(SILT_ISA_AVX2)
    size_t x = color_blocks(cache, shades, rank, data, count, out);
#else
    size_t x = 0;
#endif
    const Pixel *pixels = shades->pixels;
    Pixel common = ~(Pixel)0; /* the bits that all the pixels have */
    for (; x + LINE <= count; x += LINE) {
        fetch_ahead(rank, data, out, x);
        UNROLLED for (size_t i = 0; i < LINE; i += 2) {
            const Pixel pair[] = {shades_at_rest(pixels, rank[x + i], data[x + i].shade),
                                  shades_at_rest(pixels, rank[x + i + 1], data[x + i + 1].shade)};
            memcpy(out + (x + i) * CHANNELS, pair, sizeof pair);
            common &= pair[0] & pair[1];
        }
    }
    for (; x < count; x++) {
        const Pixel pixel = shades_at_rest(pixels, rank[x], data[x].shade);
        pixels_fill(out, x, x + 1, pixel);
        common &= pixel;
    }
    return cache->has_marked || pixel_is_marked(common);
}
