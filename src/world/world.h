/* The inside of a world, for the code that renders, plays and saves it. */
#pragma once

#include "dots/dots.h"
#include "sand/cells.h"
#include "silt/world.h"

#include "world/coupling/coupling.h"
#include "world/phases.h"
#include "world/timeline.h"
#include "world/tunables/tunables.h"

/* Callbacks for everything that is done to a world from outside. They are unset while `context` is null. */
typedef struct Observer {
    void *context;
    bool (*command)(void *context, const silt_command *command,
                    silt_error *error); /* it has been checked, and is next */
    void (*command_failed)(void *context);
    void (*before_step)(void *context);
    bool (*after_step)(void *context, silt_error *error);
} Observer;

struct silt_world {
    uint64_t seed, tick;
    uint64_t commands_this_tick; /* those that draw random numbers; it keys the draws of the next one */
    Settings settings;
    Sand *sand;            /* null without that layer */
    Dots *dots;            /* likewise */
    struct Bodies *bodies; /* null without sand */
    Coupling *coupling;    /* null without both */
    LIST(silt_field) fields;
    LIST(struct Sign) signs;
    struct Goal *goal; /* null for none */
    EventLog log;
    Timeline timeline;
    silt_probe *probes;
    size_t probe_count;
    Arena arena;

    silt_runtime runtime;
    Workers *workers;
    silt_phase timers[MAX_PHASES];
    Observer observer;
};

/* With no random dots, whatever "dots.count" says. */
silt_world *world_create_bare(const silt_world_desc *desc, const silt_runtime *runtime, silt_error *error);

/* Gives a world its layer of dots, with the types of `desc`. A failure leaves it without one. */
bool world_create_dots(silt_world *world, const silt_world_desc *desc, silt_error *error);

/* Takes the state of `other`, which has the same runtime, and destroys that. */
void world_become(silt_world *world, silt_world *other);

/* How many units of the extent a cell is wide. */
static inline int world_cell_size(const silt_world *world) { return world->dots ? world->settings.dots.scale : 1; }

/* Logs the sand's pending blasts as events, and applies their impulses to the dots. */
bool world_take_blasts(silt_world *world, silt_error *error);
