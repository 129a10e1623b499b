/* The tables of cells: those in the grid, those in flight and those of bodies. */
#include <assert.h>
#include <stdio.h>

#include "core/memory.h"
#include "core/number_text.h"
#include "core/numbers.h"
#include "export/format.h"
#include "silt/body.h"

/* The grid is read this many cells at a time, so that the table of a large one needs little memory. */
enum { SPAN = 512 };

/* A grid has few materials, and neighbours of one material mostly have the same temperature. So the text
 * "MATERIAL,TEMPERATURE" is cached by material, and formatted again only when it changes. */
enum { CACHED_MATERIALS = 16 };

typedef struct CellText {
    silt_material_id material; /* SILT_EMPTY in an entry that has not been used yet */
    float temperature;
    char text[sizeof(CsvField) + sizeof(NumberText) + 2];
} CellText;

typedef struct CellTable {
    silt_output *output;
    const silt_world *world;
    CellText cache[CACHED_MATERIALS];
} CellTable;

static const char *cell_text(CellTable *table, const silt_cell *cell) {
    CellText *cached = &table->cache[cell->material % CACHED_MATERIALS];
    if (cached->material == cell->material && cached->temperature == cell->temperature) return cached->text;
    cached->material = cell->material;
    cached->temperature = cell->temperature;
    snprintf(cached->text, sizeof cached->text, "%s,%s",
             csv_field(silt_material_get(table->world, cell->material)->name).text,
             format_double_exact(cell->temperature).text);
    return cached->text;
}

/* Most pairs are zeros, which need no formatting. */
static void put_csv_pair(silt_output *output, double first, double second) {
    if (first == 0 && second == 0) {
        put_literal(output, ",0,0");
        return;
    }
    put_csv_double(output, first);
    put_csv_double(output, second);
}

/* A cell of the grid is given as a flying one too, with `is_flying` false. */
static void put_cell(CellTable *table, const silt_flying_cell *cell, bool is_flying, silt_body_id body) {
    silt_output *output = table->output;
    put_whole(output, (uint64_t)cell->x);
    put_literal(output, ",");
    put_whole(output, (uint64_t)cell->y);
    put_literal(output, ",");
    put_literal(output, cell_text(table, &cell->cell));
    put_csv_pair(output, cell->vx, cell->vy);
    put_literal(output, is_flying ? ",1," : ",0,");
    put_whole(output, cell->cell.aux);
    put_csv_whole(output, body);
    silt_electricity electricity = {0};
    if (!is_flying) electricity = silt_sand_electricity(table->world, (int32_t)cell->x, (int32_t)cell->y);
    put_csv_pair(output, electricity.voltage, electricity.current);
    const char *dye = silt_dye_name(silt_cell_dye(table->world, cell->cell));
    put_literal(output, ",");
    put_literal(output, dye ? dye : "");
    put_literal(output, "\n");
}

static void put_span(CellTable *table, silt_rect span) {
    silt_cell cells[SPAN];
    silt_sand_read(table->world, span, cells);
    for (int32_t i = 0; i < span.width; i++) {
        if (cells[i].material == SILT_EMPTY) continue;
        silt_flying_cell cell = {.cell = cells[i], .x = span.x + i, .y = span.y};
        silt_sand_velocity(table->world, span.x + i, span.y, &cell.vx, &cell.vy);
        put_cell(table, &cell, false, silt_sand_body(table->world, span.x + i, span.y));
    }
}

/* The cells of a body that have no position in the grid. */
static void put_hidden_cells(CellTable *table, size_t index) {
    silt_output *output = table->output;
    const size_t count = silt_body_cells(table->world, index, NULL, 0);
    silt_body_cell *cells =
        memory_get(&output->allocator, count, sizeof *cells, "the cells of a body", &output->failure);
    if (!cells) return;
    silt_body_cells(table->world, index, cells, count);
    const silt_body_id id = silt_body_at(table->world, index).id;
    for (size_t i = 0; i < count; i++) {
        if (!cells[i].is_hidden) continue;
        const silt_flying_cell cell = {
            .cell = cells[i].cell, .x = cells[i].x, .y = cells[i].y, .vx = cells[i].vx, .vy = cells[i].vy};
        put_cell(table, &cell, true, cells[i].is_cargo ? SILT_NO_BODY : id);
    }
    memory_release(&output->allocator, cells);
}

bool silt_write_cells(silt_output *output, const silt_world *world, silt_error *error) {
    assert(output && world);
    put_literal(output, "x,y,material,temperature,vx,vy,flying,aux,body,voltage,current,dye\n");
    if (!silt_world_has_sand(world)) return output_ok(output, error);
    CellTable table = {.output = output, .world = world};
    silt_rect grid = silt_sand_bounds(world);
    for (int32_t y = 0; y < grid.height && output_ok(output, NULL); y++)
        for (int32_t x = 0; x < grid.width; x += SPAN)
            put_span(&table, (silt_rect){x, y, min_int(grid.width - x, SPAN), 1});
    for (size_t i = 0; i < silt_sand_flying_count(world) && output_ok(output, NULL); i++) {
        const silt_flying_cell flying = silt_sand_flying_at(world, i);
        put_cell(&table, &flying, true, SILT_NO_BODY);
    }
    for (size_t i = 0; i < silt_body_count(world) && output_ok(output, NULL); i++) put_hidden_cells(&table, i);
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
