/* One update of the air. A lane is one element. Each pass reads planes that it does not write, or only its own element
 * of those that it does, so the blocks can go in any order.
 *
 * No difference is taken across a closed side. So air behind a wall stays exactly still. */
#include "core/vector.h"
#include "sand/air/air.h"

enum { SUBSTEPS = 8, MIN_JOB_BLOCKS = 600 };

/* In cells a step. With `damping` it is just within the limit of stability for the substeps. */
static const float sound_speed = 8.9F;

/* The pressure that acts is that of this many substeps ahead. It is a bulk viscosity, which stops the air ringing. */
static const float damping = 0.25F;

/* The shares that are lost in an update: of velocity, of warmth, and of excess air, which leaks away as it would into a
 * third dimension. */
static const float drag = 0.012F, cooling = 0.02F, leak = 0.016F;

/* Advection is this much upwind, which is stable, and for the rest Lax-Wendroff, which keeps eddies. */
static const float upwind = 0.2F;

/* The share of its difference from each neighbour that a value loses in an update. */
static const float viscosity = 0.015F;

/* Vorticity confinement (Fedkiw, Stam and Jensen, 2001) gives back the eddies that so coarse a grid loses. It
 * acts in full from this lift on, and not at all in plain air, which could otherwise never come to rest. */
static const float confinement = 0.08F, full_lift = 0.03F;

/* Slower air, in cells a step, with less excess than this does not keep a block active. Less than `negligible` is 0, so
 * that no number becomes denormal. */
static const float still_speed = 0.15F, still_excess = 0.012F, negligible = 1e-6F;

#define AT(plane, dx, dy) floats_load(planes->plane + at + (dx) + (dy)*stride)

INLINE Floats flushed(Floats lanes) { return floats_where(floats_abs(lanes) > negligible, lanes); }

/* The change along one axis, from the differences behind and ahead, at a Courant number. */
INLINE Floats advect_along(Floats behind, Floats ahead, Floats courant) {
    const Floats speed = floats_abs(courant);
    return ((speed * (upwind + (1 - upwind) * speed) + 2 * viscosity) * (ahead - behind) - courant * (ahead + behind)) *
           0.5F;
}

/* Which of a value's four neighbours the air joins it to. */
typedef struct Links {
    Ints left, right, up, down;
} Links;

/* What moves faster than an element in an update is carried only that far. */
INLINE Floats advected(const float *value, ptrdiff_t stride, Links links, Floats u, Floats v) {
    const float most = (float)AIR_ELEMENT / STEPS_PER_AIR_UPDATE;
    const Floats scale = 0.85F / floats_max(floats_abs(u) + floats_abs(v), floats_of(0.85F * most));
    const Floats own = floats_load(value);
    const Floats across = advect_along(floats_where(links.left, own - floats_load(value - 1)),
                                       floats_where(links.right, floats_load(value + 1) - own), u * scale);
    const Floats down = advect_along(floats_where(links.up, own - floats_load(value - stride)),
                                     floats_where(links.down, floats_load(value + stride) - own), v * scale);
    return own + across + down;
}

/* The force on a side, from the curl at its two ends: toward the eddy's centre, turned a quarter. */
INLINE Floats confine(const float *curl, ptrdiff_t along, ptrdiff_t across) {
    const Floats first = floats_load(curl), second = floats_load(curl + along);
    const Floats slope = floats_abs(second) - floats_abs(first);
    const Floats before = floats_abs(floats_load(curl - across)) + floats_abs(floats_load(curl + along - across));
    const Floats after = floats_abs(floats_load(curl + across)) + floats_abs(floats_load(curl + along + across));
    return (first + second) * 0.5F * slope / (floats_abs(slope) + floats_abs(after - before) * 0.25F + negligible);
}

INLINE void find_curl(const AirPlanes *planes, ptrdiff_t at, ptrdiff_t stride, AirBlock *block) {
    (void)block;
    const Floats openings =
        AT(left_opening, 0, 0) * AT(left_opening, 0, -1) * AT(top_opening, 0, 0) * AT(top_opening, -1, 0);
    const Floats curl = (AT(v, 0, 0) - AT(v, -1, 0)) - (AT(u, 0, 0) - AT(u, 0, -1));
    const Floats lift = (AT(lift, 0, 0) + AT(lift, -1, 0)) + (AT(lift, 0, -1) + AT(lift, -1, -1));
    const Floats buoyant = floats_min(floats_abs(lift) * (0.25F / full_lift), floats_of(1));
    floats_store(planes->curl + at, curl * openings * buoyant * confinement);
}

INLINE void advect(const AirPlanes *planes, ptrdiff_t at, ptrdiff_t stride, AirBlock *block) {
    (void)block;
    const Ints all = ints_of(-1);
    const Links own = {AT(left_opening, 0, 0) > 0, AT(left_opening, 1, 0) > 0, AT(top_opening, 0, 0) > 0,
                       AT(top_opening, 0, 1) > 0};
    const Floats u_sum = AT(u, 0, 0) + AT(u, 1, 0), v_sum = AT(v, 0, 0) + AT(v, 0, 1);

    const Links of_u = {all, all, own.up & (AT(top_opening, -1, 0) > 0), own.down & (AT(top_opening, -1, 1) > 0)};
    Floats u = advected(planes->u + at, stride, of_u, AT(u, 0, 0), (v_sum + AT(v, -1, 0) + AT(v, -1, 1)) * 0.25F);
    u += confine(planes->curl + at, stride, 1);
    floats_store(planes->next_u + at, floats_where(own.left, u * (1 - drag)));

    const Links of_v = {own.left & (AT(left_opening, 0, -1) > 0), own.right & (AT(left_opening, 1, -1) > 0), all, all};
    Floats v = advected(planes->v + at, stride, of_v, (u_sum + AT(u, 0, -1) + AT(u, 1, -1)) * 0.25F, AT(v, 0, 0));
    v -= confine(planes->curl + at, 1, stride) + (AT(lift, 0, 0) + AT(lift, 0, -1)) * (0.5F * STEPS_PER_AIR_UPDATE);
    floats_store(planes->next_v + at, floats_where(own.up, v * (1 - drag)));

    const Floats warmth = advected(planes->warmth + at, stride, own, u_sum * 0.5F, v_sum * 0.5F) * (1 - cooling);
    floats_store(planes->scratch + at, floats_min(floats_max(warmth, floats_of(0)), floats_of(1)));
}

INLINE void keep_warmth(const AirPlanes *planes, ptrdiff_t at, ptrdiff_t stride, AirBlock *block) {
    (void)block;
    floats_store(planes->warmth + at, flushed(AT(scratch, 0, 0) * AT(inside, 0, 0)));
    floats_store(planes->u + at, AT(next_u, 0, 0));
    floats_store(planes->v + at, AT(next_v, 0, 0));
}

static const float substep_per_element = (float)STEPS_PER_AIR_UPDATE / SUBSTEPS / AIR_ELEMENT;

/* Leaves the pressure that acts in `scratch`. */
INLINE void compress(const AirPlanes *planes, ptrdiff_t at, ptrdiff_t stride, AirBlock *block) {
    (void)block;
    const Floats across = AT(u, 0, 0) * AT(left_opening, 0, 0) - AT(u, 1, 0) * AT(left_opening, 1, 0);
    const Floats down = AT(v, 0, 0) * AT(top_opening, 0, 0) - AT(v, 0, 1) * AT(top_opening, 0, 1);
    const Floats inside = AT(inside, 0, 0), gain = (across + down) * inside * substep_per_element;
    const Floats excess = AT(excess, 0, 0) * inside + gain;
    floats_store(planes->excess + at, excess);
    floats_store(planes->scratch + at, excess + gain * damping);
}

INLINE void accelerate(const AirPlanes *planes, ptrdiff_t at, ptrdiff_t stride, AirBlock *block) {
    (void)block;
    const float stiffness = sound_speed * sound_speed * substep_per_element;
    const Floats pressure = AT(scratch, 0, 0);
    const Floats across = floats_where(AT(left_opening, 0, 0) > 0, AT(scratch, -1, 0) - pressure);
    const Floats down = floats_where(AT(top_opening, 0, 0) > 0, AT(scratch, 0, -1) - pressure);
    floats_store(planes->u + at, AT(u, 0, 0) + across * stiffness);
    floats_store(planes->v + at, AT(v, 0, 0) + down * stiffness);
}

INLINE void finish(const AirPlanes *planes, ptrdiff_t at, ptrdiff_t stride, AirBlock *block) {
    const Floats u = flushed(floats_clamp(AT(u, 0, 0), AIR_TOP_SPEED));
    const Floats v = flushed(floats_clamp(AT(v, 0, 0), AIR_TOP_SPEED));
    const Floats excess = flushed(floats_clamp(AT(excess, 0, 0) * (1 - leak), MAX_AIR_EXCESS));
    floats_store(planes->u + at, u);
    floats_store(planes->v + at, v);
    floats_store(planes->excess + at, excess);
    const Ints stirs = (floats_abs(u) + floats_abs(v) > still_speed) | (floats_abs(excess) > still_excess);
    block->is_stirred |= ints_to_bits(stirs) != 0;
}

/* Defines a RangeJob that calls a kernel for all the elements of some active blocks. */
#define OVER_BLOCKS(kernel)                                                                                            \
    static void kernel##_blocks(void *context, size_t first, size_t end, int job) {                                    \
        (void)job;                                                                                                     \
        const Air *air = context;                                                                                      \
        const AirPlanes planes = air->planes;                                                                          \
        const ptrdiff_t stride = air->stride;                                                                          \
        for (const ActiveBlock *place = air->active.items + first; place < air->active.items + end; place++) {         \
            AirBlock *block = air_block(air, place->column, place->row);                                               \
            ptrdiff_t at = air_block_index(air, *place);                                                               \
            for (int row = 0; row < ELEMENTS_DOWN; row++, at += stride)                                                \
                for (int i = 0; i < ELEMENTS_ACROSS; i += INTS) kernel(&planes, at + i, stride, block);                \
        }                                                                                                              \
    }

OVER_BLOCKS(find_curl)
OVER_BLOCKS(advect)
OVER_BLOCKS(keep_warmth)
OVER_BLOCKS(compress)
OVER_BLOCKS(accelerate)
OVER_BLOCKS(finish)

static void run(const Sand *sand, RangeJob *pass) {
    workers_for(sand->workers, sand->air->active.count, MIN_JOB_BLOCKS, pass, sand->air);
}

void SIMD_NAME(solve_air)(Sand *sand) {
    run(sand, find_curl_blocks);
    run(sand, advect_blocks);
    run(sand, keep_warmth_blocks);
    for (int i = 0; i < SUBSTEPS; i++) {
        run(sand, compress_blocks);
        run(sand, accelerate_blocks);
    }
    run(sand, finish_blocks);
}
