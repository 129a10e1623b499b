/* The Luminous look: everything is a source in a field of light, which becomes pixels only at the end. */
#pragma once

#include "render/cells.h"
#include "render/frame.h"

typedef struct Luminous Luminous;

Luminous *luminous_create(const silt_allocator *allocator, silt_error *error);

/* Accepts null. */
void luminous_destroy(Luminous *luminous, const silt_allocator *allocator);

/* Writes every pixel. `sand` is ready to draw, and is not read in a world without that layer. */
bool luminous_draw(Luminous *luminous, const Frame *frame, const CellPicture *sand, silt_error *error);

/* For how many ticks light lingers enough to be seen. */
int luminous_memory(const LookSettings *look);
