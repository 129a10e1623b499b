#include "silt/sand.h"

silt_color silt_dye_color(uint8_t dye) { return (silt_color){(uint8_t)(dye * 7), 100, 100}; }
const char *silt_dye_name(uint8_t dye) { return dye && dye <= SILT_DYE_COUNT ? "dye" : NULL; }
uint8_t silt_cell_dye(const silt_world *world, silt_cell cell) {
    (void)world;
    (void)cell;
    return 0;
}
