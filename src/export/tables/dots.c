/* Tables with a row for each dot: at one time, and over time. */
#include <assert.h>

#include "core/memory.h"
#include "export/format.h"
#include "silt/dots.h"
#include "silt/world.h"

#define COLUMNS "id,x,y,vx,vy,mass,radius,type,energy,spin,angle\n"

typedef void RowWriter(silt_output *output, const silt_world *world, const silt_dot *dot);

static void put_dot(silt_output *output, const silt_world *world, const silt_dot *dot) {
    const double numbers[] = {dot->x, dot->y, dot->vx, dot->vy, dot->mass, dot->radius};
    put_whole(output, dot->id);
    for (size_t i = 0; i < LENGTH(numbers); i++) put_csv_double(output, numbers[i]);
    put_csv_name(output, silt_dot_type_get(world, dot->type)->name);
    put_csv_double(output, dot->energy);
    put_csv_double(output, dot->spin);
    put_csv_double(output, dot->angle);
    put_literal(output, "\n");
}

static void put_tracked_dot(silt_output *output, const silt_world *world, const silt_dot *dot) {
    put_whole(output, silt_world_tick(world));
    put_literal(output, ",");
    put_dot(output, world, dot);
}

static void put_genes(silt_output *output, const silt_world *world, const silt_dot *dot) {
    put_whole(output, dot->id);
    put_csv_name(output, silt_dot_type_get(world, dot->type)->name);
    put_csv_double(output, dot->genes.speed);
    put_csv_double(output, dot->genes.sight);
    put_csv_double(output, dot->genes.size);
    for (size_t i = 0; silt_ability_name(i); i++) put_literal(output, dot->abilities >> i & 1 ? ",1" : ",0");
    put_literal(output, "\n");
}

static bool write_rows(silt_output *output, const silt_world *world, RowWriter *put_row, silt_error *error) {
    size_t count = silt_dot_count(world);
    if (!count || !output_ok(output, NULL)) return output_ok(output, error);
    silt_dot *dots = memory_get(&output->allocator, count, sizeof *dots, "the table of dots", &output->failure);
    if (!dots) return output_ok(output, error);
    silt_dots_read(world, dots);
    for (size_t i = 0; i < count && output_ok(output, NULL); i++) put_row(output, world, &dots[i]);
    memory_release(&output->allocator, dots);
    return output_ok(output, error);
}

bool silt_write_dots(silt_output *output, const silt_world *world, silt_error *error) {
    assert(output && world);
    put_literal(output, COLUMNS);
    return write_rows(output, world, put_dot, error);
}

bool silt_write_genes(silt_output *output, const silt_world *world, silt_error *error) {
    assert(output && world);
    put_literal(output, "id,type,speed,sight,size");
    for (size_t i = 0; silt_ability_name(i); i++) {
        put_literal(output, ",");
        put_literal(output, silt_ability_name(i));
    }
    put_literal(output, "\n");
    return write_rows(output, world, put_genes, error);
}

bool silt_write_track_header(silt_output *output, silt_error *error) {
    assert(output);
    put_literal(output, "tick," COLUMNS);
    return output_ok(output, error);
}

bool silt_write_track_rows(silt_output *output, const silt_world *world, silt_error *error) {
    assert(output && world);
    return write_rows(output, world, put_tracked_dot, error);
}
