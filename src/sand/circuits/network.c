/* The voltages and currents of one network. */
#include <math.h>

#include "sand/cells.h"
#include "sand/circuits/circuits.h"

/* A chain of this many diodes is settled. */
enum { MAX_DIODE_ROUNDS = 64 };

/* The work of a node, in multiplications, besides that of the elimination. */
enum { WORK_PER_NODE = 300 };

/* A difference of voltages that is a smaller share of them than this is only rounding. */
static const double rounding = 1e-13;

static double voltage_of(const Mesh *mesh, const Element *element, int channel) {
    const int32_t node = element->node[channel];
    return node == HELD ? element->info->voltage : mesh->nodal.nodes.items[node].voltage;
}

/* From its first end to its second. */
static double drop_along(const Mesh *mesh, const Link *link) {
    const double a = voltage_of(mesh, &mesh->elements.items[link->ends[0]], link->channels[0]);
    const double b = voltage_of(mesh, &mesh->elements.items[link->ends[1]], link->channels[1]);
    return fabs(a - b) > rounding * fabs(a) ? a - b : 0;
}

static void tie(Node *node, double conductance, double voltage) {
    node->ground += conductance;
    node->injection += conductance * voltage;
}

/* There is room for the branches. */
static void state_equations(Mesh *mesh) {
    Nodal *nodal = &mesh->nodal;
    Node *nodes = nodal->nodes.items;
    nodal->branches.count = 0;
    for (Node *node = nodes; node < list_end(&nodal->nodes); node++) *node = (Node){.at = {node->at[0], node->at[1]}};
    for (const Element *element = mesh->elements.items; element < list_end(&mesh->elements); element++)
        if (element->info->motor != 0)
            tie(&nodes[element->node[0]], 1 / element->info->winding_resistance, winding_voltage(element->state));
    for (const Link *link = mesh->links.items; link < list_end(&mesh->links); link++) {
        const Element *a = &mesh->elements.items[link->ends[0]], *b = &mesh->elements.items[link->ends[1]];
        const int32_t from = a->node[link->channels[0]], to = b->node[link->channels[1]];
        if (link->is_blocked || link->conductance == 0 || from == to) continue;
        if (from == HELD)
            tie(&nodes[to], link->conductance, a->info->voltage);
        else if (to == HELD)
            tie(&nodes[from], link->conductance, b->info->voltage);
        else
            nodal->branches.items[nodal->branches.count++] = (Branch){from, to, link->conductance};
    }
}

/* Diodes begin blocked. Returns whether any was found to be the wrong way. */
static bool turn_diodes(Mesh *mesh) {
    bool has_turned = false;
    for (Link *link = mesh->links.items; mesh->has_diodes && link < list_end(&mesh->links); link++) {
        const double forward = link->only * drop_along(mesh, link);
        if (forward == 0 || link->is_blocked == (forward < 0)) continue;
        link->is_blocked = forward < 0;
        has_turned = true;
    }
    return has_turned;
}

static bool find_voltages(Sand *sand, uint64_t *work, silt_error *error) {
    Mesh *mesh = &sand->circuits->mesh;
    Nodal *nodal = &mesh->nodal;
    const silt_allocator *allocator = &sand->runtime.allocator;
    if (!list_reserve(allocator, &nodal->branches, mesh->links.count, error)) return false;
    for (int round = 1;; round++) {
        state_equations(mesh);
        if (nodal->nodes.count) {
            if (!nodal_dissect(nodal, allocator, error) ||
                !SIMD_PICK(sand->runtime.simd, nodal_solve)(nodal, allocator, error))
                return false;
            *work += nodal->work + WORK_PER_NODE * (uint64_t)nodal->nodes.count;
        }
        if (round == MAX_DIODE_ROUNDS || !turn_diodes(mesh)) return true;
    }
}

/* `current` goes to the right or downward, and `outward` is 1 if that is out of the element, or else -1. */
static void count_current(Element *element, int axis, double current, int outward) {
    element->squares += current * current * element->size[axis == DOWN] / 2;
    if (axis != SLANTING) element->flow[axis] += current;
    element->outflow += max_double(current * outward, 0);
    element->inflow += max_double(-current * outward, 0);
}

static void find_currents(Mesh *mesh) {
    for (const Link *link = mesh->links.items; link < list_end(&mesh->links); link++) {
        if (link->is_blocked) continue;
        const double current = link->conductance * drop_along(mesh, link);
        count_current(&mesh->elements.items[link->ends[0]], link->axis, current, 1);
        count_current(&mesh->elements.items[link->ends[1]], link->axis, current, -1);
    }
}

/* In one of its cells. For a conductor it is the root mean square, so that its heat is the true one whichever way the
 * current bends. */
static double current_in(const Mesh *mesh, const Element *element) {
    const MaterialInfo *info = element->info;
    if (info->holds_voltage) return max_double(element->inflow, element->outflow) / element->size[DOWN];
    if (info->motor != 0)
        return fabs(voltage_of(mesh, element, 0) - winding_voltage(element->state)) / info->winding_resistance;
    return sqrt(element->squares / (element->size[ACROSS] * element->size[DOWN]));
}

/* Saves keep floats, and have no room for -0 or for those too small to be normal. */
static float to_float(double value) { return (float)(fabs(value) < 1e-30 ? 0 : value); }

/* Rules, parts and colours may follow the voltage, and so must look again. */
static void wake(Sand *sand, const Element *element, int y) {
    const int column = column_of(element->x);
    if (element->info->reacts_when_live) tileset_add(&sand->grid.reactive, column, y);
    if (sand_column_is_active(sand, column, y, y)) grid_mark_dirty(&sand->grid, column, y);
}

static void write_element(Sand *sand, const Element *element) {
    Circuits *circuits = sand->circuits;
    const Mesh *mesh = &circuits->mesh;
    const int column = column_of(element->x), first = element->x % TILE;
    const int width = element->size[ACROSS], height = element->size[DOWN];
    const uint64_t cells = cells_between(column, element->x, element->x + width - 1);
    const double one = voltage_of(mesh, element, 0), other = voltage_of(mesh, element, 1);
    const double middle = fabs(other) > fabs(one) ? other : one;
    const double slope[2] = {-element->info->resistance * element->flow[ACROSS] / (2 * height),
                             -element->info->resistance * element->flow[DOWN] / (2 * width)};
    const float current = to_float(min_double(current_in(mesh, element), SILT_MAX_CURRENT));
    const bool is_hot = current > joule_least_current(sand, element->info);
    for (int row = 0; row < height; row++) {
        CircuitTile *tile = circuit_tile(sand, column, element->y + row);
        const double left = middle + slope[DOWN] * (row - (height - 1) / 2.0) - slope[ACROSS] * (width - 1) / 2;
        const bool was_live = (tile->live & cells) == cells;
        const float before[] = {tile->voltage[first], tile->voltage[first + width - 1], tile->current[first]};
        for (int i = 0; i < width; i++) {
            tile->voltage[first + i] = to_float(left + slope[ACROSS] * i);
            tile->current[first + i] = current;
        }
        if (!was_live || before[0] != tile->voltage[first] || before[1] != tile->voltage[first + width - 1] ||
            before[2] != current)
            wake(sand, element, element->y + row);
        tile->live |= cells;
        if (!is_hot) continue;
        tile->hot |= cells;
        tileset_add(&circuits->hot, column, element->y + row);
        tileset_add(&sand->heating, column, element->y + row);
        circuits->has_hot = true;
    }
}

bool network_solve(Sand *sand, uint64_t *work, silt_error *error) {
    Circuits *circuits = sand->circuits;
    Mesh *mesh = &circuits->mesh;
    if (!mesh_build(sand, error) || !find_voltages(sand, work, error)) return false;
    find_currents(mesh);
    for (const Span *span = circuits->network.items; span < list_end(&circuits->network); span++) {
        CircuitTile *tile = circuit_tile(sand, span->column, span->y);
        tile->hot &= ~span->cells;
        for (uint64_t off = span->cells & ~tile->active; off;) {
            const int i = take_bit(&off);
            tile->voltage[i] = 0;
            tile->current[i] = 0;
            tile->live |= bit_of(i);
        }
    }
    for (const Element *element = mesh->elements.items; element < list_end(&mesh->elements); element++)
        write_element(sand, element);
    *work += 4 * (uint64_t)mesh->cells;
    return true;
}
