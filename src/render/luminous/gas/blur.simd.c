/* An à-trous blur: each pass mixes a texel with two others on opposite sides of it, and the passes reach further and
 * further. A lane is one member of a texel. */
#include "core/vector.h"
#include "render/luminous/gas/patch.h"

typedef struct Pass {
    Offset offset;       /* if it is 0, the pass follows the air instead, */
    int stretch_divisor; /* by this part of the stretch */
    float smoke, flame;  /* the weight of each of the two others, for DEPTH and TINT and for GLOW */
} Pass;

/* Flames are kept sharper than smoke. The stretch goes first, so that the rest hides the squares that share it. */
static const Pass passes[] = {
    {{0, 0}, 1, 0.24F, 0.2F}, {{0, 0}, 2, 0.3F, 0.28F}, {{3, 0}, 0, 0.09F, 0},     {{0, 3}, 0, 0.09F, 0},
    {{2, 0}, 0, 0.15F, 0.1F}, {{0, 2}, 0, 0.15F, 0.1F}, {{1, 0}, 0, 0.27F, 0.25F}, {{0, 1}, 0, 0.27F, 0.25F},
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

static Interval square_within(int square, Interval within) {
    return interval_grown((Interval){square * AIR_SAMPLE, (square + 1) * AIR_SAMPLE}, 0, within);
}

static void run_pass(const PatchWork *work, const Pass *pass, Box box, const Texel *from, Texel *to) {
    const Texel weights = {
        {pass->smoke, pass->smoke, pass->smoke, pass->smoke, pass->flame, pass->flame, pass->flame, 0}};
    for (int row = box.y.first / AIR_SAMPLE; row * AIR_SAMPLE < box.y.end; row++)
        for (int column = box.x.first / AIR_SAMPLE; column * AIR_SAMPLE < box.x.end; column++) {
            const Offset stretch = work->stretch[row][column];
            Offset offset = pass->offset;
            if (pass->stretch_divisor)
                offset =
                    (Offset){(int8_t)(stretch.x / pass->stretch_divisor), (int8_t)(stretch.y / pass->stretch_divisor)};
            blur_box(work, (Box){square_within(column, box.x), square_within(row, box.y)}, offset, weights, from, to);
        }
}

void SIMD_NAME(patch_blur)(PatchWork *work) {
    Texel *const buffers[] = {(Texel *)work->texels, (Texel *)work->spare};
    int reach_x = 0, reach_y = 0;
    for (size_t i = 0; i < sizeof passes / sizeof *passes; i++) {
        const Pass *pass = &passes[i];
        reach_x += pass->stretch_divisor ? LONGEST_STRETCH / pass->stretch_divisor : pass->offset.x;
        reach_y += pass->stretch_divisor ? LONGEST_STRETCH / pass->stretch_divisor : pass->offset.y;
        const Box box = {box_grown(work->filled, reach_x, reach_x).x, box_grown(work->filled, reach_y, reach_y).y};
        run_pass(work, pass, box, buffers[i % 2], buffers[(i + 1) % 2]);
    }
}
