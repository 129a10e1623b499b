/* Tables with a row for each dot: at one time, and over time. */
#include <assert.h>

#include "core/memory.h"
#include "io/output/format.h"
#include "silt/dots.h"
#include "silt/world.h"

#define COLUMNS "id,x,y,vx,vy,mass,radius,type,energy\n"

static void put_dot(silt_output *output, const silt_world *world, const silt_dot *dot, bool with_tick) {
    const double numbers[] = {dot->x, dot->y, dot->vx, dot->vy, dot->mass, dot->radius};
    char line[(LENGTH(numbers) + 3) * FORMAT_NUMBER_ROOM + FORMAT_FIELD_ROOM], *at = line;
    if (with_tick) {
        at = format_whole(at, silt_world_tick(world));
        *at++ = ',';
    }
    at = format_whole(at, dot->id);
    for (size_t i = 0; i < LENGTH(numbers); i++) {
        *at++ = ',';
        at = format_real(at, numbers[i]);
    }
    *at++ = ',';
    at = format_csv_field(at, silt_dot_type_get(world, dot->type)->name);
    *at++ = ',';
    at = format_real(at, dot->energy);
    *at++ = '\n';
    stream_put(output, line, (size_t)(at - line));
}

static bool write_rows(silt_output *output, const silt_world *world, bool with_tick, silt_error *error) {
    size_t count = silt_dot_count(world);
    if (!count || !stream_ok(output, NULL)) return stream_ok(output, error);
    silt_dot *dots = memory_get(&output->allocator, count, sizeof *dots, "the table of dots", &output->failure);
    if (!dots) return stream_ok(output, error);
    silt_dots_read(world, dots);
    for (size_t i = 0; i < count && stream_ok(output, NULL); i++) put_dot(output, world, &dots[i], with_tick);
    memory_release(&output->allocator, dots);
    return stream_ok(output, error);
}

bool silt_write_dots(silt_output *output, const silt_world *world, silt_error *error) {
    assert(output && world);
    put_literal(output, COLUMNS);
    return write_rows(output, world, false, error);
}

bool silt_write_track_header(silt_output *output, silt_error *error) {
    assert(output);
    put_literal(output, "tick," COLUMNS);
    return stream_ok(output, error);
}

bool silt_write_track_rows(silt_output *output, const silt_world *world, silt_error *error) {
    assert(output && world);
    return write_rows(output, world, true, error);
}
