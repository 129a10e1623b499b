/* The ground as a surface. A slope of cells is a staircase, on which a dot would bounce the wrong way or lie still. So
 * the outline of the solid is followed to both sides of a contact, for as long as it is the staircase of a smooth line,
 * and a line or a parabola is fitted through its outer corners. A real corner or step ends that, and so stays sharp.
 *
 *                   . . * # #
 *         . . . * # # # # #       The runs are 1, 4, 1, 4, 1: of any two that meet, one is 1 long.
 *       * # # # # # # # # #
 */
#include <stdlib.h>

#include "world/coupling/parts.h"

enum {
    REACH = 48 /* sides of cells, each way */,
    MIN_RUNS = 3,
    SHARPEST_BEND = 5 /* the ratio of a run to the next that goes its way */
};

/* In cells. A corner this far from the contact counts half. A cell must stand this far out of the planes that have been
 * found to make another. */
static const double half_weight = 14, least_prominence = 0.3;

/* On powder, a slope under this keeps its steps, and so holds a dot.
 */
static const double powder_holding_slope = 0.5;

typedef struct Step {
    int x, y;
} Step;

/* Sides of cells in one line. It begins at `from`, and is followed with the solid on the right, as seen on the screen.
 */
typedef struct Run {
    Step from, way;
    int length;
} Run;

typedef struct Contour {
    Run runs[2 * REACH + 1];
    int first, last; /* the contact is on run REACH */
} Contour;

/* The cell that lies ahead of a corner, and to the right (1) or the left (-1). */
static bool is_solid_ahead(const Coupling *coupling, Step corner, Step way, int hand) {
    const int dx = way.x - hand * way.y, dy = way.y + hand * way.x;
    return is_solid_at(coupling, corner.x - (dx < 0), corner.y - (dy < 0));
}

/* Lengthens the middle run and adds others, forward (`hand` 1) or backward (-1). A run that is cut short is left out.
 */
static void follow(const Coupling *coupling, Contour *outline, int hand) {
    int index = REACH;
    const Run middle = outline->runs[REACH];
    Step way = {middle.way.x * hand, middle.way.y * hand}, at = middle.from;
    if (hand > 0) at = (Step){at.x + way.x * middle.length, at.y + way.y * middle.length};
    for (int i = 0; i < REACH; i++) {
        int turn = is_solid_ahead(coupling, at, way, hand) ? 0 : hand;
        if (is_solid_ahead(coupling, at, way, -hand)) turn = -hand;
        if (turn) {
            way = (Step){-turn * way.y, turn * way.x};
            index += hand;
            outline->runs[index] = (Run){at, {way.x * hand, way.y * hand}, 0};
            const bool alternates = abs(index - REACH) < 2 || (outline->runs[index - 2 * hand].way.x == way.x * hand &&
                                                               outline->runs[index - 2 * hand].way.y == way.y * hand);
            if (!alternates) break;
        }
        at = (Step){at.x + way.x, at.y + way.y};
        outline->runs[index].length++;
        if (hand < 0) outline->runs[index].from = at;
    }
    *(hand > 0 ? &outline->last : &outline->first) = index == REACH ? REACH : index - hand;
}

/* Whether a run goes on the staircase that ends beside it, on the side `back`. */
static bool continues(const Contour *outline, int index, int back, int first, int last) {
    if (index < outline->first || index > outline->last) return false;
    const Run *run = &outline->runs[index];
    if (min_int(run->length, run[back].length) > 1) return false;
    if (last == first) return true;
    const Run *like = &run[(ptrdiff_t)2 * back];
    return like->way.x == run->way.x && like->way.y == run->way.y &&
           max_int(run->length, like->length) <= SHARPEST_BEND * min_int(run->length, like->length);
}

/* Cuts the outline down to the smooth part. Returns whether that is a staircase. */
static bool keep_smooth_part(Contour *outline) {
    int first = REACH, last = REACH;
    for (bool grows = true; grows;) {
        const bool back = continues(outline, first - 1, 1, first, last);
        first -= back;
        const bool forth = continues(outline, last + 1, -1, first, last);
        last += forth;
        grows = back || forth;
    }
    outline->first = first;
    outline->last = last;
    return last - first + 1 >= MIN_RUNS;
}

/* The staircase of a straight line has runs that differ by at most 1 in each direction. */
static bool is_curved(const Contour *outline) {
    int least[2] = {INT32_MAX, INT32_MAX}, most[2] = {0, 0};
    for (int i = outline->first + 1; i < outline->last; i++) {
        least[i % 2] = min_int(least[i % 2], outline->runs[i].length);
        most[i % 2] = max_int(most[i % 2], outline->runs[i].length);
    }
    return most[0] - 1 > least[0] || most[1] - 1 > least[1];
}

/* An outer corner, from the contact: along the line of the surface, and out of it. */
typedef struct Corner {
    double along, out, weight;
} Corner;

static int find_corners(const Contour *outline, Vec2 contact, Corner *corners) {
    int count = 0;
    for (const Run *run = outline->runs + outline->first; run < outline->runs + outline->last; run++) {
        if (run->way.x * run[1].way.y - run->way.y * run[1].way.x < 0) continue;
        const Vec2 at = {run[1].from.x - contact.x, run[1].from.y - contact.y};
        const double spread = 1 + vec2_dot(at, at) / (half_weight * half_weight);
        corners[count++] = (Corner){at.x, at.y, 1 / (spread * spread)};
    }
    return count;
}

/* Weighted least squares for out = height + slope * along + bend * along^2, by orthogonal polynomials. The height is
 * raised to that of the outermost corners of an even spread. */
static void fit_curve(const Corner *corners, int count, bool may_bend, double *height, double *slope) {
    double total = 0, middle = 0, mean = 0, second = 0, third = 0, linear = 0;
    for (const Corner *c = corners; c < corners + count; c++) {
        total += c->weight;
        middle += c->weight * c->along;
        mean += c->weight * c->out;
    }
    middle /= total;
    mean /= total;
    for (const Corner *c = corners; c < corners + count; c++) {
        const double x = c->along - middle;
        second += c->weight * x * x;
        third += c->weight * x * x * x;
        linear += c->weight * x * c->out;
    }
    const double skew = third / second, variance = second / total;
    double fourth = 1e-9, bend = 0, left = 0;
    linear /= second;
    for (const Corner *c = corners; c < corners + count; c++) {
        const double x = c->along - middle, square = x * x - skew * x - variance, rest = c->out - mean - linear * x;
        fourth += c->weight * square * square;
        bend += may_bend ? c->weight * square * rest : 0;
        left += c->weight * rest * rest;
    }
    left -= bend * bend / fourth;
    bend /= fourth;
    *height = mean - linear * middle + bend * (middle * middle + skew * middle - variance) +
              sqrt(3 * max_double(left, 0) / total);
    *slope = linear - bend * (2 * middle + skew);
}

/* It leaves the plane as it is if the contact is not on the curve, as on a floor before a ramp. */
static void fit_plane(const Contour *outline, Vec2 contact, Plane *plane) {
    Corner corners[REACH + 1];
    const int count = find_corners(outline, contact, corners);
    if (count < 2) return;
    const Vec2 chord =
        vec2_unit((Vec2){corners[count - 1].along - corners[0].along, corners[count - 1].out - corners[0].out});
    const Vec2 outward = vec2_scale(vec2_perpendicular(chord), -1);
    for (Corner *c = corners; c < corners + count; c++) {
        const Vec2 at = {c->along, c->out};
        *c = (Corner){vec2_dot(at, chord), vec2_dot(at, outward), c->weight};
    }
    double height, slope;
    fit_curve(corners, count, count > 2 && is_curved(outline), &height, &slope);
    if (height < -least_prominence || height > 1 + least_prominence) return;
    const Vec2 normal = vec2_unit(vec2_add_scaled(outward, chord, -slope));
    *plane = (Plane){normal, vec2_dot(vec2_add_scaled(contact, outward, height), normal)};
}

/* Starts from a free side of the cell that faces the dot. Returns whether there is one. */
static bool find_side(const Coupling *coupling, int x, int y, Vec2 away, Run *side) {
    const int dx = (away.x > 0) - (away.x < 0), dy = (away.y > 0) - (away.y < 0);
    const bool is_free_across = dx && !is_solid_at(coupling, x + dx, y),
               is_free_upright = dy && !is_solid_at(coupling, x, y + dy);
    if (is_free_upright && (!is_free_across || fabs(away.y) >= fabs(away.x)))
        *side = (Run){{x + (dy > 0), y + (dy > 0)}, {-dy, 0}, 1};
    else
        *side = (Run){{x + (dx > 0), y + (dx < 0)}, {0, dx}, 1};
    return is_free_across || is_free_upright;
}

Plane surface_at(const Coupling *coupling, int x, int y, Vec2 centre) {
    const Vec2 away = offset_from_cell(x, y, centre), contact = vec2_sub(centre, away);
    const Plane sharp = {vec2_unit(away), vec2_dot(contact, vec2_unit(away))};
    Plane smooth = sharp;
    Contour outline = {0};
    if (!find_side(coupling, x, y, away, &outline.runs[REACH])) return sharp;
    follow(coupling, &outline, 1);
    follow(coupling, &outline, -1);
    if (keep_smooth_part(&outline)) fit_plane(&outline, contact, &smooth);
    const bool is_gentle = fabs(smooth.normal.x) < powder_holding_slope * -smooth.normal.y;
    return is_gentle && !material_at(coupling, x, y)->is_hard ? sharp : smooth;
}

static bool stands_out(const Plane *planes, int count, Vec2 point) {
    for (int i = 0; i < count; i++)
        if (vec2_dot(point, planes[i].normal) < planes[i].offset + least_prominence) return false;
    return true;
}

/* The nearest cell that can bear the dot and is not behind the planes. Returns whether there is one. */
static bool nearest_support(const Coupling *coupling, CellDisc disc, double reach, const Plane *planes, int count,
                            Step *cell) {
    double nearest = reach * reach;
    for (DiscIterator it = disc_iterator(coupling->sand, (CellDisc){disc.at, reach}, FIRM_CELLS);
         disc_next(&it, coupling->sand);) {
        const Vec2 away = offset_from_cell(it.x, it.y, disc.at);
        const double squared = vec2_dot(away, away);
        if (squared >= nearest || squared == 0 || !is_solid_at(coupling, it.x, it.y) ||
            !stands_out(planes, count, vec2_sub(disc.at, away)))
            continue;
        const double distance = sqrt(squared);
        if (!material_at(coupling, it.x, it.y)->is_hard && distance < disc.radius - MAX_POWDER_DEPTH) continue;
        nearest = squared;
        *cell = (Step){it.x, it.y};
    }
    return nearest < reach * reach;
}

/* A number for the nearest of eight directions. */
static uint32_t side_of(Vec2 normal) {
    const double slant = 0.38;
    const int across = (normal.x > slant) - (normal.x < -slant), down = (normal.y > slant) - (normal.y < -slant);
    return (uint32_t)((down + 1) * 3 + across + 1);
}

/* The living stand and climb on their legs. */
int find_ground(const void *context, size_t index, double margin, Ground found[MAX_GROUNDS]) {
    const Coupling *coupling = context;
    const Dot *dot = &coupling->dots->items[index];
    const DotAttributes *attributes = &coupling->dots->attributes[index];
    if (attributes->is_clear_of_solids || attributes->buried_ticks || is_alive(coupling->dots, dot)) return 0;
    CellDisc disc = disc_of(coupling, dot);
    disc.radius = max_double(disc.radius, MIN_SOLID_RADIUS);
    const double reach = disc.radius + min_double(margin * coupling->cells_per_pixel, 1) + 1;
    Plane planes[MAX_GROUNDS];
    Step cell = {0, 0};
    int count = 0;
    uint32_t sides = 0;
    for (; count < MAX_GROUNDS && nearest_support(coupling, disc, reach, planes, count, &cell); count++) {
        planes[count] = surface_at(coupling, cell.x, cell.y, disc.at);
        double gap = vec2_dot(disc.at, planes[count].normal) - planes[count].offset - disc.radius;
        if (!material_at(coupling, cell.x, cell.y)->is_hard)
            gap = max_double(gap, 0); /* grains hold a dot, and never push it */
        uint32_t side = side_of(planes[count].normal);
        while (sides & 1U << side) side = (side + 1) % GROUND_SIDES;
        sides |= 1U << side;
        found[count] = (Ground){planes[count].normal, gap * coupling->cell_size, side};
    }
    return count;
}
