#include "render/common/sand/flying_cells.h"

#include "sand/cells.h"

#define STREAK_TICKS 3.0    /* a streak is the way that its cell came in this long */
#define LONGEST_STREAK 6.0  /* cells */
#define STREAK_OPACITY 0.75 /* at its head */
#define FAINTEST 0.4        /* the opacity of a cell that is much smaller than a pixel */
#define LARGEST_CELL 1e6    /* pixels; floats can place the edges of no larger one */
#define STREAK_COVER 1.0    /* times the picture: streaks shorten so that all together cover no more, */
#define FULL_STREAKS 3e4    /* and are no longer than this many at their full length */
#define DEEPEST 16.0        /* layers of squares over the mean pixel; older ones than that are left out */

/* In Luminous, a spark or a firework's star has no body, so that it can fade away, and drops catch the moon. */
static Pixel color_in_flight(const Frame *frame, const CellPicture *picture, Cell cell) {
    const Pixel color = cells_color_of(picture, cell);
    if (frame->look.style != SILT_LOOK_LUMINOUS) return color;
    const MaterialTable *table = &frame->world->sand->materials;
    const silt_material *material = &table->definitions[table->by_rank[cell.rank].id];
    if (cell.data.life && material->glow >= 1) return 0;
    if (material->family != SILT_FAMILY_LIQUID || material->glow > 0) return color;
    return pixel_mix(color, pixel_of((silt_color){235, 250, 255}), (1 + cell.data.shade % 4U) * WHOLE / 7);
}

static bool list_flecks(Spray *spray, const Frame *frame, const CellPicture *picture, Vec2 cell, silt_error *error) {
    const Sand *sand = frame->world->sand;
    if (!list_reserve(frame->allocator, &spray->flecks, sand->flying.count, error)) return false;
    const Vec2 corner = frame_place(frame, (Vec2){0, 0});
    const Vec2 unit = vec2_scale(cell, 1.0 / FLIGHT_UNIT);
    const Vec2 reach = vec2_add_scaled(spray->half, cell, LONGEST_STREAK);
    const double steps = STREAK_TICKS * sand->settings.speed;
    size_t count = 0;
    for (uint32_t i = 0; i < sand->flying.count; i++) {
        const FlyingCell *flying = &sand->flying.items[i];
        const Vec2 at = {corner.x + flying->at[0] * unit.x, corner.y + flying->at[1] * unit.y};
        if (!frame_shows(frame, at, reach, 0)) continue;
        const int x = flying_x(flying), y = flying_y(flying);
        if (sand_is(sand, x, y, FILLED_CELLS) && spray_is_hidden_at(sand, x, y)) continue;
        const Vec2 velocity = {flying->velocity[0], flying->velocity[1]};
        const double speed = max_double(max_double(fabs(velocity.x), fabs(velocity.y)), 1);
        const Vec2 back = vec2_scale(velocity, -min_double(steps, LONGEST_STREAK * FLIGHT_UNIT / speed));
        spray->flecks.items[count++] = (Fleck){(float)at.x,
                                               (float)at.y,
                                               (float)(back.x * unit.x),
                                               (float)(back.y * unit.y),
                                               color_in_flight(frame, picture, flying->cell),
                                               i};
    }
    spray->flecks.count = count;
    return true;
}

/* Bounds the work of a frame by its size, however many cells fly. */
static bool shelve_flecks(Spray *spray, const Frame *frame, silt_error *error) {
    const Vec2 size = {frame->image.width, frame->image.height};
    const double square = min_double(2 * spray->half.x, size.x) * min_double(2 * spray->half.y, size.y);
    const size_t count = spray->flecks.count;
    const size_t most = (size_t)(DEEPEST * size.x * size.y / square);
    if (!list_reserve(frame->allocator, &spray->shelves.rows, count, error)) return false;
    spray->area = (double)(count < most ? count : most) * square;
    const double room = STREAK_COVER * size.x * size.y / (LONGEST_STREAK / 2 * spray->area + 1);
    const float kept = (float)min_double(min_double(room, FULL_STREAKS / (double)(count + 1)), 1);
    for (size_t i = 0; i < count; i++) {
        Fleck *fleck = &spray->flecks.items[i];
        fleck->back_x *= kept;
        fleck->back_y *= kept;
        const double top = fleck->y + min_double(fleck->back_y, 0);
        const double bottom = fleck->y + max_double(fleck->back_y, 0);
        const Run rows = {0, count - i > most ? 0 : frame->image.height};
        spray->shelves.rows.items[i] = run_between(top - spray->half.y, bottom + spray->half.y, rows);
    }
    spray->shelves.rows.count = count;
    return shelves_sort(&spray->shelves, frame->image.height, frame->allocator, error);
}

bool spray_gather(Spray *spray, const Frame *frame, const CellPicture *picture, silt_error *error) {
    spray->flecks.count = spray->shelves.rows.count = 0;
    spray->area = 0;
    if (!frame->world->sand || !frame->world->sand->flying.count) return true;
    const Vec2 cell = vec2_scale(frame->scale, world_cell_size(frame->world));
    if (max_double(cell.x, cell.y) > LARGEST_CELL) return true;
    spray->half = (Vec2){max_double(cell.x, 1) / 2, max_double(cell.y, 1) / 2};
    spray->fill = min_double(cell.x, 1) * min_double(cell.y, 1);
    return list_flecks(spray, frame, picture, cell, error) && shelve_flecks(spray, frame, error);
}

void spray_release(Spray *spray, const silt_allocator *allocator) {
    memory_release(allocator, spray->flecks.items);
    shelves_release(&spray->shelves, allocator);
}

/* One direction of a picture, as a streak sees it. */
typedef struct Direction {
    double from, back, half;
    Run pixels;
    size_t bytes; /* from one to the next */
} Direction;

/* It steps along the direction in which it is longer. */
INLINE void paint_streak(uint8_t *pixels, Direction along, Direction across, Pixel color, double opacity) {
    const double root = along.from + copysign(along.half, along.back);
    const double end = along.from + along.back;
    const Run steps = run_between(min_double(root, end), max_double(root, end), along.pixels);
    const double per_pixel = 1 / along.back;
    for (int32_t step = steps.first; step < steps.end; step++) {
        const double share = (step + 0.5 - along.from) * per_pixel;
        const Run run = run_around(across.from + across.back * share, across.half, across.pixels);
        const uint32_t coverage = coverage_of(opacity * (1 - share));
        for (int32_t i = run.first; i < run.end; i++)
            pixel_blend(pixels + (size_t)step * along.bytes + (size_t)i * across.bytes, color, coverage);
    }
}

INLINE void paint_fleck(const Canvas *canvas, const Fleck *fleck, Vec2 half, double opacity) {
    const Direction x = {fleck->x, fleck->back_x, half.x, canvas_columns(canvas), CHANNELS};
    const Direction y = {fleck->y, fleck->back_y, half.y, canvas->rows, canvas->image.stride};
    const double wide = fabs(x.back) * y.half, tall = fabs(y.back) * x.half;
    if (max_double(wide, tall) > 2 * x.half * y.half) {
        if (wide > tall)
            paint_streak(canvas->image.pixels, x, y, fleck->color, STREAK_OPACITY * opacity);
        else
            paint_streak(canvas->image.pixels, y, x, fleck->color, STREAK_OPACITY * opacity);
    }
    const Run columns = run_around(x.from, x.half, x.pixels);
    const Run rows = run_around(y.from, y.half, y.pixels);
    const uint32_t coverage = coverage_of(opacity);
    for (int32_t row = rows.first; row < rows.end; row++)
        for (int32_t column = columns.first; column < columns.end; column++)
            pixel_blend(canvas_at(canvas, column, row), fleck->color, coverage);
}

/* A fleck of one pixel, as in any crowd that is large enough to cost much. */
INLINE void paint_speck(const Canvas *canvas, const Fleck *fleck, float opacity) {
    enum { MARGIN = 16 }; /* pixels; no streak reaches that far out of the picture, so a cast rounds down */
    const float wide = fabsf(fleck->back_x);
    const float tall = fabsf(fleck->back_y);
    const float length = wide > tall ? wide : tall;
    const float per_step = 1 / (length > 1 ? length : 1);
    const uint32_t height = (uint32_t)(canvas->rows.end - canvas->rows.first);
    float coverage = opacity * WHOLE;
    for (int step = 0; step <= (int)length; step++) {
        const float share = (float)step * per_step;
        const int32_t x = (int32_t)(fleck->x + MARGIN + fleck->back_x * share) - MARGIN;
        const int32_t y = (int32_t)(fleck->y + MARGIN + fleck->back_y * share) - MARGIN;
        if ((uint32_t)x < (uint32_t)canvas->image.width && (uint32_t)(y - canvas->rows.first) < height)
            pixel_blend(canvas_at(canvas, x, y), fleck->color, (uint32_t)(int32_t)(coverage * (1 - share)));
        coverage = opacity * (float)(STREAK_OPACITY * WHOLE);
    }
}

void spray_paint(const Spray *spray, const Canvas *canvas) {
    enum { AHEAD = 8 };
    const Vec2 half = spray->half;
    const double opacity = max_double(spray->fill, FAINTEST);
    const bool are_specks = half.x + half.y <= 1;
    const Fleck *flecks = spray->flecks.items;
    for (Canvas strip = *canvas; strip.rows.first < canvas->rows.end; strip.rows.first = strip.rows.end) {
        strip.rows.end = min_int((strip.rows.first / STRIP_ROWS + 1) * STRIP_ROWS, canvas->rows.end);
        const Shelf shelf = shelves_at(&spray->shelves, strip.rows.first);
        for (size_t i = 0; i < shelf.count; i++) {
            if (i + AHEAD < shelf.count) __builtin_prefetch(&flecks[shelf.things[i + AHEAD]]);
            const Fleck fleck = flecks[shelf.things[i]];
            if (!fleck.color) continue;
            if (are_specks)
                paint_speck(&strip, &fleck, (float)opacity);
            else
                paint_fleck(&strip, &fleck, half, opacity);
        }
    }
}
