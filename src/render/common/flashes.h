/* The recent blasts, as a few flashes. Blasts that are close in place and time make one, and flashes that overlap share
 * their light, so a chain of any length costs and dazzles little more than its largest blast. They follow from the log
 * of events alone, so a picture is the same whichever were drawn before it. */
#pragma once

#include "render/common/canvas.h"
#include "render/common/frame.h"

enum {
    FLASH_TICKS = 40,
    FLASH_ROUND = 4, /* ticks whose blasts can join */
    FLASHES_IN_A_ROUND = 16,
    MOST_FLASHES = (FLASH_TICKS / FLASH_ROUND + 1) * FLASHES_IN_A_ROUND
};

typedef struct Flash {
    Vec2 at;
    double radius; /* both in the world's units */
    int age;       /* ticks, below FLASH_TICKS */
    double share;  /* of the light that it would give alone */
} Flash;

typedef struct Flashes {
    Flash items[MOST_FLASHES]; /* the oldest first */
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

/* In Classic's way. */
void flashes_paint(const Flashes *flashes, const Frame *frame, const Canvas *canvas);
