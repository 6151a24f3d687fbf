// The relations of a language that may hold on a tuple of distinct variables, without duplicates.
//
// A relation that is a conjunction of others is left out: with the default language, `a < b` is
// `a <= b` and `a != b`, and `x = v` is `x != w` for every other w.
#pragma once

#include "learn/auto/group_test/templates.h"

enum {
    MAX_ARITY = 6
};

typedef enum {
    RELATION_COMPARISON,
    RELATION_VALUE,
    RELATION_PREDICATE,
} RelationKind;

typedef struct {
    RelationKind kind;
    int family;  // small; the same for the same relation on other domains or with another value
    int forbids; // a comparison: the outcomes that break it
    int value;   // x != value
    // A predicate: the place in the tuple that fills each parameter, and the call ground once, on
    // stand-in variables whose values are put in `scratch`.
    const Template *template;
    int arity;
    int places[MAX_ARITY];
    const Term *call;
    int *scratch;
} Relation;

typedef struct {
    int count;
    Relation relations[];
} Menu;

typedef struct Relations Relations;

// `parts` says that the user judges partial examples.
Relations *relations_new(Problem *problem, const Language *language, bool parts);
void relations_free(Relations *relations);

bool relations_have_arity(const Relations *relations, int arity);
// Whether some of the language is left out: a predicate too wide, or a domain with too many values.
bool relations_are_cut(const Relations *relations);
// What may hold on these variables, which are ascending.
const Menu *relations_on(Relations *relations, const VarId *variables, int arity);

// Precondition: the example shows all the variables.
static inline bool relation_is_broken(const Relation *relation, const VarId *variables,
                                      const int *example) {
    if (relation->kind == RELATION_COMPARISON)
        return relation->forbids & outcome_of(example[variables[0]], example[variables[1]]);
    if (relation->kind == RELATION_VALUE)
        return example[variables[0]] == relation->value;
    for (int i = 0; i < relation->arity; i++)
        relation->scratch[relation->call->scope[i]] = example[variables[i]];
    return !term_value(relation->call, relation->scratch);
}

const Rule *relation_rule(Problem *problem, const Relation *relation, const VarId *variables);
// Whether the constraint, which is on the tuple's variables, is the relation but for arrangement.
bool relation_is(const Relation *relation, const Term *constraint);
// The outcomes of a and b that the constraint forbids in so many words; a < b.
int outcomes_forbidden_by(const Term *constraint, VarId a, VarId b);
