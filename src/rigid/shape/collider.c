/* A loop becomes a polygon in three stages: the chain through the centres of its cells; that chain without the notches
 * of its stairs; and that one moved outward to the cells' surface. Only notches are dropped, so no cell ever sticks out
 * of the polygon by more than a corner, and a wall of any thinness has an inside. */
#include "rigid/shape/collider.h"

#include <stdlib.h>

/* In cells. A stair with longer treads stays a stair. */
enum { LONGEST_BRIDGE = 17 };

/* From the centre of a cell to the polygon. */
static const double inset = 0.5 - SKIN;

static int cross(GridPoint from, GridPoint a, GridPoint b) {
    return (a.x - from.x) * (b.y - from.y) - (a.y - from.y) * (b.x - from.x);
}

static bool lies_between(GridPoint a, GridPoint middle, GridPoint b) {
    return cross(a, middle, b) == 0 && (middle.x - a.x) * (b.x - middle.x) + (middle.y - a.y) * (b.y - middle.y) > 0;
}

/* The cells at which the loop turns. The first is repeated at the end. There is room for all. */
static void find_corners(GridPoints *corners, const Outline *outline, Loop loop) {
    int start = 0; /* at a convex corner, which is never dropped, if there is one */
    while (start < (int)loop.count &&
           !points_equal(loop_face(outline, loop, start - 1).cell, loop_face(outline, loop, start).cell))
        start++;
    size_t count = 0;
    Face before = loop_face(outline, loop, start - 1);
    GridPoint last = {INT16_MIN, INT16_MIN};
    for (int i = 0; i < (int)loop.count; i++) { /* without branches, which a ragged outline would foil */
        const Face face = loop_face(outline, loop, start + i);
        const GridPoint step = side_step(before.side + 1);
        const int turn = (face.side - before.side) & 3, is_concave = turn == 3;
        const GridPoint corner = point_at(before.cell.x + step.x * is_concave, before.cell.y + step.y * is_concave);
        const bool is_new = (turn != 0) & ((corner.x != last.x) | (corner.y != last.y));
        corners->items[count] = corner;
        count += is_new;
        last = is_new ? corner : last;
        before = face;
    }
    corners->count = count;
    if (corners->count == 1 || !points_equal(corners->items[0], corners->items[corners->count - 1]))
        corners->items[corners->count++] = corners->items[0];
}

/* Whether the corners between two others are those of a straight line, drawn in cells. */
static bool can_bridge(const GridPoint *corners, uint32_t first, uint32_t last) {
    const int dx = abs(corners[last].x - corners[first].x), dy = abs(corners[last].y - corners[first].y);
    if (max_int(dx, dy) > LONGEST_BRIDGE) return false;
    for (uint32_t i = first + 1; i < last; i++)
        if (abs(cross(corners[first], corners[last], corners[i])) >= dx + dy) return false;
    return true;
}

/* Graham's scan, which gives up at any dent that is deeper than a stair's. The last is the first again. */
static void drop_notches(ColliderScratch *scratch) {
    const GridPoint *corners = scratch->corners.items;
    uint32_t *kept = scratch->kept.items;
    size_t count = 0;
    for (uint32_t i = 0; i < scratch->corners.count; i++) {
        for (; count >= 2; count--) {
            const GridPoint a = corners[kept[count - 2]], middle = corners[kept[count - 1]];
            const bool is_notch = cross(a, middle, corners[i]) < 0 && can_bridge(corners, kept[count - 2], i);
            if (!is_notch && !lies_between(a, middle, corners[i])) break;
        }
        kept[count++] = i;
    }
    scratch->kept.count = count;
}

static Vec2 outward_from(Vec2 along) { return (Vec2){along.y * inset, -along.x * inset}; }

/* A corner gets a mitre or, if it is sharper than a right angle, a square end. */
static void offset_corner(ColliderScratch *scratch, Vec2 at, Vec2 in, Vec2 out) {
    Vec2 *next = scratch->polygon.items + scratch->polygon.count++;
    const double cosine = vec2_dot(in, out);
    if (cosine > -1e-9 || vec2_cross(in, out) < -1e-9) {
        *next = vec2_add_scaled(at, vec2_add(outward_from(in), outward_from(out)), 1 / max_double(1 + cosine, 0.5));
        return;
    }
    next[0] = vec2_add_scaled(vec2_add(at, outward_from(in)), in, inset);
    next[1] = vec2_add_scaled(vec2_add(at, outward_from(out)), out, -inset);
    scratch->polygon.count++;
}

static Vec2 kept_corner(const ColliderScratch *scratch, size_t index) {
    return point_centre(scratch->corners.items[scratch->kept.items[index]]);
}

static void offset_chain(ColliderScratch *scratch) {
    const size_t count = scratch->kept.count - 1;
    scratch->polygon.count = 0;
    if (count == 1) { /* a single cell */
        offset_corner(scratch, kept_corner(scratch, 0), (Vec2){1, 0}, (Vec2){-1, 0});
        offset_corner(scratch, kept_corner(scratch, 0), (Vec2){-1, 0}, (Vec2){1, 0});
        return;
    }
    Vec2 in = vec2_unit(vec2_sub(kept_corner(scratch, 0), kept_corner(scratch, count - 1)));
    for (size_t i = 0; i < count; i++) {
        const Vec2 out = vec2_unit(vec2_sub(kept_corner(scratch, i + 1), kept_corner(scratch, i)));
        offset_corner(scratch, kept_corner(scratch, i), in, out);
        in = out;
    }
}

static void clip_axis(double from, double along, double least, double most, double range[2]) {
    if (along == 0) {
        if (from < least || from >= most) range[1] = -1;
        return;
    }
    range[0] = max_double(range[0], ((along > 0 ? least : most) - from) / along);
    range[1] = min_double(range[1], ((along > 0 ? most : least) - from) / along);
}

static bool aabb_holds(Aabb outer, Aabb inner) {
    return outer.least.x <= inner.least.x && inner.most.x <= outer.most.x && outer.least.y <= inner.least.y &&
           inner.most.y <= outer.most.y;
}

/* There is room for all of it. */
static void add_polygon(Collider *collider, const Vec2 *points, size_t count, Aabb within) {
    Vec2 in = vec2_unit(vec2_sub(points[0], points[count - 1]));
    for (size_t i = 0; i < count; i++) {
        const Vec2 at = points[i], next = points[i + 1 < count ? i + 1 : 0];
        if (!aabb_overlap(within, aabb_of(at, next, SKIN)))
            continue; /* nor is the next vertex, which would need `in` */
        const Vec2 out = vec2_unit(vec2_sub(next, at));
        if (vec2_cross(in, out) > 1e-9 && aabb_overlap(within, (Aabb){at, at}))
            collider->vertices.items[collider->vertices.count++] =
                (Vertex){at, {vec2_scale(in, -1), out}, vec2_add(outward_from(in), outward_from(out))};
        double range[2] = {0, vec2_length(vec2_sub(next, at))};
        if (!aabb_holds(within, aabb_of(at, next, SKIN))) {
            clip_axis(at.x, out.x, within.least.x, within.most.x, range);
            clip_axis(at.y, out.y, within.least.y, within.most.y, range);
        }
        if (range[1] > range[0])
            collider->edges.items[collider->edges.count++] =
                (Edge){vec2_add_scaled(at, out, range[0]), out, range[1] - range[0]};
        in = out;
    }
}

bool collider_add_loop(Collider *collider, const Outline *outline, Loop loop, Aabb within, ColliderScratch *scratch,
                       const silt_allocator *allocator, silt_error *error) {
    const size_t most = (size_t)loop.count + 2;
    if (!list_reserve(allocator, &scratch->corners, most, error) ||
        !list_reserve(allocator, &scratch->kept, most, error) ||
        !list_reserve(allocator, &scratch->polygon, 2 * most, error))
        return false;
    find_corners(&scratch->corners, outline, loop);
    drop_notches(scratch);
    offset_chain(scratch);
    const size_t count = scratch->polygon.count;
    if (!list_reserve(allocator, &collider->vertices, collider->vertices.count + count, error) ||
        !list_reserve(allocator, &collider->edges, collider->edges.count + count, error))
        return false;
    add_polygon(collider, scratch->polygon.items, count, within);
    return true;
}

static Aabb aabb_of_faces(const Outline *outline) {
    Aabb bounds = {{INFINITY, INFINITY}, {-INFINITY, -INFINITY}};
    for (const Face *face = outline->faces.items; face < list_end(&outline->faces); face++)
        bounds = aabb_join(bounds, aabb_of(point_centre(face->cell), point_centre(face->cell), 0.5));
    return bounds;
}

/* Whether one circle parts the cells of the first loop from those outside it, and all other loops are hollows. A small
 * square would pass too, but is told by its four corners. */
static void find_disc(Collider *collider, const Outline *outline, Aabb bounds) {
    for (size_t i = 1; i < outline->loops.count; i++)
        if (outline->loops.items[i].is_outer) return;
    const Loop loop = outline->loops.items[0];
    const Vec2 centre = vec2_scale(vec2_add(bounds.least, bounds.most), 0.5);
    double inside = 0, outside = INFINITY;
    int turns = 0;
    for (int i = 0; i < (int)loop.count; i++) {
        const Face face = loop_face(outline, loop, i);
        const Vec2 from_centre = vec2_sub(point_centre(face.cell), centre);
        inside = max_double(inside, vec2_length(from_centre));
        outside = min_double(outside, vec2_length(vec2_add(from_centre, face_normal(face))));
        turns += face.side != loop_face(outline, loop, i - 1).side;
    }
    if (turns == 4 || inside < 2 || inside > outside + 0.1) return;
    collider->disc_centre = centre;
    collider->disc_radius = inside + inset;
}

bool collider_build(Collider *collider, const Outline *outline, ColliderScratch *scratch,
                    const silt_allocator *allocator, silt_error *error) {
    const Aabb cells = aabb_of_faces(outline);
    const Aabb everywhere = {{-INFINITY, -INFINITY}, {INFINITY, INFINITY}};
    collider->vertices.count = 0;
    collider->edges.count = 0;
    collider->disc_radius = 0;
    find_disc(collider, outline, cells);
    for (size_t i = collider->disc_radius > 0; i < outline->loops.count; i++)
        if (!collider_add_loop(collider, outline, outline->loops.items[i], everywhere, scratch, allocator, error))
            return false;
    collider->bounds = cells;
    if (collider->disc_radius > 0)
        collider->bounds = aabb_of(collider->disc_centre, collider->disc_centre, collider->disc_radius);
    for (const Vertex *vertex = collider->vertices.items; vertex < list_end(&collider->vertices); vertex++)
        collider->bounds = aabb_join(collider->bounds, aabb_of(vertex->at, vertex->at, SKIN));
    return true;
}

void collider_release(Collider *collider, const silt_allocator *allocator) {
    memory_release(allocator, collider->vertices.items);
    memory_release(allocator, collider->edges.items);
}

void collider_scratch_release(ColliderScratch *scratch, const silt_allocator *allocator) {
    memory_release(allocator, scratch->corners.items);
    memory_release(allocator, scratch->kept.items);
    memory_release(allocator, scratch->polygon.items);
}
