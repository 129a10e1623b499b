#include "common/tools/palette/palette.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "common/challenge.h"

/* The group of a material that names none. */
static const char own_group[] = "custom";

/* The order of the tabs. Any other group is a scene's own, and comes before them. */
static const char *const known_groups[] = {"creatures", "explosives", "powders",      "liquids",  "heat and cold",
                                           "solids",    "life",       "gases",        "circuits", "machines",
                                           "special",   "chemistry",  "nuclear",      "building", "metals",
                                           "oddities",  "food",       "other states", "dots"};
enum { KNOWN_GROUPS = sizeof known_groups / sizeof *known_groups };

/* Creatures have no appeal of their own. This ranks them with the materials that a newcomer asks for. */
enum { CREATURE_APPEAL = 95 };

static const char *or_else(const char *text, const char *fallback) { return text && *text ? text : fallback; }

static void add_material(Palette *palette, const silt_world *world, silt_material_id id) {
    const silt_material *material = silt_material_get(world, id);
    palette->items[palette->count++] = (PaletteItem){.kind = ITEM_MATERIAL,
                                                     .id = id,
                                                     .name = material->name,
                                                     .group = or_else(material->group, own_group),
                                                     .help = or_else(material->help, ""),
                                                     .color = material->color,
                                                     .appeal = material->appeal,
                                                     .is_hidden = material->hidden && !palette->has_limits,
                                                     .material = material};
}

static void add_type(Palette *palette, ItemKind kind, const silt_dot_type *type, uint32_t id) {
    palette->items[palette->count++] = (PaletteItem){.kind = kind,
                                                     .id = id,
                                                     .name = type->name,
                                                     .group = kind == ITEM_CREATURE ? "creatures" : "dots",
                                                     .help = or_else(type->help, ""),
                                                     .color = type->color,
                                                     .appeal = kind == ITEM_CREATURE ? CREATURE_APPEAL : 0,
                                                     .type = type};
}

static void list_items(Palette *palette, const silt_world *world) {
    palette->count = 0;
    for (size_t id = 1; !palette->has_limits && id < silt_material_count(world); id++)
        add_material(palette, world, (silt_material_id)id);
    for (size_t i = 0; palette->has_limits && challenge_material(world, i) != SILT_NO_MATERIAL; i++)
        add_material(palette, world, challenge_material(world, i));
    if (!challenge_allows_tool(world, SILT_TOOL_DOTS)) return;
    for (size_t i = 0; i < palette->shelf.count; i++) add_type(palette, ITEM_CREATURE, palette->shelf.items[i], 0);
    for (uint32_t id = 0; id < silt_dot_type_count(world); id++) {
        const silt_dot_type *type = silt_dot_type_get(world, id);
        if (!type->creature || !silt_world_has_sand(world)) add_type(palette, ITEM_DISC, type, id);
    }
}

const PaletteItem *palette_find(const Palette *palette, ItemKind kind, const char *name) {
    for (size_t i = 0; i < palette->count; i++)
        if (palette->items[i].kind == kind && strcasecmp(palette->items[i].name, name) == 0) return &palette->items[i];
    return NULL;
}

static void assign_digits_in_turn(Palette *palette) {
    for (size_t i = 0; i < PALETTE_DIGITS; i++) palette->digits[i] = i < palette->count ? &palette->items[i] : NULL;
}

static void assign_digits(Palette *palette) {
    enum { FIXED = 4 };
    static const char *const defaults[PALETTE_DIGITS] = {"sand", "stone", "water", "oil", "fire",
                                                         "wood", "lava",  "seed",  "wall"};
    int next = 0;
    for (int i = 0; i < FIXED; i++) palette->digits[next++] = palette_find(palette, ITEM_MATERIAL, defaults[i]);
    for (size_t i = 0; i < palette->count && next < PALETTE_DIGITS; i++)
        if (strcmp(palette->items[i].group, own_group) == 0 && !palette->items[i].is_hidden)
            palette->digits[next++] = &palette->items[i];
    for (int i = FIXED; next < PALETTE_DIGITS; i++)
        palette->digits[next++] = palette_find(palette, ITEM_MATERIAL, defaults[i]);
}

/* Equals stay in the order of their definitions. */
static int by_appeal(const void *first, const void *second) {
    const PaletteItem *a = *(const PaletteItem *const *)first;
    const PaletteItem *b = *(const PaletteItem *const *)second;
    if (a->appeal != b->appeal) return b->appeal - a->appeal;
    return (a > b) - (a < b);
}

static int group_rank(const char *group) {
    for (int rank = 0; rank < KNOWN_GROUPS; rank++)
        if (strcasecmp(known_groups[rank], group) == 0) return rank;
    return -1;
}

static int by_group(const void *first, const void *second) {
    const PaletteItem *a = *(const PaletteItem *const *)first;
    const PaletteItem *b = *(const PaletteItem *const *)second;
    const int order = strcasecmp(a->group, b->group);
    if (order == 0) return by_appeal(first, second);
    const int ranks = group_rank(a->group) - group_rank(b->group);
    return ranks ? ranks : order;
}

static PaletteTab *begin_tab(Palette *palette, const char *title, const PaletteItem **items) {
    PaletteTab *tab = &palette->tabs[palette->tab_count++];
    *tab = (PaletteTab){.items = items};
    snprintf(tab->title, sizeof tab->title, "%c%s", toupper((unsigned char)*title), title + 1);
    return tab;
}

/* The last tab takes in the groups for which there is no room. */
static void make_group_tabs(Palette *palette) {
    const PaletteItem **items = palette->on_tabs + PALETTE_BEST;
    size_t count = 0;
    for (size_t i = 0; i < palette->count; i++)
        if (!palette->items[i].is_hidden) items[count++] = &palette->items[i];
    qsort((void *)items, count, sizeof(const PaletteItem *), by_group);
    PaletteTab *tab = NULL;
    for (size_t i = 0; i < count; i++) {
        const bool begins_group = !tab || strcasecmp(items[i]->group, items[i - 1]->group) != 0;
        if (!tab || (begins_group && palette->tab_count < PALETTE_MAX_TABS))
            tab = begin_tab(palette, items[i]->group, items + i);
        else if (begins_group)
            snprintf(tab->title, sizeof tab->title, "More");
        tab->count++;
    }
}

static bool add_once(PaletteTab *tab, const PaletteItem *item) {
    for (size_t i = 0; i < tab->count; i++)
        if (tab->items[i] == item) return false;
    if (!item || item->is_hidden || tab->count == PALETTE_BEST) return false;
    tab->items[tab->count++] = item;
    return true;
}

/* What the digits choose, and then the best that is left on each of the first tabs, so that no group crowds out the
 * others. Creatures and explosives give more. */
static void fill_best_tab(Palette *palette) {
    enum { GENEROUS_TABS = 2, MOST_OF_ONE = 3 };
    PaletteTab *best = palette->tabs;
    for (int i = 0; i < PALETTE_DIGITS; i++) add_once(best, palette->digits[i]);
    for (int i = 1; i < palette->tab_count; i++) {
        const PaletteTab *tab = &palette->tabs[i];
        const int rank = group_rank(tab->title);
        int wanted = rank >= 0 && rank < GENEROUS_TABS ? MOST_OF_ONE : 1;
        for (size_t k = 0; k < tab->count && wanted; k++) wanted -= add_once(best, tab->items[k]);
    }
}

static int chroma_of(silt_color color) {
    return abs(color.r - color.g) + abs(color.g - color.b) + abs(color.b - color.r);
}

static void choose_color(PaletteTab *tab) {
    const size_t few = 3;
    const int vivid = 90;
    tab->color = tab->items[0]->color;
    for (size_t i = 1; i < tab->count && i < few && chroma_of(tab->color) < vivid; i++)
        if (chroma_of(tab->items[i]->color) > chroma_of(tab->color)) tab->color = tab->items[i]->color;
}

/* A palette that fits on one tab needs no others. */
static void make_tabs(Palette *palette) {
    palette->tab_count = 0;
    PaletteTab *best = begin_tab(palette, "best", palette->on_tabs);
    if (palette->count <= PALETTE_BEST) {
        for (size_t i = 0; i < palette->count; i++) add_once(best, &palette->items[i]);
    } else {
        make_group_tabs(palette);
        fill_best_tab(palette);
    }
    if (!best->count) palette->tab_count = 0;
    for (int i = 0; i < palette->tab_count; i++) choose_color(&palette->tabs[i]);
}

bool palette_refresh(Palette *palette, Session *session) {
    const silt_world *world = session->world;
    if (palette->generation == session->generation && palette->type_count == silt_dot_type_count(world) &&
        palette->has_limits == challenge_has_limits(world))
        return false;
    palette->has_limits = challenge_has_limits(world);
    palette->generation = session->generation;
    palette->type_count = silt_dot_type_count(world);
    palette->shelf.generation = 0;
    creature_shelf_refresh(&palette->shelf, session);
    list_items(palette, world);
    if (palette->has_limits || !silt_world_has_sand(world))
        assign_digits_in_turn(palette);
    else
        assign_digits(palette);
    make_tabs(palette);
    return true;
}

void palette_release(Palette *palette) { creature_shelf_release(&palette->shelf); }

int palette_tab_of(const Palette *palette, const PaletteItem *item) {
    for (int i = palette->tab_count; i-- > 0;)
        for (size_t k = 0; k < palette->tabs[i].count; k++)
            if (palette->tabs[i].items[k] == item) return i;
    return -1;
}

int palette_tab_titled(const Palette *palette, const char *title) {
    for (int i = 0; i < palette->tab_count; i++)
        if (strcmp(palette->tabs[i].title, title) == 0) return i;
    return 0;
}
