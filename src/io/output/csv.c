/* Tables: the cells at one time, and the counts over time. */
#include <assert.h>
#include <string.h>

#include "core/memory.h"
#include "core/names.h"
#include "io/output/format.h"
#include "silt/sand.h"
#include "silt/world.h"

/* The grid is read this many cells at a time, so that the table of a large one needs no memory to speak of. */
enum { SPAN = 512 };

/* A material's name, made safe once for all of its cells. */
typedef struct Field {
    size_t length;
    char text[FORMAT_FIELD_ROOM];
} Field;

static Field field_of(const char *name) {
    Field field = {0};
    field.length = (size_t)(format_csv_field(field.text, name) - field.text);
    return field;
}

static void put_span(silt_output *output, const silt_world *world, silt_rect span, const Field *names) {
    silt_cell cells[SPAN];
    silt_sand_read(world, span, cells);
    for (int32_t i = 0; i < span.width; i++) {
        if (cells[i].material == SILT_EMPTY) continue;
        const Field *name = &names[cells[i].material];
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
    Field *names = memory_get(&output->allocator, count, sizeof *names, "the table of cells", &output->failure);
    if (!names) return stream_ok(output, error);
    for (size_t id = 0; id < count; id++) names[id] = field_of(silt_material_get(world, (silt_material_id)id)->name);

    silt_rect grid = silt_sand_bounds(world);
    for (int32_t y = 0; y < grid.height && stream_ok(output, NULL); y++)
        for (int32_t x = 0; x < grid.width; x += SPAN)
            put_span(output, world, (silt_rect){x, y, grid.width - x < SPAN ? grid.width - x : SPAN, 1}, names);
    memory_release(&output->allocator, names);
    return stream_ok(output, error);
}

static size_t counted_materials(const silt_world *world) {
    return silt_world_has_sand(world) ? silt_material_count(world) : 0;
}

/* A probe that has the name of another column gives way, as `probe:NAME`. */
static void put_probe_heading(silt_output *output, const silt_world *world, const char *name) {
    bool taken = names_equal(name, "tick") || names_equal(name, "material:tick") ||
                 silt_material_find(world, name) != SILT_NO_MATERIAL;
    Field field = field_of(name);
    size_t quote = field.text[0] == '"';
    put_literal(output, quote ? ",\"" : ",");
    put_literal(output, taken ? "probe:" : "");
    stream_put(output, field.text + quote, field.length - quote);
}

bool silt_write_stats_header(silt_output *output, const silt_world *world, silt_error *error) {
    assert(output && world);
    put_literal(output, "tick");
    for (size_t id = SILT_EMPTY + 1; id < counted_materials(world); id++) {
        const char *name = silt_material_get(world, (silt_material_id)id)->name;
        Field field = field_of(name);
        /* Readers find a column by its name, so a material must not take that of the table's own. */
        put_literal(output, names_equal(name, "tick") ? ",material:" : ",");
        stream_put(output, field.text, field.length);
    }
    size_t probe_count;
    const silt_probe *probes = silt_world_probes(world, &probe_count);
    for (size_t i = 0; i < probe_count; i++) put_probe_heading(output, world, probes[i].name);
    put_literal(output, "\n");
    return stream_ok(output, error);
}

bool silt_write_stats_row(silt_output *output, const silt_world *world, silt_error *error) {
    assert(output && world);
    uint64_t counts[SILT_MAX_MATERIALS];
    size_t count = counted_materials(world);
    if (count) silt_sand_counts(world, counts);
    put_whole(output, silt_world_tick(world));
    for (size_t id = SILT_EMPTY + 1; id < count; id++) {
        put_literal(output, ",");
        put_whole(output, counts[id]);
    }
    const silt_probe *probes = silt_world_probes(world, &count);
    for (size_t i = 0; i < count; i++) {
        char text[FORMAT_NUMBER_ROOM] = ",";
        char *end = format_sixteenths(text + 1, silt_sand_cell(world, probes[i].x, probes[i].y).temperature);
        stream_put(output, text, (size_t)(end - text));
    }
    put_literal(output, "\n");
    return stream_ok(output, error);
}
