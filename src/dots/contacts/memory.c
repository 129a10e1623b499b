/* The resting contacts of the last move, by the ids of their dots. Their forces warm-start the solver, so they are
 * saved. */
#include <string.h>

#include "dots/contacts/contacts.h"

/* No force of a run comes near this, and none below it can overflow a move. */
static const double largest_force = 1e60;

/* The slot of the hash table that holds this contact, or the empty one where it would go (linear probing). */
static uint32_t *slot_for(const Contacts *contacts, silt_dot_id a, silt_dot_id b) {
    const size_t mask = contacts->by_ids.count - 1;
    size_t at = random_at(a << 32 | a >> 32, b) & mask;
    for (uint32_t found; (found = contacts->by_ids.items[at]); at = (at + 1) & mask)
        if (contacts->touches.items[found - 1].a == a && contacts->touches.items[found - 1].b == b) break;
    return &contacts->by_ids.items[at];
}

bool touches_index(Dots *dots, silt_error *error) {
    Contacts *contacts = dots->contacts;
    size_t slots = 1;
    while (slots <= 2 * contacts->touches.count) slots *= 2;
    if (!list_reserve(&dots->runtime.allocator, &contacts->by_ids, slots, error)) return false;
    contacts->by_ids.count = slots;
    memset(contacts->by_ids.items, 0, slots * sizeof *contacts->by_ids.items);
    for (uint32_t i = 0; i < contacts->touches.count; i++)
        *slot_for(contacts, contacts->touches.items[i].a, contacts->touches.items[i].b) = i + 1;
    return true;
}

Touch touch_named(const Dots *dots, DotPair pair) {
    const silt_dot_id own = dots->items[pair.a].id;
    if (is_dot(pair.b)) {
        const silt_dot_id other = dots->items[pair.b].id;
        return (Touch){.a = own < other ? own : other, .b = own < other ? other : own};
    }
    const uint32_t surface =
        pair.b < FIRST_GROUND ? pair.b - FIRST_WALL : WALLS + dots->contacts->grounds.items[pair.b - FIRST_GROUND].side;
    return (Touch){.a = own, .b = UINT64_MAX - surface};
}

Touch touch_recall(const Dots *dots, DotPair pair) {
    const Touch name = touch_named(dots, pair);
    const uint32_t found = *slot_for(dots->contacts, name.a, name.b);
    return found ? dots->contacts->touches.items[found - 1] : name;
}

/* A contact of a dot that has gone is harmless: nothing asks for it. */
void contacts_code(Codec *codec, Dots *dots) {
    Contacts *contacts = dots->contacts;
    const size_t count = (size_t)codec_varint(codec, contacts->touches.count, UINT32_MAX / 4, "the number of contacts");
    for (size_t i = 0; i < count && !codec->failed; i++) {
        Touch touch = codec->reading ? (Touch){0} : contacts->touches.items[i];
        CODE_VARINT(codec, touch.a, UINT64_MAX);
        touch.b = codec_varint(codec, touch.b + WALLS + GROUND_SIDES, UINT64_MAX, "a contact") - WALLS - GROUND_SIDES;
        CODE_DOUBLE_WITHIN(codec, touch.normal_force, 0, largest_force);
        CODE_DOUBLE_WITHIN(codec, touch.tangent_force, -largest_force, largest_force);

        CODE_VARINT(codec, touch.substeps, MAX_SUBSTEPS_OF_ISLAND);
        CODE_VARINT(codec, touch.still_ticks, TICKS_TO_SLEEP);
        if (codec->reading && !codec->failed)
            codec_check(codec, list_push(&dots->runtime.allocator, &contacts->touches, touch, codec->error));
    }
}

void dots_scale_contact_forces(Dots *dots, double factor) {
    const Contacts *contacts = dots->contacts;
    for (Touch *touch = contacts->touches.items; touch < list_end(&contacts->touches); touch++) {
        touch->normal_force *= factor;
        touch->tangent_force *= factor;
    }
}
