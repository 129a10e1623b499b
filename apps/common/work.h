/* The user's work: opening, resetting and saving the session's world, so that nothing is lost without a question.
 *
 * A new world is made in full before the old one is touched. If the old one holds unsaved work, the new one then waits
 * for work_go_on or work_stay. Failures are told to the session. */
#pragma once

#include "common/autosave.h"
#include "common/draft.h"
#include "common/preferences.h"

typedef enum Next { NEXT_NOTHING, NEXT_OPEN, NEXT_RESET, NEXT_QUIT } Next;

typedef struct Work {
    Session *session;
    Origin origin;
    Tuning tuning;
    Watched watched;
    double since_watch; /* seconds */
    Path save_path;     /* where a plain Save goes; empty if that must be asked */
    uint64_t worlds;    /* how many the session has been given */
    Recent recent;
    Autosave autosave;
    Slot left; /* held while the work of a crashed window is on offer */

    Next next; /* what waits for an answer */
    Origin next_origin;
    Tuning next_tuning;
    Draft draft;
    bool may_quit;
} Work;

/* `work` starts zeroed; `folder` is for the user's data. Returns an exit status, having printed what was wrong. End it
 * in either case. */
int work_begin(Work *work, Session *session, const Launch *launch, const char *folder);
void work_end(Work *work);
void work_tend(Work *work, double seconds);

/* A scene, save, recording or PNG takes the world's place; a file of materials joins it. */
bool work_open(Work *work, const char *path);

/* `shape` is the display's width over its height. Presets take it; other scenes have a size of their own. */
bool work_open_builtin(Work *work, const char *name, double shape);
bool work_new(Work *work, bool sand, bool dots, double shape, int times);
bool work_reset(Work *work);
void work_quit(Work *work);

void work_go_on(Work *work);
void work_stay(Work *work);

bool work_is_unsaved(const Work *work);
bool work_save(Work *work, const char *path);
bool work_save_replay(Work *work, const char *path);

/* Opens what `left` holds. */
bool work_recover(Work *work);
