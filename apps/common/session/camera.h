/* Which part of the world is shown. Pixels are physical ones, counted from the window's top left corner. */
#pragma once

#include "silt/render.h"

typedef struct Vector2 {
    double x, y;
} Vector2;

typedef Vector2 WorldPoint;  /* in the units of silt_world_extent */
typedef Vector2 ScreenPoint; /* in pixels */

typedef struct Camera {
    WorldPoint extent;  /* of the world */
    silt_rect grid;     /* its cells */
    silt_rect viewport; /* the pixels that the world may fill; never empty */
    WorldPoint centre;  /* the point in the middle of the viewport */
    double zoom;        /* 1 shows the whole world, as large as fits, in its own shape */
} Camera;

/* Follows a change in the world's extent. If only its unit has changed, as when a grid gets a layer of dots, the
 * picture stays as it was. Otherwise all of the world is shown. */
void camera_follow_world(Camera *camera, const silt_world *world);

/* Pixels for each unit of the world. */
double camera_scale(const Camera *camera);

WorldPoint camera_to_world(const Camera *camera, ScreenPoint pixel);
ScreenPoint camera_to_screen(const Camera *camera, WorldPoint point);

/* The part of the world that fills the viewport. */
silt_view camera_view(const Camera *camera);

/* Each of these keeps the world in sight. */
void camera_show_all(Camera *camera);
void camera_zoom_at(Camera *camera, ScreenPoint pixel, double factor);
void camera_pan(Camera *camera, ScreenPoint pixels);
void camera_look_at(Camera *camera, WorldPoint point);
