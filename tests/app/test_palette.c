/* The palette: its tabs, its digits, its search, its swatches and its tips. */
#include <string.h>

#include "common/tools/palette/palette.h"
#include "tool_fixture.h"

static Session session;
static Palette palette;

static void open_palette(silt_world *world) {
    session = session_of(world);
    memset(&palette, 0, sizeof palette);
    assert_true(palette_refresh(&palette, &session));
}

static void open_with(const char *materials) { open_palette(world_drawn(1, materials, ".\n")); }

static int close_palette(void **state) {
    (void)state;
    palette_release(&palette);
    session_release(&session);
    return 0;
}

static const PaletteItem *material(const char *name) {
    const PaletteItem *item = palette_find(&palette, ITEM_MATERIAL, name);
    assert_non_null(item);
    return item;
}

static size_t count_of(const char *search) {
    const PaletteItem *found[PALETTE_MAX_ITEMS];
    return palette_search(&palette, search, found);
}

static const char *best_for(const char *search) {
    const PaletteItem *found[PALETTE_MAX_ITEMS];
    return palette_search(&palette, search, found) ? found[0]->name : "";
}

static void the_digits_offer_staples_and_then_a_scenes_own(void **state) {
    (void)state;
    static const char *const expected[] = {"sand", "stone", "water", "oil", "a", "fire"};
    open_with("{name: b, like: sand, group: custom, hidden: true}, {name: a, like: sand, group: custom}");
    for (size_t i = 0; i < sizeof expected / sizeof *expected; i++)
        assert_string_equal(palette.digits[i]->name, expected[i]);
}

static void each_item_in_sight_is_on_one_tab_of_a_group_with_the_best_first(void **state) {
    (void)state;
    open_with("");
    size_t shown = 0, on_tabs = 0;
    for (size_t i = 0; i < palette.count; i++) {
        const PaletteItem *item = &palette.items[i];
        shown += !item->is_hidden;
        assert_true(item->is_hidden ? palette_tab_of(&palette, item) == -1 : palette_tab_of(&palette, item) > 0);
    }
    for (const PaletteTab *tab = palette.tabs + 1; tab < palette.tabs + palette.tab_count; tab++) {
        on_tabs += tab->count;
        for (size_t i = 1; i < tab->count; i++) {
            assert_string_equal(tab->items[i]->group, tab->items[0]->group);
            assert_true(tab->items[i]->appeal <= tab->items[i - 1]->appeal);
        }
    }
    assert_int_equal(on_tabs, shown);
}

static void the_first_tabs_are_the_best_of_all_a_scenes_own_and_the_explosives(void **state) {
    (void)state;
    open_with("{name: a, like: sand, group: pebbles}, {name: b, like: sand, group: props, hidden: true}");
    assert_string_equal(palette.tabs[0].title, "Best");
    assert_int_equal(palette.tabs[0].count, PALETTE_BEST);
    assert_string_equal(palette.tabs[1].title, "Pebbles");
    assert_between(palette_tab_titled(&palette, "Explosives"), 2, 3);
    assert_int_equal(palette_tab_titled(&palette, "Props"), 0);
    int explosives = 0;
    for (size_t i = 0; i < PALETTE_BEST; i++) explosives += strcmp(palette.tabs[0].items[i]->group, "explosives") == 0;
    assert_between(explosives, 2, 4);
}

static void more_groups_than_tabs_lose_no_material(void **state) {
    (void)state;
    static Script list;
    for (int i = 0; i < 40; i++) script_print(&list, "%s{name: m%d, like: sand, group: g%d}", i ? "," : "", i, i);
    open_palette(world_of("{materials: [%s], sand: {size: [4, 4]}}", list.text));
    assert_int_equal(palette.tab_count, PALETTE_MAX_TABS);
    for (size_t i = 0; i < palette.count; i++)
        assert_true(palette.items[i].is_hidden || palette_tab_of(&palette, &palette.items[i]) > 0);
}

static void a_world_of_dots_alone_offers_its_types_on_one_tab(void **state) {
    (void)state;
    open_palette(world_of("dots: {count: 0}"));
    assert_int_equal(palette.tab_count, 1);
    assert_int_equal(palette.tabs[0].count, silt_dot_type_count(session.world));
    assert_string_equal(palette.digits[1]->name, silt_dot_type_get(session.world, 1)->name);
}

static void a_search_ignores_case_and_spaces_and_reads_help_by_the_starts_of_words(void **state) {
    (void)state;
    open_with("{name: a, like: sand, help: It sqzes. Wzx too.}");
    assert_string_equal(best_for(" GUNP "), "gunpowder");
    assert_string_equal(best_for("oil"), "oil");
    assert_string_equal(best_for("sqz"), "a");
    assert_string_equal(best_for("wzx"), "a");
    assert_int_equal(count_of("qze") + count_of("") + count_of("  "), 0);
}

static void a_search_finds_what_is_hidden_and_reads_synonyms(void **state) {
    (void)state;
    open_with("{name: a, like: sand, hidden: true, synonyms: [zqa, zqd]},"
              "{name: b, like: sand, synonyms: big zqb}, {name: c, like: sand, help: Zqb.}");
    assert_int_equal(count_of("zq"), 3);
    assert_string_equal(best_for("ZQD"), "a");
    assert_string_equal(best_for("zq"), "b");
}

static int width_of_row(const Sprite *sprite, int y) {
    int count = 0;
    for (int x = 0; x < sprite->width; x++) count += sprite->pixels[y * sprite->width + x].a > 0;
    return count;
}

static void a_swatch_has_the_colour_of_its_material_and_the_shape_of_its_family(void **state) {
    (void)state;
    open_with("{name: a, family: powder, color: '#c00000'}, {name: b, family: static, color: '#0000c0'}");
    Sprite heap, block;
    palette_swatch(material("a"), &heap);
    palette_swatch(material("b"), &block);
    assert_true(width_of_row(&heap, 3) < width_of_row(&heap, 7));
    assert_int_equal(width_of_row(&block, 3), width_of_row(&block, 7));
    const int middle = 6 * heap.width + heap.width / 2;
    assert_true(heap.pixels[middle].r > 128 && heap.pixels[middle].b < 32 && block.pixels[middle].b > 128);
}

static Tip tip_of(const char *name) { return palette_tip(session.world, id_of(session.world, name)); }

static void a_missing_tip_follows_from_the_rules_that_need_only_a_touch(void **state) {
    (void)state;
    open_palette(world_of("sand: {size: [4, 4]}\n"
                          "materials:\n"
                          "- {name: told, family: powder, tip: 100%% fun.}\n"
                          "- {name: bang, family: powder, explosive: 5, ignition: 90}\n"
                          "- {name: picky, family: static, rules: [{touching: oil, above: 500, becomes: gold},\n"
                          "                                        {touching: water, becomes: sand}]}\n"
                          "- {name: dull, family: gas}\n"));
    assert_string_equal(tip_of("told").text, "100% fun.");
    assert_contains(tip_of("bang").text, "above 90 °C, and it explodes");
    assert_contains(tip_of("picky").text, "touch water, and the picky turns into sand");
    assert_null(strstr(tip_of("picky").text, "gold"));
    for (size_t id = 1; id < silt_material_count(session.world); id++)
        assert_true(*palette_tip(session.world, (silt_material_id)id).text);
}

#define palette_test(name) cmocka_unit_test_teardown(name, close_palette)

int main(void) {
    const struct CMUnitTest tests[] = {
        palette_test(the_digits_offer_staples_and_then_a_scenes_own),
        palette_test(each_item_in_sight_is_on_one_tab_of_a_group_with_the_best_first),
        palette_test(the_first_tabs_are_the_best_of_all_a_scenes_own_and_the_explosives),
        palette_test(more_groups_than_tabs_lose_no_material),
        palette_test(a_world_of_dots_alone_offers_its_types_on_one_tab),
        palette_test(a_search_ignores_case_and_spaces_and_reads_help_by_the_starts_of_words),
        palette_test(a_search_finds_what_is_hidden_and_reads_synonyms),
        palette_test(a_swatch_has_the_colour_of_its_material_and_the_shape_of_its_family),
        palette_test(a_missing_tip_follows_from_the_rules_that_need_only_a_touch),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
