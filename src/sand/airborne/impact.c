/* What becomes of the speed of a cell that has landed. */
#include "sand/airborne/airborne.h"
#include "sand/flow/flow.h"

/* The momentum, in cells times cells a step, that must land in one block in one step to start the flow. A drip or rain
 * stays far below it. */
static const double splash_momentum = 20;

/* Cells a step: slower than these, a cell neither glances off a slope nor bounces. */
static const double glancing_speed = 0.5, bouncing_speed = 1.2;

/* The share of its sideways speed that a skidding cell keeps in each step. */
static const double powder_slip = 0.7, liquid_slip = 0.92;

/* Returns the side on which the ground falls away, or 0. Where both do, the cell's own motion and chance decide. */
static int downhill_side(const Grid *grid, int x, int y, double leaning) {
    const int first = leaning > 0 ? 1 : -1;
    for (int side = first, tries = 0; tries < 2; side = -side, tries++)
        if (grid_is_clear(grid, x + side, y) && grid_is_clear(grid, x + side, y + 1)) return side;
    return 0;
}

/* For a cell on the surface of the ground. A sticky material keeps less of its speed. */
static void rebound(Sand *sand, int x, int y) {
    Grid *grid = &sand->grid;
    const ptrdiff_t at = grid_index(grid, x, y);
    const MaterialInfo *info = &sand->materials.by_rank[grid_rank(grid, x, y)];
    const uint64_t bits = random_at(sand_row_key(sand->key, RANDOM_IMPACT, y), (uint64_t)x);
    const double fluidity = 1 - (double)info->viscosity * 0x1p-32;
    const double luck = random_unit(bits), leaning = 2 * random_unit(random_at(bits, 0)) - 1;
    const double speed = fluidity * grid->vy[at] / VELOCITY_UNIT;
    Vec2 velocity = {fluidity * (material_is_fluid(info) ? liquid_slip : powder_slip) * grid->vx[at] / VELOCITY_UNIT,
                     0};

    const int side = speed > glancing_speed ? downhill_side(grid, x, y, velocity.x + 0.1 * leaning) : 0;
    if (side) {
        velocity = (Vec2){side * (fabs(velocity.x) / 2 + speed * (0.2 + 0.3 * luck)), 0.3 * speed};
    } else if (speed > bouncing_speed) {
        velocity.x += leaning * speed * (material_is_fluid(info) ? 0.6 : 0.25);
        velocity.y = -0.2 * speed * luck * luck;
    }
    const bool goes_on = fabs(velocity.x) * VELOCITY_UNIT > SKID_VELOCITY;
    grid->vx[at] = goes_on ? velocity_from(velocity.x) : 0;
    grid->vy[at] = goes_on ? velocity_from(velocity.y) : 0;
    TileMotion *motion = grid_motion(grid, column_of(x), y);
    motion->airborne = goes_on ? motion->airborne | bit_of(x) : motion->airborne & ~bit_of(x);
}

/* Those of these cells that are liquid, or have liquid not far beneath them through powder. */
static uint64_t borne_by_liquid(const Grid *grid, int column, int y, uint64_t cells) {
    uint64_t borne = 0;
    for (int row = y; cells && row < y + BLOCK_ROWS / 2; row++) {
        borne |= cells & tile_liquid(grid_tile(grid, column, row));
        cells &= tile_powder(grid_tile(grid, column, row));
    }
    return borne;
}

/* The cells of a tile that have just landed in the flow, or on others that have. */
typedef struct Afloat {
    int y;
    uint64_t cells;
} Afloat;

/* What lands in a window, as liquid or on it, gives its momentum to the flow. `afloat` is the last of this column. */
static void resolve_tile(Sand *sand, int column, int y, Afloat *afloat) {
    const Grid *grid = &sand->grid;
    const Tile *tile = grid_tile(grid, column, y);
    TileMotion *motion = grid_motion(grid, column, y);
    const uint64_t on_liquid = tile_liquid(grid_tile(grid, column, y + 1));
    const uint64_t borne =
        borne_by_liquid(grid, column, y, motion->landed & motion->in_window) | (afloat->y == y + 1 ? afloat->cells : 0);
    *afloat = (Afloat){y, motion->landed & motion->in_window & borne & ~motion->airborne};
    const uint64_t landed = motion->landed & tile->is[FALLS] & ~afloat->cells;
    motion->landed = 0;
    if (!landed) return;
    const uint64_t beside_air = mask_beside(tile_clear(tile - 1), tile_clear(tile), tile_clear(tile + 1), -1) |
                                mask_beside(tile_clear(tile - 1), tile_clear(tile), tile_clear(tile + 1), 1);
    uint64_t free = landed & (beside_air | motion->airborne) & ~on_liquid;
    grid_zero_velocities(grid, column, y, landed & ~free);
    while (free) rebound(sand, column * TILE + take_bit(&free), y);
}

/* Adds up the momentum that has landed, as liquid or on it, in each block of a row of blocks. */
static bool start_splashes(Sand *sand, int top, silt_error *error) {
    const Grid *grid = &sand->grid;
    const int bottom = min_int(top + BLOCK_ROWS, grid->height) - 1;
    Columns columns;
    tileset_list_near(&grid->airborne_tiles, top, bottom, &columns);
    for (int i = 0; i < columns.count; i++) {
        const int column = columns.at[i];
        int momentum = 0, lowest = top;
        for (int y = top; y <= bottom; y++) {
            const TileMotion *motion = grid_motion(grid, column, y);
            if (!motion->landed || motion->in_window) continue;
            uint64_t cells = borne_by_liquid(grid, column, y, motion->landed);
            if (cells) lowest = y;
            while (cells) momentum += grid->vy[grid_index(grid, column * TILE + take_bit(&cells), y)];
        }
        if (momentum >= splash_momentum * VELOCITY_UNIT &&
            !flow_request(sand, column * TILE, lowest, FLOW_FOR_SPLASH, error))
            return false;
    }
    return true;
}

bool resolve_impacts(Sand *sand, silt_error *error) {
    Grid *grid = &sand->grid;
    bool done = true;
    for (int top = 0; top < grid->height && done; top += BLOCK_ROWS) done = start_splashes(sand, top, error);
    Afloat afloat[MAX_COLUMNS] = {0};
    for (int y = grid->height - 1; y >= 0; y--) {
        Columns columns;
        tileset_list(&grid->airborne_tiles, y, &columns);
        for (int i = 0; i < columns.count; i++) {
            TileMotion *motion = grid_motion(grid, columns.at[i], y);
            motion->jammed = 0;
            if (motion->landed) resolve_tile(sand, columns.at[i], y, &afloat[columns.at[i]]);
            if (!motion->airborne) tileset_remove(&grid->airborne_tiles, columns.at[i], y);
        }
    }
    return done;
}
