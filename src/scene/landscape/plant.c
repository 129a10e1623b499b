/* A plant is a tree of stems, and a stem is a row of discs along a path that bends. */
#include "scene/landscape/scatter.h"

enum { FOR_LENGTH, FOR_ANGLE, FOR_BENDS, FOR_SHOOTS };

typedef struct Tip {
    Vec2 at, heading;
} Tip;

typedef struct Growth {
    const Stem *stem;
    uint64_t key;
    Tip base;
    double length, scale;
} Growth;

/* It is lit from the upper left. A disc has at least the cell under its centre. */
static void draw_disc(Canvas *canvas, silt_material_id material, Vec2 centre, double width, double tone) {
    const int x = floor_int(centre.x + 0.5), y = floor_int(centre.y + 0.5), reach = (int)(width / 2 + 0.5);
    if (!canvas_spend(canvas, (2.0 * reach + 1) * (2 * reach + 1))) return;
    canvas_paint(canvas, x, y, material, tone);
    if (width <= 1) return;
    for (int row = y - reach; row <= y + reach; row++)
        for (int column = x - reach; column <= x + reach; column++) {
            const Vec2 offset = vec2_scale(vec2_sub((Vec2){column, row}, centre), 2 / width);
            if (vec2_dot(offset, offset) < 1)
                canvas_paint(canvas, column, row, material, tone - 0.3 * offset.x - 0.35 * offset.y);
        }
}

/* One cell further. */
static Tip advance(const Growth *growth, Tip tip, int step) {
    const double chance = 2 * random_unit(random_at(random_at(growth->key, FOR_BENDS), (uint64_t)step)) - 1;
    Vec2 heading = vec2_add_scaled(tip.heading, vec2_perpendicular(tip.heading), growth->stem->wiggle * chance);
    heading.y += growth->stem->droop;
    heading = vec2_unit(heading);
    return (Tip){vec2_add(tip.at, heading), heading};
}

static void draw_stem(Canvas *canvas, const Growth *growth) {
    const Stem *stem = growth->stem;
    const double own_tone = 0.3 + 0.25 * random_unit(growth->key);
    Tip tip = growth->base;
    for (int step = 0; step <= growth->length; step++) {
        const double along = step / max_double(growth->length, 1);
        const double width = stem->width[0] + (stem->width[1] - stem->width[0]) * along;
        draw_disc(canvas, stem->material, tip.at, width * growth->scale, own_tone + 0.3 * along);
        tip = advance(growth, tip, step);
    }
}

/* `side` is 1 or -1. */
static Growth sprout(const Stem *stem, uint64_t key, Tip from, int side, double angle_share, double scale) {
    const double degrees = stem->angle[0] + (stem->angle[1] - stem->angle[0]) * angle_share;
    from.heading = vec2_rotate(from.heading, vec2_at_angle(side * degrees * PI / 180));
    return (Growth){stem, key, from, scale * random_between(random_at(key, FOR_LENGTH), stem->length), scale};
}

static void grow(Canvas *canvas, const Growth *growth);

/* The shoots are spread evenly over their stretch of the parent. Those from one point fan out over their angles. */
static void grow_shoots(Canvas *canvas, const Growth *parent, const Stem *stem, uint64_t key) {
    const int count = (int)stem->count[0] + (int)random_below(key, (uint32_t)(stem->count[1] - stem->count[0]) + 1);
    Tip tip = parent->base;
    int step = 0;
    canvas_spend(canvas, 1 + parent->length);
    for (int i = 0; i < count && canvas->effort; i++) {
        const uint64_t own = random_at(key, (uint64_t)i);
        const double order = (i + random_unit(own)) / count, chance = random_unit(random_at(own, FOR_ANGLE));
        const double along = stem->from[0] + (stem->from[1] - stem->from[0]) * order;
        for (; step + 1 <= along * parent->length; step++) tip = advance(parent, tip, step);
        const int side = (i + (int)(key >> 63)) % 2 ? 1 : -1;
        const Growth shoot = sprout(stem, own, tip, side, stem->from[0] == stem->from[1] ? order : chance,
                                    parent->scale * (1 - stem->shrink * order));
        grow(canvas, &shoot);
    }
}

static void grow(Canvas *canvas, const Growth *growth) {
    draw_stem(canvas, growth);
    for (size_t i = 0; i < growth->stem->shoot_count; i++)
        grow_shoots(canvas, growth, &growth->stem->shoots[i], random_at(growth->key, FOR_SHOOTS + i));
}

/* A plant whose trunk is shorter than the longest is smaller in all its parts. */
void plant_grow(Canvas *canvas, int x, int y, uint64_t key) {
    const Stem *stem = &canvas->feature->plant;
    const Tip root = {{x, y}, {0, canvas->feature->hangs ? 1 : -1}};
    Growth trunk = sprout(stem, key, root, key & 1 ? 1 : -1, random_unit(random_at(key, FOR_ANGLE)), 1);
    if (stem->length[1] > 0) trunk.scale = sqrt(trunk.length / stem->length[1]);
    grow(canvas, &trunk);
}
