/* The multipoles of the tree's nodes. */
#include "dots/physics/nbody_kernels.h"

static Multipole leaf_multipole(const Point *points, uint32_t count, float sign) {
    Multipole whole = {0};
    Vec2 weighted_offset = {0, 0};
    for (const Point *point = points; point < points + count; point++) {
        const double strength = max_double(sign * point->strength, 0);
        whole.sources += strength > 0;
        whole.strength += strength;
        weighted_offset = vec2_add_scaled(weighted_offset, vec2_sub(point->at, points->at), strength);
    }
    if (!whole.sources) return whole;
    const double inverse = 1 / whole.strength;
    whole.centre = vec2_add_scaled(points->at, weighted_offset, inverse);
    for (const Point *point = points; point < points + count; point++) {
        const double fraction = sign * point->strength * inverse;
        if (fraction <= 0) continue;
        const Vec2 offset = vec2_sub(point->at, whole.centre);
        whole.radius += fraction * point->radius;
        whole.radius2 += fraction * point->radius * point->radius;
        whole.xx += fraction * offset.x * offset.x;
        whole.xy += fraction * offset.x * offset.y;
        whole.yy += fraction * offset.y * offset.y;
        whole.extent = max_double(whole.extent, vec2_dot(offset, offset));
    }
    whole.extent = sqrt(whole.extent);
    return whole;
}

/* Adds the moments of `part`, which are about its own centre, to `whole` (the parallel axis theorem). */
static inline void add_moments(Multipole *whole, const Multipole *part) {
    const Vec2 offset = vec2_sub(part->centre, whole->centre);
    const double fraction = part->strength / whole->strength;
    whole->radius += fraction * part->radius;
    whole->radius2 += fraction * part->radius2;
    whole->xx += fraction * (part->xx + offset.x * offset.x);
    whole->xy += fraction * (part->xy + offset.x * offset.y);
    whole->yy += fraction * (part->yy + offset.y * offset.y);
    whole->extent = max_double(whole->extent, part->extent + vec2_length(offset));
}

static Multipole combine_multipoles(const Multipole *a, const Multipole *b, Box box) {
    if (!a->sources) return *b;
    if (!b->sources) return *a;
    Multipole whole = {.strength = a->strength + b->strength, .sources = a->sources + b->sources};
    whole.centre = vec2_add_scaled(a->centre, vec2_sub(b->centre, a->centre), b->strength / whole.strength);
    add_moments(&whole, a);
    add_moments(&whole, b);
    const Vec2 corner = {max_double(whole.centre.x - box.left, box.right - whole.centre.x),
                         max_double(whole.centre.y - box.top, box.bottom - whole.centre.y)};
    whole.extent = min_double(vec2_length(corner), whole.extent);
    return whole;
}

/* Children follow their parent, so a backward pass visits them first. */
void multipoles_compute(const Tree *tree, float sign, Multipole *multipoles) {
    for (size_t i = tree->nodes.count; i-- > 0;) {
        const TreeNode *node = &tree->nodes.items[i];
        if (node_is_leaf(node))
            multipoles[i] = leaf_multipole(tree->points.items + node->first, node->count, sign);
        else
            multipoles[i] = combine_multipoles(&multipoles[i + 1], &multipoles[node[1].after], node->box);
    }
}
