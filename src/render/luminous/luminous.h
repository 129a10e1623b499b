/* The Luminous look. Everything is a source of light in a light map, which is tone mapped to pixels at the end. */
#pragma once

#include "render/common/visible.h"

typedef struct Luminous Luminous;

Luminous *luminous_create(const silt_allocator *allocator, silt_error *error);

/* Accepts null. */
void luminous_destroy(Luminous *luminous, const silt_allocator *allocator);

/* Writes every pixel. */
bool luminous_draw(Luminous *luminous, const Frame *frame, const Visible *visible, silt_error *error);
