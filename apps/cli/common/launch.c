#include "cli/common/launch.h"

#include <stdio.h>
#include <stdlib.h>

/* The instruction sets after NEON belong to platforms on which these programs do not run. */
static const char *simd_choice(int index) { return index <= SILT_SIMD_NEON ? silt_simd_name((silt_simd)index) : NULL; }

static const char *look_choice(int index) { return silt_tunable_find("look.style")->choices[index]; }

const char launch_scene_title[] = "The scene";
const Option launch_scene_options[] = {
    {"--seed", "N", OPTION_NUMBER, offsetof(Launch, seed), .help = "replace the scene's seed", .max = UINT64_MAX},
    {"--set", "KEY=VALUE", OPTION_PAIRS, offsetof(Launch, overrides),
     .help = "replace one value of the scene; may be repeated"},
    {"--look", "NAME", OPTION_CHOICE, offsetof(Launch, look), .help = "how it is drawn", .choice = look_choice},
    {"--final", NULL, OPTION_SWITCH, offsetof(Launch, final), .help = "start from the last state of a recording"},
    {0},
};

const char launch_speed_title[] = "Speed (the result is the same with any of these)";
const Option launch_speed_options[] = {
    {"--threads", "N", OPTION_NUMBER, offsetof(Launch, threads),
     .help = "how many threads to use (default: one for each core)", .min = 1, .max = SILT_MAX_THREADS},
    {"--simd", "NAME", OPTION_CHOICE, offsetof(Launch, simd), .help = "the instruction set", .choice = simd_choice},
    {"--no-sleep", NULL, OPTION_SWITCH, offsetof(Launch, no_sleep), .help = "work on resting cells too"},
    {0},
};

static const OptionGroup play_groups[] = {
    {launch_scene_title, launch_scene_options, 0},
    {launch_speed_title, launch_speed_options, 0},
    {0},
};

const Usage play_usage = {
    .command = "silt play",
    .operands = "[SCENE]",
    .operand_kind = VALUE_SCENE,
    .max_operands = 1,
    .about = "Open a scene in a window, and paint in it. SCENE is a YAML or JSON file, a save,\n"
             "a recording, a built-in scene's name, or - for standard input (default: welcome).",
    .groups = play_groups,
    .examples = "  silt play\n"
                "  silt play my-scene.yaml --seed 7",
};

bool launch_parse_play(Launch *launch, int count, char **words, int *status) {
    Words operands;
    if (!options_parse(&play_usage, launch, count, words, &operands, status)) return false;
    launch->source = operands.count ? operands.items[0] : "welcome";
    return true;
}

int launch_add_look_override(Launch *launch) {
    if (!launch->look.given) return STATUS_DONE;
    snprintf(launch->look_override, sizeof launch->look_override, "look.style=%s",
             look_choice((int)launch->look.value));
    return words_add(&launch->overrides, launch->look_override) ? STATUS_DONE : report_no_memory();
}

SourceChanges launch_changes(const Launch *launch) {
    return (SourceChanges){.overrides = launch->overrides.items,
                           .override_count = launch->overrides.count,
                           .has_seed = launch->seed.given,
                           .seed = launch->seed.value,
                           .from_end = launch->final};
}

silt_runtime launch_runtime(const Launch *launch) {
    return (silt_runtime){
        .threads = (int)launch->threads.value, .simd = (silt_simd)launch->simd.value, .no_sleep = launch->no_sleep};
}

static void print_warning(void *user, const char *message) {
    (void)user;
    fprintf(stderr, "%s\n", message);
}

OpenOptions launch_open_options(const Launch *launch) {
    OpenOptions options = source_open_options(launch_runtime(launch));
    options.warn = print_warning;
    return options;
}

int launch_report_failure(OpenFault fault, const silt_error *error) {
    switch (fault) {
    case FAULT_SOURCE: return report_error(error);
    case FAULT_OVERRIDE: fprintf(stderr, "%s\n", error->message); break;
    case FAULT_NOT_A_TUNABLE: fprintf(stderr, "%s; see 'silt list tunables'\n", error->message); break;
    case FAULT_REPLAY_CHANGE: fprintf(stderr, "%s; add --final to go on from its end\n", error->message); break;
    case FAULT_SEED: fprintf(stderr, "--seed: %s\n", error->message); break;
    }
    return STATUS_USAGE;
}

void launch_release(Launch *launch) {
    free((void *)launch->overrides.items);
    launch->overrides = (Words){0};
}
