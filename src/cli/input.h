// Standard input, and Ctrl-C as a request to stop.
#pragma once

#include <glib.h>
#include <stdbool.h>

enum {
    MAX_LINE_SIZE = 32 << 20, // bytes: room for the largest spreadsheet, as a JSON string
    INPUT_RESUMED = -2,
};

// From now on Ctrl-C, a hang-up or a request to end only sets `interrupted`. A second one kills.
void catch_interrupts(void);
bool interrupted(void);

// The next byte; -1 at the end of the input, and once interrupted.
int input_byte(void);
// Whether a terminal has more to read at once, as in the middle of a paste.
bool input_is_waiting(void);
// As input_byte, or INPUT_RESUMED when the program was stopped and brought back while it waited.
int input_key(void);
// The next line without its end, or NULL as above. A NUL becomes a byte that is not UTF-8, and so
// does all that is past MAX_LINE_SIZE: the line is then refused, and never misread.
char *input_line(void);
