/* `silt list`: what is built in, as a table for people or as JSON. */
#include <stdio.h>
#include <string.h>

#include "commands.h"
#include "front/options.h"
#include "front/suggestion.h"
#include "silt/silt.h"

static const Usage usage = {
    .command = "silt list",
    .operands = "scenes|materials",
    .min_operands = 1,
    .max_operands = 1,
    .about = "Show the built-in scenes, or the built-in materials.",
    .examples = "  silt list scenes\n"
                "  silt list materials --json",
};

static bool print_scenes(silt_error *error) {
    printf("%-14s %s\n", "NAME", "ABOUT");
    for (size_t i = 0; silt_builtin_scene_name(i); i++) {
        silt_scene *scene = silt_scene_load(silt_builtin_scene_name(i), NULL, error);
        if (!scene) return false;
        const char *about = *silt_scene_about(scene) ? silt_scene_about(scene) : silt_scene_title(scene);
        printf("%-14s %.*s\n", silt_builtin_scene_name(i), (int)strcspn(about, "\n"), about);
        silt_scene_destroy(scene);
    }
    return true;
}

static void print_materials(const silt_world_desc *desc) {
    printf("%-14s %-8s %8s  %s\n", "NAME", "FAMILY", "DENSITY", "ABOUT");
    for (size_t i = 0; i < desc->material_count; i++) {
        const silt_material *material = &desc->materials[i];
        printf("%-14s %-8s %8g  %s\n", material->name, silt_family_name(material->family), material->density,
               material->help ? material->help : "");
    }
}

static bool list_scenes(silt_output *json, silt_error *error) {
    return json ? silt_write_scene_list(json, error) : print_scenes(error);
}

static bool list_materials(silt_output *json, silt_error *error) {
    static const char no_materials_of_its_own[] = "sand: {}";
    silt_scene *scene = silt_scene_parse(no_materials_of_its_own, strlen(no_materials_of_its_own), NULL, error);
    if (!scene) return false;
    const silt_world_desc *desc = silt_scene_desc(scene);
    if (!json) print_materials(desc);
    bool done = !json || silt_write_material_list(json, desc->materials, desc->material_count, error);
    silt_scene_destroy(scene);
    return done;
}

typedef struct Subject {
    const char *name;
    bool (*list)(silt_output *json, silt_error *error); /* with no `json`, it prints a table */
} Subject;

static const Subject subjects[] = {{"scenes", list_scenes}, {"materials", list_materials}, {0}};

static int list(const Subject *subject, bool as_json) {
    silt_error error = {0};
    if (!as_json) return subject->list(NULL, &error) ? STATUS_DONE : report_error(&error);
    silt_output *json = silt_output_open("-", NULL, &error);
    bool done = json && subject->list(json, &error) && silt_output_commit(json, &error);
    silt_output_destroy(json);
    return done ? STATUS_DONE : report_error(&error);
}

int list_main(int argc, char **argv) {
    static const Option options[] = {{"--json", NULL, OPTION_SWITCH, 0, .help = "print a JSON array"}, {0}};
    bool as_json = false;
    const OptionGroup groups[] = {{"Options", options, &as_json}, {0}};
    Words operands;
    int status;
    if (!options_parse(&usage, groups, argc - 2, argv + 2, &operands, &status)) return status;

    Suggestion nearest = {.typed = operands.items[0]};
    for (const Subject *subject = subjects; subject->name; subject++) {
        if (strcmp(nearest.typed, subject->name) == 0) return list(subject, as_json);
        suggestion_offer(&nearest, subject->name);
    }
    if (nearest.name) return usage_error(&usage, "cannot list '%s'; did you mean '%s'?", nearest.typed, nearest.name);
    return usage_error(&usage, "expected %s, not '%s'", usage.operands, nearest.typed);
}
