/* Makes the world of each combination before any run, to find mistakes, the columns and the id of the sweep. */
#include <inttypes.h>
#include <string.h>

#include "cli/progress.h"
#include "cli/sweep/sweep.h"
#include "host/memory_limit.h"
#include "silt/dots.h"
#include "silt/output.h"
#include "silt/sand.h"

#include "host/clock.h"

#include "common/source/memory_need.h"

/* FNV-1a, in the form of a sink. */
static bool hash_bytes(void *user, const void *bytes, size_t size) {
    uint64_t *id = user;
    for (size_t i = 0; i < size; i++) *id = (*id ^ ((const unsigned char *)bytes)[i]) * UINT64_C(0x100000001b3);
    return true;
}

static uint64_t hash_text(uint64_t id, const char *text) {
    hash_bytes(&id, text, strlen(text) + 1);
    return id;
}

static uint64_t hash_integer(uint64_t id, uint64_t value) {
    char digits[24];
    snprintf(digits, sizeof digits, "%" PRIx64, value);
    return hash_text(id, digits);
}

/* The materials are hashed too, because they may come from files other than the scene's. */
static bool hash_materials(const silt_sink *id, const silt_world_desc *desc, silt_error *error) {
    silt_output *output = silt_output_open_sink(id, NULL, error);
    bool done = output &&
                silt_write_material_list(output, desc->materials, desc->sand ? desc->material_count : 0, error) &&
                silt_output_commit(output, error);
    silt_output_destroy(output);
    return done;
}

/* The first world is made with the user's thread count, to learn how many threads there are to share out. */
static int threads_for_validation(const Sweep *sweep, size_t run) { return run ? 1 : (int)sweep->launch.threads.value; }

/* Destroys the world. */
static bool validate_world(Sweep *sweep, size_t run, silt_world *world, uint64_t *id, silt_error *error) {
    if (run == 0) sweep->threads = silt_world_runtime(world)->threads;
    sweep->scene_seed = silt_world_seed(world);
    *id = hash_integer(*id, silt_world_hash(world));
    for (size_t key = 0; key < sweep->varied.count; key++) *id = hash_text(*id, sweep_choice(sweep, run, key));
    bool done = sweep_gather_columns(sweep, world, error);
    silt_world_destroy(world);
    return done;
}

/* The reader of scenes calls every override "--set". */
static int report_fault(const Sweep *sweep, const silt_error *error) {
    const char *option = "--set ";
    const char *rest = error->message + strlen(option);
    bool is_override = strncmp(error->message, option, strlen(option)) == 0;
    for (size_t key = 0; is_override && key < sweep->varied.count; key++)
        if (strncmp(rest + (*rest == '\''), sweep->varied.items[key], strcspn(sweep->varied.items[key], "=")) == 0)
            option = "--vary ";
    fprintf(stderr, "%s%s\n", is_override ? option : "", is_override ? rest : error->message);
    return is_override ? STATUS_USAGE : STATUS_FAILED;
}

/* These two return an exit status, and either print what is wrong or set the error. */
static int validate_scene(Sweep *sweep, size_t run, uint64_t *id, silt_error *error) {
    silt_scene *scene = sweep_load_scene(sweep, run, run == 0, error);
    if (!scene) return STATUS_FAILED;
    uint64_t bytes = memory_for_world(silt_scene_desc(scene));
    bool fits = bytes <= sweep->world_bytes ||
                memory_need_fits(bytes, memory_limit(""), "silt sweep: one of the worlds", error);
    if (bytes > sweep->world_bytes) sweep->world_bytes = bytes;
    bool ready = fits && hash_materials(&(silt_sink){hash_bytes, id}, silt_scene_desc(scene), error);
    silt_world *world = ready ? sweep_make_world(sweep, scene, threads_for_validation(sweep, run), error) : NULL;
    silt_scene_destroy(scene);
    return world && validate_world(sweep, run, world, id, error) ? STATUS_DONE : STATUS_FAILED;
}

static int validate_saved(Sweep *sweep, size_t run, uint64_t *id, silt_error *error) {
    OpenFault fault;
    silt_error cause = {0};
    silt_world *world = sweep_world(sweep, run, threads_for_validation(sweep, run), &fault, &cause);
    if (!world) return launch_report_failure(fault, &cause);
    sweep->world_bytes = memory_for_dots(silt_dot_count(world));
    if (silt_world_has_sand(world))
        sweep->world_bytes += memory_for_grid(silt_sand_bounds(world).width, silt_sand_bounds(world).height);
    return validate_world(sweep, run, world, id, error) ? STATUS_DONE : STATUS_FAILED;
}

static void name_combination(const Sweep *sweep, size_t run) {
    if (!sweep->varied.count) return;
    fputs("No run was made. The fault showed with", stderr);
    for (size_t key = 0; key < sweep->varied.count; key++) fprintf(stderr, " %s", sweep_choice(sweep, run, key));
    fputc('\n', stderr);
}

int sweep_validate(Sweep *sweep) {
    silt_error error = {0};
    /* The source is read once, so a pipe will do, and an edit during the sweep cannot change the later runs. */
    if (!source_read_whole(&sweep->source, sweep->launch.source, &error)) return report_error(&error);
    if (sweep_is_saved(sweep) && sweep->seeds) {
        fprintf(stderr, "--seeds: %s is a world that has begun, and keeps its own seed; --vary can change its values\n",
                sweep->source.name.text);
        return STATUS_USAGE;
    }
    uint64_t id = hash_integer(hash_text(0, silt_version()), sweep->ticks.value);
    for (size_t i = 0; sweep->seeds && i < sweep->seed_count; i++) id = hash_integer(id, sweep->seeds[i]);
    for (size_t i = 0; i < sweep->launch.overrides.count; i++) id = hash_text(id, sweep->launch.overrides.items[i]);
    hash_bytes(&id, sweep->source.bytes, sweep->source.size);

    Progress progress = progress_start(sweep->run_count, "runs checked");
    int status = STATUS_DONE;
    size_t run = 0;
    for (; run < sweep->run_count; run += sweep->seed_count) {
        status =
            sweep_is_saved(sweep) ? validate_saved(sweep, run, &id, &error) : validate_scene(sweep, run, &id, &error);
        if (status != STATUS_DONE) break;
        progress_update(&progress, run, clock_seconds());
    }
    progress_end(&progress);
    if (status != STATUS_DONE && *error.message) status = report_fault(sweep, &error);
    if (status != STATUS_DONE) name_combination(sweep, run);
    /* The leading letter keeps a spreadsheet from reading the id as a number. */
    snprintf(sweep->id, sizeof sweep->id, "s%016" PRIx64, id);
    return status;
}
