/* New definitions for the materials of a world that is running. Kinds follow density, so every cell is written anew. */
#include <string.h>

#include "sand/sand.h"

static bool take_hooks(Palette *palette, const Palette *old, silt_error *error) {
    for (size_t id = 1; id < old->count; id++) {
        silt_hook hook = old->kinds[old->kind_of[id]].hook;
        if (!hook.run) continue;
        hook.name = arena_text(&palette->arena, hook.name, strlen(hook.name), error);
        if (!hook.name) return false;
        kind_set_hook(&palette->kinds[palette->kind_of[id]], hook);
        palette->has_hooks = true;
    }
    return true;
}

bool sand_redefine(Sand *sand, const silt_material *materials, size_t count, silt_error *error) {
    Palette palette;
    if (!palette_create(&palette, materials, count, &sand->runtime.allocator, error) ||
        !take_hooks(&palette, &sand->palette, error)) {
        palette_destroy(&palette);
        return false;
    }
    for (int y = 0; y < sand->grid.height; y++)
        for (int x = 0; x < sand->grid.width; x++) {
            Cell cell = grid_get(&sand->grid, x, y);
            if (!cell.kind) continue;
            cell.kind = palette.kind_of[sand->palette.kinds[cell.kind].id];
            grid_set(&sand->grid, &palette, x, y, cell);
        }
    for (size_t i = 0; i < sand->flyers.count; i++) {
        Cell *cell = &sand->flyers.items[i].cell;
        cell->kind = palette.kind_of[sand->palette.kinds[cell->kind].id];
    }
    palette_destroy(&sand->palette);
    sand->palette = palette;
    sand_wake_all(sand);
    return true;
}
