#include "sand/rules/rules.h"

/* Leaves the proposals in the passes, in the order of their rows. */
static bool gather(Sand *sand, size_t tiles, uint64_t key, silt_error *error) {
    const silt_allocator *allocator = &sand->runtime.allocator;
    Pass *first = sand->passes, *end = first + sand->pass_count;
    for (bool fitted = false; !fitted;) {
        for (Pass *pass = first; pass < end; pass++) {
            pass->writes.count = 0;
            pass->action_count = 0;
        }
        pass_run(sand, tiles, SIMD_PICK(sand->runtime.simd, propose_row), key);
        fitted = true;
        for (Pass *pass = first; pass < end; pass++) {
            if (pass->writes.count <= pass->writes.capacity) continue;
            fitted = false;
            if (!list_reserve(allocator, &pass->writes, pass->writes.count * 3 / 2, error)) return false;
        }
    }
    return true;
}

static bool prepare(Sand *sand, silt_error *error) {
    for (Pass *pass = sand->passes; pass < sand->passes + sand->pass_count; pass++) {
        if (!pass->censuses)
            pass->censuses =
                memory_get(&sand->runtime.allocator, 3 * (size_t)sand->grid.columns, sizeof(Census), "rules", error);
        if (!pass->censuses) return false;
    }
    return true;
}

bool sand_apply_rules(Sand *sand, silt_error *error) {
    const uint64_t key = sand->key;
    size_t tiles = pass_choose(sand, &sand->grid.reactive, 1, SILT_HOOK_REACH);
    if (!tiles) return true;
    if (!prepare(sand, error)) return false;
    pass_run(sand, tiles, SIMD_PICK(sand->runtime.simd, age_row), key);
    return gather(sand, tiles, key, error) &&
           SIMD_PICK(sand->runtime.simd, resolve_proposals)(sand, sand_row_key(key, RANDOM_ORDER, 0), error) &&
           actions_perform(sand, error);
}
