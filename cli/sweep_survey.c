/* The worlds of a sweep, and the look at each combination that comes before any run. */
#include <assert.h>
#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "front/capacity.h"
#include "progress.h"
#include "silt/output.h"
#include "silt/save.h"
#include "sweep.h"

static bool is_piped(const Sweep *sweep) { return strcmp(sweep->launch.source, "-") == 0; }

/* The text is read once, so a pipe will do, and an edit during the sweep cannot change the later runs. */
static bool read_scene(Sweep *sweep, silt_error *error) {
    const char *source = sweep->launch.source, *slash = strrchr(source, '/');
    struct stat status;
    if (!is_piped(sweep) && (stat(source, &status) != 0 || S_ISDIR(status.st_mode))) return true;
    FILE *file = is_piped(sweep) ? stdin : fopen(source, "rb");
    while (file && !feof(file) && !ferror(file) && !sweep->scene.failed &&
           sweep->scene.length <= SILT_MAX_SCENE_BYTES) {
        char block[BUFSIZ];
        text_add(&sweep->scene, block, fread(block, 1, sizeof block, file));
    }
    bool whole = file && !ferror(file);
    if (!whole) snprintf(error->message, sizeof error->message, "%s: cannot read: %s", source, strerror(errno));
    if (file && file != stdin) fclose(file);
    if (slash) text_add(&sweep->folder, source, slash == source ? 1 : (size_t)(slash - source));
    return sweep->scene.failed || sweep->folder.failed ? sweep_out_of_memory(error) : whole;
}

static void print_warning(void *user, const char *message) {
    (void)user;
    fprintf(stderr, "%s\n", message);
}

static silt_scene *load_scene(const Sweep *sweep, size_t run, bool warns, silt_error *error) {
    assert(sweep->seed_count > 0);
    const Words *fixed = &sweep->launch.overrides;
    const char **overrides = (const char **)calloc(fixed->count + sweep->varied.count + 1, sizeof *overrides);
    if (!overrides) {
        sweep_out_of_memory(error);
        return NULL;
    }
    for (size_t i = 0; i < fixed->count; i++) overrides[i] = fixed->items[i];
    for (size_t key = 0; key < sweep->varied.count; key++)
        overrides[fixed->count + key] = sweep_choice(sweep, run, key);
    const silt_scene_options options = {.name = is_piped(sweep) ? "<stdin>" : sweep->launch.source,
                                        .folder = sweep->folder.bytes,
                                        .overrides = overrides,
                                        .override_count = fixed->count + sweep->varied.count,
                                        .has_seed = sweep->seeds != NULL,
                                        .seed = sweep->seeds ? sweep->seeds[run % sweep->seed_count] : 0,
                                        .warn = warns ? print_warning : NULL};
    silt_scene *scene = sweep->scene.bytes ? silt_scene_parse(sweep->scene.bytes, sweep->scene.length, &options, error)
                                           : silt_scene_load(sweep->launch.source, &options, error);
    free((void *)overrides);
    return scene;
}

static silt_world *make_world(const Sweep *sweep, const silt_scene *scene, int threads, silt_error *error) {
    silt_runtime runtime = launch_runtime(&sweep->launch);
    runtime.threads = threads;
    return silt_world_create(silt_scene_desc(scene), &runtime, error);
}

silt_world *sweep_world(const Sweep *sweep, size_t run, int threads, silt_error *error) {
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

static bool survey_combination(Sweep *sweep, size_t run, uint64_t *id, silt_error *error) {
    silt_scene *scene = load_scene(sweep, run, run == 0, error);
    if (!scene) return false;
    uint64_t bytes = launch_memory(silt_scene_desc(scene));
    bool fits = bytes <= sweep->world_bytes || capacity_check(bytes, "silt sweep: one of the worlds", error);
    if (bytes > sweep->world_bytes) sweep->world_bytes = bytes;
    bool ready = fits && mix_materials(&(silt_sink){mix, id}, silt_scene_desc(scene), error);
    /* The first world tells how many threads there are to share out. */
    silt_world *world = ready ? make_world(sweep, scene, run ? 1 : (int)sweep->launch.threads.value, error) : NULL;
    silt_scene_destroy(scene);
    if (!world) return false;
    if (run == 0) sweep->threads = silt_world_runtime(world)->threads;
    sweep->scene_seed = silt_world_seed(world);
    *id = mix_whole(*id, silt_world_hash(world));
    for (size_t key = 0; key < sweep->varied.count; key++) *id = mix_text(*id, sweep_choice(sweep, run, key));
    bool done = sweep_gather_figures(sweep, world, error);
    silt_world_destroy(world);
    return done;
}

/* The reader of scenes calls every override "--set". */
static int refuse_combination(const Sweep *sweep, size_t run, const silt_error *error) {
    const char *option = "--set ", *rest = error->message + strlen(option);
    bool is_override = strncmp(error->message, option, strlen(option)) == 0;
    for (size_t key = 0; is_override && key < sweep->varied.count; key++)
        if (strncmp(rest + (*rest == '\''), sweep->varied.items[key], strcspn(sweep->varied.items[key], "=")) == 0)
            option = "--vary ";
    fprintf(stderr, "%s%s\n", is_override ? option : "", is_override ? rest : error->message);
    for (size_t key = 0; key < sweep->varied.count; key++)
        fprintf(stderr, "%s %s%s", key ? "" : "No run was made. The fault showed with", sweep_choice(sweep, run, key),
                key + 1 == sweep->varied.count ? "\n" : "");
    return is_override ? STATUS_USAGE : STATUS_FAILED;
}

int sweep_survey(Sweep *sweep) {
    silt_error error = {0};
    if (!read_scene(sweep, &error)) return report_error(&error);
    if (sweep->scene.bytes && silt_identify(sweep->scene.bytes, sweep->scene.length) != SILT_FILE_OTHER) {
        fprintf(stderr, "%s: a save or a recording has its seed and values built in; a sweep needs a scene\n",
                sweep->launch.source);
        return STATUS_FAILED;
    }
    uint64_t id = mix_whole(mix_text(0, silt_version()), sweep->ticks.value);
    for (size_t i = 0; sweep->seeds && i < sweep->seed_count; i++) id = mix_whole(id, sweep->seeds[i]);
    for (size_t i = 0; i < sweep->launch.overrides.count; i++) id = mix_text(id, sweep->launch.overrides.items[i]);
    if (sweep->scene.bytes) mix(&id, sweep->scene.bytes, sweep->scene.length);

    Progress progress = progress_start(sweep->run_count, "runs checked");
    size_t run = 0;
    for (; run < sweep->run_count && survey_combination(sweep, run, &id, &error); run += sweep->seed_count)
        progress_update(&progress, run, launch_clock());
    progress_end(&progress);
    /* With a letter in front, no spreadsheet takes it for a number. */
    snprintf(sweep->id, sizeof sweep->id, "s%016" PRIx64, id);
    return run < sweep->run_count ? refuse_combination(sweep, run, &error) : STATUS_DONE;
}
