/* silt-play: the program behind `silt play`. It is apart from `silt` so that the other commands need no SDL. */
#include <stdio.h>

#include "front/opened.h"
#include "window/loop.h"

static bool step(void *opened, silt_error *error) { return opened_step(opened, error); }

static int play_world(Opened *opened) {
    if (!silt_world_has_sand(opened->world) && !silt_world_has_dots(opened->world)) {
        fprintf(stderr,
                "%s: there is nothing to play; the key `sand: {}` gives a scene an empty grid, and `dots: {}` an "
                "ecosystem\n",
                opened->name);
        return STATUS_FAILED;
    }
    Play play = play_start(opened->world);
    play.step = step;
    play.step_user = opened;
    silt_error error;
    return loop_run(play, *opened->title ? opened->title : opened->name, &error) ? STATUS_DONE : report_error(&error);
}

int main(int argc, char **argv) {
    Launch launch = {0};
    int status = STATUS_DONE;
    if (launch_parse_play(&launch, argc - 1, argv + 1, &status)) {
        Opened opened;
        status = opened_open(&opened, &launch);
        if (status == STATUS_DONE) status = play_world(&opened);
        opened_close(&opened);
    }
    launch_release(&launch);
    return status;
}
