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

int check_main(int argc, char **argv) {
    Words files;
    int status;
    if (!options_parse(&usage, (const OptionGroup[]){{0}}, argc - 2, argv + 2, &files, &status)) return status;
    for (size_t i = 0; i < files.count; i++) {
        int file_status;
        silt_scene *scene = launch_scene(&(Launch){.source = files.items[i]}, &file_status);
        if (scene)
            printf("%s: ok\n", files.items[i]);
        else
            status = STATUS_FAILED;
        fflush(stdout); /* keeps the verdicts in order where both streams go to one log */
        silt_scene_destroy(scene);
    }
    return status;
}
