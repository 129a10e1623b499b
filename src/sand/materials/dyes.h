/* Dyes. A plane of their own would slow every move, so a dye is kept in the cell's shade: the highest shades stand for
 * the dyes, each in a darker and a lighter *grain*.
 *
 * They are set aside only when a world first gets a dye. Until then every shade is a brightness, as it is in saves of
 * formats 1 and 2 and to a hook, and drawing looks for no dye.
 *
 * A cell that remembers a material keeps a part of its id, the *page*, in its shade. If it is dyed, that is its grain.
 */
#pragma once

#include "sand/materials/properties.h"
#include "sand/materials/table.h"
#include "silt/sand.h"

enum { DYE_GRAINS = 2, FIRST_DYE_SHADE = 256 - SILT_DYE_COUNT * DYE_GRAINS };

/* From now on no new cell draws the shade of a dye. */
void material_table_reserve_dyes(MaterialTable *table);

/* For each cell that is there at that time. Returns whether its shade had to change. */
static inline bool data_vacate_dyes(CellData *data) {
    if (data->shade < FIRST_DYE_SHADE) return false;
    data->shade = FIRST_DYE_SHADE - 1;
    return true;
}

static inline uint8_t shade_dye(const MaterialTable *table, uint8_t shade) {
    if (shade < FIRST_DYE_SHADE || !table->has_dyes) return SILT_NO_DYE;
    return (uint8_t)((shade - FIRST_DYE_SHADE) / DYE_GRAINS + 1);
}

static inline uint8_t shade_of_dye(uint8_t dye, int grain) {
    return (uint8_t)(FIRST_DYE_SHADE + (dye - 1) * DYE_GRAINS + grain);
}

static inline int shade_page(const MaterialTable *table, uint8_t shade) {
    return shade_dye(table, shade) ? shade % DYE_GRAINS : max_int(shade - PLAIN_SHADE, 0);
}

/* The dye is lost if there is no room for both. */
static inline uint8_t shade_of_page(uint8_t dye, int page) {
    if (dye && page < DYE_GRAINS) return shade_of_dye(dye, page);
    return (uint8_t)(PLAIN_SHADE + page);
}

/* The shade at which a cell's colour, or its dye's, is shown. The grains of a dye vary as much as the material does. */
static inline int cell_brightness(const MaterialTable *table, Cell cell) {
    if (!shade_dye(table, cell.data.shade)) return cell.data.shade;
    const int deviation = min_int(table->by_rank[cell.rank].shade_count / 4, PLAIN_SHADE / 8);
    return PLAIN_SHADE + (cell.data.shade % DYE_GRAINS ? deviation : -deviation);
}

/* Dyes a cell, or takes its dye away and draws a new shade from `bits`. An empty cell stays as it is. */
void cell_set_dye(const MaterialTable *table, Cell *cell, uint8_t dye, uint64_t bits);
