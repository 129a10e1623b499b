/* Turns the recent blasts into a few flashes. Blasts that are close in place and time merge, and flashes that
 * overlap share their light, so a long chain is hardly slower or brighter than its largest blast. Flashes are
 * computed from the event log alone, so a picture does not depend on those drawn before it. */
#pragma once

#include "render/common/canvas.h"
#include "render/common/frame.h"

enum {
    FLASH_TICKS = 40,          /* how long that of a small blast lasts, */
    LONGEST_FLASH_TICKS = 100, /* and that of the largest */
    FLASH_BATCH_TICKS = 4,     /* only blasts within one batch of this many ticks can merge */
    FLASHES_PER_BATCH = 16,
    MAX_FLASHES = (LONGEST_FLASH_TICKS / FLASH_BATCH_TICKS + 1) * FLASHES_PER_BATCH
};

typedef struct Flash {
    Vec2 at;
    double radius; /* both in the world's units */
    int age;       /* ticks */
    double bulk;   /* 1 for a small blast; a larger one is this many times slower */
    double share;  /* the fraction that it gives of the light that it would give alone */
} Flash;

typedef struct Flashes {
    Flash items[MAX_FLASHES]; /* the oldest first */
    int count;
} Flashes;

void flashes_gather(Flashes *flashes, const silt_world *world);

/* The three parts of a flash, as it is now. Strengths are from 0 to 1, and radii are in the world's units. */
typedef struct FlashParts {
    double core, core_radius;
    double ring, ring_radius;
    double afterglow, afterglow_radius;
} FlashParts;

FlashParts flash_parts(const Flash *flash);

/* Paints the flashes for the Classic look. */
void flashes_paint(const Flashes *flashes, const Frame *frame, const Canvas *canvas);
