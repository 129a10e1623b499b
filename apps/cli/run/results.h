/* The files that one run writes. They are opened before the run, and each remembers its own failure, so one that fails
 * does not stop the others. A process can have only one set at a time, because the signal handler that removes their
 * temporary files is global. */
#pragma once

#include "cli/common/options.h"
#include "silt/output.h"

typedef enum Result {
    RESULT_JSON,
    RESULT_CELLS,
    RESULT_FLYING,
    RESULT_BODIES,
    RESULT_DOTS,
    RESULT_GENES,
    RESULT_TRACK,
    RESULT_STATS,
    RESULT_SCENE,
    RESULT_PNG,
    RESULT_PLOT,
    RESULT_VIDEO,
    RESULT_WAV,
    RESULT_SAVE,
    RESULT_RECORD,
    RESULT_COUNT
} Result;

typedef struct Results {
    const char *paths[RESULT_COUNT]; /* null for what was not asked for */
    silt_output *outputs[RESULT_COUNT];
    bool failed[RESULT_COUNT]; /* and the user has been told */
} Results;

/* Refuses two results in one file, and a result that would overwrite the scene. A save may replace the save that the
 * run started from. Returns an exit status. */
int results_check(const Results *results, const char *scene, const Usage *usage);

/* The option of a result that would replace a file which a scene reads; null if there is none. */
const char *results_replacing(const Results *results, const char *path);

const char *results_option_name(Result result);

/* Whether it was asked for under the name of a PNG. */
bool results_is_picture(const Results *results, Result result);

bool results_use_standard_output(const Results *results);

bool results_open(Results *results, silt_error *error);

/* Records that what a result was to hold could not be made. Accepts a result that was not asked for. */
void results_fail(Results *results, Result result, const silt_error *cause);

/* Prints each failure that is new. Returns false if results were asked for and all have failed. */
bool results_report_failures(Results *results);

/* Commits every result that is whole, and reports the rest. Returns whether all were whole. */
bool results_commit(Results *results);

/* Commits one result by itself, if it was asked for, and opens it anew. So one that failed gets another try. */
void results_renew(Results *results, Result result);

/* Removes what was not committed. */
void results_close(Results *results);
