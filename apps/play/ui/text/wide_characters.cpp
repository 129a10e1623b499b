#include "play/ui/text/wide_characters.hpp"

#include <SDL3/SDL.h>

constexpr Uint32 first_wide = 0x10000;
constexpr Uint32 first_part = 0xFDD0;
constexpr int part_count = 5;
constexpr int part_bytes = 3; /* in UTF-8 */

/* The character that four bytes of UTF-8 spell, or 0. SDL_StepUTF8 is not used: it gets those from U+20000 on wrong. */
static Uint32 wide_character_at(const char *text) {
    if ((Uint8(text[0]) & 0xF8U) != 0xF0) return 0;
    Uint32 character = Uint8(text[0]) & 0x07U;
    for (int i = 1; i < 4; i++) {
        if ((Uint8(text[i]) & 0xC0U) != 0x80) return 0;
        character = character << 6 | (Uint8(text[i]) & 0x3FU);
    }
    return character;
}

const char *wide_characters_split(const char *text) {
    static ImGuiTextBuffer split;
    split.clear();
    while (*text) {
        Uint32 character = wide_character_at(text);
        if (character < first_wide) {
            split.append(text, text + 1);
            text++;
            continue;
        }
        text += 4;
        for (int part = part_count - 1; part >= 0; part--) {
            char bytes[4];
            split.append(bytes, SDL_UCS4ToUTF8(first_part + ((character - first_wide) >> 4 * part & 15), bytes));
        }
    }
    return split.c_str();
}

/* Reads the parts of one character, and returns how many there were. */
static int read_parts(const char *text, Uint32 *character) {
    Uint32 bits = 0;
    int count = 0;
    for (; count < part_count; count++) {
        Uint32 part = SDL_StepUTF8(&text, nullptr) - first_part;
        if (part > 15) break;
        bits = bits << 4 | part;
    }
    *character = first_wide + bits;
    return count;
}

int wide_characters_join(ImGuiInputTextCallbackData *field) {
    for (int at = 0; at < field->BufTextLen; at++) {
        Uint32 character = 0;
        int count = read_parts(field->Buf + at, &character);
        if (!count) continue;
        field->DeleteChars(at, count * part_bytes);
        char bytes[4];
        /* Parts are missing only where the field was full. */
        if (count == part_count) field->InsertChars(at, bytes, SDL_UCS4ToUTF8(character, bytes));
    }
    return 0;
}
