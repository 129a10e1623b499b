#include "render/classic/arrows.h"

#include "render/common/maps/velocity_map.h"

enum { PIECES = 6 };

#define ARROWS_ACROSS 38.0 /* at most, along the shorter side of the picture */
#define MIN_SPACING 13.0   /* pixels */
#define LONGEST 1.25       /* in spacings */
#define SLOWEST 0.08       /* a share of the scale; what is slower has no arrow */
#define JITTER 0.5         /* in spacings; arrows in exact rows would join into lines that are not there */

typedef struct Lattice {
    const Sand *sand;
    Vec2 corner, cell; /* in pixels: the grid's corner, and the size of a cell */
    int spacing;       /* cells */
    double width;      /* of a line, in pixels */
} Lattice;

static Vec2 to_pixels(const Lattice *lattice, Vec2 place) {
    return (Vec2){lattice->corner.x + place.x * lattice->cell.x, lattice->corner.y + place.y * lattice->cell.y};
}

static Vec2 velocity_at(const Sand *sand, Vec2 place) {
    const int x = (int)floor(place.x), y = (int)floor(place.y);
    return sand_contains(sand, x, y) ? velocity_map_read(sand, x, y) : (Vec2){0, 0};
}

/* It follows the stream from `place`, in cells, and ends early where that does. */
static void paint_arrow(const Lattice *lattice, const Canvas *canvas, Vec2 place) {
    Vec2 velocity = velocity_at(lattice->sand, place);
    const double share = velocity_map_share(lattice->sand, vec2_length(velocity));
    if (share < SLOWEST) return;
    const double stride = LONGEST * lattice->spacing * (0.25 + 0.75 * share) / PIECES;
    Ink ink = {{255, 255, 255}, 0};
    Vec2 way = {0, 0};
    for (int piece = 1; piece <= PIECES; piece++) {
        const Vec2 next = vec2_add_scaled(place, velocity, stride / vec2_length(velocity));
        ink.opacity = (0.2 + 0.7 * share) * (0.3 + 0.7 * piece / PIECES);
        canvas_line(canvas, to_pixels(lattice, place), to_pixels(lattice, next), lattice->width, ink);
        way = vec2_sub(to_pixels(lattice, next), to_pixels(lattice, place));
        place = next;
        velocity = velocity_at(lattice->sand, place);
        if (vec2_length(velocity) == 0) break;
    }
    const double length = vec2_length(way);
    if (length > 0)
        canvas_chevron(canvas, to_pixels(lattice, place), vec2_scale(way, 1 / length),
                       lattice->width * (1.8 + 1.8 * share), lattice->width, ink);
}

/* The points of the lattice, along one axis, whose arrows may reach some pixels. */
static Interval points_near(const Lattice *lattice, Interval pixels, double corner, double cell, int cells) {
    const double head = 6 * lattice->width, pitch = cell * lattice->spacing,
                 count = (double)cells / lattice->spacing + 1;
    return (Interval){(int32_t)clamp_double((pixels.first - head - corner) / pitch - LONGEST - 1, 0, count),
                      (int32_t)clamp_double((pixels.end + head - corner) / pitch + LONGEST + 1, 0, count)};
}

void arrows_paint(const Frame *frame, const Canvas *canvas) {
    const Sand *sand = frame->world->sand;
    const double spacing = max_double(min_int(frame->image.width, frame->image.height) / ARROWS_ACROSS, MIN_SPACING);
    const Vec2 cell = vec2_scale(frame->scale, world_cell_size(frame->world));
    const Lattice lattice = {sand, frame_to_pixels(frame, (Vec2){0, 0}), cell,
                             (int)min_double(spacing / min_double(cell.x, cell.y) + 1, SILT_MAX_GRID),
                             max_double(spacing / 16, 1)};
    const Interval columns = points_near(&lattice, canvas_columns(canvas), lattice.corner.x, cell.x, sand_width(sand));
    const Interval rows = points_near(&lattice, canvas->rows, lattice.corner.y, cell.y, sand_height(sand));
    for (int row = rows.first; row < rows.end; row++)
        for (int column = columns.first; column < columns.end; column++) {
            const uint64_t key = random_at((uint64_t)row, (uint64_t)column);
            const Vec2 jitter = {random_unit(random_at(key, 0)) - 0.5, random_unit(random_at(key, 1)) - 0.5};
            const Vec2 point = vec2_add_scaled((Vec2){column + 0.5, row + 0.5}, jitter, JITTER);
            paint_arrow(&lattice, canvas, vec2_scale(point, lattice.spacing));
        }
}
