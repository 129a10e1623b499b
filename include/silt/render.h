/* Pictures of a world, drawn into your own pixels. Drawing never changes a world. */
#ifndef SILT_RENDER_H
#define SILT_RENDER_H

#include "silt/tunable.h"

SILT_BEGIN

#define SILT_MAX_FRAME 16384 /* pixels along either side */

/* Holds the buffers and threads of drawing. */
typedef struct silt_renderer silt_renderer;

/* Four bytes for each pixel, in the order red, green, blue, alpha. */
typedef struct silt_image {
    uint8_t *pixels;
    int32_t width, height;
    size_t stride; /* bytes from one row to the next; zeroed: 4 * width */
} silt_image;

typedef struct silt_view {
    /* The part of the world that fills the image, in the units of silt_world_extent. It may reach past the world.
     * Zeroed: all of it, centred, in its own shape. */
    double x, y, width, height;
} silt_view;

silt_renderer *silt_renderer_create(const silt_runtime *runtime, silt_error *error);

/* Accepts null. */
void silt_renderer_destroy(silt_renderer *renderer);

/* A picture follows the world's "look" settings. This overrides one of them for this renderer, and leaves the world
 * alone. Any other key, or a wrong value, is SILT_ERROR_INVALID. */
bool silt_renderer_set(silt_renderer *renderer, const silt_setting *setting, silt_error *error);

/* How many ticks before a picture must also be drawn for it to be complete: 0, unless light lingers. */
int silt_renderer_memory(const silt_renderer *renderer, const silt_world *world);

/* Writes every pixel of `image`, opaque. `view` may be null. Dots lie over the sand, and newer dots over older ones;
 * none is drawn too small to see. A wrong size or view is SILT_ERROR_INVALID. */
bool silt_draw(silt_renderer *renderer, const silt_world *world, const silt_view *view, const silt_image *image,
               silt_error *error);

#define SILT_NO_SIGN SIZE_MAX

/* The index of the sign whose plate covered a place in the last picture that was drawn, or SILT_NO_SIGN. The place is
 * in the units of silt_world_extent. */
size_t silt_renderer_sign_at(const silt_renderer *renderer, double x, double y);

SILT_END

#endif
