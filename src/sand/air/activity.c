/* Which blocks are active. Loose gas, a field or a puff starts the air in a block and its neighbours. From there the
 * active region follows the motion, and shrinks as that dies down. Nothing depends on the order of the list. */
#include <string.h>

#include "sand/air/air.h"

void air_stir(Air *air, int column, int row, bool is_driven) {
    for (int y = max_int(row - 1, 0); y <= min_int(row + 1, air->rows - 1); y++)
        for (int x = max_int(column - 1, 0); x <= min_int(column + 1, air->columns - 1); x++) {
            AirBlock *block = air_block(air, x, y);
            if (!block->active_for) air->active.items[air->active.count++] = (ActiveBlock){(int16_t)x, (int16_t)y};
            block->active_for = AIR_ACTIVE_UPDATES;
            if (is_driven) block->driven_for = AIR_DRIVEN_UPDATES;
        }
}

bool air_wake_loose_gas(Sand *sand, silt_error *error) {
    TileSet *loose = &sand->air->loose_gas;
    if (tileset_is_empty(loose)) return true;
    if (!air_prepare(sand, error)) return false;
    for (int top = 0; top < sand->grid.height; top += BLOCK_ROWS) {
        const int bottom = min_int(top + BLOCK_ROWS, sand->grid.height) - 1;
        Columns columns;
        columns.count = 0;
        for (int word = 0; word < loose->words; word++)
            columns_append(&columns, loose, word, tileset_word_over_rows(loose, word, top, bottom));
        for (int i = 0; i < columns.count; i++) air_stir(sand->air, columns.at[i], top / BLOCK_ROWS, true);
    }
    tileset_clear(loose);
    return true;
}

static void clear_row(float *from, int count) { memset(from, 0, (size_t)count * sizeof *from); }

/* The sides that it shares with the blocks to its right and below are theirs, and close too. */
static void deactivate(Sand *sand, ActiveBlock place) {
    static const uint64_t closed[BLOCK_ROWS] = {0};
    const Air *air = sand->air;
    const AirPlanes *planes = &air->planes;
    float *const each[] = {planes->u,           planes->v,      planes->excess, planes->warmth, planes->left_opening,
                           planes->top_opening, planes->inside, planes->lift,   planes->curl,   planes->next_u,
                           planes->next_v,      planes->scratch};
    ptrdiff_t at = air_block_index(air, place);
    for (int row = 0; row < ELEMENTS_DOWN; row++, at += air->stride) {
        for (size_t i = 0; i < LENGTH(each); i++) clear_row(each[i] + at, ELEMENTS_ACROSS);
        planes->u[at + ELEMENTS_ACROSS] = 0;
    }
    clear_row(planes->v + at, ELEMENTS_ACROSS);
    air_set_open(sand, place, closed);
    *air_block(air, place.column, place.row) = (AirBlock){0};
}

void air_review_blocks(Sand *sand) {
    Air *air = sand->air;
    for (size_t i = 0, count = air->active.count; i < count; i++) {
        const ActiveBlock place = air->active.items[i];
        if (air_block(air, place.column, place.row)->is_stirred) air_stir(air, place.column, place.row, false);
    }
    size_t kept = 0;
    for (size_t i = 0; i < air->active.count; i++) {
        const ActiveBlock place = air->active.items[i];
        AirBlock *block = air_block(air, place.column, place.row);
        block->is_stirred = false;
        if (block->driven_for) block->driven_for--;
        if (--block->active_for)
            air->active.items[kept++] = place;
        else
            deactivate(sand, place);
    }
    air->active.count = kept;
}

void air_stop(Sand *sand) {
    Air *air = sand->air;
    for (size_t i = 0; i < air->active.count; i++) deactivate(sand, air->active.items[i]);
    air->active.count = 0;
}
