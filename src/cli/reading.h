// What is shown under a reading, so that a wrong one is seen at a glance.
#pragma once

#include <jansson.h>
#include <stdio.h>

// Its doubt and its clash and, unless `layout` is NULL, the case that it forbids.
void print_reading_notes(FILE *stream, const json_t *layout, const json_t *reading);
