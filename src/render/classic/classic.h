/* The Classic and heat looks: paint laid over paint, a band of rows for each thread. */
#pragma once

#include "render/common/visible.h"

/* Start one zeroed, and release its `items`. */
typedef LIST(uint32_t) ClassicScratch;

/* Writes every pixel. */
bool classic_draw(ClassicScratch *scratch, const Frame *frame, const Scene *scene, silt_error *error);
