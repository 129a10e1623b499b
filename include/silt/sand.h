/* Reading the sand layer. A world without one reads as a grid of 0 x 0 cells. */
#ifndef SILT_SAND_H
#define SILT_SAND_H

#include "silt/material.h"

SILT_BEGIN

#define SILT_MAX_GRID 16384 /* cells along either side */

typedef struct silt_cell {
    silt_material_id material;
    uint8_t shade;
    uint8_t aux;       /* for the material's own use */
    uint16_t life;     /* ticks left; 0 for what lasts */
    float temperature; /* exact: a multiple of 1/8 degree. An empty cell reads as the ambient value. */
} silt_cell;

/* Dyes. A dyed cell shows the dye in place of its material's colour, and is the same in all else. The dye is a part of
 * its shade, so it moves with the cell, and is lost when the cell turns into another. Once a world has had a dye, the
 * shades from 192 up stand for dyes, and no material draws them. */
#define SILT_NO_DYE 0
#define SILT_DYE_COUNT 32 /* they count from 1 */

silt_color silt_dye_color(uint8_t dye);

/* Null for SILT_NO_DYE, and past the last. */
const char *silt_dye_name(uint8_t dye);

uint8_t silt_cell_dye(const silt_world *world, silt_cell cell);

/* A cell whose material has a rule that `remembers` keeps the id of a material in its aux and its shade. It is
 * SILT_EMPTY for none. */
silt_material_id silt_cell_remembered(silt_cell cell);
void silt_cell_remember(silt_cell *cell, silt_material_id material);

/* A cell that a blast, a jet or a dot has thrown. It is in no place of the grid until it lands. */
typedef struct silt_flying_cell {
    silt_cell cell;
    double x, y;   /* in cells: it is over the one that these round down to */
    double vx, vy; /* cells a second */
} silt_flying_cell;

#define SILT_MAX_FLYING 1000000 /* past this, cells stay where they are */

bool silt_world_has_sand(const silt_world *world);

/* The whole grid: (0, 0, width, height). */
silt_rect silt_sand_bounds(const silt_world *world);

/* Outside the grid, a cell reads as empty. */
silt_cell silt_sand_cell(const silt_world *world, int32_t x, int32_t y);

/* In cells a second. A gas has the velocity of the air. It is (0, 0) for any other cell that is neither falling, thrown
 * nor flowing, and outside the grid. */
void silt_sand_velocity(const silt_world *world, int32_t x, int32_t y, double *vx, double *vy);

typedef struct silt_air {
    double vx, vy;   /* cells a second */
    double pressure; /* in cells of water above "sand.atmosphere": that of a sealed pocket, or of air that moves */
} silt_air;

/* The air at an empty cell or a gas. It is zeroed anywhere else, outside the grid, and without "sand.flow". */
silt_air silt_sand_air(const silt_world *world, int32_t x, int32_t y);

typedef struct silt_electricity {
    double voltage; /* volts, at the middle of the cell */
    double current; /* amperes, in whatever direction. The cell's heat in watts is its square times the resistance. */
    bool is_live;   /* it touches a source, directly or through other conductors and parts */
} silt_electricity;

/* As the last step left it. It is zeroed for an insulator, for a conductor that is not live, and outside the grid. */
silt_electricity silt_sand_electricity(const silt_world *world, int32_t x, int32_t y);

/* Fills `cells`, which has room for width * height, row by row. */
void silt_sand_read(const silt_world *world, silt_rect region, silt_cell *cells);

/* Likewise for one field of each cell: for a texture, or for NumPy. */
void silt_sand_read_materials(const silt_world *world, silt_rect region, silt_material_id *materials);
void silt_sand_read_temperatures(const silt_world *world, silt_rect region, float *temperatures);

/* Fills `counts`, which has room for one number for each material. Cells in flight are counted, and SILT_EMPTY gets
 * the places that would be left if they all landed. */
void silt_sand_counts(const silt_world *world, uint64_t *counts);

size_t silt_sand_flying_count(const silt_world *world);

/* `index` is below silt_sand_flying_count. Any step or command can change it. */
silt_flying_cell silt_sand_flying_at(const silt_world *world, size_t index);

/* About how many cells the next step will look at; 0 when everything sleeps. */
uint64_t silt_sand_awake(const silt_world *world);

/* Rectangles that together cover every cell that has changed since the world reached `tick`, and may cover more.
 * Returns how many there are, and writes the first `capacity` of them; with none to write, `rects` may be null. */
size_t silt_sand_changes(const silt_world *world, uint64_t tick, silt_rect *rects, size_t capacity);

size_t silt_material_count(const silt_world *world);

/* Null if there is no such id. Valid until the world is destroyed, rewound, or given new materials. */
const silt_material *silt_material_get(const silt_world *world, silt_material_id id);

/* The id of a material, whatever the letter case; SILT_NO_MATERIAL if there is none. */
silt_material_id silt_material_find(const silt_world *world, const char *name);
#define SILT_NO_MATERIAL 0xfffe

SILT_END

#endif
