// Tries a candidate on many values of one variable at once, which is several times faster.
#pragma once

#include "learn/auto/group_test/palette.h"

// Sets broken[i] to whether the example breaks the candidate, a predicate, when the variable has
// the palette's value i. Precondition: the example shows the candidate's other variables.
void batch_try(const Candidate *candidate, const int *example, VarId variable,
               const Palette *palette, bool *broken);
