/* silt-play: the program behind `silt play`. It is apart from `silt` so that the other commands need no SDL. */
#include <stdio.h>
#include <string.h>

#include "front/launch.h"
#include "window/loop.h"

static int play_scene(const Launch *launch, const silt_scene *scene) {
    const char *source = strcmp(launch->source, "-") == 0 ? "standard input" : launch->source;
    if (!silt_scene_desc(scene)->sand && !silt_scene_desc(scene)->dots) {
        fprintf(stderr,
                "%s: there is nothing to play; the key `sand: {}` gives a scene an empty grid, and `dots: {}` an "
                "ecosystem\n",
                source);
        return STATUS_FAILED;
    }
    const char *title = silt_scene_title(scene);
    silt_runtime runtime = launch_runtime(launch);
    silt_error error;
    silt_world *world = silt_world_create(silt_scene_desc(scene), &runtime, &error);
    bool played = world && loop_run(world, *title ? title : source, &error);
    silt_world_destroy(world);
    return played ? STATUS_DONE : report_error(&error);
}

int main(int argc, char **argv) {
    Launch launch = {0};
    int status = STATUS_DONE;
    if (launch_parse_play(&launch, argc - 1, argv + 1, &status)) {
        silt_scene *scene = launch_scene(&launch, &status);
        if (scene) status = play_scene(&launch, scene);
        silt_scene_destroy(scene);
    }
    launch_release(&launch);
    return status;
}
