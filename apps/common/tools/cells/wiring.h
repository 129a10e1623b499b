/* Painting circuits. A thread of wire that is left beside a lamp shorts it, and a wire that is drawn to a lamp would
 * cover it. So a component takes the whole width of a wire, and a wire goes round components. */
#pragma once

#include "common/tools/cells/brush.h"

/* A material that stays in place and does more in a circuit than to join things: a source, a part, a diode or a load.
 */
bool wiring_is_component(const silt_material *material);

/* Any other that stays in place and conducts. */
bool wiring_is_wire(const silt_material *material);

/* The shortest way across a wire. */
typedef struct Splice {
    silt_material_id wire;
    CellPoint from, to; /* its first and last cells */
} Splice;

/* Finds the wire that a dab of the brush would cut only in part. A block or a sheet of metal is no wire. */
bool wiring_find_splice(const silt_world *world, const Brush *brush, CellPoint at, Splice *splice);

/* Paints the rest of the way across it. */
bool wiring_splice(Session *session, const Brush *brush, Splice splice, silt_stroke stroke);

/* Like brush_stroke, but it leaves components as they are. */
bool wiring_stroke(const Brush *brush, Session *session, CellPoint from, CellPoint to, silt_stroke stroke);
