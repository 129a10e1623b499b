/* The circuits as bytes: a list of the tiles that have members, each by its distance from the one before, ended by 0.
 */
#include "sand/cells.h"
#include "sand/circuits/circuits.h"

/* A block's voltage is extrapolated from its middle, and so can pass that of any source by a little. */
static const float most_volts = (float)(4 * SILT_MAX_VOLTAGE);

static bool is_as_surveyed(const Sand *sand, const CircuitTile *tile, int x, int y) {
    const Cell cell = sand_cell(sand, x, y);
    return cell.rank == tile->rank[x % TILE] &&
           conductor_state(sand_material(sand, cell.rank), cell.data.aux) == tile->state[x % TILE];
}

/* A member is stored only if a command has changed its cell since the survey. */
static void code_members(Codec *codec, const Sand *sand, CircuitTile *tile, int column, int y) {
    const MaterialTable *table = &sand->materials;
    uint64_t changed = 0;
    for (uint64_t cells = codec->reading ? 0 : tile->members; cells;) {
        const int i = take_bit(&cells);
        if (!is_as_surveyed(sand, tile, column * TILE + i, y)) changed |= bit_of(i);
    }
    CODE_VARINT(codec, changed, UINT64_MAX);
    for (uint64_t cells = codec->reading ? tile->members : changed; cells;) {
        const int i = take_bit(&cells);
        const Cell cell = sand_cell(sand, column * TILE + i, y);
        DensityRank rank = cell.rank;
        uint8_t state = conductor_state(&table->by_rank[rank], cell.data.aux);
        if (changed & bit_of(i)) {
            rank =
                table->rank_of[codec_varint(codec, table->by_rank[tile->rank[i]].id, table->count - 1, "a conductor")];
            state = (uint8_t)codec_varint(codec, tile->state[i], UINT8_MAX, "a conductor");
        }
        if (!codec->reading || !codec_require(codec, table->by_rank[rank].is_electrical, "a conductor")) continue;
        tile->rank[i] = rank;
        tile->state[i] = state;
    }
}

static uint64_t code_cells(Codec *codec, uint64_t cells, uint64_t within) {
    cells = codec_varint(codec, cells, UINT64_MAX, "the cells of a circuit");
    return codec_require(codec, !(cells & ~within), "the cells of a circuit") ? cells : 0;
}

/* Writing works on a copy, so that a world can be saved and drawn at once. */
static void code_tile(Codec *codec, const Sand *sand, CircuitTile *tile, int column, int y) {
    const uint64_t inside = grid_inside(&sand->grid, column, y, 0);
    tile->members = code_cells(codec, tile->members, inside);
    tile->live = code_cells(codec, tile->live, tile->members);
    tile->hot = code_cells(codec, tile->hot, tile->live);
    tile->stale = code_cells(codec, tile->stale, tile->members);
    tile->resting = code_cells(codec, tile->resting, inside);
    CODE_VARINT(codec, tile->rests_until, UINT64_MAX);
    code_members(codec, sand, tile, column, y);
    for (uint64_t cells = tile->live; cells;) {
        const int i = take_bit(&cells);
        tile->voltage[i] = codec_float(codec, tile->voltage[i], -most_volts, most_volts, "a voltage");
        tile->current[i] = codec_float(codec, tile->current[i], 0, (float)SILT_MAX_CURRENT, "a current");
    }
}

static void write_tiles(Codec *codec, const Sand *sand) {
    uint64_t next = 0;
    for (int y = 0; sand->circuits->places && y < sand->grid.height; y++)
        for (int column = 0; column < sand->grid.columns; column++) {
            if (!circuit_tile(sand, column, y)->members) continue;
            const uint64_t index = (uint64_t)y * (uint64_t)sand->grid.columns + (uint64_t)column;
            CircuitTile copy = *circuit_tile(sand, column, y);
            codec_varint(codec, index + 1 - next, UINT64_MAX, "");
            code_tile(codec, sand, &copy, column, y);
            next = index + 1;
        }
    codec_varint(codec, 0, 0, "");
}

static void read_tile(Codec *codec, Sand *sand, int column, int y) {
    Circuits *circuits = sand->circuits;
    CircuitTile *tile = circuits_prepare(sand, codec->error) ? circuit_open_tile(sand, column, y, codec->error) : NULL;
    if (!codec_check(codec, tile != NULL) || !tile) return;
    code_tile(codec, sand, tile, column, y);
    if (codec->failed) return;
    circuit_classify(sand, column, y);
    if (tile->stale) tileset_add(&circuits->stale, column, y);
    if (tile->hot) tileset_add(&circuits->hot, column, y);
    circuits->has_stale |= tile->stale != 0;
    circuits->has_hot |= tile->hot != 0;
}

static void read_tiles(Codec *codec, Sand *sand) {
    const uint64_t columns = (uint64_t)sand->grid.columns, count = columns * (uint64_t)sand->grid.height;
    for (uint64_t next = 0, distance; (distance = codec_varint(codec, 0, count - next, "a tile of a circuit"));) {
        next += distance;
        read_tile(codec, sand, (int)((next - 1) % columns), (int)((next - 1) / columns));
    }
}

void circuits_code(Codec *codec, Sand *sand) {
    const bool has_electrics = codec_varint(codec, sand->grid.has_electrics, 1, "the circuits");
    if (codec->reading) sand->grid.has_electrics |= has_electrics;
    if (codec->reading)
        read_tiles(codec, sand);
    else
        write_tiles(codec, sand);
}
