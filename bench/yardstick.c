#include "yardstick.h"

#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { EMPTY, SAND, WATER, OIL, FIRE, SMOKE, STEAM };
enum { NONE, POWDER, LIQUID, GAS, ORGANIC };

typedef struct Cell {
    uint16_t material;
    uint8_t shade, life;
    int16_t heat;
    uint16_t aux;
} Cell;

typedef struct Material {
    int family, density, spread, life, leaves, conducts, emits, hot, when_hot, start;
} Material;

typedef struct Dot {
    double x, y, vx, vy, mass;
} Dot;

static const Material materials[] = {
    [EMPTY] = {.family = NONE},
    [SAND] = {.family = POWDER, .density = 150},
    [WATER] = {.family = LIQUID, .density = 100, .spread = 6, .conducts = 1, .hot = 80, .when_hot = STEAM},
    [OIL] = {.family = LIQUID, .density = 80, .spread = 3, .conducts = 1, .hot = 60, .when_hot = FIRE},
    [FIRE] = {.family = ORGANIC, .life = 30, .leaves = SMOKE, .conducts = 1, .emits = 20, .start = 120},
    [SMOKE] = {.family = GAS, .density = 2, .spread = 2, .life = 90},
    [STEAM] = {.family = GAS, .density = 1, .spread = 3, .life = 200, .leaves = WATER, .conducts = 1},
};
static const int step_x[] = {1, 0, -1, 0}, step_y[] = {0, 1, 0, -1};

static int width, height;
static Cell *grid;
static uint8_t *moved;
static uint32_t random_state;

/* xorshift32. */
static uint32_t next_random(void) {
    random_state ^= random_state << 13;
    random_state ^= random_state >> 17;
    random_state ^= random_state << 5;
    return random_state;
}

static bool inside(int x, int y) { return x >= 0 && y >= 0 && x < width && y < height; }
static Cell *at(int x, int y) { return &grid[y * width + x]; }
static bool vacant(int x, int y) { return inside(x, y) && at(x, y)->material == EMPTY; }

static void spawn(int x, int y, int material) {
    *at(x, y) = (Cell){(uint16_t)material, (uint8_t)(112 + next_random() % 32), (uint8_t)materials[material].life,
                       (int16_t)materials[material].start, 0};
}

static bool try_move(int x, int y, int to_x, int to_y) {
    if (!inside(to_x, to_y) || moved[to_y * width + to_x]) return false;
    Cell mover = *at(x, y);
    Cell other = *at(to_x, to_y);
    const Material *there = &materials[other.material];
    bool is_displaced = (there->family == LIQUID || there->family == GAS) && to_y > y &&
                        there->density < materials[mover.material].density;
    if (other.material != EMPTY && !is_displaced) return false;
    *at(x, y) = other;
    *at(to_x, to_y) = mover;
    moved[to_y * width + to_x] = 1;
    moved[y * width + x] = is_displaced;
    return true;
}

/* How far a cell can go sideways; `spread` is added for a place with a drop under it. */
static int reach(int x, int y, int side, int down, int spread) {
    int n = 0;
    while (n < spread && vacant(x + side * (n + 1), y)) {
        n++;
        if (vacant(x + side * n, y + down)) return n + spread;
    }
    return n;
}

static void move(int x, int y, int down, int spread) {
    if (try_move(x, y, x, y + down)) return;
    int side = next_random() & 1 ? 1 : -1;
    if (try_move(x, y, x + side, y + down) || try_move(x, y, x - side, y + down) || !spread) return;
    int far = reach(x, y, side, down, spread);
    int other = reach(x, y, -side, down, spread);
    if (other > far) {
        far = other;
        side = -side;
    }
    if (far) try_move(x, y, x + side * (far > spread ? far - spread : far), y);
}

static void heat_cell(int x, int y) {
    Cell *cell = at(x, y);
    const Material *m = &materials[cell->material];
    if (cell->material == EMPTY) return;
    cell->heat = (int16_t)(cell->heat - (cell->heat > 0));
    for (int i = 0; m->conducts && i < 4; i++) {
        if (!inside(x + step_x[i], y + step_y[i])) continue;
        Cell *other = at(x + step_x[i], y + step_y[i]);
        if (!materials[other->material].conducts) continue;
        int flow = i < 2 ? (cell->heat - other->heat) / 8 : 0;
        cell->heat = (int16_t)(cell->heat - flow);
        other->heat = (int16_t)(other->heat + flow);
        if (other->heat < 120) other->heat = (int16_t)(other->heat + m->emits);
    }
    if (m->hot && cell->heat > m->hot)
        spawn(x, y, m->when_hot);
    else if (m->life && --cell->life == 0)
        spawn(x, y, m->leaves);
}

static void move_cells(int down, bool rightward) {
    for (int row = 0; row < height; row++)
        for (int column = 0; column < width; column++) {
            int x = rightward ? column : width - 1 - column;
            int y = down > 0 ? height - 1 - row : row;
            const Material *m = &materials[at(x, y)->material];
            bool moves_now = down > 0 ? m->family == POWDER || m->family == LIQUID : m->family == GAS;
            if (moves_now && !moved[y * width + x]) move(x, y, down, m->spread);
        }
}

static void tick(int number) {
    memset(moved, 0, (size_t)width * (size_t)height);
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++) heat_cell(x, y);
    for (int down = 1; down >= -1; down -= 2) move_cells(down, number & 1);
}

/* Returns a negative number if there is no such scene. */
static int initial_material(const char *scene, int x, int y) {
    if (!strcmp(scene, "avalanche")) return y < height * 3 / 4 && next_random() & 1 ? SAND : EMPTY;
    if (!strcmp(scene, "dam")) return x < width / 2 ? WATER : EMPTY;
    if (!strcmp(scene, "mix")) return (int)(next_random() >> 8 & 3);
    if (!strcmp(scene, "settled")) return y >= height / 2 ? SAND : EMPTY;
    if (!strcmp(scene, "inferno")) {
        int material;
        if (y >= height * 2 / 3)
            material = WATER;
        else if (y >= height / 3)
            material = OIL;
        else
            material = y == height / 3 - 1 ? FIRE : EMPTY;
        return material;
    }
    return -1;
}

static bool paint(const char *scene) {
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++) {
            const int material = initial_material(scene, x, y);
            if (material < 0) return false;
            spawn(x, y, material);
        }
    return true;
}

double yardstick_clock(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

static double time_sand(const char *scene, int ticks) {
    const size_t cells = (size_t)width * (size_t)height;
    double seconds = -1;
    grid = calloc(cells, sizeof *grid);
    moved = malloc(cells);
    if (grid && moved && paint(scene)) {
        const double start = yardstick_clock();
        for (int i = 0; i < ticks; i++) tick(i);
        seconds = yardstick_clock() - start;
    }
    free(grid);
    free(moved);
    return seconds;
}

static double time_copy(int ticks) {
    const size_t size = (size_t)width * (size_t)height * sizeof(Cell);
    /* The pointers are volatile so that no copy is optimised away. */
    char *volatile from = malloc(size);
    char *volatile to = malloc(size);
    double seconds = -1;
    if (from && to) {
        memset(from, 1, size);
        memset(to, 2, size);
        const double start = yardstick_clock();
        for (int i = 0; i < ticks; i++) memcpy(to, from, size);
        seconds = yardstick_clock() - start;
    }
    free(from);
    free(to);
    return seconds;
}

static double time_pairs(int count, int ticks) {
    Dot *dot = calloc((size_t)count, sizeof *dot);
    if (!dot) return -1;
    for (int i = 0; i < count; i++) {
        dot[i].x = next_random() % 9000;
        dot[i].y = next_random() % 9000;
        dot[i].mass = 1 + next_random() % 9;
    }
    const double start = yardstick_clock();
    for (int t = 0; t < ticks; t++)
        for (int i = 0; i < count; i++)
            for (int j = 0; j < i; j++) {
                double dx = dot[j].x - dot[i].x;
                double dy = dot[j].y - dot[i].y;
                double r2 = dx * dx + dy * dy + 1;
                double inverse_cube = 1 / (r2 * sqrt(r2));
                dot[i].vx += dx * inverse_cube * dot[j].mass;
                dot[i].vy += dy * inverse_cube * dot[j].mass;
                dot[j].vx -= dx * inverse_cube * dot[i].mass;
                dot[j].vy -= dy * inverse_cube * dot[i].mass;
            }
    const volatile double kept = dot[0].vx; /* so that the sums are not optimised away */
    (void)kept;
    const double seconds = yardstick_clock() - start;
    free(dot);
    return seconds;
}

double yardstick_run(const char *job, int columns, int rows, int ticks) {
    width = columns;
    height = rows;
    random_state = 12345;
    if (!strcmp(job, "copy")) return time_copy(ticks);
    if (!strcmp(job, "pairs")) return time_pairs(columns, ticks);
    return time_sand(job, ticks);
}
