/* Outputs: a file is whole or untouched, wherever its path leads. */
#include <fcntl.h>
#include <png.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include "silt/output.h"
#include "support/scratch.h"

static silt_output *open_with(const char *path, const char *text) {
    silt_output *output = silt_output_open(path, NULL, NULL);
    assert_non_null(output);
    assert_true(silt_output_write(output, text, strlen(text), NULL));
    return output;
}

static void commit(silt_output *output) {
    assert_true(silt_output_commit(output, NULL));
    silt_output_destroy(output);
}

static void a_file_keeps_its_old_text_until_the_commit(void **state) {
    (void)state;
    scratch_write("a", "old");
    silt_output *output = open_with("a", "new");
    assert_true(silt_output_finish(output, NULL));
    assert_string_equal(scratch_read("a"), "old");
    assert_string_equal(scratch_read(silt_output_temporary_path(output)), "new");
    commit(output);
    assert_string_equal(scratch_read("a"), "new");
    assert_string_equal(scratch_listing(), "a");
}

static void an_abandoned_output_leaves_nothing(void **state) {
    (void)state;
    silt_output_destroy(open_with("a", "new"));
    assert_string_equal(scratch_listing(), "");
}

static void a_private_file_stays_private(void **state) {
    (void)state;
    scratch_write("a", "old");
    assert_int_equal(chmod("a", 0600), 0);
    commit(open_with("a", "new"));
    struct stat status;
    assert_int_equal(stat("a", &status), 0);
    assert_int_equal(status.st_mode & 0777, 0600);
}

static void a_link_is_written_through_even_to_a_new_file(void **state) {
    (void)state;
    assert_int_equal(mkdir("folder", 0700), 0);
    assert_int_equal(symlink("../real", "folder/link"), 0);
    commit(open_with("folder/link", "first"));
    assert_string_equal(scratch_read("real"), "first");
    commit(open_with("folder/link", "second"));
    assert_string_equal(scratch_read("real"), "second");
}

static void a_named_pipe_is_written_not_replaced(void **state) {
    (void)state;
    assert_int_equal(mkfifo("pipe", 0600), 0);
    int reader = open("pipe", O_RDONLY | O_NONBLOCK);
    commit(open_with("pipe", "through"));
    char text[16] = {0};
    assert_int_equal(read(reader, text, sizeof text - 1), 7);
    assert_string_equal(text, "through");
    close(reader);
}

static void a_path_that_cannot_be_written_is_refused_on_opening(void **state) {
    (void)state;
    assert_int_equal(mkdir("folder", 0700), 0);
    assert_int_equal(symlink("loop", "loop"), 0);
    const char *paths[] = {"missing/a", "missing/", "folder", "loop", ""};
    for (size_t i = 0; i < sizeof paths / sizeof *paths; i++) {
        silt_error error = {0};
        assert_null(silt_output_open(paths[i], NULL, &error));
        assert_int_equal(error.status, SILT_ERROR_FILE);
        assert_memory_equal(error.message, paths[i], strlen(paths[i]));
    }
    assert_string_equal(scratch_listing(), "folder loop");
}

static void after_a_failed_write_nothing_can_be_committed(void **state) {
    (void)state;
    static const char bytes[1 << 18];
    scratch_write("a", "old");
    silt_output *output = open_with("a", "new");
    struct rlimit usual;
    assert_int_equal(getrlimit(RLIMIT_FSIZE, &usual), 0);
    signal(SIGXFSZ, SIG_IGN);
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &(struct rlimit){1000, usual.rlim_max}), 0);
    bool written = silt_output_write(output, bytes, sizeof bytes, NULL);
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &usual), 0);

    silt_error error = {0};
    assert_false(written);
    assert_false(silt_output_commit(output, &error));
    assert_contains(error.message, "a: cannot write: ");
    silt_output_destroy(output);
    assert_string_equal(scratch_read("a"), "old");
    assert_string_equal(scratch_listing(), "a");
}

static void paths_collide_when_they_lead_to_one_file(void **state) {
    (void)state;
    assert_int_equal(mkdir("folder", 0700), 0);
    assert_int_equal(symlink("a", "link"), 0);
    for (int exists = 0; exists < 2; exists++) {
        assert_true(silt_output_paths_collide("a", "folder/../a"));
        assert_true(silt_output_paths_collide("a", "link"));
        assert_false(silt_output_paths_collide("a", "b"));
        assert_false(silt_output_paths_collide("a", "folder/a"));
        scratch_write("a", "");
    }
    assert_false(silt_output_paths_collide("/dev/null", "/dev/null"));
}

enum { WIDTH = 257, HEIGHT = 129, STRIDE = 4 * WIDTH + 12 };

static silt_image noise(bool opaque) {
    static uint8_t pixels[HEIGHT * STRIDE];
    uint32_t random = 1;
    for (size_t i = 0; i < sizeof pixels; i++) {
        random = random * 1664525 + 1013904223;
        pixels[i] = opaque && i % 4 == 3 ? UINT8_MAX : (uint8_t)(random >> 24);
    }
    return (silt_image){pixels, WIDTH, HEIGHT, STRIDE};
}

static void a_png_reads_back_as_the_same_pixels(void **state) {
    (void)state;
    for (int opaque = 0; opaque < 2; opaque++) {
        silt_image image = noise(opaque);
        silt_output *output = open_with("a.png", "");
        assert_true(silt_write_png(output, &image, NULL));
        commit(output);

        static uint8_t pixels[HEIGHT][4 * WIDTH];
        png_image png = {.version = PNG_IMAGE_VERSION};
        assert_true(png_image_begin_read_from_file(&png, "a.png"));
        assert_true(png.width == WIDTH && png.height == HEIGHT);
        assert_int_equal(png.format, opaque ? PNG_FORMAT_RGB : PNG_FORMAT_RGBA);
        png.format = PNG_FORMAT_RGBA;
        assert_true(png_image_finish_read(&png, NULL, pixels, 0, NULL));
        for (size_t y = 0; y < HEIGHT; y++) assert_memory_equal(pixels[y], image.pixels + y * STRIDE, sizeof pixels[y]);
    }
}

typedef struct Budget {
    int left, held;
} Budget;

static void *allocate(void *user, size_t size) {
    Budget *budget = user;
    if (budget->left-- <= 0) return NULL;
    budget->held++;
    return malloc(size);
}

static void release(void *user, void *memory) {
    ((Budget *)user)->held--;
    free(memory);
}

static void any_allocation_of_a_png_can_fail(void **state) {
    (void)state;
    silt_image image = noise(true);
    int allowed = 0;
    for (bool done = false; !done; allowed++) {
        Budget budget = {.left = allowed};
        silt_error error = {0};
        silt_output *output = silt_output_open("a.png", &(silt_allocator){allocate, release, &budget}, &error);
        done = output && silt_write_png(output, &image, &error) && silt_output_commit(output, &error);
        silt_output_destroy(output);
        assert_int_equal(error.status, done ? SILT_OK : SILT_ERROR_MEMORY);
        assert_int_equal(budget.held, 0);
        assert_string_equal(scratch_listing(), done ? "a.png" : "");
    }
    assert_true(allowed > 3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(a_file_keeps_its_old_text_until_the_commit),
        scratch_test(an_abandoned_output_leaves_nothing),
        scratch_test(a_private_file_stays_private),
        scratch_test(a_link_is_written_through_even_to_a_new_file),
        scratch_test(a_named_pipe_is_written_not_replaced),
        scratch_test(a_path_that_cannot_be_written_is_refused_on_opening),
        scratch_test(after_a_failed_write_nothing_can_be_committed),
        scratch_test(paths_collide_when_they_lead_to_one_file),
        scratch_test(a_png_reads_back_as_the_same_pixels),
        scratch_test(any_allocation_of_a_png_can_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
