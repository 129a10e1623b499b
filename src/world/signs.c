#include "world/signs.h"

#include <assert.h>
#include <string.h>

#include "core/error.h"
#include "core/utf8.h"
#include "world/world.h"

static bool is_control(uint32_t character) { return character < ' ' || (character >= 0x7f && character < 0xa0); }

static bool check_text(const char *text, silt_error *error) {
    if (!text || !*text) return fail(error, SILT_ERROR_INVALID, "a sign needs a text");
    if (strlen(text) > SILT_MAX_SIGN_BYTES)
        return fail(error, SILT_ERROR_INVALID, "a sign's text has %zu bytes, and may have at most %d", strlen(text),
                    SILT_MAX_SIGN_BYTES);
    for (int place = 1; *text; place++) {
        const uint32_t character = utf8_take(&text);
        if (character == NOT_UTF8)
            return fail(error, SILT_ERROR_INVALID, "character %d of a sign's text is not valid UTF-8", place);
        if (is_control(character) && character != '\n')
            return fail(error, SILT_ERROR_INVALID,
                        "character %d of a sign's text is a tab or a control code; it may have only line breaks",
                        place);
    }
    return true;
}

bool sign_check(const silt_sign *sign, silt_error *error) {
    if (!check_text(sign->text, error)) return false;
    const Bounded numbers[] = {{"x", sign->x, -SILT_MAX_NUMBER, SILT_MAX_NUMBER},
                               {"y", sign->y, -SILT_MAX_NUMBER, SILT_MAX_NUMBER}};
    return check_bounds("a sign", NULL, numbers, LENGTH(numbers), error);
}

bool signs_add(silt_world *world, const silt_sign *sign, silt_error *error) {
    Sign kept = {.x = sign->x, .y = sign->y};
    memcpy(kept.text, sign->text, strlen(sign->text));
    return list_push(&world->runtime.allocator, &world->signs, kept, error);
}

void signs_remove(silt_world *world, size_t index) {
    if (index >= world->signs.count) return;
    world->signs.count--;
    memmove(&world->signs.items[index], &world->signs.items[index + 1], (world->signs.count - index) * sizeof(Sign));
}

void code_sign(Codec *codec, silt_sign *sign) {
    CODE_DOUBLE(codec, sign->x);
    CODE_DOUBLE(codec, sign->y);
    CODE_TEXT(codec, sign->text);
}

void signs_code(Codec *codec, silt_world *world) {
    const size_t count = (size_t)codec_varint(codec, world->signs.count, SILT_MAX_SIGNS, "the number of signs");
    for (size_t i = 0; i < count; i++) {
        silt_sign sign = codec->reading ? (silt_sign){0} : silt_sign_at(world, i);
        code_sign(codec, &sign);
        if (codec->reading && !codec->failed)
            codec_check(codec, sign_check(&sign, codec->error) && signs_add(world, &sign, codec->error));
    }
}

size_t silt_sign_count(const silt_world *world) { return world->signs.count; }

silt_sign silt_sign_at(const silt_world *world, size_t index) {
    assert(index < world->signs.count);
    const Sign *sign = &world->signs.items[index];
    return (silt_sign){sign->x, sign->y, sign->text};
}
