/* The table of rigid bodies. */
#include <assert.h>

#include "core/memory.h"
#include "export/format.h"
#include "silt/body.h"

static void put_body(silt_output *output, silt_body body) {
    const double numbers[] = {body.x, body.y, body.angle, body.vx, body.vy, body.spin, body.mass};
    put_whole(output, body.id);
    put_csv_name(output, body.name);
    for (size_t i = 0; i < LENGTH(numbers); i++) put_csv_double(output, numbers[i]);
    put_csv_whole(output, body.cells);
    put_literal(output, "\n");
}

bool silt_write_bodies(silt_output *output, const silt_world *world, silt_error *error) {
    assert(output && world);
    put_literal(output, "id,name,x,y,angle,vx,vy,spin,mass,cells\n");
    for (size_t i = 0; i < silt_body_count(world) && output_ok(output, NULL); i++)
        put_body(output, silt_body_at(world, i));
    return output_ok(output, error);
}
