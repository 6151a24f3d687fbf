// Where variables lie in their tables, as traits that like-placed tuples share.
#pragma once

#include "learn/auto/group_test/candidate.h"

// The first traits. A tuple that is no pair has only the first of these.
enum {
    TRAIT_AGREEMENT, // on which axes the variables agree
    TRAIT_NEARNESS,  // the same, and on which they are neighbours
    TRAIT_BLOCKS,    // the same, and in blocks of which sizes they lie together
    BROAD_TRAITS,
};

typedef struct CellLayout CellLayout;

CellLayout *layout_new(const Problem *problem);
void layout_free(CellLayout *layout);

// Sets the scope's traits, each a hash of one statement such as "same row, far columns".
void layout_describe(const CellLayout *layout, Scope *scope);
