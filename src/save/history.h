/* The inside of a history: history.c records it, rewind.c moves through it, branches.c keeps the futures that actions
 * replaced, and recording.c turns it into bytes. */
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

typedef LIST(KeyFrame) KeyFrames;

/* Never reused. Zero, and the id of a branch that has been dropped, name none. */
typedef uint64_t BranchId;

/* Where an undo goes to, and the future that it puts back. */
typedef struct Mark {
    Moment at;
    BranchId replaced;
} Mark;

typedef struct Redo {
    Moment fork, end; /* where its undo ended, and where that began */
    BranchId action;  /* the future that begins with the action, if the undo set that aside */
    bool lasts;       /* while the world moves through time */
} Redo;

/* A future that was cut off the history. Its entries' offsets are into its own journal. */
typedef struct Branch {
    BranchId id;
    KeyFrames frames; /* may be empty, since they only make a seek faster */
    LIST(JournalEntry) entries;
    LIST(uint8_t) journal;
    LIST(TickHash) hashes;
    LIST(Mark) marks;
    uint64_t last_tick;
} Branch;

struct silt_history {
    silt_world *world;
    silt_allocator allocator;
    size_t budget; /* in bytes */

    KeyFrames frames;             /* the first is the start */
    double seconds_at_last_frame; /* that the world had spent on its steps */
    LIST(JournalEntry) entries;
    Codec journal; /* the commands, one after another */
    LIST(TickHash) hashes;
    LIST(Mark) marks; /* just before the first command of each action */
    LIST(Redo) undone;
    uint64_t last_tick;
    LIST(Branch) branches; /* the oldest first; each belongs to one mark or redo */
    BranchId last_branch;

    bool action_begins; /* with the next command */
    size_t applied;     /* how many entries the world has been given */
    bool replaying;     /* the commands come from the journal, and must not be recorded again */
    uint32_t simulation_version;
    bool has_diverged;
    uint64_t agreed_tick, diverged_tick;
};

bool history_add_command(silt_history *history, uint64_t tick, const silt_command *command, silt_error *error);

/* A reader of one entry's command. */
Codec history_reader(const silt_history *history, size_t entry, silt_error *error);

Moment history_now(const silt_history *history);

/* Cuts off all that lies after the present, and keeps it as a branch. A failure changes nothing. */
bool branch_set_aside(silt_history *history, BranchId *id, silt_error *error);

/* Makes a branch the future again. The history must end at the present, and the branch must have been cut off there. */
void branch_restore(silt_history *history, BranchId id);

/* Null if there is none. The pointer lasts until a branch is added or dropped. */
Branch *branch_find(const silt_history *history, BranchId id);

/* Also drops the branches that only its marks lead to. */
void branch_drop(silt_history *history, BranchId id);

void history_forget_redo(silt_history *history);
void history_discard_future(silt_history *history);

static inline bool moment_at_or_before(Moment a, Moment b) { return a.tick <= b.tick && a.commands <= b.commands; }
