/* Reads a PNG as a pattern. Gamma is not applied, so a pixel of a material's exact colour gives that material. */
#include <png.h>
#include <string.h>

#include "scene/files.h"
#include "scene/sand/palette.h"
#include "scene/sand/pattern.h"

enum { SIGNATURE_BYTES = 8 };

typedef struct ImageDecoder {
    Reader *reader;
    const Node *name;
    const unsigned char *bytes;
    size_t size, used;
    bool out_of_memory;
    Picture picture;
    silt_material_id *cells;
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

static bool decode(ImageDecoder *decoder, png_structp png, png_infop info, silt_stroke *stroke) {
    if (setjmp(png_jmpbuf(png))) return false;
    png_set_read_fn(png, decoder, read_png_bytes);
    png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX); /* ours are lower, and have a better message */
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, NULL, -1);
    png_read_info(png, info);
    Reader *reader = decoder->reader;
    Picture *picture = &decoder->picture;
    picture->width = png_get_image_width(png, info);
    picture->height = png_get_image_height(png, info);
    decoder->cells = pattern_create(reader, decoder->name->location, picture->width, picture->height, stroke);
    if (!decoder->cells) return false;
    picture->pixels = memory_get(&reader->scratch.allocator, picture->width * picture->height, sizeof *picture->pixels,
                                 "an image", reader->error);
    if (!picture->pixels) return false;
    png_set_expand(png);
    png_set_scale_16(png);
    png_set_gray_to_rgb(png);
    png_set_add_alpha(png, 0xffff, PNG_FILLER_AFTER);
    int passes = png_set_interlace_handling(png);
    png_read_update_info(png, info);
    for (int pass = 0; pass < passes; pass++)
        for (size_t y = 0; y < picture->height; y++)
            png_read_row(png, (png_bytep)&picture->pixels[y * picture->width], NULL);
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

bool pattern_from_image(Reader *reader, const Node *name, const Node *palette, silt_stroke *stroke) {
    const silt_allocator *allocator = &reader->scratch.allocator;
    const char *path = file_path(reader, name);
    size_t size = 0;
    unsigned char *bytes = path ? file_read(reader, name->location, path, MAX_IMAGE_BYTES, &size) : NULL;
    if (!bytes) return false;
    ImageDecoder decoder = {.reader = reader, .name = name, .bytes = bytes, .size = size};
    bool ok = read_png(&decoder, stroke) && palette_apply(reader, palette, &decoder.picture, decoder.cells);
    memory_release(allocator, decoder.picture.pixels);
    memory_release(allocator, bytes);
    return ok;
}
