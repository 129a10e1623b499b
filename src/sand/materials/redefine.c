/* New definitions for the materials of a world that is running. Ranks follow density, so every cell is written anew. */
#include <string.h>

#include "sand/circuits/circuits.h"
#include "sand/materials/dyes.h"

static bool take_hooks(MaterialTable *table, const MaterialTable *old, silt_error *error) {
    for (size_t id = 1; id < old->count; id++) {
        silt_hook hook = old->by_rank[old->rank_of[id]].hook;
        if (!hook.run) continue;
        hook.name = arena_text(&table->arena, hook.name, strlen(hook.name), error);
        if (!hook.name) return false;
        material_set_hook(&table->by_rank[table->rank_of[id]], hook);
        table->has_hooks = true;
    }
    return true;
}

bool sand_redefine(Sand *sand, const silt_material *materials, size_t count, silt_error *error) {
    MaterialTable table;
    if (!material_table_create(&table, materials, count, &sand->runtime.allocator, error) ||
        !take_hooks(&table, &sand->materials, error)) {
        material_table_destroy(&table);
        return false;
    }
    for (int y = 0; y < sand->grid.height; y++)
        for (int x = 0; x < sand->grid.width; x++) {
            Cell cell = grid_get(&sand->grid, x, y);
            if (!cell.rank) continue;
            cell.rank = table.rank_of[sand->materials.by_rank[cell.rank].id];
            if (!table.by_rank[cell.rank].latent_step) cell_set_latent(&cell, 0);
            grid_set(&sand->grid, &table, x, y, cell);
            if (material_is_wall(&table.by_rank[cell.rank]))
                grid_note_rewritten(&sand->grid, column_of(x), y, bit_of(x));
        }
    for (size_t i = 0; i < sand->flying.count; i++) {
        Cell *cell = &sand->flying.items[i].cell;
        cell->rank = table.rank_of[sand->materials.by_rank[cell->rank].id];
    }
    if (sand->materials.has_dyes) material_table_reserve_dyes(&table);
    material_table_destroy(&sand->materials);
    sand->materials = table;
    material_table_weigh_gases(&sand->materials, sand->settings.air_density);
    circuits_reset(sand);
    sand_wake_all(sand);
    return true;
}
