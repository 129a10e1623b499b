/* What has lost its hold. The cost is in line with the damage, and with the smaller side of a cut:
 *
 *   - Most lost cells part nothing, as their eight neighbours show. They are dropped at once.
 *   - From the ground beside each remaining *wound*, floods set out with a small budget, which grows in rounds. A flood
 *     ends at an anchor; or runs out of cells, and has then found a whole part; or meets another.
 *   - Where there is no anchor, the last flood that is left need only outgrow the other parts.
 *
 * The parts that touch an anchor stay. If none did, and no lost cell either, the largest stays, unless it is organic.
 */
#include "sand/solids.h"

enum {
    FIRST_BUDGET = 12, /* in spans */
    BUDGET_GROWTH = 4,
    WIDEST_SEARCH = 400, /* with more, a flood heads down for an anchor and does not look round for a way back */

    /* A part is organic if more than one cell in so many is, as in a tree with its trunk. A larger part than so many
     * spans is judged by those. */
    ORGANIC_PARTS = 4,
    ORGANIC_SAMPLE = 700
};

/* One piece of ground that has been wounded. The parts that have been found are the pieces from `first_part` on. They
 * are not held until the end. */
typedef struct Search {
    Sand *sand;
    Structure *structure;
    silt_error *error;
    size_t first_part;
    bool has_anchor;

    /* Of the floods of this round that used up their budget and met no other. */
    int undecided;
    size_t undecided_cells; /* of the last */
} Search;

static uint64_t lost_cells(const Sand *sand, int column, int y) { return structure_tile(sand, column, y)->lost; }

static uint64_t hanging_cells(const Sand *sand, int column, int y) {
    const StructureTile *tile = structure_tile(sand, column, y);
    return tile->held & ~tile->fixed;
}

static uint64_t former_cells(const StructureTile *tile) { return (tile->held & ~tile->fixed) | tile->lost; }

static unsigned former_cells_near(const Sand *sand, int x, int y) {
    const StructureTile *tile = structure_tile(sand, column_of(x - 1), y);
    const int first = (x - 1) & 63;
    return (former_cells(tile) >> first | former_cells(tile + 1) << (63 - first) << 1) & 7;
}

/* One after another, so that each is judged with those before it gone. */
static void drop_harmless(const Sand *sand, int column, int y) {
    StructureTile *tile = structure_tile(sand, column, y);
    const Span all = {tile->lost & ~tile->fixed, (int16_t)column, (int16_t)y};
    const bool is_near_anchor = all.cells && structure_touches(sand, all).anchor;
    for (uint64_t cells = all.cells; cells;) {
        const int x = column * TILE + take_bit(&cells);
        const unsigned ring = ring_of_rows(former_cells_near(sand, x, y - 1), former_cells_near(sand, x, y),
                                           former_cells_near(sand, x, y + 1));
        if (ring_groups(ring) <= 1 && !(is_near_anchor && structure_touches(sand, span_at(x, y)).anchor))
            tile->lost ^= bit_of(x);
    }
}

static Flood *start_flood(const Search *search, FloodMask *within, FloodOrder order, Span seed) {
    Flood *flood = &search->structure->flood;
    flood->within = within;
    flood->box = sand_box(search->sand);
    flood->order = order;
    flood->crosses_corners = true;
    flood_begin(flood, search->sand, seed, search->error);
    return flood;
}

/* Takes the wound that holds these cells into the search, with the ground beside it as seeds. */
static bool open_wound(Search *search, Span seed) {
    Sand *sand = search->sand;
    Flood *flood = start_flood(search, lost_cells, NEAREST_FIRST, seed);
    bool done = true;
    for (Span span; done && flood_next(flood, &span);) {
        StructureTile *tile = structure_tile(sand, span.column, span.y);
        search->has_anchor |= span.cells & tile->fixed || structure_touches(sand, span).anchor;
        tile->lost &= ~span.cells;
        Span around[MAX_SPANS_AROUND];
        for (int i = spans_around(sand, span, true, around); done && i-- > 0;)
            done = spans_add(sand, &search->structure->seeds, around[i].column, around[i].y,
                             around[i].cells & hanging_cells(sand, around[i].column, around[i].y), search->error);
    }
    return flood_end(flood) && done;
}

static const Span *spans_of(const Search *search, const Piece *part) {
    return search->structure->piece_spans.items + part->first_span;
}

/* Other wounds on it belong to the same piece. */
static bool add_part(Search *search) {
    Structure *structure = search->structure;
    const Spans *region = &structure->flood.region;
    if (!structure_add_piece(search->sand, PIECE_CUT_OFF, region->items, region->count, true, search->error))
        return false;
    const Piece part = structure->pieces.items[structure->pieces.count - 1];
    const Span *spans = spans_of(search, &part);
    for (size_t i = 0; i < part.span_count; i++)
        structure_tile(search->sand, spans[i].column, spans[i].y)->held &= ~spans[i].cells;
    for (size_t i = 0; i < part.span_count; i++) {
        Span around[MAX_SPANS_AROUND];
        for (int j = spans_around(search->sand, spans[i], true, around); j-- > 0;)
            if (around[j].cells & lost_cells(search->sand, around[j].column, around[j].y) &&
                !open_wound(search, around[j]))
                return false;
    }
    return true;
}

static bool mark_region(const Search *search, bool is_anchored) {
    Structure *structure = search->structure;
    const Spans *region = &structure->flood.region;
    for (const Span *span = region->items; span < list_end(region); span++) {
        if (!list_push(&search->sand->runtime.allocator, is_anchored ? &structure->anchored : &structure->undecided,
                       *span, search->error))
            return false;
        StructureTile *tile = structure_tile(search->sand, span->column, span->y);
        *(is_anchored ? &tile->anchored : &tile->undecided) |= span->cells;
    }
    return true;
}

static bool explore(Search *search, Span seed, size_t budget) {
    Flood *flood = start_flood(search, hanging_cells, budget > WIDEST_SEARCH ? DOWNWARD_FIRST : NEAREST_FIRST, seed);
    bool is_anchored = false, has_met = false;
    for (Span span; !is_anchored && !has_met && flood->region.count < budget && flood_next(flood, &span);) {
        const StructureTile *tile = structure_tile(search->sand, span.column, span.y);
        has_met = span.cells & tile->undecided;
        is_anchored = span.cells & tile->anchored || structure_touches(search->sand, span).anchor;
    }
    if (!flood_end(flood)) return false;
    search->has_anchor |= is_anchored;
    if (is_anchored || has_met) return mark_region(search, is_anchored);
    if (flood->region.count < budget) return add_part(search);
    search->undecided++;
    search->undecided_cells = spans_count_cells(flood->region.items, flood->region.count);
    return mark_region(search, false);
}

static void clear_marks(const Sand *sand, Spans *marked, bool are_anchored) {
    for (const Span *span = marked->items; span < list_end(marked); span++) {
        StructureTile *tile = structure_tile(sand, span->column, span->y);
        *(are_anchored ? &tile->anchored : &tile->undecided) = 0;
    }
    marked->count = 0;
}

static uint64_t unexplored_cells(const Sand *sand, Span span) {
    const StructureTile *tile = structure_tile(sand, span.column, span.y);
    return span.cells & tile->held & ~(tile->undecided | tile->anchored);
}

static bool run_round(Search *search, size_t budget) {
    const Spans *seeds = &search->structure->seeds;
    search->undecided = 0;
    for (size_t i = 0; i < seeds->count; i++)
        for (Span seed = seeds->items[i]; (seed.cells = unexplored_cells(search->sand, seed));)
            if (!explore(search, span_first(seed), budget)) return false;
    return true;
}

static const Piece *largest_part(const Search *search) {
    const Piece *largest = NULL;
    for (size_t i = search->first_part; i < search->structure->pieces.count; i++) {
        const Piece *part = &search->structure->pieces.items[i];
        if (!largest || part->cells > largest->cells) largest = part;
    }
    return largest;
}

static bool is_organic(const Sand *sand, const Span *spans, size_t count) {
    return ORGANIC_PARTS * count_organic(sand, spans, count) > spans_count_cells(spans, count);
}

static bool is_decided(const Search *search) {
    if (search->undecided != 1 || search->has_anchor) return search->undecided == 0;
    const Piece *largest = largest_part(search);
    const Spans *seen = &search->structure->undecided;
    return !largest || (search->undecided_cells > largest->cells && seen->count >= ORGANIC_SAMPLE &&
                        !is_organic(search->sand, seen->items, seen->count));
}

/* A plant that stands balanced on powder has nowhere to fall. It keeps its roots, so a meadow that is grazed does not
 * turn into bodies. */
static bool is_rooted(const Search *search, const Piece *part) {
    const Span *spans = spans_of(search, part);
    int64_t moment = 0, left = INT32_MAX, right = -1;
    for (const Span *span = spans; span < spans + part->span_count; span++) {
        const uint64_t roots = span->cells & tile_powder(grid_tile(&search->sand->grid, span->column, span->y + 1));
        for (uint64_t cells = span->cells; cells;) {
            const int x = span->column * TILE + take_bit(&cells);
            moment += x;
            if (roots & bit_of(x) && x < left) left = x;
            if (roots & bit_of(x) && x > right) right = x;
        }
    }
    const int64_t cells = (int64_t)part->cells;
    return moment >= (left - 1) * cells && moment <= (right + 1) * cells &&
           is_organic(search->sand, spans, part->span_count);
}

/* What has been drawn where something was erased has lost nothing: it never had that hold. */
static bool is_newly_painted(const Search *search, const Piece *part) {
    for (const Span *span = spans_of(search, part); span < spans_of(search, part) + part->span_count; span++)
        if (span->cells & ~structure_tile(search->sand, span->column, span->y)->painted) return false;
    return true;
}

static const Piece *part_that_stays(const Search *search) {
    const Piece *largest = largest_part(search);
    if (search->has_anchor || search->undecided || !largest) return NULL;
    const bool has_split = search->structure->pieces.count > search->first_part + 1;
    return has_split && is_organic(search->sand, spans_of(search, largest), largest->span_count) ? NULL : largest;
}

/* Leaves in the list only the parts that fall as bodies. */
static void judge_parts(const Search *search, bool is_known) {
    Structure *structure = search->structure;
    const Piece *staying = part_that_stays(search);
    size_t kept = search->first_part;
    for (size_t i = search->first_part; i < structure->pieces.count; i++) {
        const Piece *part = &structure->pieces.items[i];
        const bool falls = is_known && part != staying && !is_newly_painted(search, part) && !is_rooted(search, part);
        const bool crumbles = falls && part->cells < MIN_BODY_CELLS;
        for (const Span *span = spans_of(search, part); span < spans_of(search, part) + part->span_count; span++) {
            structure_tile(search->sand, span->column, span->y)->held |= span->cells;
            if (crumbles) sand_crumble(search->sand, *span);
        }
        if (falls && !crumbles) structure->pieces.items[kept++] = *part;
    }
    structure->pieces.count = kept;
}

static bool search_from(Sand *sand, Span wound, silt_error *error) {
    Structure *structure = sand->structure;
    Search search = {.sand = sand, .structure = structure, .error = error, .first_part = structure->pieces.count};
    structure->seeds.count = 0;
    bool done = open_wound(&search, wound), is_known = false;
    for (size_t budget = FIRST_BUDGET; done && !is_known; budget *= BUDGET_GROWTH) {
        done = run_round(&search, budget);
        is_known = done && is_decided(&search);
        clear_marks(sand, &structure->undecided, false);
    }
    judge_parts(&search, is_known);
    return done;
}

bool structure_find_collapses(Sand *sand, silt_error *error) {
    Structure *structure = sand->structure;
    Columns columns;
    for (int y = 0; y < sand->grid.height; y++) {
        tileset_list(&structure->pending, y, &columns);
        for (int i = 0; i < columns.count; i++) drop_harmless(sand, columns.at[i], y);
    }
    bool done = true;
    for (int y = 0; done && y < sand->grid.height; y++) {
        tileset_list(&structure->pending, y, &columns);
        for (int i = 0; i < columns.count; i++)
            for (Span wound = {0, columns.at[i], (int16_t)y};
                 done && (wound.cells = lost_cells(sand, wound.column, y));)
                done = search_from(sand, span_first(wound), error);
    }
    clear_marks(sand, &structure->anchored, true);
    return done;
}
