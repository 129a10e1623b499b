/* The Classic look, and the maps. Layers are painted from back to front, and each thread takes a band of rows. */
#pragma once

#include "render/common/visible.h"

/* Start one zeroed, and release its `items`. */
typedef LIST(uint32_t) ClassicScratch;

/* Writes every pixel. */
bool classic_draw(ClassicScratch *scratch, const Frame *frame, const Visible *visible, silt_error *error);
