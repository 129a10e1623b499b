/* The checks take their working memory from the C library, not from the world's allocator, so that the host sees the
 * same allocations with checks on and off. A check that gets no memory passes. */
#include "dots/invariants.h"

#include <stdlib.h>

#include "core/hash.h"

static bool vec2_is_finite(Vec2 v) { return isfinite(v.x) && isfinite(v.y); }
static bool is_finite_and_positive(double value) { return isfinite(value) && value > 0; }

bool dot_is_finite(const Dot *dot) {
    return vec2_is_finite(dot->at) && vec2_is_finite(dot->velocity) && isfinite(dot->mass) && dot->mass >= 0 &&
           is_finite_and_positive(dot->radius);
}

bool dots_are_valid(const Dots *dots) {
    for (size_t i = 0; i < dots->count; i++) {
        const Dot *dot = &dots->items[i];
        if (!dot_is_finite(dot) || dot->type >= dots->type_count || dot->id >= dots->next_id) return false;
        if (!isfinite(dots->lives[i].energy) || dots->lives[i].energy < 0) return false;
    }
    return true;
}

bool dots_have_unique_ids(const Dots *dots) {
    size_t size = 2;
    while (size < 2 * dots->count) size *= 2;
    uint64_t *table = calloc(size, sizeof *table); /* open addressing; a slot holds an id plus 1 */
    if (!table) return true;
    bool are_unique = true;
    for (size_t i = 0; i < dots->count && are_unique; i++) {
        const uint64_t entry = dots->items[i].id + 1;
        size_t slot = (size_t)random_at(0, entry) & (size - 1);
        while (table[slot] && table[slot] != entry) slot = (slot + 1) & (size - 1);
        are_unique = table[slot] == 0;
        table[slot] = entry;
    }
    free(table);
    return are_unique;
}

uint64_t dots_unordered_checksum(const Dots *dots) {
    uint64_t sum = 0;
    for (size_t i = 0; i < dots->count; i++) {
        if (dot_is_removed(&dots->items[i])) continue;
        const DotAttributes *attributes = &dots->attributes[i];
        const uint64_t hash = random_at(dots->items[i].id, attributes->birth_tick ^ attributes->tag);
        sum += hash_double(hash, dots->lives[i].energy);
    }
    return sum;
}

static bool holds_each_dot_once(const Tree *tree, const Dots *dots) {
    if (tree->points.count != dots->count) return false;
    bool *seen = calloc(dots->count + 1, sizeof *seen);
    if (!seen) return true;
    size_t checked = 0;
    for (; checked < dots->count; checked++) {
        const Point *point = &tree->points.items[checked];
        if (point->dot >= dots->count || seen[point->dot]) break;
        const Vec2 at = dots->items[point->dot].at;
        if (point->at.x != at.x || point->at.y != at.y) break;
        seen[point->dot] = true;
    }
    free(seen);
    return checked == dots->count;
}

static bool box_contains(Box outer, Box inner) {
    return outer.left <= inner.left && outer.top <= inner.top && inner.right <= outer.right &&
           inner.bottom <= outer.bottom;
}

static bool leaf_covers_its_discs(const Tree *tree, const TreeNode *leaf) {
    for (uint32_t i = leaf->first; i < leaf->first + leaf->count; i++) {
        const Point *point = &tree->points.items[i];
        if (!box_contains(leaf->box, box_around(point->at, point->radius))) return false;
    }
    return true;
}

/* A branch's two children split its points between them, and lie inside its box. */
static bool node_is_valid(const Tree *tree, uint32_t index) {
    const TreeNode *node = &tree->nodes.items[index];
    if (node->count == 0 || (size_t)node->first + node->count > tree->points.count) return false;
    if (node_is_leaf(node)) return node->after == index + 1 && leaf_covers_its_discs(tree, node);

    if (index + 1 >= tree->nodes.count || node[1].after >= tree->nodes.count) return false;
    const TreeNode *left = &node[1];
    const TreeNode *right = &tree->nodes.items[left->after];
    const bool splits_points = left->first == node->first && right->first == left->first + left->count &&
                               left->count + right->count == node->count;
    return splits_points && right->after == node->after && box_contains(node->box, left->box) &&
           box_contains(node->box, right->box);
}

/* Whether the listed nodes cover all the points in order, with at most `max_points` in each. */
static bool partitions_points(const Tree *tree, const uint32_t *nodes, size_t count, uint32_t max_points) {
    size_t covered = 0;
    for (size_t i = 0; i < count; i++) {
        if (nodes[i] >= tree->nodes.count) return false;
        const TreeNode *node = &tree->nodes.items[nodes[i]];
        if (node->first != covered || node->count > max_points) return false;
        covered += node->count;
    }
    return covered == tree->points.count;
}

bool tree_is_valid(const Tree *tree, const Dots *dots) {
    if (!holds_each_dot_once(tree, dots)) return false;
    if (tree->nodes.count == 0) return dots->count == 0;
    const TreeNode *root = &tree->nodes.items[0];
    if (root->count != dots->count || root->after != tree->nodes.count) return false;
    for (uint32_t i = 0; i < tree->nodes.count; i++)
        if (!node_is_valid(tree, i)) return false;
    return partitions_points(tree, tree->groups.items, tree->groups.count, GROUP_POINTS) &&
           partitions_points(tree, tree->regions.items, tree->regions.count, REGION_POINTS);
}
