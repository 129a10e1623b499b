/* A step of movement is five stages, each finished for the whole grid, in effect, before the next begins:
 *
 *     0 drop    1 slide, every other pair of rows    2 slide, the other pairs    3 spread, every other row    4 the
 * others
 *
 * Within a stage no two rows touch what the other writes, and no stage reaches further than one row from its own. So a
 * stage can follow LAG rows behind the one before it, and all five share one trip through the cache. Threads take bands
 * of rows and leave out, at each end, what depends on the next band; those seams are done afterwards:
 *
 *     stage  0 1 2 3 4
 *            b b b b b     band
 *            b b b b s
 *            b b b s s     The result is that of whole stages one after another, wherever the seams lie.
 *            b b s s s
 *            b s s s s     seam
 *            b s s s s
 *            b b s s s
 */
#include "sand/automaton/schedule.h"

enum {
    STAGES = 5,
    LAG = 2,

    LEAST_BAND_ROWS = 2 * LAG * STAGES + 4, /* keeps two seams from meeting */
    LEAST_BAND_TILES = 1200,
    RIPPLE = STAGES + 1 /* rows over which one change can lead to others within a step */
};

struct Sweep {
    Sand *sand;
    DropRow *drop;
    RowPass *stages[STAGES];
    int parity; /* of the rows that go first */

    int16_t *work; /* for each row */
    bool *busy;    /* for each row from -1: whether anything can happen there */
    int band_count;
    int band_top[MAX_BANDS + 1];

    Arena arena;
};

static bool create_buffers(Sweep *sweep, silt_error *error) {
    Grid *grid = &sweep->sand->grid;
    sweep->work = arena_get(&sweep->arena, (size_t)grid->height, sizeof *sweep->work, error);
    sweep->busy = arena_get(&sweep->arena, (size_t)grid->height + 1, sizeof *sweep->busy, error);
    for (Pass *pass = sweep->sand->passes; pass < sweep->sand->passes + sweep->sand->pass_count; pass++) {
        pass->intents = arena_get(&sweep->arena, (size_t)grid->columns, sizeof *pass->intents, error);
        pass->shifts = arena_get(&sweep->arena, (size_t)grid->width + CACHE_LINE, sizeof *pass->shifts, error);
        if (!pass->intents || !pass->shifts) return false;
    }
    return sweep->work && sweep->busy;
}

Sweep *sweep_create(Sand *sand, silt_error *error) {
    Sweep *sweep = memory_get(&sand->runtime.allocator, 1, sizeof *sweep, "the sand", error);
    if (!sweep) return NULL;
    sweep->sand = sand;
    sweep->arena.allocator = sand->runtime.allocator;

    sweep->drop = SIMD_PICK(sand->runtime.simd, drop_row);
    sweep->stages[1] = sweep->stages[2] = SIMD_PICK(sand->runtime.simd, slide_rows);
    sweep->stages[3] = sweep->stages[4] = SIMD_PICK(sand->runtime.simd, spread_row);
    if (create_buffers(sweep, error)) return sweep;
    sweep_destroy(sweep, &sand->runtime.allocator);
    return NULL;
}

void sweep_destroy(Sweep *sweep, const silt_allocator *allocator) {
    if (sweep) arena_release(&sweep->arena);
    memory_release(allocator, sweep);
}

/* Returns the number of tiles awake. */
static size_t find_busy_rows(Sweep *sweep) {
    int height = sweep->sand->grid.height, busy_until = -2;
    size_t total = 0;
    for (int y = 0; y < height + RIPPLE; y++) {
        if (y < height && sweep->work[y]) {
            total += (size_t)sweep->work[y];
            busy_until = y + RIPPLE;
        }
        int row = y - RIPPLE;
        if (row >= -1) sweep->busy[row + 1] = row <= busy_until;
    }
    return total;
}

/* Bands of about equal work. The first begins in the margin, into which a gas can rise. */
static void cut_bands(Sweep *sweep, size_t total) {
    int height = sweep->sand->grid.height;
    int wanted = min_int(workers_job_count(sweep->sand->workers, total, LEAST_BAND_TILES), sweep->sand->pass_count);
    size_t done = 0;
    sweep->band_top[0] = -1;
    sweep->band_count = 1;
    for (int y = 0; y < height - LEAST_BAND_ROWS && sweep->band_count < wanted; y++) {
        if (done * (size_t)wanted >= total * (size_t)sweep->band_count &&
            y - sweep->band_top[sweep->band_count - 1] >= LEAST_BAND_ROWS)
            sweep->band_top[sweep->band_count++] = y;
        done += (size_t)sweep->work[y];
    }
    sweep->band_top[sweep->band_count] = height;
}

static void run_stage(const Sweep *sweep, Pass *pass, int stage, int y) {
    bool has_cells = y >= 0 || sweep->stages[stage] == sweep->stages[1];
    if ((y + stage + sweep->parity) & 1 && sweep->busy[y + 1] && has_cells) sweep->stages[stage](pass, y);
}

static int spare_row(const Sweep *sweep, int band) { return sweep->sand->grid.height + 1 + band; }

static void run_band(void *context, int band) {
    const Sweep *sweep = context;
    Pass *pass = &sweep->sand->passes[band];
    int top = sweep->band_top[band], end = sweep->band_top[band + 1];
    int top_lag = band > 0 ? LAG : 0, end_lag = band + 1 < sweep->band_count ? LAG : 0;
    for (int front = end - 1; front >= top - LAG * STAGES; front--) {
        if (front >= max_int(top, 0) && sweep->work[front])
            sweep->drop(pass->grid, front, front, end_lag && front == end - 1 ? spare_row(sweep, band) : front + 1);
        for (int stage = 1, y = front + LAG; stage < STAGES; stage++, y += LAG)
            if (y >= top + stage * top_lag && y < end - stage * end_lag) run_stage(sweep, pass, stage, y);
    }
}

/* The seam below `band`. */
static void run_seam(void *context, int band) {
    const Sweep *sweep = context;
    Pass *pass = &sweep->sand->passes[band];
    int seam = sweep->band_top[band + 1];
    sweep->drop(pass->grid, seam - 1, spare_row(sweep, band), seam);
    for (int stage = 1; stage < STAGES; stage++)
        for (int y = seam - stage * LAG; y < seam + stage * LAG; y++) run_stage(sweep, pass, stage, y);
}

void sweep_run(Sweep *sweep, uint64_t key) {
    Sand *sand = sweep->sand;
    SIMD_PICK(sand->runtime.simd, find_falling)(&sand->grid, sweep->work);
    size_t total = find_busy_rows(sweep);
    if (!total) return;
    cut_bands(sweep, total);
    sweep->parity = (int)(sand_row_key(key, DRAW_PARITY, 0) & 1);
    for (int band = 0; band < sweep->band_count; band++) sand->passes[band].key = key;
    workers_run(sand->workers, sweep->band_count, run_band, sweep);
    workers_run(sand->workers, sweep->band_count - 1, run_seam, sweep);
}
