// Where variables lie in their tables, as traits that like-placed tuples share.
#pragma once

#include "learn/probe/candidate.h"

typedef struct Layout Layout;

Layout *layout_new(const Problem *problem);
void layout_free(Layout *layout);

// Sets the scope's traits, each a hash of one statement such as "same row, far columns". The
// first says only, for each axis, whether the variables agree on it.
void layout_describe(const Layout *layout, Scope *scope);
