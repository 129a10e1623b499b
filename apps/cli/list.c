/* `silt list`: what is built in, as a table for people, as JSON or as Markdown. */
#include <stdio.h>
#include <string.h>

#include "cli/commands.h"
#include "cli/common/options.h"
#include "cli/common/suggestion.h"
#include "silt/silt.h"

static bool print_scenes(const char *(*name_at)(size_t index), silt_error *error) {
    printf("%-14s %s\n", "NAME", "ABOUT");
    for (size_t i = 0; name_at(i); i++) {
        silt_scene *scene = silt_scene_builtin(name_at(i), NULL, error);
        if (!scene) return false;
        const char *about = *silt_scene_about(scene) ? silt_scene_about(scene) : silt_scene_title(scene);
        printf("%-14s %.*s\n", name_at(i), (int)strcspn(about, "\n"), about);
        silt_scene_destroy(scene);
    }
    return true;
}

static void print_materials(const silt_world_desc *desc, bool with_hidden) {
    int width = 0;
    for (size_t i = 0; i < desc->material_count; i++) {
        const int length = (int)strlen(desc->materials[i].name);
        if (length > width && (with_hidden || !desc->materials[i].hidden)) width = length;
    }
    printf("%-*s %-8s %8s  %s\n", width, "NAME", "FAMILY", "DENSITY", "ABOUT");
    size_t left_out = 0;
    for (size_t i = 0; i < desc->material_count; i++) {
        const silt_material *material = &desc->materials[i];
        if (material->hidden && !with_hidden) {
            left_out++;
            continue;
        }
        printf("%-*s %-8s %8g  %s", width, material->name, silt_family_name(material->family), material->density,
               material->help ? material->help : "");
        for (size_t j = 0; j < material->synonyms.count; j++)
            printf("%s%s", j ? ", " : " Also: ", material->synonyms.items[j]);
        printf(material->synonyms.count ? ".\n" : "\n");
    }
    if (left_out) printf("\n%zu by-products are left out; --all lists them too.\n", left_out);
}

static void print_types(const silt_world_desc *desc) {
    printf("%-14s %6s  %s\n", "NAME", "SHARE", "ABOUT");
    for (size_t i = 0; i < desc->type_count; i++)
        printf("%-14s %6g  %s\n", desc->types[i].name, desc->types[i].share, desc->types[i].help);
}

static void print_tunables(void) {
    printf("%-28s %s\n", "KEY", "ABOUT");
    for (size_t i = 0; i < silt_tunable_count(); i++)
        printf("%-28s %s\n", silt_tunable_at(i)->key, silt_tunable_at(i)->help);
}

typedef enum Form { FORM_TABLE, FORM_FULL_TABLE, FORM_JSON, FORM_MARKDOWN } Form;

static bool list_scenes(Form form, silt_output *output, silt_error *error) {
    return form == FORM_JSON ? silt_write_scene_list(output, error) : print_scenes(silt_builtin_scene_name, error);
}

static bool list_presets(Form form, silt_output *output, silt_error *error) {
    return form == FORM_JSON ? silt_write_preset_list(output, error) : print_scenes(silt_preset_name, error);
}

static bool list_types(Form form, silt_output *output, silt_error *error) {
    silt_scene *scene = silt_scene_builtin("default", NULL, error);
    if (!scene) return false;
    const silt_world_desc *desc = silt_scene_desc(scene);
    if (form == FORM_TABLE) print_types(desc);
    bool done = form == FORM_TABLE || silt_write_type_list(output, desc->types, desc->type_count, error);
    silt_scene_destroy(scene);
    return done;
}

static bool list_materials(Form form, silt_output *output, silt_error *error) {
    static const char no_materials_of_its_own[] = "sand: {}";
    silt_scene *scene = silt_scene_parse(no_materials_of_its_own, strlen(no_materials_of_its_own), NULL, error);
    if (!scene) return false;
    const silt_world_desc *desc = silt_scene_desc(scene);
    bool done = true;
    if (form == FORM_TABLE || form == FORM_FULL_TABLE) print_materials(desc, form == FORM_FULL_TABLE);
    if (form == FORM_JSON) done = silt_write_material_list(output, desc->materials, desc->material_count, error);
    if (form == FORM_MARKDOWN)
        done = silt_write_material_reference(output, desc->materials, desc->material_count, error);
    silt_scene_destroy(scene);
    return done;
}

static bool list_tunables(Form form, silt_output *output, silt_error *error) {
    if (form == FORM_JSON) return silt_write_tunable_list(output, error);
    if (form == FORM_MARKDOWN) return silt_write_tunable_reference(output, error);
    print_tunables();
    return true;
}

typedef struct Subject {
    const char *name;
    bool (*list)(Form form, silt_output *output, silt_error *error); /* a table is printed, and has no `output` */
    bool has_markdown;
} Subject;

static const Subject subjects[] = {{"scenes", list_scenes, false},    {"materials", list_materials, true},
                                   {"presets", list_presets, false},  {"types", list_types, false},
                                   {"tunables", list_tunables, true}, {0}};

static int list(const Subject *subject, Form form) {
    silt_error error = {0};
    if (form == FORM_MARKDOWN && !subject->has_markdown)
        return usage_error(&list_usage, "--markdown is for materials and tunables, not %s", subject->name);
    if (form == FORM_FULL_TABLE && subject->list != list_materials) form = FORM_TABLE; /* nothing else is hidden */
    if (form == FORM_TABLE || form == FORM_FULL_TABLE)
        return subject->list(form, NULL, &error) ? STATUS_DONE : report_error(&error);
    silt_output *output = silt_output_open("-", NULL, &error);
    bool done = output && subject->list(form, output, &error) && silt_output_commit(output, &error);
    silt_output_destroy(output);
    return done ? STATUS_DONE : report_error(&error);
}

typedef struct ListOptions {
    bool all, json, markdown;
} ListOptions;

static const Option options[] = {
    {"--all", NULL, OPTION_SWITCH, offsetof(ListOptions, all), .help = "list the materials that are by-products too"},
    {"--json", NULL, OPTION_SWITCH, offsetof(ListOptions, json), .help = "print a JSON array"},
    {"--markdown", NULL, OPTION_SWITCH, offsetof(ListOptions, markdown),
     .help = "print the reference page of the materials or tunables"},
    {0}};

static const OptionGroup groups[] = {{"Options", options, 0}, {0}};

static const char *subject_name(int index) { return subjects[index].name; }

const Usage list_usage = {
    .command = "silt list",
    .operands = "scenes|materials|presets|types|tunables",
    .operand_kind = VALUE_CHOICE,
    .operand_choice = subject_name,
    .min_operands = 1,
    .max_operands = 1,
    .about = "Show what is built in: scenes, materials, presets and types of dot, or the\n"
             "settings that a scene can give.",
    .groups = groups,
    .examples = "  silt list scenes\n"
                "  silt list materials --json",
};

int list_main(int argc, char **argv) {
    ListOptions chosen = {0};

    Words operands;
    int status;
    if (!options_parse(&list_usage, &chosen, argc - 2, argv + 2, &operands, &status)) return status;
    if (chosen.json && chosen.markdown) return usage_error(&list_usage, "choose one of --json and --markdown");
    Form form = chosen.all ? FORM_FULL_TABLE : FORM_TABLE;
    if (chosen.json) form = FORM_JSON;
    if (chosen.markdown) form = FORM_MARKDOWN;

    Suggestion nearest = {.typed = operands.items[0]};
    for (const Subject *subject = subjects; subject->name; subject++) {
        if (strcmp(nearest.typed, subject->name) == 0) return list(subject, form);
        suggestion_offer(&nearest, subject->name);
    }
    if (nearest.name)
        return usage_error(&list_usage, "cannot list '%s'; did you mean '%s'?", nearest.typed, nearest.name);
    return usage_error(&list_usage, "expected %s, not '%s'", list_usage.operands, nearest.typed);
}
