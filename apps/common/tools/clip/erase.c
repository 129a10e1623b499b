#include <stdlib.h>

#include "common/tools/clip/clip.h"

static bool has(silt_rect region, double unit, double x, double y) {
    return x >= region.x * unit && x < (region.x + region.width) * unit && y >= region.y * unit &&
           y < (region.y + region.height) * unit;
}

static bool erase_dots(Session *session, silt_rect region, double scale) {
    const size_t count = silt_dot_count(session->world);
    silt_dot *dots = calloc(count + 1, sizeof *dots);
    if (!dots) {
        session_notify(session, true, "There is not enough memory to remove the dots.");
        return false;
    }
    silt_dots_read(session->world, dots);
    bool done = true;
    for (size_t i = 0; done && i < count; i++)
        if (has(region, scale, dots[i].x, dots[i].y))
            done = session_apply(session, &(silt_command){SILT_COMMAND_REMOVE, {.dot = {.id = dots[i].id}}});
    free(dots);
    return done;
}

static bool erase_fields(Session *session, silt_rect region, double scale) {
    size_t count, left;
    silt_world_fields(session->world, &count);
    for (uint32_t i = (uint32_t)count; i-- > 0;) {
        const silt_field field = silt_world_fields(session->world, &left)[i];
        const double half = field.radius > 0 ? 0 : 0.5;
        if (has(region, field.in_cells ? 1 : scale, field.x + half * field.width, field.y + half * field.height) &&
            !session_apply(session, &(silt_command){SILT_COMMAND_REMOVE_FIELD, {.field_index = i}}))
            return false;
    }
    return true;
}

static bool erase_signs(Session *session, silt_rect region) {
    for (uint32_t i = (uint32_t)silt_sign_count(session->world); i-- > 0;) {
        const silt_sign sign = silt_sign_at(session->world, i);
        if (has(region, 1, sign.x, sign.y) &&
            !session_apply(session, &(silt_command){SILT_COMMAND_REMOVE_SIGN, {.sign_index = i}}))
            return false;
    }
    return true;
}

bool clip_erase(Session *session, silt_rect region) {
    const double scale = silt_world_setting(session->world, "dots.scale").value[0];
    session_begin_action(session);
    return brush_fill_rect(session, region, (silt_stroke){.material = SILT_EMPTY}) &&
           erase_dots(session, region, scale) && erase_fields(session, region, scale) && erase_signs(session, region);
}
