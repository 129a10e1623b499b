#include "common/work.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "cli/common/opened.h"
#include "common/mods.h"
#include "common/refusal.h"

static const double seconds_between_watches = 0.25;

static bool tell_failure(Work *work, const silt_error *error) {
    session_tell(work->session, true, "%s", error->message);
    return false;
}

static void remember(Work *work, const char *path) { recent_add(work->autosave.folder.text, &work->recent, path); }

bool work_is_unsaved(const Work *work) { return work->session->unsaved || work->tuning.unsaved; }

static bool adopt_draft(Work *work) {
    Draft *draft = &work->draft;
    bool adopted = session_adopt(work->session, draft->world, draft->history, draft->title);
    draft->world = NULL, draft->history = NULL;
    work->worlds += adopted;
    if (adopted && draft->warning_count)
        session_tell(work->session, true, "%s%s", draft->warning,
                     draft->warning_count > 1 ? "\nThere are more warnings, which `silt check` lists." : "");
    return adopted;
}

static void finish_opening(Work *work) {
    if (!adopt_draft(work)) return;
    origin_release(&work->origin);
    work->origin = work->next_origin;
    work->next_origin.bytes = NULL;
    work->tuning = work->next_tuning;
    work->watched = work->draft.watched;
    const Origin *origin = &work->origin;
    work->save_path = origin->is_file && origin->kind == ORIGIN_SAVE ? path_absolute(origin->path.text) : path_of("");
    if (origin->is_file) remember(work, origin->path.text);
    work->session->paused &= origin->kind == ORIGIN_SAVE; /* a scene or a replay is opened to be watched */
}

/* The look and the added materials are the user's, and stay. So do the sidebar's values: a scene's draft has them
 * already, and a save gets them now. A recording does not, since that would cut it off. */
static void finish_reset(Work *work) {
    Session *session = work->session;
    const Session before = *session;
    Tuning *tuning = &work->tuning;
    for (int i = 0; i < tuning->count; i++) tuning->settings[i] = tuning_get(tuning, session, tuning->settings[i].key);
    if (!adopt_draft(work)) return;
    for (int i = 0; work->origin.kind == ORIGIN_SAVE && i < tuning->count; i++)
        session_set(session, &tuning->settings[i]);
    for (int i = 0; i < before.override_count; i++) session_set(session, &before.overrides[i]);
    for (int i = 0; work->origin.kind != ORIGIN_RECORDING && i < work->watched.count; i++) {
        const char *path = work->watched.files[i].path.text;
        if (!work->watched.files[i].is_added) continue;
        mods_apply_file(session, path);
        watched_add(&work->draft.watched, path, true);
    }
    work->watched = work->draft.watched;
    tuning->preset_in_use = tuning->preset;
    work->save_path = path_of(""); /* or the next Ctrl+S would put a fresh world in the place of saved work */
    session->unsaved = false;
}

void work_stay(Work *work) {
    draft_release(&work->draft);
    origin_release(&work->next_origin);
    work->next = NEXT_NOTHING;
}

void work_go_on(Work *work) {
    if (work->next == NEXT_OPEN) finish_opening(work);
    if (work->next == NEXT_RESET) finish_reset(work);
    work->may_quit |= work->next == NEXT_QUIT;
    work_stay(work);
}

static void propose(Work *work, Next next) {
    work->next = next;
    if (!(next == NEXT_RESET ? work->session->unsaved : work_is_unsaved(work))) work_go_on(work);
}

static void begin_opening(Work *work) {
    work_stay(work);
    work->next_tuning = (Tuning){0};
}

static bool draft_next(Work *work, silt_error *error) {
    return draft_make(&work->draft, &work->next_origin, &work->next_tuning, work->session, error);
}

static bool add_materials(Work *work, const char *path) {
    Path kept = path_of(path); /* it may lie in the list of recent files */
    if (!mods_apply_file(work->session, kept.text)) return false;
    watched_add(&work->watched, kept.text, true);
    remember(work, kept.text);
    return true;
}

bool work_open(Work *work, const char *path) {
    begin_opening(work);
    silt_error error;
    if (!origin_open(&work->next_origin, path, &error) || !draft_next(work, &error)) return tell_failure(work, &error);
    if (!work->draft.world) return add_materials(work, path);
    propose(work, NEXT_OPEN);
    return true;
}

bool work_open_builtin(Work *work, const char *name, double shape) {
    begin_opening(work);
    work->next_origin = origin_builtin(name);
    Tuning *tuning = &work->next_tuning;
    if (origin_is_preset(&work->next_origin))
        tuning->settings[tuning->count++] = origin_default_size("dots.size", shape, 1);
    silt_error error;
    if (!draft_next(work, &error)) return tell_failure(work, &error);
    propose(work, NEXT_OPEN);
    return true;
}

bool work_new(Work *work, bool sand, bool dots, double shape, int times) {
    begin_opening(work);
    silt_error error;
    if (!origin_new(&work->next_origin, sand, dots, shape, times, &error) || !draft_next(work, &error))
        return tell_failure(work, &error);
    propose(work, NEXT_OPEN);
    return true;
}

static bool needs_layer(const Draft *draft, const Origin *origin, silt_error *error) {
    return draft->world || refuse(error,
                                  "%s: there is nothing to play; the key `sand: {}` gives a scene an empty grid, "
                                  "and `dots: {}` an ecosystem",
                                  origin->path.text);
}

bool work_reset(Work *work) {
    work_stay(work);
    silt_error error;
    if (!draft_make(&work->draft, &work->origin, &work->tuning, work->session, &error) ||
        !needs_layer(&work->draft, &work->origin, &error))
        return tell_failure(work, &error);
    propose(work, NEXT_RESET);
    return true;
}

void work_quit(Work *work) {
    work_stay(work);
    propose(work, NEXT_QUIT);
}

/* The user's look goes into a copy, since a command to the world itself would cut off its recorded future. */
static bool pack_with_look(const Session *session, silt_bytes *bytes, silt_error *error) {
    if (!silt_world_save(session->world, bytes, error)) return false;
    if (!session->override_count) return true;
    const silt_load_options options = {.runtime = &session->runtime};
    silt_world *copy = silt_world_load(bytes->data, bytes->size, &options, error);
    silt_bytes_release(bytes);
    bool done = copy != NULL;
    for (int i = 0; done && i < session->override_count; i++)
        done = silt_world_apply(copy, &(silt_command){SILT_COMMAND_SET, {.set = session->overrides[i]}}, error);
    done = done && silt_world_save(copy, bytes, error);
    silt_world_destroy(copy);
    return done;
}

/* Whoever types such a name expects text or a picture, and may be about to lose the scene that they wrote. */
static bool suits_name(const char *path, silt_error *error) {
    static const char *const endings[] = {".yaml", ".yml", ".json", ".png", ".gif", ".mp4", ".webm"};
    const char *ending = strrchr(path_name(path), '.');
    for (size_t i = 0; ending && i < sizeof endings / sizeof *endings; i++)
        if (strcasecmp(ending, endings[i]) == 0)
            return refuse(error, "%s: this is not a %s file; end a save's name with .silt, and a replay's with .replay",
                          path, ending);
    return true;
}

static bool store(Work *work, const char *path, bool packed, silt_bytes *bytes, silt_error *error) {
    bool done = packed && suits_name(path, error) && disk_write(path, bytes->data, bytes->size, error);
    silt_bytes_release(bytes);
    if (!done) return tell_failure(work, error);
    work->session->unsaved = work->tuning.unsaved = false;
    remember(work, path);
    session_tell(work->session, false, "Saved %s", path);
    return true;
}

bool work_save(Work *work, const char *path) {
    silt_error error;
    silt_bytes bytes = {0};
    if (!store(work, path, pack_with_look(work->session, &bytes, &error), &bytes, &error)) return false;
    work->save_path = path_absolute(path);
    snprintf(work->session->title, sizeof work->session->title, "%.255s", path_name(work->save_path.text));
    return true;
}

bool work_save_replay(Work *work, const char *path) {
    silt_error error;
    silt_bytes bytes = {0};
    return store(work, path, silt_history_save(work->session->history, &bytes, &error), &bytes, &error);
}

bool work_recover(Work *work) {
    begin_opening(work);
    silt_error error;
    Origin *origin = &work->next_origin;
    bool opened = origin_open(origin, work->left.save_path.text, &error) &&
                  (origin->kind == ORIGIN_SAVE || refuse(&error, "it is damaged")) && draft_next(work, &error);
    if (!opened) {
        session_tell(work->session, true, "The autosave cannot be recovered: %s", error.message);
        (error.status == SILT_ERROR_INVALID ? slot_discard : slot_leave)(&work->left);
        return false;
    }
    origin->is_file = false;
    origin->path = path_of("Recovered");
    snprintf(work->draft.title, sizeof work->draft.title, "Recovered");
    uint64_t worlds = work->worlds;
    work->next = NEXT_OPEN;
    work_go_on(work);
    bool recovered = work->worlds != worlds;
    work->session->unsaved |= recovered;
    work->session->paused |= recovered;
    (recovered && autosave_write(&work->autosave, work->session) ? slot_discard : slot_leave)(&work->left);
    return recovered;
}

/* --set and --seed mean for a save what they do in `silt run`. */
static int draft_stored(Work *work, const Launch *launch) {
    const Origin *origin = &work->next_origin;
    const Source source = {origin->path.text, origin->kind == ORIGIN_SAVE ? SILT_FILE_SAVE : SILT_FILE_RECORDING,
                           origin->bytes, origin->size};
    Opened opened;
    int status = opened_load(&opened, launch, &source);
    if (status == STATUS_DONE) {
        work->draft = (Draft){.world = opened.world, .history = opened.history};
        snprintf(work->draft.title, sizeof work->draft.title, "%.255s", path_name(origin->path.text));
        opened.world = NULL, opened.history = NULL;
        finish_opening(work);
        for (size_t i = 0; work->worlds && i < opened.look_count; i++) session_set(work->session, &opened.looks[i]);
    }
    opened_close(&opened);
    return status;
}

static int draft_scene(Work *work, const Launch *launch) {
    silt_error error;
    work->next_origin.overrides = launch->overrides;
    work->next_origin.seed = launch->seed;
    if (!draft_next(work, &error) || !needs_layer(&work->draft, &work->next_origin, &error)) {
        report_error(&error);
        return strncmp(error.message, "--set", strlen("--set")) == 0 ? STATUS_USAGE : STATUS_FAILED;
    }
    if (*work->draft.warning) fprintf(stderr, "%s\n", work->draft.warning);
    finish_opening(work);
    return STATUS_DONE;
}

int work_begin(Work *work, Session *session, const Launch *launch, const char *folder) {
    work->session = session;
    work->autosave.folder = path_of(folder);
    recent_read(folder, &work->recent);
    silt_error error;
    if (!origin_open(&work->next_origin, launch->source, &error)) return report_error(&error);
    int status = (origin_is_scene(&work->next_origin) ? draft_scene : draft_stored)(work, launch);
    if (status != STATUS_DONE) return status;
    if (!work->worlds) return report_error(&(silt_error){SILT_ERROR_MEMORY, "out of memory"});
    if (launch->look.given) session_set(session, &(silt_setting){"look.style", {(double)launch->look.value}});
    autosave_find_left(&work->autosave, &work->left);
    return STATUS_DONE;
}

/* If the window ends without the user's leave, as when its display is lost, the autosave stays. */
void work_end(Work *work) {
    bool is_needed = work->worlds && !work->may_quit && work_is_unsaved(work);
    (is_needed ? slot_leave : slot_discard)(&work->autosave.own);
    slot_leave(&work->left);
    work_stay(work);
    origin_release(&work->origin);
}

void work_tend(Work *work, double seconds) {
    autosave_tend(&work->autosave, work->session, work_is_unsaved(work), seconds);
    work->since_watch += seconds;
    if (work->since_watch < seconds_between_watches) return;
    work->since_watch = 0;
    const char *changed = watched_next_changed(&work->watched);
    if (changed) mods_apply_file(work->session, changed);
}
