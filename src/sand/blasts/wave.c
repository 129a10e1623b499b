/* A shockwave. It goes from cell to cell by their sides, so that no wall leaks, and in the order of their distance from
 * the charge, so that it is round. The force at a cell is the charge's strength, less two things:
 *
 *   - how far the wave has spread. That goes by the room that it has filled, so in a barrel it stays strong.
 *   - its *shielding*: what the matter on the way has absorbed. A cell has it from the two that it lies behind. */
#include <stdlib.h>
#include <string.h>

#include "sand/blasts/blast.h"

enum { RINGS_PER_CELL = 2, LONGEST_RANGE = 2 * (int)STRONGEST_CHARGE };

/* The force that is lost in a cell of matter, and for each cell that the wave goes into a shadow. */
static const float absorbed_per_cell = 0.25F, absorbed_per_toughness = 0.12F, lost_in_shadow = 3;

/* The plane of shielding holds these, or else 1 more than the shielding behind a cell. */
static const float unseen = 0, no_way = -1;

typedef struct Wave {
    Sand *sand;
    Blasts *blasts;
    const Charge *charge;
    float range;
    float *shielding; /* for a box round the charge, and a margin */
    ptrdiff_t origin, stride;
    int left, top, right, bottom;
    int ring, waiting, filled;
    uint32_t first_in_ring[LONGEST_RANGE * RINGS_PER_CELL + 1];
} Wave;

static float *shielding_at(const Wave *wave, int x, int y) {
    return &wave->shielding[wave->origin + y * wave->stride + x];
}

static float distance_of(const Impact *impact) {
    const int dx = impact->x - impact->from_x, dy = impact->y - impact->from_y;
    return sqrtf((float)(dx * dx + dy * dy));
}

/* There must be room in the list. */
INLINE void reach(Wave *wave, const Impact *from, int x, int y, float shielding) {
    if (*shielding_at(wave, x, y) != unseen || x < wave->left || x > wave->right || y < wave->top || y > wave->bottom)
        return;
    Impact impact = {(int16_t)x, (int16_t)y, from->from_x, from->from_y, shielding, 0};
    const float distance = distance_of(&impact);
    if (distance >= wave->range) return;
    uint32_t *first = &wave->first_in_ring[max_int((int)(distance * RINGS_PER_CELL), wave->ring)];
    impact.next = *first;
    wave->blasts->impacts.items[wave->blasts->impacts.count++] = impact;
    *first = (uint32_t)wave->blasts->impacts.count;
    *shielding_at(wave, x, y) = no_way;
    wave->waiting++;
}

INLINE bool pass_on(Wave *wave, Impact from, float shielding, silt_error *error) {
    if (!list_reserve(&wave->sand->runtime.allocator, &wave->blasts->impacts, wave->blasts->impacts.count + SIDES,
                      error))
        return false;
    reach(wave, &from, from.x - 1, from.y, shielding);
    reach(wave, &from, from.x + 1, from.y, shielding);
    reach(wave, &from, from.x, from.y - 1, shielding);
    reach(wave, &from, from.x, from.y + 1, shielding);
    return true;
}

/* The line from the charge passes between a cell's neighbour along the main axis and the one at its corner. */
INLINE float shielding_before(const Wave *wave, const Impact *impact) {
    const int dx = impact->x - impact->from_x, dy = impact->y - impact->from_y;
    const int back_x = (dx < 0) - (dx > 0), back_y = (dy < 0) - (dy > 0);
    const bool is_level = abs(dx) >= abs(dy);
    const float *own = shielding_at(wave, impact->x, impact->y);
    const float straight = own[is_level ? back_x : back_y * wave->stride],
                slanted = own[back_x + back_y * wave->stride];
    if (straight == slanted && straight > 0) return straight - 1;
    const float slant = is_level ? (float)abs(dy) / (float)abs(dx) : (float)abs(dx) / (float)abs(dy);
    const float in_shadow = impact->force + lost_in_shadow;
    return (straight > 0 ? straight - 1 : in_shadow) * (1 - slant) + (slanted > 0 ? slanted - 1 : in_shadow) * slant;
}

/* Shielding is passed on along the main axis, so on a slant each cell stands for a longer path. */
static float path_per_cell(const Impact *impact, float distance) {
    return distance / (float)max_int(abs(impact->x - impact->from_x), abs(impact->y - impact->from_y));
}

/* In the open, the area within a distance d of a convex charge is d times its perimeter, plus pi d^2 (Steiner). */
static double open_area(const Charge *charge, double distance) {
    return (charge->perimeter + PI * distance) * distance;
}

static float open_distance(const Charge *charge, int area) {
    const double perimeter = charge->perimeter;
    return (float)((sqrt(perimeter * perimeter + 4 * PI * area) - perimeter) / (2 * PI));
}

static bool spread_ring(Wave *wave, silt_error *error) {
    const Sand *sand = wave->sand;
    const float spread = open_distance(wave->charge, wave->filled) + 2, strength = (float)wave->charge->blast.strength;
    uint32_t *first = &wave->first_in_ring[wave->ring];
    while (*first) {
        Impact *impact = &wave->blasts->impacts.items[*first - 1];
        const MaterialInfo *info = sand_material(sand, sand_rank(sand, impact->x, impact->y));
        const float distance = distance_of(impact);
        float shielding = shielding_before(wave, impact);
        *first = impact->next;
        wave->waiting--;
        impact->force = strength - (distance < spread ? distance : spread) - shielding;
        if (impact->force > 0 && withstands(info, impact->force)) continue;
        if (info->id && !info->is_airy)
            shielding +=
                (absorbed_per_cell + absorbed_per_toughness * (float)info->toughness) * path_per_cell(impact, distance);
        *shielding_at(wave, impact->x, impact->y) = shielding + 1;
        if (impact->force <= 0) continue;
        wave->filled++;
        if (!pass_on(wave, *impact, shielding, error)) return false;
    }
    return true;
}

static void mark_charge(const Wave *wave, float value) {
    for (size_t i = 0; i < wave->blasts->charge.count; i++) {
        Span span = wave->blasts->charge.items[i];
        while (span.cells) *shielding_at(wave, span.column * TILE + take_bit(&span.cells), span.y) = value;
    }
}

static bool spread_rings(Wave *wave, double *confinement, silt_error *error) {
    for (size_t i = 0; i < wave->blasts->edge.count; i++)
        for (Span span = wave->blasts->edge.items[i]; span.cells;) {
            const int16_t x = (int16_t)(span.column * TILE + take_bit(&span.cells));
            if (!pass_on(wave, (Impact){x, span.y, x, span.y, 0, 0}, 0, error)) return false;
        }
    const int near = (int)clamp_double(wave->charge->blast.strength / 2, 1, 16);
    int filled_near = 0;
    for (; wave->waiting; wave->ring++) {
        if (!spread_ring(wave, error)) return false;
        if (wave->ring <= near * RINGS_PER_CELL) filled_near = wave->filled;
    }
    *confinement = max_double(open_area(wave->charge, near) / (filled_near + wave->charge->perimeter), 1);
    return true;
}

bool wave_spread(Sand *sand, const Charge *charge, double range, double *confinement, silt_error *error) {
    Blasts *blasts = sand->blasts;
    const int cells = (int)min_double(range + 1, LONGEST_RANGE);
    Wave wave; /* Most blasts are small, and clear only the rings that they use. */
    memset(&wave, 0, offsetof(Wave, first_in_ring) + ((size_t)cells * RINGS_PER_CELL + 1) * sizeof(uint32_t));
    wave.sand = sand;
    wave.blasts = blasts;
    wave.charge = charge;
    wave.range = (float)min_double(range, LONGEST_RANGE);
    wave.left = max_int(charge->left - cells, 0);
    wave.top = max_int(charge->top - cells, 0);
    wave.right = min_int(charge->right + cells, sand->grid.width - 1);
    wave.bottom = min_int(charge->bottom + cells, sand->grid.height - 1);
    wave.stride = wave.right - wave.left + 3;
    wave.origin = (1 - wave.top) * wave.stride + 1 - wave.left;
    const size_t size = (size_t)wave.stride * (size_t)(wave.bottom - wave.top + 3);
    if (!list_reserve(&sand->runtime.allocator, &blasts->shielding, size, error)) return false;
    wave.shielding = blasts->shielding.items;

    blasts->impacts.count = 0;
    mark_charge(&wave, 1);
    const bool done = spread_rings(&wave, confinement, error);
    mark_charge(&wave, unseen);
    for (size_t i = 0; i < blasts->impacts.count; i++)
        *shielding_at(&wave, blasts->impacts.items[i].x, blasts->impacts.items[i].y) = unseen;
    return done;
}
