/* silt-play: the program behind `silt play`. It is apart from `silt` so that the other commands need no SDL. */
#include <stdio.h>

#include "play/window/loop.h"

static int play_in(Window *window, const Launch *launch) {
    int status = STATUS_DONE;
    window->workspace =
        workspace_create(&window->session, launch, window_display_shape(), &window->preferences, &status);
    if (!window->workspace) return status;
    window->toolbox = toolbox_create(&window->session);
    if (window->toolbox) {
        workspace_use_toolbox(window->workspace, window->toolbox);
        window_show(window);
        loop_run(window);
        if (window->has_lost_device) fprintf(stderr, "silt: the graphics device has stopped working\n");
        if (!workspace_rescue(window->workspace) || window->has_lost_device) status = STATUS_FAILED;
        toolbox_destroy(window->toolbox);
    } else {
        fprintf(stderr, "silt: there is not enough memory to open the window\n");
        status = STATUS_FAILED;
    }
    workspace_destroy(window->workspace);
    return status;
}

static int play(const Launch *launch) {
    Window window = {.session = {.runtime = launch_runtime(launch), .speed = 1}, .preferences = {.interface_scale = 1}};
    silt_error error;
    int status = window_open(&window, &error) ? play_in(&window, launch) : report_error(&error);
    session_release(&window.session);
    window_close(&window);
    return status;
}

int main(int argc, char **argv) {
    Launch launch = {0};
    int status = STATUS_DONE;
    if (launch_parse_play(&launch, argc - 1, argv + 1, &status)) status = play(&launch);
    launch_release(&launch);
    return status;
}
