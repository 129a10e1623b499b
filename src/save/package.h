/* The container of a save or a recording: a header, the contents compressed by zstd, and a checksum of both. */
#pragma once

#include "core/codec.h"
#include "silt/save.h"

typedef struct Package {
    silt_file_kind kind;
    uint32_t format_version, simulation_version;
    silt_bytes contents;
} Package;

/* What goes into a package. `write` may be called twice, and must write the same both times. */
typedef struct PackageSource {
    silt_file_kind kind;
    const silt_allocator *allocator;
    void (*write)(Codec *codec, const void *subject);
    const void *subject;
} PackageSource;

/* Makes a package in memory. The contents are compressed as they come. `fast` does that more quickly and less well. */
bool package_make(const PackageSource *source, bool fast, silt_bytes *bytes, silt_error *error);

/* Streams a package, in a few megabytes of memory whatever its size. If this fails, so does the output. */
bool package_write(const PackageSource *source, silt_output *output, silt_error *error);

/* Makes a package of what a codec wrote, unless the codec failed. */
bool package_wrap(const Codec *contents, silt_file_kind kind, bool fast, silt_bytes *bytes, silt_error *error);

/* Writes the contents of a package from package_make to a codec, a piece at a time. */
void package_copy_contents(const silt_bytes *package, Codec *codec);

/* Checks the container, which may lie in a PNG, and decompresses it. Release the contents even if this fails. */
bool package_open(const void *data, size_t size, const silt_allocator *allocator, Package *package, silt_error *error);

static inline Codec package_reader(const Package *package, silt_error *error) {
    return codec_reader(&package->contents.allocator, package->format_version, package->contents.data,
                        package->contents.size, error);
}

/* Returns `given`, which may be null, with its defaults filled in. Sets `allocator` to the one that it asks for. */
silt_load_options package_options(const silt_load_options *given, silt_allocator *allocator);

/* Puts the name of what was being loaded before the message. */
void package_prefix_error(silt_error *error, const char *name);
