#include "rigid/collision/narrowphase.h"

/* In cells. A corner that is further behind a surface may be on the other side of a thin wall. The wall of a ring
 * is thinner, as its outside is smoothed away. */
static const double deepest_overlap = 1.2, deepest_in_ring = 0.55;

/* In cells: how far an edge reaches past its ends. It is less than the skins keep a neighbour away. */
static const double overhang = 0.05;

/* The sine of the steepest angle at which an edge that leaves a corner may dip below it. Its other end touches then. */
static const double steepest_dip = 0.5;

/* A vertex, or the centre of a disc, in the frame of the collider that it may meet. */
typedef struct Corner {
    Vec2 from, to;
    double radius;  /* with both skins */
    double deepest; /* the overlap that it is still pushed out of */
    Vertex vertex;  /* its directions only; zeroed for a disc */
    const Edge *nearest_behind;
    double depth;
} Corner;

/* One half of a collision: the corners of `own` against the surface of `other`. */
typedef struct Meeting {
    Narrowphase *narrowphase;
    const SweptCollider *own, *other;
    bool is_reversed; /* `own` is the first of the two */
    Vec2 turn;        /* of `own` against `other`, over the step */
    silt_error *error;
} Meeting;

static bool is_ring(const Collider *collider) { return collider->disc_radius > 0 && collider->edges.count; }

/* Of a vertex, or of the centre of a disc. A disc that has no hollow cannot be on the wrong side while its centre is
 * not. */
static double deepest_for(const Collider *own, const Vertex *vertex) {
    if (vertex) return deepest_overlap;
    return is_ring(own) ? deepest_in_ring : max_double(own->disc_radius, deepest_overlap);
}

/* It gets a point that has `other` first. */
static bool add_point(const Meeting *meeting, ContactPoint point) {
    Narrowphase *narrowphase = meeting->narrowphase;
    if (meeting->is_reversed)
        point = (ContactPoint){{point.at[1], point.at[0]}, vec2_scale(point.normal, -1), point.gap, point.end_gap};
    for (ContactPoint *known = narrowphase->points.items; known < list_end(&narrowphase->points); known++) {
        const Vec2 apart = vec2_sub(known->at[1], point.at[1]);
        if (vec2_dot(apart, apart) > 0.1 || vec2_dot(known->normal, point.normal) < 0.99 ||
            fabs(known->end_gap - point.end_gap) > SKIN)
            continue;
        if (point.gap < known->gap) *known = point;
        return true;
    }
    return list_push(&narrowphase->allocator, &narrowphase->points, point, meeting->error);
}

static bool faces(const Vertex *vertex, Vec2 normal) {
    return vec2_dot(vertex->outward, normal) <= 0 && vec2_dot(vertex->sides[0], normal) > -steepest_dip &&
           vec2_dot(vertex->sides[1], normal) > -steepest_dip;
}

static double gap_to(const Edge *edge, Vec2 at, double radius) {
    return vec2_dot(vec2_sub(at, edge->from), edge_normal(edge)) - radius;
}

static bool spans(const Edge *edge, double a, double b) {
    return max_double(a, b) > -overhang && min_double(a, b) < edge->length + overhang;
}

/* Whether a corner is over an edge now, or while it passes through the skins. */
static bool meets_edge(const Corner *corner, const Edge *edge, double gap, double end_gap) {
    const double start = vec2_dot(vec2_sub(corner->from, edge->from), edge->along);
    if (gap <= CONTACT_MARGIN && spans(edge, start, start)) return true;
    if (gap < -2 * SKIN) return false;
    const double travel = vec2_dot(vec2_sub(corner->to, corner->from), edge->along);
    const double enters = end_gap < min_double(gap, 0) ? max_double(gap, 0) / (gap - end_gap) : 1;
    const double leaves = end_gap < -2 * SKIN ? (gap + 2 * SKIN) / (gap - end_gap) : 1;
    return spans(edge, start + travel * enters, start + travel * leaves);
}

static bool add_edge_point(const Meeting *meeting, const Corner *corner, const Edge *edge) {
    const Pose pose = meeting->other->from;
    const double gap = gap_to(edge, corner->from, corner->radius), end_gap = gap_to(edge, corner->to, corner->radius);
    const double share = gap > CONTACT_MARGIN ? gap / (gap - min_double(end_gap, 0)) : 0;
    const Vec2 normal = edge_normal(edge), own = vec2_add_scaled(corner->from, normal, SKIN - corner->radius);
    const Vec2 arrival = vec2_add_scaled(own, vec2_sub(corner->to, corner->from), share);
    const Vec2 other = vec2_add_scaled(arrival, normal, -gap_to(edge, arrival, SKIN));
    return add_point(meeting, (ContactPoint){{pose_to_world(pose, other), pose_to_world(pose, own)},
                                             vec2_rotate(normal, pose.rotation),
                                             gap,
                                             end_gap});
}

/* A corner that has got inside is pushed out by the shortest way alone. */
static bool meet_edge(const Meeting *meeting, const Edge *edge) {
    const Narrowphase *narrowphase = meeting->narrowphase;
    const Vec2 turned_normal = vec2_unrotate(edge_normal(edge), meeting->turn);
    for (Corner *corner = narrowphase->corners.items; corner < list_end(&narrowphase->corners); corner++) {
        const double gap = gap_to(edge, corner->from, corner->radius),
                     end_gap = gap_to(edge, corner->to, corner->radius);
        if (gap < -corner->deepest || min_double(gap, end_gap) > CONTACT_MARGIN ||
            !(faces(&corner->vertex, edge_normal(edge)) || (gap > 0 && faces(&corner->vertex, turned_normal))) ||
            !meets_edge(corner, edge, gap, end_gap))
            continue;
        if (gap >= -corner->radius) {
            if (!add_edge_point(meeting, corner, edge)) return false;
        } else if (!corner->nearest_behind || -gap < corner->depth) {
            corner->nearest_behind = edge;
            corner->depth = -gap;
        }
    }
    return true;
}

static Pose relative(Pose own, Pose frame) {
    return (Pose){pose_to_local(frame, own.origin), vec2_unrotate(own.rotation, frame.rotation)};
}

/* Lists the corners that come near the other collider, and returns the box of their ways. There is room for all. */
static Aabb gather_corners(const Meeting *meeting) {
    const Collider *own = meeting->own->collider;
    const Pose from = relative(meeting->own->from, meeting->other->from),
               to = relative(meeting->own->to, meeting->other->to);
    Narrowphase *narrowphase = meeting->narrowphase;
    Aabb all = {{INFINITY, INFINITY}, {-INFINITY, -INFINITY}};
    narrowphase->corners.count = 0;
    for (size_t i = 0; i < own->vertices.count + (own->disc_radius > 0); i++) {
        const Vertex *vertex = i < own->vertices.count ? &own->vertices.items[i] : NULL;
        const Vec2 local = vertex ? vertex->at : own->disc_centre;
        const Vec2 start = pose_to_world(from, local), end = pose_to_world(to, local);
        const double radius = SKIN + (vertex ? SKIN : own->disc_radius);
        const Aabb way = aabb_of(start, end, radius + CONTACT_MARGIN);
        if (!aabb_overlap(way, meeting->other->collider->bounds)) continue;
        Corner *corner = &narrowphase->corners.items[narrowphase->corners.count++];
        *corner = (Corner){.from = start, .to = end, .radius = radius, .deepest = deepest_for(own, vertex)};
        if (vertex)
            corner->vertex = (Vertex){
                .sides = {vec2_rotate(vertex->sides[0], from.rotation), vec2_rotate(vertex->sides[1], from.rotation)},
                .outward = vec2_rotate(vertex->outward, from.rotation)};
        all = aabb_join(all, way);
    }
    return all;
}

static bool meet_edges(const Meeting *meeting) {
    const Collider *other = meeting->other->collider;
    Narrowphase *narrowphase = meeting->narrowphase;
    if (!other->edges.count) return true;
    if (!list_reserve(&narrowphase->allocator, &narrowphase->corners, meeting->own->collider->vertices.count + 1,
                      meeting->error))
        return false;
    const Aabb near = gather_corners(meeting);
    if (!narrowphase->corners.count) return true;
    for (const Edge *edge = other->edges.items; edge < list_end(&other->edges); edge++) {
        const Aabb box = aabb_of(edge->from, vec2_add_scaled(edge->from, edge->along, edge->length), CONTACT_MARGIN);
        if (aabb_overlap(box, near) && !meet_edge(meeting, edge)) return false;
    }
    for (const Corner *corner = narrowphase->corners.items; corner < list_end(&narrowphase->corners); corner++)
        if (corner->nearest_behind && !add_edge_point(meeting, corner, corner->nearest_behind)) return false;
    return true;
}

/* The share of its way at which a point first comes within `radius` of the origin, or else nearest to it. */
static double arrival_share(Vec2 from, Vec2 way, double radius) {
    const double outside = vec2_dot(from, from) - radius * radius, closing = -vec2_dot(from, way);
    if (outside <= 0 || closing <= 0) return 0;
    const double discriminant = closing * closing - vec2_dot(way, way) * outside;
    return min_double(discriminant > 0 ? outside / (closing + sqrt(discriminant)) : closing / vec2_dot(way, way), 1);
}

/* For something at a distance from the centre of the other's disc. Either may be the ring that holds the other. */
static bool is_within_ring(const Meeting *meeting, double distance, double own_radius) {
    const Collider *disc = meeting->other->collider;
    return (is_ring(disc) && distance < disc->disc_radius - deepest_in_ring) ||
           (is_ring(meeting->own->collider) && distance < own_radius - deepest_in_ring);
}

static bool meet_disc_at(const Meeting *meeting, Vec2 local, double own_radius) {
    const Collider *disc = meeting->other->collider;
    const double radius = disc->disc_radius + own_radius;
    const Vec2 centre = pose_to_world(meeting->other->from, disc->disc_centre);
    const Vec2 from = vec2_sub(pose_to_world(meeting->own->from, local), centre);
    const Vec2 to =
        vec2_sub(pose_to_world(meeting->own->to, local), pose_to_world(meeting->other->to, disc->disc_centre));
    const Vec2 nearest = vec2_add_scaled(from, vec2_sub(to, from), arrival_share(from, vec2_sub(to, from), radius));
    const double distance = vec2_length(nearest);
    if (distance > radius + CONTACT_MARGIN || distance == 0 || is_within_ring(meeting, distance, own_radius))
        return true;
    const Vec2 normal = vec2_scale(nearest, 1 / distance);
    return add_point(meeting, (ContactPoint){{vec2_add_scaled(centre, normal, disc->disc_radius),
                                              vec2_add_scaled(vec2_add(centre, from), normal, -own_radius)},
                                             normal,
                                             vec2_dot(from, normal) - radius,
                                             vec2_dot(to, normal) - radius});
}

static bool meet_disc(const Meeting *meeting) {
    const Collider *own = meeting->own->collider;
    if (meeting->other->collider->disc_radius == 0) return true;
    for (const Vertex *vertex = own->vertices.items; vertex < list_end(&own->vertices); vertex++)
        if (!meet_disc_at(meeting, vertex->at, SKIN)) return false;
    return own->disc_radius == 0 || meeting->is_reversed || meet_disc_at(meeting, own->disc_centre, own->disc_radius);
}

bool narrowphase_collide(Narrowphase *narrowphase, const SweptCollider *a, const SweptCollider *b, silt_error *error) {
    const Vec2 turn =
        vec2_unrotate(vec2_unrotate(b->to.rotation, b->from.rotation), vec2_unrotate(a->to.rotation, a->from.rotation));
    const Meeting on_a = {narrowphase, b, a, false, turn, error},
                  on_b = {narrowphase, a, b, true, {turn.x, -turn.y}, error};
    return meet_edges(&on_a) && meet_edges(&on_b) && meet_disc(&on_a) && meet_disc(&on_b);
}

void narrowphase_release(Narrowphase *narrowphase) {
    memory_release(&narrowphase->allocator, narrowphase->points.items);
    memory_release(&narrowphase->allocator, narrowphase->corners.items);
}
