/* The page of the chosen material: what it does, and its numbers to edit. */
#include <math.h>
#include <stdlib.h>

#include "common/mods.h"
#include "play/panels/toolbox.h"

const silt_material *material_chosen(const Toolbox *toolbox) {
    return silt_material_get(toolbox->session->world, toolbox->sand.material);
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

static void facts(const Toolbox *toolbox) {
    const silt_world *world = toolbox->session->world;
    const char *help = material_chosen(toolbox)->help;
    if (help && *help) ui_text(UI_PLAIN, help);
    silt_material *materials = mods_list(world);
    silt_fact_kind last = SILT_FACT_NUMBERS;
    if (materials)
        silt_describe_material(materials, silt_material_count(world), toolbox->sand.material, show_fact, &last);
    free(materials);
}

static bool whole_slider(const char *name, int *value, int least, int most, bool logarithmic, const char *format) {
    double number = *value;
    if (!toolbox_slider(name, &number, least, most, logarithmic, format)) return false;
    *value = (int)lround(number);
    return true;
}

/* For a number of which 0 stands for something else. */
static bool optional_slider(const char *name, double *value, double most, const char *format, const char *if_zero,
                            const char *help) {
    bool changed = toolbox_slider(name, value, 0, most, false, *value > 0 ? format : if_zero);
    ui_help(help);
    return changed;
}

static bool rubble_choice(const silt_world *world, silt_material *draft) {
    const char *names[1 + SILT_MAX_MATERIALS] = {"It flies as it is"};
    int count = 1 + (int)silt_material_count(world);
    for (int i = 1; i < count; i++) names[i] = silt_material_get(world, (silt_material_id)(i - 1))->name;
    int choice = draft->rubble ? 1 + silt_material_find(world, draft->rubble) : 0;
    toolbox_name("Rubble");
    bool changed = ui_combo("Rubble", &choice, names, count);
    ui_help("What a blast breaks it into.");
    if (changed) draft->rubble = choice ? names[choice] : NULL;
    return changed;
}

static bool blast_sliders(const silt_world *world, silt_material *draft) {
    const double most_toughness = 2 * SILT_MAX_BLAST, most_ignition = 2000;
    bool changed = optional_slider("Explosive", &draft->explosive, SILT_MAX_BLAST, "%.1f cells", "No",
                                   "How far the blast of one cell reaches.");
    if (draft->explosive > 0) {
        changed |= optional_slider("Ignition", &draft->ignition, most_ignition, "%.0f °C", "The usual",
                                   "It explodes when it, or a cell around it, is hotter.");
        changed |= whole_slider("Shrapnel", &draft->shrapnel, 0, SILT_MAX_SHRAPNEL, true, "%.0f cells");
        ui_help("Further cells of what it leaves, which each cell throws as it explodes.");
    }
    if (draft->family != SILT_FAMILY_STATIC && draft->family != SILT_FAMILY_ORGANIC) return changed;
    changed |= optional_slider("Toughness", &draft->toughness, most_toughness, "%.1f", "By its density",
                               "It breaks in a blast that still has more than so many cells to go.");
    return rubble_choice(world, draft) || changed;
}

static bool food_slider(silt_material *draft) {
    const double most_nutrition = 50;
    return silt_material_has_trait(draft, SILT_TRAIT_EDIBLE) &&
           optional_slider("Nutrition", &draft->nutrition, most_nutrition, "%.1f", "The usual",
                           "The energy that a grazing dot gets from one cell.");
}

/* Returns whether any was changed. */
static bool sliders(const silt_world *world, silt_material *draft) {
    bool changed = false, flows = draft->family == SILT_FAMILY_LIQUID || draft->family == SILT_FAMILY_GAS;
    toolbox_name("Colour");
    if (draft->ramp.over == SILT_RAMP_NONE)
        changed |= ui_color("Colour", &draft->color);
    else
        ui_text(UI_DIM, "A ramp: edit it as text.");
    if (draft->family == SILT_FAMILY_EMPTY) return changed;
    changed |= toolbox_slider("Density", &draft->density, 0.001, 100, true, "%.3f");
    if (flows) changed |= whole_slider("Spread", &draft->spread, 0, SILT_MAX_SPREAD, false, "%.0f cells");
    if (flows || draft->family == SILT_FAMILY_POWDER)
        changed |= toolbox_slider("Viscosity", &draft->viscosity, 0, 1, false, "%.2f");
    changed |= toolbox_slider("Temperature", &draft->temperature, SILT_MIN_TEMPERATURE, SILT_MAX_TEMPERATURE, false,
                              "%.0f °C");
    changed |= toolbox_slider("Conductivity", &draft->conductivity, 0, 1, false, "%.2f");
    changed |= toolbox_slider("Cooling", &draft->cooling, 0, SILT_MAX_COOLING, false, "%.2f");
    changed |= toolbox_slider("Glow", &draft->glow, 0, 10, false, "%.1f");
    changed |= blast_sliders(world, draft);
    changed |= food_slider(draft);
    changed |= ui_switch("Holds its temperature", &draft->holds);
    return changed;
}

/* A new definition rewrites every cell, so in a large world it waits for the end of the drag. */
static void editor(Toolbox *toolbox) {
    const double most_live_cells = 1 << 20;
    MaterialPage *page = &toolbox->page;
    if (!page->unapplied) page->draft = *material_chosen(toolbox);
    page->unapplied |= sliders(toolbox->session->world, &page->draft);
    bool held = SDL_GetMouseState(NULL, NULL) & SDL_BUTTON_LMASK;
    silt_rect grid = toolbox->sand.grid;
    bool same = page->draft.name == material_chosen(toolbox)->name; /* a key can choose another during a drag */
    if (page->unapplied && (!held || (double)grid.width * grid.height <= most_live_cells)) {
        if (same && !page->in_action) session_begin_action(toolbox->session);
        if (same) mods_change(toolbox->session, toolbox->sand.material, &page->draft);
        page->in_action = true;
        page->unapplied = false;
    }
    page->in_action &= held;
}

void material_page(Toolbox *toolbox) {
    static const ToolLabel views[] = {{"‹ Palette", 0, "Back to all the materials."},
                                      {"About", 0, "What it does, from its own data."},
                                      {"Edit", 0, "Change it in the running world."}};
    MaterialPage *page = &toolbox->page;
    int pressed = toolbox_tool_buttons(views, 3, 3, 1 + page->editing);
    if (pressed == 0) page->open = false;
    if (pressed > 0) page->editing = pressed == 2;
    ui_space(0);
    ui_swatch(material_chosen(toolbox)->color);
    ui_same_line();
    ui_text(UI_HEADING, material_chosen(toolbox)->name);
    ui_begin_scroll(page->editing ? "editor" : "facts", -FOOT_HEIGHT);
    if (page->editing)
        editor(toolbox);
    else
        facts(toolbox);
    ui_end_scroll();
    material_buttons(toolbox);
}
