#include "cli/common/launch.h"

#include <inttypes.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "cli/common/capacity.h"

/* Those after NEON are of platforms on which the programs do not run. */
static const char *simd_choice(int index) { return index <= SILT_SIMD_NEON ? silt_simd_name((silt_simd)index) : NULL; }

static const char *look_choice(int index) { return silt_tunable_find("look.style")->choices[index]; }

OptionGroup launch_scene_options(Launch *launch) {
    static const Option options[] = {
        {"--seed", "N", OPTION_NUMBER, offsetof(Launch, seed), .help = "replace the scene's seed", .max = UINT64_MAX},
        {"--set", "KEY=VALUE", OPTION_PAIRS, offsetof(Launch, overrides),
         .help = "replace one value of the scene; may be repeated"},
        {"--look", "NAME", OPTION_CHOICE, offsetof(Launch, look), .help = "how it is drawn", .choice = look_choice},
        {"--final", NULL, OPTION_SWITCH, offsetof(Launch, final), .help = "start from the last state of a recording"},
        {0}};
    return (OptionGroup){"The scene", options, launch};
}

OptionGroup launch_speed_options(Launch *launch) {
    static const Option options[] = {
        {"--threads", "N", OPTION_NUMBER, offsetof(Launch, threads),
         .help = "how many threads to use (default: one for each core)", .min = 1, .max = SILT_MAX_THREADS},
        {"--simd", "NAME", OPTION_CHOICE, offsetof(Launch, simd), .help = "the instruction set", .choice = simd_choice},
        {"--no-sleep", NULL, OPTION_SWITCH, offsetof(Launch, no_sleep), .help = "work on resting cells too"},
        {0}};
    return (OptionGroup){"Speed (the result is the same with any of these)", options, launch};
}

bool launch_parse_play(Launch *launch, int count, char **words, int *status) {
    static const Usage usage = {
        .command = "silt play",
        .operands = "[SCENE]",
        .max_operands = 1,
        .about = "Open a scene in a window, and paint in it. SCENE is a YAML or JSON file, a save,\n"
                 "a recording, a built-in scene's name, or - for standard input (default: welcome).",
        .examples = "  silt play\n"
                    "  silt play my-scene.yaml --seed 7",
    };
    const OptionGroup groups[] = {launch_scene_options(launch), launch_speed_options(launch), {0}};
    Words operands;
    if (!options_parse(&usage, groups, count, words, &operands, status)) return false;
    launch->source = operands.count ? operands.items[0] : "welcome";
    return true;
}

void launch_warn(void *user, const char *message) {
    (void)user;
    fprintf(stderr, "%s\n", message);
}

/* A message begins with the place of the fault, and the place of an override is the option itself. */
static bool blames_an_override(const silt_error *error) {
    return error->status == SILT_ERROR_INVALID && strncmp(error->message, "--set", strlen("--set")) == 0;
}

static const double *setting_of(const silt_world_desc *desc, const char *key) {
    for (size_t i = 0; i < desc->setting_count; i++)
        if (strcmp(desc->settings[i].key, key) == 0) return desc->settings[i].value;
    return silt_tunable_find(key)->initial;
}

static uint64_t starting_dots(const silt_world_desc *desc) {
    uint64_t count = desc->dots ? (uint64_t)*setting_of(desc, "dots.count") : 0;
    for (size_t i = 0; i < desc->start_count; i++)
        if (desc->start[i].kind == SILT_COMMAND_PLACE) count += desc->start[i].as.place.count;
    return count;
}

uint64_t launch_memory(const silt_world_desc *desc) {
    const double *size = setting_of(desc, "sand.size");
    uint64_t grid = desc->sand ? capacity_for_grid((int32_t)size[0], (int32_t)size[1]) : 0;
    return grid + capacity_for_dots(starting_dots(desc));
}

bool launch_fits_memory(const silt_world_desc *desc, const char *name, silt_error *error) {
    const double *size = setting_of(desc, "sand.size");
    int32_t width = desc->sand ? (int32_t)size[0] : 0, height = desc->sand ? (int32_t)size[1] : 0;
    uint64_t dots = starting_dots(desc);
    char grid[64] = "a world", crowd[64] = "", what[640];
    if (desc->sand) snprintf(grid, sizeof grid, "a grid of %d x %d cells", width, height);
    if (dots) snprintf(crowd, sizeof crowd, " with %" PRIu64 " dots", dots);
    snprintf(what, sizeof what, "%.400s: %s%s", name, grid, crowd);
    return capacity_check(launch_memory(desc), what, error);
}

static silt_scene *load_scene(const Launch *launch, const Source *source, Words overrides, int *status) {
    char folder[PATH_MAX];
    const char *slash = strrchr(source->name, '/');
    snprintf(folder, sizeof folder, "%.*s", slash ? (int)(slash - source->name) + 1 : 0, source->name);
    const silt_scene_options options = {
        .name = source->name,
        .folder = folder,
        .overrides = overrides.items,
        .override_count = overrides.count,
        .has_seed = launch->seed.given,
        .seed = launch->seed.value,
        .warn = launch_warn,
        .user = launch->user,
        .on_file = launch->on_file,
    };
    silt_error error = {0};
    silt_scene *scene = source->bytes ? silt_scene_parse(source->bytes, source->size, &options, &error)
                                      : silt_scene_load(launch->source, &options, &error);
    if (scene && !launch_fits_memory(silt_scene_desc(scene), source->name, &error)) {
        silt_scene_destroy(scene);
        scene = NULL;
    }
    *status = scene ? STATUS_DONE : report_error(&error);
    if (!scene && blames_an_override(&error)) *status = STATUS_USAGE;
    return scene;
}

/* --look is one more override, after those of --set. */
silt_scene *launch_scene_from(const Launch *launch, const Source *source, int *status) {
    if (!launch->look.given) return load_scene(launch, source, launch->overrides, status);
    size_t count = launch->overrides.count;
    const char **items = (const char **)calloc(count + 1, sizeof *items);
    if (!items) {
        *status = report_no_memory();
        return NULL;
    }
    char look[64];
    snprintf(look, sizeof look, "look.style=%s", look_choice((int)launch->look.value));
    for (size_t i = 0; i < count; i++) items[i] = launch->overrides.items[i];
    items[count] = look;
    silt_scene *scene = load_scene(launch, source, (Words){items, count + 1}, status);
    free((void *)items);
    return scene;
}

silt_runtime launch_runtime(const Launch *launch) {
    return (silt_runtime){
        .threads = (int)launch->threads.value, .simd = (silt_simd)launch->simd.value, .no_sleep = launch->no_sleep};
}

void launch_release(Launch *launch) {
    free((void *)launch->overrides.items);
    launch->overrides = (Words){0};
}

double launch_clock(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}
