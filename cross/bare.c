/* Runs a world with the simulation alone, from a parcel that silt-carry made. Prints its hash as `silt run --json`
 * does, and writes its last state as a parcel. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/error.h"
#include "parcel.h"
#include "save/state.h"

static const char usage[] = "usage: silt-bare scene|state PARCEL TICKS THREADS SIMD RESULT\n";

static silt_world *open_world(const char *path, bool is_scene, const silt_runtime *runtime, silt_error *error) {
    Codec codec;
    silt_world *world = NULL;
    bool read = parcel_read(path, &codec, error);
    if (read && is_scene) {
        silt_world_desc desc = {0};
        parcel_code_scene(&codec, &desc);
        if (!codec.failed) world = silt_world_create(&desc, runtime, error);
    } else if (read) {
        world = state_read(&codec, &(silt_load_options){.runtime = runtime}, NULL);
    }
    codec_release(&codec);
    return world;
}

static bool keep_world(const silt_world *world, const char *path, silt_error *error) {
    Codec codec = codec_writer(&(silt_allocator){0}, SILT_FORMAT_VERSION, error);
    state_write(&codec, world);
    bool kept = !codec.failed && parcel_write(path, codec.written.items, codec.written.count, error);
    codec_release(&codec);
    return kept;
}

/* SILT_SIMD_COUNT, which every world refuses, if there is none of that name. */
static silt_simd simd_named(const char *name) {
    silt_simd simd = SILT_SIMD_AUTO;
    while (simd < SILT_SIMD_COUNT && strcmp(silt_simd_name(simd), name) != 0) simd++;
    return simd;
}

int main(int argc, char **argv) {
    if (argc != 7) return fputs(usage, stderr), 2;
    long ticks = strtol(argv[3], NULL, 10);
    silt_runtime runtime = {.threads = (int)strtol(argv[4], NULL, 10), .simd = simd_named(argv[5])};
    silt_error error;
    silt_world *world = open_world(argv[2], strcmp(argv[1], "scene") == 0, &runtime, &error);
    bool ok = world != NULL;
    for (long tick = 0; ok && tick < ticks; tick++) ok = silt_world_step(world, &error);
    ok = ok && keep_world(world, argv[6], &error);
    if (ok)
        printf("{\"hash\": \"%016" PRIx64 "\"}\n", silt_world_hash(world));
    else
        fprintf(stderr, "silt-bare: %s\n", error.message);
    silt_world_destroy(world);
    return !ok;
}
