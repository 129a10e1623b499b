/* Finding a body of liquid, and where it meets the air. */
#include "sand/pockets/pump.h"

/* Liquid that falls faster than this is a stream, which passes no pressure on. */
enum { STREAM_VELOCITY = VELOCITY_UNIT * 3 / 4 };

static uint64_t surveyed_liquid(const Sand *sand, int column, int y) {
    const Grid *grid = &sand->grid;
    uint64_t cells = standing_liquid(grid, column, y) & pocket_tile(sand, column, y)->solid;
    if (!cells || !grid_motion(grid, column, y)->in_window) return cells;
    const int16_t *vy = grid->vy + grid_index(grid, column * TILE, y);
    int16_t fastest = 0;
    for (int i = 0; i < TILE; i++) fastest = (int16_t)max_int(fastest, vy[i]);
    for (int i = 0; fastest > STREAM_VELOCITY && i < TILE; i++) cells &= ~((uint64_t)(vy[i] > STREAM_VELOCITY) << i);
    return cells;
}

/* Keeps those of `*cells` that are bubbles: air that is neither open nor a pocket. */
static bool keep_bubbles(Sand *sand, int column, int y, uint64_t *cells, silt_error *error) {
    *cells &= surveyed_air(sand, column, y);
    if (!*cells) return true;
    const PocketTile *tile = pocket_tile(sand, column, y);
    for (const PocketSpan *own = tile->spans; own; own = own->next) *cells &= ~own->span.cells;
    bool is_pocket;
    while (*cells & ~tile->seen)
        if (!region_flood(sand, column * TILE + trailing_zeros(*cells & ~tile->seen), y, &is_pocket, error))
            return false;
    *cells &= ~tile->open;
    return true;
}

/* Pressure passes through bubbles, so they count as part of the body. */
static bool reach(Sand *sand, int column, int y, uint64_t cells, silt_error *error) {
    if (!cells || !sand_contains(sand, column * TILE, y)) return true;
    cells &= ~pocket_tile(sand, column, y)->in_body;
    uint64_t bubbles = cells;
    return keep_bubbles(sand, column, y, &bubbles, error) &&
           spans_add(sand, &sand->pockets->body_fronts, column, y, bubbles | (cells & surveyed_liquid(sand, column, y)),
                     error);
}

/* The cells of a span whose neighbour one way is air. */
static uint64_t facing_air(const Sand *sand, Span span, int dx, int dy) {
    const int y = span.y + dy;
    const uint64_t beyond =
        dx && span.cells & bit_of(dx < 0 ? 0 : TILE - 1) ? surveyed_air(sand, span.column + dx, y) : 0;
    return span.cells & mask_beside(beyond, surveyed_air(sand, span.column, y), beyond, dx);
}

/* The first cell of each run stands for it, which is true of layers at rest. */
static void note_kinds(const Sand *sand, Span span, Body *body) {
    for (uint64_t starts = span.cells & ~(span.cells << 1); starts;) {
        const DensityRank rank = sand_rank(sand, span.column * TILE + take_bit(&starts), span.y);
        body->is_mixed |= rank != body->densest;
        body->densest = (DensityRank)max_int(body->densest, rank);
    }
}

static bool spread(Sand *sand, Span front, Body *body, silt_error *error) {
    const int column = front.column, y = front.y;
    PocketTile *tile = pocket_tile(sand, column, y);
    const uint64_t fresh = front.cells & ~tile->in_body;
    if (!fresh) return true;
    if (!regions_mark(sand, column, y, error)) return false;
    const Span liquid = {whole_runs(fresh & tile->solid, surveyed_liquid(sand, column, y)), front.column, front.y};
    const uint64_t cells = liquid.cells | (fresh & ~tile->solid);
    tile->in_body |= cells;
    note_kinds(sand, liquid, body);
    const uint64_t shore = facing_air(sand, liquid, 0, -1) | facing_air(sand, liquid, 0, 1) |
                           facing_air(sand, liquid, -1, 0) | facing_air(sand, liquid, 1, 0);
    return spans_add(sand, &sand->pockets->shore, column, y, shore, error) &&
           reach(sand, column, y, cells << 1 | cells >> 1, error) && reach(sand, column, y - 1, cells, error) &&
           reach(sand, column, y + 1, cells, error) && reach(sand, column - 1, y, cells << 63, error) &&
           reach(sand, column + 1, y, cells >> 63, error);
}

/* Leaves the liquid that touches air in `shore`. */
static bool flood_body(Sand *sand, int x, int y, Body *body, silt_error *error) {
    Spans *fronts = &sand->pockets->body_fronts;
    fronts->count = 0;
    sand->pockets->shore.count = 0;
    *body = (Body){.densest = sand_rank(sand, x, y)};
    bool done = reach(sand, column_of(x), y, bit_of(x), error);
    while (done && fronts->count) done = spread(sand, fronts->items[--fronts->count], body, error);
    return done;
}

/* What the liquid from a cell down weighs less than as much of the densest would. */
static double lightness_below(const Sand *sand, const Body *body, int x, int y) {
    const double densest = sand_material(sand, body->densest)->density;
    double sum = 0;
    for (; body->is_mixed && grid_is_liquid(&sand->grid, x, y) && sand_rank(sand, x, y) < body->densest; y++)
        sum += densest - sand_material(sand, sand_rank(sand, x, y))->density;
    return sum;
}

/* `cells` are liquid with air on one side of them.  A bubble is no site. */
static bool add_sites(Sand *sand, const Body *body, Span liquid, uint64_t cells, int dx, int dy, silt_error *error) {
    while (cells) {
        const int first = trailing_zeros(cells), x = liquid.column * TILE + first, y = liquid.y + dy;
        const uint64_t run = dx ? bit_of(first) : whole_runs(bit_of(first), cells);
        cells ^= run;
        PumpSite site = {.air = {dx ? bit_of(x + dx) : run, (int16_t)column_of(x + dx), (int16_t)y},
                         .dx = (int16_t)dx,
                         .dy = (int16_t)dy,
                         .pocket = pocket_at(sand, x + dx, y)};
        if (!site.pocket && !(pocket_tile(sand, site.air.column, y)->open & site.air.cells)) continue;
        site.drive = pocket_gauge(sand, site.pocket) - sand_material(sand, body->densest)->density * liquid.y -
                     lightness_below(sand, body, x, liquid.y);
        if (!list_push(&sand->runtime.allocator, &sand->pockets->sites, site, error)) return false;
    }
    return true;
}

bool body_find_sites(Sand *sand, int x, int y, Body *body, silt_error *error) {
    Spans *exposed = &sand->pockets->shore;
    sand->pockets->sites.count = 0;
    bool done = flood_body(sand, x, y, body, error);
    spans_sort(exposed);
    for (size_t i = 0; done && i < exposed->count; i++) {
        const Span span = exposed->items[i];
        const Tile *tile = grid_tile(&sand->grid, span.column, span.y);
        const uint64_t under_wall = tile_wall(grid_tile(&sand->grid, span.column, span.y - 1));
        uint64_t downward = facing_air(sand, span, 0, 1);
        const uint64_t beside_wall = tile_wall_beside(tile, -1);
        downward = whole_runs(downward & beside_wall, downward);
        done = add_sites(sand, body, span, facing_air(sand, span, 0, -1), 0, -1, error) &&
               add_sites(sand, body, span, downward, 0, 1, error) &&
               add_sites(sand, body, span, facing_air(sand, span, -1, 0) & under_wall, -1, 0, error) &&
               add_sites(sand, body, span, facing_air(sand, span, 1, 0) & under_wall, 1, 0, error);
    }
    return done;
}
