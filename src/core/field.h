/* The shape and direction of a force field, which both layers go by. */
#pragma once

#include "core/vec2.h"
#include "silt/dot.h"

/* Whether a point lies in the field. `inward` gets the vector from it to the field's centre. */
static inline bool field_covers(const silt_field *field, Vec2 at, Vec2 *inward) {
    const Vec2 half = field->radius > 0 ? (Vec2){0, 0} : (Vec2){field->width / 2, field->height / 2};
    *inward = vec2_sub((Vec2){field->x + half.x, field->y + half.y}, at);
    if (field->radius > 0) return vec2_dot(*inward, *inward) <= field->radius * field->radius;
    return fabs(inward->x) <= half.x && fabs(inward->y) <= half.y;
}

/* The unit vector along which it accelerates; 0 for drag and magnetism, which go by the velocity. */
static inline Vec2 field_direction(const silt_field *field, Vec2 inward) {
    const Vec2 direction = {field->direction[0], field->direction[1]};
    switch (field->kind) {
    case SILT_FIELD_WIND: return direction.x == 0 && direction.y == 0 ? (Vec2){1, 0} : vec2_unit(direction);
    case SILT_FIELD_ATTRACTOR: return vec2_unit(inward);
    case SILT_FIELD_VORTEX: return vec2_unit(vec2_scale(vec2_perpendicular(inward), -1));
    default: return (Vec2){0, 0};
    }
}
