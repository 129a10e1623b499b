/* Short ways to make a world from scene text, run it, and ask it things. Every call asserts that it succeeded. */
#pragma once

#include "silt/silt.h"
#include "support/scratch.h"

__attribute__((format(printf, 1, 2))) silt_world *world_of(const char *format, ...);
silt_world *world_on(const silt_runtime *runtime, const char *text);
silt_world *open_scene(const char *name);

/* For a test that follows a built-in scene for long. In a sanitized build, which would get the same bits, it runs the
 * scene for so many seconds and skips the rest of the test. In any other it does nothing. */
void cut_short_if_sanitized(const char *scene, int seconds);

/* A walled world as rows of characters, each ended by '\n': '.' empty, '#' wall, 's' sand, 'w' water, 'o' oil, and the
 * materials named "a", "b" and "c" in `materials`, which is the inside of a YAML list. */
silt_world *world_drawn(int seed, const char *materials, const char *rows);
void assert_drawn(const silt_world *world, const char *rows);

/* Turns "sand.flow" off, which leaves the classic automaton, and returns the world. */
silt_world *classic(silt_world *world);

void run(silt_world *world, int ticks);
uint64_t hash_of_run(const char *scene, silt_runtime runtime, int ticks);

/* Runs until all of the sand sleeps, which must happen within `most_ticks`. */
void run_to_rest(silt_world *world, int most_ticks);

silt_material_id id_of(const silt_world *world, const char *material);
bool cell_is(const silt_world *world, int x, int y, const char *material);
void paint_rect(silt_world *world, silt_rect rect, const char *material);

/* Where the cells of one material lie. */
typedef struct Census {
    int count;
    int left, top, right, bottom; /* inclusive */
    double mean_x, mean_y;
} Census;

Census census_in(const silt_world *world, silt_rect region, const char *material);
Census census(const silt_world *world, const char *material);

#define assert_between(value, least, most) assert_between_at(value, least, most, #value, __LINE__)
void assert_between_at(double value, double least, double most, const char *what, int line);

/* A seeded sequence for property tests: the next number from 0 to below `count`. */
int draw_below(uint64_t *state, int count);

/* Text that grows by printf. Start it zeroed. */
typedef struct Script {
    char text[1 << 16];
    size_t length;
} Script;

__attribute__((format(printf, 2, 3))) void script_print(Script *script, const char *format, ...);

/* Appends `count` strokes of any shape and of the named materials, as the inside of a YAML list. */
void script_add_strokes(Script *script, uint64_t *state, int count, int width, int height, const char *const *materials,
                        int material_count);
