/* The scenes that Silt is timed on, as a user would write them. */
#pragma once

#include <stdio.h>

/* Writes the text of a scene, for a grid of that size. */
typedef void Scene(FILE *text, int width, int height);

Scene scene_avalanche;                          /* the top three quarters, half full of sand */
Scene scene_dam;                                /* the left half, full of water */
Scene scene_mix;                                /* a quarter each of empty, sand, water and oil, shaken */
Scene scene_settled, scene_inferno, scene_drip; /* the bottom half, full of sand */

enum { DRIP_TICKS = 600 };
