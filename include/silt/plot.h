/* A world's counts and totals over time, drawn as a sheet of small charts. */
#ifndef SILT_PLOT_H
#define SILT_PLOT_H

#include "silt/render.h"

SILT_BEGIN

/* Follows the columns of silt_write_stats_row; of those of heredity, the ones by type. Its memory does not grow with
 * the number of samples, and no peak is lost. */
typedef struct silt_plot silt_plot;

/* `allocator` may be null. */
silt_plot *silt_plot_create(const silt_world *world, const silt_allocator *allocator, silt_error *error);

/* Accepts null. */
void silt_plot_destroy(silt_plot *plot);

/* Takes a sample of the world for which the plot was made, at a tick no earlier than the last sample's. */
bool silt_plot_add(silt_plot *plot, const silt_world *world, silt_error *error);

/* A chart for each figure that has not stayed zero, in a picture whose size follows from their number. The pixels are
 * valid until the plot is drawn again, or destroyed. `title` may be null. */
bool silt_plot_draw(silt_plot *plot, const char *title, silt_image *image, silt_error *error);

SILT_END

#endif
