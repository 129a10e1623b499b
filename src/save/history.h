/* The inside of a history: history.c keeps it, rewind.c moves through it, and recording.c stores it. */
#pragma once

#include "core/codec.h"
#include "silt/history.h"

/* A point in the world's past: between ticks, and after so many of the commands. Both grow along the way. */
typedef struct Moment {
    uint64_t tick;
    size_t commands;
} Moment;

typedef struct KeyFrame {
    Moment at;
    silt_bytes save;
} KeyFrame;

typedef struct Entry {
    uint64_t tick;
    size_t offset; /* of the command in the journal */
} Entry;

/* The hash with which the world reached a tick. */
typedef struct Checkpoint {
    uint64_t tick, hash;
} Checkpoint;

struct silt_history {
    silt_world *world;
    silt_allocator allocator;
    size_t budget;

    LIST(KeyFrame) frames; /* the first is the start */
    LIST(Entry) entries;
    Codec journal;
    LIST(Checkpoint) checkpoints;
    LIST(Moment) marks, undone;
    uint64_t last_tick;

    size_t done;    /* entries that the world has been given */
    bool replaying; /* so what the world is given is not new */
    uint32_t simulation_version;
    bool has_parted;
    uint64_t agreed_tick, parted_tick;
};

bool history_add_command(silt_history *history, uint64_t tick, const silt_command *command, silt_error *error);

/* A reader of one entry's command. */
Codec history_reader(const silt_history *history, size_t entry, silt_error *error);

Moment history_now(const silt_history *history);

static inline bool moment_within(Moment a, Moment b) { return a.tick <= b.tick && a.commands <= b.commands; }
