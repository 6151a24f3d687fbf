// The rules found in the user's tables, as a list to tick at the terminal.
#pragma once

#include "cli/common.h"

// Prints the list and returns it. With `quietly`, an empty one is not mentioned.
json_t *found_print(tacit_session *session, bool quietly);
// The `ticks` line for a reply such as "tick 1-4 6 wish 5 cross 7", or NULL after saying what is
// wrong with it.
json_t *found_read_reply(const json_t *list, const char *reply);
