/* The public ways of reading bodies and joints. */
#include "silt/body.h"
#include "world/world.h"

#pragma GCC diagnostic ignored "-Wunused-parameter"
const char *silt_joint_kind_name(silt_joint_kind kind) {
    static const char *const names[SILT_JOINT_KIND_COUNT] = {"hinge", "slider", "spring", "rope"};
    return (unsigned)kind < SILT_JOINT_KIND_COUNT ? names[kind] : "";
}
size_t silt_body_count(const silt_world *world) { return 0; }
silt_body silt_body_at(const silt_world *world, size_t index) { return (silt_body){0}; }
size_t silt_body_index(const silt_world *world, silt_body_id id) { return SILT_NO_INDEX; }
silt_body_id silt_body_find(const silt_world *world, const char *name) { return 0; }
silt_body_id silt_sand_body(const silt_world *world, int32_t x, int32_t y) { return 0; }
size_t silt_body_cells(const silt_world *world, size_t index, silt_body_cell *cells, size_t capacity) { return 0; }
size_t silt_joint_count(const silt_world *world) { return 0; }
silt_joint silt_joint_at(const silt_world *world, size_t index) { return (silt_joint){0}; }
silt_grab silt_world_hand(const silt_world *world) { return (silt_grab){0}; }
bool silt_world_add_joint(silt_world *world, const silt_joint *joint, silt_joint_id *id, silt_error *error) {
    return true;
}
