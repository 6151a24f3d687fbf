// A function for each kind of rule. Each returns the body of the builder's outer loops, or NULL.
// The encoder does not see the layout, so one may hand over to another that suits the table better.
#pragma once

#include "reader/rules/builder.h"

const Expr *build_match(Builder *builder);   // Anna works on Monday; x is not 3
const Expr *build_pairing(Builder *builder); // of A and B, one is C and the other D
const Expr *build_same(Builder *builder);    // all different; Ada and Bill sit together
const Expr *build_count(Builder *builder);   // at most two nights each
const Expr *build_run(Builder *builder);     // no three nights in a row
const Expr *build_follow(Builder *builder);  // no early after a night

const Expr *build_compare(Builder *builder);
const Expr *build_offset(Builder *builder);
const Expr *build_distance(Builder *builder);
const Expr *build_multiple(Builder *builder);
const Expr *build_divisible(Builder *builder);
const Expr *build_chain(Builder *builder);
const Expr *build_sum(Builder *builder);
