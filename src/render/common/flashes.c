#include "render/common/flashes.h"

#include <stdlib.h>

enum { CORE_TICKS = 10, RING_TICKS = 16 };

#define MAX_GROWTH 1.4   /* how far a merged flash can outgrow its largest blast, as a factor */
#define SMALL_BLAST 16.0 /* cells of reach, up to which flashes differ only in size */
#define MAX_COVER 2.0    /* Classic stops at this many times the picture's area, and leaves out older flashes */

static double distance_squared(Vec2 a, Vec2 b) { return vec2_dot(vec2_sub(a, b), vec2_sub(a, b)); }

/* Merges a blast into a flash of its batch, which begins at `first`, or starts a new flash. In a full batch, that takes
 * the place of a smaller one. */
static void add_blast(Flashes *flashes, int first, const silt_event *blast, int age) {
    const Vec2 at = {blast->x, blast->y};
    for (Flash *flash = flashes->items + first; flash < list_end(flashes); flash++) {
        const double reach = max_double(flash->radius, blast->radius);
        if (distance_squared(flash->at, at) > reach * reach) continue;
        const double joined = sqrt(flash->radius * flash->radius + blast->radius * blast->radius);
        if (blast->radius > flash->radius) flash->at = at;
        flash->radius = max_double(flash->radius, min_double(joined, MAX_GROWTH * blast->radius));
        return;
    }
    const Flash started = {.at = at, .radius = blast->radius, .age = age};
    if (flashes->count - first < FLASHES_PER_BATCH && flashes->count < MAX_FLASHES) {
        flashes->items[flashes->count++] = started;
        return;
    }
    Flash *smallest = NULL;
    for (Flash *other = flashes->items + first; other < list_end(flashes); other++)
        if (other->radius < (smallest ? smallest->radius : blast->radius)) smallest = other;
    if (smallest) *smallest = started;
}

/* The fourth root of its size: 2 at a reach of 256 cells. */
static double bulk_of(double cells) {
    return clamp_double(sqrt(sqrt(cells / SMALL_BLAST)), 1, (double)LONGEST_FLASH_TICKS / FLASH_TICKS);
}

static double left_of(int age, double ticks) { return max_double(1 - age / ticks, 0); }

/* A flash is dimmed by those that cover it, and the more so the nearer they are to it in age. */
static void share_light(Flashes *flashes) {
    for (Flash *flash = flashes->items; flash < list_end(flashes); flash++) {
        double crowd = 0;
        for (const Flash *other = flashes->items; other < list_end(flashes); other++) {
            const double reach = 1.5 * (flash->radius + other->radius);
            const double overlap = max_double(1 - distance_squared(flash->at, other->at) / (reach * reach), 0);
            crowd += overlap * min_double(other->radius / flash->radius, 1) *
                     left_of(abs(other->age - flash->age), RING_TICKS);
        }
        flash->share = 1 / crowd;
    }
}

void flashes_gather(Flashes *flashes, const silt_world *world) {
    const EventLog *log = &world->log;
    flashes->count = 0;
    if (!log->totals[SILT_EVENT_BLAST]) return;
    uint64_t batch = world->tick > LONGEST_FLASH_TICKS ? (world->tick - LONGEST_FLASH_TICKS) / FLASH_BATCH_TICKS : 0;
    int first = 0;
    for (size_t i = events_since(log, batch * FLASH_BATCH_TICKS); i < log->events.count; i++) {
        const silt_event *event = &log->events.items[i];
        if (event->kind != SILT_EVENT_BLAST || !(event->radius > 0)) continue;
        if (event->tick / FLASH_BATCH_TICKS != batch) {
            batch = event->tick / FLASH_BATCH_TICKS;
            first = flashes->count;
        }
        add_blast(flashes, first, event, world->tick > event->tick ? (int)(world->tick - event->tick - 1) : 0);
    }
    int kept = 0;
    for (int i = 0; i < flashes->count; i++) {
        Flash flash = flashes->items[i];
        flash.bulk = bulk_of(flash.radius / world_cell_size(world));
        if (flash.age < FLASH_TICKS * flash.bulk) flashes->items[kept++] = flash;
    }
    flashes->count = kept;
    share_light(flashes);
}

FlashParts flash_parts(const Flash *flash) {
    const double core = left_of(flash->age, CORE_TICKS * flash->bulk);
    const double ring = left_of(flash->age, RING_TICKS * flash->bulk);
    const double afterglow = left_of(flash->age, FLASH_TICKS * flash->bulk);
    const double fireball = flash->radius / sqrt(flash->bulk);

    /* The fireball of a large blast is seen to swell, and its ring to start from within it. */
    const double unswollen = 1 - 0.75 / sqrt(flash->bulk), start = 0.5 / (flash->bulk * flash->bulk);
    return (FlashParts){.core = flash->share * core * core,
                        .core_radius = fireball * (1 - unswollen * core * core),
                        .ring = flash->share * ring * ring,
                        .ring_radius = flash->radius * (2.1 - (2.1 - start) * ring * ring),
                        .afterglow = flash->share * afterglow * afterglow,
                        .afterglow_radius = fireball * (1.6 - 0.4 * afterglow)};
}

/* A round glow that fades to nothing at its rim. An opacity above 1 gives it a solid centre. */
static void paint_glow(const Canvas *canvas, Vec2 at, Vec2 radii, Ink ink) {
    if (ink.opacity * FULL_COVERAGE < 1) return;
    radii = (Vec2){max_double(radii.x, 1), max_double(radii.y, 1)};
    const Interval rows = interval_around(at.y, radii.y, canvas->rows);
    const Pixel color = pixel_of(ink.color);
    const double step = 1 / radii.x;
    for (int32_t y = rows.first; y < rows.end; y++) {
        const double height = (y + 0.5 - at.y) / radii.y;
        const double chord2 = max_double(1 - height * height, 0);
        const Interval columns = interval_around(at.x, sqrt(chord2) * radii.x, canvas_columns(canvas));
        uint8_t *row = canvas_at(canvas, 0, y);
        for (int32_t x = columns.first; x < columns.end; x++) {
            const double across = (x + 0.5 - at.x) * step, depth = chord2 - across * across;
            pixel_blend(row + (size_t)x * CHANNELS, color, coverage_of(ink.opacity * depth * depth));
        }
    }
}

static int oldest_painted(const Flashes *flashes, const Frame *frame) {
    const Vec2 size = {frame->image.width, frame->image.height};
    double room = MAX_COVER * size.x * size.y;
    int oldest = flashes->count;
    while (oldest > 0 && room > 0) {
        const Flash *flash = &flashes->items[--oldest];
        const Vec2 radii = vec2_scale(frame->scale, flash_parts(flash).afterglow_radius);
        if (frame_shows(frame, frame_to_pixels(frame, flash->at), radii, 0))
            room -= min_double(2 * radii.x, size.x) * min_double(2 * radii.y, size.y);
    }
    return oldest;
}

void flashes_paint(const Flashes *flashes, const Frame *frame, const Canvas *canvas) {
    static const silt_color ember = {255, 110, 30};
    static const silt_color heart = {255, 246, 205};
    static const silt_color shock = {255, 214, 150};
    for (int i = oldest_painted(flashes, frame); i < flashes->count; i++) {
        const Vec2 at = frame_to_pixels(frame, flashes->items[i].at);
        Flash flash = flashes->items[i];
        flash.share = sqrt(flash.share); /* layers of ink add up more slowly than lights do */
        const FlashParts parts = flash_parts(&flash);
        paint_glow(canvas, at, vec2_scale(frame->scale, parts.afterglow_radius), (Ink){ember, 0.75 * parts.afterglow});
        /* The core shrinks more than it fades, because pale ink on black looks grey. */
        const double core = sqrt(sqrt(parts.core * flash.share));
        paint_glow(canvas, at, vec2_scale(frame->scale, parts.core_radius * core), (Ink){heart, 1.8 * core});
        const Vec2 radii = vec2_scale(frame->scale, parts.ring_radius);
        if (parts.ring > 0)
            canvas_ring(canvas, at, radii, clamp_double(radii.x / 30, 1, 4), (Ink){shock, 0.95 * parts.ring});
    }
}
