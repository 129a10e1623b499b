/* Sealed pockets of air, and their pressures. A *region* is connected air, gas included. It is *open* if it reaches the
 * top of the world or an open edge. Otherwise it is a *pocket*, if it is not tiny, and has a fixed roof or had one.
 *
 *     survey.c      keeps the pockets up to date with the grid, by the floods of regions.c
 *     inherit.c     gives a new pocket the pressure of what was there, and lets an opened one blow out
 *     warmth.c      pressure follows the temperature
 *     expansion.c   gas that is made or lost
 *     pump.c        pressure moves liquid between regions, and the volume then changes it by Boyle's law
 *     burst.c       pressure breaks walls
 *
 * A pocket's pressure is the sum of two (Dalton): that of its air, and that of its *vapour*, the gas that would
 * condense at the ambient temperature. Vapour beyond the saturation pressure is as fog, and adds none.
 *
 * Only those files change a pressure. Every other mover swaps matter with air, and so takes the air along: a bubble
 * that leaves a pocket makes it smaller, at the same pressure. */
#pragma once

#include "sand/air/air.h"
#include "sand/grid/spans.h"

enum {
    MIN_POCKET_CELLS = 16,
    MAX_POCKET_CELLS = 1 << 18, /* a larger region counts as open */
    STEPS_PER_CHECK = 32        /* of all pockets, against what has changed far from them, such as a lake's level */
};

/* In atmospheres, and in kelvins. */

#define MAX_POCKET_PRESSURE 1000.0
#define MAX_POCKET_TEMPERATURE 5000.0

typedef struct PocketSpan {
    Span span;
    struct Pocket *pocket;
    struct PocketSpan *next; /* in the same tile */
} PocketSpan;

typedef struct PocketGas {
    double air, vapour;   /* in atmospheres, from a vacuum; the vapour as if none were fog */
    double temperature;   /* in kelvins. It lags behind the pocket's `surroundings`. */
    double boiling_point; /* of the vapour, in kelvins */
    double superheat; /* in atmospheres: what liquid that has been kept from boiling adds to the saturation pressure */
} PocketGas;

typedef struct Pocket {
    PocketGas gas;
    bool is_due; /* its shape or pressure has changed since liquids and walls last answered to it */

    /* These follow from the spans and the grid. */
    int cells;
    int left, top, right, bottom; /* a box that holds it, with all its sides included */
    double surroundings;          /* in kelvins; 0 until it is measured */
    bool holds_vapour;            /* in any cell, when that was measured */

    /* Scratch. */
    bool is_stale, is_from_air, is_pumped;
    bool has_outlet; /* the pump has found that its liquid reaches the open air */
    int growth;      /* cells that the pump has added to its volume in this step */

    size_t span_count;
    PocketSpan spans[]; /* one for each tile, in the order of reading */
} Pocket;

typedef struct PocketTile {
    uint64_t solid, roofed; /* at the last survey: what air could not pass, and the air that lay under a wall */
    PocketSpan *spans;

    /* Scratch. */
    uint64_t seen, open, in_body; /* by the floods of one survey, and of the pump after it */
} PocketTile;

/* Gas of one kind that has appeared in a tile in this step, or gone from it. */
typedef struct Expansion {
    uint64_t cells;
    int32_t volume;            /* in parts of VOLUME_UNIT */
    Temperature boiling_point; /* of a vapour */
} Expansion;

enum { EXPANSION_IS_LOSS = 1, EXPANSION_IS_VAPOUR = 2, EXPANSION_KINDS = 4 };

typedef LIST(Pocket *) PocketList;

typedef struct Pockets {
    PocketList all; /* in the order of their first cells */
    PocketTile *tiles;
    size_t roofed_tiles;
    bool is_urgent; /* the next step surveys, out of its turn */
    bool is_blind;  /* the next survey trusts nothing that it knew */
    TileSet expanding;
    Expansion (*expansions)[EXPANSION_KINDS]; /* for each tile */

    /* Scratch. */
    Spans changes, fronts, region, marked, body_fronts, shore;
    PocketList fresh;
    LIST(struct PumpSite) sites;
} Pockets;

Pockets *pockets_create(const Sand *sand, silt_error *error);
void pockets_destroy(Pockets *pockets, const silt_allocator *allocator);

/* Forgets all pockets and their pressures. */
void pockets_clear(Sand *sand);

/* Whether any pocket may change, though the cells rest. */
bool pockets_are_busy(const Sand *sand);

void pockets_code(Codec *codec, Sand *sand);

static inline PocketTile *pocket_tile(const Sand *sand, int column, int y) {
    return sand->pockets->tiles + (ptrdiff_t)y * sand->grid.columns + column;
}

/* The pocket that a position of the grid lay in at the last survey, or null. */
static inline Pocket *pocket_at(const Sand *sand, int x, int y) {
    const PocketSpan *span = pocket_tile(sand, column_of(x), y)->spans;
    while (span && !(span->span.cells & bit_of(x))) span = span->next;
    return span ? span->pocket : NULL;
}

/* The same for air that may have come since the survey, which belongs with the air above it. */
Pocket *pocket_over(const Sand *sand, int x, int y);

/* Whether the air in some cells of a column of tiles, from `top` to `bottom`, could belong to several regions. */
bool pockets_divide(const Sand *sand, int column, uint64_t cells, int top, int bottom);

/* In atmospheres. Vapour that is being made has at least one, however cool the pocket. The twelfth power is within a
 * tenth of the Clausius-Clapeyron curve for water, up to 180 °C. */
static inline double saturation_pressure(const Pocket *pocket) {
    const double ratio = max_double(pocket->gas.temperature / pocket->gas.boiling_point, 1),
                 cube = ratio * ratio * ratio;
    return cube * cube * cube * cube + pocket->gas.superheat;
}

static inline double pocket_pressure(const Pocket *pocket) {
    return pocket->gas.air + min_double(pocket->gas.vapour, saturation_pressure(pocket));
}

/* In cells of water above the outside pressure. `pocket` may be null, for open air. */
static inline double pocket_gauge(const Sand *sand, const Pocket *pocket) {
    return pocket ? (pocket_pressure(pocket) - 1) * sand->settings.atmosphere : 0;
}

static inline void pocket_set_pressures(Pocket *pocket, double air, double vapour) {
    pocket->gas.air = clamp_double(air, 0, MAX_POCKET_PRESSURE);
    pocket->gas.vapour = clamp_double(vapour, 0, MAX_POCKET_PRESSURE);
    pocket->is_due = true;
}

static inline void pocket_scale_pressures(Pocket *pocket, double factor) {
    pocket_set_pressures(pocket, pocket->gas.air * factor, pocket->gas.vapour * factor);
}

static inline double kelvins_of(double temperature) {
    return clamp_double(temperature / UNITS_PER_DEGREE + 273.15, 1, MAX_POCKET_TEMPERATURE);
}

static inline bool is_vapour(const Sand *sand, const MaterialInfo *info) {
    return info->family == SILT_FAMILY_GAS && info->below > sand->grid.ambient;
}

/* pockets.c */

/* From spans that are in the order of reading, one for each tile. It has no gas yet, and is in no list. */
Pocket *pocket_create(const Sand *sand, const Spans *spans, silt_error *error);

/* These make a pocket the one that its cells lie in, and undo that. */
void pocket_link(const Sand *sand, Pocket *pocket);
void pocket_unlink(const Sand *sand, const Pocket *pocket);

/* regions.c. These go by the last survey. */

static inline uint64_t surveyed_air(const Sand *sand, int column, int y) {
    if (column < 0 || column >= sand->grid.columns || y < 0 || y >= sand->grid.height) return 0;
    return ~pocket_tile(sand, column, y)->solid & grid_inside(&sand->grid, column, y, 0);
}

/* Floods the region that holds a position of air which has not been seen, and marks it as seen, and as open if it is.
 * Sets `is_pocket`; its spans are then in `region`. */
bool region_flood(Sand *sand, int x, int y, bool *is_pocket, silt_error *error);

/* Notes that a tile is about to get a mark. */
static inline bool regions_mark(const Sand *sand, int column, int y, silt_error *error) {
    const PocketTile *tile = pocket_tile(sand, column, y);
    return tile->seen || tile->in_body || spans_add(sand, &sand->pockets->marked, column, y, 1, error);
}

/* Takes away the marks of all floods. */
void regions_forget(Sand *sand);

/* The rest is in the order of the list above. */

bool pockets_survey(Sand *sand, silt_error *error);

/* `pocket` is not linked yet, and the stale ones still are. */
void pocket_inherit(Sand *sand, Pocket *pocket);

/* These come once all the fresh pockets are linked, and no stale one is. */
void pocket_take_up_air(Sand *sand, const Pocket *fresh);
bool pocket_blow_out(Sand *sand, const Pocket *stale, silt_error *error);

/* The temperature, in kelvins, of a pocket whose air is still as cool as it was outside. */
double pocket_measure_gases(const Sand *sand, const Pocket *pocket);

/* After the pump, in each turn. */
void pocket_superheat(Pocket *pocket);
void pockets_warm(Sand *sand);

bool pockets_pump(Sand *sand, silt_error *error);
bool pocket_burst(Sand *sand, const Pocket *pocket, silt_error *error);
