/* `silt check`: reads files, and runs nothing. */
#include <stdio.h>

#include "commands.h"
#include "front/launch.h"

static const Usage usage = {
    .command = "silt check",
    .operands = "FILE...",
    .min_operands = 1,
    .max_operands = SIZE_MAX,
    .about = "Read each scene or file of materials, and report a mistake in it as\n"
             "file:line:column. FILE may be - for standard input. Exits with 1 if any is wrong.",
    .examples = "  silt check my-scene.yaml my-materials.yaml",
};

/* Makes the world and drops it. The strokes are left out: reading checked them, and without them no page of the grid is
 * touched but its rim. */
static bool can_be_made(const silt_scene *scene, const char *name) {
    silt_world_desc desc = *silt_scene_desc(scene);
    desc.start_count = 0;
    silt_error error = {0};
    silt_world *world = silt_world_create(&desc, &(silt_runtime){.threads = 1}, &error);
    if (!world) {
        fprintf(stderr, "%s: %s\n", name, error.message);
        return false;
    }
    silt_world_destroy(world);
    return true;
}

int check_main(int argc, char **argv) {
    Words files;
    int status;
    if (!options_parse(&usage, (const OptionGroup[]){{0}}, argc - 2, argv + 2, &files, &status)) return status;
    for (size_t i = 0; i < files.count; i++) {
        int file_status;
        silt_scene *scene = launch_scene(&(Launch){.source = files.items[i]}, &file_status);
        if (scene && can_be_made(scene, files.items[i]))
            printf("%s: ok\n", files.items[i]);
        else
            status = STATUS_FAILED;
        fflush(stdout); /* keeps the verdicts in order where both streams go to one log */
        silt_scene_destroy(scene);
    }
    return status;
}
