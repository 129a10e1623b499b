/* Walls, as the air sees them. An element's air is the largest connected part of its open cells, and the opening
 * between two elements is where their airs touch. So a wall of any thickness and at any slant closes the way.
 *
 *     . . # .      a a # .
 *     . . # .      a a # .       The two cells on the right are cut off from the element's air, a.
 *     . . . #      a a a #       They are left to the automaton.
 *     . . . .      a a a a
 */
#include "sand/air/air.h"
#include "sand/grid/motion.h"

/* An element's 16 cells are a mask of four rows of four bits. */
enum { ROW_OF_ELEMENT = 0xf, WHOLE_ELEMENT = 0xffff, LEFT_SIDE = 0x1111, RIGHT_SIDE = 0x8888 };

static const uint64_t first_of_each_element = 0x1111111111111111U;

static unsigned largest_part(unsigned cells) {
    unsigned largest = 0;
    while (count_bits(cells) > count_bits(largest)) {
        unsigned part = cells & -cells;
        for (unsigned before = 0; part != before;) {
            before = part;
            part |= (part & ~(unsigned)RIGHT_SIDE) << 1 | (part & ~(unsigned)LEFT_SIDE) >> 1 | part << AIR_ELEMENT |
                    part >> AIR_ELEMENT;
            part &= cells;
        }
        if (count_bits(part) > count_bits(largest)) largest = part;
        cells ^= part;
    }
    return largest;
}

/* For the element that begins at bit `first` of four rows. */
static void find_air_of_element(const uint64_t *open, uint64_t *steered, int first) {
    unsigned cells = 0;
    for (int i = 0; i < AIR_ELEMENT; i++) cells |= (unsigned)(open[i] >> first & ROW_OF_ELEMENT) << i * AIR_ELEMENT;
    if (cells != WHOLE_ELEMENT) cells = largest_part(cells);
    for (int i = 0; i < AIR_ELEMENT; i++) {
        steered[i] &= ~((uint64_t)ROW_OF_ELEMENT << first);
        steered[i] |= (uint64_t)(cells >> i * AIR_ELEMENT & ROW_OF_ELEMENT) << first;
    }
}

/* Gas that passes between the air and the automaton must be looked at again. */
static void wake_gas(Grid *grid, int column, int top) {
    for (int y = top; column < grid->columns && y < min_int(top + AIR_ELEMENT, grid->height); y++)
        if (tile_gas(grid_tile(grid, column, y))) grid_mark_dirty(grid, column, y);
}

void air_set_open(Sand *sand, ActiveBlock place, const uint64_t open[BLOCK_ROWS]) {
    AirBlock *block = air_block(sand->air, place.column, place.row);
    for (int top = 0; top < BLOCK_ROWS; top += AIR_ELEMENT) {
        uint64_t changed = 0;
        for (int y = top; y < top + AIR_ELEMENT; y++) {
            changed |= block->open[y] ^ open[y];
            block->open[y] = open[y];
        }
        if (!changed) continue;
        changed = (changed | changed >> 1 | changed >> 2 | changed >> 3) & first_of_each_element;
        while (changed) find_air_of_element(open + top, block->steered + top, take_bit(&changed));
        wake_gas(&sand->grid, place.column, place.row * BLOCK_ROWS + top);
        block->has_stale_openings = true;
        air_block(sand->air, place.column + 1, place.row)->has_stale_openings = true;
        air_block(sand->air, place.column, place.row + 1)->has_stale_openings = true;
    }
}

static uint64_t open_cells(const Sand *sand, int column, int y) {
    const Grid *grid = &sand->grid;
    const uint64_t in_world = column < grid->columns ? grid_inside(grid, column, 0, 0) : 0;
    if (y >= grid->height) return sand->air->ends_are_open ? in_world : 0;
    const uint64_t beyond = sand->air->sides_are_open ? ~in_world : 0;
    return in_world ? (air_passes(sand, column, y) & in_world) | beyond : beyond;
}

static void find_openings(const Sand *sand, ActiveBlock place) {
    const Air *air = sand->air;
    const AirBlock *block = air_block(air, place.column, place.row);
    const uint64_t *own = block->steered, *left = block[-1].steered;
    uint64_t above = air_block(air, place.column, place.row - 1)->steered[BLOCK_ROWS - 1];
    if (place.row == 0 && air->ends_are_open) above = UINT64_MAX;
    const uint64_t beyond_left = place.column == 0 && air->sides_are_open;
    ptrdiff_t at = air_block_index(air, place);
    for (int top = 0; top < BLOCK_ROWS; top += AIR_ELEMENT, at += air->stride) {
        uint64_t left_counts = 0, top_counts = 0, any = 0; /* four bits for each element */
        for (int i = 0; i < AIR_ELEMENT; i++) {
            const uint64_t row = own[top + i];
            left_counts += row & (row << 1 | left[top + i] >> 63 | beyond_left) & first_of_each_element;
            top_counts += (own[top] & above) >> i & first_of_each_element;
            any |= row;
        }
        above = own[top + AIR_ELEMENT - 1];
        const int width = place.row * BLOCK_ROWS + top < sand->grid.height ? sand->grid.width - place.column * TILE : 0;
        for (int i = 0, x = 0; i < ELEMENTS_ACROSS; i++, x += AIR_ELEMENT) {
            air->planes.left_opening[at + i] = (float)(int)(left_counts >> x & ROW_OF_ELEMENT) / AIR_ELEMENT;
            air->planes.top_opening[at + i] = (float)(int)(top_counts >> x & ROW_OF_ELEMENT) / AIR_ELEMENT;
            air->planes.inside[at + i] = (float)(x < width && any >> x & ROW_OF_ELEMENT);
        }
    }
}

/* A wind that reaches the world's edges blows through them, even those that stop cells. Otherwise one that filled the
 * world would only press on them. Returns whether anything has changed. */
static bool open_edges(Sand *sand) {
    bool sides = sand->settings.edges == SILT_EDGES_OPEN, ends = sides;
    for (const silt_field *field = sand->fields.items; field < list_end(&sand->fields); field++) {
        if (field->kind != SILT_FIELD_WIND || field->strength == 0) continue;
        const bool is_upright = fabs(field->direction[1]) > fabs(field->direction[0]);
        const double start = (is_upright ? field->y : field->x) - field->radius;
        const double length = field->radius > 0 ? 2 * field->radius : (is_upright ? field->height : field->width);
        if (start > AIR_ELEMENT && start + length < (is_upright ? sand->grid.height : sand->grid.width) - AIR_ELEMENT)
            continue;
        sides |= !is_upright;
        ends |= is_upright;
    }
    const bool has_changed = sides != sand->air->sides_are_open || ends != sand->air->ends_are_open;
    sand->air->sides_are_open = sides;
    sand->air->ends_are_open = ends;
    return has_changed;
}

void air_find_walls(Sand *sand) {
    const Air *air = sand->air;
    const ActiveBlock *first = air->active.items, *end = list_end(&air->active);
    const bool edges_changed = open_edges(sand);
    for (const ActiveBlock *place = first; place < end; place++) {
        uint64_t open[BLOCK_ROWS];
        for (int i = 0; i < BLOCK_ROWS; i++) open[i] = open_cells(sand, place->column, place->row * BLOCK_ROWS + i);
        air_set_open(sand, *place, open);
        air_block(air, place->column, place->row)->is_surveyed = true;
    }
    for (const ActiveBlock *place = first; place < end; place++) {
        AirBlock *block = air_block(air, place->column, place->row);
        if (block->has_stale_openings || edges_changed) find_openings(sand, *place);
        block->has_stale_openings = false;
    }
}
