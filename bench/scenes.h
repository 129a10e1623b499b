/* The scenes that Silt is timed on, as a user would write them. */
#pragma once

#include <stdio.h>

/* Writes the text of a scene, for a grid of that size; or for `width` times `height` dots. */
typedef void Scene(FILE *text, int width, int height);

Scene scene_avalanche;                          /* the top three quarters, half full of sand */
Scene scene_dam;                                /* the left half, full of water */
Scene scene_mix;                                /* a quarter each of empty, sand, water and oil, shaken */
Scene scene_settled, scene_inferno, scene_drip; /* the bottom half, full of sand */

/* Random dots, as far apart as the 50 of the default world. */
Scene scene_direct, scene_tree; /* gravity alone, by that solver */
Scene scene_gas;                /* collisions alone */
Scene scene_life;               /* everything on */

/* The dam with 2,000 random dots in it; and those dots alone, in a world as large. */
Scene scene_coupled, scene_uncoupled;

/* For drawing, in a world of that size. */
Scene scene_classic;  /* the mix */
Scene scene_luminous; /* 500 dots */

enum { DRIP_TICKS = 600 };
