/* Hooks: a function of your own for a material, for what rules cannot say. examples/hook.c has one.
 *
 * In each step, alongside the rules, a hook is called for the cells of its material. It reads the world as it was
 * before any rule fired, and proposes writes. They happen together, or, if another cell got to one of them first, not
 * at all.
 *
 * A hook may be called on any thread, and more than once for a cell. The run stays exact as long as what the hook
 * proposes and returns depends only on the functions below, and on data that does not change. */
#ifndef SILT_HOOK_H
#define SILT_HOOK_H

#include "silt/sand.h"

SILT_BEGIN

#define SILT_HOOK_REACH 3  /* a hook sees and writes cells this far from its own, along either axis */
#define SILT_HOOK_WRITES 4 /* cells that one call can change */

/* The cell for which a hook was called. Places are relative to it. Valid during that call only. */
typedef struct silt_site silt_site;

typedef struct silt_hook {
    const char *name; /* by which a saved world asks for it */

    /* Returns whether the cell is busy. False promises that, whatever the random numbers, it has nothing to do until a
     * cell within its reach changes; it may then sleep. Its writes count only if it returns true. */
    bool (*run)(silt_site *site, void *user);
    void *user;
} silt_hook;

/* Gives a material this hook in place of any other. Null takes it away. It fails as SILT_ERROR_INVALID if the world
 * has no such material, or the hook lacks a name or a function. */
bool silt_world_set_hook(silt_world *world, silt_material_id material, const silt_hook *hook, silt_error *error);

/* Beyond the reach, or outside the grid, the material reads as SILT_NO_MATERIAL. */
silt_cell silt_site_cell(const silt_site *site, int dx, int dy);

/* From 0 to below 1: always the same for this seed, step, cell and `purpose`. */
double silt_site_random(const silt_site *site, uint32_t purpose);

/* Each of these proposes a write, on top of those before it. It returns false, and proposes nothing, if a place is out
 * of reach or outside the grid, a material does not exist, or it would make more than SILT_HOOK_WRITES. */
bool silt_site_spawn(silt_site *site, int dx, int dy, silt_material_id material);
bool silt_site_set(silt_site *site, int dx, int dy, silt_cell cell);
bool silt_site_swap(silt_site *site, int dx, int dy); /* with the hook's own cell */

/* A swap, if that cell is empty, or is displaceable and lighter than the hook's own. */
bool silt_site_move(silt_site *site, int dx, int dy);

SILT_END

#endif
