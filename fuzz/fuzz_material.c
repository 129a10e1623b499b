/* Reads any text as a file of materials, and then mixes the last few of them in a small grid. */
#include "exercise.h"

enum { MIXED = 12, SIDE = 20 };

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    silt_scene *scene = silt_scene_parse((const char *)data, size, NULL, NULL);
    if (!scene) return 0;
    const silt_world_desc *file = silt_scene_desc(scene);
    silt_world_desc desc = {.sand = true,
                            .settings = &(silt_setting){"sand.size", {SIDE, SIDE}},
                            .setting_count = 1,
                            .materials = file->materials,
                            .material_count = file->material_count};
    silt_world *world = silt_world_create(&desc, low_memory_runtime(), NULL);
    for (size_t i = 1; world && i <= MIXED && i < desc.material_count; i++)
        silt_world_paint(
            world,
            &(silt_stroke){
                .width = SIDE, .height = SIDE, .fill = 0.1, .material = (silt_material_id)(desc.material_count - i)},
            NULL);
    if (world) exercise(world, NULL);
    silt_world_destroy(world);
    silt_scene_destroy(scene);
    return 0;
}
