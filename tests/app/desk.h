/* A window's session and work, without the window. */
#pragma once

#include <stdlib.h>

#include "common/work.h"
#include "support/scratch.h"

typedef struct Bench {
    Session session;
    Work work;
} Bench;

static inline Bench *bench_launch(const Launch *launch) {
    Bench *bench = test_calloc(1, sizeof *bench);
    bench->session = (Session){.runtime = {.threads = 1}, .speed = 1};
    assert_int_equal(work_begin(&bench->work, &bench->session, launch, "."), STATUS_DONE);
    return bench;
}

static inline Bench *bench_open(const char *source) { return bench_launch(&(Launch){.source = source}); }

/* Without work_quit before it, this leaves the autosave as a crash does. */
static inline void bench_close(Bench *bench) {
    work_end(&bench->work);
    session_release(&bench->session);
    test_free(bench);
}

static inline void bench_run(Bench *bench, int ticks) {
    for (int i = 0; i < ticks; i++) assert_true(session_step(&bench->session));
}

static inline void bench_paint(Bench *bench) {
    const silt_stroke stroke = {
        SILT_SHAPE_RECT, 2, 2, 5, 5, .material = silt_material_find(bench->session.world, "sand")};
    assert_true(session_apply(&bench->session, &(silt_command){SILT_COMMAND_PAINT, {.paint = stroke}}));
}

static inline uint64_t bench_hash(const Bench *bench) { return silt_world_hash(bench->session.world); }

static inline const char *bench_notice(const Bench *bench) {
    assert_true(bench->session.notice_count > 0);
    return bench->session.notices[bench->session.notice_count - 1].text;
}
