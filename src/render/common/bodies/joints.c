#include "render/common/bodies/joints.h"

#include "render/common/bodies/cutouts.h"

enum { ROPE_PIECES = 32, FEWEST_COILS = 4, MOST_COILS = 24, MOTOR_STUDS = 3 };

#define STEEL ((silt_color){214, 220, 230})
#define DARK_STEEL ((silt_color){34, 38, 48})
#define RAIL ((silt_color){132, 142, 160})
#define MOTOR ((silt_color){255, 176, 48})
#define BELT ((silt_color){150, 112, 72})
#define HEMP ((silt_color){216, 190, 138})
#define HAND ((silt_color){255, 255, 255})

#define MIN_UNIT 1.3       /* pixels: joints shrink no further as the view zooms out */
#define CELLS_PER_COIL 3.5 /* of a spring at rest */
#define RAIL_OVERHANG 6.0  /* cells by which a rail with no limit reaches past its body */

/* Places are in cells. Widths are in units, which are cells too unless those are very small. */
typedef struct Pen {
    JointStrokes *strokes;
    const Frame *frame;
    double cell; /* in the world's units */
    double zoom; /* pixels to a cell */
    double unit; /* pixels */
    silt_error *error;
    bool failed;
} Pen;

static void add_line(Pen *pen, Vec2 from, Vec2 to, double width, silt_color color) {
    const Frame *frame = pen->frame;
    const JointStroke stroke = {frame_to_pixels(frame, vec2_scale(from, pen->cell)),
                                frame_to_pixels(frame, vec2_scale(to, pen->cell)), max_double(width * pen->unit, 1),
                                color};
    const Vec2 half = vec2_scale(vec2_sub(stroke.to, stroke.from), 0.5), middle = vec2_add(stroke.from, half);
    const double margin = stroke.width / 2 + 1;
    if (pen->failed || !frame_shows(frame, middle, (Vec2){fabs(half.x), fabs(half.y)}, margin)) return;
    const Interval rows = interval_around(middle.y, fabs(half.y) + margin, (Interval){0, frame->image.height});
    pen->failed = !list_push(frame->allocator, &pen->strokes->list, stroke, pen->error) ||
                  !list_push(frame->allocator, &pen->strokes->bins.rows, rows, pen->error);
}

static void add_disc(Pen *pen, Vec2 at, double diameter, silt_color color) { add_line(pen, at, at, diameter, color); }

/* Its dark rim sets it off from a body of any colour. */
static void add_pin(Pen *pen, Vec2 at, double diameter, silt_color color) {
    add_disc(pen, at, diameter + 0.9, DARK_STEEL);
    add_disc(pen, at, diameter, color);
}

static Pose pose_of(const JointEnd *end) {
    return end->body ? drawn_pose((const CellBody *)end->body) : (Pose){.rotation = {1, 0}};
}

static Vec2 place_of(const JointEnd *end) { return pose_to_world(pose_of(end), end->anchor); }

/* Two strands, from the rim of a hub to that of a pulley on the winding. */
static void add_belt(Pen *pen, Vec2 hub, Vec2 winding) {
    const Vec2 across = vec2_scale(vec2_perpendicular(vec2_unit(vec2_sub(winding, hub))), pen->unit / pen->zoom);
    for (int side = -1; side <= 1; side += 2)
        add_line(pen, vec2_add_scaled(hub, across, 2.7 * side), vec2_add_scaled(winding, across, 1.1 * side), 0.4,
                 BELT);
    add_pin(pen, winding, 1.6, MOTOR);
}

/* A motor is a wider hub, with studs that turn with the body. */
static void add_hinge(Pen *pen, const Joint *joint) {
    const Vec2 at = place_of(&joint->ends[1]);
    Vec2 winding;
    const bool has_winding = bodies_find_winding(pen->frame->world->bodies, joint, &winding);
    if (has_winding) add_belt(pen, at, winding);
    if (joint->has_motor || has_winding) {
        add_pin(pen, at, 5, MOTOR);
        for (int i = 0; i < MOTOR_STUDS; i++) {
            const Vec2 way =
                vec2_rotate(vec2_at_angle(wrap_angle(2 * PI * i / MOTOR_STUDS)), pose_of(&joint->ends[1]).rotation);
            add_disc(pen, vec2_add_scaled(at, way, 1.5 * pen->unit / pen->zoom), 1.2, DARK_STEEL);
        }
    } else {
        add_pin(pen, at, 2.4, STEEL);
    }
    add_disc(pen, at, 0.8, DARK_STEEL);
}

/* A rail with limits ends in stops. One without runs from where the slider began to past the body. */
static void add_slider(Pen *pen, const Joint *joint) {
    const Vec2 start = place_of(&joint->ends[0]), at = place_of(&joint->ends[1]);
    const Vec2 axis = vec2_rotate(joint->axis, pose_of(&joint->ends[0]).rotation);
    const bool has_limits = joint->range[0] != 0 || joint->range[1] != 0;
    const double travel = vec2_dot(vec2_sub(at, start), axis), overhang = joint->ends[1].body->reach + RAIL_OVERHANG;
    const Vec2 ends[] = {vec2_add_scaled(start, axis, has_limits ? joint->range[0] : min_double(travel, 0) - overhang),
                         vec2_add_scaled(start, axis, has_limits ? joint->range[1] : max_double(travel, 0) + overhang)};
    const Vec2 along = vec2_scale(axis, 1.4 * pen->unit / pen->zoom), across = vec2_perpendicular(along);
    add_line(pen, ends[0], ends[1], 1.3, DARK_STEEL);
    add_line(pen, ends[0], ends[1], 0.7, RAIL);
    for (int i = 0; has_limits && i < 2; i++)
        add_line(pen, vec2_sub(ends[i], across), vec2_add(ends[i], across), 0.9, RAIL);
    add_line(pen, vec2_sub(at, along), vec2_add(at, along), 2.7, DARK_STEEL);
    add_line(pen, vec2_sub(at, along), vec2_add(at, along), 1.8, joint->has_motor ? MOTOR : STEEL);
}

/* It has the same number of coils however far it is stretched. The far side of each is darker. */
static void add_spring(Pen *pen, const Joint *joint, Vec2 from, Vec2 to) {
    const double unit = pen->unit / pen->zoom;
    const int coils = (int)clamp_double(joint->length / (CELLS_PER_COIL * unit), FEWEST_COILS, MOST_COILS);
    const Vec2 axis = vec2_unit(vec2_sub(to, from)), across = vec2_scale(vec2_perpendicular(axis), 1.8 * unit);
    const double lead = min_double(2.5 * unit, vec2_length(vec2_sub(to, from)) / 6);
    const Vec2 first = vec2_add_scaled(from, axis, lead), last = vec2_add_scaled(to, axis, -lead);
    Vec2 points[2 * MOST_COILS + 2] = {first};
    for (int i = 0; i < 2 * coils; i++)
        points[i + 1] = vec2_add_scaled(vec2_add_scaled(first, vec2_sub(last, first), (i + 0.5) / (2 * coils)), across,
                                        i % 2 ? -1 : 1);
    points[2 * coils + 1] = last;
    for (int i = 1; i < 2 * coils; i += 2) add_line(pen, points[i], points[i + 1], 0.5, RAIL);
    for (int i = 0; i <= 2 * coils; i += 2) add_line(pen, points[i], points[i + 1], 0.55, STEEL);
    add_line(pen, from, first, 0.55, STEEL);
    add_line(pen, last, to, 0.55, STEEL);
}

/* A point of a parabola that hangs `sag` below the middle of a chord. */
static Vec2 rope_point(Vec2 from, Vec2 to, double sag, int index) {
    const double share = (double)index / ROPE_PIECES;
    return vec2_add(vec2_add_scaled(from, vec2_sub(to, from), share), (Vec2){0, 4 * sag * share * (1 - share)});
}

/* That at which the parabola is as long as the rope, by bisection. */
static double sag_of(Vec2 from, Vec2 to, double length) {
    const double taut = 0.05; /* cells of slack that are the solver's, not the rope's */
    double least = 0, most = length / 2;
    if (vec2_length(vec2_sub(to, from)) >= length - taut) return 0;
    for (int round = 0; round < 14; round++) {
        const double sag = (least + most) / 2;
        double arc = 0;
        for (int i = 0; i < ROPE_PIECES; i++)
            arc += vec2_length(vec2_sub(rope_point(from, to, sag, i + 1), rope_point(from, to, sag, i)));
        if (arc < length - taut)
            least = sag;
        else
            most = sag;
    }
    return least;
}

static bool bears_rope(const Sand *sand, int x, int y) {
    if (!sand_contains(sand, x, y)) return y >= sand_height(sand) && sand_is_solid(sand, x, y);
    return sand_is(sand, x, y, FIRM_CELLS) && !sand_is_in_body(sand, x, y);
}

/* How far down a point of a rope gets from its chord before it comes to lie on the ground. */
static double lowered(const Sand *sand, Vec2 on_chord, double wanted) {
    const int x = floor_int(on_chord.x), last = min_int(floor_int(wanted + 0.5), sand_height(sand));
    for (int y = max_int(floor_int(on_chord.y), 0); y <= last; y++)
        if (bears_rope(sand, x, y)) return max_double(y - 0.5, on_chord.y);
    return wanted;
}

static void add_rope(Pen *pen, const Joint *joint, Vec2 from, Vec2 to) {
    const double sag = sag_of(from, to, joint->length), width = 0.7;
    Vec2 last = from;
    for (int i = 1; sag > 0 && i < ROPE_PIECES; i++) {
        Vec2 next = rope_point(from, to, sag, i);
        next.y = lowered(pen->frame->world->sand, rope_point(from, to, 0, i), next.y);
        add_line(pen, last, next, width, HEMP);
        last = next;
    }
    add_line(pen, last, to, width, HEMP);
}

static void add_joint(Pen *pen, const Joint *joint) {
    const Vec2 from = place_of(&joint->ends[0]), to = place_of(&joint->ends[1]);
    silt_color ends = STEEL;
    switch (joint->kind) {
    case JOINT_HINGE: add_hinge(pen, joint); return;
    case JOINT_SLIDER: add_slider(pen, joint); return;
    case JOINT_SPRING: add_spring(pen, joint, from, to); break;
    case JOINT_ROPE:
        add_rope(pen, joint, from, to);
        ends = HEMP;
        break;
    default: add_line(pen, from, to, 0.4, HAND); ends = HAND;
    }
    add_pin(pen, from, 1.5, ends);
    add_pin(pen, to, 1.5, ends);
}

bool joints_gather(JointStrokes *strokes, const Frame *frame, silt_error *error) {
    strokes->list.count = strokes->bins.rows.count = 0;
    if (!frame->world->bodies) return true;
    const Rigid *rigid = &frame->world->bodies->rigid;
    Pen pen = {.strokes = strokes, .frame = frame, .cell = world_cell_size(frame->world), .error = error};
    pen.zoom = pen.cell * min_double(frame->scale.x, frame->scale.y);
    pen.unit = max_double(pen.zoom, MIN_UNIT);
    for (size_t i = rigid->joints.count; i > 0; i--) add_joint(&pen, &rigid->joints.items[i - 1]); /* the hand on top */
    return !pen.failed && strip_bins_sort(&strokes->bins, frame->image.height, frame->allocator, error);
}

void joints_release(JointStrokes *strokes, const silt_allocator *allocator) {
    memory_release(allocator, strokes->list.items);
    strip_bins_release(&strokes->bins, allocator);
}

void joints_paint(const JointStrokes *strokes, const Canvas *canvas) {
    for (Canvas strip = {canvas->image, strip_from(canvas->rows.first, canvas->rows)};
         strip.rows.first < strip.rows.end; strip.rows = strip_from(strip.rows.end, canvas->rows)) {
        const Bin bin = strip_bins_at(&strokes->bins, strip.rows.first);
        for (size_t i = 0; i < bin.count; i++) {
            const JointStroke *stroke = &strokes->list.items[bin.indices[i]];
            canvas_stroke(&strip, stroke->from, stroke->to, stroke->width, (Ink){stroke->color, 1});
        }
    }
}
