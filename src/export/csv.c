/* The tables of cells: those in the grid, and those in flight. */
#include <assert.h>
#include <string.h>

#include "core/memory.h"
#include "export/format.h"
#include "silt/sand.h"

/* The grid is read this many cells at a time, so that the table of a large one needs no memory to speak of. */
enum { SPAN = 512 };

/* A material's name, made safe once for all of its cells. */
typedef struct Name {
    size_t length;
    char text[FORMAT_FIELD_ROOM];
} Name;

static Name name_of(const char *name) {
    Name safe = {0};
    safe.length = (size_t)(format_csv_field(safe.text, name) - safe.text);
    return safe;
}

static void put_span(silt_output *output, const silt_world *world, silt_rect span, const Name *names) {
    silt_cell cells[SPAN];
    silt_sand_read(world, span, cells);
    for (int32_t i = 0; i < span.width; i++) {
        if (cells[i].material == SILT_EMPTY) continue;
        const Name *name = &names[cells[i].material];
        char line[3 * FORMAT_NUMBER_ROOM + FORMAT_FIELD_ROOM];
        char *at = format_whole(line, (uint64_t)span.x + (uint64_t)i);
        *at++ = ',';
        at = format_whole(at, (uint64_t)span.y);
        *at++ = ',';
        memcpy(at, name->text, name->length);
        at += name->length;
        *at++ = ',';
        at = format_sixteenths(at, cells[i].temperature);
        *at++ = '\n';
        stream_put(output, line, (size_t)(at - line));
    }
}

bool silt_write_cells(silt_output *output, const silt_world *world, silt_error *error) {
    assert(output && world);
    put_literal(output, "x,y,material,temperature\n");
    if (!silt_world_has_sand(world) || !stream_ok(output, NULL)) return stream_ok(output, error);

    size_t count = silt_material_count(world);
    Name *names = memory_get(&output->allocator, count, sizeof *names, "the table of cells", &output->failure);
    if (!names) return stream_ok(output, error);
    for (size_t id = 0; id < count; id++) names[id] = name_of(silt_material_get(world, (silt_material_id)id)->name);

    silt_rect grid = silt_sand_bounds(world);
    for (int32_t y = 0; y < grid.height && stream_ok(output, NULL); y++)
        for (int32_t x = 0; x < grid.width; x += SPAN)
            put_span(output, world, (silt_rect){x, y, grid.width - x < SPAN ? grid.width - x : SPAN, 1}, names);
    memory_release(&output->allocator, names);
    return stream_ok(output, error);
}

static void put_flying_cell(silt_output *output, const silt_world *world, silt_flying_cell flying) {
    const double numbers[] = {flying.x, flying.y, flying.vx, flying.vy};
    char line[(LENGTH(numbers) + 2) * FORMAT_NUMBER_ROOM + FORMAT_FIELD_ROOM], *at = line;
    for (size_t i = 0; i < LENGTH(numbers); i++) {
        at = format_real(at, numbers[i]);
        *at++ = ',';
    }
    at = format_csv_field(at, silt_material_get(world, flying.cell.material)->name);
    *at++ = ',';
    at = format_sixteenths(at, flying.cell.temperature);
    *at++ = '\n';
    stream_put(output, line, (size_t)(at - line));
}

bool silt_write_flying(silt_output *output, const silt_world *world, silt_error *error) {
    assert(output && world);
    put_literal(output, "x,y,vx,vy,material,temperature\n");
    for (size_t i = 0; i < silt_sand_flying_count(world) && stream_ok(output, NULL); i++)
        put_flying_cell(output, world, silt_sand_flying_at(world, i));
    return stream_ok(output, error);
}
