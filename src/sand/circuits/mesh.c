#include "sand/circuits/circuits.h"
#include "sand/solids.h"

/* A network of more cells than this has blocks, of at most that side. */
enum { MOST_WITHOUT_BLOCKS = 40000, LARGEST_BLOCK = 32 };

/* In ohms: between two sources that touch, which have none of their own. */
static const double contact_resistance = 1e-3;

void mesh_release(Mesh *mesh, const silt_allocator *allocator) {
    memory_release(allocator, mesh->elements.items);
    memory_release(allocator, mesh->links.items);
    nodal_release(&mesh->nodal, allocator);
}

static uint64_t conducting(const Sand *sand, int column, int y) {
    const CircuitTile *tile = circuit_tile(sand, column, y);
    return tile->marked & tile->active;
}

static uint64_t conducting_beside(const Sand *sand, int column, int y, int dx) {
    return mask_beside(conducting(sand, column - 1, y), conducting(sand, column, y), conducting(sand, column + 1, y),
                       dx);
}

static uint64_t members_beside(const Sand *sand, int column, int y, int dx) {
    return mask_beside(circuit_tile(sand, column - 1, y)->members, circuit_tile(sand, column, y)->members,
                       circuit_tile(sand, column + 1, y)->members, dx);
}

static bool add_element(Sand *sand, int x, int y, int width, int height, silt_error *error) {
    Mesh *mesh = &sand->circuits->mesh;
    const CircuitTile *first = circuit_tile(sand, column_of(x), y);
    const MaterialInfo *info = &sand->materials.by_rank[first->rank[x % TILE]];
    Element element = {.info = info,
                       .x = (int16_t)x,
                       .y = (int16_t)y,
                       .size = {(uint8_t)width, (uint8_t)height},
                       .state = first->state[x % TILE],
                       .node = {HELD, HELD},
                       .parent = (int32_t)mesh->elements.count};
    for (int channel = 0; channel < 2 && !info->holds_voltage; channel++) {
        const Node node = {.at = {(int16_t)(x + width / 2), (int16_t)(y + height / 2)}};
        if ((!channel || info->crosses) && !list_push(&sand->runtime.allocator, &mesh->nodal.nodes, node, error))
            return false;
        element.node[channel] = (int32_t)mesh->nodal.nodes.count - 1;
    }
    for (int row = y; row < y + height; row++) {
        int32_t *cells = circuit_tile(sand, column_of(x), row)->element + x % TILE;
        for (int i = 0; i < width; i++) cells[i] = (int32_t)mesh->elements.count;
    }
    return list_push(&sand->runtime.allocator, &mesh->elements, element, error);
}

/* Whether all of a box is one plain conductor. It lies in the grid. */
static bool is_uniform(const Sand *sand, Area box) {
    const DensityRank rank = circuit_tile(sand, column_of(box.left), box.top)->rank[box.left % TILE];
    for (int y = box.top; y < box.bottom; y++)
        for (int column = column_of(box.left); column <= column_of(box.right - 1); column++) {
            const CircuitTile *tile = circuit_tile(sand, column, y);
            const uint64_t cells = cells_between(column, box.left, box.right - 1), rest = cells & (cells - 1);
            if (cells & ~conducting(sand, column, y) || rest & ~tile->alike ||
                tile->rank[trailing_zeros(cells)] != rank)
                return false;
        }
    return true;
}

static uint64_t in_blocks(const CircuitTile *tile) { return tile->joined_left | tile->joined_left >> 1; }

/* A block lies at least twice its side away from anything else, so that elements grow gently toward the inside. */
static bool add_blocks(Sand *sand, Span span, int side, silt_error *error) {
    const Area world = {0, 0, sand->grid.width, sand->grid.height};
    for (int x = span.column * TILE; x < (span.column + 1) * TILE; x += side) {
        const Area block = {x, span.y, x + side, span.y + side};
        const uint64_t cells = cells_between(span.column, x, block.right - 1), rest = cells & (cells - 1);
        if (cells & (~span.cells | in_blocks(circuit_tile(sand, span.column, span.y))) || block.bottom > world.bottom ||
            !is_uniform(sand, area_clip(area_grow(block, 2 * side), world)))
            continue;
        if (!add_element(sand, x, span.y, side, side, error)) return false;
        for (int y = block.top; y < block.bottom; y++) {
            circuit_tile(sand, span.column, y)->joined_left |= rest;
            if (y > block.top) circuit_tile(sand, span.column, y)->joined_up |= cells;
        }
    }
    return true;
}

static bool add_runs(Sand *sand, Span span, silt_error *error) {
    CircuitTile *tile = circuit_tile(sand, span.column, span.y);
    const uint64_t cells = conducting(sand, span.column, span.y) & ~in_blocks(tile);
    uint64_t thin = cells;
    for (int dx = -1; dx <= 1; dx++)
        thin &= ~conducting_beside(sand, span.column, span.y - 1, dx) &
                ~conducting_beside(sand, span.column, span.y + 1, dx);
    const uint64_t joined = thin & thin << 1 & tile->alike;
    tile->joined_left |= joined;
    for (uint64_t firsts = cells & ~joined; firsts;) {
        const int i = take_bit(&firsts), width = 1 + trailing_zeros(~(joined >> i >> 1));
        if (!add_element(sand, span.column * TILE + i, span.y, width, 1, error)) return false;
    }
    return true;
}

static bool senses(const MaterialInfo *part, const MaterialInfo *other, const MaterialTable *table) {
    return part->senses && rank_set_has(part->senses, (DensityRank)(other - table->by_rank));
}

static bool is_seal(const Sand *sand, const Element *element) { return element->info == sand->materials.by_rank; }

/* A seal stands in for a cell that a thin, turned body lacks. It joins what is in a body, and nothing else. */
static bool is_sealed_off(const Sand *sand, const Element *own, const Element *other, int axis) {
    return is_seal(sand, own) &&
           (!sand_is_in_body(sand, other->x, other->y) || (is_seal(sand, other) && axis == SLANTING));
}

static int32_t element_at(const Sand *sand, int x, int y) {
    return circuit_tile(sand, column_of(x), y)->element[x % TILE];
}

/* There is room in the list. */
static void add_link(const Sand *sand, int32_t first, int32_t second, int axis) {
    Mesh *mesh = &sand->circuits->mesh;
    const Element *a = &mesh->elements.items[first], *b = &mesh->elements.items[second];
    const int along = axis == DOWN;
    const double resistance = (a->info->resistance * a->size[along] + b->info->resistance * b->size[along]) / 2;
    if (senses(a->info, b->info, &sand->materials) || senses(b->info, a->info, &sand->materials)) return;

    if (is_sealed_off(sand, a, b, axis) || is_sealed_off(sand, b, a, axis)) return;
    mesh->links.items[mesh->links.count++] =
        (Link){.ends = {first, second},
               .conductance = 1 / (resistance > 0 ? resistance : contact_resistance),
               .axis = (uint8_t)axis};
}

static bool is_stationary(const Sand *sand, int x, int y) {
    return tile_stationary(grid_tile(&sand->grid, column_of(x), y)) & bit_of(x);
}

static bool is_member(const Sand *sand, int x, int y) {
    return grid_contains(&sand->grid, x, y) && circuit_tile(sand, column_of(x), y)->members & bit_of(x) &&
           sand_rank(sand, x, y);
}

static bool is_in_a_square(const Sand *sand, int x, int y) {
    for (int corner = 0; corner < 4 && is_member(sand, x, y); corner++) {
        const int i = x + (corner & 1 ? 1 : -1), j = y + (corner & 2 ? 1 : -1);
        if (is_member(sand, i, y) && is_member(sand, x, j) && is_member(sand, i, j)) return true;
    }
    return false;
}

/* Neither it nor a neighbour is one of 2 x 2 members. */
static bool is_thin(const Sand *sand, int x, int y) {
    for (int side = 0; side <= ALONE; side++)
        if (is_in_a_square(sand, x + side_x[side], y + side_y[side])) return false;
    return true;
}

/* A slanting wire holds together by its corners. Two masses with a slanting gap between them also meet at corners, so
 * one of the two cells must be thin. */
static void link_corners(const Sand *sand, Span span, int dx) {
    uint64_t cells = span.cells & conducting_beside(sand, span.column, span.y - 1, dx);
    if (cells)
        cells &= ~circuit_tile(sand, span.column, span.y - 1)->members & ~members_beside(sand, span.column, span.y, dx);
    while (cells) {
        const int x = span.column * TILE + take_bit(&cells), y = span.y;
        if (is_stationary(sand, x, y) && is_stationary(sand, x + dx, y - 1) &&
            (is_thin(sand, x, y) || is_thin(sand, x + dx, y - 1)))
            add_link(sand, element_at(sand, x + dx, y - 1), element_at(sand, x, y), SLANTING);
    }
}

static bool add_links(Sand *sand, Span span, silt_error *error) {
    Mesh *mesh = &sand->circuits->mesh;
    if (!list_reserve(&sand->runtime.allocator, &mesh->links, mesh->links.count + (size_t)SIDES * TILE, error))
        return false;
    const CircuitTile *tile = circuit_tile(sand, span.column, span.y),
                      *above = circuit_tile(sand, span.column, span.y - 1);
    span.cells &= tile->active;
    for (uint64_t cells = span.cells & conducting_beside(sand, span.column, span.y, -1) & ~tile->joined_left; cells;) {
        const int i = take_bit(&cells);
        add_link(sand, element_at(sand, span.column * TILE + i - 1, span.y), tile->element[i], ACROSS);
    }
    for (uint64_t cells = span.cells & above->marked & above->active & ~tile->joined_up; cells;) {
        const int i = take_bit(&cells);
        add_link(sand, above->element[i], tile->element[i], DOWN);
    }
    link_corners(sand, span, -1);
    link_corners(sand, span, 1);
    return true;
}

bool mesh_build(Sand *sand, silt_error *error) {
    Mesh *mesh = &sand->circuits->mesh;
    const Spans *network = &sand->circuits->network;
    mesh->elements.count = 0;
    mesh->links.count = 0;
    mesh->nodal.nodes.count = 0;
    mesh->has_diodes = false;
    mesh->cells = spans_count_cells(network->items, network->count);
    for (const Span *span = network->items; span < list_end(network); span++) {
        CircuitTile *tile = circuit_tile(sand, span->column, span->y);
        tile->joined_left = 0;
        tile->joined_up = 0;
    }
    for (int side = LARGEST_BLOCK; side > 1 && mesh->cells > MOST_WITHOUT_BLOCKS; side /= 2)
        for (const Span *span = network->items; span < list_end(network); span++)
            if (span->y % side == 0 && !add_blocks(sand, *span, side, error)) return false;
    for (const Span *span = network->items; span < list_end(network); span++)
        if (!add_runs(sand, *span, error)) return false;
    for (const Span *span = network->items; span < list_end(network); span++)
        if (!add_links(sand, *span, error)) return false;
    mesh_connect_terminals(mesh);
    return true;
}
