/* A material's `color`: one colour, a list of them to pass through in life, or a ramp with stops. */
#pragma once

#include "scene/materials/field.h"

/* The reader of a field, whose target is a silt_material that has its temperature already. */
bool color_read(const Owner *owner, const Node *node, const Field *field, void *target);
