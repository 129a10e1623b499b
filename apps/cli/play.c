/* `silt play`: executes the program `silt-play`, so that `silt` itself can start on a machine without SDL. */
#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "cli/commands.h"
#include "cli/common/launch.h"

static const char player_name[] = "silt-play";

enum { PLAYER_PATH_BYTES = PATH_MAX + sizeof player_name };

/* Handles --help and a wrong command line here too, because `silt-play` may not have been built. */
static bool command_line_is_right(int count, char *const *words, int *status) {
    char **copy = (char **)calloc((size_t)count + 1, sizeof *copy); /* the parser reorders what it is given */
    if (!copy) {
        *status = report_no_memory();
        return false;
    }
    for (int i = 0; i < count; i++) copy[i] = words[i];
    Launch launch = {0};
    bool right = launch_parse_play(&launch, count, copy, status);
    launch_release(&launch);
    free((void *)copy);
    return right;
}

/* Looks in the folder of this executable, following symbolic links. If that folder is unknown, the result is a bare
 * name, which is searched for on the PATH as `silt` was. */
static void find_player(const char *started_as, char path[PLAYER_PATH_BYTES]) {
    char self[PATH_MAX];
    bool found = realpath("/proc/self/exe", self) || (strchr(started_as, '/') && realpath(started_as, self));
    int folder_length = found ? (int)(strrchr(self, '/') - self) + 1 : 0;
    snprintf(path, PLAYER_PATH_BYTES, "%.*s%s", folder_length, found ? self : "", player_name);
}

int play_main(int argc, char **argv) {
    int status;
    if (!command_line_is_right(argc - 2, argv + 2, &status)) return status;

    static char player[PLAYER_PATH_BYTES];
    find_player(argv[0], player);
    argv[1] = player;
    execvp(player, argv + 1);
    if (errno == ENOENT)
        fprintf(stderr,
                "silt play: this copy of Silt has no window: %s is missing.\n"
                "It is built where SDL3 is found: install SDL3 or micromamba, and run 'make' again.\n"
                "'silt run SCENE --png out.png' needs no window.\n",
                player);
    else
        fprintf(stderr, "silt play: cannot start %s: %s\n", player, strerror(errno));
    return STATUS_FAILED;
}
