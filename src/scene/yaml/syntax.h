/* Recognises common mistakes in typing YAML, which the parser reports on a later line and in its own terms. */
#pragma once

#include "scene/reader.h"

/* Fails with the cause of a syntax error if it is a known mistake, and otherwise with the parser's own `message`. */
bool syntax_explain(Reader *reader, SourceLocation location, const char *message);

bool syntax_reject_nesting(Reader *reader, SourceLocation location);

/* Refuses a line that opens brackets without end. The parser would scan all of it before it gave the first one. */
bool syntax_check_brackets(Reader *reader, const Source *source);

/* Whether `after` is digits that follow the digits of `before` with only a comma between them, as in 0,5. */
bool syntax_split_by_comma(const Node *before, const Node *after);
