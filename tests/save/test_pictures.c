/* Pictures that carry their world. */
#include <png.h>
#include <string.h>

#include "support/scratch.h"
#include "support/stores.h"

enum { SIDE = 4, MAX_BYTES = 12 << 20, FIRST_SAVED_BYTE = 41 };

static uint8_t pixels[4 * SIDE * SIDE];
static uint8_t png[MAX_BYTES];
static size_t png_size;

static bool append(void *user, const void *bytes, size_t size) {
    (void)user;
    memcpy(png + png_size, bytes, size);
    png_size += size;
    return true;
}

static void write_picture(silt_bytes save) {
    for (size_t i = 0; i < sizeof pixels; i++) pixels[i] = (uint8_t)(i % 4 == 3 ? 255 : 3 * i);
    png_size = 0;
    silt_output *output = silt_output_open_sink(&(silt_sink){append, NULL}, NULL, NULL);
    assert_true(silt_write_png_with_save(output, &(silt_image){pixels, SIDE, SIDE, 0}, &save, NULL));
    assert_true(silt_output_commit(output, NULL));
    silt_output_destroy(output);
}

/* Returns the hash of the world. */
static uint64_t write_picture_of(const char *scene) {
    silt_world *world = world_on(NULL, scene);
    run(world, 3);
    silt_bytes save = saved(world);
    write_picture(save);
    silt_bytes_release(&save);
    const uint64_t hash = silt_world_hash(world);
    silt_world_destroy(world);
    return hash;
}

static void assert_loads_as(uint64_t hash) {
    assert_int_equal(silt_identify(png, SILT_SIGNATURE_BYTES), SILT_FILE_SAVE);
    silt_world *world = loaded((silt_bytes){.data = png, .size = png_size}, 1);
    assert_int_equal(silt_world_hash(world), hash);
    silt_world_destroy(world);
}

static void assert_a_viewer_shows_it(void) {
    png_image image = {.version = PNG_IMAGE_VERSION};
    uint8_t shown[sizeof pixels];
    assert_true(png_image_begin_read_from_memory(&image, png, png_size));
    image.format = PNG_FORMAT_RGBA;
    assert_true(png_image_finish_read(&image, NULL, shown, 0, NULL));
    assert_int_equal(image.warning_or_error, 0);
    assert_memory_equal(shown, pixels, sizeof pixels);
}

static void a_picture_is_both_a_picture_and_its_world(void **state) {
    (void)state;
    assert_loads_as(write_picture_of(busy_scene));
    assert_a_viewer_shows_it();
}

static void a_save_of_many_megabytes_is_cut_up_and_joined_again(void **state) {
    (void)state;
    static uint8_t long_save[10 << 20]; /* past the limit of libpng on one chunk */
    write_picture((silt_bytes){.data = long_save, .size = sizeof long_save});
    assert_a_viewer_shows_it();
    const uint64_t hash = write_picture_of("dots: {count: 40000, max_count: 40000, size: [16000, 16000]}");
    assert_true(png_size > 1 << 20);
    assert_loads_as(hash);
}

static void a_damaged_world_in_a_picture_is_refused_as_that(void **state) {
    (void)state;
    write_picture_of("sand: {size: [4, 4]}");
    silt_error error;
    for (size_t at = FIRST_SAVED_BYTE; at < png_size - 200; at += at < 100 ? 1 : 97) {
        png[at] ^= 0x10;
        assert_int_not_equal(silt_identify(png, png_size), SILT_FILE_OTHER);
        assert_null(silt_world_load(png, png_size, NULL, &error));
        assert_contains(error.message, "the world in this picture: it is");
        png[at] ^= 0x10;
        assert_null(silt_world_load(png, at + 1, NULL, &error));
        assert_contains(error.message, "cut short");
    }
}

static void a_plain_picture_is_no_save(void **state) {
    (void)state;
    write_picture((silt_bytes){0});
    silt_error error;
    assert_int_equal(silt_identify(png, png_size), SILT_FILE_OTHER);
    assert_null(silt_world_load(png, png_size, NULL, &error));
    assert_contains(error.message, "no world in it");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_picture_is_both_a_picture_and_its_world),
        cmocka_unit_test(a_save_of_many_megabytes_is_cut_up_and_joined_again),
        cmocka_unit_test(a_damaged_world_in_a_picture_is_refused_as_that),
        cmocka_unit_test(a_plain_picture_is_no_save),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
