/* `silt check`: reads files, and runs nothing. */
#include <stdio.h>
#include <stdlib.h>

#include "cli/commands.h"
#include "cli/common/opened.h"

static const Usage usage = {
    .command = "silt check",
    .operands = "FILE...",
    .min_operands = 1,
    .max_operands = SIZE_MAX,
    .about = "Read each scene, file of materials, save or recording, and report a mistake in it.\n"
             "FILE may be - for standard input. Exits with 1 if any is wrong.",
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

static bool is_sound(const char *path) {
    const Launch launch = {.source = path, .threads.value = 1};
    Source source;
    silt_error error = {0};
    int status = STATUS_FAILED;
    if (!source_read(&source, path, &error)) {
        report_error(&error);
    } else if (source.kind == SILT_FILE_OTHER) {
        silt_scene *scene = launch_scene_from(&launch, &source, &status);
        if (scene && !can_be_made(scene, path)) status = STATUS_FAILED;
        silt_scene_destroy(scene);
    } else {
        Opened opened;
        status = opened_load(&opened, &launch, &source);
        opened_close(&opened);
    }
    free(source.bytes);
    return status == STATUS_DONE;
}

int check_main(int argc, char **argv) {
    Words files;
    int status;
    if (!options_parse(&usage, (const OptionGroup[]){{0}}, argc - 2, argv + 2, &files, &status)) return status;
    for (size_t i = 0; i < files.count; i++) {
        if (is_sound(files.items[i]))
            printf("%s: ok\n", files.items[i]);
        else
            status = STATUS_FAILED;
        fflush(stdout); /* keeps the verdicts in order where both streams go to one log */
    }
    return status;
}
