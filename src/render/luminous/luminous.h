/* The Luminous look: everything is a source in a field of light, which becomes pixels only at the end. */
#pragma once

#include "render/common/visible.h"

typedef struct Luminous Luminous;

Luminous *luminous_create(const silt_allocator *allocator, silt_error *error);

/* Accepts null. */
void luminous_destroy(Luminous *luminous, const silt_allocator *allocator);

/* Writes every pixel. */
bool luminous_draw(Luminous *luminous, const Frame *frame, const Scene *scene, silt_error *error);
