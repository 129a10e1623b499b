/* The elimination. A front of n nodes is a triangle of n rows, packed end to end. The row of a node has its conductance
 * to each later one, and then its `ground` and its `injection`:
 *
 *     node 0    g01 g02 g03 ground injection
 *     node 1        g12 g13 ground injection
 *     node 2            g23 ground injection
 *     node 3                ground injection
 *
 * A lane is one column. Eliminating the first nodes leaves a smaller triangle, the *remainder*, for a later front. */
#include <string.h>

#include "core/vector.h"
#include "sand/circuits/nodal.h"

enum { DOUBLES = INTS > 1 ? INTS / 2 : 1, NO_PLACE = -1 };
typedef double Doubles __attribute__((vector_size(8 * DOUBLES)));

static size_t triangle(int32_t nodes) { return (size_t)nodes * ((size_t)nodes + 3) / 2; }

/* Where a row would begin if it had every column. It is for use with a later column only. */
static ptrdiff_t row_origin(int32_t size, int32_t row) {
    return (ptrdiff_t)(triangle(size) - triangle(size - row)) - row - 1;
}

INLINE void add_scaled(double *to, const double *from, int32_t count, double factor) {
    int32_t i = 0;
    for (Doubles sum, term; i + DOUBLES <= count; i += DOUBLES) {
        memcpy(&sum, to + i, sizeof sum);
        memcpy(&term, from + i, sizeof term);
        sum += term * factor;
        memcpy(to + i, &sum, sizeof sum);
    }
    for (; i < count; i++) to[i] += from[i] * factor;
}

/* The row is left as weights, which give the node's voltage from those of the later ones. */
static void eliminate(Nodal *nodal, double *row, int32_t later) {
    double total = 0;
    for (int32_t i = 0; i <= later; i++) total += row[i];
    const double share = total > 1e-200 ? 1 / total : 0;
    double *other = row + later + 2;
    for (int32_t i = 0; i < later; other += later + 1 - i, i++) {
        if (row[i] == 0) continue;
        row[i] *= share;
        add_scaled(other, row + i + 1, later + 1 - i, row[i]);
        nodal->work += (uint64_t)(later + 1 - i);
    }
    row[later + 1] *= share;
}

/* `mark` has the index of a node in the front. There is room in the list. */
static void admit(Nodal *nodal, Front *front, int32_t node) {
    if (nodal->mark[node] != NO_PLACE) return;
    nodal->mark[node] = front->size++;
    nodal->members.items[nodal->members.count++] = node;
}

static const Front *child_of(const Nodal *nodal, int index) {
    return &nodal->fronts.items[nodal->waiting.items[nodal->waiting.count - 1 - (size_t)index]];
}

static void list_members(Nodal *nodal, Front *front) {
    const int32_t *own = nodal->order + front->first;
    front->members = nodal->members.count;
    for (int32_t i = 0; i < front->count; i++) admit(nodal, front, own[i]);
    for (int i = 0; i < front->children; i++) {
        const Front *child = child_of(nodal, i);
        for (int32_t j = child->count; j < child->size; j++)
            admit(nodal, front, nodal->members.items[child->members + (size_t)j]);
    }
    for (int32_t i = 0; i < front->count; i++)
        for (int32_t j = nodal->first_adjacent[own[i]]; j < nodal->first_adjacent[own[i] + 1]; j++)
            if (nodal->place[nodal->adjacent.items[j].b] >= front->first)
                admit(nodal, front, nodal->adjacent.items[j].b);
}

static void add_own_nodes(const Nodal *nodal, const Front *front, double *rows) {
    for (int32_t i = 0; i < front->count; i++) {
        const int32_t node = nodal->order[front->first + i];
        const ptrdiff_t row = row_origin(front->size, i);
        rows[row + front->size] = nodal->nodes.items[node].ground;
        rows[row + front->size + 1] = nodal->nodes.items[node].injection;
        for (int32_t j = nodal->first_adjacent[node]; j < nodal->first_adjacent[node + 1]; j++) {
            const Branch *branch = &nodal->adjacent.items[j];
            if (nodal->mark[branch->b] > i) rows[row + nodal->mark[branch->b]] += branch->conductance;
        }
    }
}

/* Takes the last remainder off the stack. */
static void add_remainder(Nodal *nodal, const Front *front, double *rows) {
    const Front *child = child_of(nodal, 0);
    const int32_t count = child->size - child->count, *nodes = nodal->members.items + child->members + child->count;
    nodal->waiting.count--;
    nodal->remainders.count -= triangle(count);
    const double *next = nodal->remainders.items + nodal->remainders.count;
    for (int32_t i = 0; i < count; i++) {
        const int32_t a = nodal->mark[nodes[i]];
        for (int32_t j = i + 1; j < count; j++) {
            const int32_t b = nodal->mark[nodes[j]];
            rows[row_origin(front->size, min_int(a, b)) + max_int(a, b)] += *next++;
        }
        rows[row_origin(front->size, a) + front->size] += *next++;
        rows[row_origin(front->size, a) + front->size + 1] += *next++;
    }
}

static bool eliminate_front(Nodal *nodal, Front *front, const silt_allocator *allocator, silt_error *error) {
    if (!list_reserve(allocator, &nodal->members, nodal->members.count + nodal->nodes.count, error)) return false;
    list_members(nodal, front);
    const size_t all = triangle(front->size), left = triangle(front->size - front->count);
    if (!list_reserve(allocator, &nodal->rows, nodal->rows.count + all + 1, error) ||
        !list_reserve(allocator, &nodal->remainders, nodal->remainders.count + left + 1, error))
        return false;
    front->rows = nodal->rows.count;
    double *row = nodal->rows.items + front->rows;
    memset(row, 0, all * sizeof *row);
    add_own_nodes(nodal, front, row);
    for (int i = 0; i < front->children; i++) add_remainder(nodal, front, row);
    for (int32_t i = 0; i < front->count; row += front->size + 1 - i, i++) eliminate(nodal, row, front->size - 1 - i);
    memcpy(nodal->remainders.items + nodal->remainders.count, row, left * sizeof *row);
    nodal->remainders.count += left;
    nodal->rows.count += all - left;
    for (int32_t i = 0; i < front->size; i++) nodal->mark[nodal->members.items[front->members + (size_t)i]] = NO_PLACE;
    return list_push(allocator, &nodal->waiting, (int32_t)(front - nodal->fronts.items), error);
}

static void substitute(const Nodal *nodal, const Front *front) {
    const int32_t *members = nodal->members.items + front->members;
    const double *rows = nodal->rows.items + front->rows;
    double *voltages = nodal->voltages.items;
    for (int32_t i = front->count; i < front->size; i++) voltages[i] = nodal->nodes.items[members[i]].voltage;
    for (int32_t i = front->count; i-- > 0;) {
        const ptrdiff_t row = row_origin(front->size, i);
        double voltage = rows[row + front->size + 1];
        for (int32_t j = front->size - 1; j > i; j--) voltage += rows[row + j] * voltages[j];
        voltages[i] = voltage;
        nodal->nodes.items[members[i]].voltage = voltage;
    }
}

bool SIMD_NAME(nodal_solve)(Nodal *nodal, const silt_allocator *allocator, silt_error *error) {
    nodal->members.count = 0;
    nodal->waiting.count = 0;
    nodal->rows.count = 0;
    nodal->remainders.count = 0;
    nodal->work = 0;
    if (!list_reserve(allocator, &nodal->voltages, nodal->nodes.count, error)) return false;
    for (size_t i = 0; i < nodal->nodes.count; i++) nodal->mark[i] = NO_PLACE;
    for (size_t i = 0; i < nodal->fronts.count; i++)
        if (!eliminate_front(nodal, &nodal->fronts.items[i], allocator, error)) return false;
    for (size_t i = nodal->fronts.count; i-- > 0;) substitute(nodal, &nodal->fronts.items[i]);
    return true;
}
