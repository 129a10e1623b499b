/* `silt check`: looks for mistakes in files without running them. */
#include <stdio.h>

#include "cli/commands.h"

#include "cli/common/launch.h"

const Usage check_usage = {
    .command = "silt check",
    .operands = "FILE...",
    .operand_kind = VALUE_FILE,
    .min_operands = 1,
    .max_operands = SIZE_MAX,
    .about = "Read each scene, file of materials, save or recording, and report a mistake in it.\n"
             "FILE may be - for standard input. Exits with 1 if any is wrong.",
    .examples = "  silt check my-scene.yaml my-materials.yaml",
};

/* Makes the world and destroys it. Its start commands are left out: the reader has checked them, and without them only
 * the border of the grid touches memory. */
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

static bool check_source(const WorldSource *source, const char *path) {
    const OpenOptions options = launch_open_options(&(Launch){.threads.value = 1});
    silt_error error = {0};
    if (world_source_is_scene(source)) {
        silt_scene *scene = read_source_scene(source, &options, &error);
        if (!scene) report_error(&error);
        bool is_valid = scene && can_be_made(scene, path);
        silt_scene_destroy(scene);
        return is_valid;
    }
    OpenedWorld opened;
    bool is_valid = opened_world_open(&opened, source, &options, &error);
    if (!is_valid) report_error(&error);
    opened_world_close(&opened);
    return is_valid;
}

static bool check_file(const char *path) {
    WorldSource source;
    silt_error error = {0};
    bool is_read = source_read(&source, path, &error);
    if (!is_read) report_error(&error);
    bool is_valid = is_read && check_source(&source, path);
    world_source_release(&source);
    return is_valid;
}

int check_main(int argc, char **argv) {
    Words files;
    int status;
    if (!options_parse(&check_usage, NULL, argc - 2, argv + 2, &files, &status)) return status;
    for (size_t i = 0; i < files.count; i++) {
        if (check_file(files.items[i]))
            printf("%s: ok\n", files.items[i]);
        else
            status = STATUS_FAILED;
        fflush(stdout); /* keeps the verdicts in order where both streams go to one log */
    }
    return status;
}
