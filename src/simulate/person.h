// A simulated user: knows a target, and answers questions about it.
#pragma once

#include "learn/evidence.h"
#include "simulate/target.h"

typedef enum {
    REASONS_WORDS, // the target's `%:` sentences, else a stock wording, else none
    REASONS_TYPED, // MiniZinc, which needs no reader
    REASONS_NONE,
} ReasonStyle;

typedef struct {
    ReasonStyle reasons;
    bool whole_scope; // sees a broken rule only when all its variables are shown
    guint32 seed;
    int wrong_at;   // gives the wrong answer to this question, counted from 1; 0 for never
    int skip_every; // answers "skip" to every question whose number this divides; 0 for never
} PersonOptions;

typedef enum {
    MATCH_RIGHT,
    MATCH_TOO_STRICT, // the model loses a solution
    MATCH_TOO_LOOSE,  // it loses none, and lets a non-solution through
    MATCH_UNDECIDED,
} Match;

typedef struct Person Person;

// Borrows the target for its whole life.
Person *person_new(Target *target, const PersonOptions *options);
void person_free(Person *person);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Person, person_free)

// `example` is on the target's variables. `reason` receives a sentence to free, or NULL.
Verdict person_judge_example(Person *person, const int *example, char **reason);
// The same, for `count` variables given by their protocol names and labels. False when the target
// has no such variable or value.
bool person_judge_labels(Person *person, const char *const *names, const char *const *labels,
                         int count, Verdict *verdict, char **reason, GError **error);
// Whether the target implies a rule in MiniZinc. VERDICT_SKIP when that is too hard to tell, or
// the rule uses a name that the target lacks.
Verdict person_judge_rule(Person *person, const char *rule);

// Whether `rules` (const Rule *, of any problem with the target's declarations) have exactly the
// target's solutions. It is no question, so it is always answered truthfully.
Match person_judge_model(Person *person, const GPtrArray *rules);
// The same with a short search, so more often MATCH_UNDECIDED.
Match person_glance_at_model(Person *person, const GPtrArray *rules);
// Fills in a random solution of the target. False when none is found.
bool person_give_solution(Person *person, int *solution);
// The same with the lexicographically least one.
bool person_give_least_solution(Person *person, int *solution);
