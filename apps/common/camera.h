/* Which part of the world the window shows. Pixels are the display's own, from the window's top left corner. */
#pragma once

#include "silt/render.h"

/* In the units of silt_world_extent, or in pixels. */
typedef struct Place {
    double x, y;
} Place;

typedef struct Camera {
    Place extent;   /* of the world */
    silt_rect room; /* the pixels that the world may fill; never empty */
    Place centre;   /* the place in the middle of the room */
    double zoom;    /* 1 shows the whole world, as large as fits, in its own shape */
} Camera;

/* Pixels for each unit of the world. */
double camera_scale(const Camera *camera);

Place camera_place(const Camera *camera, Place pixel);
Place camera_pixel(const Camera *camera, Place place);

/* What fills the room. */
silt_view camera_view(const Camera *camera);

/* Each of these keeps the world in sight. */
void camera_show_all(Camera *camera);
void camera_zoom_at(Camera *camera, Place pixel, double factor);
void camera_pan(Camera *camera, Place pixels);
void camera_look_at(Camera *camera, Place place);
