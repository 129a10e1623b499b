/* The end of a run, as one JSON object. */
#include <assert.h>
#include <inttypes.h>
#include <math.h>
#include <stdio.h>

#include "io/output/format.h"
#include "silt/sand.h"
#include "silt/world.h"

/* To the nanosecond: no clock gives more. */
static void put_seconds(silt_output *output, double seconds) { put_json_number(output, round(seconds * 1e9) / 1e9); }

static void put_sand(silt_output *output, const silt_world *world) {
    silt_rect grid = silt_sand_bounds(world);
    put_literal(output, "{\"size\": [");
    put_whole(output, (uint64_t)grid.width);
    put_literal(output, ", ");
    put_whole(output, (uint64_t)grid.height);
    put_literal(output, "], \"counts\": {");

    uint64_t counts[SILT_MAX_MATERIALS];
    silt_sand_counts(world, counts);
    const char *joint = "";
    for (size_t id = SILT_EMPTY + 1; id < silt_material_count(world); id++) {
        if (!counts[id]) continue;
        put_literal(output, joint);
        put_json_text(output, silt_material_get(world, (silt_material_id)id)->name);
        put_literal(output, ": ");
        put_whole(output, counts[id]);
        joint = ", ";
    }
    put_literal(output, "}}");
}

bool silt_write_summary(silt_output *output, const silt_world *world, const silt_run_cost *cost, silt_error *error) {
    assert(output && world);
    const silt_run_cost spent = cost ? *cost : (silt_run_cost){0};
    char hash[FORMAT_NUMBER_ROOM];
    snprintf(hash, sizeof hash, "%016" PRIx64, silt_world_hash(world));

    put_literal(output, "{\"tick\": ");
    put_whole(output, silt_world_tick(world));
    put_literal(output, ", \"seed\": ");
    put_whole(output, silt_world_seed(world));
    put_literal(output, ", \"hash\": ");
    put_json_text(output, hash);
    put_literal(output, ", \"step_seconds\": ");
    put_seconds(output, spent.step_seconds);
    put_literal(output, ", \"frames\": ");
    put_whole(output, spent.frames);
    put_literal(output, ", \"draw_seconds\": ");
    put_seconds(output, spent.draw_seconds);
    if (silt_world_has_sand(world)) {
        put_literal(output, ", \"sand\": ");
        put_sand(output, world);
    }
    put_literal(output, "}\n");
    return stream_ok(output, error);
}
