/* The inside of a history: history.c records it, rewind.c moves through it, and recording.c turns it into bytes. */
#pragma once

#include "core/codec.h"
#include "silt/history.h"

/* A point in the world's past: a tick, and the number of commands applied so far. Neither goes down as time passes. */
typedef struct Moment {
    uint64_t tick;
    size_t commands;
} Moment;

typedef struct KeyFrame {
    Moment at;
    silt_bytes save;
} KeyFrame;

typedef struct JournalEntry {
    uint64_t tick;
    size_t offset; /* of the command in the journal */
} JournalEntry;

/* The world's hash when it reached a tick, before that tick's commands. */
typedef struct TickHash {
    uint64_t tick, hash;
} TickHash;

struct silt_history {
    silt_world *world;
    silt_allocator allocator;
    size_t budget; /* in bytes */

    LIST(KeyFrame) frames; /* the first is the start */
    LIST(JournalEntry) entries;
    Codec journal; /* the commands, one after another */
    LIST(TickHash) hashes;
    LIST(Moment) marks;  /* where undo goes back to */
    LIST(Moment) undone; /* where redo goes forward to */
    uint64_t last_tick;

    size_t applied; /* how many entries the world has been given */
    bool replaying; /* the commands come from the journal, and must not be recorded again */
    uint32_t simulation_version;
    bool has_diverged;
    uint64_t agreed_tick, diverged_tick;
};

bool history_add_command(silt_history *history, uint64_t tick, const silt_command *command, silt_error *error);

/* A reader of one entry's command. */
Codec history_reader(const silt_history *history, size_t entry, silt_error *error);

Moment history_now(const silt_history *history);

static inline bool moment_at_or_before(Moment a, Moment b) { return a.tick <= b.tick && a.commands <= b.commands; }
