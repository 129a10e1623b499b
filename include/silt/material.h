/* Materials: all that the engine knows about sand, water or anything else. */
#ifndef SILT_MATERIAL_H
#define SILT_MATERIAL_H

#include "silt/base.h"

SILT_BEGIN

/* A material's place in its world's list. */
typedef uint16_t silt_material_id;

#define SILT_EMPTY 0 /* the first material of every world */
#define SILT_MAX_MATERIALS 4096
#define SILT_MAX_NAME 128 /* bytes in the name of a material, trait or probe */
#define SILT_MAX_SPREAD 32
#define SILT_MAX_DENSITY 1000000.0
#define SILT_MAX_LIFE 36000 /* ticks */
#define SILT_MAX_RULES 64   /* for one material; the same holds for thresholds and for the stops of a ramp */
#define SILT_MAX_EMISSION 1000.0
#define SILT_MAX_COOLING 10.0
#define SILT_MAX_BLAST 64.0 /* cells that one blast can reach */
#define SILT_MAX_SHRAPNEL 1000
#define SILT_MAX_NUTRITION 1000000.0
#define SILT_DEFAULT_REPOSE 34.0
#define SILT_MIN_CAPACITY 0.01
#define SILT_MAX_CAPACITY 30.0
#define SILT_MAX_LATENT 100000.0
#define SILT_MAX_EXPANSION 1000.0
#define SILT_MAX_CROWDS 4   /* in one rule */
#define SILT_MAX_NAMES 64   /* in one list of a rule, and synonyms of one material */
#define SILT_MAX_EMITTED 16 /* cells that a rule launches at once */
#define SILT_MAX_PUSH 720.0 /* cells a second */
#define SILT_MAX_LIFT 16384.0
#define SILT_MIN_RESISTANCE 1e-6 /* ohms; one that is less, but above 0, counts as this */
#define SILT_MAX_RESISTANCE 1e12
#define SILT_MAX_VOLTAGE 1e6
#define SILT_MAX_CURRENT 1e15
#define SILT_MAX_DELAY 127    /* ticks */
#define SILT_MAX_RAY_SPEED 64 /* cells a tick */
#define SILT_MIN_TEMPERATURE (-273.0)
#define SILT_MAX_TEMPERATURE 3800.0

/* The traits that the engine itself reads. */
#define SILT_TRAIT_DISPLACEABLE "displaceable" /* something denser can sink through it */
#define SILT_TRAIT_EDIBLE "edible"             /* grazing dots seek and eat it */
#define SILT_TRAIT_HARMFUL "harmful"           /* it hurts the dots that touch it, whatever its temperature */

/* In a rule, this names every material but the empty one. */
#define SILT_ANYTHING "anything"

/* The aux of a `directed` cell is the way that it faces, in 256ths of a turn, clockwise on the screen. */
enum { SILT_FACING_RIGHT = 0, SILT_FACING_DOWN = 64, SILT_FACING_LEFT = 128, SILT_FACING_UP = 192 };

/* A *part* is a material that `toggles`, or has a rule that `turns_on`. Its cells that touch, at a side or a corner,
 * are on or off together, and conduct or hold their voltage only while they are on. Their aux is 0 when off and 255
 * when on. During a `delay` it counts from there toward this, the least aux of a part that is on. */
#define SILT_AUX_ON 128

typedef enum silt_family {
    SILT_FAMILY_EMPTY,   /* for the first material, and no other */
    SILT_FAMILY_POWDER,  /* falls, and slides into a heap */
    SILT_FAMILY_LIQUID,  /* falls, and flows sideways until it is level */
    SILT_FAMILY_GAS,     /* rides the air, and rises through it or, if it is denser, sinks */
    SILT_FAMILY_STATIC,  /* stays in place, and stops dots */
    SILT_FAMILY_ORGANIC, /* stays in place, and lets dots through */
    SILT_FAMILY_COUNT
} silt_family;

typedef struct silt_color {
    uint8_t r, g, b;
} silt_color;

typedef enum silt_ramp_axis {
    SILT_RAMP_NONE,
    SILT_RAMP_LIFE,        /* from 0, with the longest life still to run, to 1, with none */
    SILT_RAMP_TEMPERATURE, /* degrees */
    SILT_RAMP_AUX,
    SILT_RAMP_VOLTAGE, /* volts */
    SILT_RAMP_CURRENT  /* amperes */
} silt_ramp_axis;

typedef struct silt_color_stop {
    double at;
    silt_color color;
} silt_color_stop;

/* A colour that changes with a cell's state. It blends between stops, and keeps the first or last beyond them. */
typedef struct silt_ramp {
    silt_ramp_axis over;
    const silt_color_stop *stops; /* at least one, in rising order */
    size_t stop_count;
} silt_ramp;

/* Past a temperature, a cell becomes another material and keeps that temperature. Of several that are passed, the
 * one furthest out counts. */
typedef struct silt_threshold {
    bool below; /* false: above */
    double temperature;
    const char *becomes;
    double chance; /* in each tick, from 0 to 1 */

    /* The heat that the change takes up (above) or gives off (below), in degrees times units of capacity. The cell
     * stays at the threshold until that much has flowed. The new material's threshold back to this one has it too. */
    double latent;
} silt_threshold;

/* Ahead and behind are for a `directed` material: the side that is nearest to its facing, and the opposite one. */
enum {
    SILT_SIDE_UP = 1,
    SILT_SIDE_DOWN = 2,
    SILT_SIDE_LEFT = 4,
    SILT_SIDE_RIGHT = 8,
    SILT_SIDE_AHEAD = 16,
    SILT_SIDE_BEHIND = 32
};

typedef struct silt_names {
    const char *const *items;
    size_t count;
} silt_names;

/* A condition on a number, which must lie strictly between the limits that are given. Zeroed: any will do. */
typedef struct silt_interval {
    bool has_above, has_below;
    double above, below;
} silt_interval;

/* How a ray changes its way. */
typedef enum silt_turn {
    SILT_TURN_NONE,
    SILT_TURN_REFLECT, /* as from a mirror, without entering the other */
    SILT_TURN_SCATTER, /* to any direction */
    SILT_TURN_WANDER   /* to one within 60 degrees of the way that it was sent */
} silt_turn;

/* A condition on how many of the eight surrounding cells match a name. */
typedef struct silt_crowd {
    const char *of; /* a material, a family or a trait; null: any number will do */
    int count[2];   /* the least and the most */
    bool around_other;
} silt_crowd;

/* What a cell does to itself and to a neighbour, "the other". Rules read the world as it was before any of them
 * fired, and no cell is changed by more than one in a tick. */
typedef struct silt_rule {
    /* When. */
    const char *touching; /* a material, a family or a trait among the four neighbours; null: the cell acts alone */
    unsigned sides;       /* which neighbours, as SILT_SIDE bits; zeroed: all */
    double chance;        /* in each tick, for each such neighbour, from 0 to 1 */
    bool has_above, has_below;
    double above, below; /* the cell's own temperature */
    bool has_aux;
    int aux[2]; /* the least and the most that the cell's own aux may be */
    silt_crowd crowd;

    /* What. A new cell gets a new shade and life, and its material's temperature and aux. One that takes the place of a
     * cell of its own material keeps the temperature of that. */
    const char *becomes, *other_becomes; /* null: it stays */
    bool swap;                           /* the two change places, after any other change */
    bool has_temperature;
    double temperature; /* of the new cells, in place of their materials' own */
    bool has_add_aux;
    int add_aux; /* the new cells, or the cell if there are none, get its aux plus this, held within 0 and 255 */

    /* More of when. */
    silt_names or_touching, except; /* the other may match any of the first as well, and none of the second */
    silt_crowd more_crowds[SILT_MAX_CROWDS - 1];
    bool has_other_aux;
    int other_aux[2];
    silt_interval other_temperature; /* an empty cell has the ambient one */
    silt_interval voltage, other_voltage;
    silt_interval voltage_drop; /* the cell's voltage less the other's */
    silt_interval current;      /* through the cell, in any direction */
    silt_interval light; /* on the cell, where the open sky gives "sand.daylight", and a ray that glows gives 1 */

    /* More of what. */
    bool has_set_aux;
    int set_aux;    /* like add_aux, but they get this number */
    bool copies;    /* the cell becomes a new one of the other's material */
    bool remembers; /* its aux and shade take note of the other's material or, if that is its own, of what the other
                       remembers */
    bool recalls;   /* the other becomes what the cell remembers, if anything */
    double warms, warms_other; /* degrees that each gains, after any other change, unless it holds its temperature */
    double push;       /* cells a second, at which the other is driven away, or the way that a directed cell faces */
    double explodes;   /* the strength of a blast at the cell */
    const char *emits; /* launches cells of this material, the way that a directed cell faces, or else any way */
    int count;         /* so many; zeroed: 1 */

    /* A loose other is taken straight through the cells of this material, and comes out beyond them. A liquid is also
     * pushed into liquid that stands there, up to `carries` cells above the level that it came from. */
    bool has_carries;
    double carries;
    const char *sends_to; /* a loose other comes out beside a cell of this material that has the cell's aux */

    bool
        turns_on; /* the part is on while this rule holds for any of its cells. It has no chance and no other effect. */
    silt_turn turns; /* for a ray */
} silt_rule;

/* A complete definition, with the defaults and `like` of a scene file already applied. silt_property_at describes
 * each member. */
typedef struct silt_material {
    const char *name; /* unique, whatever the letter case */
    const char *group, *help;
    silt_family family;
    silt_color color;
    uint8_t shade[2]; /* each cell draws one from this range, and looks like color * shade / 128; zeroed: 128 */
    double density;
    int spread; /* how far a liquid or gas looks sideways in a tick */
    const char *const *traits;
    size_t trait_count;
    double temperature; /* when painted or spawned */

    double viscosity;    /* the chance that a cell skips a sideways or diagonal move, from 0 to 1 */
    double conductivity; /* from 0 to 1; between two cells the lesser counts */
    double cooling;      /* the rate, each second, at which it closes the gap to the ambient temperature */
    bool holds;          /* it keeps the temperature that it was made with */
    double emission;     /* degrees a tick, to the nearest 1/8, by which it brings each neighbour toward its own */
    int life[2];         /* ticks, drawn from this range; zeroed: it lasts */
    const char *leaves;  /* what it becomes when its life ends; null: nothing */
    const silt_threshold *thresholds;
    size_t threshold_count;
    const silt_rule *rules;
    size_t rule_count;
    silt_ramp ramp; /* if it has one, `color` only stands for the material: in a swatch, or in a painted image */
    double glow;    /* from 0 to 10: the light that it gives in its own colour, besides that of its heat */

    /* A blast's strength is the distance that it reaches, and at a cell it is the distance that it still has to go. */
    double explosive;   /* the strength of one cell's blast; zeroed: it does not explode. It turns into `leaves`. */
    double ignition;    /* it explodes when it or a cell around it is hotter, or when its life ends; zeroed: 250 */
    int shrapnel;       /* further cells of `leaves` that each cell throws when it explodes */
    double toughness;   /* a static or organic cell breaks in a stronger blast; zeroed: 4 times its density */
    const char *rubble; /* what it breaks into; null: it flies as it is */
    double nutrition;   /* if it is edible, the energy in a cell; zeroed: 2 */

    double repose;    /* of a powder: the slope of its heaps, from 25 to 60 degrees; zeroed: SILT_DEFAULT_REPOSE */
    double capacity;  /* the heat that a cell takes for a degree, where water takes 1; zeroed: 1 */
    double expansion; /* of a gas: the cells that a new cell of it would fill at the outside pressure; zeroed: 1 */
    bool fixed;       /* a static or organic cell never falls, and holds up what touches it */

    silt_names synonyms; /* other names by which a search, and a scene, finds it */
    bool hidden;         /* a by-product, which palettes leave out */
    int aux;             /* of a new cell */
    bool directed;       /* its aux is the way that it faces */

    double resistance; /* ohms from one face of a cell to the opposite one; zeroed: it insulates */
    bool has_voltage;
    double voltage; /* it is held at this, and has no resistance */
    bool crosses;   /* a patch of it joins each wire to the one opposite, so that two pass each other */
    bool one_way;   /* it is directed, and current only enters it from behind and leaves it ahead */
    bool toggles;   /* a part that SILT_COMMAND_TOGGLE turns on and off */
    int delay;      /* the ticks that a part takes to turn on or off */

    /* A winding, which turns the nearest hinge and is turned by it. Each cell leads through its `resistance` to a
     * voltage of this much for each radian a second, clockwise. Its aux is that voltage in quarters, as a signed byte.
     */
    double motor;

    /* Cells a tick. A ray is always in flight, in a straight line and through anything. Its rules are tried on each
     * cell that it meets, which is "the other". */
    int ray;
    double refraction; /* its index for light; zeroed: opaque. For a ray: how much it is bent, where light has 1. */

    const char *tip; /* what a player might try with it; null for nothing */
    int appeal;      /* from 0 to 100: a palette shows the highest of a group first */
} silt_material;

/* "empty", "powder", "liquid", "gas", "static" or "organic"; "" for any other value. */
const char *silt_family_name(silt_family family);

/* Ignores letter case. */
bool silt_material_has_trait(const silt_material *material, const char *trait);

/* See SILT_AUX_ON. */
bool silt_material_is_part(const silt_material *material);

/* Whether it has a rule that `remembers`. */
bool silt_material_remembers(const silt_material *material);

/* For taking some of a list of materials to where only those that are `is_known` exist. Marks in `is_needed` all others
 * that the marked ones name, directly or through each other, and one that has each trait which they look for. */
void silt_materials_mark_needed(const silt_material *materials, size_t count, const bool *is_known, bool *is_needed);

/* What a scene gets from a definition that gives only the family. Set its name before use. */
silt_material silt_material_default(silt_family family);

/* Properties: every key of a material, described once. Scene files, saves, the schema, the reference and the window's
 * editor all read this table. */

typedef enum silt_property_type {
    /* These describe the member at the property's `offset`. */
    SILT_PROPERTY_NUMBER,   /* double */
    SILT_PROPERTY_INTEGER,  /* int */
    SILT_PROPERTY_SWITCH,   /* bool */
    SILT_PROPERTY_TEXT,     /* const char * */
    SILT_PROPERTY_MATERIAL, /* const char *: the name of a material, or null */
    /* Each of these is the type of one property only. */
    SILT_PROPERTY_FAMILY,
    SILT_PROPERTY_COLOR, /* `color` and `ramp` */
    SILT_PROPERTY_SHADE,
    SILT_PROPERTY_LIFE,
    SILT_PROPERTY_TRAITS,
    SILT_PROPERTY_THRESHOLDS,
    SILT_PROPERTY_RULES,
    SILT_PROPERTY_SYNONYMS
} silt_property_type;

typedef struct silt_property {
    const char *key; /* as in a scene file */
    size_t offset;   /* of its member in silt_material */
    silt_property_type type;
    uint32_t since; /* the first version of the save format that holds it */
    const char *help;
    const char *unit; /* null if it has none */

    double min, max;                 /* inclusive, for each of its numbers */
    double initial;                  /* the default of a number, integer or switch */
    const double *initial_by_family; /* null, or a default for each silt_family that replaces `initial` */
    const char *if_unset;            /* what 0 or null stands for, as in "250 °C"; null if 0 is an ordinary value */

    /* When it has an effect; see silt_property_applies. */
    unsigned families;       /* bit `1 << family` for each family; zeroed: all but the empty one */
    const char *needs;       /* null, or the key of a number or switch that must not be 0 */
    const char *needs_trait; /* null, or a trait that the material must have */

    /* Hints for an editor. */
    double slider_max; /* the largest value in ordinary use; zeroed: `max` */
    bool logarithmic;

    size_t
        given_offset; /* for a number that a material may lack, as `voltage`: that of the bool that says it has one */
} silt_property;

size_t silt_property_count(void);

/* Null past the last. */
const silt_property *silt_property_at(size_t index);

/* Ignores letter case. Null if there is no such key. */
const silt_property *silt_property_find(const char *key);

/* Whether the property has any effect on this material, as `spread` has none on a powder. */
bool silt_property_applies(const silt_property *property, const silt_material *material);

/* For a number, integer or switch. Where 0 is outside the property's range, a zeroed member gives the default. */
double silt_property_get(const silt_property *property, const silt_material *material);
void silt_property_set(const silt_property *property, silt_material *material, double value);

/* False only for a number that a material may lack. Setting such a number does not give it to the material. */
bool silt_property_is_given(const silt_property *property, const silt_material *material);
void silt_property_set_given(const silt_property *property, silt_material *material, bool is_given);

/* For a text or the name of a material. The pointer is stored, not a copy. */
const char *silt_property_get_text(const silt_property *property, const silt_material *material);
void silt_property_set_text(const silt_property *property, silt_material *material, const char *text);

SILT_END

#endif
