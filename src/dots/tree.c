#include "dots/tree.h"

#include <string.h>

/* Past this depth of nested grids the dots are practically at one point, and a node is simply split in half. */
enum { MAX_GRID_DEPTH = 8, MAX_BITS_PER_AXIS = 10 };

/* Radii are rounded to floats, so the boxes are made slightly larger. */
static const double radius_slack = 1.001;

/* With evenly spread dots, eight cells then make a group that is about three quarters full. */
static const double points_per_cell = GROUP_POINTS * 0.75 / 8;

typedef struct TreeBuilder {
    Tree *tree;
    const silt_allocator *allocator;
    silt_error *error;
} TreeBuilder;

/* One of the nested grids. */
typedef struct GridLevel {
    uint32_t first_point;
    int depth;
    size_t first_cell, cells; /* its part of `cell_ends`, which follows that of the grid around it */
} GridLevel;

/* Spreads the low 16 bits over the even bits, for a Morton code. */
static uint32_t morton_spread(uint32_t bits) {
    bits = (bits | bits << 8) & 0x00ff00ff;
    bits = (bits | bits << 4) & 0x0f0f0f0f;
    bits = (bits | bits << 2) & 0x33333333;
    return (bits | bits << 1) & 0x55555555;
}

/* Counting sort by Morton code, from `tree->unsorted` into the grid's points. Each cell gets a few of them. */
static bool sort_into_grid(const TreeBuilder *builder, GridLevel *level, uint32_t count) {
    Tree *tree = builder->tree;
    Point *unsorted = tree->unsorted.items, *points = tree->points.items + level->first_point;
    Box box = points_box(unsorted, count);
    double width = box.right - box.left;
    double height = box.bottom - box.top;
    double long_side = max_double(max_double(width, height), 1e-30);
    double short_side = max_double(min_double(width, height), long_side / 4);
    double cells_per_side =
        clamp_double(sqrt(count / points_per_cell * long_side / short_side), 1.99, (1 << MAX_BITS_PER_AXIS) - 0.01);
    int bits = 1;
    while (1 << bits <= cells_per_side + 0.001) bits++;
    size_t cells = (size_t)1 << 2 * bits;
    if (!list_reserve(builder->allocator, &tree->cell_ends, level->first_cell + cells + 1, builder->error))
        return false;
    level->cells = cells;
    /* Each cell's start moves on as the cell fills, and becomes its end. */
    uint32_t *starts = memset(tree->cell_ends.items + level->first_cell, 0, (cells + 1) * sizeof *starts);

    double scale = cells_per_side / long_side;
    for (Point *point = unsorted; point < unsorted + count; point++) {
        uint32_t column = (uint32_t)((point->at.x - box.left) * scale);
        uint32_t row = (uint32_t)((point->at.y - box.top) * scale);
        point->cell = morton_spread(column) | morton_spread(row) << 1;
        CHECK(point->cell < cells);
        starts[point->cell + 1]++;
    }
    for (size_t cell = 1; cell < cells; cell++) starts[cell] += starts[cell - 1];
    for (const Point *point = unsorted; point < unsorted + count; point++) points[starts[point->cell]++] = *point;
    return true;
}

/* Returns how many points go to the first child: those with a 0 in the highest bit in which the Morton codes differ. */
static uint32_t split_point(const Tree *tree, const GridLevel *level, uint32_t first, uint32_t count) {
    const uint32_t first_cell = tree->points.items[first].cell, last_cell = tree->points.items[first + count - 1].cell;
    const uint32_t differing_bits = first_cell ^ last_cell;
    if (!differing_bits) return count / 2;
    const uint32_t bit = 1U << (63 - leading_zeros(differing_bits));
    return level->first_point + tree->cell_ends.items[level->first_cell + (first_cell | (bit - 1))] - first;
}

static Box discs_box(const Point *points, uint32_t count) {
    Box box = box_around(points->at, points->radius * radius_slack);
    for (uint32_t i = 1; i < count; i++)
        box = box_union(box, box_around(points[i].at, points[i].radius * radius_slack));
    return box;
}

static bool add_node(const TreeBuilder *builder, const GridLevel *level, uint32_t first, uint32_t count,
                     uint32_t parent_count) {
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
        bool is_one_cell = points[0].cell == points[count - 1].cell;
        GridLevel inner = {
            .first_point = first, .depth = level->depth + 1, .first_cell = level->first_cell + level->cells};
        if (is_one_cell && level->depth < MAX_GRID_DEPTH) {
            memcpy(tree->unsorted.items, points, count * sizeof *points);
            if (!sort_into_grid(builder, &inner, count)) return false;
            level = &inner;
        }
        uint32_t half = split_point(tree, level, first, count);
        CHECK(half > 0 && half < count);
        if (!add_node(builder, level, first, half, count) ||
            !add_node(builder, level, first + half, count - half, count))
            return false;
        const TreeNode *child = &tree->nodes.items[index + 1];
        node.box = box_union(child->box, tree->nodes.items[child->after].box);
    }
    node.after = (uint32_t)tree->nodes.count;
    tree->nodes.items[index] = node;
    return true;
}

bool tree_build_from_unsorted(Tree *tree, uint32_t count, const silt_allocator *allocator, silt_error *error) {
    const TreeBuilder builder = {tree, allocator, error};
    tree->points.count = tree->nodes.count = tree->groups.count = tree->regions.count = 0;
    if (!count) return true;
    if (!list_reserve(allocator, &tree->points, count, error)) return false;
    tree->points.count = count;
    GridLevel top = {.depth = 1};
    return sort_into_grid(&builder, &top, count) && add_node(&builder, &top, 0, count, UINT32_MAX);
}

bool tree_build(Tree *tree, const Dots *dots, silt_error *error) {
    const uint32_t count = (uint32_t)dots->count;
    if (!list_reserve(&dots->runtime.allocator, &tree->unsorted, count, error)) return false;
    for (uint32_t i = 0; i < count; i++) {
        const Dot *dot = &dots->items[i];
        tree->unsorted.items[i] = (Point){dot->at, (float)dot->radius, (float)dot->mass, i, 0};
    }
    return tree_build_from_unsorted(tree, count, &dots->runtime.allocator, error);
}

void tree_release(Tree *tree, const silt_allocator *allocator) {
    void *owned[] = {tree->points.items,  tree->nodes.items,    tree->groups.items,
                     tree->regions.items, tree->unsorted.items, tree->cell_ends.items};
    for (size_t i = 0; i < LENGTH(owned); i++) memory_release(allocator, owned[i]);
}
