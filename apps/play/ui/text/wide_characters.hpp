/* Dear ImGui is packaged with 16-bit characters, and replaces any typed or pasted character beyond U+FFFF. So such a
 * character travels as five of Unicode's noncharacters, each with four of its bits, and the field puts it together. */
#pragma once

#include <imgui.h>

/* The result lasts until the next call. */
const char *wide_characters_split(const char *text);

/* A field's callback, for ImGuiInputTextFlags_CallbackAlways. */
int wide_characters_join(ImGuiInputTextCallbackData *field);
