/* The worlds that New offers: a blank one, the landscapes, and dots alone. */
#pragma once

#include "common/session/tuning.h"
#include "common/source/world_source.h"

typedef struct WorldKind {
    const char *scene; /* built in; null for dots alone */
    const char *title, *about;
} WorldKind;

typedef struct WorldSize {
    const char *title;
    int times; /* the default width and height */
} WorldSize;

enum { WORLD_KIND_COUNT = 8, WORLD_SIZE_COUNT = 4 };
extern const WorldKind world_kinds[WORLD_KIND_COUNT];
extern const WorldSize world_sizes[WORLD_SIZE_COUNT];

typedef struct NewWorld {
    int kind, size; /* indices into those */
    double shape;   /* width over height */
    uint64_t seed;
} NewWorld;

/* "sand.size" or "dots.size", with the value that the world gets. */
silt_setting new_world_size(const NewWorld *world);

/* A source, and the tuning to open it with. Release the source afterwards, even if this fails. */
bool new_world_describe(const NewWorld *world, WorldSource *source, Tuning *tuning, silt_error *error);
