/* The page of the chosen material: what it does, and its numbers to edit. */
#include <ctype.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/challenge.h"
#include "common/mods.h"
#include "play/panels/toolbox.h"

const silt_material *material_chosen(const Toolbox *toolbox) {
    return silt_material_get(toolbox->session->world, toolbox->tools->sand.material);
}

static void show_fact(void *user, silt_fact_kind kind, const char *sentence) {
    static const char *const headings[] = {[SILT_FACT_DOES] = "What it does",
                                           [SILT_FACT_SUFFERS] = "What acts on it",
                                           [SILT_FACT_ORIGIN] = "Where it comes from"};
    silt_fact_kind *last = user;
    if (kind != *last) {
        ui_space(4);
        ui_text(UI_ACCENT, headings[kind]);
    }
    *last = kind;
    ui_text(kind == SILT_FACT_NUMBERS ? UI_DIM : UI_PLAIN, sentence);
}

static void show_facts(const Toolbox *toolbox) {
    const silt_world *world = toolbox->session->world;
    const char *help = material_chosen(toolbox)->help;
    if (help && *help) ui_text(UI_PLAIN, help);
    ui_space(2);
    ui_text(UI_ACCENT, "Try this");
    ui_text(UI_PLAIN, palette_tip(world, toolbox->tools->sand.material).text);
    ui_space(2);
    silt_material *materials = mods_list(world);
    silt_fact_kind last = SILT_FACT_NUMBERS;
    if (materials)
        silt_describe_material(materials, silt_material_count(world), toolbox->tools->sand.material, show_fact, &last);
    free(materials);
}

/* A property's key with a capital letter, and spaces between its words. */
typedef struct Label {
    char text[32];
} Label;

static Label label_of(const silt_property *property) {
    Label label;
    snprintf(label.text, sizeof label.text, "%c%s", toupper((unsigned char)property->key[0]), property->key + 1);
    for (char *c = label.text; *c; c++)
        if (*c == '_') *c = ' ';
    return label;
}

/* Enough decimals to show the smallest step of a slider that goes up to `max`. */
static int decimals_for(const silt_property *property, double max) {
    if (property->type == SILT_PROPERTY_INTEGER) return 0;
    if (property->logarithmic) return 3;
    if (max >= 1000) return 0;
    return max > 10 ? 1 : 2;
}

static bool edit_number(const silt_property *property, silt_material *draft) {
    double value = silt_property_get(property, draft);
    double max = property->slider_max > 0 ? property->slider_max : property->max;
    char format[64];
    const char *unit = property->unit ? property->unit : "";
    if (value == 0 && property->if_unset)
        snprintf(format, sizeof format, "%s", property->if_unset);
    else if (property->logarithmic && max > 1e4) /* so many decades need significant digits */
        snprintf(format, sizeof format, "%%.4g %s", unit);
    else
        snprintf(format, sizeof format, "%%.%df %s", decimals_for(property, max), unit);
    const double min = property->slider_max > 0 ? fmax(property->min, -max) : property->min;
    if (!toolbox_slider(label_of(property).text, &value, min, max, property->logarithmic, format)) return false;
    silt_property_set(property, draft, property->type == SILT_PROPERTY_INTEGER ? round(value) : value);
    return true;
}

/* A number that a material may lack has a switch, and a slider only while that is on. */
static bool edit_optional_number(const silt_property *property, silt_material *draft) {
    char label[64];
    snprintf(label, sizeof label, "Has a %s", property->key);
    bool is_given = silt_property_is_given(property, draft);
    const bool switched = ui_switch(label, &is_given);
    silt_property_set_given(property, draft, is_given);
    if (!is_given) return switched;
    ui_help(property->help);
    return edit_number(property, draft) || switched;
}

static bool edit_switch(const silt_property *property, silt_material *draft) {
    bool value = silt_property_get(property, draft) != 0;
    if (!ui_switch(label_of(property).text, &value)) return false;
    silt_property_set(property, draft, value);
    return true;
}

/* The first choice stands for null, and the rest are the world's materials. */
static bool edit_material_name(const silt_world *world, const silt_property *property, silt_material *draft) {
    const char *choices[1 + SILT_MAX_MATERIALS] = {property->if_unset ? property->if_unset : "none"};
    int count = 1 + (int)silt_material_count(world);
    for (int i = 1; i < count; i++) choices[i] = silt_material_get(world, (silt_material_id)(i - 1))->name;
    const char *name = silt_property_get_text(property, draft);
    int choice = name ? 1 + silt_material_find(world, name) : 0;
    const Label label = label_of(property);
    toolbox_name(label.text);
    if (!ui_combo(label.text, &choice, choices, count)) return false;
    silt_property_set_text(property, draft, choice ? choices[choice] : NULL);
    return true;
}

static bool edit_color(silt_material *draft) {
    toolbox_name("Colour");
    if (draft->ramp.over == SILT_RAMP_NONE) return ui_color("Colour", &draft->color);
    ui_text(UI_DIM, "A ramp: edit it as text.");
    return false;
}

/* Returns whether it was changed. Texts, ranges and other lists have no widget; they are edited as text. */
static bool edit_property(const silt_world *world, const silt_property *property, silt_material *draft) {
    bool changed;
    switch (property->type) {
    case SILT_PROPERTY_NUMBER:
    case SILT_PROPERTY_INTEGER:
        changed = property->given_offset ? edit_optional_number(property, draft) : edit_number(property, draft);
        break;
    case SILT_PROPERTY_SWITCH: changed = edit_switch(property, draft); break;
    case SILT_PROPERTY_MATERIAL: changed = edit_material_name(world, property, draft); break;
    case SILT_PROPERTY_COLOR: return edit_color(draft);
    default: return false;
    }
    ui_help(property->help);
    return changed;
}

static bool edit_properties(const silt_world *world, silt_material *draft) {
    bool changed = false;
    for (size_t i = 0; i < silt_property_count(); i++) {
        const silt_property *property = silt_property_at(i);
        if (silt_property_applies(property, draft)) changed |= edit_property(world, property, draft);
    }
    return changed;
}

static void join_names(silt_names names, char *text, size_t size) {
    *text = 0;
    for (size_t i = 0; i < names.count; i++) {
        if (i) SDL_strlcat(text, ", ", size);
        SDL_strlcat(text, names.items[i], size);
    }
}

/* Cuts `text` at its commas. Returns how many names it has, up to SILT_MAX_NAMES. */
static size_t split_names(char *text, const char **names) {
    size_t count = 0;
    char *rest = NULL;
    for (char *name = SDL_strtok_r(text, ",", &rest); name && count < SILT_MAX_NAMES;
         name = SDL_strtok_r(NULL, ",", &rest)) {
        name += strspn(name, " ");
        for (size_t length = strlen(name); length && name[length - 1] == ' '; length--) name[length - 1] = 0;
        if (*name) names[count++] = name;
    }
    return count;
}

/* They are applied when the field is left, since half a word may be another material's name. */
static void edit_synonyms(Toolbox *toolbox) {
    MaterialPage *page = &toolbox->page;
    silt_material material = *material_chosen(toolbox);
    if (!page->types_synonyms) join_names(material.synonyms, page->synonyms, sizeof page->synonyms);
    toolbox_name("Synonyms");
    page->types_synonyms |= ui_field("synonyms", "with commas between", page->synonyms, sizeof page->synonyms);
    const bool is_left = ui_just_released();
    const bool is_active = ui_is_active();
    ui_help(silt_property_find("synonyms")->help);
    if (page->types_synonyms && is_left) {
        const char *names[SILT_MAX_NAMES];
        material.synonyms = (silt_names){names, split_names(page->synonyms, names)};
        session_begin_action(toolbox->session);
        mods_change(toolbox->session, toolbox->tools->sand.material, &material);
    }
    page->types_synonyms &= is_active;
}

/* A new definition rewrites every cell, so in a large world it waits for the end of the drag. */
static void show_editor(Toolbox *toolbox) {
    const double max_live_cells = 1 << 20;
    MaterialPage *page = &toolbox->page;
    if (!page->unapplied) page->draft = *material_chosen(toolbox);
    page->unapplied |= edit_properties(toolbox->session->world, &page->draft);
    bool held = SDL_GetMouseState(NULL, NULL) & SDL_BUTTON_LMASK;
    silt_rect grid = toolbox->tools->sand.grid;
    bool same = page->draft.name == material_chosen(toolbox)->name; /* a key can choose another during a drag */
    if (page->unapplied && (!held || (double)grid.width * grid.height <= max_live_cells)) {
        if (same && !page->in_action) session_begin_action(toolbox->session);
        if (same) mods_change(toolbox->session, toolbox->tools->sand.material, &page->draft);
        page->in_action = true;
        page->unapplied = false;
    }
    page->in_action &= held;
    if (!page->unapplied) edit_synonyms(toolbox);
}

void material_page(Toolbox *toolbox) {
    static const Choice views[] = {{"‹ Back", "Closes this page."},
                                   {"About", "What it does, from its own data."},
                                   {"Edit", "Change it in the running world."}};
    MaterialPage *page = &toolbox->page;
    const bool may_edit = !challenge_has_limits(toolbox->session->world);
    const int count = may_edit ? 3 : 2;
    const int pressed = toolbox_choices(views, count, count, 1 + page->editing);
    if (pressed == 0) page->open = false;
    if (pressed > 0) page->editing = pressed == 2;
    page->editing &= may_edit;
    Sprite sprite;
    palette_swatch(&(PaletteItem){.color = material_chosen(toolbox)->color, .material = material_chosen(toolbox)},
                   &sprite);
    ui_sprite(&sprite, 44, 28);
    ui_same_line();
    ui_label(UI_TITLE, material_chosen(toolbox)->name, -1);
    ui_begin_scroll(page->editing ? "editor" : "facts", may_edit ? -FOOT_HEIGHT : 0);
    if (page->editing)
        show_editor(toolbox);
    else
        show_facts(toolbox);
    ui_end_scroll();
    if (may_edit) material_buttons(toolbox);
}
