/* An à-trous blur: each pass mixes a texel with two others on opposite sides of it, and the passes reach further and
 * further. A lane is one member of a texel. */
#include "core/vector.h"
#include "render/luminous/gas/patch.h"

typedef struct Pass {
    Offset offset; /* if it follows the air, the most that it can be */
    bool follows_air;
    float smoke, flame; /* the weight of each of the two others, for DEPTH and TINT and for GLOW */
} Pass;

/* Flames are kept sharper than smoke. The stretch goes first, so that the rest hides the squares that share it. The
 * number of passes is even, and their offsets add up to BLUR_REACH. */
static const Pass passes[] = {
    {{LONGEST_STRETCH, LONGEST_STRETCH}, true, 0.24F, 0.2F},
    {{LONGEST_STRETCH / 2, LONGEST_STRETCH / 2}, true, 0.3F, 0.28F},
    {{3, 0}, false, 0.09F, 0},
    {{0, 3}, false, 0.09F, 0},
    {{2, 0}, false, 0.15F, 0.1F},
    {{0, 2}, false, 0.15F, 0.1F},
    {{1, 0}, false, 0.27F, 0.25F},
    {{0, 1}, false, 0.27F, 0.25F},
};

INLINE void mix(const Texel *own, const Texel *before, const Texel *after, const Texel *weights, Texel *to) {
    UNROLLED for (int i = 0; i < TEXEL_MEMBERS; i += INTS) {
        const Floats middle = floats_load(own->is + i);
        const Floats others = floats_load(before->is + i) + floats_load(after->is + i);
        floats_store(to->is + i, middle + (others - middle - middle) * floats_load(weights->is + i));
    }
}

/* In place of a texel that lies behind a wall, a texel takes itself. So a wall neither passes gas nor thins it. */
INLINE void blur_box(const PatchWork *work, Box box, Offset offset, Texel weights, const Texel *from, Texel *to) {
    const int wide = offset.x < 0 ? -offset.x : offset.x, tall = offset.y < 0 ? -offset.y : offset.y;
    const int step = offset.y * WORK + offset.x;
    const bool is_clear =
        is_clear_between(work, box.x.first - wide, box.y.first - tall, box.x.end - 1 + wide, box.y.end - 1 + tall);
    for (int y = box.y.first; y < box.y.end; y++) {
        if (is_clear) {
            for (int i = y * WORK + box.x.first; i < y * WORK + box.x.end; i++)
                mix(from + i, from + i - step, from + i + step, &weights, to + i);
            continue;
        }
        for (int x = box.x.first, i = y * WORK + x; x < box.x.end; x++, i++) {
            const int before = step * is_clear_between(work, x, y, x - offset.x, y - offset.y);
            const int after = step * is_clear_between(work, x, y, x + offset.x, y + offset.y);
            mix(from + i, from + i - before, from + i + after, &weights, to + i);
        }
    }
}

static Interval piece_within(int piece, int size, Interval within) {
    return interval_grown((Interval){piece * size, (piece + 1) * size}, 0, within);
}

/* The part of a stretch that a pass with this reach takes. */
INLINE Offset stretch_of(Offset stretch, int reach) {
    if (reach == LONGEST_STRETCH) return stretch;
    return (Offset){(int8_t)(stretch.x / 2), (int8_t)(stretch.y / 2)};
}

/* The box is cut into pieces, each of which has one offset and, with luck, no wall near it. */
static void run_pass(const PatchWork *work, const Pass *pass, float strength, Box box, const Texel *from, Texel *to) {
    const float smoke = pass->smoke * strength, flame = pass->flame * strength;
    const Texel weights = {{smoke, smoke, smoke, smoke, flame, flame, flame, 0}};
    const int width = pass->follows_air ? AIR_SAMPLE : WORK / 3;
    const int first = box.x.first / width;
    for (int row = box.y.first / AIR_SAMPLE; row * AIR_SAMPLE < box.y.end; row++)
        for (int column = first; column * width < box.x.end; column++) {
            const Offset offset =
                pass->follows_air ? stretch_of(work->stretch[row][column], pass->offset.x) : pass->offset;
            const Box piece = {piece_within(column, width, box.x), piece_within(row, AIR_SAMPLE, box.y)};
            blur_box(work, piece, offset, weights, from, to);
        }
}

void SIMD_NAME(patch_blur)(PatchWork *work, float strength) {
    Texel *const buffers[] = {(Texel *)work->texels, (Texel *)work->spare};
    int reach_x = 0, reach_y = 0;
    for (size_t i = 0; i < sizeof passes / sizeof *passes; i++) {
        const Pass *pass = &passes[i];
        reach_x += pass->offset.x;
        reach_y += pass->offset.y;
        const Box box = {box_grown(work->filled, reach_x, reach_x).x, box_grown(work->filled, reach_y, reach_y).y};
        run_pass(work, pass, pass->follows_air ? 1 : strength, box, buffers[i % 2], buffers[(i + 1) % 2]);
    }
}
