#include "common/tools/cells/aux_use.h"

#include <math.h>

static bool launches(const silt_material *material) {
    for (size_t i = 0; i < material->rule_count; i++)
        if (material->rules[i].emits) return true;
    return material->ray != 0;
}

static bool has_channel(const silt_world *world, silt_material_id id) {
    for (size_t sender = 0; sender < silt_material_count(world); sender++) {
        const silt_material *material = silt_material_get(world, (silt_material_id)sender);
        for (size_t i = 0; i < material->rule_count; i++) {
            const char *receiver = material->rules[i].sends_to;
            if (receiver && (sender == id || silt_material_find(world, receiver) == id)) return true;
        }
    }
    return false;
}

static bool sets_own_aux(const silt_material *material) {
    for (size_t i = 0; i < material->rule_count; i++)
        if (material->rules[i].remembers) return true;
    return material->motor != 0 || silt_material_is_part(material);
}

AuxUse aux_use_of(const silt_world *world, silt_material_id id) {
    const silt_material *material = silt_material_get(world, id);
    if (material->directed) return launches(material) ? AUX_ANGLE : AUX_SIDE;
    if (has_channel(world, id)) return AUX_CHANNEL;
    return material->ramp.over == SILT_RAMP_AUX && !sets_own_aux(material) ? AUX_COLOR : AUX_UNUSED;
}

double facing_degrees(uint8_t facing) { return facing * 360.0 / FULL_TURN; }

uint8_t facing_from_degrees(double degrees) { return (uint8_t)lround(degrees * FULL_TURN / 360); }

const char *facing_name(uint8_t facing) {
    static const char *const names[] = {"right", "down", "left", "up"};
    return facing % QUARTER_TURN ? NULL : names[facing / QUARTER_TURN];
}
