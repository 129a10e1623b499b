#include "render/text/font.h"

#include <assert.h>
#include <stddef.h>

#include "core/embedded.h"
#include "core/memory.h"

/* The rasteriser cannot report a failed allocation, so it allocates from a fixed arena that is emptied for each glyph.
 * Half of the arena is for the glyph's bitmap, which is enough for the labels of the largest picture. */
enum { ARENA_BYTES = 1 << 20, MAX_BITMAP_BYTES = ARENA_BYTES / 2, ARENA_ALIGNMENT = 8 };

typedef struct GlyphArena {
    size_t used;
    _Alignas(ARENA_ALIGNMENT) uint8_t bytes[ARENA_BYTES];
} GlyphArena;

static void *glyph_arena_take(GlyphArena *arena, size_t size) {
    assert(size <= ARENA_BYTES - arena->used);
    void *block = arena->bytes + arena->used;
    arena->used += (size + ARENA_ALIGNMENT - 1) / ARENA_ALIGNMENT * ARENA_ALIGNMENT;
    return block;
}

#define STBTT_malloc(size, arena) glyph_arena_take(arena, size)
#define STBTT_free(block, arena) ((void)(block), (void)(arena))
#define STBTT_STATIC
#define STB_TRUETYPE_IMPLEMENTATION
#include <stb_truetype.h>

extern const EmbeddedFiles embedded_font;

struct Font {
    stbtt_fontinfo info;
    int capital_height; /* in the font's own units */
    GlyphArena arena;
};

Font *font_create(const silt_allocator *allocator, silt_error *error) {
    Font *font = memory_get(allocator, 1, sizeof *font, "a font", error);
    if (!font) return NULL;
    const bool is_valid = stbtt_InitFont(&font->info, embedded_font.files[0].bytes, 0) &&
                          stbtt_GetCodepointBox(&font->info, 'H', NULL, NULL, NULL, &font->capital_height);
    assert(is_valid && "SILT_LABEL_FONT must be a TrueType font with the Latin alphabet");
    font->info.userdata = &font->arena;
    return font;
}

double font_advance(const Font *font, uint32_t character, uint32_t next, double size) {
    int advance;
    stbtt_GetCodepointHMetrics(&font->info, (int)character, &advance, NULL);
    if (next) advance += stbtt_GetCodepointKernAdvance(&font->info, (int)character, (int)next);
    return advance * size / font->capital_height;
}

/* The coverage of a glyph, from 0 to 255, over a box of the canvas's pixels. */
typedef struct GlyphBitmap {
    const uint8_t *coverage;
    int left, top, width, height;
} GlyphBitmap;

/* The baseline is moved to a whole pixel, which keeps the feet of the letters sharp. */
static GlyphBitmap rasterise(Font *font, uint32_t character, Vec2 at, double size) {
    const int glyph = stbtt_FindGlyphIndex(&font->info, (int)character);
    const float scale = (float)(size / font->capital_height);
    const float shift = (float)(at.x - floor(at.x));
    int left, top, right, bottom;
    stbtt_GetGlyphBitmapBoxSubpixel(&font->info, glyph, scale, scale, shift, 0, &left, &top, &right, &bottom);
    const int width = right - left;
    const int height = bottom - top;
    if ((int64_t)width * height > MAX_BITMAP_BYTES) return (GlyphBitmap){0};

    font->arena.used = 0;
    const size_t bytes = (size_t)width * (size_t)height;
    uint8_t *coverage = memset(glyph_arena_take(&font->arena, bytes), 0, bytes);
    stbtt_MakeGlyphBitmapSubpixel(&font->info, coverage, width, height, width, scale, scale, shift, 0, glyph);
    return (GlyphBitmap){coverage, (int)floor(at.x) + left, (int)round(at.y) + top, width, height};
}

void font_draw(Font *font, const Canvas *canvas, Interval columns, uint32_t character, Vec2 at, double size, Ink ink) {
    const GlyphBitmap bitmap = rasterise(font, character, at, size);
    const Interval rows = interval_between(bitmap.top, bitmap.top + bitmap.height, canvas->rows);
    columns = interval_between(bitmap.left, bitmap.left + bitmap.width, columns);
    const Pixel color = pixel_of(ink.color);
    for (int32_t y = rows.first; y < rows.end; y++)
        for (int32_t x = columns.first; x < columns.end; x++) {
            const double share = bitmap.coverage[(y - bitmap.top) * bitmap.width + x - bitmap.left] / 255.0;
            /* Blending sRGB values makes thin, pale strokes too dark. This curve brightens partly covered pixels. */
            const double brightened = share * (1.5 - 0.5 * share);
            pixel_blend(canvas_at(canvas, x, y), color, coverage_of(brightened * ink.opacity));
        }
}
