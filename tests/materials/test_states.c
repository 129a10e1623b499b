/* The built-in materials melt, boil, freeze and burn where the real ones do, and take as much heat for it.
 *
 * Pure substances are as in the CRC Handbook of Chemistry and Physics, at one atmosphere. Mixtures have no sharp point,
 * so they have the range that is commonly given for the substance named beside them. */
#include <math.h>
#include <string.h>

#include "support/worlds.h"

#define COUNT_OF(array) (sizeof(array) / sizeof *(array))

/* A gram of water takes this many joules for a degree, and is the unit of `capacity` and `latent`. */
static const double calorie = 4.184;

typedef struct Change {
    const char *cold, *hot;
    double least, most; /* °C: it happens between these */
    double latent;      /* J/g, or 0 where none is claimed */
} Change;

/* clang-format off */
static const Change reversible[] = {
    {"ice",             "water",              0,    0,   334},
    {"water",           "steam",            100,  100,  2257},
    {"iron",            "molten iron",     1538, 1538,   247},
    {"molten iron",     "iron vapour",     2861, 2862,  6090},
    {"copper",          "molten copper",   1085, 1085,   209},
    {"molten copper",   "copper vapour",   2560, 2562,  4730},
    {"lead",            "molten lead",      327,  327,    23},
    {"molten lead",     "lead vapour",     1749, 1749,   866},
    {"gold",            "molten gold",     1064, 1064,    64},
    {"molten gold",     "gold vapour",     2836, 2970,  1645}, /* measurements differ */
    {"frozen mercury",  "mercury",          -39,  -39,    11.4},
    {"mercury",         "mercury vapour",   357,  357,   295},
    {"sodium",          "molten sodium",     98,   98,   113},
    {"molten sodium",   "sodium vapour",    883,  883,  4240},
    {"salt",            "molten salt",      801,  801,   482},
    {"molten salt",     "salt vapour",     1465, 1465,  2920},
    {"frozen alcohol",  "alcohol",         -114, -114,   107}, /* ethanol */
    {"alcohol",         "fumes",             78,   78,   837},
    {"frozen nitrogen", "liquid nitrogen", -210, -210,    25.3},
    {"liquid nitrogen", "nitrogen",        -196, -196,   199},
    {"frozen methane",  "liquid methane",  -182, -182,    58.6},
    {"liquid methane",  "methane",         -162, -161,   511},
    {"frozen hydrogen", "liquid hydrogen", -259, -259,    58},
    {"liquid hydrogen", "hydrogen",        -253, -253,   446},
    {"liquid helium",   "helium",          -269, -269,    20.7},
    {"dry ice",         "carbon dioxide",   -78,  -78,   571},
    {"frozen nitro",    "nitro",             13,   13,    96}, /* nitroglycerin */
    {"frozen brine",    "brine",            -21,  -21,   235}, /* at its eutectic */
    {"brine",           "boiling brine",    108,  109,  2257}, /* saturated */
    {"frozen acid",     "acid",             -59,  -59,     0}, /* hydrochloric, 20 % */
    {"acid",            "acid vapour",      108,  109,     0},
    {"frozen mud",      "mud",                0,    0,     0},
    {"frozen oil",      "oil",              -35,  -15,     0}, /* diesel's pour point */
    {"frozen honey",    "honey",            -51,  -40,     0}, /* its glass transition */
    {"wax",             "molten wax",        46,   68,   210}, /* paraffin */
    {"basalt",          "lava",             984, 1260,   400},
    {"lava",            "rock vapour",     2700, 3300,     0},
    {"glass",           "molten glass",     720, 1000,     0}, /* soda-lime, from softening to working */
    {"molten glass",    "glass vapour",    2230, 2950,     0}, /* silica */
    {"tin",             "molten tin",       232,  232,    59},
    {"molten tin",      "tin vapour",      2602, 2602,  2490},
    {"zinc",            "molten zinc",      420,  420,   112},
    {"molten zinc",     "zinc vapour",      907,  907,  1760},
    {"aluminium",       "molten aluminium", 660,  660,   397},
    {"molten aluminium", "aluminium vapour", 2470, 2519, 10500},
    {"silver",          "molten silver",    962,  962,   105},
    {"molten silver",   "silver vapour",   2162, 2162,  2360},
    {"gallium",         "molten gallium",    30,   30,    80},
    {"molten gallium",  "gallium vapour",  2204, 2403,  3670},
    {"tungsten",        "molten tungsten", 3422, 3422,   285},
    {"platinum",        "molten platinum", 1768, 1768,   114},
    {"bronze",          "molten bronze",    850, 1000,     0},
    {"brass",           "molten brass",     900,  940,   168},
    {"steel",           "molten steel",    1425, 1540,   250},
    {"solder",          "molten solder",    183,  183,    42}, /* at its eutectic */
    {"sulfur",          "molten sulfur",    115,  115,    54},
    {"frozen oxygen",   "liquid oxygen",   -219, -219,    13.9},
    {"liquid oxygen",   "oxygen",          -183, -183,   213},
    {"frozen chlorine", "liquid chlorine", -102, -101,    90},
    {"liquid chlorine", "chlorine",         -34,  -34,   288},
    {"frozen propane",  "liquid propane",  -188, -188,    75},
    {"liquid propane",  "propane",          -42,  -42,   426},
    {"heavy ice",       "heavy water",        4,    4,   315},
    {"heavy water",     "heavy steam",      101,  102,  2070},
    {"butter",          "molten butter",     32,   35,     0},
    {"chocolate",       "molten chocolate",  30,   34,    45},
    {"plastic",         "molten plastic",   120,  135,   200}, /* polyethylene */
};

/* A null stands for whatever a blast leaves. */
static const Change irreversible[] = {
    {"snow",      "water",          0,    0, 334},
    {"sand",      "molten glass", 1670, 1713,  0}, /* quartz */
    {"stone",     "lava",        1215, 1260,   0}, /* granite */
    {"gravel",    "lava",        1215, 1260,   0},
    {"soil",      "lava",        1100, 1400,   0},
    {"dry soil",  "lava",        1100, 1400,   0},
    {"brick",     "lava",        1600, 1780,   0}, /* fireclay */
    {"cement",    "lava",        1450, 1600,   0}, /* Portland */
    {"ash",       "lava",        1100, 1500,   0},
    {"rust",      "molten iron", 1539, 1565,   0}, /* haematite */
    {"oil",       "blaze",        210,  260,   0}, /* diesel; this and those below light with no flame */
    {"molten wax", "blaze",       200,  250,   0},
    {"fumes",     "fire",         360,  365,   0},
    {"wood",      "ember",        250,  350,   0},
    {"leaf",      "fire",         200,  300,   0},
    {"fallen leaf", "fire",       200,  300,   0},
    {"grass",     "fire",         200,  300,   0},
    {"coal",      "cinder",       400,  600,   0},
    {"methane",   NULL,           537,  580,   0},
    {"hydrogen",  NULL,           500,  571,   0},
    {"gunpowder", NULL,           200,  464,   0},
    {"dynamite",  NULL,           180,  230,   0},
    {"nitro",     NULL,            50,   60,   0}, /* where it begins to decompose */
    {"propane",   NULL,           450,  510,   0},
    {"paper", "burning paper",        218,  246,   0},
    {"uranium",   "corium",      1132, 1135,  38},
    {"limestone", "quicklime",    840,  900,   0},
    {"sugar",     "caramel",      160,  186,   0},
    {"egg",       "omelette",      62,   73,   0},
    {"clay",      "pottery",    950, 1400,   0},
};

/* J/g for a degree, in the state that is named. */
static const struct {
    const char *material;
    double heat;
} specific_heats[] = {
    {"water", 4.18}, {"ice", 2.1}, {"snow", 2.1}, {"alcohol", 2.44}, {"oil", 2}, {"wax", 2.3}, {"wood", 1.7},
    {"sand", 0.83}, {"stone", 0.79}, {"brick", 0.84}, {"glass", 0.84}, {"salt", 0.86}, {"liquid nitrogen", 2.04},
    {"iron", 0.449}, {"molten iron", 0.82}, {"copper", 0.385}, {"lead", 0.129}, {"gold", 0.129}, {"mercury", 0.14},
    {"sodium", 1.23}, {"tin", 0.228}, {"zinc", 0.388}, {"aluminium", 0.897}, {"tungsten", 0.132}, {"silver", 0.235},
    {"platinum", 0.133}, {"gallium", 0.371}, {"magnesium", 1.02}, {"potassium", 0.757}, {"uranium", 0.116},
    {"beryllium", 1.82}, {"graphite", 0.709}, {"diamond", 0.509}, {"sulfur", 0.71}, {"steel", 0.47}, {"brass", 0.38},
};
/* clang-format on */

/* It is read once, as that costs far more than a world of one cell. */
static silt_scene *blank;

static int read_blank(void **state) {
    (void)state;
    const char text[] = "sand: {}";
    blank = silt_scene_parse(text, strlen(text), NULL, NULL);
    return blank ? 0 : -1;
}

static int destroy_blank(void **state) {
    (void)state;
    silt_scene_destroy(blank);
    return 0;
}

static silt_world *one_cell(const char *material, double degrees) {
    silt_world_desc desc = *silt_scene_desc(blank);
    const silt_setting settings[] = {{"sand.size", {1, 1}}, {"sand.ambient", {degrees}}};
    desc.settings = settings;
    desc.setting_count = COUNT_OF(settings);
    silt_world *world = silt_world_create(&desc, &(silt_runtime){.threads = 1}, NULL);
    assert_non_null(world);
    const silt_stroke stroke = {
        .width = 1, .height = 1, .material = id_of(world, material), .has_temperature = true, .temperature = degrees};
    assert_true(silt_world_paint(world, &stroke, NULL));
    return world;
}

/* Fails unless the first thing that a cell of `from` turns into is `to`. With `from` for that, it must stay. */
static void assert_turns(const char *from, double degrees, const char *to) {
    silt_world *world = one_cell(from, degrees);
    for (int tick = 0; tick < 10 && cell_is(world, 0, 0, from); tick++) run(world, 1);
    if (to ? !cell_is(world, 0, 0, to) : cell_is(world, 0, 0, from))
        fail_msg("%s at %g °C is not %s", from, degrees, to ? to : "gone");
    silt_world_destroy(world);
}

static void each_changes_where_the_real_one_does_and_has_a_way_back(void **state) {
    (void)state;
    for (const Change *change = reversible; change < reversible + COUNT_OF(reversible); change++) {
        assert_turns(change->cold, change->least - 1, change->cold);
        assert_turns(change->cold, change->most + 1, change->hot);
        assert_turns(change->hot, change->most + 1, change->hot);
        assert_turns(change->hot, change->least - 1, change->cold);
    }
}

static void each_burns_or_slags_where_the_real_one_does(void **state) {
    (void)state;
    for (const Change *change = irreversible; change < irreversible + COUNT_OF(irreversible); change++) {
        assert_turns(change->cold, change->least - 1, change->cold);
        assert_turns(change->cold, change->most + 1, change->hot);
    }
}

static void assert_near(double value, double real, const char *material) {
    if (fabs(value - real) > 0.2 * real) fail_msg("%s has %g, and the real one %g", material, value, real);
}

static void assert_latent_heat(const silt_world *world, const Change *change) {
    if (change->latent <= 0) return;
    const silt_material *cold = silt_material_get(world, id_of(world, change->cold));
    double latent = 0;
    for (size_t i = 0; i < cold->threshold_count; i++)
        if (strcmp(cold->thresholds[i].becomes, change->hot) == 0) latent = cold->thresholds[i].latent;
    assert_near(latent, change->latent * cold->density / calorie, change->cold);
}

static void capacities_and_latent_heats_are_the_real_ones_for_a_cell(void **state) {
    (void)state;
    silt_world *world = world_of("sand: {}");
    for (size_t i = 0; i < COUNT_OF(reversible); i++) assert_latent_heat(world, &reversible[i]);
    for (size_t i = 0; i < COUNT_OF(irreversible); i++) assert_latent_heat(world, &irreversible[i]);
    for (size_t i = 0; i < COUNT_OF(specific_heats); i++) {
        const silt_material *material = silt_material_get(world, id_of(world, specific_heats[i].material));
        assert_near(material->capacity, specific_heats[i].heat * material->density / calorie, material->name);
    }
    silt_world_destroy(world);
}

/* Returns the id of what a cell has become after a second at that temperature. */
static silt_material_id after_a_second(const char *material, double degrees) {
    silt_world *world = one_cell(material, degrees);
    run(world, SILT_TICKS_PER_SECOND);
    const silt_material_id id = silt_sand_cell(world, 0, 0).material;
    silt_world_destroy(world);
    return id;
}

/* At 5,555 and 3,825 °C. */
static bool boils_out_of_range(const char *material) {
    return strcmp(material, "molten tungsten") == 0 || strcmp(material, "molten platinum") == 0;
}

/* Walls, sources and flames keep their own temperature, a fixture may be proof against heat, and what has a life ends
 * by itself. */
static void nothing_else_is_the_same_at_both_ends_of_the_range(void **state) {
    (void)state;
    silt_world *world = world_of("sand: {}");
    for (size_t i = 1; i < silt_material_count(world); i++) {
        const silt_material_id id = (silt_material_id)i;
        const silt_material *material = silt_material_get(world, id);
        if (material->holds || material->life[1] > 0 || (material->fixed && !material->threshold_count)) continue;
        const silt_material_id hot = after_a_second(material->name, SILT_MAX_TEMPERATURE);
        const silt_material_id cold = after_a_second(material->name, SILT_MIN_TEMPERATURE);
        if (hot == id && material->family != SILT_FAMILY_GAS && !boils_out_of_range(material->name))
            fail_msg("%s stands any heat", material->name);
        const bool is_fluid = material->family == SILT_FAMILY_GAS || material->family == SILT_FAMILY_LIQUID;
        if (cold == id && is_fluid && strcmp(material->name, "liquid helium") != 0)
            fail_msg("%s stands any cold", material->name);
    }
    silt_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_changes_where_the_real_one_does_and_has_a_way_back),
        cmocka_unit_test(each_burns_or_slags_where_the_real_one_does),
        cmocka_unit_test(capacities_and_latent_heats_are_the_real_ones_for_a_cell),
        cmocka_unit_test(nothing_else_is_the_same_at_both_ends_of_the_range),
    };
    return cmocka_run_group_tests(tests, read_blank, destroy_blank);
}
