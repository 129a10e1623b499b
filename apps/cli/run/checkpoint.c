#include "cli/run/checkpoint.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "host/source_file.h"

static bool has_cover(const Results *results) {
    return results_is_picture(results, RESULT_SAVE) || results_is_picture(results, RESULT_RECORD);
}

bool checkpoint_open(const Results *results, OpenedWorld *opened, bool checkpoints, FrameBuffer *cover, Size frame,
                     silt_error *error) {
    if (has_cover(results) && !frame_buffer_open(cover, opened->world, frame, error)) return false;
    for (Result kept = RESULT_SAVE; checkpoints && kept <= RESULT_RECORD; kept++) {
        if (!results->outputs[kept] || silt_output_temporary_path(results->outputs[kept])) continue;
        return set_error(error, SILT_ERROR_FILE, "%s: --checkpoint needs a file, not a pipe or a device",
                         results->paths[kept]);
    }
    if (!results->outputs[RESULT_RECORD] || opened->history) return true;
    opened->history = silt_history_create(opened->world, 0, error);
    return opened->history != NULL;
}

static void write_in_picture(silt_output *output, Result kept, const OpenedWorld *opened, FrameBuffer *cover) {
    silt_error error;
    silt_bytes bytes = {0};
    bool is_packed = kept == RESULT_SAVE ? silt_world_save(opened->world, &bytes, &error)
                                         : silt_history_save(opened->history, &bytes, &error);
    if (is_packed && silt_draw(cover->renderer, opened->world, NULL, &cover->image, &error))
        silt_write_png_with_save(output, &cover->image, &bytes, NULL);
    else
        silt_output_fail(output, &error);
    silt_bytes_release(&bytes);
}

void checkpoint_write_outputs(Results *results, const OpenedWorld *opened, FrameBuffer *cover) {
    for (Result kept = RESULT_SAVE; kept <= RESULT_RECORD; kept++) {
        silt_output *output = results->outputs[kept];
        if (!output) continue;
        results->failed[kept] = false;
        if (results_is_picture(results, kept))
            write_in_picture(output, kept, opened, cover);
        else if (kept == RESULT_SAVE)
            silt_write_save(output, opened->world, NULL);
        else
            silt_write_recording(output, opened->history, NULL);
    }
}

/* The tables go first, so that a kill never leaves them behind the save. */
void checkpoint_commit(Results *results, const OpenedWorld *opened, FrameBuffer *cover) {
    checkpoint_write_outputs(results, opened, cover);
    for (Result table = RESULT_TRACK; table <= RESULT_STATS; table++)
        if (results->outputs[table]) silt_output_checkpoint(results->outputs[table], NULL);
    results_renew(results, RESULT_SAVE);
    results_renew(results, RESULT_RECORD);
}

/* Quotes a path for a shell, and keeps it from being taken for an option. */
static void print_path(const char *path) {
    static const char plain[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_./-";
    const char *quote = path[strspn(path, plain)] ? "'" : "";
    fprintf(stderr, " %s%s", quote, path[0] == '-' && path[1] ? "./" : "");
    for (const char *c = path; *c; c++)
        if (*c == '\'')
            fputs("'\\''", stderr);
        else
            fputc(*c, stderr);
    fputs(quote, stderr);
}

/* Outputs that cover the whole run are left out, because they would overwrite the part that has just been written. */
static void print_command(const Results *results, Result from, RemainingRun remainder) {
    const Result of_the_end[] = {RESULT_SAVE, RESULT_CELLS, RESULT_FLYING, RESULT_BODIES,
                                 RESULT_DOTS, RESULT_GENES, RESULT_SCENE,  RESULT_PNG};
    fputs(from == RESULT_SAVE ? "To go on:\n " : "To go on (add --save FILE to keep the rest):\n ", stderr);
    print_path(remainder.program);
    fputs(" run", stderr);
    print_path(results->paths[from]);
    fprintf(stderr, "%s --ticks %" PRIu64, from == RESULT_RECORD ? " --final" : "", remainder.ticks);
    for (size_t i = 0; i < sizeof of_the_end / sizeof *of_the_end; i++) {
        if (!results->paths[of_the_end[i]]) continue;
        fprintf(stderr, " %s", results_option_name(of_the_end[i]));
        print_path(results->paths[of_the_end[i]]);
    }
    if ((results->paths[RESULT_PNG] || results_is_picture(results, RESULT_SAVE)) && remainder.frame.width)
        fprintf(stderr, " --frame %dx%d", remainder.frame.width, remainder.frame.height);
    if (results->paths[RESULT_SAVE] && remainder.checkpoint.given)
        fprintf(stderr, " --checkpoint %" PRIu64, remainder.checkpoint.value);
    fputs(results->paths[RESULT_JSON] ? " --json\n" : "\n", stderr);
}

static bool can_be_opened(const Results *results, Result result) {
    const char *path = results->paths[result];
    return path && !results->failed[result] && source_kind_of_file(path) != SILT_FILE_OTHER;
}

void checkpoint_print_resume_command(const Results *results, const OpenedWorld *opened, RemainingRun remainder) {
    fprintf(stderr, "silt run: stopped at tick %" PRIu64 ", with %" PRIu64 " to go. ", silt_world_tick(opened->world),
            remainder.ticks);
    if (opened->history && silt_history_describe(opened->history).has_future)
        fputs("A replay cannot go on from its middle: run it again.\n", stderr);
    else if (can_be_opened(results, RESULT_SAVE))
        print_command(results, RESULT_SAVE, remainder);
    else if (can_be_opened(results, RESULT_RECORD))
        print_command(results, RESULT_RECORD, remainder);
    else
        fputs("A run with --save FILE can go on from where it stops.\n", stderr);
}
