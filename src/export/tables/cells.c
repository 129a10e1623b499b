/* The tables of cells: those in the grid, and those in flight. */
#include <assert.h>
#include <stdio.h>

#include "core/memory.h"
#include "core/number_text.h"
#include "core/numbers.h"
#include "export/format.h"
#include "silt/sand.h"

/* The grid is read this many cells at a time, so that the table of a large one needs little memory. */
enum { SPAN = 512 };

/* A grid has few materials, and neighbours of one material mostly have the same temperature. So the text that ends a
 * row, "MATERIAL,TEMPERATURE\n", is cached by material and formatted again only when it changes. */
enum { CACHED_MATERIALS = 16 };

typedef struct RowEnd {
    silt_material_id material; /* SILT_EMPTY in an entry that has not been used yet */
    float temperature;
    char text[sizeof(CsvField) + sizeof(NumberText) + 2];
} RowEnd;

static const char *row_end(RowEnd cache[CACHED_MATERIALS], const silt_world *world, const silt_cell *cell) {
    RowEnd *end = &cache[cell->material % CACHED_MATERIALS];
    if (end->material == cell->material && end->temperature == cell->temperature) return end->text;
    end->material = cell->material;
    end->temperature = cell->temperature;
    snprintf(end->text, sizeof end->text, "%s,%s\n", csv_field(silt_material_get(world, cell->material)->name).text,
             format_double_exact(cell->temperature).text);
    return end->text;
}

static void put_span(silt_output *output, const silt_world *world, silt_rect span, RowEnd cache[CACHED_MATERIALS]) {
    silt_cell cells[SPAN];
    silt_sand_read(world, span, cells);
    NumberText y;
    snprintf(y.text, sizeof y.text, ",%d,", (int)span.y);
    for (int32_t i = 0; i < span.width; i++) {
        if (cells[i].material == SILT_EMPTY) continue;
        put_whole(output, (uint64_t)span.x + (uint64_t)i);
        put_literal(output, y.text);
        put_literal(output, row_end(cache, world, &cells[i]));
    }
}

bool silt_write_cells(silt_output *output, const silt_world *world, silt_error *error) {
    assert(output && world);
    put_literal(output, "x,y,material,temperature\n");
    if (!silt_world_has_sand(world)) return output_ok(output, error);
    RowEnd cache[CACHED_MATERIALS] = {0};
    silt_rect grid = silt_sand_bounds(world);
    for (int32_t y = 0; y < grid.height && output_ok(output, NULL); y++)
        for (int32_t x = 0; x < grid.width; x += SPAN)
            put_span(output, world, (silt_rect){x, y, min_int(grid.width - x, SPAN), 1}, cache);
    return output_ok(output, error);
}

static void put_flying_cell(silt_output *output, const silt_world *world, silt_flying_cell flying) {
    const double numbers[] = {flying.x, flying.y, flying.vx, flying.vy};
    for (size_t i = 0; i < LENGTH(numbers); i++) {
        put_double(output, numbers[i]);
        put_literal(output, ",");
    }
    put_literal(output, csv_field(silt_material_get(world, flying.cell.material)->name).text);
    put_csv_double(output, flying.cell.temperature);
    put_literal(output, "\n");
}

bool silt_write_flying(silt_output *output, const silt_world *world, silt_error *error) {
    assert(output && world);
    put_literal(output, "x,y,vx,vy,material,temperature\n");
    for (size_t i = 0; i < silt_sand_flying_count(world) && output_ok(output, NULL); i++)
        put_flying_cell(output, world, silt_sand_flying_at(world, i));
    return output_ok(output, error);
}
