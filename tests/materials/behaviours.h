/* What each built-in material is for, as a small experiment with a known outcome. */
#pragma once

#include "silt/silt.h"

enum { BENCH_SIDE = 40, MANY = BENCH_SIDE * BENCH_SIDE, MOST_OUTCOMES = 3 };

/* In strokes and outcomes, this stands for the material that is tested. */
#define IT "$"

typedef struct Outcome {
    const char *material;
    int least, most; /* cells */
    int top, rows;   /* the band of rows in which to count; zeroed: all */
} Outcome;

typedef struct Behaviour {
    const char *material, *does;
    const char *strokes; /* on a walled grid of BENCH_SIDE x BENCH_SIDE */
    int ticks;
    Outcome outcomes[MOST_OUTCOMES];
} Behaviour;

#define BOX(x, y, w, h, material) "{rect: [" #x "," #y "," #w "," #h "], material: " material "},"
#define BOX_AT(x, y, w, h, material, degrees) BOX(x, y, w, h, material ", temperature: " #degrees)

#define POOL(material) BOX(0, 30, 40, 10, material) /* 400 cells */
#define FILM(material) BOX(0, 37, 40, 2, material)  /* 80 cells, on the plate */
#define LUMP(material) BOX(15, 25, 10, 5, material) /* 50 cells, on the pool */
#define DOT(material) BOX(20, 29, 1, 1, material)   /* on the pool */
#define PLATE(degrees) BOX_AT(0, 39, 40, 1, "heater", degrees)
#define MATCH BOX(17, 21, 6, 4, "fire") /* on the lump */
#define FLOOR POOL("wall")
#define GRATE BOX(14, 25, 12, 5, "wall") /* round a lump, so that no grain of it rolls away */

#define NONE(material)                                                                                                 \
    { material, 0, 0, 0, 0 }
#define COUNT(material, least, most)                                                                                   \
    { material, least, most, 0, 0 }
#define IN_ROWS(material, least, most, top, rows)                                                                      \
    { material, least, most, top, rows }

/* clang-format off */
#define RETURNS(material, ticks, to) {material, "returns", BOX(18, 30, 4, 2, IT), ticks, {COUNT(to, 8, 8)}}

static const Behaviour behaviours[] = {
    {"sand", "sinks in water", POOL("water") LUMP(IT), 300, {IN_ROWS(IT, 50, 50, 32, 8)}},
    {"sand", "melts", PLATE(2000) FILM(IT), 600, {COUNT("molten glass", 60, 80)}},
    {"stone", "stays in the air", LUMP(IT), 60, {IN_ROWS(IT, 50, 50, 25, 5)}},
    {"stone", "melts", PLATE(2500) BOX(0, 38, 40, 1, IT), 300, {COUNT("lava", 40, 40)}},
    {"gravel", "sinks in mortar, where sand floats", POOL("mortar") LUMP(IT) BOX(0, 29, 5, 1, "sand"), 250,
        {IN_ROWS(IT, 50, 50, 31, 9), IN_ROWS("sand", 5, 5, 0, 30)}},
    {"soil", "soaks to mud", POOL(IT) LUMP("water"), 900, {COUNT("mud", 30, 50)}},
    {"mud", "bakes", PLATE(600) FILM(IT), 400, {COUNT("brick", 40, 80)}},
    {"brick", "keeps heat from wax", PLATE(600) BOX(0, 33, 40, 6, IT) BOX(0, 32, 40, 1, "wax"), 600, {COUNT("wax", 40, 40)}},
    {"basalt", "melts before stone", PLATE(1240) BOX(0, 38, 20, 1, IT) BOX(20, 38, 20, 1, "stone"), 900,
        {COUNT("lava", 18, 20), COUNT("stone", 20, 20)}},
    {"salt", "dissolves", POOL("water") BOX(10, 29, 20, 1, IT), 300, {NONE(IT), COUNT("brine", 20, 20), COUNT("water", 380, 380)}},
    {"salt", "thaws ice", POOL("ice") LUMP(IT), 200, {COUNT("brine", 10, 50)}},
    {"glass", "holds acid", POOL(IT) LUMP("acid"), 200, {COUNT(IT, 400, 400), COUNT("acid", 50, 50)}},
    {"molten glass", "sets", FLOOR LUMP(IT), 600, {COUNT("glass", 50, 50)}},
    {"cement", "mixes with water", POOL("water") LUMP(IT), 200, {COUNT("mortar", 60, 100)}},
    {"mortar", "flows and sets", LUMP(IT), 400, {IN_ROWS("stone", 50, 50, 35, 5)}},
    {"coal", "lights", FLOOR GRATE LUMP(IT) BOX(20, 27, 1, 1, "cinder"), 600, {NONE(IT), COUNT("cinder", 35, 50)}},
    {"coal", "catches from a dab of flame", POOL(IT) BOX(18, 28, 4, 2, "fire"), 1200, {NONE(IT)}},
    {"ash", "turns to soil", POOL("water") LUMP(IT), 900, {COUNT(IT, 0, 5)}},
    {"gunpowder", "explodes", POOL("sand") LUMP(IT) MATCH, 10, {NONE(IT), COUNT("sand", 0, 330)}},
    {"dynamite", "breaks stone", POOL("stone") LUMP(IT) MATCH, 300, {NONE(IT), COUNT("gravel", 60, 400)}},
    {"nitro", "goes off on a warm plate", FILM(IT) PLATE(70), 20, {NONE(IT)}},
    {"firework", "is lit by heat", FILM(IT) PLATE(400), 20, {COUNT("lit firework", 30, 80)}},
    {"firework", "is thrown up lit by gunpowder", FLOOR BOX(16, 27, 9, 3, "gunpowder") BOX(20, 26, 1, 1, IT) BOX(20, 29, 1, 1, "spark"), 85,
        {NONE(IT), COUNT("star", 5, 141)}},
    {"lit firework", "bursts into stars", FLOOR DOT(IT), 85, {NONE(IT), COUNT("star", 10, 141)}},
    {"star", "fades", FLOOR LUMP(IT), 200, {NONE(IT)}},

    {"water", "boils", PLATE(600) FILM(IT), 60, {COUNT("steam", 60, 80)}},
    {"water", "freezes", PLATE(-40) FILM(IT), 200, {COUNT("ice", 80, 80)}},
    {"oil", "floats", POOL(IT) BOX(0, 20, 40, 10, "water"), 600, {IN_ROWS(IT, 390, 400, 20, 10)}},
    {"oil", "burns to the end", POOL(IT) BOX(18, 28, 4, 2, "fire"), 1200, {NONE(IT), NONE("fire")}},
    {"oil", "catches from heat", PLATE(300) FILM(IT), 600, {NONE(IT)}},
    {"oil", "stands less heat", PLATE(240) FILM(IT), 600, {COUNT(IT, 80, 80)}},
    {"brine", "leaves salt", PLATE(300) BOX(0, 38, 40, 1, IT), 100, {COUNT("salt", 40, 40), COUNT("steam", 40, 40)}},
    {"acid", "eats a cell for a cell", POOL("stone") LUMP(IT), 600, {NONE(IT), COUNT("stone", 350, 350)}},
    {"lava", "turns to stone at water", POOL("water") LUMP(IT), 90, {COUNT("stone", 10, 50), COUNT("steam", 10, 400)}},
    {"lava", "destroys wood", POOL("wood") LUMP(IT), 900, {NONE("wood")}},
    {"lava", "cools", FLOOR LUMP(IT), 3000, {COUNT("basalt", 50, 50)}},
    {"honey", "is slow to level", FLOOR LUMP(IT), 10, {IN_ROWS(IT, 10, 30, 25, 3)}},
    {"alcohol", "boils before water", PLATE(98) FILM("water") BOX(0, 36, 40, 1, IT), 400,
        {COUNT("fumes", 20, 40), COUNT("water", 80, 80)}},
    {"liquid nitrogen", "freezes water and goes", POOL("water") BOX(0, 25, 40, 5, IT), 600, {NONE(IT), COUNT("ice", 40, 400)}},

    {"smoke", "rises", LUMP(IT), 100, {IN_ROWS(IT, 50, 50, 0, 22)}},
    {"smoke", "fades", LUMP(IT), 300, {COUNT("empty", MANY, MANY)}},
    {"steam", "rises", LUMP(IT), 400, {IN_ROWS(IT, 50, 50, 0, 10)}},
    {"steam", "rains back", LUMP(IT), 900, {IN_ROWS("water", 50, 50, 38, 2)}},
    {"fumes", "condense", LUMP(IT), 900, {COUNT("alcohol", 50, 50)}},
    {"methane", "burns", BOX(0, 0, 40, 10, IT) BOX(18, 10, 4, 2, "fire"), 100, {COUNT(IT, 0, 5)}},
    {"hydrogen", "explodes into rain, a cell for a cell", BOX(0, 0, 40, 10, IT) BOX(18, 10, 4, 2, "fire"), 1500, {COUNT("water", 400, 400)}},
    {"helium", "bubbles up and lasts", POOL("water") BOX(15, 35, 10, 5, IT), 600, {IN_ROWS(IT, 50, 50, 0, 5)}},
    {"carbon dioxide", "smothers", POOL("ember") BOX(0, 20, 40, 10, IT), 100, {COUNT("ember", 0, 100)}},
    {"cloud", "rains", LUMP(IT), 2000, {COUNT("water", 48, 50)}},
    {"cloud", "snows", BOX_AT(0, 5, 40, 1, IT, -60), 100, {COUNT("snow", 15, 40)}},

    {"iron", "carries heat", PLATE(1000) BOX(20, 29, 1, 10, IT) BOX(20, 28, 1, 1, "wax"), 200, {NONE("wax")}},
    {"iron", "melts", PLATE(2000) FILM(IT), 200, {COUNT("molten iron", 80, 80)}},
    {"iron", "rusts", POOL(IT) LUMP("brine"), 600, {COUNT("rust", 10, 100)}},
    {"molten iron", "is cast", LUMP(IT), 900, {IN_ROWS("iron", 50, 50, 38, 2)}},
    {"rust", "smelts", PLATE(2000) FILM(IT), 600, {COUNT("molten iron", 80, 80)}},
    {"copper", "melts in coals", BOX(0, 39, 40, 1, "cinder") FILM(IT), 600, {COUNT("molten copper", 70, 80)}},
    {"molten copper", "is cast in iron", POOL("iron") LUMP(IT), 200, {COUNT("copper", 50, 50), COUNT("iron", 400, 400)}},
    {"lead", "melts early", PLATE(400) FILM(IT), 200, {COUNT("molten lead", 80, 80)}},
    {"molten lead", "is cast", LUMP(IT), 600, {IN_ROWS("lead", 50, 50, 38, 2)}},
    {"gold", "sinks in mercury", POOL("mercury") LUMP(IT), 300, {IN_ROWS(IT, 50, 50, 32, 8)}},
    {"gold", "withstands acid", POOL(IT) LUMP("acid"), 200, {COUNT(IT, 400, 400)}},
    {"mercury", "floats sand", POOL(IT) LUMP("sand"), 200, {IN_ROWS("sand", 50, 50, 20, 10)}},
    {"sodium", "bursts in water", POOL("water") LUMP(IT), 25, {COUNT("spark", 5, 50)}},
    {"thermite", "melts into iron", BOX(0, 30, 40, 1, "iron") BOX(0, 27, 40, 3, IT) BOX(0, 24, 40, 3, "fire"), 200,
        {NONE(IT), IN_ROWS("molten iron", 150, 160, 31, 9)}},

    {"wood", "burns to the end", LUMP(IT) MATCH, 900, {NONE(IT), NONE("ember")}},
    {"wood", "catches from one flame", POOL(IT) DOT("fire"), 1500, {NONE(IT)}},
    {"wood", "burns down to the waterline", POOL("water") BOX(18, 20, 5, 20, IT) BOX(18, 19, 5, 1, "fire"), 1200,
        {IN_ROWS(IT, 0, 0, 0, 26), IN_ROWS(IT, 25, 35, 33, 7)}},
    {"wood", "burns along a thin beam", BOX(0, 30, 40, 1, IT) BOX(0, 31, 3, 3, "fire"), 1500, {NONE(IT)}},
    {"wood", "burns down a slanting beam", "{line: [5, 5, 35, 35], material: " IT "}," BOX(5, 5, 1, 1, "ember"), 1500,
        {IN_ROWS(IT, 0, 0, 0, 38)}},
    {"wood", "catches from heat", PLATE(350) FILM(IT), 900, {NONE(IT)}},
    {"wood", "catches from a hot stone", POOL(IT) BOX_AT(15, 30, 10, 8, "stone", 1000), 1200, {NONE(IT)}},
    {"wood", "stands less heat", PLATE(290) FILM(IT), 600, {COUNT(IT, 80, 80)}},
    {"plant", "grows into water", POOL("water") BOX(20, 39, 1, 1, IT), 900, {COUNT(IT, 12, 250)}},
    {"plant", "grows from soil", POOL("soil") DOT(IT), 600, {IN_ROWS(IT, 8, 60, 0, 25)}},
    {"plant", "grows from a clump", POOL("soil") LUMP(IT), 600, {IN_ROWS(IT, 20, 250, 0, 25)}},
    {"plant", "grows down from a raft", POOL("water") BOX(0, 29, 40, 1, IT), 900, {IN_ROWS(IT, 20, 300, 30, 10)}},
    {"plant", "does not grow from stone", POOL("stone") DOT(IT), 300, {COUNT(IT, 1, 1), COUNT("empty", 1199, 1199)}},
    {"plant", "burns", LUMP(IT) MATCH, 900, {NONE(IT)}},
    {"seed", "takes root", POOL("soil") BOX(20, 5, 1, 1, IT), 600, {NONE(IT), COUNT("plant", 10, 60)}},
    {"sprout", "ends in a flower", BOX(20, 39, 1, 1, IT), 900, {NONE(IT), COUNT("plant", 15, 60), COUNT("leaf", 2, 80)}},
    {"leaf", "unfolds", DOT(IT), 400, {COUNT(IT, 5, 9)}},
    {"flower", "opens", DOT(IT), 400, {COUNT("petal", 8, 8)}},
    {"petal", "wilts in frost", PLATE(-40) FILM(IT), 600, {COUNT("remains", 70, 80)}},
    {"grass", "covers soil", POOL("soil") DOT(IT), 1500, {IN_ROWS(IT, 40, 40, 29, 1), IN_ROWS(IT, 0, 0, 0, 26)}},
    {"grass", "dries the soil", POOL("soil") DOT(IT), 4000, {IN_ROWS("dry soil", 36, 40, 30, 1)}},
    {"grass", "does not spread on dry ground", POOL("dry soil") BOX(20, 30, 20, 10, "sand") DOT(IT), 900, {COUNT(IT, 1, 1)}},
    {"grass", "wilts in the air", BOX(0, 10, 40, 3, IT), 600, {COUNT("empty", MANY, MANY)}},
    {"dewy grass", "waters its roots", POOL("dry soil") DOT(IT), 60, {NONE(IT), COUNT("soil", 1, 1)}},
    {"dry soil", "soaks up water", POOL(IT) BOX(0, 29, 40, 1, "water"), 300, {NONE("water"), COUNT("soil", 30, 40)}},
    {"dry soil", "bears nothing", POOL(IT) BOX(0, 29, 20, 1, "seed") BOX(20, 29, 20, 1, "acorn"), 600,
        {COUNT("seed", 20, 20), COUNT("acorn", 20, 20)}},
    {"seed", "waits on dry sand", POOL("sand") DOT(IT), 600, {COUNT(IT, 1, 1)}},
    {"seed", "takes root in watered sand", POOL("sand") BOX(0, 29, 40, 1, "water") DOT(IT), 600, {NONE(IT), COUNT("plant", 5, 100)}},
    {"moss", "coats stone", POOL("stone") DOT(IT), 2000, {IN_ROWS(IT, 35, 40, 29, 1), IN_ROWS(IT, 0, 0, 0, 29)}},
    {"vine", "hangs", BOX(10, 0, 20, 1, IT), 1500, {IN_ROWS(IT, 30, 300, 5, 26), IN_ROWS(IT, 0, 0, 31, 9)}},
    {"acorn", "grows to a tree", BOX(0, 39, 40, 1, "soil") DOT(IT), 1200, {COUNT("wood", 30, 400), COUNT("foliage", 20, 900)}},
    {"sapling", "leaves a trunk", BOX(20, 39, 1, 1, IT), 900, {NONE(IT), IN_ROWS("wood", 20, 40, 30, 10)}},
    {"foliage", "billows", DOT(IT), 1200, {COUNT(IT, 80, 300)}},
    {"fungus", "rots wood", FLOOR LUMP("wood") DOT(IT), 2000, {NONE("wood"), COUNT("soil", 50, 50)}},
    {"remains", "rot", LUMP(IT), 1560, {COUNT("soil", 50, 50)}},

    {"fire", "rises", LUMP(IT), 11, {IN_ROWS(IT, 15, 50, 0, 25)}},
    {"fire", "burns out into smoke", LUMP(IT), 41, {NONE(IT), COUNT("smoke", 50, 50)}},
    {"fire", "is put out", POOL("water") BOX(10, 35, 20, 1, IT), 4, {NONE(IT), COUNT("steam", 20, 20)}},
    {"fire", "heats", BOX(0, 29, 40, 1, "wax") POOL(IT), 20, {COUNT("wax", 0, 5)}},
    {"ember", "feeds flames", LUMP(IT), 60, {COUNT("fire", 20, 300)}},
    {"wet ash", "soaks the embers near it", BOX(0, 20, 40, 20, "ember") BOX(0, 19, 40, 1, IT), 30,
        {IN_ROWS("ember", 0, 0, 20, 14), COUNT("ember", 140, 200)}},
    {"blaze", "burns on water", POOL("water") LUMP(IT), 35, {COUNT(IT, 50, 50), COUNT("fire", 20, 600)}},
    {"cinder", "leaves ash", FLOOR LUMP(IT), 1200, {COUNT("ash", 50, 50)}},
    {"spark", "lights methane", POOL("methane") DOT(IT), 200, {COUNT("methane", 0, 20)}},
    {"fuse", "burns at its pace", BOX(1, 20, 39, 1, IT) BOX(0, 20, 1, 1, "spark"), 75, {COUNT(IT, 3, 26)}}, /* 25 cells burn, give or take 4 */
    {"fuse", "burns under water", POOL("water") BOX(1, 35, 39, 1, IT) BOX(0, 35, 1, 1, "spark"), 300, {NONE(IT)}},
    {"torch", "burns for ever", DOT(IT), 900, {COUNT(IT, 1, 1), COUNT("fire", 3, 60)}},
    {"heater", "boils a pool", POOL("water") LUMP(IT), 200, {COUNT("steam", 10, 400), NONE("fire")}},
    {"ice", "melts", PLATE(40) FILM(IT), 200, {COUNT("water", 80, 80)}},
    {"ice", "cools", POOL(IT) BOX(0, 29, 40, 1, "molten wax"), 120, {COUNT("wax", 40, 40)}},
    {"snow", "thaws", FLOOR LUMP(IT), 2700, {COUNT("water", 50, 50)}},
    {"cryo", "freezes a pool", POOL("water") LUMP(IT), 600, {COUNT(IT, 50, 50), COUNT("ice", 100, 400)}},
    {"wax", "melts", PLATE(80) FILM(IT), 600, {COUNT("molten wax", 70, 80)}},
    {"wax", "melts across a gap from a heater", BOX(0, 20, 40, 1, "heater") BOX(0, 22, 40, 1, IT), 200, {NONE(IT), COUNT("molten wax", 40, 40)}},
    {"molten wax", "sets", LUMP(IT), 400, {IN_ROWS("wax", 50, 50, 37, 3)}},

    {"dry ice", "turns to gas and leaves no puddle", PLATE(100) FILM(IT), 600, {COUNT("carbon dioxide", 80, 80)}},
    {"nitrogen", "hugs the ground", LUMP(IT), 60, {IN_ROWS(IT, 45, 50, 28, 12)}},
    {"nitrogen", "is air once warm", LUMP(IT), 200, {COUNT("empty", MANY, MANY)}},
    {"molten gold", "sets to grains", LUMP(IT), 1500, {IN_ROWS("gold", 50, 50, 36, 4)}},
    {"molten sodium", "bursts in water", POOL("water") LUMP(IT), 25, {COUNT("spark", 5, 50)}},
    {"molten sodium", "burns in air", PLATE(400) FILM(IT), 900, {NONE(IT), NONE("sodium")}},
    {"sodium vapour", "condenses and burns", LUMP(IT), 900, {NONE(IT), COUNT("sodium", 0, 10)}},
    {"boiling brine", "parts at the surface", BOX(0, 39, 40, 1, IT), 60, {COUNT("salt", 30, 40), COUNT("steam", 30, 40)}},
    {"frozen nitro", "explodes", POOL("stone") LUMP(IT) MATCH, 300, {NONE(IT), COUNT("gravel", 60, 400)}},
    {"fallen leaf", "floats", POOL("water") LUMP(IT), 300, {IN_ROWS(IT, 50, 50, 20, 11)}},
    {"fallen leaf", "burns", FLOOR GRATE LUMP(IT) MATCH, 900, {NONE(IT)}},
    {"blast gas", "lights wood and fades", POOL("wood") BOX(15, 32, 10, 2, IT), 1500, {NONE(IT), NONE("wood")}},

    /* Left in a room, each of these comes back to what it was, a cell for a cell. */
    RETURNS("molten salt", 900, "salt"),
    RETURNS("iron vapour", 600, "molten iron"),
    RETURNS("copper vapour", 600, "molten copper"),
    RETURNS("lead vapour", 600, "molten lead"),
    RETURNS("gold vapour", 600, "molten gold"),
    RETURNS("mercury vapour", 900, "mercury"),
    RETURNS("salt vapour", 1200, "salt"),
    RETURNS("rock vapour", 600, "lava"),
    RETURNS("glass vapour", 1800, "glass"),
    RETURNS("acid vapour", 900, "acid"),
    RETURNS("liquid methane", 900, "methane"),
    RETURNS("liquid hydrogen", 600, "hydrogen"),
    RETURNS("liquid helium", 300, "helium"),
    RETURNS("frozen oil", 600, "oil"),
    RETURNS("frozen honey", 600, "honey"),
    RETURNS("frozen brine", 1800, "brine"),
    RETURNS("frozen mud", 1800, "mud"),
    RETURNS("frozen acid", 1200, "acid"),
    RETURNS("frozen alcohol", 600, "alcohol"),
    RETURNS("frozen mercury", 1200, "mercury"),
    RETURNS("frozen nitrogen", 100, "liquid nitrogen"),
    RETURNS("frozen methane", 150, "liquid methane"),
    RETURNS("frozen hydrogen", 100, "liquid hydrogen"),

    {"wall", "withstands all", POOL(IT) BOX(0, 25, 20, 5, "acid") BOX_AT(20, 25, 20, 5, "lava", 3500), 200, {COUNT(IT, 400, 400)}},
    {"empty", "erases", POOL("stone") POOL(IT), 1, {NONE("stone")}},
    {"spring", "gives water", DOT(IT), 200, {COUNT("water", 80, 200)}},
    {"hopper", "gives sand", DOT(IT), 200, {COUNT("sand", 20, 60)}},
    {"well", "gives oil", DOT(IT), 200, {COUNT("oil", 40, 110)}},
    {"vent", "gives lava", DOT(IT), 200, {COUNT("lava", 30, 110)}},
    {"drain", "swallows", POOL(IT) LUMP("sand") BOX(0, 10, 40, 5, "water"), 200, {COUNT("empty", 1200, 1200)}},
};
/* clang-format on */
