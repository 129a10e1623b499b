#include "common/tools/eraser.h"

#include <math.h>
#include <stdlib.h>

#include "common/challenge.h"
#include "common/tools/sign_tool.h"

/* A rectangle with round corners that is swept along a line. Lengths are cells. */
typedef struct Sweep {
    GridPoint from, to;
    Vector2 half; /* of the rectangle's straight sides */
    double radius;
} Sweep;

static bool touches(const Sweep *sweep, GridPoint point, double radius) {
    const Vector2 way = {sweep->to.x - sweep->from.x, sweep->to.y - sweep->from.y};
    const Vector2 offset = {point.x - sweep->from.x, point.y - sweep->from.y};
    const double squared = way.x * way.x + way.y * way.y;
    const double share = squared > 0 ? fmin(fmax((offset.x * way.x + offset.y * way.y) / squared, 0), 1) : 0;
    const Vector2 gap = {fmax(fabs(offset.x - share * way.x) - sweep->half.x, 0),
                         fmax(fabs(offset.y - share * way.y) - sweep->half.y, 0)};
    return gap.x * gap.x + gap.y * gap.y <= (sweep->radius + radius) * (sweep->radius + radius);
}

/* A removal changes the indices of others, so all are found first. */
static void erase_dots(Session *session, const Sweep *sweep) {
    const double size = cell_size_of(session->world);
    const size_t count = silt_dot_count(session->world);
    silt_dot_id *ids = malloc((count + 1) * sizeof *ids);
    size_t found = 0;
    if (!ids) session_notify(session, true, "There is not enough memory to remove these dots.");
    for (size_t i = 0; ids && i < count; i++) {
        const silt_dot dot = silt_dot_at(session->world, i);
        if (touches(sweep, (GridPoint){dot.x / size, dot.y / size}, dot.radius / size)) ids[found++] = dot.id;
    }
    while (found && session_apply(session, &(silt_command){SILT_COMMAND_REMOVE, {.dot = {.id = ids[found - 1]}}}))
        found--;
    free(ids);
}

static void erase_things(Session *session, const Sweep *sweep) {
    const double to_cells = sign_unit(session->world) / cell_size_of(session->world);
    if (challenge_allows_tool(session->world, SILT_TOOL_DOTS)) erase_dots(session, sweep);
    for (uint32_t i = (uint32_t)silt_sign_count(session->world); i-- > 0;) {
        const silt_sign sign = silt_sign_at(session->world, i);
        if (touches(sweep, (GridPoint){sign.x * to_cells, sign.y * to_cells}, 0))
            session_apply(session, &(silt_command){SILT_COMMAND_REMOVE_SIGN, {.sign_index = i}});
    }
}

void erase_things_along(Session *session, const Brush *brush, CellPoint from, CellPoint to) {
    const double reach = brush->radius + 0.5;
    const double half = brush->square ? reach : 0;
    erase_things(session, &(Sweep){{from.x + 0.5, from.y + 0.5}, {to.x + 0.5, to.y + 0.5}, {half, half}, reach - half});
}

void erase_things_within(Session *session, silt_rect cells) {
    const Vector2 half = {cells.width / 2.0, cells.height / 2.0};
    const GridPoint middle = {cells.x + half.x, cells.y + half.y};
    erase_things(session, &(Sweep){middle, middle, half, 0});
}

void erase_everything(Session *session) {
    const silt_world *world = session->world;
    size_t fields;
    session_begin_action(session);
    for (size_t i = silt_joint_count(world); i-- > 0;)
        session_apply(session, &(silt_command){SILT_COMMAND_REMOVE_JOINT, {.joint_id = silt_joint_at(world, i).id}});
    if (silt_world_has_sand(world))
        brush_fill_rect(session, silt_sand_bounds(world), (silt_stroke){.material = SILT_EMPTY});
    erase_things(session, &(Sweep){.radius = INFINITY});
    silt_world_fields(world, &fields);
    while (fields--)
        session_apply(session, &(silt_command){SILT_COMMAND_REMOVE_FIELD, {.field_index = (uint32_t)fields}});
}
