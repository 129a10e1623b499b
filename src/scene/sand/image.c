/* Reads a PNG as a pattern. Gamma is not applied, so a pixel of a material's exact colour gives that material. */
#include <png.h>
#include <string.h>

#include "scene/files.h"
#include "scene/sand/pattern.h"
#include "silt/sand.h"

enum { SIGNATURE_BYTES = 8, CACHE_BITS = 12, HALF_OPAQUE = 128 };

typedef struct CachedColor {
    uint32_t color; /* 0x01rrggbb; 0 in a free slot */
    silt_material_id material;
} CachedColor;

typedef struct ImageDecoder {
    Reader *reader;
    const Node *name;
    const unsigned char *bytes;
    size_t size, used;
    bool out_of_memory;
    CachedColor cache[1 << CACHE_BITS]; /* the materials of recent colours, by hash */
    unsigned char row[4 * SILT_MAX_GRID];
} ImageDecoder;

static void *allocate(png_structp png, png_alloc_size_t size) {
    ImageDecoder *decoder = png_get_mem_ptr(png);
    void *memory = memory_get(&decoder->reader->scratch.allocator, size, 1, "an image", decoder->reader->error);
    decoder->out_of_memory |= !memory;
    return memory;
}

static void release(png_structp png, void *memory) {
    const ImageDecoder *decoder = png_get_mem_ptr(png);
    memory_release(&decoder->reader->scratch.allocator, memory);
}

static void on_png_error(png_structp png, const char *message) {
    ImageDecoder *decoder = png_get_error_ptr(png);
    if (!decoder->out_of_memory)
        reject(decoder->reader, decoder->name->location, "%s is a damaged PNG: %s", quote(decoder->name->word).text,
               message);
    png_longjmp(png, 1);
}

static void ignore_warning(png_structp png, const char *message) {
    (void)png;
    (void)message;
}

static void read_png_bytes(png_structp png, png_bytep out, size_t count) {
    ImageDecoder *decoder = png_get_io_ptr(png);
    if (count > decoder->size - decoder->used) png_error(png, "it is cut short");
    memcpy(out, decoder->bytes + decoder->used, count);
    decoder->used += count;
}

/* Of two that are equally near, the later wins, so that a scene's own material beats a built-in one. */
static silt_material_id nearest_in_color(const Reader *reader, const unsigned char *pixel) {
    const silt_world_desc *desc = &reader->scene->desc;
    size_t best = 0;
    int best_distance = INT32_MAX;
    for (size_t i = 0; i < desc->material_count; i++) {
        silt_color color = desc->materials[i].color;
        int r = color.r - pixel[0];
        int g = color.g - pixel[1];
        int b = color.b - pixel[2];
        int distance = r * r + g * g + b * b;
        if (distance > best_distance) continue;
        best = i;
        best_distance = distance;
    }
    return (silt_material_id)best;
}

static silt_material_id material_for(ImageDecoder *decoder, const unsigned char *pixel) {
    if (pixel[3] < HALF_OPAQUE) return SILT_KEEP;
    uint32_t color = 1U << 24 | (uint32_t)pixel[0] << 16 | (uint32_t)pixel[1] << 8 | pixel[2];
    CachedColor *cached = &decoder->cache[color * 0x9e3779b1U >> (32 - CACHE_BITS)];
    if (cached->color != color) *cached = (CachedColor){color, nearest_in_color(decoder->reader, pixel)};
    return cached->material;
}

/* An interlaced file is seven smaller images. Taking each straight to its cells needs no copy of all the pixels. */
static void read_pixels(ImageDecoder *decoder, png_structp png, png_infop info, silt_material_id *cells) {
    size_t width = png_get_image_width(png, info);
    size_t height = png_get_image_height(png, info);
    bool interlaced = png_get_interlace_type(png, info) != PNG_INTERLACE_NONE;
    for (int pass = 0; pass < (interlaced ? PNG_INTERLACE_ADAM7_PASSES : 1); pass++) {
        size_t left = 0;
        size_t top = 0;
        size_t step_x = 1;
        size_t step_y = 1;
        if (interlaced) {
            left = (size_t)PNG_PASS_START_COL(pass);
            top = (size_t)PNG_PASS_START_ROW(pass);
            step_x <<= PNG_PASS_COL_SHIFT(pass);
            step_y <<= PNG_PASS_ROW_SHIFT(pass);
        }
        for (size_t y = top; y < height && left < width; y += step_y) {
            png_read_row(png, decoder->row, NULL);
            const unsigned char *pixel = decoder->row;
            for (size_t x = left; x < width; x += step_x) {
                cells[y * width + x] = material_for(decoder, pixel);
                pixel += 4;
            }
        }
    }
}

static bool decode(ImageDecoder *decoder, png_structp png, png_infop info, silt_stroke *stroke) {
    if (setjmp(png_jmpbuf(png))) return false;
    png_set_read_fn(png, decoder, read_png_bytes);
    png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX); /* ours are lower, and have a better message */
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, NULL, -1);
    png_read_info(png, info);
    silt_material_id *cells = pattern_create(decoder->reader, decoder->name->location, png_get_image_width(png, info),
                                             png_get_image_height(png, info), stroke);
    if (!cells) return false;
    png_set_expand(png);
    png_set_scale_16(png);
    png_set_gray_to_rgb(png);
    png_set_add_alpha(png, 0xffff, PNG_FILLER_AFTER);
    png_read_update_info(png, info);
    read_pixels(decoder, png, info, cells);
    return true;
}

static bool read_png(ImageDecoder *decoder, silt_stroke *stroke) {
    if (decoder->size < SIGNATURE_BYTES || png_sig_cmp(decoder->bytes, 0, SIGNATURE_BYTES))
        return reject(decoder->reader, decoder->name->location, "%s is not a PNG file",
                      quote(decoder->name->word).text);
    png_structp png = png_create_read_struct_2(PNG_LIBPNG_VER_STRING, decoder, on_png_error, ignore_warning, decoder,
                                               allocate, release);
    png_infop info = png ? png_create_info_struct(png) : NULL;
    bool ok = info && decode(decoder, png, info, stroke);
    if (!info && !decoder->out_of_memory) reject(decoder->reader, decoder->name->location, "libpng could not start");
    png_destroy_read_struct(&png, &info, NULL);
    return ok;
}

bool pattern_from_image(Reader *reader, const Node *name, silt_stroke *stroke) {
    const silt_allocator *allocator = &reader->scratch.allocator;
    const char *path = file_path(reader, name);
    size_t size = 0;
    unsigned char *bytes = path ? file_read(reader, name->location, path, MAX_IMAGE_BYTES, &size) : NULL;
    ImageDecoder *decoder = bytes ? memory_get(allocator, 1, sizeof *decoder, "an image", reader->error) : NULL;
    if (decoder) {
        decoder->reader = reader;
        decoder->name = name;
        decoder->bytes = bytes;
        decoder->size = size;
    }
    bool ok = decoder && read_png(decoder, stroke);
    memory_release(allocator, decoder);
    memory_release(allocator, bytes);
    return ok;
}
