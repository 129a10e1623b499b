#include "common/tools/bodies/bodies.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>

/* In cells. It bounds the search when a huge grid is zoomed out. */
static const double widest_tolerance = 32;

silt_body_id body_near(const silt_world *world, GridPoint point, double tolerance) {
    const silt_rect grid = silt_sand_bounds(world);
    double nearest = fmin(tolerance, widest_tolerance);
    const int32_t left = (int32_t)fmin(fmax(point.x - nearest, 0), grid.width);
    const int32_t top = (int32_t)fmin(fmax(point.y - nearest, 0), grid.height);
    const int32_t right = (int32_t)fmax(fmin(floor(point.x + nearest), grid.width - 1), -1);
    const int32_t bottom = (int32_t)fmax(fmin(floor(point.y + nearest), grid.height - 1), -1);
    silt_body_id best = SILT_NO_BODY;
    for (int32_t y = top; y <= bottom; y++)
        for (int32_t x = left; x <= right; x++) {
            const double gap = hypot(fmax(fabs(x + 0.5 - point.x) - 0.5, 0), fmax(fabs(y + 0.5 - point.y) - 0.5, 0));
            const silt_body_id body = gap <= nearest ? silt_sand_body(world, x, y) : SILT_NO_BODY;
            if (body == SILT_NO_BODY) continue;
            best = body;
            nearest = gap;
        }
    return best;
}

Name body_label(const silt_body *body) {
    Name label;
    if (*body->name)
        snprintf(label.text, sizeof label.text, "%s", body->name);
    else
        snprintf(label.text, sizeof label.text, "body %" PRIu32, body->id);
    return label;
}

bool body_suits_material(const silt_material *material) {
    return (material->family == SILT_FAMILY_STATIC || material->family == SILT_FAMILY_ORGANIC) &&
           !silt_material_has_trait(material, SILT_TRAIT_DISPLACEABLE);
}

static bool has_free_cell(const silt_world *world, silt_rect region) {
    for (int32_t y = region.y; y < region.y + region.height; y++)
        for (int32_t x = region.x; x < region.x + region.width; x++) {
            const silt_material *material = silt_material_get(world, silt_sand_cell(world, x, y).material);
            if (body_suits_material(material) && !material->fixed) return true;
        }
    return false;
}

/* So many columns or rows of a region. */
static silt_rect strip_of(silt_rect region, bool of_columns, int32_t first, int32_t count) {
    if (of_columns) return (silt_rect){region.x + first, region.y, count, region.height};
    return (silt_rect){region.x, region.y + first, region.width, count};
}

/* Cuts the region along blank columns and blank rows in turn, and makes a body of each part that neither divides. */
/* NOLINTNEXTLINE(misc-no-recursion): each level is a smaller part of the grid */
static bool make_parts(Session *session, silt_rect region, bool of_columns, bool was_cut_across) {
    const int32_t length = of_columns ? region.width : region.height;
    for (int32_t first = 0, end = 0; first < length; first = ++end) {
        while (end < length && has_free_cell(session->world, strip_of(region, of_columns, end, 1))) end++;
        if (end - first == length && was_cut_across)
            return brush_fill_rect(session, region, (silt_stroke){.material = SILT_KEEP, .body = ""});
        if (end > first && !make_parts(session, strip_of(region, of_columns, first, end - first), !of_columns, true))
            return false;
    }
    return true;
}

bool body_make_from(Session *session, silt_rect region) {
    if (!has_free_cell(session->world, region)) return false;
    session_begin_action(session);
    make_parts(session, region, true, false);
    return true;
}

static bool send_fix(Session *session, silt_body_id body) {
    return session_apply(session, &(silt_command){SILT_COMMAND_FIX_BODY, {.body = {.id = body}}});
}

bool body_fix_within(Session *session, silt_rect region) {
    bool has_begun = false;
    for (int32_t y = region.y; y < region.y + region.height; y++)
        for (int32_t x = region.x; x < region.x + region.width; x++) {
            const silt_body_id body = silt_sand_body(session->world, x, y);
            if (body == SILT_NO_BODY) continue;
            if (!has_begun) session_begin_action(session);
            has_begun = true;
            if (!send_fix(session, body)) return true;
        }
    return has_begun;
}

bool body_fix(Session *session, silt_body_id body) {
    if (body == SILT_NO_BODY) return false;
    session_begin_action(session);
    send_fix(session, body);
    return true;
}
