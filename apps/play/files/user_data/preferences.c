#include "play/files/user_data/preferences.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_LINES = 100, MIN_WINDOW = 200, MAX_WINDOW = 16384 };
static const double min_scale = 0.5;
static const double max_scale = 4;
static const char preferences_name[] = "preferences.txt";
static const char recent_name[] = "recent.txt";
static const char solved_name[] = "solved.txt";

static FILE *open_in(const char *folder, const char *name) {
    Path path = path_join(folder, name);
    return *folder ? fopen(path.text, "r") : NULL;
}

static double number_in(const char *line, const char *key, double least, double most, double otherwise) {
    size_t length = strlen(key);
    if (strncmp(line, key, length) != 0) return otherwise;
    char *end;
    double value = strtod(line + length, &end);
    return end != line + length && value >= least && value <= most ? value : otherwise;
}

Preferences preferences_read(const char *folder) {
    Preferences kept = {.interface_scale = 1};
    FILE *file = open_in(folder, preferences_name);
    if (!file) return kept;
    char line[128];
    for (int i = 0; i < MAX_LINES && fgets(line, sizeof line, file); i++) {
        kept.interface_scale = number_in(line, "interface_scale:", min_scale, max_scale, kept.interface_scale);
        kept.muted = number_in(line, "muted:", 0, 1, kept.muted) > 0;
        kept.window_width = (int)number_in(line, "window_width:", MIN_WINDOW, MAX_WINDOW, kept.window_width);
        kept.window_height = (int)number_in(line, "window_height:", MIN_WINDOW, MAX_WINDOW, kept.window_height);
    }
    fclose(file);
    if (!kept.window_width || !kept.window_height) kept.window_width = kept.window_height = 0;
    return kept;
}

bool preferences_write(const char *folder, const Preferences *preferences, silt_error *error) {
    char text[256];
    snprintf(text, sizeof text, "interface_scale: %g\nmuted: %d\nwindow_width: %d\nwindow_height: %d\n",
             preferences->interface_scale, preferences->muted, preferences->window_width, preferences->window_height);
    Path path = path_join(folder, preferences_name);
    return !*folder || disk_write(path.text, text, strlen(text), error);
}

bool preferences_equal(const Preferences *a, const Preferences *b) {
    return a->interface_scale == b->interface_scale && a->muted == b->muted && a->window_width == b->window_width &&
           a->window_height == b->window_height;
}

void recent_read(const char *folder, Recent *recent) {
    FILE *file = open_in(folder, recent_name);
    if (!file) return;
    recent->count = 0;
    Path line;
    for (int i = 0; i < MAX_LINES && recent->count < MAX_RECENT && fgets(line.text, sizeof line.text, file); i++) {
        line.text[strcspn(line.text, "\r\n")] = '\0';
        if (*line.text == '/' && disk_exists(line.text)) recent->paths[recent->count++] = line;
    }
    fclose(file);
}

void recent_add(const char *folder, Recent *recent, const char *path) {
    Path added = path_absolute(path);
    if (!*added.text || strpbrk(added.text, "\r\n")) return;
    recent_read(folder, recent);
    int index = 0;
    while (index < recent->count && strcmp(recent->paths[index].text, added.text) != 0) index++;
    if (index == MAX_RECENT) index--;
    if (index == recent->count) recent->count++;
    memmove(recent->paths + 1, recent->paths, (size_t)index * sizeof added);
    recent->paths[0] = added;

    char text[MAX_RECENT * PATH_BYTES + 1];
    size_t size = 0;
    for (int i = 0; i < recent->count; i++)
        size += (size_t)snprintf(text + size, sizeof text - size, "%s\n", recent->paths[i].text);
    Path list = path_join(folder, recent_name);
    silt_error ignored; /* the list is only a convenience, so a failure is not reported */
    if (*folder) disk_write(list.text, text, size, &ignored);
}

void solved_read(const char *folder, Solved *solved) {
    FILE *file = open_in(folder, solved_name);
    if (!file) return;
    char text[SOLVED_TEXT_BYTES];
    text[fread(text, 1, sizeof text - 1, file)] = '\0';
    fclose(file);
    solved_add_text(solved, text);
}

bool solved_write(const char *folder, Solved *solved, silt_error *error) {
    solved_read(folder, solved);
    char text[SOLVED_TEXT_BYTES];
    solved_format(solved, text);
    Path path = path_join(folder, solved_name);
    return !*folder || disk_write(path.text, text, strlen(text), error);
}
