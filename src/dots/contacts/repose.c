/* A world in which every dot sleeps needs no move at all. A move is a function of what is hashed here. So once one has
 * left all dots still, the next is the same for as long as the hash is, and skipping it changes nothing. */
#include "core/hash.h"
#include "dots/contacts/contacts.h"
#include "silt/save.h"

static uint64_t hash_of_move(Dots *dots) {
    const DotsSettings *settings = &dots->settings;
    const double numbers[] = {dots->contacts->seconds, settings->restitution, settings->friction,   settings->size[0],
                              settings->size[1],       settings->walls,       settings->collisions, settings->merge};
    uint64_t hash = hash_bytes(0, numbers, sizeof numbers);
    for (size_t i = 0; i < dots->count; i++) {
        const Dot *dot = &dots->items[i];
        const Motion *motion = &dots->contacts->motions.items[i];
        const double own[] = {dot->at.x,
                              dot->at.y,
                              dot->velocity.x,
                              dot->velocity.y,
                              dot->mass,
                              dot->radius,
                              (double)dot->id,
                              dot->flags,
                              motion->kick.x,
                              motion->kick.y,
                              dots->any_spin ? dots->attributes[i].spin : 0};
        hash = hash_bytes(hash, own, sizeof own);
    }
    Codec hasher = codec_hasher(SILT_FORMAT_VERSION, hash);
    contacts_code(&hasher, dots);
    return hasher.hash;
}

bool skip_still_move(Dots *dots) {
    Contacts *contacts = dots->contacts;
    const uint64_t before = contacts->still_hash;
    contacts->still_hash = contacts->is_still && !contacts->close_pairs.count ? hash_of_move(dots) : 0;
    if (!before || contacts->still_hash != before) return false;
    for (Dot *dot = dots->items; dot < list_end(dots); dot++)
        if (!(dot->flags & DOT_STATIC)) dot->velocity = (Vec2){0, 0};
    return true;
}

/* The ground is no part of the hash, so a world that has any is never skipped. */
void note_stillness(const Dots *dots) {
    Contacts *contacts = dots->contacts;
    contacts->is_still = contacts->touches.count && !dots->habitat.handles_walls;
    for (size_t i = 0; contacts->is_still && i < dots->count; i++) {
        const Dot *dot = &dots->items[i];
        contacts->is_still =
            dot->flags & DOT_STATIC || (dot->velocity.x == 0 && dot->velocity.y == 0 && dots->attributes[i].spin == 0);
    }
}
