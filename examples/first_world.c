/* A first world: sand falls into a pool, and sinks. */
#include <silt/silt.h>

#include <stdio.h>

static const char scene[] = "sand:\n"
                            "  size: [64, 48]\n"
                            "  paint:\n"
                            "    - {rect: [0, 36, 64, 12], material: water}\n"
                            "    - {circle: [32, 10, 6], material: sand}\n";

int main(void) {
    silt_error error;
    silt_world *world = silt_world_from_text(scene, NULL, &error);
    bool ok = world != NULL;
    for (int tick = 0; ok && tick < 5 * SILT_TICKS_PER_SECOND; tick++) ok = silt_world_step(world, &error);

    if (ok)
        printf("On the floor lies %s.\n", silt_material_get(world, silt_sand_cell(world, 32, 47).material)->name);
    else
        fprintf(stderr, "%s\n", error.message);
    silt_world_destroy(world);
    return ok ? 0 : 1;
}
