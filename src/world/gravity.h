/* Downward gravity. It belongs to the world, which tells each layer its strength in that layer's units. */
#pragma once

#include "silt/world.h"

typedef struct GravitySettings {
    double cells; /* "sand.gravity", in cells/s² */
    double dots;  /* "dots.pull", in px/s² */
} GravitySettings;

/* To be called when the layers are made, and when a setting changes. */
void gravity_configure(silt_world *world);

/* Changes each dot's velocity by one tick's worth. */
bool gravity_accelerate_dots(silt_world *world, silt_error *error);
