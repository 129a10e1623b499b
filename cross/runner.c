/* A stand-in for `silt run` that needs only standard C and the library without src/platform. It gives the library the
 * bytes of a scene or a save, runs the world, writes its save, and prints its hash as `silt run --json` does.
 * With `--pictures` for SAVE, it compares the world's pictures instead of saving it. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "picture.h"
#include "silt/silt.h"

static const char usage[] = "usage: silt-runner FILE|BUILT-IN TICKS THREADS SIMD SAVE|--pictures\n";

static bool fail_on_file(silt_error *error, const char *verb, const char *path) {
    error->status = SILT_ERROR_FILE;
    snprintf(error->message, sizeof error->message, "cannot %s %s", verb, path);
    return false;
}

/* Returns the bytes of the file, to be freed, or null. */
static char *read_file(const char *path, size_t *size) {
    FILE *file = fopen(path, "rb");
    if (!file) return NULL;
    long length = fseek(file, 0, SEEK_END) == 0 ? ftell(file) : -1;
    char *bytes = NULL;
    if (length >= 0 && fseek(file, 0, SEEK_SET) == 0) bytes = malloc((size_t)length + 1);
    if (bytes) *size = fread(bytes, 1, (size_t)length, file);
    fclose(file);
    return bytes;
}

/* Destroys `scene`, which may be null. */
static silt_world *world_from_scene(silt_scene *scene, const silt_runtime *runtime, silt_error *error) {
    silt_world *world = scene ? silt_world_create(silt_scene_desc(scene), runtime, error) : NULL;
    silt_scene_destroy(scene);
    return world;
}

static silt_world *open_world(const char *source, const silt_runtime *runtime, silt_error *error) {
    if (!strchr(source, '.')) return world_from_scene(silt_scene_builtin(source, NULL, error), runtime, error);
    size_t size = 0;
    char *bytes = read_file(source, &size);
    silt_world *world = NULL;
    if (!bytes) {
        fail_on_file(error, "read", source);
    } else if (silt_identify(bytes, size) == SILT_FILE_SAVE) {
        world = silt_world_load(bytes, size, &(silt_load_options){.name = source, .runtime = runtime}, error);
    } else {
        silt_scene *scene = silt_scene_parse(bytes, size, &(silt_scene_options){.name = source}, error);
        world = world_from_scene(scene, runtime, error);
    }
    free(bytes);
    return world;
}

static bool save_world(const silt_world *world, const char *path, silt_error *error) {
    silt_bytes bytes = {0};
    if (!silt_world_save(world, &bytes, error)) return false;
    FILE *file = fopen(path, "wb");
    bool written = file && fwrite(bytes.data, bytes.size, 1, file) == 1;
    if (file && fclose(file) != 0) written = false;
    silt_bytes_release(&bytes);
    return written || fail_on_file(error, "write", path);
}

/* An unknown name gives SILT_SIMD_COUNT, which every world refuses. */
static silt_simd simd_named(const char *name) {
    silt_simd simd = SILT_SIMD_AUTO;
    while (simd < SILT_SIMD_COUNT && strcmp(silt_simd_name(simd), name) != 0) simd++;
    return simd;
}

int main(int argc, char **argv) {
    if (argc != 6) {
        fputs(usage, stderr);
        return 2;
    }
    long ticks = strtol(argv[2], NULL, 10);
    silt_runtime runtime = {.threads = (int)strtol(argv[3], NULL, 10), .simd = simd_named(argv[4])};
    silt_error error;
    silt_world *world = open_world(argv[1], &runtime, &error);
    bool ok = world != NULL;
    for (long tick = 0; ok && tick < ticks; tick++) ok = silt_world_step(world, &error);
    if (ok)
        ok = strcmp(argv[5], "--pictures") == 0 ? pictures_agree(world, &error) : save_world(world, argv[5], &error);
    if (ok)
        printf("{\"hash\": \"%016" PRIx64 "\"}\n", silt_world_hash(world));
    else
        fprintf(stderr, "silt-runner: %s\n", error.message);
    silt_world_destroy(world);
    return !ok;
}
