/* Pictures of the session's world, in the user's look, with none of the interface. */
#pragma once

#include "common/blob.h"
#include "common/session/session.h"

/* What the picture of a whole saved world fits in. */
enum { COVER_WIDTH = 1280, COVER_HEIGHT = 960 };

/* The part of `view` that the world covers. A null `view` means all of the world. */
silt_view snapshot_part(const silt_world *world, const silt_view *view);

/* The largest image of that part's shape that fits `width` x `height`. Free its pixels afterwards. */
bool snapshot_make_image(silt_image *image, silt_view part, int width, int height, silt_error *error);

/* A PNG of that part, which carries the whole world. Free the blob's bytes afterwards, even if this fails. */
bool snapshot_make(const Session *session, const silt_view *view, int width, int height, Blob *png, silt_error *error);
