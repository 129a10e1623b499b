#include "render/common/sand/sprites.h"

#include "render/common/maps/velocity_map.h"
#include "render/common/sand/liquid.h"
#include "sand/cells.h"

#define STREAK_TICKS 3.0    /* a streak shows how far its cell moves in this many ticks */
#define LONGEST_STREAK 6.0  /* cells */
#define STREAK_OPACITY 0.75 /* at its head */
#define FAINTEST 0.4        /* the opacity of a cell that is much smaller than a pixel */
#define LARGEST_CELL 1e6    /* pixels; floats can place the edges of no larger one */
#define STREAK_COVER 1.0    /* streaks shorten to cover at most this many times the picture's area */
#define FULL_STREAKS 3e4    /* their total length is also at most that of this many full streaks */
#define MAX_OVERDRAW 16.0   /* the most squares over an average pixel; older ones are left out */

/* In Luminous, gas is drawn as a volume, and a spark as light alone, so that it can fade away. */
static Pixel color_in_flight(const Frame *frame, const CellPicture *picture, const FlyingCell *flying) {
    const Cell cell = flying->cell;
    const silt_material *material = sand_definition(picture->sand, cell.rank);
    if (frame->look.style == SILT_LOOK_LUMINOUS &&
        (material->family == SILT_FAMILY_GAS || (data_life(cell.data) && material->glow >= 1)))
        return 0;
    if (frame->look.style == SILT_LOOK_VELOCITY) {
        const Vec2 velocity = vec2_scale((Vec2){flying->velocity[0], flying->velocity[1]}, 1.0 / FLIGHT_UNIT);
        return velocity_map_color_of(picture->sand, material->family, velocity);
    }
    const Pixel color = cells_color_of(picture, cell);
    return frame_is_map(frame) ? color : liquid_light_drop(picture->sand, flying, color);
}

static bool list_sprites(Sprites *sprites, const Frame *frame, const CellPicture *picture, Vec2 cell,
                         silt_error *error) {
    const Sand *sand = frame->world->sand;
    if (!list_reserve(frame->allocator, &sprites->list, sand->flying.count, error)) return false;
    const Vec2 corner = frame_to_pixels(frame, (Vec2){0, 0});
    const Vec2 unit = vec2_scale(cell, 1.0 / FLIGHT_UNIT);
    const Vec2 reach = vec2_add_scaled(sprites->half, cell, LONGEST_STREAK);
    const double steps = STREAK_TICKS * sand->settings.speed;
    size_t count = 0;
    for (uint32_t i = 0; i < sand->flying.count; i++) {
        const FlyingCell *flying = &sand->flying.items[i];
        if (sand_material(sand, flying->cell.rank)->ray_speed) {
            sprites->has_rays = true;
            continue;
        }
        const Vec2 at = {corner.x + flying->at[0] * unit.x, corner.y + flying->at[1] * unit.y};
        if (!frame_shows(frame, at, reach, 0)) continue;
        const int x = flying_x(flying), y = flying_y(flying);
        if (sand_is(sand, x, y, FILLED_CELLS) && hides_flying_cell(sand, x, y)) continue;
        const Vec2 velocity = {flying->velocity[0], flying->velocity[1]};
        const double speed = max_double(max_double(fabs(velocity.x), fabs(velocity.y)), 1);
        const Vec2 back = vec2_scale(velocity, -min_double(steps, LONGEST_STREAK * FLIGHT_UNIT / speed));
        sprites->list.items[count++] = (Sprite){(float)at.x,
                                                (float)at.y,
                                                (float)(back.x * unit.x),
                                                (float)(back.y * unit.y),
                                                color_in_flight(frame, picture, flying),
                                                i};
    }
    sprites->list.count = count;
    return true;
}

/* Bounds the work of a frame by its size, however many cells fly. */
static bool bin_sprites(Sprites *sprites, const Frame *frame, silt_error *error) {
    const Vec2 size = {frame->image.width, frame->image.height};
    const double square = min_double(2 * sprites->half.x, size.x) * min_double(2 * sprites->half.y, size.y);
    const size_t count = sprites->list.count;
    const size_t most = (size_t)(MAX_OVERDRAW * size.x * size.y / square);
    if (!list_reserve(frame->allocator, &sprites->bins.rows, count, error)) return false;
    sprites->area = (double)(count < most ? count : most) * square;
    const double room = STREAK_COVER * size.x * size.y / (LONGEST_STREAK / 2 * sprites->area + 1);
    const float kept = (float)min_double(min_double(room, FULL_STREAKS / (double)(count + 1)), 1);
    for (size_t i = 0; i < count; i++) {
        Sprite *sprite = &sprites->list.items[i];
        sprite->back_x *= kept;
        sprite->back_y *= kept;
        const double top = sprite->y + min_double(sprite->back_y, 0);
        const double bottom = sprite->y + max_double(sprite->back_y, 0);
        const Interval rows = {0, count - i > most ? 0 : frame->image.height};
        sprites->bins.rows.items[i] = interval_between(top - sprites->half.y, bottom + sprites->half.y, rows);
    }
    sprites->bins.rows.count = count;
    return strip_bins_sort(&sprites->bins, frame->image.height, frame->allocator, error);
}

bool sprites_gather(Sprites *sprites, const Frame *frame, const CellPicture *picture, silt_error *error) {
    sprites->list.count = sprites->bins.rows.count = 0;
    sprites->area = 0;
    sprites->has_rays = false;
    if (!frame->world->sand || !frame->world->sand->flying.count) return true;
    const Vec2 cell = vec2_scale(frame->scale, world_cell_size(frame->world));
    if (max_double(cell.x, cell.y) > LARGEST_CELL) return true;
    sprites->half = (Vec2){max_double(cell.x, 1) / 2, max_double(cell.y, 1) / 2};
    sprites->fill = min_double(cell.x, 1) * min_double(cell.y, 1);
    return list_sprites(sprites, frame, picture, cell, error) && bin_sprites(sprites, frame, error);
}

void sprites_release(Sprites *sprites, const silt_allocator *allocator) {
    memory_release(allocator, sprites->list.items);
    strip_bins_release(&sprites->bins, allocator);
}

/* A streak and the canvas, along one axis. */
typedef struct StreakAxis {
    double from, back, half;
    Interval pixels;
    size_t bytes; /* from one pixel to the next */
} StreakAxis;

/* `along` is the axis on which the streak is longer. */
INLINE void paint_streak(uint8_t *pixels, StreakAxis along, StreakAxis across, Pixel color, double opacity) {
    const double root = along.from + copysign(along.half, along.back);
    const double end = along.from + along.back;
    const Interval steps = interval_between(min_double(root, end), max_double(root, end), along.pixels);
    const double per_pixel = 1 / along.back;
    for (int32_t step = steps.first; step < steps.end; step++) {
        const double share = (step + 0.5 - along.from) * per_pixel;
        const Interval interval = interval_around(across.from + across.back * share, across.half, across.pixels);
        const uint32_t coverage = coverage_of(opacity * (1 - share));
        for (int32_t i = interval.first; i < interval.end; i++)
            pixel_blend(pixels + (size_t)step * along.bytes + (size_t)i * across.bytes, color, coverage);
    }
}

INLINE void paint_sprite(const Canvas *canvas, const Sprite *sprite, Vec2 half, double opacity) {
    const StreakAxis x = {sprite->x, sprite->back_x, half.x, canvas_columns(canvas), CHANNELS};
    const StreakAxis y = {sprite->y, sprite->back_y, half.y, canvas->rows, canvas->image.stride};
    const double wide = fabs(x.back) * y.half, tall = fabs(y.back) * x.half;
    if (max_double(wide, tall) > 2 * x.half * y.half) {
        if (wide > tall)
            paint_streak(canvas->image.pixels, x, y, sprite->color, STREAK_OPACITY * opacity);
        else
            paint_streak(canvas->image.pixels, y, x, sprite->color, STREAK_OPACITY * opacity);
    }
    const Interval columns = interval_around(x.from, x.half, x.pixels);
    const Interval rows = interval_around(y.from, y.half, y.pixels);
    const uint32_t coverage = coverage_of(opacity);
    for (int32_t row = rows.first; row < rows.end; row++)
        for (int32_t column = columns.first; column < columns.end; column++)
            pixel_blend(canvas_at(canvas, column, row), sprite->color, coverage);
}

/* The fast path for a sprite of one pixel. Sprites are that small whenever there are very many. */
INLINE void paint_speck(const Canvas *canvas, const Sprite *sprite, float opacity) {
    enum { MARGIN = 16 }; /* pixels; no streak reaches that far out of the picture, so a cast rounds down */
    const float wide = fabsf(sprite->back_x);
    const float tall = fabsf(sprite->back_y);
    const float length = wide > tall ? wide : tall;
    const float per_step = 1 / (length > 1 ? length : 1);
    const uint32_t height = (uint32_t)(canvas->rows.end - canvas->rows.first);
    float coverage = opacity * FULL_COVERAGE;
    for (int step = 0; step <= (int)length; step++) {
        const float share = (float)step * per_step;
        const int32_t x = (int32_t)(sprite->x + MARGIN + sprite->back_x * share) - MARGIN;
        const int32_t y = (int32_t)(sprite->y + MARGIN + sprite->back_y * share) - MARGIN;
        if ((uint32_t)x < (uint32_t)canvas->image.width && (uint32_t)(y - canvas->rows.first) < height)
            pixel_blend(canvas_at(canvas, x, y), sprite->color, (uint32_t)(int32_t)(coverage * (1 - share)));
        coverage = opacity * (float)(STREAK_OPACITY * FULL_COVERAGE);
    }
}

void sprites_paint(const Sprites *sprites, const Canvas *canvas) {
    enum { AHEAD = 8 };
    const Vec2 half = sprites->half;
    const double opacity = max_double(sprites->fill, FAINTEST);
    const bool are_specks = half.x + half.y <= 1;
    const Sprite *list = sprites->list.items;
    for (Canvas strip = *canvas; strip.rows.first < canvas->rows.end; strip.rows.first = strip.rows.end) {
        strip.rows.end = min_int((strip.rows.first / STRIP_ROWS + 1) * STRIP_ROWS, canvas->rows.end);
        const Bin bin = strip_bins_at(&sprites->bins, strip.rows.first);
        for (size_t i = 0; i < bin.count; i++) {
            if (i + AHEAD < bin.count) __builtin_prefetch(&list[bin.indices[i + AHEAD]]);
            const Sprite sprite = list[bin.indices[i]];
            if (!sprite.color) continue;
            if (are_specks)
                paint_speck(&strip, &sprite, (float)opacity);
            else
                paint_sprite(&strip, &sprite, half, opacity);
        }
    }
}
