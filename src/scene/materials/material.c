#include "scene/materials/material.h"

#include "scene/materials/color.h"
#include "scene/materials/rule.h"
#include "scene/materials/traits.h"

static const struct {
    double density;
    int spread;
    bool displaceable;
} family_defaults[SILT_FAMILY_COUNT] = {
    [SILT_FAMILY_POWDER] = {1.5, 0, false}, [SILT_FAMILY_LIQUID] = {1.0, 4, true},   [SILT_FAMILY_GAS] = {0.1, 3, true},
    [SILT_FAMILY_STATIC] = {2.5, 0, false}, [SILT_FAMILY_ORGANIC] = {0.8, 0, false},
};

static bool read_shade(const Owner *owner, const Node *node, const Field *field, void *target) {
    silt_material *material = target;
    double range[2];
    if (!value_range(owner->reader, node, field->key, field->bounds, range)) return false;
    material->shade[0] = (uint8_t)range[0];
    material->shade[1] = (uint8_t)range[1];
    return true;
}

static bool read_family(const Owner *owner, const Node *node, const Field *field, void *target) {
    silt_material *material = target;
    size_t first = owner->id == SILT_EMPTY ? SILT_FAMILY_EMPTY : SILT_FAMILY_POWDER, index;
    const char *names[SILT_FAMILY_COUNT + 1] = {0};
    for (size_t i = 0; i < SILT_FAMILY_COUNT; i++) names[i] = silt_family_name((silt_family)i);
    if (!value_choice(owner->reader, node, field->key, names + first, &index)) return false;
    material->family = (silt_family)(first + index);
    material->density = family_defaults[material->family].density;
    material->spread = family_defaults[material->family].spread;
    return true;
}

static bool read_life(const Owner *owner, const Node *node, const Field *field, void *target) {
    silt_material *material = target;
    double range[2];
    if (!value_range(owner->reader, node, field->key, field->bounds, range)) return false;
    material->life[0] = (int)range[0];
    material->life[1] = (int)range[1];
    return material->life[0] || !material->life[1] ||
           reject(owner->reader, node->location, "a life is at least 1 tick; only [0, 0] means that it lasts");
}

#define AT(member) .offset = offsetof(silt_material, member)

static const Field fields[MATERIAL_KEY_COUNT] = {
    [MATERIAL_NAME] = {"name", "A new name adds a material; a known one changes that material.", .required = true},
    [MATERIAL_LIKE] = {"like", "An earlier material to start from.", .shape = SHAPE_MATERIAL},
    [MATERIAL_FAMILY] = {"family", "How it moves.", SHAPE_FAMILY, .read = read_family},
    [MATERIAL_GROUP] = {"group", "Its heading in the palette. Default: custom.", SHAPE_TEXT, AT(group)},
    [MATERIAL_HELP] = {"help", "One line for the player.", SHAPE_TEXT, AT(help)},
    [MATERIAL_TEMPERATURE] = {"temperature",
                              "Degrees, when painted or spawned. Default: 20.",
                              SHAPE_REAL,
                              AT(temperature),
                              {SILT_MIN_TEMPERATURE, SILT_MAX_TEMPERATURE, false}},
    [MATERIAL_COLOR] = {"color", "A colour, a list of colours to pass through in life, or a ramp.", SHAPE_COLOR,
                        .read = color_read},
    [MATERIAL_SHADE] = {"shade", "Each cell draws a brightness from this range; 128 is the colour itself.", SHAPE_RANGE,
                        .bounds = {1, 255, true}, .read = read_shade},
    [MATERIAL_GLOW] = {"glow",
                       "The light that it gives in Luminous, besides that of its heat. Default: 0.",
                       SHAPE_REAL,
                       AT(glow),
                       {0, 10, false}},
    [MATERIAL_DENSITY] =
        {"density", "The denser sinks. Water has 1.", SHAPE_REAL, AT(density), {0, SILT_MAX_DENSITY, false}},
    [MATERIAL_SPREAD] = {"spread",
                         "How far a liquid or gas goes sideways in a tick.",
                         SHAPE_INTEGER,
                         AT(spread),
                         {0, SILT_MAX_SPREAD, true}},
    [MATERIAL_VISCOSITY] = {"viscosity",
                            "The chance that it lets a sideways move go by. Default: 0.",
                            SHAPE_REAL,
                            AT(viscosity),
                            {0, 1, false}},
    [MATERIAL_CONDUCTIVITY] = {"conductivity",
                               "Between two cells, the lesser counts. Default: 0.1.",
                               SHAPE_REAL,
                               AT(conductivity),
                               {0, 1, false}},
    [MATERIAL_COOLING] = {"cooling",
                          "The rate, each second, at which it nears the ambient value. Default: 0.2.",
                          SHAPE_REAL,
                          AT(cooling),
                          {0, SILT_MAX_COOLING, false}},
    [MATERIAL_HOLDS] = {"holds", "It keeps the temperature that it was made with.", SHAPE_SWITCH, AT(holds)},
    [MATERIAL_EMISSION] = {"emission",
                           "Degrees a tick by which it brings each neighbour toward its own temperature.",
                           SHAPE_REAL,
                           AT(emission),
                           {0, SILT_MAX_EMISSION, false}},
    [MATERIAL_LIFE] = {"life", "Ticks: a number, or [least, most]. Default: 0, which lasts.", SHAPE_RANGE,
                       .bounds = {0, SILT_MAX_LIFE, true}, .read = read_life},
    [MATERIAL_LEAVES] = {"leaves", "What it becomes when its life ends, or it explodes. Default: empty.",
                         SHAPE_MATERIAL, AT(leaves)},
    [MATERIAL_EXPLOSIVE] = {"explosive",
                            "How many cells the blast of one cell reaches. Default: 0, which never explodes.",
                            SHAPE_REAL,
                            AT(explosive),
                            {0, SILT_MAX_BLAST, false}},
    [MATERIAL_IGNITION] = {"ignition",
                           "It explodes when it or a cell around it is hotter. Default: 0, which means 250.",
                           SHAPE_REAL,
                           AT(ignition),
                           {0, SILT_MAX_TEMPERATURE, false}},
    [MATERIAL_SHRAPNEL] = {"shrapnel",
                           "Further cells of what it leaves that each cell throws as it explodes. Default: 0.",
                           SHAPE_INTEGER,
                           AT(shrapnel),
                           {0, SILT_MAX_SHRAPNEL, true}},
    [MATERIAL_TOUGHNESS] =
        {"toughness",
         "A static or organic cell breaks in a stronger blast. Default: 0, which means 4 times its density.",
         SHAPE_REAL,
         AT(toughness),
         {0, SILT_MAX_DENSITY, false}},
    [MATERIAL_RUBBLE] = {"rubble", "What a blast breaks it into. Default: null, and it flies as it is.",
                         SHAPE_OPTIONAL_MATERIAL, AT(rubble)},
    [MATERIAL_NUTRITION] = {"nutrition",
                            "If it is edible, the energy in a cell. Default: 0, which means 2.",
                            SHAPE_REAL,
                            AT(nutrition),
                            {0, SILT_MAX_NUTRITION, false}},
    [MATERIAL_HEAT] = {"heat", "Temperatures past which it becomes something else.", SHAPE_RECORDS,
                       .read = thresholds_read, .record = &threshold_record},
    [MATERIAL_RULES] = {"rules", "What it does to itself and to its neighbours.", SHAPE_RECORDS, .read = rules_read,
                        .record = &rule_record},
    [MATERIAL_TRAITS] = {"traits", "Words by which rules can name it, such as flammable or solid.",
                         .shape = SHAPE_NAMES},
    [MATERIAL_DISPLACEABLE] = {"displaceable", "Whether something denser can sink through it.", .shape = SHAPE_SWITCH},
};

const Record material_record = {"a material", fields, MATERIAL_KEY_COUNT};

/* Whether it is displaceable is said by the key of that name, else by the list, else by the family. */
static bool read_traits(Reader *reader, const Draft *draft, silt_material *material) {
    const Node *list = draft->values[MATERIAL_TRAITS], *said = draft->values[MATERIAL_DISPLACEABLE];
    size_t count = item_count(list);
    const char **traits = (const char **)arena_get(&reader->scene->arena, count + 1, sizeof(char *), reader->error);
    if (!traits) return false;
    material->traits = traits;
    bool displaceable = family_defaults[material->family].displaceable;
    for (size_t i = 0; i < count; i++) {
        const Node *trait = item_at(list, i);
        if (names_equal(trait->word, SILT_TRAIT_DISPLACEABLE)) {
            displaceable = true;
        } else if (!silt_material_has_trait(material, trait->word)) {
            if (!value_text(reader, trait, "a trait", &traits[material->trait_count])) return false;
            material->trait_count++;
        }
    }
    if (said && !value_switch(reader, said, "displaceable", &displaceable)) return false;
    if (displaceable) traits[material->trait_count++] = SILT_TRAIT_DISPLACEABLE;
    return true;
}

bool material_draft(Reader *reader, const Node *map, Draft *draft) {
    *draft = (Draft){0};
    return record_sort(reader, map, &material_record, draft->values) &&
           traits_declare(reader, draft->values[MATERIAL_TRAITS]);
}

bool material_inherit(Reader *reader, Draft *draft, size_t id) {
    static const MaterialKey naming[] = {MATERIAL_LEAVES, MATERIAL_RUBBLE, MATERIAL_HEAT, MATERIAL_RULES};
    for (size_t i = 0; i < LENGTH(naming); i++) {
        const Lineage **lineage = &draft->lineages[naming[i]];
        *lineage = arena_copy(&reader->scratch, &(Lineage){id, *lineage}, 1, sizeof(Lineage), reader->error);
        if (!*lineage) return false;
    }
    return true;
}

bool material_finish(Reader *reader, const Draft *draft, size_t id, silt_material *material) {
    *material = (silt_material){.name = material->name,
                                .group = "custom",
                                .help = "",
                                .color = {0xb4, 0xb0, 0xa8},
                                .shade = {118, 138},
                                .temperature = 20,
                                .conductivity = 0.1,
                                .cooling = 0.2};
    if (id == SILT_EMPTY) material->shade[0] = material->shade[1] = 128; /* the background is plain */
    /* The library has read the keys before these, and read_traits takes those after them. */
    for (size_t key = MATERIAL_FAMILY; key < MATERIAL_TRAITS; key++) {
        Owner owner = {reader, id, draft->lineages[key]};
        if (draft->values[key] && !field_read(&owner, draft->values[key], &fields[key], material)) return false;
    }
    return read_traits(reader, draft, material);
}
