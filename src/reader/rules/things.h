// Logic puzzles, where names, labels and numbers all pick out things: "the Spaniard owns the dog".
#pragma once

#include "reader/rules/builder.h"

// The subjects are the objects, or are not.
const Expr *things_match(Builder *builder, bool denied);
// No two of the things named are the same one.
const Expr *things_differ(Builder *builder);
