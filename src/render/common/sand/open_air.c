#include "render/common/sand/open_air.h"

enum { MOST_LOOSE = AIR_BLOCK * AIR_BLOCK / 4 }; /* cells, in a block that is open */

#define LOW_BITS UINT64_C(0x0101010101010101)

/* Replaces each byte by the number of its bits that are set. */
static uint64_t count_by_byte(uint64_t bits) {
    bits -= bits >> 1 & LOW_BITS * 0x55;
    bits = (bits & LOW_BITS * 0x33) + (bits >> 2 & LOW_BITS * 0x33);
    return (bits + (bits >> 4)) & LOW_BITS * 0x0f;
}

/* A bit for each open block across a tile. Of what lies outside the grid, only the sky is open. */
static unsigned open_blocks(const Sand *sand, int column, int block_row) {
    const int top = block_row * AIR_BLOCK, end = min_int(top + AIR_BLOCK, sand_height(sand));
    if (top < 0) return UINT8_MAX;
    if (top >= end || column < 0 || column >= sand_columns(sand)) return 0;
    uint64_t counts = LOW_BITS * (127 - MOST_LOOSE); /* so that one cell too many sets the byte's highest bit */
    for (int y = top; y < end; y++) counts += count_by_byte(sand_select(sand, column, y, FALLING_CELLS));
    const uint64_t open = ~counts >> 7 & LOW_BITS;
    return (unsigned)(open * UINT64_C(0x0102040810204080) >> 56); /* gathers the lowest bit of each byte */
}

/* Marks the blocks of one row that are open, or have an open one to the left or right. */
static void widen_row(const OpenAir *air, const Sand *sand, int block_row, uint8_t *row) {
    unsigned left = open_blocks(sand, air->first_column - 1, block_row);
    unsigned own = open_blocks(sand, air->first_column, block_row);
    for (int i = 0; i < air->pitch; i++) {
        const unsigned right = open_blocks(sand, air->first_column + i + 1, block_row);
        row[i] = (uint8_t)(left >> 7 | own >> 1 | own | own << 1 | right << 7);
        left = own;
        own = right;
    }
}

bool open_air_find(OpenAir *air, const Sand *sand, const Axis *columns, const Axis *rows,
                   const silt_allocator *allocator, silt_error *error) {
    if (!columns->cell_count || !rows->cell_count) return true;
    air->first_column = column_of((int)columns->first_cell);
    air->pitch = column_of((int)(columns->first_cell + columns->cell_count - 1)) + 1 - air->first_column;
    air->first_row = (int)rows->first_cell / AIR_BLOCK;
    const size_t height = (rows->first_cell + rows->cell_count - 1) / AIR_BLOCK + 1 - (size_t)air->first_row;
    const size_t pitch = (size_t)air->pitch;
    if (!list_reserve(allocator, &air->blocks, (height + 2) * pitch, error)) return false;

    /* Each row is first stored one place late, so that it can be merged with the next two where it lies. */
    uint8_t *blocks = air->blocks.items;
    for (size_t i = 0; i < height + 2; i++) widen_row(air, sand, air->first_row - 1 + (int)i, blocks + i * pitch);
    for (size_t i = 0; i < height * pitch; i++) blocks[i] |= blocks[i + pitch] | blocks[i + 2 * pitch];
    return true;
}
