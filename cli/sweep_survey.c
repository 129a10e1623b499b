/* The worlds of a sweep, and the look at each combination that comes before any run. */
#include <assert.h>
#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "front/capacity.h"
#include "front/opened.h"
#include "progress.h"
#include "silt/dots.h"
#include "silt/output.h"
#include "silt/sand.h"
#include "sweep.h"

static bool is_saved(const Sweep *sweep) { return sweep->source.kind != SILT_FILE_OTHER; }

/* Anything but a file is left to the scene reader, which knows the built-in scenes. */
static bool read_text_file(Sweep *sweep, const char *path, silt_error *error) {
    struct stat status;
    if (stat(path, &status) != 0 || S_ISDIR(status.st_mode)) return true;
    FILE *file = fopen(path, "rb");
    while (file && !feof(file) && !ferror(file) && !sweep->scene.failed &&
           sweep->scene.length <= SILT_MAX_SCENE_BYTES) {
        char block[BUFSIZ];
        text_add(&sweep->scene, block, fread(block, 1, sizeof block, file));
    }
    bool whole = file && !ferror(file);
    if (!whole) snprintf(error->message, sizeof error->message, "%s: cannot read: %s", path, strerror(errno));
    if (file) fclose(file);
    return whole;
}

/* It is read once, so a pipe will do, and an edit during the sweep cannot change the later runs. */
static bool read_source(Sweep *sweep, silt_error *error) {
    const char *path = sweep->launch.source, *slash = strrchr(path, '/');
    if (!source_read(&sweep->source, path, error)) return false;
    if (is_saved(sweep)) return true;
    if (sweep->source.bytes)
        text_add(&sweep->scene, sweep->source.bytes, sweep->source.size);
    else if (!read_text_file(sweep, path, error))
        return false;
    if (slash) text_add(&sweep->folder, path, slash == path ? 1 : (size_t)(slash - path));
    return !(sweep->scene.failed || sweep->folder.failed) || sweep_out_of_memory(error);
}

static void print_warning(void *user, const char *message) {
    (void)user;
    fprintf(stderr, "%s\n", message);
}

/* Those of --set, and then the run's own. Free `items`, which is null if memory has run out. */
static Words overrides_of(const Sweep *sweep, size_t run) {
    const Words *fixed = &sweep->launch.overrides;
    const char **items = (const char **)calloc(fixed->count + sweep->varied.count + 1, sizeof *items);
    if (!items) return (Words){0};
    for (size_t i = 0; i < fixed->count; i++) items[i] = fixed->items[i];
    for (size_t key = 0; key < sweep->varied.count; key++) items[fixed->count + key] = sweep_choice(sweep, run, key);
    return (Words){items, fixed->count + sweep->varied.count};
}

static silt_scene *load_scene(const Sweep *sweep, size_t run, bool warns, silt_error *error) {
    const Words overrides = overrides_of(sweep, run);
    if (!overrides.items) {
        sweep_out_of_memory(error);
        return NULL;
    }
    assert(sweep->seed_count > 0);
    const silt_scene_options options = {.name = sweep->source.name,
                                        .folder = sweep->folder.bytes,
                                        .overrides = overrides.items,
                                        .override_count = overrides.count,
                                        .has_seed = sweep->seeds != NULL,
                                        .seed = sweep->seeds ? sweep->seeds[run % sweep->seed_count] : 0,
                                        .warn = warns ? print_warning : NULL};
    silt_scene *scene = sweep->scene.bytes ? silt_scene_parse(sweep->scene.bytes, sweep->scene.length, &options, error)
                                           : silt_scene_load(sweep->launch.source, &options, error);
    free((void *)overrides.items);
    return scene;
}

static silt_world *make_world(const Sweep *sweep, const silt_scene *scene, int threads, silt_error *error) {
    silt_runtime runtime = launch_runtime(&sweep->launch);
    runtime.threads = threads;
    return silt_world_create(silt_scene_desc(scene), &runtime, error);
}

/* A replay takes no new values, so a recording gives its last state. Prints what is wrong, and returns an exit
 * status. */
static int load_world(const Sweep *sweep, size_t run, int threads, silt_world **world) {
    Launch launch = sweep->launch;
    launch.overrides = overrides_of(sweep, run);
    launch.threads.value = (uint64_t)threads;
    launch.final = true;
    Opened opened = {0};
    int status = launch.overrides.items ? opened_load(&opened, &launch, &sweep->source)
                                        : report_error(&(silt_error){SILT_ERROR_MEMORY, "out of memory"});
    *world = status == STATUS_DONE ? opened.world : NULL;
    if (*world) opened.world = NULL;
    opened_close(&opened);
    launch_release(&launch);
    return status;
}

silt_world *sweep_world(const Sweep *sweep, size_t run, int threads, silt_error *error) {
    if (is_saved(sweep)) {
        silt_world *world;
        if (load_world(sweep, run, threads, &world) != STATUS_DONE)
            snprintf(error->message, sizeof error->message, "silt sweep: run %zu could not begin", run + 1);
        return world;
    }
    silt_scene *scene = load_scene(sweep, run, false, error);
    silt_world *world = scene ? make_world(sweep, scene, threads, error) : NULL;
    silt_scene_destroy(scene);
    return world;
}

/* FNV-1a, in the form of a sink. */
static bool mix(void *user, const void *bytes, size_t size) {
    uint64_t *id = user;
    for (size_t i = 0; i < size; i++) *id = (*id ^ ((const unsigned char *)bytes)[i]) * UINT64_C(0x100000001b3);
    return true;
}

static uint64_t mix_text(uint64_t id, const char *text) {
    mix(&id, text, strlen(text) + 1);
    return id;
}

static uint64_t mix_whole(uint64_t id, uint64_t value) {
    char digits[24];
    snprintf(digits, sizeof digits, "%" PRIx64, value);
    return mix_text(id, digits);
}

/* They may come from files other than the scene's. */
static bool mix_materials(const silt_sink *id, const silt_world_desc *desc, silt_error *error) {
    silt_output *output = silt_output_open_sink(id, NULL, error);
    bool done = output &&
                silt_write_material_list(output, desc->materials, desc->sand ? desc->material_count : 0, error) &&
                silt_output_commit(output, error);
    silt_output_destroy(output);
    return done;
}

/* The first world tells how many threads there are to share out. */
static int threads_for_survey(const Sweep *sweep, size_t run) { return run ? 1 : (int)sweep->launch.threads.value; }

/* Destroys the world. */
static bool survey_world(Sweep *sweep, size_t run, silt_world *world, uint64_t *id, silt_error *error) {
    if (run == 0) sweep->threads = silt_world_runtime(world)->threads;
    sweep->scene_seed = silt_world_seed(world);
    *id = mix_whole(*id, silt_world_hash(world));
    for (size_t key = 0; key < sweep->varied.count; key++) *id = mix_text(*id, sweep_choice(sweep, run, key));
    bool done = sweep_gather_figures(sweep, world, error);
    silt_world_destroy(world);
    return done;
}

/* The reader of scenes calls every override "--set". */
static int report_fault(const Sweep *sweep, const silt_error *error) {
    const char *option = "--set ", *rest = error->message + strlen(option);
    bool is_override = strncmp(error->message, option, strlen(option)) == 0;
    for (size_t key = 0; is_override && key < sweep->varied.count; key++)
        if (strncmp(rest + (*rest == '\''), sweep->varied.items[key], strcspn(sweep->varied.items[key], "=")) == 0)
            option = "--vary ";
    fprintf(stderr, "%s%s\n", is_override ? option : "", is_override ? rest : error->message);
    return is_override ? STATUS_USAGE : STATUS_FAILED;
}

/* These two return an exit status, and either print what is wrong or set the error. */
static int survey_scene(Sweep *sweep, size_t run, uint64_t *id, silt_error *error) {
    silt_scene *scene = load_scene(sweep, run, run == 0, error);
    if (!scene) return STATUS_FAILED;
    uint64_t bytes = launch_memory(silt_scene_desc(scene));
    bool fits = bytes <= sweep->world_bytes || capacity_check(bytes, "silt sweep: one of the worlds", error);
    if (bytes > sweep->world_bytes) sweep->world_bytes = bytes;
    bool ready = fits && mix_materials(&(silt_sink){mix, id}, silt_scene_desc(scene), error);
    silt_world *world = ready ? make_world(sweep, scene, threads_for_survey(sweep, run), error) : NULL;
    silt_scene_destroy(scene);
    return world && survey_world(sweep, run, world, id, error) ? STATUS_DONE : STATUS_FAILED;
}

static int survey_saved(Sweep *sweep, size_t run, uint64_t *id, silt_error *error) {
    silt_world *world;
    int status = load_world(sweep, run, threads_for_survey(sweep, run), &world);
    if (status != STATUS_DONE) return status;
    sweep->world_bytes = capacity_for_dots(silt_dot_count(world));
    if (silt_world_has_sand(world))
        sweep->world_bytes += capacity_for_grid(silt_sand_bounds(world).width, silt_sand_bounds(world).height);
    return survey_world(sweep, run, world, id, error) ? STATUS_DONE : STATUS_FAILED;
}

static void name_combination(const Sweep *sweep, size_t run) {
    for (size_t key = 0; key < sweep->varied.count; key++)
        fprintf(stderr, "%s %s%s", key ? "" : "No run was made. The fault showed with", sweep_choice(sweep, run, key),
                key + 1 == sweep->varied.count ? "\n" : "");
}

int sweep_survey(Sweep *sweep) {
    silt_error error = {0};
    if (!read_source(sweep, &error)) return report_error(&error);
    if (is_saved(sweep) && sweep->seeds) {
        fprintf(stderr, "--seeds: %s is a world that has begun, and keeps its own seed; --vary can change its values\n",
                sweep->source.name);
        return STATUS_USAGE;
    }
    uint64_t id = mix_whole(mix_text(0, silt_version()), sweep->ticks.value);
    for (size_t i = 0; sweep->seeds && i < sweep->seed_count; i++) id = mix_whole(id, sweep->seeds[i]);
    for (size_t i = 0; i < sweep->launch.overrides.count; i++) id = mix_text(id, sweep->launch.overrides.items[i]);
    if (sweep->scene.bytes) mix(&id, sweep->scene.bytes, sweep->scene.length);
    if (is_saved(sweep)) mix(&id, sweep->source.bytes, sweep->source.size);

    Progress progress = progress_start(sweep->run_count, "runs checked");
    int status = STATUS_DONE;
    size_t run = 0;
    for (; run < sweep->run_count; run += sweep->seed_count) {
        status = (is_saved(sweep) ? survey_saved : survey_scene)(sweep, run, &id, &error);
        if (status != STATUS_DONE) break;
        progress_update(&progress, run, launch_clock());
    }
    progress_end(&progress);
    if (status != STATUS_DONE && *error.message) status = report_fault(sweep, &error);
    if (status != STATUS_DONE) name_combination(sweep, run);
    /* With a letter in front, no spreadsheet takes it for a number. */
    snprintf(sweep->id, sizeof sweep->id, "s%016" PRIx64, id);
    return status;
}
