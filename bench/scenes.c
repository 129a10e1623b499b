#include "scenes.h"

static void begin_sand(FILE *text, int width, int height) {
    fprintf(text, "sand:\n  size: [%d, %d]\n  paint:\n", width, height);
}

static void rect(FILE *text, int x, int y, int width, int height, const char *material, double fill) {
    fprintf(text, "    - {rect: [%d, %d, %d, %d], material: %s, fill: %g}\n", x, y, width, height, material, fill);
}

void scene_avalanche(FILE *text, int width, int height) {
    begin_sand(text, width, height);
    rect(text, 0, 0, width, height * 3 / 4, "sand", 0.5);
}

void scene_dam(FILE *text, int width, int height) {
    begin_sand(text, width, height);
    rect(text, 0, 0, width / 2, height, "water", 1);
}

void scene_mix(FILE *text, int width, int height) {
    begin_sand(text, width, height);
    rect(text, 0, 0, width, height, "sand", 0.5);
    rect(text, 0, 0, width, height, "water", 0.3333);
    rect(text, 0, 0, width, height, "oil", 0.25);
}

void scene_settled(FILE *text, int width, int height) {
    begin_sand(text, width, height);
    rect(text, 0, height / 2, width, height - height / 2, "sand", 1);
}
