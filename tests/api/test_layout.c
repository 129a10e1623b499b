/* What a program that was built against 1.0 has compiled into it. No number here may change. A new field takes its room
 * from `reserved`, and is added here, as is a new struct or value. */
#include "silt/silt.h"
#include "support/scratch.h"

#define STRING(text) #text
#define NUMERAL(number) STRING(number)

typedef struct Pin {
    const char *what;
    uint64_t actual, promised;
} Pin;

/* clang-format off */
#define SIZE(type, bytes) {"the size of " #type, sizeof(type), bytes}
#define AT(type, member, offset) {"the offset of " #type "." #member, offsetof(type, member), offset}
#define IS(name, value) {#name, name, value}

static const Pin layouts[] = {
    SIZE(silt_error, 1028), AT(silt_error, status, 0), AT(silt_error, message, 4),
    SIZE(silt_allocator, 24), AT(silt_allocator, allocate, 0), AT(silt_allocator, release, 8),
        AT(silt_allocator, user, 16),
    SIZE(silt_jobs, 16), AT(silt_jobs, run, 0), AT(silt_jobs, user, 8),
    SIZE(silt_runtime, 128), AT(silt_runtime, threads, 0), AT(silt_runtime, simd, 4), AT(silt_runtime, no_sleep, 8),
        AT(silt_runtime, allocator, 16), AT(silt_runtime, jobs, 40), AT(silt_runtime, clock, 56),
    SIZE(silt_rect, 16), AT(silt_rect, x, 0), AT(silt_rect, y, 4), AT(silt_rect, width, 8), AT(silt_rect, height, 12),
    SIZE(silt_probe, 16), AT(silt_probe, name, 0), AT(silt_probe, x, 8), AT(silt_probe, y, 12),
    SIZE(silt_world_desc, 248), AT(silt_world_desc, seed, 0), AT(silt_world_desc, sand, 8),
        AT(silt_world_desc, settings, 16), AT(silt_world_desc, setting_count, 24), AT(silt_world_desc, materials, 32),
        AT(silt_world_desc, material_count, 40), AT(silt_world_desc, start, 48), AT(silt_world_desc, start_count, 56),
        AT(silt_world_desc, timeline, 64), AT(silt_world_desc, timeline_count, 72), AT(silt_world_desc, probes, 80),
        AT(silt_world_desc, probe_count, 88), AT(silt_world_desc, dots, 96), AT(silt_world_desc, types, 104),
        AT(silt_world_desc, type_count, 112),
    SIZE(silt_phase, 16), AT(silt_phase, name, 0), AT(silt_phase, seconds, 8),
    SIZE(silt_hit, 72), AT(silt_hit, x, 0), AT(silt_hit, y, 8), AT(silt_hit, share, 16), AT(silt_hit, material, 24),
        AT(silt_hit, dot, 32),
    SIZE(silt_stroke, 160), AT(silt_stroke, shape, 0), AT(silt_stroke, x, 4), AT(silt_stroke, y, 8),
        AT(silt_stroke, width, 12), AT(silt_stroke, height, 16), AT(silt_stroke, to_x, 20), AT(silt_stroke, to_y, 24),
        AT(silt_stroke, radius, 32), AT(silt_stroke, material, 40), AT(silt_stroke, pattern, 48),
        AT(silt_stroke, fill, 56), AT(silt_stroke, only_empty, 64), AT(silt_stroke, has_temperature, 65),
        AT(silt_stroke, temperature, 72), AT(silt_stroke, replaces, 80), AT(silt_stroke, warming, 88),
    SIZE(silt_dot_change, 32), AT(silt_dot_change, id, 0), AT(silt_dot_change, vx, 8), AT(silt_dot_change, vy, 16),
        AT(silt_dot_change, tag, 24),
    SIZE(silt_blast, 16), AT(silt_blast, x, 0), AT(silt_blast, y, 4), AT(silt_blast, strength, 8),
    SIZE(silt_command, 264), AT(silt_command, kind, 0), AT(silt_command, as, 8),
        AT(silt_command, as.materials.count, 16),
    SIZE(silt_timed_command, 272), AT(silt_timed_command, tick, 0), AT(silt_timed_command, command, 8),
    SIZE(silt_dot_type, 240), AT(silt_dot_type, name, 0), AT(silt_dot_type, help, 8), AT(silt_dot_type, color, 16),
        AT(silt_dot_type, share, 24), AT(silt_dot_type, chase, 32), AT(silt_dot_type, flee, 40),
        AT(silt_dot_type, sight, 48), AT(silt_dot_type, breed_cost, 56), AT(silt_dot_type, cost, 64),
        AT(silt_dot_type, flocking, 72), AT(silt_dot_type, diet, 80), AT(silt_dot_type, lift, 88),
        AT(silt_dot_type, remains, 96), AT(silt_dot_type, shatters, 104),
    SIZE(silt_genes, 24), AT(silt_genes, speed, 0), AT(silt_genes, sight, 8), AT(silt_genes, size, 16),
    SIZE(silt_dot_desc, 256), AT(silt_dot_desc, x, 0), AT(silt_dot_desc, y, 8), AT(silt_dot_desc, vx, 16),
        AT(silt_dot_desc, vy, 24), AT(silt_dot_desc, mass, 32), AT(silt_dot_desc, radius, 40),
        AT(silt_dot_desc, type, 48), AT(silt_dot_desc, is_static, 56), AT(silt_dot_desc, charge, 64),
        AT(silt_dot_desc, moment, 72), AT(silt_dot_desc, life, 80), AT(silt_dot_desc, decay, 88),
        AT(silt_dot_desc, energy, 96), AT(silt_dot_desc, has_abilities, 104), AT(silt_dot_desc, abilities, 108),
        AT(silt_dot_desc, tag, 112), AT(silt_dot_desc, count, 120), AT(silt_dot_desc, scatter, 128),
        AT(silt_dot_desc, orbit, 144), AT(silt_dot_desc, jitter, 152), AT(silt_dot_desc, density, 160),
        AT(silt_dot_desc, genes, 168),
    SIZE(silt_field, 72), AT(silt_field, kind, 0), AT(silt_field, x, 8), AT(silt_field, y, 16),
        AT(silt_field, radius, 24), AT(silt_field, width, 32), AT(silt_field, height, 40), AT(silt_field, strength, 48),
        AT(silt_field, direction, 56),
    SIZE(silt_dot, 200), AT(silt_dot, id, 0), AT(silt_dot, x, 8), AT(silt_dot, y, 16), AT(silt_dot, vx, 24),
        AT(silt_dot, vy, 32), AT(silt_dot, mass, 40), AT(silt_dot, radius, 48), AT(silt_dot, energy, 56),
        AT(silt_dot, capacity, 64), AT(silt_dot, sight, 72), AT(silt_dot, charge, 80), AT(silt_dot, moment, 88),
        AT(silt_dot, life, 96), AT(silt_dot, age, 104), AT(silt_dot, type, 112), AT(silt_dot, abilities, 116),
        AT(silt_dot, state, 120), AT(silt_dot, tag, 128), AT(silt_dot, genes, 136), AT(silt_dot, density, 160),
    SIZE(silt_dot_totals, 120), AT(silt_dot_totals, mass, 0), AT(silt_dot_totals, energy, 8),
        AT(silt_dot_totals, kinetic, 16), AT(silt_dot_totals, potential, 24), AT(silt_dot_totals, momentum, 32),
        AT(silt_dot_totals, angular_momentum, 48),
    SIZE(silt_point, 16), AT(silt_point, x, 0), AT(silt_point, y, 8),
    SIZE(silt_dot_arrays, 192), AT(silt_dot_arrays, ids, 0), AT(silt_dot_arrays, positions, 8),
        AT(silt_dot_arrays, velocities, 16), AT(silt_dot_arrays, masses, 24), AT(silt_dot_arrays, radii, 32),
        AT(silt_dot_arrays, energies, 40), AT(silt_dot_arrays, types, 48), AT(silt_dot_arrays, tags, 56),
    SIZE(silt_event, 112), AT(silt_event, tick, 0), AT(silt_event, kind, 8), AT(silt_event, type, 12),
        AT(silt_event, dot, 16), AT(silt_event, other, 24), AT(silt_event, x, 32), AT(silt_event, y, 40),
        AT(silt_event, vx, 48), AT(silt_event, vy, 56), AT(silt_event, mass, 64), AT(silt_event, radius, 72),
        AT(silt_event, noise, 80),
    SIZE(silt_history_info, 88), AT(silt_history_info, first_tick, 0), AT(silt_history_info, last_tick, 8),
        AT(silt_history_info, bytes, 16), AT(silt_history_info, has_future, 24), AT(silt_history_info, can_undo, 25),
        AT(silt_history_info, can_redo, 26), AT(silt_history_info, simulation_version, 28),
        AT(silt_history_info, has_parted, 32), AT(silt_history_info, agreed_tick, 40),
        AT(silt_history_info, parted_tick, 48),
    SIZE(silt_hook, 24), AT(silt_hook, name, 0), AT(silt_hook, run, 8), AT(silt_hook, user, 16),
    SIZE(silt_color, 3), AT(silt_color, r, 0), AT(silt_color, g, 1), AT(silt_color, b, 2),
    SIZE(silt_color_stop, 16), AT(silt_color_stop, at, 0), AT(silt_color_stop, color, 8),
    SIZE(silt_ramp, 24), AT(silt_ramp, over, 0), AT(silt_ramp, stops, 8), AT(silt_ramp, stop_count, 16),
    SIZE(silt_threshold, 32), AT(silt_threshold, below, 0), AT(silt_threshold, temperature, 8),
        AT(silt_threshold, becomes, 16), AT(silt_threshold, chance, 24),
    SIZE(silt_crowd, 24), AT(silt_crowd, of, 0), AT(silt_crowd, count, 8), AT(silt_crowd, around_other, 16),
    SIZE(silt_rule, 192), AT(silt_rule, touching, 0), AT(silt_rule, sides, 8), AT(silt_rule, chance, 16),
        AT(silt_rule, has_above, 24), AT(silt_rule, has_below, 25), AT(silt_rule, above, 32), AT(silt_rule, below, 40),
        AT(silt_rule, has_aux, 48), AT(silt_rule, aux, 52), AT(silt_rule, crowd, 64), AT(silt_rule, becomes, 88),
        AT(silt_rule, other_becomes, 96), AT(silt_rule, swap, 104), AT(silt_rule, has_temperature, 105),
        AT(silt_rule, temperature, 112), AT(silt_rule, has_add_aux, 120), AT(silt_rule, add_aux, 124),
    SIZE(silt_material, 376), AT(silt_material, name, 0), AT(silt_material, group, 8), AT(silt_material, help, 16),
        AT(silt_material, family, 24), AT(silt_material, color, 28), AT(silt_material, shade, 31),
        AT(silt_material, density, 40), AT(silt_material, spread, 48), AT(silt_material, traits, 56),
        AT(silt_material, trait_count, 64), AT(silt_material, temperature, 72), AT(silt_material, viscosity, 80),
        AT(silt_material, conductivity, 88), AT(silt_material, cooling, 96), AT(silt_material, holds, 104),
        AT(silt_material, emission, 112), AT(silt_material, life, 120), AT(silt_material, leaves, 128),
        AT(silt_material, thresholds, 136), AT(silt_material, threshold_count, 144), AT(silt_material, rules, 152),
        AT(silt_material, rule_count, 160), AT(silt_material, ramp, 168), AT(silt_material, glow, 192),
        AT(silt_material, explosive, 200), AT(silt_material, ignition, 208), AT(silt_material, shrapnel, 216),
        AT(silt_material, toughness, 224), AT(silt_material, rubble, 232), AT(silt_material, nutrition, 240),
    SIZE(silt_sink, 16), AT(silt_sink, write, 0), AT(silt_sink, user, 8),
    SIZE(silt_video_desc, 16), AT(silt_video_desc, format, 0), AT(silt_video_desc, width, 4),
        AT(silt_video_desc, height, 8), AT(silt_video_desc, fps, 12),
    SIZE(silt_run_cost, 24), AT(silt_run_cost, step_seconds, 0), AT(silt_run_cost, frames, 8),
        AT(silt_run_cost, draw_seconds, 16),
    SIZE(silt_image, 24), AT(silt_image, pixels, 0), AT(silt_image, width, 8), AT(silt_image, height, 12),
        AT(silt_image, stride, 16),
    SIZE(silt_view, 32), AT(silt_view, x, 0), AT(silt_view, y, 8), AT(silt_view, width, 16), AT(silt_view, height, 24),
    SIZE(silt_cell, 12), AT(silt_cell, material, 0), AT(silt_cell, shade, 2), AT(silt_cell, aux, 3),
        AT(silt_cell, life, 4), AT(silt_cell, temperature, 8),
    SIZE(silt_flying_cell, 48), AT(silt_flying_cell, cell, 0), AT(silt_flying_cell, x, 16), AT(silt_flying_cell, y, 24),
        AT(silt_flying_cell, vx, 32), AT(silt_flying_cell, vy, 40),
    SIZE(silt_bytes, 40), AT(silt_bytes, data, 0), AT(silt_bytes, size, 8), AT(silt_bytes, allocator, 16),
    SIZE(silt_load_options, 32), AT(silt_load_options, name, 0), AT(silt_load_options, runtime, 8),
        AT(silt_load_options, hooks, 16), AT(silt_load_options, hook_count, 24),
    SIZE(silt_scene_options, 184), AT(silt_scene_options, name, 0), AT(silt_scene_options, folder, 8),
        AT(silt_scene_options, overrides, 16), AT(silt_scene_options, override_count, 24),
        AT(silt_scene_options, has_seed, 32), AT(silt_scene_options, seed, 40), AT(silt_scene_options, warn, 48),
        AT(silt_scene_options, user, 56), AT(silt_scene_options, allocator, 64),
        AT(silt_scene_options, uses_materials, 88), AT(silt_scene_options, on_file, 96),
        AT(silt_scene_options, materials, 104), AT(silt_scene_options, material_count, 112),
    SIZE(silt_tunable, 88), AT(silt_tunable, key, 0), AT(silt_tunable, type, 8), AT(silt_tunable, min, 16),
        AT(silt_tunable, max, 24), AT(silt_tunable, initial, 32), AT(silt_tunable, unit, 48),
        AT(silt_tunable, group, 56), AT(silt_tunable, help, 64), AT(silt_tunable, choices, 72),
        AT(silt_tunable, fixed, 80),
    SIZE(silt_setting, 24), AT(silt_setting, key, 0), AT(silt_setting, value, 8),
};

static const Pin values[] = {
    IS(SILT_OK, 0), IS(SILT_ERROR_INVALID, 1), IS(SILT_ERROR_MEMORY, 2), IS(SILT_ERROR_FILE, 3),
        IS(SILT_ERROR_UNSUPPORTED, 4),
    IS(SILT_SIMD_AUTO, 0), IS(SILT_SIMD_SCALAR, 1), IS(SILT_SIMD_SSE2, 2), IS(SILT_SIMD_AVX2, 3), IS(SILT_SIMD_NEON, 4),
    IS(SILT_SHAPE_RECT, 0), IS(SILT_SHAPE_CIRCLE, 1), IS(SILT_SHAPE_LINE, 2), IS(SILT_SHAPE_PATTERN, 3),
    IS(SILT_COMMAND_PAINT, 0), IS(SILT_COMMAND_SET, 1), IS(SILT_COMMAND_PLACE, 2), IS(SILT_COMMAND_REMOVE, 3),
        IS(SILT_COMMAND_PUSH, 4), IS(SILT_COMMAND_TAG, 5), IS(SILT_COMMAND_ADD_FIELD, 6),
        IS(SILT_COMMAND_REMOVE_FIELD, 7), IS(SILT_COMMAND_MATERIALS, 8), IS(SILT_COMMAND_BLAST, 9),
    IS(SILT_FIELD_WIND, 0), IS(SILT_FIELD_ATTRACTOR, 1), IS(SILT_FIELD_VORTEX, 2), IS(SILT_FIELD_DRAG, 3),
        IS(SILT_FIELD_MAGNETIC, 4),
    IS(SILT_DOT_STATIC, 1), IS(SILT_DOT_HUNTING, 2), IS(SILT_DOT_FLEEING, 4), IS(SILT_DOT_EATING, 8),
        IS(SILT_DOT_BREEDING, 16), IS(SILT_DOT_PHASING, 32), IS(SILT_DOT_BURSTING, 64), IS(SILT_DOT_GROWING, 128),
        IS(SILT_DOT_SHRINKING, 256), IS(SILT_DOT_BURIED, 512),
    IS(SILT_EVENT_EAT, 0), IS(SILT_EVENT_BIRTH, 1), IS(SILT_EVENT_DEATH, 2), IS(SILT_EVENT_SPLIT, 3),
        IS(SILT_EVENT_PHASE, 4), IS(SILT_EVENT_BURST, 5), IS(SILT_EVENT_MERGE, 6), IS(SILT_EVENT_CONTACT, 7),
        IS(SILT_EVENT_BLAST, 8),
    IS(SILT_FAMILY_EMPTY, 0), IS(SILT_FAMILY_POWDER, 1), IS(SILT_FAMILY_LIQUID, 2), IS(SILT_FAMILY_GAS, 3),
        IS(SILT_FAMILY_STATIC, 4), IS(SILT_FAMILY_ORGANIC, 5),
    IS(SILT_RAMP_NONE, 0), IS(SILT_RAMP_LIFE, 1), IS(SILT_RAMP_TEMPERATURE, 2),
    IS(SILT_SIDE_UP, 1), IS(SILT_SIDE_DOWN, 2), IS(SILT_SIDE_LEFT, 4), IS(SILT_SIDE_RIGHT, 8),
    IS(SILT_VIDEO_GIF, 0), IS(SILT_VIDEO_MP4, 1), IS(SILT_VIDEO_WEBM, 2),
    IS(SILT_FACT_NUMBERS, 0), IS(SILT_FACT_DOES, 1), IS(SILT_FACT_SUFFERS, 2), IS(SILT_FACT_ORIGIN, 3),
    IS(SILT_FILE_OTHER, 0), IS(SILT_FILE_SAVE, 1), IS(SILT_FILE_RECORDING, 2),
    IS(SILT_TUNABLE_SWITCH, 0), IS(SILT_TUNABLE_INTEGER, 1), IS(SILT_TUNABLE_NUMBER, 2), IS(SILT_TUNABLE_CHOICE, 3),
        IS(SILT_TUNABLE_SIZE, 4), IS(SILT_TUNABLE_RANGE, 5),
    IS(SILT_EDGES_WALL, 0), IS(SILT_EDGES_OPEN, 1),
    IS(SILT_SOLVER_AUTO, 0), IS(SILT_SOLVER_DIRECT, 1), IS(SILT_SOLVER_TREE, 2),
    IS(SILT_BROADPHASE_AUTO, 0), IS(SILT_BROADPHASE_PAIRS, 1), IS(SILT_BROADPHASE_GRID, 2),
    IS(SILT_LOOK_CLASSIC, 0), IS(SILT_LOOK_LUMINOUS, 1), IS(SILT_LOOK_HEAT, 2),
    IS(SILT_COLOR_BY_TYPE, 0), IS(SILT_COLOR_BY_MASS, 1),
    IS(SILT_EMPTY, 0), IS(SILT_KEEP, 65535), IS(SILT_NO_MATERIAL, 65534), IS(SILT_TRAIL_POINTS, 64),
        IS(SILT_SIGNATURE_BYTES, 16), IS(SILT_TICKS_PER_SECOND, 60), IS(SILT_SAMPLE_RATE, 48000),
        IS(SILT_ANY_TYPE, 4294967295),
};
/* clang-format on */

static void assert_pinned(const Pin *pins, size_t count) {
    for (const Pin *pin = pins; pin < pins + count; pin++)
        if (pin->actual != pin->promised)
            fail_msg("%s is %llu, not %llu", pin->what, (unsigned long long)pin->actual,
                     (unsigned long long)pin->promised);
}

static void every_struct_keeps_its_size_and_its_offsets(void **state) {
    (void)state;
    if (sizeof(void *) != 8) skip();
    assert_pinned(layouts, sizeof layouts / sizeof *layouts);
}

static void every_constant_keeps_its_value(void **state) {
    (void)state;
    assert_pinned(values, sizeof values / sizeof *values);
}

static void the_version_is_the_same_in_words_and_in_numbers(void **state) {
    (void)state;
    assert_string_equal(silt_version(),
                        NUMERAL(SILT_VERSION_MAJOR) "." NUMERAL(SILT_VERSION_MINOR) "." NUMERAL(SILT_VERSION_PATCH));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_struct_keeps_its_size_and_its_offsets),
        cmocka_unit_test(every_constant_keeps_its_value),
        cmocka_unit_test(the_version_is_the_same_in_words_and_in_numbers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
