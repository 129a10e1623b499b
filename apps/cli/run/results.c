#include "cli/run/results.h"

#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "host/source_file.h"

static const char *const option_names[RESULT_COUNT] = {
    [RESULT_JSON] = "--json",   [RESULT_CELLS] = "--cells",   [RESULT_DOTS] = "--dots",
    [RESULT_TRACK] = "--track", [RESULT_STATS] = "--stats",   [RESULT_PNG] = "--png",
    [RESULT_PLOT] = "--plot",   [RESULT_VIDEO] = "--video",   [RESULT_WAV] = "--wav",
    [RESULT_SAVE] = "--save",   [RESULT_RECORD] = "--record", [RESULT_FLYING] = "--flying",
    [RESULT_GENES] = "--genes", [RESULT_BODIES] = "--bodies", [RESULT_SCENE] = "--scene"};

/* For the signal handler. */
static const char *_Atomic temporary_paths[RESULT_COUNT];

static bool is_regular_file(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode);
}

static bool goes_to(const Results *results, int result, const char *path) {
    return results->paths[result] && silt_output_paths_collide(results->paths[result], path);
}

const char *results_option_name(Result result) { return option_names[result]; }

const char *results_replacing(const Results *results, const char *path) {
    for (int i = 0; i < RESULT_COUNT && is_regular_file(path); i++)
        if (goes_to(results, i, path)) return option_names[i];
    return NULL;
}

int results_check(const Results *results, const char *scene, const Usage *usage) {
    const Path source = source_find(strcmp(scene, "-") == 0 ? "/dev/fd/0" : scene);
    const char *culprit = results_replacing(results, source.text);
    if (culprit == option_names[RESULT_SAVE] && source_kind_of_file(source.text) == SILT_FILE_SAVE) culprit = NULL;
    for (int i = 0; i < RESULT_COUNT; i++) {
        const char *path = results->paths[i];
        if (!path) continue;
        const char *place = strcmp(path, "-") == 0 ? "standard output" : path;
        if (culprit == option_names[i]) return usage_error(usage, "%s would write over the scene, %s", culprit, place);
        for (int earlier = 0; earlier < i; earlier++)
            if (goes_to(results, earlier, path))
                return usage_error(usage, "%s and %s would both write to %s", option_names[earlier], option_names[i],
                                   place);
    }
    for (int binary = RESULT_PNG; binary <= RESULT_RECORD; binary++)
        if (isatty(STDOUT_FILENO) && goes_to(results, binary, "-"))
            return usage_error(usage, "%s would write to the terminal; give it a file or a pipe", option_names[binary]);
    return STATUS_DONE;
}

bool results_is_picture(const Results *results, Result result) {
    return results->paths[result] && path_has_ending(results->paths[result], ".png");
}

bool results_use_standard_output(const Results *results) {
    for (int i = 0; i < RESULT_COUNT; i++)
        if (goes_to(results, i, "-")) return true;
    return false;
}

/* Exits by the same signal, so that a shell loop that started this run stops too. */
static void clean_up_and_exit(int number) {
    for (int i = 0; i < RESULT_COUNT; i++) {
        const char *path = temporary_paths[i];
        if (path) unlink(path);
    }
    signal(number, SIG_DFL);
    raise(number);
}

static void handle_signals(void) {
    /* A closed pipe and a file past its limit become failed writes, like a full disk. */
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    signal(SIGCHLD, SIG_DFL); /* if it is ignored, the exit status of ffmpeg is lost */
    const int endings[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT};
    for (size_t i = 0; i < sizeof endings / sizeof *endings; i++) {
        struct sigaction action;
        if (sigaction(endings[i], NULL, &action) != 0 || action.sa_handler == SIG_IGN) continue; /* as under nohup */
        action.sa_handler = clean_up_and_exit;
        sigaction(endings[i], &action, NULL);
    }
}

/* An earlier result may take a descriptor that the shell left closed, and /dev/fd/N would then lead there. */
static bool names_our_own_descriptor(const char *path) {
    for (int i = 0; i < RESULT_COUNT; i++) {
        const char *temporary = temporary_paths[i];
        if (temporary && silt_output_paths_collide(path, temporary)) return true;
    }
    return false;
}

static bool open_one(Results *results, int result, silt_error *error) {
    results->outputs[result] = silt_output_open(results->paths[result], NULL, error);
    if (!results->outputs[result]) return false;
    temporary_paths[result] = silt_output_temporary_path(results->outputs[result]);
    return true;
}

bool results_open(Results *results, silt_error *error) {
    handle_signals();
    for (int i = 0; i < RESULT_COUNT; i++) {
        if (!results->paths[i]) continue;
        if (names_our_own_descriptor(results->paths[i]))
            return set_error(error, SILT_ERROR_FILE, "%s: cannot write: it is not open", results->paths[i]);
        if (!open_one(results, i, error)) return false;
    }
    return true;
}

void results_fail(Results *results, Result result, const silt_error *cause) {
    if (results->outputs[result]) silt_output_fail(results->outputs[result], cause);
}

bool results_report_failures(Results *results) {
    int asked = 0;
    int failed = 0;
    for (int i = 0; i < RESULT_COUNT; i++) {
        silt_error error;
        if (results->outputs[i] && !results->failed[i] && !silt_output_ok(results->outputs[i], &error)) {
            results->failed[i] = true;
            temporary_paths[i] = silt_output_temporary_path(results->outputs[i]);
            report_error(&error);
        }
        asked += results->paths[i] != NULL;
        failed += results->failed[i];
    }
    return !asked || failed < asked;
}

/* A signal must not remove a whole file while it is being copied over the old one. */
static void commit_one(Results *results, int result) {
    if (!results->outputs[result] || !silt_output_finish(results->outputs[result], NULL)) return;
    temporary_paths[result] = NULL;
    silt_output_commit(results->outputs[result], NULL);
}

bool results_commit(Results *results) {
    /* Backward, so that the files are in place when the summary is printed. */
    for (int i = RESULT_COUNT - 1; i > RESULT_JSON; i--)
        if (results->outputs[i]) silt_output_finish(results->outputs[i], NULL);
    for (int i = RESULT_COUNT - 1; i >= 0; i--) commit_one(results, i);
    results_report_failures(results);
    bool all_whole = true;
    for (int i = 0; i < RESULT_COUNT; i++) all_whole &= !results->failed[i];
    for (int i = RESULT_JSON + 1; i < RESULT_COUNT && !all_whole; i++)
        if (results->paths[i] && !results->failed[i]) fprintf(stderr, "silt run: wrote %s\n", results->paths[i]);
    return all_whole;
}

void results_renew(Results *results, Result result) {
    if (!results->paths[result]) return;
    silt_error error = {0};
    if (results->outputs[result]) {
        commit_one(results, (int)result);
        results->failed[result] = !silt_output_ok(results->outputs[result], &error);
        if (results->failed[result]) report_error(&error);
    }
    temporary_paths[result] = NULL;
    silt_output_destroy(results->outputs[result]);
    if (open_one(results, (int)result, &error)) return;
    if (!results->failed[result]) report_error(&error);
    results->failed[result] = true;
}

void results_close(Results *results) {
    for (int i = 0; i < RESULT_COUNT; i++) {
        temporary_paths[i] = NULL;
        silt_output_destroy(results->outputs[i]);
        results->outputs[i] = NULL;
    }
}
