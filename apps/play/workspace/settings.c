/* The sidebar's settings, made from the table of tunables. */
#include <ctype.h>
#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "play/workspace/state.h"

enum { MAX_CHOICES = 64, LABEL_BYTES = 96 };
static const float back_width = 28;
static const float number_width = 72;
static const char back_label[] = "↺";

/* Numbers that also get a switch, and the value at which each is off. */
static const struct {
    const char *key;
    double off;
} switched[] = {{"dots.gravity", 0}, {"dots.damping", 1}};

typedef struct Label {
    char text[LABEL_BYTES];
} Label;

/* "sight.prey_ratio" reads "Sight prey ratio". */
static Label label_of(const char *name) {
    Label label;
    snprintf(label.text, sizeof label.text, "%s", name);
    for (char *c = label.text; *c; c++)
        if (*c == '.' || *c == '_') *c = ' ';
    *label.text = (char)toupper((unsigned char)*label.text);
    return label;
}

static void change(Workspace *workspace, const silt_tunable *tunable, silt_setting setting) {
    bool is_simulated = !tunable->fixed && !session_is_presentation_key(tunable->key);
    if (is_simulated && workspace->dragged != tunable) session_begin_action(workspace->session);
    tuning_set(&workspace->document.tuning, workspace->session, setting);
}

static void show_help(const silt_tunable *tunable) {
    char text[512];
    snprintf(text, sizeof text, "%s\n\nIn a scene: %s", tunable->help, tunable->key);
    ui_help(text);
}

static void mark_if_pending(bool waits) {
    if (!waits) return;
    ui_same_line();
    ui_text(UI_ACCENT, "on reset");
}

static void show_name(const Workspace *workspace, const silt_tunable *tunable, const char *name) {
    ui_text(UI_PLAIN, name);
    show_help(tunable);
    if (*tunable->unit) {
        ui_same_line();
        ui_text(UI_DIM, tunable->unit);
    }
    mark_if_pending(tuning_is_pending(&workspace->document.tuning, workspace->session, tunable->key));
}

static bool edit_default_button(const silt_tunable *tunable, silt_setting *setting) {
    if (setting->value[0] == tunable->initial[0] && setting->value[1] == tunable->initial[1]) return false;
    const silt_setting initial = {tunable->key, {tunable->initial[0], tunable->initial[1]}};
    ui_same_line();
    bool pressed = ui_button(back_label, back_width);
    char formatted[ASSIGNMENT_BYTES], help[2 * ASSIGNMENT_BYTES];
    if (tunable->type == SILT_TUNABLE_NUMBER)
        snprintf(formatted, sizeof formatted, "=%g", initial.value[0]);
    else if (tunable->type == SILT_TUNABLE_RANGE)
        snprintf(formatted, sizeof formatted, "=%g to %g", initial.value[0], initial.value[1]);
    else
        tuning_format(initial, formatted);
    snprintf(help, sizeof help, "Back to the default: %s", strchr(formatted, '=') + 1);
    ui_help(help);
    if (pressed) *setting = initial;
    return pressed;
}

static float width_before_default_button(void) { return ui_width() - back_width - UI_GAP; }

static bool edit_typed(const silt_tunable *tunable, const char *id, double *value, float width) {
    bool is_whole = tunable->type == SILT_TUNABLE_INTEGER || tunable->type == SILT_TUNABLE_SIZE;
    double typed = *value;
    ui_next_width(width);
    bool entered = ui_number(id, &typed, is_whole ? "%.0f" : "%.6g");
    show_help(tunable);
    if (!entered || typed == *value) return false;
    *value = is_whole ? round(typed) : typed;
    return true;
}

/* Rounds a slider's value to three significant digits. */
static double round_for_slider(const silt_tunable *tunable, double value) {
    if (tunable->type == SILT_TUNABLE_INTEGER || value == 0) return round(value);
    char text[32];
    snprintf(text, sizeof text, "%.3g", value);
    return fmin(tunable->max, fmax(tunable->min, strtod(text, NULL)));
}

static bool edit_number(Workspace *workspace, const silt_tunable *tunable, silt_setting *setting) {
    SliderRange range = tuning_slider_range(tunable);
    double slid = setting->value[0];
    ui_next_width(width_before_default_button() - number_width - UI_GAP);
    if (ui_slider("slider", &slid, range.least, range.most, range.logarithmic, "") &&
        round_for_slider(tunable, slid) != setting->value[0]) {
        setting->value[0] = round_for_slider(tunable, slid);
        change(workspace, tunable, *setting);
        workspace->dragged = tunable;
    }
    if (ui_just_released()) workspace->dragged = NULL;
    ui_same_line();
    return edit_typed(tunable, "number", setting->value, number_width);
}

static bool edit_pair(const silt_tunable *tunable, silt_setting *setting) {
    float width = (width_before_default_button() - UI_GAP) / 2;
    double *value = setting->value;
    bool first = edit_typed(tunable, "first", &value[0], width);
    ui_same_line();
    bool second = edit_typed(tunable, "second", &value[1], width);
    if (tunable->type == SILT_TUNABLE_RANGE && (first || second) && value[0] > value[1]) {
        /* The end that was not edited follows the one that was. */
        if (first)
            value[1] = value[0];
        else
            value[0] = value[1];
    }
    return first || second;
}

static bool edit_choice(const silt_tunable *tunable, silt_setting *setting) {
    int count = (int)tunable->max + 1;
    int columns = count > 4 ? 3 : count; /* or their names would be cut short */
    float width = (width_before_default_button() + UI_GAP) / (float)columns - UI_GAP;
    bool changed = false;
    for (int i = 0; i < count; i++) {
        if (i % columns) ui_same_line();
        const Label label = label_of(tunable->choices[i]);
        if (ui_choice_button(label.text, setting->value[0] == i, width)) {
            setting->value[0] = i;
            changed = true;
        }
    }
    return changed;
}

static bool edit_switch(const silt_tunable *tunable, const char *name, silt_setting *setting) {
    bool on = setting->value[0] > 0;
    ui_next_width(width_before_default_button());
    bool changed = ui_switch(name, &on);
    show_help(tunable);
    setting->value[0] = on;
    return changed;
}

/* Shows the number's name, as a switch if it has one. */
static bool edit_heading(Workspace *workspace, const silt_tunable *tunable, const char *name, silt_setting *setting) {
    for (size_t i = 0; i < sizeof switched / sizeof *switched; i++) {
        if (strcmp(tunable->key, switched[i].key) != 0) continue;
        bool on = setting->value[0] != switched[i].off;
        if (on) workspace->before_off[i] = setting->value[0];
        ui_next_width(width_before_default_button());
        bool changed = ui_switch(name, &on);
        show_help(tunable);
        double back = workspace->before_off[i] > 0 ? workspace->before_off[i] : tunable->initial[0];
        if (changed) setting->value[0] = on ? back : switched[i].off;
        return changed;
    }
    show_name(workspace, tunable, name);
    return false;
}

static void show_tunable(Workspace *workspace, const silt_tunable *tunable, const char *name) {
    silt_setting setting = tuning_get(&workspace->document.tuning, workspace->session, tunable->key);
    int id = 0;
    while (silt_tunable_at((size_t)id) != tunable) id++;
    ui_push(id);
    bool changed = tunable->type == SILT_TUNABLE_SWITCH ? edit_switch(tunable, name, &setting)
                                                        : edit_heading(workspace, tunable, name, &setting);
    if (tunable->type == SILT_TUNABLE_CHOICE) changed |= edit_choice(tunable, &setting);
    if (tunable->type == SILT_TUNABLE_SIZE || tunable->type == SILT_TUNABLE_RANGE)
        changed |= edit_pair(tunable, &setting);
    if (tunable->type == SILT_TUNABLE_INTEGER || tunable->type == SILT_TUNABLE_NUMBER)
        changed |= edit_number(workspace, tunable, &setting);
    changed |= edit_default_button(tunable, &setting);
    if (changed) change(workspace, tunable, setting);
    ui_pop();
}

/* Shows the tunables of a group whose keys begin with `prefix`. A label leaves out the prefix, or else the key's first
 * word. */
static void show_tunables(Workspace *workspace, const char *group, const char *prefix) {
    for (size_t i = 0; i < silt_tunable_count(); i++) {
        const silt_tunable *tunable = silt_tunable_at(i);
        if (tunable->fixed || strcmp(tunable->group, group) != 0 ||
            !tuning_applies(tunable, workspace->session->world) || strncmp(tunable->key, prefix, strlen(prefix)) != 0)
            continue;
        const Label label = label_of(*prefix ? tunable->key + strlen(prefix) : strchr(tunable->key, '.') + 1);
        show_tunable(workspace, tunable, label.text);
    }
}

static void show_group(Workspace *workspace, const char *title, const char *group, const char *prefix,
                       bool starts_open) {
    if (ui_section(title, starts_open)) show_tunables(workspace, group, prefix);
}

static void edit_seed(Workspace *workspace) {
    Tuning *tuning = &workspace->document.tuning;
    uint64_t seed = tuning->has_seed ? tuning->seed : silt_world_seed(workspace->session->world);
    if (seed != workspace->seed_shown) *workspace->seed_text = '\0';
    if (!*workspace->seed_text) snprintf(workspace->seed_text, sizeof workspace->seed_text, "%" PRIu64, seed);
    ui_text(UI_PLAIN, "Seed");
    ui_help("The same seed and size give the same world, on any machine.");
    mark_if_pending(tuning_seed_is_pending(tuning, workspace->session));
    const float random_width = 84;
    ui_next_width(width_before_default_button() - random_width - UI_GAP);
    if (ui_field("seed", "0", workspace->seed_text, sizeof workspace->seed_text)) {
        uint64_t typed = 0;
        if (!*workspace->seed_text || silt_parse_unsigned(workspace->seed_text, &typed)) {
            seed = typed;
            tuning->seed = typed;
            tuning->has_seed = true;
        }
    }
    workspace->seed_shown = seed;
    if (ui_just_released()) *workspace->seed_text = '\0';
    ui_same_line();
    if (ui_button("Random", random_width)) {
        tuning->seed = (uint64_t)SDL_rand(1000000);
        tuning->has_seed = true;
    }
    if (!tuning_seed_is_pending(tuning, workspace->session)) return;
    ui_same_line();
    if (ui_button(back_label, back_width)) tuning->seed = silt_world_seed(workspace->session->world);
    ui_help("Back to this world's seed");
}

static void edit_preset(Workspace *workspace) {
    Tuning *tuning = &workspace->document.tuning;
    const char *names[MAX_CHOICES] = {"as in the scene"};
    int count = 1;
    int chosen = 0;
    for (; count < MAX_CHOICES && silt_preset_name((size_t)count - 1); count++) {
        names[count] = silt_preset_name((size_t)count - 1);
        if (names[count] == tuning->preset) chosen = count;
    }
    ui_text(UI_PLAIN, "Preset");
    ui_help("A set of values for the dots. Those that the scene gives itself still count.");
    mark_if_pending(tuning->preset != tuning->preset_in_use);
    ui_next_width(width_before_default_button());
    if (ui_combo("preset", &chosen, names, count)) tuning_choose_preset(tuning, chosen ? names[chosen] : NULL);
}

static void show_start(Workspace *workspace) {
    if (!ui_section("Start (applies on reset)", true)) return;
    bool is_scene = world_source_is_scene(&workspace->document.source);
    if (!is_scene) ui_text(UI_DIM, "A save or a replay keeps the seed and size that it began with.");
    ui_begin_disabled(!is_scene);
    edit_seed(workspace);
    for (size_t i = 0; i < silt_tunable_count(); i++) {
        const silt_tunable *tunable = silt_tunable_at(i);
        if (!tunable->fixed || !tuning_applies(tunable, workspace->session->world)) continue;
        const Label label = label_of(strchr(tunable->key, '.') + 1);
        show_tunable(workspace, tunable, tunable->type == SILT_TUNABLE_SIZE ? "Width and height" : label.text);
    }
    if (silt_world_has_dots(workspace->session->world)) edit_preset(workspace);
    ui_end_disabled();
    if (tuning_has_pending(&workspace->document.tuning, workspace->session) &&
        ui_primary_button("Reset to apply", width_before_default_button()))
        workspace_reset(workspace);
}

/* The pull is listed under Physics too, but users look for it here. */
static void show_coupling(Workspace *workspace) {
    if (!ui_section("Coupling", true)) return;
    ui_push(-1);
    show_tunable(workspace, silt_tunable_find("dots.pull"), "Pull on dots");
    ui_pop();
    show_tunables(workspace, "coupling", "");
}

void workspace_world_panel(Workspace *workspace) {
    show_start(workspace);
    if (silt_world_has_sand(workspace->session->world)) show_group(workspace, "Sand", "sand", "", true);
    if (!silt_world_has_dots(workspace->session->world)) return;
    if (silt_world_has_sand(workspace->session->world)) show_coupling(workspace);
    show_group(workspace, "Physics", "physics", "", true);
    show_group(workspace, "Dots", "world", "", false);
}

void workspace_life_panel(Workspace *workspace) {
    const silt_tunable *ecosystem = silt_tunable_find("dots.ecosystem");
    show_tunable(workspace, ecosystem, "Ecosystem");
    ui_begin_disabled(session_setting(workspace->session, ecosystem->key).value[0] == 0);
    show_group(workspace, "Energy", "energy", "dots.energy.", false);
    show_group(workspace, "Behaviour", "behaviour", "", false);
    show_group(workspace, "Heredity", "heredity", "dots.heredity.", false);
    ui_space(UI_GAP);
    ui_text(UI_DIM, "Abilities");
    for (size_t i = 0; silt_ability_name(i); i++) {
        char prefix[LABEL_BYTES];
        snprintf(prefix, sizeof prefix, "dots.%s.", silt_ability_name(i));
        const Label title = label_of(silt_ability_name(i));
        show_group(workspace, title.text, "abilities", prefix, i == 0);
    }
    ui_end_disabled();
}

void workspace_look_panel(Workspace *workspace) {
    show_group(workspace, "Look", "look", "", true);
    show_group(workspace, "Sound", "sound", "", true);
}
