/* The ground as a surface. A slope of cells is a staircase, on which a dot would bounce the wrong way or lie still. So
 * the outline of the solid is followed to both sides of a contact, for as long as it is the staircase of a straight
 * line, and a line is fitted through its outer corners. A real corner or step ends that, and so stays sharp.
 *
 *                   . . * # #
 *         . . . * # # # # #       The runs are 3, 1, 4, 1, 3: in each direction they differ by at most 1.
 *       * # # # # # # # # #
 */
#include <stdlib.h>

#include "world/coupling/parts.h"

enum { REACH = 36 /* sides of cells, each way */, MIN_RUNS = 4 };

/* In cells. A corner this far from the contact counts half. A cell must stand this far out of the planes that have been
 * found to make another. */
static const double half_weight = 9, least_prominence = 0.3;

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

typedef struct Outline {
    Run runs[2 * REACH + 1];
    int first, last; /* the contact is on run REACH */
} Outline;

/* The cell that lies ahead of a corner, and to the right (1) or the left (-1). */
static bool is_solid_ahead(const Coupling *coupling, Step corner, Step way, int hand) {
    const int dx = way.x - hand * way.y, dy = way.y + hand * way.x;
    return is_solid_at(coupling, corner.x - (dx < 0), corner.y - (dy < 0));
}

/* Lengthens the middle run and adds others, forward (`hand` 1) or backward (-1). A run that is cut short is left out.
 */
static void follow(const Coupling *coupling, Outline *outline, int hand) {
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

/* The shortest and longest runs so far, in each of a staircase's two directions. */
typedef struct Lengths {
    int least[2], most[2];
} Lengths;

static bool take_run(const Outline *outline, int index, Lengths *lengths) {
    if (index < outline->first || index > outline->last) return false;
    const Run *run = &outline->runs[index],
              *like = &outline->runs[REACH + (index > REACH ? -1 : 1) * (abs(index - REACH) % 2)];
    const bool has_like = like >= outline->runs + outline->first && like <= outline->runs + outline->last;
    const int parity = index % 2, least = min_int(lengths->least[parity], run->length),
              most = max_int(lengths->most[parity], run->length);
    if (most > least + 1 || (has_like && (like->way.x != run->way.x || like->way.y != run->way.y))) return false;
    lengths->least[parity] = least;
    lengths->most[parity] = most;
    return true;
}

/* Cuts the outline down to the straight part. Returns whether that is a staircase. */
static bool keep_straight_part(Outline *outline) {
    Lengths lengths = {{INT32_MAX, INT32_MAX}, {0, 0}};
    int first = REACH, last = REACH;
    take_run(outline, REACH, &lengths);
    for (bool grows = true; grows;) {
        const bool back = take_run(outline, first - 1, &lengths), forth = take_run(outline, last + 1, &lengths);
        first -= back;
        last += forth;
        grows = back || forth;
    }
    outline->first = first;
    outline->last = last;
    return last - first + 1 >= MIN_RUNS && min_int(lengths.least[0], lengths.least[1]) == 1;
}

/* By weighted least squares. The plane is put as far out as the outermost corners of an even spread would be. */
static void fit_plane(const Outline *outline, Vec2 contact, Plane *plane) {
    double total = 0, xx = 0, xy = 0, yy = 0;
    Vec2 mean = {0, 0};
    for (int i = outline->first; i < outline->last; i++) {
        const Run *before = &outline->runs[i], *after = before + 1;
        if (before->way.x * after->way.y - before->way.y * after->way.x < 0) continue; /* an inner corner */
        const Vec2 at = {after->from.x - contact.x, after->from.y - contact.y};
        const double weight = 1 / (1 + vec2_dot(at, at) / (half_weight * half_weight));
        total += weight;
        mean = vec2_add_scaled(mean, at, weight);
        xx += weight * at.x * at.x;
        xy += weight * at.x * at.y;
        yy += weight * at.y * at.y;
    }
    mean = vec2_scale(mean, 1 / total);
    xx = xx / total - mean.x * mean.x;
    xy = xy / total - mean.x * mean.y;
    yy = yy / total - mean.y * mean.y;
    if (xx + yy < 0.25) return; /* one corner makes no line */
    Vec2 normal = vec2_unit(vec2_perpendicular(xx > yy ? (Vec2){xx, xy} : (Vec2){xy, yy}));
    const Run *own = &outline->runs[REACH], *next = own + (outline->last > REACH ? 1 : -1);
    if (vec2_dot(vec2_perpendicular((Vec2){own->way.x + next->way.x, own->way.y + next->way.y}), normal) > 0)
        normal = vec2_scale(normal, -1);
    const double variance = normal.x * normal.x * xx + 2 * normal.x * normal.y * xy + normal.y * normal.y * yy;
    *plane = (Plane){normal, vec2_dot(vec2_add(contact, mean), normal) + sqrt(3 * max_double(variance, 0))};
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
    Outline outline = {0};
    if (!find_side(coupling, x, y, away, &outline.runs[REACH])) return sharp;
    follow(coupling, &outline, 1);
    follow(coupling, &outline, -1);
    if (keep_straight_part(&outline)) fit_plane(&outline, contact, &smooth);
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
