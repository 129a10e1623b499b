#include "render/common/dots/discs.h"

#include "dots/life/energy.h"
#include "render/common/dots/marks.h"

enum { DIGIT_BITS = 11, DIGITS = 1 << DIGIT_BITS };

#define TINT 0.045  /* for each ability */
#define DIMMEST 0.5 /* the brightness of a dot with no energy */

static uint32_t digit_of(const Disc *disc, int shift) { return disc->order >> shift & (DIGITS - 1); }

/* A radix sort, over the bits in which any of them differ. */
static void sort_by_order(Discs *discs, uint32_t differing) {
    for (int shift = 0; shift < 32 && differing >> shift; shift += DIGIT_BITS) {
        const DiscList from = discs->list;
        uint32_t starts[DIGITS + 1] = {0};
        for (size_t i = 0; i < from.count; i++) starts[digit_of(&from.items[i], shift) + 1]++;
        for (int digit = 1; digit < DIGITS; digit++) starts[digit] += starts[digit - 1];
        Disc *to = discs->spare.items;
        for (size_t i = 0; i < from.count; i++) to[starts[digit_of(&from.items[i], shift)]++] = from.items[i];
        discs->list = (DiscList){to, from.count, discs->spare.capacity};
        discs->spare = from;
    }
}

/* Abilities come in three families, and each that a dot has draws its colour a little toward its family's. */
static silt_color tinted(silt_color color, uint32_t abilities) {
    static const struct {
        uint32_t abilities;
        silt_color color;
    } families[] = {{1 << ABILITY_EAT | 1 << ABILITY_CHASE, {255, 70, 50}},
                    {1 << ABILITY_FLEE | 1 << ABILITY_PHASE | 1 << ABILITY_BURST, {120, 160, 255}},
                    {1 << ABILITY_BREED | 1 << ABILITY_SPLIT, {90, 240, 110}}};
    for (size_t i = 0; i < LENGTH(families); i++)
        color = color_mix(color, families[i].color, TINT * count_bits(abilities & families[i].abilities));
    return color;
}

static Pixel color_of(const Frame *frame, size_t index) {
    const Dots *dots = frame->world->dots;
    const Dot *dot = &dots->items[index];
    if (frame->look.color_by != SILT_COLOR_BY_TYPE) return pixel_of(frame_dot_color(frame, dot->type, dot->mass));
    const silt_color color = dots->types[dot->type].color;
    if (!dots->settings.ecosystem || dot_is_inert(dot)) return pixel_of(color);
    const Life *life = &dots->lives[index];
    return pixel_mix(pixel_of((silt_color){0, 0, 0}), pixel_of(tinted(color, life->abilities)),
                     coverage_of(DIMMEST + (1 - DIMMEST) * fullness_of(&dots->settings, dot, life)));
}

bool discs_gather(Discs *discs, const Frame *frame, silt_error *error) {
    const Dots *dots = frame->world->dots;
    const silt_allocator *allocator = frame->allocator;
    if (!list_reserve(allocator, &discs->list, dots->count, error)) return false;
    const Vec2 size = {frame->image.width, frame->image.height};
    discs->origin = frame->origin;
    discs->scale = frame->scale;
    discs->alive = dots_have_energy(dots);

    size_t count = 0;
    uint32_t differing = 0;
    double area = 0;
    for (uint32_t i = 0; i < dots->count; i++) {
        const Dot *dot = &dots->items[i];
        if (dot_is_creature(dot)) continue;
        Disc disc = {discs_to_pixels(discs, dot->at), (float)dot->radius, i, (uint32_t)dot->id, 0};
        Vec2 reach = vec2_add(discs_radii(discs, &disc), (Vec2){0.5, 0.5});
        if (!frame_shows(frame, disc.at, reach, discs->alive ? marks_reach(min_double(reach.x, reach.y)) : 0)) continue;
        disc.color = color_of(frame, i);
        discs->list.items[count++] = disc;
        differing |= disc.order ^ discs->list.items[0].order;
        area += min_double(2 * reach.x, size.x) * min_double(2 * reach.y, size.y);
    }
    discs->list.count = count;
    discs->area = area;
    if (!list_reserve(allocator, &discs->spare, count, error)) return false;
    sort_by_order(discs, differing);
    return true;
}

void discs_release(Discs *discs, const silt_allocator *allocator) {
    memory_release(allocator, discs->list.items);
    memory_release(allocator, discs->spare.items);
}
