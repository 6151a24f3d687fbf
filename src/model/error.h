// The one GError domain of the library. A message names the place and the cause.
#pragma once

#include <glib.h>

#define TACIT_ERROR g_quark_from_static_string("tacit-error")

typedef enum {
    ERROR_INPUT, // a file, a sentence or an option is wrong
    ERROR_LIMIT, // the input is past a stated limit
    ERROR_STORE, // something could not be read or written
} ErrorCode;
