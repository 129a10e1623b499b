#include "cli/run/summary.h"

#include <inttypes.h>
#include <stdio.h>

#include "silt/silt.h"

static void print_bodies(const silt_world *world) {
    size_t asleep = 0;
    for (size_t i = 0; i < silt_body_count(world); i++) asleep += silt_body_at(world, i).is_asleep;
    if (silt_body_count(world)) printf("bodies %zu, %zu at rest\n", silt_body_count(world), asleep);
    if (silt_joint_count(world)) printf("joints %zu\n", silt_joint_count(world));
}

static void print_sand(const silt_world *world) {
    uint64_t counts[SILT_MAX_MATERIALS];
    silt_sand_counts(world, counts);
    silt_rect grid = silt_sand_bounds(world);
    printf("grid   %d x %d", grid.width, grid.height);
    const char *separator = ":";
    for (size_t id = SILT_EMPTY + 1; id < silt_material_count(world); id++) {
        if (!counts[id]) continue;
        printf("%s %" PRIu64 " %s", separator, counts[id], silt_material_get(world, (silt_material_id)id)->name);
        separator = ",";
    }
    putchar('\n');
    uint64_t blasts = silt_world_event_total(world, SILT_EVENT_BLAST);
    if (blasts) printf("blasts %" PRIu64 "\n", blasts);
    if (silt_sand_flying_count(world)) printf("flying %zu of those cells\n", silt_sand_flying_count(world));
    print_bodies(world);
}

static void print_genes(const silt_world *world) {
    silt_genes means;
    if (silt_world_setting(world, "dots.heredity.enabled").value[0] != 0 &&
        silt_dots_mean_genes(world, SILT_ANY_TYPE, &means))
        printf("genes  speed %.3f, sight %.3f, size %.3f\n", means.speed, means.sight, means.size);
}

static void print_dots(const silt_world *world) {
    uint64_t counts[SILT_MAX_DOT_TYPES];
    double width, height;
    silt_dots_counts(world, counts);
    silt_world_extent(world, &width, &height);
    printf("dots   %zu in %.0f x %.0f", silt_dot_count(world), width, height);
    for (uint32_t type = 0, listed = 0; type < silt_dot_type_count(world); type++)
        if (counts[type])
            printf("%s %" PRIu64 " %s", listed++ ? "," : ":", counts[type], silt_dot_type_get(world, type)->name);
    const char *separator = "\nevents";
    for (silt_event_kind kind = SILT_EVENT_EAT; kind <= SILT_EVENT_CONTACT; kind++) {
        if (!silt_world_event_total(world, kind)) continue;
        printf("%s %" PRIu64 " %s", separator, silt_world_event_total(world, kind), silt_event_name(kind));
        separator = ",";
    }
    putchar('\n');
    print_genes(world);
}

void summary_print(const silt_world *world, uint64_t ticks, double step_seconds, const Results *results) {
    const silt_runtime *runtime = silt_world_runtime(world);
    printf("tick   %" PRIu64 "\nseed   %" PRIu64 "\nhash   %016" PRIx64 "\n", silt_world_tick(world),
           silt_world_seed(world), silt_world_hash(world));
    if (silt_world_has_sand(world)) print_sand(world);
    if (silt_world_has_dots(world)) print_dots(world);
    if (!silt_world_has_sand(world) && !silt_world_has_dots(world))
        puts("world  empty: the scene has no 'sand' or 'dots' key");
    if (step_seconds > 0)
        printf("speed  %.0f ticks a second (%.3f s, %d %s, %s)\n", (double)ticks / step_seconds, step_seconds,
               runtime->threads, runtime->threads == 1 ? "thread" : "threads", silt_simd_name(runtime->simd));
    for (int i = 0; i < RESULT_COUNT; i++)
        if (results->paths[i]) printf("wrote  %s\n", results->paths[i]);
}
