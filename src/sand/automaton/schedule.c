/* A step of movement is five stages, each finished for the whole grid, in effect, before the next begins:
 *
 *     0      drop
 *     1, 2   slide: every other pair of rows, and then the remaining pairs
 *     3, 4   spread: every other row, and then the remaining rows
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

    MIN_BAND_ROWS = 2 * LAG * STAGES + 4, /* keeps two seams from meeting */
    MIN_BAND_TILES = 1200,
    CHANGE_REACH = STAGES + 1 /* rows over which one change can lead to others within a step */
};

struct Schedule {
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

static bool create_buffers(Schedule *schedule, silt_error *error) {
    Grid *grid = &schedule->sand->grid;
    schedule->work = arena_get(&schedule->arena, (size_t)grid->height, sizeof *schedule->work, error);
    schedule->busy = arena_get(&schedule->arena, (size_t)grid->height + 1, sizeof *schedule->busy, error);
    for (Pass *pass = schedule->sand->passes; pass < schedule->sand->passes + schedule->sand->pass_count; pass++) {
        pass->intents = arena_get(&schedule->arena, (size_t)grid->columns, sizeof *pass->intents, error);
        pass->shifts = arena_get(&schedule->arena, (size_t)grid->width + CACHE_LINE, sizeof *pass->shifts, error);
        pass->distances = arena_get(&schedule->arena, (size_t)grid->stride, sizeof *pass->distances, error);
        if (!pass->intents || !pass->shifts || !pass->distances) return false;
    }
    return schedule->work && schedule->busy;
}

Schedule *schedule_create(Sand *sand, silt_error *error) {
    Schedule *schedule = memory_get(&sand->runtime.allocator, 1, sizeof *schedule, "the sand", error);
    if (!schedule) return NULL;
    schedule->sand = sand;
    schedule->arena.allocator = sand->runtime.allocator;

    schedule->drop = SIMD_PICK(sand->runtime.simd, drop_row);
    schedule->stages[1] = schedule->stages[2] = SIMD_PICK(sand->runtime.simd, slide_rows);
    schedule->stages[3] = schedule->stages[4] = SIMD_PICK(sand->runtime.simd, spread_row);
    if (create_buffers(schedule, error)) return schedule;
    schedule_destroy(schedule, &sand->runtime.allocator);
    return NULL;
}

void schedule_destroy(Schedule *schedule, const silt_allocator *allocator) {
    if (schedule) arena_release(&schedule->arena);
    memory_release(allocator, schedule);
}

/* Returns the number of tiles awake. */
static size_t find_busy_rows(Schedule *schedule) {
    int height = schedule->sand->grid.height, busy_until = -2;
    size_t total = 0;
    for (int y = 0; y < height + CHANGE_REACH; y++) {
        if (y < height && schedule->work[y]) {
            total += (size_t)schedule->work[y];
            busy_until = y + CHANGE_REACH;
        }
        int row = y - CHANGE_REACH;
        if (row >= -1) schedule->busy[row + 1] = row <= busy_until;
    }
    return total;
}

/* Bands of about equal work. The first begins in the margin, into which a gas can rise. */
static void cut_bands(Schedule *schedule, size_t total) {
    int height = schedule->sand->grid.height;
    int wanted = min_int(workers_job_count(schedule->sand->workers, total, MIN_BAND_TILES), schedule->sand->pass_count);
    size_t done = 0;
    schedule->band_top[0] = -1;
    schedule->band_count = 1;
    for (int y = 0; y < height - MIN_BAND_ROWS && schedule->band_count < wanted; y++) {
        if (done * (size_t)wanted >= total * (size_t)schedule->band_count &&
            y - schedule->band_top[schedule->band_count - 1] >= MIN_BAND_ROWS)
            schedule->band_top[schedule->band_count++] = y;
        done += (size_t)schedule->work[y];
    }
    schedule->band_top[schedule->band_count] = height;
}

static void run_stage(const Schedule *schedule, Pass *pass, int stage, int y) {
    bool has_cells = y >= 0 || schedule->stages[stage] == schedule->stages[1];
    if ((y + stage + schedule->parity) & 1 && schedule->busy[y + 1] && has_cells) schedule->stages[stage](pass, y);
}

static int spare_row(const Schedule *schedule, int band) { return schedule->sand->grid.height + 1 + band; }

static void run_band(void *context, int band) {
    const Schedule *schedule = context;
    Pass *pass = &schedule->sand->passes[band];
    int top = schedule->band_top[band], end = schedule->band_top[band + 1];
    int top_lag = band > 0 ? LAG : 0;
    int end_lag = band + 1 < schedule->band_count ? LAG : 0;
    for (int front = end - 1; front >= top - LAG * STAGES; front--) {
        if (front >= max_int(top, 0) && schedule->work[front])
            schedule->drop(pass->grid, front, front,
                           end_lag && front == end - 1 ? spare_row(schedule, band) : front + 1);
        for (int stage = 1, y = front + LAG; stage < STAGES; stage++, y += LAG)
            if (y >= top + stage * top_lag && y < end - stage * end_lag) run_stage(schedule, pass, stage, y);
    }
}

/* The seam below `band`. */
static void run_seam(void *context, int band) {
    const Schedule *schedule = context;
    Pass *pass = &schedule->sand->passes[band];
    int seam = schedule->band_top[band + 1];
    schedule->drop(pass->grid, seam - 1, spare_row(schedule, band), seam);
    for (int stage = 1; stage < STAGES; stage++)
        for (int y = seam - stage * LAG; y < seam + stage * LAG; y++) run_stage(schedule, pass, stage, y);
}

void schedule_run(Schedule *schedule, uint64_t key) {
    Sand *sand = schedule->sand;
    SIMD_PICK(sand->runtime.simd, find_falling)(&sand->grid, schedule->work);
    size_t total = find_busy_rows(schedule);
    if (!total) return;
    cut_bands(schedule, total);
    schedule->parity = (int)(sand_row_key(key, RANDOM_PARITY, 0) & 1);
    for (int band = 0; band < schedule->band_count; band++) sand->passes[band].key = key;
    workers_run(sand->workers, schedule->band_count, run_band, schedule);
    workers_run(sand->workers, schedule->band_count - 1, run_seam, schedule);
}
