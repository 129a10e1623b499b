#include "rows.h"

static double cells(const Workload *work) { return (double)work->width * work->height; }
static double bytes_per_cell(const Workload *work, const Trial *trial) { return trial->peak_bytes / cells(work); }
double seconds_per_cell(const Workload *work, const Trial *trial) { return trial->seconds / cells(work); }

static double seconds_per_tick(const Workload *work, const Trial *trial) {
    (void)work;
    return trial->seconds;
}

static const Figure speedup = {seconds_per_cell, true, false};
static const Figure cost = {seconds_per_cell, false, false};
static const Figure memory = {bytes_per_cell, false, false};
static const Figure dots_speedup = {seconds_per_tick, true, true};
static const Figure dots_cost = {seconds_per_tick, false, true};

enum { WIDTH = 612, HEIGHT = 384, BIG = 2048, PILE_TICKS = 300 };

/* clang-format off */
#define SILT(name, w, h, time, cores) {.scene = scene_##name, .width = (w), .height = (h), .ticks = (time), .threads = (cores)}
#define YARDSTICK(name, w, h, time) {.job = #name, .width = (w), .height = (h), .ticks = (time), .threads = 1}
#define FRAME(name) {.scene = scene_##name, .width = 1280, .height = 720, .ticks = 40, .threads = 1, .draws = true}
#define SEPARATELY(first, second, time) \
    {.scene = scene_##first, .width = WIDTH, .height = HEIGHT, .ticks = (time), .threads = 1, .second_scene = scene_##second}
#define BY_PEER(name, count, time, engine) \
    {.scene = scene_##name, .width = (count), .height = 1, .ticks = (time), .threads = 1, .peer = (engine)}
#define DOTS(name, count, ticks) SILT(name, count, 1, ticks, 1)
#define PAIRS(count, ticks) YARDSTICK(pairs, count, 1, ticks)
#define NO_BASELINE {0}

const Row rows[] = {
    {"avalanche", "times faster than the yardstick, falling sand", &speedup, 4, 14,
     SILT(avalanche, WIDTH, HEIGHT, 100, 1), YARDSTICK(avalanche, WIDTH, HEIGHT, 100), NULL},
    {"dam", "times faster than the yardstick, half the world water", &speedup, 2, 5,
     SILT(dam, WIDTH, HEIGHT, 300, 1), YARDSTICK(dam, WIDTH, HEIGHT, 300), NULL},
    {"mix", "times faster than the yardstick, sand, water and oil, shaken", &speedup, 1.4, 5,
     SILT(mix, WIDTH, HEIGHT, 300, 1), YARDSTICK(mix, WIDTH, HEIGHT, 300), NULL},
    {"inferno", "times faster than the yardstick, burning oil on water", &speedup, 2.5, 6,
     SILT(inferno, WIDTH, HEIGHT, 300, 1), YARDSTICK(inferno, WIDTH, HEIGHT, 300), NULL},
    {"settled", "times faster than the yardstick, sand at rest", &speedup, 1000, 5000,
     SILT(settled, WIDTH, HEIGHT, 300, 1), YARDSTICK(settled, WIDTH, HEIGHT, 300), NULL},
    {"drip", "times faster than the yardstick's settled, a lake under a tap", &speedup, 40, 150,
     SILT(drip, WIDTH, HEIGHT, DRIP_TICKS, 1), YARDSTICK(settled, WIDTH, HEIGHT, DRIP_TICKS), NULL},
    {"automaton", "times faster than the yardstick, mix with flow off", &speedup, 16, 25,
     SILT(automaton, WIDTH, HEIGHT, 300, 1), YARDSTICK(mix, WIDTH, HEIGHT, 300), NULL},
    {"kitchen", "times faster than the yardstick's mix, twelve materials that react", &speedup, 1, 4,
     SILT(kitchen, WIDTH, HEIGHT, 200, 1), YARDSTICK(mix, WIDTH, HEIGHT, 200), NULL},
    {"woodfire", "times faster than the yardstick's inferno, a world of burning wood", &speedup, 2, 8,
     SILT(woodfire, WIDTH, HEIGHT, 200, 1), YARDSTICK(inferno, WIDTH, HEIGHT, 200), NULL},
    {"blast", "times faster than the yardstick's dam, a lake of nitro going off", &speedup, 0.25, 1,
     SILT(blast, WIDTH, HEIGHT, 3, 1), YARDSTICK(dam, WIDTH, HEIGHT, 100), NULL},
    {"circuit", "times faster than the yardstick's settled, a long wire, cut and mended", &speedup, 20, 100,
     SILT(circuit, WIDTH, HEIGHT, CIRCUIT_TICKS, 1), YARDSTICK(settled, WIDTH, HEIGHT, CIRCUIT_TICKS), NULL},
    {"corner", "time of the dam in a corner of 4096 x 4096, against the dam alone", &cost, 1.5, 1.1,
     SILT(corner, WIDTH, HEIGHT, 300, 1), SILT(dam, WIDTH, HEIGHT, 300, 1), NULL},
    {"harbour", "time of the dam with eight crates, against the dam alone", &cost, 2.5, 1.5,
     SILT(harbour, WIDTH, HEIGHT, 300, 1), SILT(dam, WIDTH, HEIGHT, 300, 1), NULL},
    {"threads", "two threads against one, mix at 2048 x 2048", &speedup, 1.5, 1.9,
     SILT(mix, BIG, BIG, 100, 2), SILT(mix, BIG, BIG, 100, 1), NULL},
    {"growth", "time a cell, mix at 2048 x 2048 against 612 x 384", &cost, 1.5, 1.1,
     SILT(mix, BIG, BIG, 60, 1), SILT(mix, WIDTH, HEIGHT, 60, 1), NULL},
    {"memory", "peak bytes a cell, mix at 4096 x 4096", &memory, 24, 16,
     SILT(mix, HUGE_SIDE, HUGE_SIDE, 20, 0), NO_BASELINE, NULL},
    {"direct", "times faster than all pairs, gravity of 2,000 dots, summed directly", &dots_speedup, 6, 10,
     DOTS(direct, 2000, 30), PAIRS(2000, 20), &peer_rebound},
    {"tree", "times faster than all pairs, gravity of 20,000 dots, by the tree", &dots_speedup, 160, 300,
     DOTS(tree, 20000, 30), PAIRS(20000, 2), &peer_rebound},
    {"gas", "times faster, collisions of 10,000 against all pairs of 2,000", &dots_speedup, 12, 30,
     DOTS(gas, 10000, 120), PAIRS(2000, 20), &peer_chipmunk},
    {"life", "times faster than all pairs, 10,000 dots with everything on", &dots_speedup, 40, 80,
     DOTS(life, 10000, 120), PAIRS(10000, 4), NULL},
    {"crowd", "time a tick, 100,000 such dots against 10,000", &dots_cost, 12, 10,
     DOTS(life, 100000, 30), DOTS(life, 10000, 30), NULL},
    {"magnets", "time a tick, 20,000 magnets against the same dots without", &dots_cost, 3, 1.5,
     DOTS(magnets, 20000, 3), DOTS(swarm, 20000, 3), NULL},
    {"pile", "times faster than Chipmunk2D, 5,000 discs fall into a heap", &dots_speedup, 3, 8,
     DOTS(pile, 5000, PILE_TICKS), BY_PEER(pile, 5000, PILE_TICKS, &peer_chipmunk_pile), &peer_chipmunk_pile},
    {"crates", "times faster than Chipmunk2D, 500 crates of 12 x 12 cells fall into a heap", &dots_speedup, 0.5, 2,
     DOTS(crates, 500, PILE_TICKS), BY_PEER(crates, 500, PILE_TICKS, &peer_chipmunk_pile), &peer_chipmunk_pile},
    {"classic", "time a frame of sand against memcpy, 1280 x 720", &cost, 2, 1,
     FRAME(classic), YARDSTICK(copy, 1280, 720, 100), NULL},
    {"luminous", "time a frame of 500 dots against memcpy, 1280 x 720", &cost, 6, 3,
     FRAME(luminous), YARDSTICK(copy, 1280, 720, 100), NULL},
    {"coupled", "time of the dam with 2,000 dots, against the two layers alone", &cost, 1.5, 1.1,
     SILT(coupled, WIDTH, HEIGHT, 300, 1), SEPARATELY(dam, uncoupled, 300), NULL},
};
/* clang-format on */

const size_t row_count = sizeof rows / sizeof *rows;
