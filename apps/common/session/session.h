/* The world that a user is playing with, together with its history, its speed and the notices for the user.
 *
 * These functions show a failure as a notice, and return only whether they worked. */
#pragma once

#include "common/session/pace.h"
#include "silt/silt.h"

enum { NOTICE_BYTES = 1200, MAX_NOTICES = 4, TITLE_BYTES = 256, MAX_OVERRIDES = 32 };

#define SLOWEST_SPEED 0.125
#define FASTEST_SPEED 1e9 /* as fast as it can go */

typedef struct Notice {
    char text[NOTICE_BYTES];
    bool is_error;
    double seconds_left;
} Notice;

typedef struct Session Session;

/* Called just before each tick, to give the world commands, or just after it, to look at it. */
typedef struct TickHook {
    void (*call)(Session *session, void *user);
    void *user;
} TickHook;

struct Session {
    silt_runtime runtime;
    silt_world *world; /* never null once started */
    silt_history *history;
    silt_renderer *renderer;
    silt_setting overrides[MAX_OVERRIDES]; /* the user's own "look" and "sound" settings for this world */
    int override_count;
    char title[TITLE_BYTES];
    uint64_t generation; /* rises when the world is replaced, rewound or given new materials */

    bool paused;
    bool replaying; /* a recording, unchanged and not yet watched to its end */
    double speed;   /* times real time */
    Pace pace;
    double ticks_per_second; /* as lately measured */
    TickHook before_tick, after_tick;

    uint64_t commands;           /* how many it has applied, to any world */
    bool unsaved;                /* the user has changed the world since it was opened or saved */
    bool changed;                /* the picture may have changed; whoever draws it clears it */
    bool has_told_of_dot_limit;  /* in this world */
    Notice notices[MAX_NOTICES]; /* the newest last */
    int notice_count;
};

/* Gives it a world and, if it has one, that world's history, in place of those that it had. It owns them from then on,
 * even if this fails. Start a session zeroed, but for `runtime` and `speed`. */
bool session_adopt(Session *session, silt_world *world, silt_history *history, const char *title);
void session_release(Session *session);

__attribute__((format(printf, 3, 4))) void session_notify(Session *session, bool is_error, const char *format, ...);

/* Says that the next command begins something that the user can undo. */
void session_begin_action(Session *session);
bool session_apply(Session *session, const silt_command *command);

/* Whether a tunable is one of "look" or "sound". */
bool session_is_presentation_key(const char *key);

/* Sets any tunable that is not fixed. Those of look and sound become overrides, and do not change the world. */
bool session_set(Session *session, const silt_setting *setting);
silt_setting session_setting(const Session *session, const char *key);

/* Gives the user's look to another renderer, and the user's sound to a synthesiser, which may be null. */
bool session_apply_overrides(const Session *session, silt_renderer *renderer, silt_synth *synth, silt_error *error);

/* Takes one tick, from the recorded future if there is one. The last tick of a replay pauses the session. */
bool session_step(Session *session);

/* These write the world with the user's look and sound. They return their error, and give no notice. */
bool session_save(const Session *session, silt_bytes *bytes, silt_error *error);
bool session_write_scene(const Session *session, silt_output *output, silt_error *error);

/* This pauses the session. */
bool session_seek(Session *session, uint64_t tick);

/* These neither stop nor start time. An action that is undone does not happen again, unless it is redone. */
bool session_undo(Session *session);
bool session_redo(Session *session);
