#include "save/save.h"

#include <assert.h>

#include "save/package.h"
#include "save/state.h"
#include "world/world.h"

static void write_world(Codec *codec, const void *world) { state_write(codec, world); }

static PackageSource source_of(const silt_world *world) {
    return (PackageSource){SILT_FILE_SAVE, &world->runtime.allocator, write_world, world};
}

bool save_pack(const silt_world *world, bool fast, silt_bytes *bytes, silt_error *error) {
    const PackageSource source = source_of(world);
    return package_make(&source, fast, bytes, error);
}

/* A recording begins with its last state, so it reads as a save with more after it. */
silt_world *save_unpack(const void *data, size_t size, const silt_load_options *options, const silt_world *hooks_from,
                        silt_error *error) {
    silt_allocator allocator;
    silt_load_options filled = package_options(options, &allocator);
    Package package;
    silt_world *world = NULL;
    if (package_open(data, size, &allocator, &package, error)) {
        Codec codec = package_reader(&package, error);
        world = state_read(&codec, &filled, hooks_from);
        if (!codec_require(&codec, package.kind == SILT_FILE_RECORDING || !codec.left, "its length")) {
            silt_world_destroy(world);
            world = NULL;
        }
        codec_release(&codec);
    }
    silt_bytes_release(&package.contents);
    if (!world) package_prefix_error(error, filled.name);
    return world;
}

bool silt_world_save(const silt_world *world, silt_bytes *bytes, silt_error *error) {
    assert(world && bytes);
    return save_pack(world, false, bytes, error);
}

bool silt_write_save(silt_output *output, const silt_world *world, silt_error *error) {
    assert(output && world);
    const PackageSource source = source_of(world);
    return package_write(&source, output, error);
}

silt_world *silt_world_load(const void *data, size_t size, const silt_load_options *options, silt_error *error) {
    assert(data || !size);
    return save_unpack(data, size, options, NULL, error);
}
