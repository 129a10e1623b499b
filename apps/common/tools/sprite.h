/* The small pictures of the tools and of the palette. An interface enlarges them by a whole number. */
#pragma once

#include <stdint.h>

enum { SPRITE_SIDE = 32 };

typedef struct SpritePixel {
    uint8_t r, g, b, a;
} SpritePixel;

typedef struct Sprite {
    int width, height;                             /* up to SPRITE_SIDE */
    SpritePixel pixels[SPRITE_SIDE * SPRITE_SIDE]; /* row by row, with no gaps */
} Sprite;
