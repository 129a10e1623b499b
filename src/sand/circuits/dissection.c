/* Nested dissection by geometry: the nodes are cut in two across their longer side, and those along the cut come last.
 */
#include <string.h>

#include "core/numbers.h"
#include "sand/circuits/nodal.h"

/* So few nodes are cut no further. */
enum { LEAF_NODES = 8 };

void nodal_release(Nodal *nodal, const silt_allocator *allocator) {
    void *owned[] = {nodal->nodes.items,      nodal->branches.items, nodal->adjacent.items, nodal->numbers.items,
                     nodal->fronts.items,     nodal->members.items,  nodal->waiting.items,  nodal->rows.items,
                     nodal->remainders.items, nodal->voltages.items};
    for (size_t i = 0; i < LENGTH(owned); i++) memory_release(allocator, owned[i]);
}

/* A counting sort. */
static void list_adjacent(Nodal *nodal) {
    int32_t *first = nodal->first_adjacent;
    const Branch *end = list_end(&nodal->branches);
    memset(first, 0, (nodal->nodes.count + 1) * sizeof *first);
    for (const Branch *branch = nodal->branches.items; branch < end; branch++) {
        first[branch->a]++;
        first[branch->b]++;
    }
    for (size_t i = 0; i < nodal->nodes.count; i++) first[i + 1] += first[i];
    for (const Branch *branch = nodal->branches.items; branch < end; branch++) {
        nodal->adjacent.items[--first[branch->a]] = *branch;
        nodal->adjacent.items[--first[branch->b]] = (Branch){branch->b, branch->a, branch->conductance};
    }
}

static void swap_nodes(int32_t *a, int32_t *b) {
    const int32_t first = *a;
    *a = *b;
    *b = first;
}

/* Puts the nodes of the nearer half first, gives the others `stamp` as their mark, and returns where those begin. */
static int32_t *halve(const Nodal *nodal, int32_t *first, const int32_t *end, int32_t stamp) {
    int least[2] = {INT16_MAX, INT16_MAX}, most[2] = {0, 0};
    for (const int32_t *node = first; node < end; node++)
        for (int axis = 0; axis < 2; axis++) {
            least[axis] = min_int(least[axis], nodal->nodes.items[*node].at[axis]);
            most[axis] = max_int(most[axis], nodal->nodes.items[*node].at[axis]);
        }
    const int axis = most[1] - least[1] > most[0] - least[0], middle = (least[axis] + most[axis]) / 2;
    int32_t *split = first;
    for (int32_t *node = first; node < end; node++) {
        const bool is_near = nodal->nodes.items[*node].at[axis] <= middle;
        nodal->mark[*node] = is_near ? 0 : stamp;
        swap_nodes(node, split);
        split += is_near;
    }
    return split;
}

static bool touches_marked(const Nodal *nodal, int32_t node, int32_t stamp) {
    for (int32_t i = nodal->first_adjacent[node]; i < nodal->first_adjacent[node + 1]; i++)
        if (nodal->mark[nodal->adjacent.items[i].b] == stamp) return true;
    return false;
}

/* Each level halves a side of at most SILT_MAX_GRID, which bounds the depth. There is room for the fronts. */
static void dissect(Nodal *nodal, int32_t *first, int32_t *end, int32_t *stamp) { /* NOLINT(misc-no-recursion) */
    Front front = {0};
    int32_t *separator = first;
    if (end - first > LEAF_NODES) {
        int32_t *near_end = halve(nodal, first, end, ++*stamp);
        separator = end;
        for (int32_t *node = near_end; node-- > first;) {
            if (!touches_marked(nodal, *node, *stamp)) continue;
            swap_nodes(node, --near_end);
            swap_nodes(near_end, --separator);
        }
        if (first < near_end) dissect(nodal, first, near_end, stamp);
        dissect(nodal, near_end, separator, stamp);
        front.children = 1 + (first < near_end);
    }
    front.first = (int32_t)(separator - nodal->order);
    front.count = (int32_t)(end - separator);
    nodal->fronts.items[nodal->fronts.count++] = front;
}

bool nodal_dissect(Nodal *nodal, const silt_allocator *allocator, silt_error *error) {
    const size_t count = nodal->nodes.count;
    if (!list_reserve(allocator, &nodal->numbers, 4 * count + 1, error) ||
        !list_reserve(allocator, &nodal->adjacent, 2 * nodal->branches.count + 1, error) ||
        !list_reserve(allocator, &nodal->fronts, 2 * count + 1, error))
        return false;
    nodal->order = nodal->numbers.items;
    nodal->place = nodal->order + count;
    nodal->mark = nodal->place + count;
    nodal->first_adjacent = nodal->mark + count;
    list_adjacent(nodal);
    for (size_t i = 0; i < count; i++) {
        nodal->order[i] = (int32_t)i;
        nodal->mark[i] = 0;
    }
    int32_t stamp = 0;
    nodal->fronts.count = 0;
    dissect(nodal, nodal->order, nodal->order + count, &stamp);
    for (size_t i = 0; i < count; i++) nodal->place[nodal->order[i]] = (int32_t)i;
    return true;
}
