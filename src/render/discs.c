#include "render/discs.h"

enum { DIGIT_BITS = 11, DIGITS = 1 << DIGIT_BITS };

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

bool discs_gather(Discs *discs, const Frame *frame, silt_error *error) {
    const Dots *dots = frame->world->dots;
    const silt_allocator *allocator = frame->allocator;
    if (!list_reserve(allocator, &discs->list, dots->count, error)) return false;
    const Vec size = {frame->image.width, frame->image.height};
    discs->origin = frame->origin;
    discs->scale = frame->scale;
    Pixel colors[SILT_MAX_DOT_TYPES] = {0};
    for (size_t type = 0; type < dots->type_count; type++) colors[type] = pixel_of(dots->types[type].color);

    size_t count = 0;
    uint32_t differing = 0;
    double area = 0;
    for (uint32_t i = 0; i < dots->count; i++) {
        const Body *body = &dots->bodies[i];
        Disc disc = {discs_place(discs, body->at), (float)body->radius, i, (uint32_t)body->id, colors[body->type]};
        Vec reach = vec_add(discs_radii(discs, &disc), (Vec){0.5, 0.5});
        if (!(fabs(disc.at.x - size.x / 2) < size.x / 2 + reach.x &&
              fabs(disc.at.y - size.y / 2) < size.y / 2 + reach.y))
            continue;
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
