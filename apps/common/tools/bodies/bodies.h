/* What the tools for rigid bodies share: finding a body at the pointer, naming it, and making and fixing bodies. */
#pragma once

#include "common/session/camera.h"
#include "common/tools/clip/clip.h"

/* The body at a point, or else the nearest within `tolerance` cells, or else SILT_NO_BODY. */
silt_body_id body_near(const silt_world *world, GridPoint point, double tolerance);

/* Its name, or else "body" and its id. */
Name body_label(const silt_body *body);

/* Whether a body can be made of it. */
bool body_suits_material(const silt_material *material);

/* Each of these is one undoable action, and returns whether there was anything to work on. The region lies in the grid.
 */
bool body_make_from(Session *session, silt_rect region);
bool body_fix_within(Session *session, silt_rect region); /* each body that has a cell there */
bool body_fix(Session *session, silt_body_id body);
