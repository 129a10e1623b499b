/* A small host program that steps and draws a world through the public library, and prints the world's hash. It uses
 * no scene or save, so it also links where SILT_BUILD_IO is off. */
#include <inttypes.h>
#include <stdio.h>

#include "picture.h"
#include "silt/silt.h"

enum { DOTS = 1000, TICKS = 30 };

int main(void) {
    const silt_setting count = {.key = "dots.count", .value = {DOTS}};
    const silt_dot_type type = {.name = "mote", .color = {255, 255, 255}, .share = 1};
    const silt_world_desc desc = {
        .dots = true, .types = &type, .type_count = 1, .settings = &count, .setting_count = 1};

    silt_error error;
    silt_world *world = silt_world_create(&desc, NULL, &error);
    bool ok = world != NULL;
    while (ok && silt_world_tick(world) < TICKS) ok = silt_world_step(world, &error);
    ok = ok && pictures_agree(world, &error);
    if (ok)
        printf("%016" PRIx64 "\n", silt_world_hash(world));
    else
        puts(error.message);
    silt_world_destroy(world);
    return !ok;
}
