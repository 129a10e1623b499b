/* Each built-in challenge can be solved within its limits, and is not solved by waiting or by a wrong answer. */
#include <string.h>

#include "common/challenge.h"
#include "support/sanitized.h"
#include "support/stores.h"

enum { MOST_MOVES = 6, MOST_TICKS = 40 * SILT_TICKS_PER_SECOND };

/* A round brush that is dragged between two points in each of so many ticks or, with no material, a click. */
typedef struct Move {
    int tick, ticks;
    const char *material;
    int x, y, to_x, to_y, radius;
    const char *body;
} Move;

typedef struct Play {
    const char *scene;
    Move moves[MOST_MOVES];
} Play;

/* clang-format off */
#define POUR(tick, ticks, material, x, y) {tick, ticks, material, x, y, x, y, 3, NULL}
#define DRAW(tick, material, x, y, to_x, to_y, radius) {tick, 1, material, x, y, to_x, to_y, radius, NULL}
#define HULL(x, y, to_x, to_y) {30, 1, "wood", x, y, to_x, to_y, 3, "boat"}
#define CLICK(tick, x, y) {tick, 1, NULL, x, y, x, y, 0, NULL}
#define GATE(first, second) {DRAW(30, first, 110, 76, 110, 76, 5), DRAW(30, second, 190, 76, 190, 76, 5), DRAW(40, "wire", 44, 79, 106, 79, 1), \
                             DRAW(40, "wire", 114, 79, 186, 79, 1), DRAW(40, "wire", 194, 79, 255, 79, 1)}

static const Play solutions[] = {
    {"challenge-01-campfires", {POUR(30, 70, "sand", 88, 60), POUR(110, 70, "sand", 161, 70), POUR(200, 330, "sand", 236, 70)}},
    {"challenge-02-river", {DRAW(60, "stone", 56, 88, 200, 118, 3)}},
    {"challenge-03-lighthouse", {DRAW(30, "wire", 99, 133, 154, 46, 1), DRAW(40, "wire", 196, 46, 252, 135, 1), CLICK(60, 84, 133)}},
    {"challenge-04-bath", {DRAW(30, "coal", 132, 146, 188, 146, 5), {90, 30, "fire", 140, 139, 180, 139, 3, NULL}}},
    {"challenge-05-gold", {HULL(115, 56, 125, 88), HULL(125, 88, 195, 88), HULL(195, 88, 205, 56), POUR(200, 20, "gold", 160, 70)}},
    {"challenge-06-demolition", {POUR(30, 1, "dynamite", 155, 150), POUR(60, 10, "fire", 156, 150)}},
    {"challenge-07-fountain", {DRAW(30, "stone", 120, 136, 200, 136, 3), DRAW(40, "stone", 120, 152, 200, 152, 3)}},
    {"challenge-08-candles", {POUR(0, 120, "vinegar", 90, 60), POUR(120, 120, "baking soda", 90, 60), POUR(240, 120, "vinegar", 90, 60),
                              POUR(360, 150, "baking soda", 90, 60), POUR(510, 200, "vinegar", 90, 60)}},
    {"challenge-09-logic", GATE("transistor", "inverter")},
    {"challenge-10-rabbits", {DRAW(100, "dynamite", 155, 114, 165, 115, 2), POUR(130, 10, "fire", 160, 109)}},
};

static const Play mistakes[] = {
    {"challenge-01-campfires", {POUR(0, 60, "sand", 88, 156), POUR(0, 60, "sand", 161, 116), POUR(0, 60, "sand", 252, 152)}},
    {"challenge-03-lighthouse", {DRAW(30, "wire", 99, 133, 154, 46, 1), CLICK(60, 84, 133)}},
    {"challenge-05-gold", {HULL(110, 88, 210, 88), POUR(120, 20, "gold", 160, 70)}},
    {"challenge-05-gold", {DRAW(30, "wood", 70, 93, 250, 93, 0), POUR(40, 20, "gold", 160, 70)}},
    {"challenge-06-demolition", {POUR(30, 1, "dynamite", 115, 150), POUR(60, 10, "fire", 110, 150)}},
    {"challenge-09-logic", GATE("transistor", "transistor")},
    {"challenge-09-logic", GATE("inverter", "inverter")},
};
/* clang-format on */

static void make_move(silt_world *world, const Move *move) {
    if (!move->material) {
        assert_true(silt_world_toggle(world, move->x, move->y, NULL));
        return;
    }
    const silt_stroke stroke = {.shape = SILT_SHAPE_LINE,
                                .x = move->x,
                                .y = move->y,
                                .to_x = move->to_x,
                                .to_y = move->to_y,
                                .radius = move->radius + 0.4,
                                .material = id_of(world, move->material),
                                .body = move->body};
    const bool is_allowed = challenge_allows_material(world, stroke.material);
    assert_int_equal(silt_world_paint(world, &stroke, NULL), is_allowed);
}

/* Plays until the goal is decided, or for so many ticks. */
static silt_goal_state result_of(const Play *play, int ticks) {
    silt_world *world = open_scene(play->scene);
    assert_true(challenge_has_limits(world));
    for (int tick = 0; tick < ticks && silt_world_goal_state(world)->outcome == SILT_GOAL_OPEN; tick++) {
        for (const Move *move = play->moves; move < play->moves + MOST_MOVES; move++)
            if (tick >= move->tick && tick < move->tick + move->ticks) make_move(world, move);
        run(world, 1);
    }
    const silt_goal_state state = *silt_world_goal_state(world);
    silt_world_destroy(world);
    return state;
}

/* The sanitizers get the same bits, so they play only those that are quick. */
static bool is_skipped(const Play *play) {
    return SANITIZED && !strstr(play->scene, "lighthouse") && !strstr(play->scene, "demolition");
}

static void each_challenge_is_won_by_its_solution_and_not_by_waiting_as_long(void **state) {
    (void)state;
    assert_int_equal(challenge_count(), sizeof solutions / sizeof *solutions);
    for (size_t i = 0; i < challenge_count(); i++) {
        const Play *play = &solutions[i];
        assert_string_equal(challenge_name(i), play->scene);
        if (is_skipped(play)) continue;
        const silt_goal_state solved = result_of(play, MOST_TICKS);
        if (solved.outcome != SILT_GOAL_WON) fail_msg("%s is %s", play->scene, silt_outcome_name(solved.outcome));
        if (result_of(&(Play){.scene = play->scene}, (int)solved.tick).outcome == SILT_GOAL_WON)
            fail_msg("%s solves itself", play->scene);
    }
}

static void a_wrong_answer_does_not_win(void **state) {
    (void)state;
    for (size_t i = 0; i < sizeof mistakes / sizeof *mistakes; i++)
        if (!is_skipped(&mistakes[i]) && result_of(&mistakes[i], 700).outcome == SILT_GOAL_WON)
            fail_msg("mistake %zu wins %s", i, mistakes[i].scene);
}

static void each_challenge_has_a_hint_and_leads_to_the_next_even_from_a_save(void **state) {
    (void)state;
    for (size_t i = 0; i < challenge_count(); i++) {
        silt_world *world = open_scene(challenge_name(i));
        silt_bytes bytes = saved(world);
        silt_world *copy = loaded(bytes, 1);
        ChallengeBanner banner;
        assert_true(challenge_banner(copy, &banner) && *banner.hint);
        assert_int_equal(challenge_index(copy), i);
        assert_ptr_equal(challenge_next(copy), challenge_name(i + 1));
        silt_world_destroy(copy);
        silt_bytes_release(&bytes);
        silt_world_destroy(world);
    }
    assert_true(challenge_is_builtin("challenge-05-gold") && !challenge_is_builtin("volcano"));
}

static ChallengeBanner banner_after(silt_world *world, int ticks) {
    ChallengeBanner banner;
    run(world, ticks);
    assert_true(challenge_banner(world, &banner));
    return banner;
}

static void the_banner_follows_a_game_from_its_start_to_its_end(void **state) {
    (void)state;
    silt_world *world = world_of("sand: {size: [20, 20], paint: {rect: [0, 9, 3, 1], material: wood}}\n"
                                 "goal: {text: Build., hold: 5, time_limit: 60,"
                                 " win: [{text: '100%% %%s', cells: stone, at_least: 8}, {cells: wood, at_most: 0}],"
                                 " allow: {paint: [{material: stone, cells: 8}, {material: ice}], erase: wood,"
                                 " tools: wind}}");
    const silt_material_id stone = id_of(world, "stone");
    paint_rect(world, (silt_rect){0, 0, 2, 1}, "stone");
    ChallengeBanner banner = banner_after(world, 60);
    assert_string_equal(banner.progress, "100% %s: 2 of 8. wood: 3 left. Time left: 59 s");
    assert_string_equal(banner.supplies, "Left: 6 stone");
    assert_true(banner.share == 0);
    assert_int_equal(challenge_material(world, 0), stone);
    assert_int_equal(challenge_cells_left(world, id_of(world, "ice")), CHALLENGE_UNLIMITED);
    assert_true(challenge_allows_material(world, SILT_EMPTY) && !challenge_allows_material(world, id_of(world, "oil")));
    assert_true(challenge_allows_tool(world, SILT_TOOL_WIND) && !challenge_allows_tool(world, SILT_TOOL_HEAT));
    assert_null(challenge_next(world));

    paint_rect(world, (silt_rect){0, 0, 20, 20}, "empty");
    paint_rect(world, (silt_rect){0, 0, 20, 1}, "stone");
    banner = banner_after(world, 150);
    assert_string_equal(banner.progress, "Keep it so for 3 s. Time left: 57 s");
    assert_between(banner.share, 0.75, 0.75);
    assert_false(challenge_allows_material(world, stone));

    banner = banner_after(world, 150);
    assert_true(banner.outcome == SILT_GOAL_WON && banner.share == 1 && !*banner.supplies);
    assert_true(challenge_allows_material(world, stone) && challenge_allows_tool(world, SILT_TOOL_HEAT));
    silt_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_challenge_is_won_by_its_solution_and_not_by_waiting_as_long),
        cmocka_unit_test(a_wrong_answer_does_not_win),
        cmocka_unit_test(each_challenge_has_a_hint_and_leads_to_the_next_even_from_a_save),
        cmocka_unit_test(the_banner_follows_a_game_from_its_start_to_its_end),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
