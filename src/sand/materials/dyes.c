#include "sand/materials/dyes.h"

/* Rows of eight: neutrals and browns, then the spectrum in bright, pale and deep tones. Saves hold the numbers. */
static const struct {
    const char *name;
    silt_color color;
} dyes[SILT_DYE_COUNT] = {
    {"white", {0xf4, 0xf2, 0xec}},    {"silver", {0xb9, 0xbf, 0xc8}},  {"grey", {0x7c, 0x82, 0x8c}},
    {"slate", {0x48, 0x50, 0x60}},    {"black", {0x20, 0x20, 0x26}},   {"umber", {0x5a, 0x3a, 0x26}},
    {"brown", {0x96, 0x60, 0x38}},    {"tan", {0xd2, 0xac, 0x7c}},

    {"red", {0xe8, 0x30, 0x34}},      {"orange", {0xfa, 0x82, 0x20}},  {"yellow", {0xfc, 0xd6, 0x2c}},
    {"green", {0x3c, 0xc4, 0x4a}},    {"cyan", {0x22, 0xcc, 0xdc}},    {"blue", {0x2c, 0x6c, 0xf0}},
    {"violet", {0x8e, 0x4a, 0xec}},   {"magenta", {0xe6, 0x3c, 0xb4}},

    {"coral", {0xff, 0x86, 0x78}},    {"peach", {0xff, 0xc0, 0x94}},   {"cream", {0xfc, 0xf0, 0xb0}},
    {"lime", {0xb0, 0xe8, 0x50}},     {"mint", {0x98, 0xec, 0xcc}},    {"sky", {0x88, 0xc4, 0xfc}},
    {"lavender", {0xc0, 0xa8, 0xf8}}, {"pink", {0xfc, 0xa4, 0xcc}},

    {"crimson", {0x98, 0x1c, 0x30}},  {"rust", {0xb4, 0x4c, 0x1c}},    {"ochre", {0xc4, 0x94, 0x20}},
    {"forest", {0x20, 0x70, 0x38}},   {"teal", {0x14, 0x80, 0x84}},    {"navy", {0x1e, 0x38, 0x88}},
    {"indigo", {0x4a, 0x2c, 0x94}},   {"plum", {0x80, 0x28, 0x6c}},
};

static bool is_dye(uint8_t dye) { return dye != SILT_NO_DYE && dye <= SILT_DYE_COUNT; }

silt_color silt_dye_color(uint8_t dye) { return is_dye(dye) ? dyes[dye - 1].color : (silt_color){0}; }
const char *silt_dye_name(uint8_t dye) { return is_dye(dye) ? dyes[dye - 1].name : NULL; }

void material_table_reserve_dyes(MaterialTable *table) {
    table->has_dyes = true;
    for (MaterialInfo *info = table->by_rank; info < table->by_rank + table->count; info++) {
        info->min_shade = (uint8_t)min_int(info->min_shade, FIRST_DYE_SHADE - 1);
        info->shade_count = (uint16_t)min_int(info->shade_count, FIRST_DYE_SHADE - info->min_shade);
    }
}

/* A cell keeps its grain, so that dyeing it again does not make it flicker. */
static int grain_of(const MaterialTable *table, Cell cell) {
    const MaterialInfo *info = &table->by_rank[cell.rank];
    if (shade_dye(table, cell.data.shade)) return cell.data.shade % DYE_GRAINS;
    return 2 * (cell.data.shade - info->min_shade) >= info->shade_count;
}

void cell_set_dye(const MaterialTable *table, Cell *cell, uint8_t dye, uint64_t bits) {
    if (!cell->rank || dye == shade_dye(table, cell->data.shade)) return;
    if (table->by_rank[cell->rank].has_memory)
        cell->data.shade = shade_of_page(dye, shade_page(table, cell->data.shade));
    else
        cell->data.shade =
            dye ? shade_of_dye(dye, grain_of(table, *cell)) : cell_spawn(table, cell->rank, bits).data.shade;
}
