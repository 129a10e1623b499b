/* The public ways to what a cell remembers. No page reaches the shades of the dyes, so these need no world. */
#include "sand/rules/products.h"

static const MaterialTable with_dyes = {.has_dyes = true};

bool silt_material_remembers(const silt_material *material) {
    for (size_t i = 0; i < material->rule_count; i++)
        if (material->rules[i].remembers) return true;
    return false;
}

silt_material_id silt_cell_remembered(silt_cell cell) {
    return (silt_material_id)remembered_id(&with_dyes, (CellData){.shade = cell.shade, .aux = cell.aux});
}

void silt_cell_remember(silt_cell *cell, silt_material_id material) {
    CellData data = {.shade = cell->shade};
    remember_id(&with_dyes, &data, material);
    cell->shade = data.shade;
    cell->aux = data.aux;
}
