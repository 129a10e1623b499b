/* All that can be painted into a world, in the order in which it is offered: on tabs, on the digits, and to a search.
 */
#pragma once

#include "common/tools/dots/creatures.h"
#include "common/tools/sprite.h"

enum {
    PALETTE_DIGITS = 9,
    PALETTE_BEST = 24, /* items on the first tab */
    PALETTE_MAX_TABS = 24,
    PALETTE_MAX_ITEMS = SILT_MAX_MATERIALS + 2 * SILT_MAX_DOT_TYPES
};

typedef enum ItemKind { ITEM_MATERIAL, ITEM_CREATURE, ITEM_DISC } ItemKind;

typedef struct PaletteItem {
    ItemKind kind;
    uint32_t id;                     /* of a material, or of a disc's type */
    const char *name, *group, *help; /* never null */
    silt_color color;
    int appeal;
    bool is_hidden;                /* only a search finds it */
    const silt_material *material; /* one of these two is null */
    const silt_dot_type *type;
} PaletteItem;

typedef struct PaletteTab {
    char title[SILT_MAX_NAME];
    silt_color color;          /* of one of its first few that is not dull */
    const PaletteItem **items; /* the best first */
    size_t count;              /* above 0 */
} PaletteTab;

/* Start one zeroed, and do not move it. */
typedef struct Palette {
    uint64_t generation; /* of the session, when it was made */
    size_t type_count;   /* of the world, likewise */
    bool has_limits;     /* a challenge does, and the palette holds only what that hands out */
    CreatureShelf shelf;
    PaletteItem items[PALETTE_MAX_ITEMS];
    size_t count;

    /* Keys 1 to 4 are the same in every world with sand, and a scene's own materials take the next. Null for none. */
    const PaletteItem *digits[PALETTE_DIGITS];

    PaletteTab tabs[PALETTE_MAX_TABS];
    int tab_count;
    const PaletteItem *on_tabs[PALETTE_MAX_ITEMS + PALETTE_BEST]; /* what the tabs point into */
} Palette;

/* Call it before any other, whenever the session may have changed. Returns whether it was made anew, which ends the
 * life of the items and tabs that it had. */
bool palette_refresh(Palette *palette, Session *session);
void palette_release(Palette *palette);

/* Null if there is none. Letter case is ignored. */
const PaletteItem *palette_find(const Palette *palette, ItemKind kind, const char *name);

/* The index of the last tab that holds an item, which is that of its group; -1 for a hidden one. */
int palette_tab_of(const Palette *palette, const PaletteItem *item);

/* The index of the tab with this title, or else 0. */
int palette_tab_titled(const Palette *palette, const char *title);

/* Writes the items that match, the best first, and returns how many. In order, it prefers the very name, the very
 * synonym, a name that begins so, one that holds it, a synonym that begins so, and a word of the group or the help.
 * Among equals, what is hidden comes last. Spaces round the search are ignored, and an empty one finds nothing. */
size_t palette_search(const Palette *palette, const char *search, const PaletteItem *found[PALETTE_MAX_ITEMS]);

/* A heap, a pool, a cloud or a block of a material, by its nature; a creature at rest; or a disc. */
void palette_swatch(const PaletteItem *item, Sprite *sprite);

typedef struct Tip {
    char text[1024];
} Tip;

/* What to try with a material: its own tip, or else one that follows from its definition and those of the others. */
Tip palette_tip(const silt_world *world, silt_material_id id);
