/* A world: make it, step it, ask it. A run is a pure function of its description and its commands. */
#ifndef SILT_WORLD_H
#define SILT_WORLD_H

#include "silt/command.h"

SILT_BEGIN

/* A named cell whose temperature is worth following. */
typedef struct silt_probe {
    const char *name;
    int32_t x, y; /* within the grid */
} silt_probe;

/* A scene file is read into one of these (see scene.h); a program can also fill one by hand. */
typedef struct silt_world_desc {
    uint64_t seed;
    bool sand; /* whether the world has that layer */

    const silt_setting *settings; /* laid over the defaults, in order */
    size_t setting_count;

    const silt_material *materials; /* a material's id is its index; the first has SILT_FAMILY_EMPTY */
    size_t material_count;

    const silt_command *start; /* applied in order, to make tick 0 */
    size_t start_count;

    const silt_timed_command *timeline; /* in any order */
    size_t timeline_count;

    const silt_probe *probes;
    size_t probe_count;

    bool dots; /* whether the world has that layer. Those of "dots.count" come after those of `start`. */
    const silt_dot_type *types; /* at least one */
    size_t type_count;

    const struct silt_goal *goal; /* see goal.h; null for none */
} silt_world_desc;

/* Where the time of the ticks went. */
typedef struct silt_phase {
    const char *name;
    double seconds; /* since the world was made; 0 without a clock in its runtime */
} silt_phase;

/* Fails as SILT_ERROR_INVALID for a wrong setting, material, type, probe or command, even one of the timeline, and as
 * SILT_ERROR_UNSUPPORTED for an instruction set that this processor lacks. */
silt_world *silt_world_create(const silt_world_desc *desc, const silt_runtime *runtime, silt_error *error);

/* Accepts null. */
void silt_world_destroy(silt_world *world);

/* Advances one tick. It can fail for want of memory, and may then have done a part of the tick: the world is still
 * safe to use, but its run is no longer exact. It fails with SILT_ERROR_INVALID if a command of the timeline would pass
 * SILT_MAX_DOTS or SILT_MAX_FIELDS; the next call goes on without that command. */
bool silt_world_step(silt_world *world, silt_error *error);

uint64_t silt_world_tick(const silt_world *world);
uint64_t silt_world_seed(const silt_world *world);

/* Covers all that a run depends on: the seed, the tick, cells, bodies, dots, fields, materials, types, the events still
 * to come, and every setting that can change a result. Hooks are code, and are not covered. It is the same on every
 * machine, and reads the whole world. */
uint64_t silt_world_hash(const silt_world *world);

/* A tunable's present value; `key` is null in the result if there is no such tunable. */
silt_setting silt_world_setting(const silt_world *world, const char *key);

/* The size of the world in the units of a view (see render.h). For sand alone, these are cells. With dots they
 * are pixels, and a cell is "dots.scale" of them wide. */
void silt_world_extent(const silt_world *world, double *width, double *height);

/* The first thing on a straight way. */
typedef struct silt_hit {
    double x, y;               /* where, in the units of the extent */
    double share;              /* how far along the way, from 0 to 1 */
    silt_material_id material; /* the cell's; SILT_EMPTY if it is a dot */
    size_t dot;                /* the dot's index; SILT_NO_DOT if it is a cell */
    silt_body_id body;         /* that the cell belongs to, or SILT_NO_BODY */
} silt_hit;

/* Whether the way between two points meets a cell that is not empty, or a dot; `hit` means something only if so. A dot
 * in which it starts does not count. */
bool silt_world_cast_ray(const silt_world *world, double x, double y, double to_x, double to_y, silt_hit *hit);

/* Valid until the world is destroyed. */
const silt_phase *silt_world_phases(const silt_world *world, size_t *count);

/* Those of the description. Valid until the world is destroyed or rewound. */
const silt_probe *silt_world_probes(const silt_world *world, size_t *count);

/* The runtime in use, with `threads` and `simd` resolved. Valid until the world is destroyed. */
const silt_runtime *silt_world_runtime(const silt_world *world);

SILT_END

#endif
