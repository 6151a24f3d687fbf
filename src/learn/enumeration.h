// The model's solutions that the user has not seen, and the runs of answers that end a learner.
#pragma once

#include "learn/learning.h"

typedef struct Enumeration Enumeration;

// Follows the evidence and the model as they grow. No rule may be removed while it lives.
Enumeration *enumeration_new(Learning *learning);
void enumeration_free(Enumeration *enumeration);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Enumeration, enumeration_free)

// A random solution of the model that the user has neither accepted nor skipped.
SolveResult enumeration_find(Enumeration *enumeration, int *example);
// Whether the user has accepted every solution of the model.
bool enumeration_is_complete(Enumeration *enumeration);
// Ends a learner whose rules are all confirmed or nogoods, and whose solutions are all accepted.
// With none, that is a conflict.
void enumeration_end_proved(Learning *learning);

// "generate e in sol(L) \ solutions" for a model of confirmed rules and nogoods. When there is no
// such example, or enumeration_gives_up, it ends the learning and returns false.
bool enumeration_next(Enumeration *enumeration, int max_positive, int *example);

// Ends the learning, unproved, after `max_positive` accepted complete examples in a row (never for
// 0) or a long run of skips. Returns learning_is_over.
bool enumeration_gives_up(Learning *learning, int max_positive);
// The refused examples, as const Answer *, smallest first.
GPtrArray *enumeration_refusals(const Learning *learning);
