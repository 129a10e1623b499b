/* The averages of the dots' genes and abilities, which tables and plots show when heredity is on. */
#pragma once

#include "dots/dots.h"
#include "silt/world.h"

/* The figures are the mean of each gene, and then the share that has each ability. */
enum { CENSUS_FIGURES = GENE_COUNT + ABILITY_COUNT };

/* Static dots are left out. Each figure of a group with no dots is NaN. */
typedef struct Census {
    double all[CENSUS_FIGURES], types[SILT_MAX_DOT_TYPES][CENSUS_FIGURES];
} Census;

/* Whether the world has dots under heredity, or an event on its timeline switches that on. */
bool census_is_wanted(const silt_world *world);

/* The world must have a dots layer. Only the rows of its types are filled. */
void census_take(const silt_world *world, Census *census);

/* The name of the figure's gene or ability. */
const char *census_figure_name(size_t figure);
