// What the answers establish, in the terms of the five endings.
#pragma once

#include "learn/auto/hunt.h"
#include "learn/probe/prober.h"

// Gives the model a nogood for each refused example that it would let through, but for those in
// `overruled`. True when there was one.
bool ending_keep_refusals(Learning *learning, GHashTable *overruled);

// Ends with a proof if there is one, and unproved if there is nothing left to ask. Else fills in a
// solution to ask and returns true. `obstacle` says why some candidates are open, or is NULL.
bool ending_next(Learning *learning, Hunter *hunter, const char *obstacle, int *example);
// Whether the last answers are a run of too many accepted or skipped examples. The first `given`
// facts do not count.
bool ending_run_is_long(const Learning *learning, int given);
// Ends unproved because of that run.
void ending_after_run(Learning *learning, int given, const char *obstacle);
