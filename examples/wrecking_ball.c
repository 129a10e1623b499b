/* Rigid bodies: an iron ball on a rope is drawn back by the hand, and let go at a pane of glass. */
#include <silt/silt.h>

#include <stdio.h>

static const char scene[] = "sand:\n"
                            "  size: [260, 140]\n"
                            "  paint: [{rect: [140, 90, 4, 50], material: glass, body: pane}]\n";

static bool hang_ball(silt_world *world, silt_error *error) {
    const silt_stroke ball = {.shape = SILT_SHAPE_CIRCLE,
                              .x = 120,
                              .y = 110,
                              .radius = 7,
                              .material = silt_material_find(world, "iron"),
                              .body = "ball"};
    const silt_joint rope = {.kind = SILT_JOINT_ROPE, .body_name = "ball", .x = 120, .y = 110, .to_x = 120, .to_y = 10};
    return silt_world_paint(world, &ball, error) && silt_world_add_joint(world, &rope, NULL, error);
}

/* The first grab takes the ball, the others move the hand, and the last lets go. */
static bool draw_back(silt_world *world, silt_error *error) {
    const silt_body_id ball = silt_body_find(world, "ball");
    for (int step = 0; step <= 100; step++)
        if (!silt_world_grab(world, ball, 120 - step, 110 - step, error) || !silt_world_step(world, error))
            return false;
    return silt_world_grab(world, SILT_NO_BODY, 0, 0, error);
}

static const char *name_of(const silt_world *world, silt_material_id material) {
    return silt_material_get(world, material)->name;
}

/* Steps once, and prints the blows between bodies. */
static bool step_and_listen(silt_world *world, silt_error *error) {
    const uint64_t tick = silt_world_tick(world);
    if (!silt_world_step(world, error)) return false;
    size_t count;
    const silt_event *events = silt_world_events(world, tick, &count);
    for (const silt_event *event = events; event < events + count; event++)
        if (event->other_body != SILT_NO_BODY)
            printf("tick %d: %s of %s on %s at (%.0f, %.0f)\n", (int)tick, silt_event_name(event->kind),
                   name_of(world, event->material), name_of(world, event->other_material), event->x, event->y);
    return true;
}

int main(void) {
    silt_error error;
    silt_world *world = silt_world_from_text(scene, NULL, &error);
    bool ok = world && hang_ball(world, &error) && draw_back(world, &error);
    for (int tick = 0; ok && tick < 2 * SILT_TICKS_PER_SECOND; tick++) ok = step_and_listen(world, &error);

    if (ok)
        printf("There are %zu bodies now.\n", silt_body_count(world));
    else
        fprintf(stderr, "%s\n", error.message);
    silt_world_destroy(world);
    return ok ? 0 : 1;
}
