/* Splitting a body into what is still connected, by union-find over its cells. The largest part stays the body, and so
 * does the largest of each part that was separate from the start. The others become bodies or crumbs. */
#include <stdlib.h>

#include "world/bodies/parts.h"

typedef struct Part {
    int32_t cells; /* of a root */

    CellBody *body; /* null for crumbs */
} Part;

typedef struct Split {
    Bodies *bodies;
    CellBody *body;
    const Scatter *scatter;
    size_t count;    /* of cells, with the lost */
    int32_t *labels; /* the parent of each cell, and in the end its root; NO_CELL if it is lost */
    Part *parts;
    size_t lost;
} Split;

static int32_t root_of(int32_t *parents, int32_t cell) {
    while (parents[cell] != cell) {
        parents[cell] = parents[parents[cell]];
        cell = parents[cell];
    }
    return cell;
}

static void join(int32_t *parents, int32_t a, int32_t b) {
    a = root_of(parents, a);
    b = root_of(parents, b);
    parents[max_int(a, b)] = min_int(a, b);
}

/* In the grid, neighbours of a turned shape can lie two apart. A cut that passes between them parts them. */
static bool is_severed(const Split *split, int32_t a, int32_t b) {
    const GridPoint from = split->body->slots.items[a].at, to = split->body->slots.items[b].at;
    if (abs(from.x - to.x) < 2 && abs(from.y - to.y) < 2) return false;
    const Bitmap *lost = &split->bodies->marks;
    return bitmap_has(lost, (from.x + to.x) >> 1, (from.y + to.y) >> 1) ||
           bitmap_has(lost, (from.x + to.x + 1) >> 1, (from.y + to.y + 1) >> 1);
}

static bool are_joined(const Split *split, int32_t a, int32_t b) {
    if (split->labels[a] == NO_CELL || split->labels[b] == NO_CELL) return false;
    const int32_t *regions = split->bodies->regions.items;
    return split->scatter ? regions[a] == regions[b] : !is_severed(split, a, b);
}

/* With `as_it_was`, nothing counts as lost. */
static void connect(const Split *split, int32_t *parents, bool as_it_was) {
    static const GridPoint earlier[] = {{-1, 0}, {0, -1}, {-1, -1}, {1, -1}};
    const BodyShape *shape = &split->body->rigid.shape;
    for (int32_t i = 0; i < (int32_t)split->count; i++)
        for (size_t side = 0; side < LENGTH(earlier); side++) {
            const GridPoint at = point_add(shape->cells.items[i], earlier[side]);
            const int32_t other = shape_cell_at(shape, at.x, at.y);
            if (other != NO_CELL && (as_it_was || are_joined(split, i, other))) join(parents, i, other);
        }
}

static bool find_lost(Split *split, silt_error *error) {
    const Slot *slots = split->body->slots.items;
    Area box = {0};
    for (int32_t i = 0; i < (int32_t)split->count; i++) {
        const bool is_lost = slot_is_lost(split->bodies, split->body, &slots[i]);
        const Area own = area_at(slots[i].at.x, slots[i].at.y);
        split->labels[i] = is_lost ? NO_CELL : i;
        if (is_lost) box = split->lost++ ? area_join(box, own) : own;
    }
    if (!bitmap_reset(&split->bodies->marks, area_grow(box, 1), allocator_of(split->bodies), error)) return false;
    for (size_t i = 0; split->lost && i < split->count; i++)
        if (split->labels[i] == NO_CELL) bitmap_add(&split->bodies->marks, slots[i].at.x, slots[i].at.y);
    return true;
}

/* Returns the number of parts. */
static size_t find_parts(const Split *split) {
    size_t parts = 0;
    if (!split->body->is_new || split->scatter) connect(split, split->labels, false);
    for (int32_t i = 0; i < (int32_t)split->count; i++) {
        if (split->labels[i] == NO_CELL) continue;
        split->labels[i] = root_of(split->labels, i);
        split->parts[split->labels[i]].cells++;
        parts += split->labels[i] == i;
    }
    return parts;
}

/* The labels have room for a second union-find, and for the largest part in each of its sets. */
static void choose_staying(const Split *split, size_t part_count) {
    int32_t *before = split->labels + split->count, *largest = before + split->count;
    const bool all_stay = part_count == 1 || (split->body->is_new && !split->scatter);
    for (int32_t i = 0; i < (int32_t)split->count; i++) {
        before[i] = split->scatter ? 0 : i;
        largest[i] = NO_CELL;
    }
    if (!all_stay && !split->scatter) connect(split, before, true);
    for (int32_t i = 0; i < (int32_t)split->count; i++) {
        int32_t *best = &largest[root_of(before, i)];
        if (split->labels[i] == i && (*best == NO_CELL || split->parts[i].cells > split->parts[*best].cells)) *best = i;
    }
    int32_t staying = 0;
    for (size_t i = 0; i < split->count; i++) staying += largest[i] == NO_CELL ? 0 : split->parts[largest[i]].cells;
    for (size_t i = 0; i < split->count && (staying >= MIN_BODY_CELLS || split->body->is_new); i++)
        if (largest[i] != NO_CELL) split->parts[largest[i]].body = split->body;
}

static bool make_fragment(const Split *split, Part *part, silt_error *error) {
    Bodies *bodies = split->bodies;
    const CellBody *whole = split->body;
    CellBody *body = body_create(bodies, bodies->last_body_id + 1, "", error);
    if (!body) return false;
    part->body = body;
    body->raster = whole->raster;
    body->is_crust = whole->is_crust;
    body->has_conflicts = whole->has_conflicts;
    body->has_broken = whole->has_broken;
    body->rigid.centre = whole->rigid.centre;
    body->rigid.position = whole->rigid.position;
    body->rigid.velocity = whole->rigid.velocity;
    body->rigid.angle = whole->rigid.angle;
    body->rigid.rotation = whole->rigid.rotation;
    body->rigid.spin = whole->rigid.spin;
    return list_reserve(allocator_of(bodies), &body->slots, (size_t)part->cells, error) &&
           list_reserve(allocator_of(bodies), &body->rigid.shape.cells, (size_t)part->cells, error);
}

/* Does all that can fail before any cell changes hands. */
static bool make_fragments(const Split *split, silt_error *error) {
    size_t crumbs = 0;
    for (Part *part = split->parts; part < split->parts + split->count; part++) {
        if (part->body || !part->cells) continue;
        if (part->cells < MIN_BODY_CELLS || !bodies_have_room(split->bodies))
            crumbs += (size_t)part->cells;
        else if (!make_fragment(split, part, error))
            return false;
    }
    return flight_reserve(split->bodies->sand, crumbs, error);
}

static Vec2 scatter_velocity(const Scatter *scatter, Vec2 at, uint64_t bits) {
    if (!scatter) return (Vec2){0, 0};
    const double side = vec2_dot(vec2_sub(at, scatter->from), scatter->across) < 0 ? -1 : 1;
    return vec2_scale(scatter->across, side * (0.2 + 0.8 * random_unit(bits)));
}

static void throw_crumb(const Split *split, const Slot *slot, size_t index) {
    const Vec2 at = point_centre(slot->at);
    const uint64_t bits = split->scatter ? random_at(split->scatter->key, index) | 1 : 0;
    const Vec2 velocity =
        vec2_add(body_velocity_at(&split->body->rigid, at), scatter_velocity(split->scatter, at, bits));
    slot_throw(split->bodies, slot, velocity, bits);
}

static void hand_out_cells(const Split *split) {
    CellBody *whole = split->body;
    whole->slots.count = 0;
    whole->rigid.shape.cells.count = 0;
    for (size_t i = 0; i < split->count; i++) {
        if (split->labels[i] == NO_CELL) continue;
        const Slot slot = whole->slots.items[i];
        CellBody *owner = split->parts[split->labels[i]].body;
        if (!owner) {
            throw_crumb(split, &slot, i);
            continue;
        }
        owner->rigid.shape.cells.items[owner->rigid.shape.cells.count++] = whole->rigid.shape.cells.items[i];
        owner->slots.items[owner->slots.count++] = slot;
        if (!slot.is_hidden) *bodies_owner_at(split->bodies, slot.at) = owner->handle;
    }
}

static CellBody *owner_of_cell(const Split *split, GridPoint cell) {
    const int32_t index = shape_cell_at(&split->body->rigid.shape, cell.x, cell.y);
    return index == NO_CELL || split->labels[index] == NO_CELL ? NULL : split->parts[split->labels[index]].body;
}

/* Gives the end to the body that has its cell, or the nearest round that. Returns whether there is one. */
static bool find_hold(const Split *split, JointEnd *end) {
    for (int reach = 0; reach <= 2; reach++)
        for (int y = end->cell.y - reach; y <= end->cell.y + reach; y++)
            for (int x = end->cell.x - reach; x <= end->cell.x + reach; x++) {
                CellBody *owner = owner_of_cell(split, point_at(x, y));
                if (!owner) continue;
                end->body = &owner->rigid;

                return true;
            }
    return false;
}

static bool is_held(const Split *split, JointEnd *end) {
    if (end->body != &split->body->rigid) return true;
    return find_hold(split, end);
}

static void hand_out_joints(const Split *split) {
    Rigid *rigid = &split->bodies->rigid;
    if (!split->body->rigid.first_joint) return;
    for (size_t i = rigid->joints.count; i-- > 0;) {
        JointEnd *ends = rigid->joints.items[i].ends;
        if (!is_held(split, &ends[0]) || !is_held(split, &ends[1])) rigid_remove_joint(rigid, i);
    }
    rigid_link_joints(rigid);
}

static bool finish_part(const Split *split, CellBody *body, silt_error *error) {
    if (!body->slots.count) {
        body_dissolve(split->bodies, body);
        return true;
    }
    if (!body_rebuild(split->bodies, body, true, error)) return false;
    RigidBody *rigid = &body->rigid;
    const uint64_t bits = split->scatter ? random_at(~split->scatter->key, rigid->id) : 0;
    const double lightness = 1 - (double)body->slots.count / (double)split->count;
    rigid->velocity =
        vec2_add_scaled(rigid->velocity, scatter_velocity(split->scatter, rigid->position, bits), lightness);
    return true;
}

static bool divide(const Split *split, silt_error *error) {
    Bodies *bodies = split->bodies;
    const size_t first_fragment = bodies_count(bodies);
    const size_t part_count = find_parts(split);
    choose_staying(split, part_count);
    if (!make_fragments(split, error)) {
        while (bodies_count(bodies) > first_fragment) body_dissolve(bodies, bodies_at(bodies, first_fragment));
        return false;
    }
    body_drop_seals(bodies, split->body);
    if (part_count > 1 || 2 * split->lost > split->count) rigid_forget_forces(&bodies->rigid, &split->body->rigid);
    hand_out_joints(split);
    hand_out_cells(split);
    bool done = true;
    for (size_t i = bodies_count(bodies); i-- > first_fragment;)
        done &= finish_part(split, bodies_at(bodies, i), error);
    return finish_part(split, split->body, error) && done;
}

static bool has_lost_a_seal(const Bodies *bodies, const CellBody *body) {
    for (const GridPoint *seal = body->seals.items; seal < list_end(&body->seals); seal++)
        if (*bodies_owner_at(bodies, *seal) != body->handle || sand_rank(bodies->sand, seal->x, seal->y)) return true;
    return false;
}

bool body_split(Bodies *bodies, CellBody *body, const Scatter *scatter, silt_error *error) {
    const size_t count = body->slots.count;
    if (!list_reserve(allocator_of(bodies), &bodies->labels, 3 * count, error)) return false;
    Split split = {bodies, body, scatter, count, bodies->labels.items, NULL, 0};
    if (!find_lost(&split, error)) return false;
    if (!split.lost && !scatter && !has_lost_a_seal(bodies, body)) return body_rebuild(bodies, body, false, error);
    split.parts = memory_get(allocator_of(bodies), count, sizeof *split.parts, "a rigid body", error);
    const bool done = split.parts && divide(&split, error);
    memory_release(allocator_of(bodies), split.parts);
    return done;
}
