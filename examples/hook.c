/* A material with a function of its own: moths that flutter toward the warmest cell that they can sense. A rule cannot
 * say that, as it cannot compare one neighbour with another. */
#include <stdio.h>

#include <silt/silt.h>

static const char scene[] =
    "materials: [{name: moth, family: organic, color: '#e8dcb0', conductivity: 0},\n"
    "            {name: lamp, family: static, temperature: 300, holds: true}]\n"
    "sand:\n"
    "  size: [24, 12]\n"
    "  paint: [{rect: [0, 0, 24, 12], material: moth, fill: 0.1}, {circle: [12, 6, 1], material: lamp}]\n";

static int sign(int number) { return (number > 0) - (number < 0); }

static bool flutter(silt_site *site, void *user) {
    (void)user;
    int to_x = (int)(silt_site_random(site, 0) * 3) - 1;
    int to_y = (int)(silt_site_random(site, 1) * 3) - 1;
    float warmest = 50;
    for (int dy = -SILT_HOOK_REACH; dy <= SILT_HOOK_REACH; dy++)
        for (int dx = -SILT_HOOK_REACH; dx <= SILT_HOOK_REACH; dx++) {
            silt_cell cell = silt_site_cell(site, dx, dy);
            if (cell.temperature > warmest) {
                warmest = cell.temperature;
                to_x = sign(dx);
                to_y = sign(dy);
            }
        }
    bool can_move = silt_site_move(site, to_x, to_y);
    return can_move || warmest <= 50; /* idle once it is as near to a lamp as it can get */
}

int main(void) {
    silt_error error;
    silt_world *world = silt_world_from_text(scene, NULL, &error);
    bool fine = world && silt_world_set_hook(world, silt_material_find(world, "moth"),
                                             &(silt_hook){"flutter", flutter, NULL}, &error);
    while (fine && silt_sand_awake(world) && silt_world_tick(world) < 10000) fine = silt_world_step(world, &error);
    if (!fine) fprintf(stderr, "%s\n", error.message);

    for (int y = 0; fine && y < 12; y++) {
        for (int x = 0; x < 24; x++) {
            silt_material_id id = silt_sand_cell(world, x, y).material;
            putchar(id == SILT_EMPTY ? '.' : silt_material_get(world, id)->name[0]);
        }
        putchar('\n');
    }
    silt_world_destroy(world);
    return !fine;
}
