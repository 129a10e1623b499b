/* All the tools on a world, used as an interface uses them. Places are cells. */
#pragma once

#include "common/tools/shortcuts.h"
#include "tool_fixture.h"

static Session session;
static Tools *tools;

static inline int finish(void **state) {
    (void)state;
    tools_destroy(tools);
    session_release(&session);
    tools = NULL;
    return 0;
}

#define tools_test(name) cmocka_unit_test_teardown(name, finish)

/* A cell is six pixels on the screen, so the pointer may miss by one. */
static inline Camera look(void) {
    const silt_rect cells = cell_bounds_of(session.world);
    Camera camera = {.viewport = {0, 0, 6 * cells.width, 6 * cells.height}};
    silt_world_extent(session.world, &camera.extent.x, &camera.extent.y);
    camera_show_all(&camera);
    tools_view(tools, &camera);
    return camera;
}

static inline silt_world *start(silt_world *world) {
    session = session_of(world);
    tools = tools_create(&session);
    look();
    return world;
}

static inline void play(int ticks) {
    for (int i = 0; i < ticks; i++) assert_true(session_step(&session));
}

static inline bool key(uint32_t symbol) { return tools_key(tools, (Keystroke){.symbol = symbol}); }
static inline bool chord(uint32_t symbol) { return tools_key(tools, (Keystroke){.symbol = symbol, .control = true}); }

static inline void point(double x, double y) {
    const double size = cell_size_of(session.world);
    tools_move(tools, (WorldPoint){x * size, y * size});
}

static inline void press(Button button, double x, double y) {
    point(x, y);
    tools_press(tools, button, false);
}

static inline void drag(Button button, double x, double y, double to_x, double to_y) {
    press(button, x, y);
    point(to_x, to_y);
    tools_release(tools, button);
}

static inline void click(Button button, double x, double y) { drag(button, x, y, x, y); }

/* Moves the pointer evenly, with a tick after each step. */
static inline void glide(double x, double y, int ticks) {
    const GridPoint from = tools->hand.pointer;
    for (int i = 1; i <= ticks; i++) {
        point(from.x + (x - from.x) * i / ticks, from.y + (y - from.y) * i / ticks);
        play(1);
    }
}

/* With its place and velocity in cells. */
static inline silt_dot dot_in_cells(size_t index) {
    const double size = cell_size_of(session.world);
    silt_dot dot = silt_dot_at(session.world, index);
    dot.x /= size;
    dot.y /= size;
    dot.vx /= size;
    dot.vy /= size;
    return dot;
}
