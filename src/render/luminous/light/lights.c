#include "render/luminous/light/lights.h"

#define MIN_REACH 1.4 /* pixels; a narrower light would twinkle as it crossed them, so it is widened and dimmed */

/* How many texels a light needs from its brightest to its dark. */
#define SOFT_TEXELS 4.0
#define CRISP_TEXELS 7.0

void lights_begin(Lights *lights, const Frame *frame, silt_error *error) {
    lights->list.count = 0;
    lights->frame = frame;
    lights->zoom = sqrt(frame->scale.x * frame->scale.y);
    lights->stretch = (Vec2){frame->scale.x / lights->zoom, frame->scale.y / lights->zoom};
    lights->gain = 1;
    lights->error = error;
    lights->failed = false;
}

static bool box_can_show(const Lights *lights, Vec2 at, Vec2 reach) {
    const silt_image *image = &lights->frame->image;
    return at.x + reach.x > 0 && at.x - reach.x < image->width && at.y + reach.y > 0 && at.y - reach.y < image->height;
}

bool lights_can_show(const Lights *lights, Vec2 at, double reach) {
    return box_can_show(lights, at, vec2_add_scaled((Vec2){MIN_REACH, MIN_REACH}, lights->stretch, reach));
}

/* The coarsest level whose texel is no wider than that many pixels. */
static int level_within(double pixels) {
    return 63 - leading_zeros((uint64_t)clamp_double(pixels, 1, 1 << (LEVELS - 1)));
}

/* The first texel whose centre lies beyond a place. */
INLINE int16_t texel_after(double place, int level, int pixels) {
    const double per_pixel = (1 << (LEVELS - level)) * (1.0 / (1 << LEVELS));
    return (int16_t)clamp_double((place - level_origin(level)) * per_pixel + 1, 0, level_side(level, pixels));
}

/* Appends a light with a bounding box, for the caller to fill in. Returns null if it is invisible or memory ran out. */
INLINE Light *add(Lights *lights, Shape shape, int level, Vec2 at, Vec2 reach) {
    const Frame *frame = lights->frame;
    if (lights->failed || !box_can_show(lights, at, reach)) return NULL;
    lights->failed = !list_reserve(frame->allocator, &lights->list, lights->list.count + 1, lights->error);
    if (lights->failed) return NULL;
    Light *light = &lights->list.items[lights->list.count];
    light->shape = (uint8_t)shape;
    light->level = (uint8_t)level;
    light->left = texel_after(at.x - reach.x, level, frame->image.width);
    light->right = texel_after(at.x + reach.x, level, frame->image.width);
    light->top = texel_after(at.y - reach.y, level, frame->image.height);
    light->bottom = texel_after(at.y + reach.y, level, frame->image.height);
    if (light->left == light->right || light->top == light->bottom) return NULL;
    lights->list.count++;
    return light;
}

/* A linear function that is 0 at `zero` and grows by `gradient` for each pixel. */
INLINE Linear linear_from(Vec2 zero, Vec2 gradient, int level) {
    const double origin = level_origin(level), texel = 1 << level;
    return (Linear){(float)vec2_dot(vec2_sub((Vec2){origin, origin}, zero), gradient), (float)(gradient.x * texel),
                    (float)(gradient.y * texel)};
}

INLINE Light *add_round(Lights *lights, Shape shape, Vec2 at, double reach, double texel) {
    const Vec2 radii = {max_double(reach * lights->stretch.x, MIN_REACH),
                        max_double(reach * lights->stretch.y, MIN_REACH)};
    const int level = level_within(texel * min_double(lights->stretch.x, lights->stretch.y));
    Light *light = add(lights, shape, level, at, radii);
    if (!light) return NULL;
    light->u = linear_from(at, (Vec2){1 / radii.x, 0}, level);
    light->v = linear_from(at, (Vec2){0, 1 / radii.y}, level);
    return light;
}

void lights_add_glow(Lights *lights, Vec2 at, double reach, Falloff falloff, Rgb color) {
    static const struct {
        Shape shape;
        double texels;
    } falloffs[] = {[FALLOFF_BELL] = {SHAPE_BELL, SOFT_TEXELS},
                    [FALLOFF_ORB] = {SHAPE_ORB, CRISP_TEXELS},
                    [FALLOFF_HALO] = {SHAPE_HALO, 1.25 * SOFT_TEXELS}};
    Light *light = add_round(lights, falloffs[falloff].shape, at, reach, reach / falloffs[falloff].texels);
    if (!light) return;
    light->color = rgb_scale(color, lights->gain * (reach < MIN_REACH ? reach * reach / (MIN_REACH * MIN_REACH) : 1));
}

void lights_add_ring(Lights *lights, Vec2 at, double radius, double half_width, Rgb color) {
    const double half = max_double(half_width, MIN_REACH), reach = radius + half;
    Light *light = add_round(lights, SHAPE_RING, at, reach, half / (0.6 * SOFT_TEXELS));
    if (!light) return;
    light->color = rgb_scale(color, lights->gain * half_width / half);
    light->ring.middle = (float)(radius / reach);
    light->ring.thinness = (float)(reach / half);
}

/* Liang-Barsky clipping on one axis: narrows the range from `kept->x` to `kept->y` to the part between two bounds. */
static void clip_way(double from, double change, double least, double most, Vec2 *kept) {
    if (change == 0) return;
    double one = (least - from) / change, other = (most - from) / change;
    *kept = (Vec2){max_double(kept->x, min_double(one, other)), min_double(kept->y, max_double(one, other))};
}

static bool is_inside(const silt_image *image, Vec2 at) {
    return at.x >= 0 && at.x <= image->width && at.y >= 0 && at.y <= image->height;
}

/* Cuts off what lies well outside the picture, so that the rest can be measured in floats at any zoom. */
static bool clip_streak(const silt_image *image, double margin, Streak *streak) {
    const Vec2 from = streak->from, way = vec2_sub(streak->to, from);
    const double first = streak->first, change = streak->last - first;
    if (is_inside(image, from) && is_inside(image, streak->to)) return true;
    Vec2 kept = {0, 1};
    clip_way(from.x, way.x, -margin, image->width + margin, &kept);
    clip_way(from.y, way.y, -margin, image->height + margin, &kept);
    if (!(kept.x < kept.y)) return false;
    *streak = (Streak){vec2_add_scaled(from, way, kept.x), vec2_add_scaled(from, way, kept.y), streak->half_width,
                       first + change * kept.x, first + change * kept.y};
    return true;
}

void lights_add_streak(Lights *lights, Streak streak, Rgb color) {
    const double half = max_double(streak.half_width, MIN_REACH);
    if (streak.last > streak.first)
        streak = (Streak){streak.to, streak.from, streak.half_width, streak.last, streak.first};
    if (!clip_streak(&lights->frame->image, 2 * half, &streak) || !(streak.first > 0)) return;
    const Vec2 way = vec2_sub(streak.to, streak.from);
    const double length = vec2_length(way);
    if (length < 0.01 * half) return;

    /* Each end fades over one unit of u, half of it beyond the end, where the next streak's fade makes up the rest. */
    const Vec2 along = vec2_scale(way, 1 / length);
    const Vec2 start = vec2_add_scaled(streak.from, along, -half / 2);
    const Vec2 reach = {fabs(along.x) * (length + half) / 2 + fabs(along.y) * half,
                        fabs(along.y) * (length + half) / 2 + fabs(along.x) * half};
    const int level = level_within(half / (0.6 * SOFT_TEXELS));
    Light *light = add(lights, SHAPE_STREAK, level, vec2_add_scaled(streak.from, way, 0.5), reach);
    if (!light) return;
    light->u = linear_from(start, vec2_scale(along, 1 / half), level);
    light->v = linear_from(start, vec2_scale(vec2_perpendicular(along), 1 / half), level);
    light->color = rgb_scale(color, lights->gain * streak.first * streak.half_width / half);
    light->streak.length = (float)(length / half + 1);
    light->streak.fade = (float)((1 - streak.last / streak.first) / (length / half + 1));
}
