/* The list of lights that makes a picture. There are five shapes, and each falls smoothly to exactly zero.
 *
 * The light map that they add up to is a pyramid: level 0 has a texel for each pixel, and each further level half as
 * many each way. A light goes to the coarsest level that still resolves it, so a wide one costs no more than a small
 * one. */
#pragma once

#include "render/common/frame.h"
#include "render/luminous/light/color.h"

enum { LEVELS = 8 };

/* The pixel coordinate of the centre of a level's texel 0. Each level begins a little before the next finer one, so
 * that stretching it never reads past an edge. */
static inline double level_origin(int level) { return 1 - (1 << level) * 0.5; }

/* Texels along a side of that many pixels. */
static inline int level_side(int level, int pixels) { return level ? (pixels >> level) + 3 : pixels; }

typedef enum Shape { SHAPE_BELL, SHAPE_ORB, SHAPE_HALO, SHAPE_RING, SHAPE_STREAK } Shape;

/* A number that varies over the texels of a level as `at + x * per_x + y * per_y`. */
typedef struct Linear {
    float at, per_x, per_y;
} Linear;

typedef struct Light {
    Linear u, v; /* a round light ends where u * u + v * v is 1; a streak at v = -1 and 1, and at u = 0 and `length` */
    Rgb color;
    union {
        struct {
            float middle, thinness;
        } ring;
        struct {
            float length, fade; /* `fade` is the share of its brightness lost for each unit of u */
        } streak;
    };
    int16_t left, right, top, bottom; /* texels; `right` and `bottom` are the first that it leaves out */
    uint8_t shape, level;
} Light;

/* Start one zeroed. Adding to it cannot fail; it sets `failed` if memory runs out, to be checked once at the end. */
typedef struct Lights {
    LIST(Light) list;
    const Frame *frame;
    double zoom;  /* pixels to a unit of the world, in the mean of both directions */
    Vec2 stretch; /* of a circle, in a view that is not of the image's shape */
    double gain;  /* multiplies the lights that are added from now on */
    silt_error *error;
    bool failed;
} Lights;

void lights_begin(Lights *lights, const Frame *frame, silt_error *error);

/* How a glow falls from its centre. */
typedef enum Falloff {
    FALLOFF_BELL,
    FALLOFF_ORB, /* nearly level, and then steep */
    FALLOFF_HALO /* steep, and then a long faint skirt */
} Falloff;

/* Places and lengths are in the picture's pixels, and may be anywhere. `color` is the light at the brightest point. */
bool lights_can_show(const Lights *lights, Vec2 at, double reach);
void lights_add_glow(Lights *lights, Vec2 at, double reach, Falloff falloff, Rgb color);
void lights_add_ring(Lights *lights, Vec2 at, double radius, double half_width, Rgb color);

/* Its brightness runs from `first` times `color` to `last` times it. Streaks laid end to end join with no seam. */
typedef struct Streak {
    Vec2 from, to;
    double half_width, first, last;
} Streak;

void lights_add_streak(Lights *lights, Streak streak, Rgb color);
