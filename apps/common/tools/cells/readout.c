#include "common/tools/cells/readout.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#include "common/tools/cells/aux_use.h"

/* In volts or amperes. Less is the solver's rounding, and reads as 0. */
static const double least_quantity = 0.9995e-6;

/* Three significant digits, with an SI prefix. */
static void append_quantity(Readout *readout, double value, const char *unit) {
    static const char *const prefixes[] = {"µ", "m", "", "k", "M", "G", "T"};
    const size_t last = sizeof prefixes / sizeof *prefixes - 1, length = strlen(readout->text);
    size_t prefix = 0;
    const bool is_zero = fabs(value) < least_quantity;
    value *= 1e6;
    for (; fabs(value) >= 999.5 && prefix < last; prefix++) value /= 1000;
    snprintf(readout->text + length, sizeof readout->text - length, ", %.3g %s%s", is_zero ? 0 : value,
             is_zero ? "" : prefixes[prefix], unit);
}

Readout readout_of_aux(const silt_world *world, silt_material_id id, uint8_t aux) {
    Readout readout = {""};
    const AuxUse use = aux_use_of(world, id);
    if (aux_is_facing(use) && facing_name(aux))
        snprintf(readout.text, sizeof readout.text, ", facing %s", facing_name(aux));
    else if (aux_is_facing(use))
        snprintf(readout.text, sizeof readout.text, ", facing %.0f°", facing_degrees(aux));
    else if (use != AUX_UNUSED)
        snprintf(readout.text, sizeof readout.text, ", %s %d", use == AUX_CHANNEL ? "channel" : "aux", aux);
    return readout;
}

bool readout_lacks_current(const silt_world *world, CellPoint at) {
    const silt_electricity electricity = silt_sand_electricity(world, at.x, at.y);
    return fabs(electricity.voltage) >= least_quantity && fabs(electricity.current) < least_quantity;
}

Readout readout_of_cell(const silt_world *world, CellPoint at) {
    const silt_cell cell = silt_sand_cell(world, at.x, at.y);
    const silt_electricity electricity = silt_sand_electricity(world, at.x, at.y);
    Readout readout = {""};
    if (electricity.is_live) {
        append_quantity(&readout, electricity.voltage, "V");
        append_quantity(&readout, electricity.current, "A");
    }
    char *end = readout.text + strlen(readout.text);
    const size_t room = sizeof readout.text - strlen(readout.text);
    const Readout meaning = readout_of_aux(world, cell.material, cell.aux);
    if (silt_material_is_part(silt_material_get(world, cell.material)))
        snprintf(end, room, ", %s", cell.aux >= SILT_AUX_ON ? "on" : "off");
    else if (*meaning.text)
        snprintf(end, room, "%.32s", meaning.text);
    else if (cell.aux)
        snprintf(end, room, ", aux %d", cell.aux);
    return readout;
}
