/* A hand that blows. It sets the velocity of the air, which carries the gust on from there. */
#include "sand/air/air.h"
#include "sand/stir/circle.h"

/* A grain that the wind lifts gets this share of its speed, and up to as much upward. */
static const double kick = 0.5;

static bool is_air(const Sand *sand, int x, int y) {
    return sand_contains(sand, x, y) && air_passes(sand, column_of(x), y) & bit_of(x);
}

/* Whether air can pass the left side of the element that begins at (x, y), or else its top. */
static bool is_side_open(const Sand *sand, int x, int y, bool is_left) {
    for (int i = 0; i < AIR_ELEMENT; i++)
        if (is_left ? is_air(sand, x, y + i) && is_air(sand, x - 1, y + i)
                    : is_air(sand, x + i, y) && is_air(sand, x + i, y - 1))
            return true;
    return false;
}

/* The wind is full within the circle, and fades over one element outside it. So the smallest hand moves some air. */
static void blow_side(float *speed, double wind, const silt_stir *stir, double x, double y) {
    const double share = clamp_double(1 - (vec2_length(way_to_hand(stir, x, y)) - stir->radius) / AIR_ELEMENT, 0, 1);
    *speed = (float)(*speed + (clamp_double(wind, -AIR_TOP_SPEED, AIR_TOP_SPEED) - *speed) * share);
}

/* The air is slow next to the ground, and takes long to wear a heap away. Under the hand its full speed acts. */
static void lift_grain(Sand *sand, Vec2 wind, int x, int y, uint64_t bits) {
    const double speed = min_double(vec2_length(wind), AIR_TOP_SPEED);
    const double pull = speed * sand_material(sand, sand_rank(sand, x, y))->windage;
    if (pull <= sand->gravity || !random_hits(bits, chance_of(1 - sand->gravity / pull))) return;
    const Vec2 along = vec2_scale(wind, kick * speed / vec2_length(wind));
    const double hop = kick * speed * (0.2 + 0.6 * random_unit(random_at(bits, 0)));
    grid_throw(&sand->grid, x, y, (Vec2){along.x, min_double(along.y, 0) - hop});
}

static void lift_grains(Sand *sand, const silt_stir *stir, Area area) {
    const uint64_t key = ~random_key(sand->seed, STREAM_DECISIONS, sand->steps);
    for (int y = area.top; y < area.bottom; y++)
        for (int x = area.left; x < area.right; x++)
            if (sand_is(sand, x, y, POWDER_CELLS) && !grid_is_airborne(&sand->grid, x, y) &&
                grid_is_clear(&sand->grid, x, y - 1) && stir_reaches(stir, x, y, stir->radius))
                lift_grain(sand, stir_velocity(sand, stir), x, y, random_at(key, sand_position_key(sand, x, y)));
}

bool sand_blow(Sand *sand, const silt_stir *stir, silt_error *error) {
    const Area area = stir_area(sand, stir, stir->radius + AIR_ELEMENT);
    if (!sand->grid.has_momentum || area.left == area.right || area.top == area.bottom) return true;
    if (!air_prepare(sand, error)) return false;
    Air *air = sand->air;
    for (int row = area.top / BLOCK_ROWS; row <= (area.bottom - 1) / BLOCK_ROWS; row++)
        for (int column = column_of(area.left); column <= column_of(area.right - 1); column++)
            air_stir(air, column, row, true);
    const Vec2 wind = stir_velocity(sand, stir);
    const double half = AIR_ELEMENT / 2.0;
    for (int y = area.top / AIR_ELEMENT * AIR_ELEMENT; y < area.bottom; y += AIR_ELEMENT)
        for (int x = area.left / AIR_ELEMENT * AIR_ELEMENT; x < area.right; x += AIR_ELEMENT) {
            const ptrdiff_t at = air_index(air, x, y);
            if (is_side_open(sand, x, y, true)) blow_side(air->planes.u + at, wind.x, stir, x, y + half);
            if (is_side_open(sand, x, y, false)) blow_side(air->planes.v + at, wind.y, stir, x + half, y);
        }
    lift_grains(sand, stir, area);
    return true;
}
