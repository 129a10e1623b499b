/* The scenes that Silt is timed on, as a user would write them. */
#pragma once

#include <stdio.h>

/* Writes the text of a scene for a grid of that size, or for `width` times `height` dots or bodies. */
typedef void SceneWriter(FILE *text, int width, int height);

SceneWriter scene_avalanche; /* the top three quarters, half full of sand */
SceneWriter scene_dam;       /* the left half, full of water */
SceneWriter scene_mix;       /* a quarter each of empty, sand, water and oil, shaken */
SceneWriter scene_settled;   /* the bottom half, full of sand */
SceneWriter scene_inferno;   /* a row of fire, on a third of oil, on a third of water */
SceneWriter scene_kitchen;   /* twelve materials that react, shaken */
SceneWriter scene_woodfire;  /* wood, with fire in one cell of a hundred */
SceneWriter scene_circuit;   /* a wire that winds through the world, and is cut or mended in every tenth tick */
SceneWriter scene_blast;     /* water on a lake of nitro that is hot enough to go off */
SceneWriter scene_drip;      /* the bottom half, full of water, with one more drop each tick */
SceneWriter scene_automaton; /* the mix, with "sand.flow" off */
SceneWriter scene_corner;    /* the dam, walled into a corner of a grid of HUGE_SIDE */
SceneWriter scene_harbour;   /* the dam, with eight wooden crates in its way */

/* Random dots, as far apart as the 50 of the default world. */
SceneWriter scene_direct, scene_tree; /* gravity alone, by that solver */
SceneWriter scene_gas;                /* collisions alone */
SceneWriter scene_life;               /* everything on */

/* Dots scattered over a disc, with gravity and collisions; and the same dots as magnets. */
SceneWriter scene_swarm, scene_magnets;

SceneWriter scene_pile;   /* discs that fill two fifths of a square, and fall to its floor */
SceneWriter scene_crates; /* likewise for rigid bodies of 12 x 12 cells, which spin */

/* The dam with 2,000 random dots in it; and those dots alone, in a world as large. */
SceneWriter scene_coupled, scene_uncoupled;

/* For drawing, in a world of that size. */
SceneWriter scene_classic;  /* the mix */
SceneWriter scene_luminous; /* 500 dots */

enum { DRIP_TICKS = 600, CIRCUIT_TICKS = 300, HUGE_SIDE = 4096 };
