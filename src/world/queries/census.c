#include "world/queries/census.h"

#include <math.h>
#include <string.h>

#include "world/world.h"

bool census_is_wanted(const silt_world *world) {
    static const char key[] = "dots.heredity.enabled";
    if (!world->dots) return false;
    for (size_t i = 0; i < world->timeline.count; i++) {
        const silt_command *command = &world->timeline.pending[i]->command;
        if (command->kind == SILT_COMMAND_SET && names_equal(command->as.set.key, key) && command->as.set.value[0] != 0)
            return true;
    }
    return silt_world_setting(world, key).value[0] != 0;
}

static void add_life(double sums[CENSUS_FIGURES], const Life *life) {
    for (size_t gene = 0; gene < GENE_COUNT; gene++) sums[gene] += life->genes[gene];
    for (size_t ability = 0; ability < ABILITY_COUNT; ability++)
        sums[GENE_COUNT + ability] += life->abilities >> ability & 1;
}

static void average(double sums[CENSUS_FIGURES], size_t count) {
    for (size_t i = 0; i < CENSUS_FIGURES; i++) sums[i] = count ? sums[i] / (double)count : NAN;
}

void census_take(const silt_world *world, Census *census) {
    CHECK(world->dots);
    const Dots *dots = world->dots;
    size_t total = 0, counts[SILT_MAX_DOT_TYPES] = {0};
    memset(census->all, 0, sizeof census->all);
    memset(census->types, 0, dots->type_count * sizeof *census->types);
    for (size_t i = 0; i < dots->count; i++) {
        const Dot *dot = &dots->items[i];
        if (dot_is_inert(dot)) continue;
        add_life(census->all, &dots->lives[i]);
        add_life(census->types[dot->type], &dots->lives[i]);
        counts[dot->type]++;
        total++;
    }
    average(census->all, total);
    for (size_t type = 0; type < dots->type_count; type++) average(census->types[type], counts[type]);
}

const char *census_figure_name(size_t figure) {
    CHECK(figure < CENSUS_FIGURES);
    static const char *const genes[GENE_COUNT] = {[GENE_SPEED] = "speed", [GENE_SIGHT] = "sight", [GENE_SIZE] = "size"};
    return figure < GENE_COUNT ? genes[figure] : silt_ability_name(figure - GENE_COUNT);
}
