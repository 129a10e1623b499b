/* Pictures as PNG, through libpng, which reports failure by longjmp. */
#include <assert.h>
#include <png.h>

#include "core/error.h"
#include "core/memory.h"
#include "export/output.h"
#include "silt/save.h"

/* zlib's levels above this one search much longer, for little gain on grainy pictures. */
enum { COMPRESSION_LEVEL = 3 };

/* Viewers refuse a chunk of more than a few megabytes, so a save is cut into pieces. */
enum { MAX_CHUNK_BYTES = 1 << 20 };

static png_voidp allocate(png_structp png, png_alloc_size_t size) {
    silt_output *output = png_get_mem_ptr(png);
    return memory_get(&output->allocator, 1, size, "the PNG encoder", &output->failure);
}

static void release(png_structp png, png_voidp memory) {
    silt_output *output = png_get_mem_ptr(png);
    memory_release(&output->allocator, memory);
}

static void on_error(png_structp png, png_const_charp message) {
    output_fail(png_get_error_ptr(png), SILT_ERROR_FILE, message);
    png_longjmp(png, 1);
}

static void ignore_warning(png_structp png, png_const_charp message) {
    (void)png;
    (void)message;
}

static void put_bytes(png_structp png, png_bytep bytes, size_t size) {
    if (!silt_output_write(png_get_io_ptr(png), bytes, size, NULL)) png_longjmp(png, 1);
}

static void ignore_flush(png_structp png) { (void)png; }

static const uint8_t *row_at(const silt_image *image, int32_t y) {
    return image->pixels + (size_t)y * (image->stride ? image->stride : 4 * (size_t)image->width);
}

static bool is_opaque(const silt_image *image) {
    uint8_t alpha = UINT8_MAX;
    for (int32_t y = 0; y < image->height; y++) {
        const uint8_t *row = row_at(image, y);
        for (size_t x = 0; x < (size_t)image->width; x++) alpha &= row[4 * x + 3];
    }
    return alpha == UINT8_MAX;
}

static void put_save(png_structp png, const silt_bytes *save) {
    for (size_t at = 0; at < save->size; at += MAX_CHUNK_BYTES) {
        size_t left = save->size - at;
        png_write_chunk(png, (png_const_bytep)SILT_PNG_CHUNK, save->data + at,
                        left < MAX_CHUNK_BYTES ? left : MAX_CHUNK_BYTES);
    }
}

static void put_image(png_structp png, png_infop info, const silt_image *image, const silt_bytes *save) {
    bool opaque = is_opaque(image);
    png_set_IHDR(png, info, (png_uint_32)image->width, (png_uint_32)image->height, 8,
                 opaque ? PNG_COLOR_TYPE_RGB : PNG_COLOR_TYPE_RGB_ALPHA, PNG_INTERLACE_NONE,
                 PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    png_set_compression_level(png, COMPRESSION_LEVEL);
    png_set_filter(png, PNG_FILTER_TYPE_BASE, PNG_FILTER_NONE | PNG_FILTER_SUB | PNG_FILTER_UP);
    png_write_info(png, info);
    put_save(png, save);
    if (opaque) png_set_filler(png, 0, PNG_FILLER_AFTER);
    for (int32_t y = 0; y < image->height; y++) png_write_row(png, row_at(image, y));
    png_write_end(png, info);
}

/* A function of its own, so that no variable lives across the longjmp. */
static void try_image(png_structp png, png_infop info, const silt_image *image, const silt_bytes *save) {
    if (!setjmp(png_jmpbuf(png))) put_image(png, info, image, save);
}

bool silt_write_png_with_save(silt_output *output, const silt_image *image, const silt_bytes *save, silt_error *error) {
    assert(output && image && image->pixels && save);
    if (image->width > 0 && image->stride && image->stride / 4 < (size_t)image->width)
        output_fail(output, SILT_ERROR_INVALID, "the picture's stride is less than a row, at 4 bytes a pixel");
    if (!output_ok(output, error)) return false;
    if (image->width < 1 || image->height < 1) {
        fail(&output->failure, SILT_ERROR_INVALID, "%s: a picture needs at least 1 x 1 pixels", output->name);
        return output_ok(output, error);
    }
    png_structp png =
        png_create_write_struct_2(PNG_LIBPNG_VER_STRING, output, on_error, ignore_warning, output, allocate, release);
    png_infop info = png ? png_create_info_struct(png) : NULL;
    if (info) {
        png_set_write_fn(png, output, put_bytes, ignore_flush);
        try_image(png, info, image, save);
    } else {
        output_fail(output, SILT_ERROR_FILE, "libpng did not start");
    }
    png_destroy_write_struct(&png, &info);
    return output_ok(output, error);
}

bool silt_write_png(silt_output *output, const silt_image *image, silt_error *error) {
    return silt_write_png_with_save(output, image, &(silt_bytes){0}, error);
}
