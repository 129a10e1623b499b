#pragma once

#include "common/tools/clip/clip.h"

/* A colour for each cell of a world that has sand, with its dots. The caller frees it. Null if memory is short. */
ClipColor *preview_create(const silt_world *world);
