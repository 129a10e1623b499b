/* Gas that is made or lost in a step. Passes note it by tiles, on any thread. At the end of the step its volume goes to
 * the pocket that it is in, or will bubble up into, or else to the moving air. */
#include "sand/grid/sleep.h"
#include "sand/pockets/pockets.h"

enum {
    LONGEST_CEILING = 64, /* how far a bubble looks to either side for a way up */
    LONGEST_RISE = 512,
    TALLEST_BUBBLE = 4,
    LONGEST_PART = 8
};

/* Open air takes this share of the volume. The rest would leave in the third dimension. */
static const double share_in_open_air = 0.4;

void sand_note_expansion(Sand *sand, int column, int y, uint64_t cells, const MaterialInfo *gas, bool is_loss) {
    if (!sand->grid.has_momentum) return;
    const int kind = (is_loss ? EXPANSION_IS_LOSS : 0) | (is_vapour(sand, gas) ? EXPANSION_IS_VAPOUR : 0);
    Expansion *expansion = &sand->pockets->expansions[y * sand->grid.columns + column][kind];
    expansion->cells |= cells;
    expansion->volume += count_bits(cells) * (is_loss ? -gas->extra_volume : gas->extra_volume);
    expansion->boiling_point = gas->below;
    tileset_add(&sand->pockets->expanding, column, y);
}

static bool lets_bubbles_pass(const Sand *sand, int x, int y) {
    return sand_contains(sand, x, y) &&
           (air_passes(sand, column_of(x), y) & bit_of(x) || sand_is(sand, x, y, FLUID_CELLS));
}

/* The nearest x in this row with a way up, or -1. */
static int way_up(const Sand *sand, int x, int y) {
    bool is_blocked[2] = {false, false};
    for (int far = 0; far <= LONGEST_CEILING && !(is_blocked[0] && is_blocked[1]); far++)
        for (int side = 0; side < 2; side++) {
            const int other = side ? x + far : x - far;
            is_blocked[side] |= far && !lets_bubbles_pass(sand, other, y);
            if (!is_blocked[side] && lets_bubbles_pass(sand, other, y - 1)) return other;
        }
    return -1;
}

/* Follows a bubble up. Returns the pocket that it comes to; or null, and then the open air has had the volume. */
static Pocket *deliver(const Sand *sand, int x, int y, double volume) {
    for (int rows_of_air = 0, rise = 0; x >= 0 && rise < LONGEST_RISE; rise++) {
        Pocket *pocket = pocket_at(sand, x, y);
        if (pocket) return pocket;
        rows_of_air = air_passes(sand, column_of(x), y) & bit_of(x) ? rows_of_air + 1 : 0;
        const bool is_in_open = rows_of_air > (sand->pockets->all.count ? TALLEST_BUBBLE : 0);
        if (is_in_open && air_steered(sand->air, column_of(x), y) & bit_of(x)) {
            air_add_volume(sand->air, x, y, volume * share_in_open_air);
            return NULL;
        }
        if (rows_of_air > TALLEST_BUBBLE) return NULL;
        x = way_up(sand, x, y--);
    }
    return NULL;
}

static void expand_at(const Sand *sand, int x, int y, double volume, int kind, Temperature boiling_point) {
    Pocket *pocket = deliver(sand, x, y, volume);
    if (!pocket) return;
    const double air = kind & EXPANSION_IS_VAPOUR ? 0 : volume, vapour = volume - air;
    pocket_set_pressures(pocket, pocket->gas.air + air / pocket->cells, pocket->gas.vapour + vapour / pocket->cells);
    if (kind & EXPANSION_IS_VAPOUR) pocket->gas.boiling_point = kelvins_of(boiling_point);
}

/* A run of cells is delivered from its middle, in parts. */
static void expand_tile(Sand *sand, int column, int y) {
    for (int kind = 0; kind < EXPANSION_KINDS; kind++) {
        Expansion *expansion = &sand->pockets->expansions[y * sand->grid.columns + column][kind];
        if (!expansion->cells) continue;
        const double each = (double)expansion->volume / VOLUME_UNIT / count_bits(expansion->cells);
        while (expansion->cells) {
            const int first = take_bit(&expansion->cells);
            int length = 1;
            for (; length < LONGEST_PART && expansion->cells & bit_of(first + length); length++)
                take_bit(&expansion->cells);
            expand_at(sand, column * TILE + first + length / 2, y, each * length, kind, expansion->boiling_point);
        }
        expansion->volume = 0;
    }
}

/* A charge leaves its gas in a hollow that no survey has seen. */
static bool survey_after_blasts(Sand *sand, silt_error *error) {
    if (!sand->blast_events.count) return true;
    sleep_note_changes(sand, &sand->grid.dirty);
    const bool done = pockets_survey(sand, error);
    regions_forget(sand);
    return done;
}

bool sand_expand_gases(Sand *sand, silt_error *error) {

    TileSet *expanding = &sand->pockets->expanding;
    if (!sand->is_awake || tileset_is_empty(expanding)) return true;
    const bool done = survey_after_blasts(sand, error);
    for (int y = 0; y < sand->grid.height; y++) {
        Columns columns;
        tileset_list(expanding, y, &columns);
        for (int i = 0; i < columns.count; i++) expand_tile(sand, columns.at[i], y);
    }
    tileset_clear(expanding);
    return done;
}
