#include "dots/tree.h"

#include <string.h>

/* Past this depth of grids within grids, dots are as good as at one point, and are just halved. */
enum { MOST_GRIDS = 8, MOST_BITS_A_SIDE = 10 };

/* Floats hold the radii, so a box is made a little larger than they say. */
static const double radius_slack = 1.001;

/* Where dots lie evenly, eight cells then make a group that is well filled and seldom over full, whatever their number.
 */
static const double points_a_cell = GROUP_POINTS * 0.75 / 8;

typedef struct Builder {
    Tree *tree;
    const silt_allocator *allocator;
    silt_error *error;
} Builder;

/* Puts a zero above each of the low 16 bits. */
static uint32_t spaced_out(uint32_t bits) {
    bits = (bits | bits << 8) & 0x00ff00ff;
    bits = (bits | bits << 4) & 0x0f0f0f0f;
    bits = (bits | bits << 2) & 0x33333333;
    return (bits | bits << 1) & 0x55555555;
}

/* A counting sort from `unsorted` into `points`, on a grid with a few points to a cell. */
static bool sort_into_grid(const Builder *builder, Point *unsorted, Point *points, uint32_t count) {
    Tree *tree = builder->tree;
    Box box = points_box(unsorted, count);
    double width = box.right - box.left;
    double height = box.bottom - box.top;
    double along = max_double(max_double(width, height), 1e-30);
    double across = max_double(min_double(width, height), along / 4);
    double cells_along =
        clamp_double(sqrt(count / points_a_cell * along / across), 1.99, (1 << MOST_BITS_A_SIDE) - 0.01);
    int bits = 1;
    while (1 << bits <= cells_along + 0.001) bits++;
    size_t cells = (size_t)1 << 2 * bits;
    if (!list_reserve(builder->allocator, &tree->cell_starts, cells + 1, builder->error)) return false;
    uint32_t *starts = memset(tree->cell_starts.items, 0, (cells + 1) * sizeof *starts);

    double scale = cells_along / along;
    for (Point *point = unsorted; point < unsorted + count; point++) {
        uint32_t column = (uint32_t)((point->at.x - box.left) * scale);
        uint32_t row = (uint32_t)((point->at.y - box.top) * scale);
        point->cell = spaced_out(column) | spaced_out(row) << 1;
        starts[point->cell + 1]++;
    }
    for (size_t cell = 1; cell < cells; cell++) starts[cell] += starts[cell - 1];
    for (const Point *point = unsorted; point < unsorted + count; point++) points[starts[point->cell]++] = *point;
    return true;
}

/* How many of the points lie in the first half of the least square, or half of one, that holds them all. */
static uint32_t first_half(const Point *points, uint32_t count) {
    uint32_t differ = points[0].cell ^ points[count - 1].cell;
    if (!differ) return count / 2;
    uint32_t bit = 1U << (63 - leading_zeros(differ)), last = 0; /* `last` is in the first half */
    for (uint32_t left = count; left > 1; left -= left / 2) last += points[last + left / 2].cell & bit ? 0 : left / 2;
    return last + 1;
}

static Box discs_box(const Point *points, uint32_t count) {
    Box box = box_around(points->at, points->radius * radius_slack);
    for (uint32_t i = 1; i < count; i++) box = box_join(box, box_around(points[i].at, points[i].radius * radius_slack));
    return box;
}

static bool add_node(const Builder *builder, uint32_t first, uint32_t count, int grids, uint32_t parent_count) {
    Tree *tree = builder->tree;
    Point *points = tree->points.items + first;
    uint32_t index = (uint32_t)tree->nodes.count;
    TreeNode node = {.first = first, .count = count};
    if (!list_push(builder->allocator, &tree->nodes, node, builder->error)) return false;
    bool is_group = count <= GROUP_POINTS && parent_count > GROUP_POINTS;
    bool is_region = count <= REGION_POINTS && parent_count > REGION_POINTS;
    if ((is_group && !list_push(builder->allocator, &tree->groups, index, builder->error)) ||
        (is_region && !list_push(builder->allocator, &tree->regions, index, builder->error)))
        return false;

    if (node_is_leaf(&node)) {
        node.box = discs_box(points, count);
    } else {
        if (points[0].cell == points[count - 1].cell && grids++ < MOST_GRIDS &&
            !sort_into_grid(builder, memcpy(tree->unsorted.items, points, count * sizeof *points), points, count))
            return false;
        uint32_t half = first_half(points, count);
        if (!add_node(builder, first, half, grids, count) ||
            !add_node(builder, first + half, count - half, grids, count))
            return false;
        const TreeNode *child = &tree->nodes.items[index + 1];
        node.box = box_join(child->box, tree->nodes.items[child->after].box);
    }
    node.after = (uint32_t)tree->nodes.count;
    tree->nodes.items[index] = node;
    return true;
}

bool tree_build(Tree *tree, const Dots *dots, silt_error *error) {
    const Builder builder = {tree, &dots->runtime.allocator, error};
    uint32_t count = (uint32_t)dots->count;
    tree->points.count = tree->nodes.count = tree->groups.count = tree->regions.count = 0;
    if (!count) return true;
    if (!list_reserve(builder.allocator, &tree->points, count, error) ||
        !list_reserve(builder.allocator, &tree->unsorted, count, error))
        return false;
    for (uint32_t i = 0; i < count; i++) {
        const Dot *body = &dots->items[i];
        tree->unsorted.items[i] = (Point){body->at, (float)body->radius, (float)body->mass, i, 0};
    }
    tree->points.count = count;
    return sort_into_grid(&builder, tree->unsorted.items, tree->points.items, count) &&
           add_node(&builder, 0, count, 1, UINT32_MAX);
}

void tree_release(Tree *tree, const silt_allocator *allocator) {
    void *owned[] = {tree->points.items,  tree->nodes.items,    tree->groups.items,
                     tree->regions.items, tree->unsorted.items, tree->cell_starts.items};
    for (size_t i = 0; i < LENGTH(owned); i++) memory_release(allocator, owned[i]);
}
