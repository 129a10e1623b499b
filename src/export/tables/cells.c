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

/* The end of a row: ",Y,MATERIAL,TEMPERATURE\n". */
typedef struct RowEnd {
    char text[sizeof(CsvField) + 2 * sizeof(NumberText)];
} RowEnd;

static RowEnd format_row_end(const silt_world *world, int32_t y, const silt_cell *cell) {
    RowEnd end;
    snprintf(end.text, sizeof end.text, ",%d,%s,%s\n", (int)y,
             csv_field(silt_material_get(world, cell->material)->name).text,
             format_double_exact(cell->temperature).text);
    return end;
}

/* Neighbours are mostly alike, so the end of a row is formatted again only when it changes. */
static void put_span(silt_output *output, const silt_world *world, silt_rect span) {
    silt_cell cells[SPAN];
    silt_sand_read(world, span, cells);
    const silt_cell *previous = NULL;
    RowEnd end;
    for (int32_t i = 0; i < span.width; i++) {
        const silt_cell *cell = &cells[i];
        if (cell->material == SILT_EMPTY) continue;
        if (!previous || cell->material != previous->material || cell->temperature != previous->temperature)
            end = format_row_end(world, span.y, cell);
        previous = cell;
        put_whole(output, (uint64_t)span.x + (uint64_t)i);
        put_literal(output, end.text);
    }
}

bool silt_write_cells(silt_output *output, const silt_world *world, silt_error *error) {
    assert(output && world);
    put_literal(output, "x,y,material,temperature\n");
    if (!silt_world_has_sand(world)) return output_ok(output, error);
    silt_rect grid = silt_sand_bounds(world);
    for (int32_t y = 0; y < grid.height && output_ok(output, NULL); y++)
        for (int32_t x = 0; x < grid.width; x += SPAN)
            put_span(output, world, (silt_rect){x, y, min_int(grid.width - x, SPAN), 1});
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
