/* An empty working folder for each test, and short ways to use the files in it. */
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#define scratch_test(law) cmocka_unit_test_setup_teardown(law, scratch_enter, scratch_leave)

int scratch_enter(void **state);
int scratch_leave(void **state);

void scratch_write(const char *path, const char *text);

/* The whole of a file, with a zero after it. Valid until the test ends. */
const char *scratch_read(const char *path);

/* The names in the working folder, hidden ones too, in order and with spaces between. Valid until the test ends. */
const char *scratch_listing(void);

#define assert_contains(text, part) scratch_assert_contains(text, part, __LINE__)
void scratch_assert_contains(const char *text, const char *part, int line);
