/* A material's `color`: one colour, a list of them to pass through in life, or a ramp with stops. */
#pragma once

#include "scene/materials/field.h"

/* The reader of a field, whose target is a silt_material. */
bool color_read(const Owner *owner, const Node *node, const Field *field, void *target);

/* Sets the `color` of a material that has a ramp, for swatches. It depends on the material's temperature. */
void color_choose_swatch(silt_material *material);
