/* Tables of dots, as `place` reads them. */
#include "silt/dots.h"
#include "silt/output.h"
#include "silt/world.h"
#include "support/scene_checks.h"
#include "support/scratch.h"

static const char scene_text[] = "dots: {place: t.csv, walls: false}";

static const silt_dot_desc *dot_of(const silt_scene *scene, size_t index) {
    assert_true(index < silt_scene_desc(scene)->start_count);
    return &silt_scene_desc(scene)->start[index].as.place;
}

static void every_way_of_saving_a_table_gives_the_same_dots(void **state) {
    (void)state;
    static const char *const tables[] = {
        "x,y,mass,type\n1250,-2.5,1.125,predator\n3,4,,\n",
        "\xef\xbb\xbfTYPE, Mass ,Y,X\r\nPredator,1.125,-2.5,1250\r\n,,4,3",
        "x;y;mass;type\n1.250;-2,5;1,125;predator\n;;;\n3;4\n",
        "sep=;\nDots, by x and y;;\n\n\"x\";\"y\";mass;type\n\"1 250\";\"-2,5\";1,125;\"predator\"\n3;4;;\n",
        "x,y,mass,type\n\"1,250\",-2.5,1.125,predator\nx,y,mass,type\n3,4,,\n",
        "x,y,mass,type\n1250,\"-2,5\",\"1,125\",predator\n3,4,,\n",
        "\tx (px)\ty [px]\tmass\ttype\t\r\t1,25E+03\t-2,5\t1,125\tpredator\t\r\t3\t4\t\t\t\r",
        "# x|y|mass|type\n1'250|-2.5|1.125|predator\n# a comment\n3|4||\n",
        "#  x  y  mass  type\n1250  -2.5  1.125  predator \n   3  4  \"\"  \"\"\n",
    };
    for (size_t i = 0; i < sizeof tables / sizeof *tables; i++) {
        scratch_write("t.csv", tables[i]);
        assert_string_equal(warnings_of(scene_text).text, "");
        silt_scene *scene = accepted(scene_text);
        assert_int_equal(silt_scene_desc(scene)->start_count, 2);
        const silt_dot_desc *first = dot_of(scene, 0);
        const silt_dot_desc *second = dot_of(scene, 1);
        assert_true(first->x == 1250 && first->y == -2.5 && first->mass == 1.125);
        assert_string_equal(first->type, "predator");
        assert_true(second->x == 3 && second->y == 4 && second->mass == 0 && !second->type);
        silt_scene_destroy(scene);
    }
}

static void assert_round_trip(const char *settings) {
    static const char types[] = "types: {'=a, \"b\";': {share: 1}}";
    Text text;
    snprintf(text.text, sizeof text.text, "dots: {%s, %s, count: 40}", settings, types);
    silt_world *world = silt_world_from_text(text.text, NULL, NULL);
    assert_non_null(world);
    for (int tick = 0; tick < 30; tick++) assert_true(silt_world_step(world, NULL));
    silt_output *output = silt_output_open("t.csv", NULL, NULL);
    assert_true(output && silt_write_dots(output, world, NULL) && silt_output_commit(output, NULL));
    silt_output_destroy(output);

    snprintf(text.text, sizeof text.text, "dots: {%s, %s, place: t.csv}", settings, types);
    silt_world *copy = silt_world_from_text(text.text, NULL, NULL);
    assert_non_null(copy);
    silt_dot before[100];
    silt_dot after[100];
    assert_true(silt_dot_count(world) >= 1 && silt_dot_count(world) <= 100);
    assert_int_equal(silt_dot_count(copy), silt_dot_count(world));
    silt_dots_read(world, before);
    silt_dots_read(copy, after);
    for (size_t i = 0; i < silt_dot_count(world); i++) {
        const silt_dot *a = &before[i];
        const silt_dot *b = &after[i];
        assert_true(a->x == b->x && a->y == b->y && a->vx == b->vx && a->vy == b->vy);
        assert_true(a->mass == b->mass && a->radius == b->radius && a->type == b->type && a->energy == b->energy);
    }
    silt_world_destroy(world);
    silt_world_destroy(copy);
}

static void a_table_that_silt_wrote_reads_back_exactly(void **state) {
    (void)state;
    assert_round_trip("ecosystem: false");
    assert_round_trip("ecosystem: true");
    assert_round_trip("ecosystem: true, heredity: true");
}

static void a_table_is_plain_physics_unless_its_dots_live(void **state) {
    (void)state;
    static const char *const tables[] = {"x,y,radius\n1,2,3\n", "x,y,radius,type,energy\n1,2,3,predator,0\n",
                                         "x,y,type\n1,2,predator\n", "x,y,energy\n1,2,5\n"};
    for (size_t i = 0; i < sizeof tables / sizeof *tables; i++) {
        scratch_write("t.csv", tables[i]);
        silt_scene *scene = accepted(scene_text);
        assert_int_equal(setting_of(scene, "dots.ecosystem", 0) == 0, i < 2);
        silt_scene_destroy(scene);
    }
}

static void a_table_goes_wherever_a_dot_does(void **state) {
    (void)state;
    scratch_write("t.csv", "x,y,static,charge\n1,2,TRUE,-3\n");
    silt_scene *scene = accepted("dots: {place: [{at: [9, 9]}, t.csv]}\nevents: {tick: 7, place: t.csv}");
    assert_true(dot_of(scene, 0)->x == 9 && dot_of(scene, 1)->is_static && dot_of(scene, 1)->charge == -3);
    const silt_timed_command *event = silt_scene_desc(scene)->timeline;
    assert_true(event->tick == 7 && event->command.as.place.y == 2);
    silt_scene_destroy(scene);
    refused("dots: {place: [{at: [9, 9], count: 4000000}, t.csv]}", "t.csv:2:1: ", "4000000");
}

static void a_doubtful_table_is_refused_with_its_line(void **state) {
    (void)state;
    static const char *const cases[][3] = {
        {"x;y\n1;2\n1.250;3\n", "t.csv:3:1: ", "ambiguous"},
        {"x,y\n1,\"2,500\"\n", "t.csv:2:3: ", "ambiguous"},
        {"x;y\n1,5;2\n3;2.5\n", "t.csv:3:3: ", "does not fit line 2"},
        {"x;y\n1 5;2\n", "t.csv:2:1: ", "not a number"},
        {"x,y\n1,5,2,5\n", "t.csv:2:5: ", "needs quotes"},
        {"x,y,mass\n1,2", "t.csv:2:", "ends after 2"},
        {"x,y\n1,\"2\n3,4\n", "t.csv:2:3: ", "never closed"},
        {"x,y,X\n", "t.csv:1:5: ", "two columns"},
        {"1,2\n3,4\n", "t.csv:1:1: ", "names its columns"},
        {"", "t.csv:1:1: ", "names its columns"},
        {"x,y\n1,\n", "t.csv:2:1: ", "no y"},
        {"x,y\n#N/A,1\n", "t.csv:2:1: ", "x must be a number"},
        {"x,y,mass\n1,2,-1\n", "t.csv:2:5: ", "mass must be"},
        {"x,y,type\n1,2,predater\n", "t.csv:2:5: ", "did you mean 'predator'?"},
        {"name,x,y\nsun,1,2\nTotal,1,2\n", "t.csv:3:1: ", "not a dot"},
        {"id,x,y\n0,1,2\nSumme,1,2\n", "t.csv:3:1: ", "not a dot"},
        {"tick,x,y\n0,1,2\n1,1,2\n", "t.csv:3:1: ", "more than one tick"},
        {"PK\3\4", "scene:1:15: ", "workbook"},
    };
    refused(scene_text, "scene:1:15: ", "no such file");
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        scratch_write("t.csv", cases[i][0]);
        refused(scene_text, cases[i][1], cases[i][2]);
    }
}

static void a_column_that_is_not_used_is_reported(void **state) {
    (void)state;
    scratch_write("t.csv", "x,y,raduis\n1,2,3\n");
    assert_non_null(strstr(warnings_of(scene_text).text, "t.csv:1:5: warning: the column 'raduis' is not used"));
}

static void rows_that_the_walls_would_move_are_refused(void **state) {
    (void)state;
    scratch_write("t.csv", "x,y\n100,0\n-100,0\n");
    refused("dots: {place: t.csv}", "t.csv:3:", "walls: false");
    assert_contains(warnings_of("dots: {place: {at: [2000, 9]}}").text, "outside the world");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(rows_that_the_walls_would_move_are_refused),
        scratch_test(every_way_of_saving_a_table_gives_the_same_dots),
        scratch_test(a_table_that_silt_wrote_reads_back_exactly),
        scratch_test(a_table_is_plain_physics_unless_its_dots_live),
        scratch_test(a_table_goes_wherever_a_dot_does),
        scratch_test(a_doubtful_table_is_refused_with_its_line),
        scratch_test(a_column_that_is_not_used_is_reported),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
