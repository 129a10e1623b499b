#include "support/stores.h"

#include <xxhash.h>

const char busy_scene[] =
    "materials: [{name: wax, family: static, heat: [{above: 60, becomes: oil}]}]\n"
    "sand:\n"
    "  size: [70, 40]\n"
    "  probes: {pot: [10, 30]}\n"
    "  paint: [{rect: [0, 20, 30, 20], material: water}, {rect: [40, 25, 20, 5], material: wax},\n"
    "          {circle: [50, 10, 4], material: lava}, {circle: [15, 5, 4], material: sand}]\n"
    "dots:\n"
    "  count: 12\n"
    "  place: [{at: [50, 30], charge: 1, life: 20, decay: 0.01}]\n"
    "  fields: [{circle: [100, 50, 40], kind: vortex, strength: 30}]\n"
    "events:\n"
    "  - {tick: 90, paint: [{rows: [o.o, .o.], at: [30, 2], legend: {o: oil}}], place: [{at: [200, 20], type: "
    "predator}]}\n"
    "  - {tick: 400, set: {dots.gravity: 300}}\n";

silt_bytes saved(const silt_world *world) {
    silt_bytes bytes;
    silt_error error;
    if (!silt_world_save(world, &bytes, &error)) fail_msg("%s", error.message);
    return bytes;
}

silt_world *loaded(silt_bytes bytes, int threads) {
    silt_error error;
    silt_world *world = silt_world_load(bytes.data, bytes.size,
                                        &(silt_load_options){.runtime = &(silt_runtime){.threads = threads}}, &error);
    if (!world) fail_msg("%s", error.message);
    return world;
}

void reseal(silt_bytes bytes) {
    uint64_t sum = XXH64(bytes.data, bytes.size - 8, 0);
    for (size_t i = 0; i < 8; i++) bytes.data[bytes.size - 8 + i] = (uint8_t)(sum >> 8 * i);
}
