// The numbers that the papers' algorithms leave open, each with its reason.
#pragma once

// ---- All that list the bias ----

enum {
    LOW_VALUES = 4,     // half of the sample tuples take only so many values, so that ties occur
    MOST_NOGOODS = 100, // one rule outside the language may take millions
    SOLUTIONS_WHEN_OUTSIDE = 10, // accepted in a row, as in LLMAcq, which has no language either
    IMPLICATION_BUDGET = 50, // conflicts; a constraint that is harder to derive is worth writing
};

// ---- LLMAcq ----

enum {
    LLMACQ_MAX_POSITIVE = 10, // the paper's cutoff
};

// ---- QuAcq2 ----

enum {
    EXAMPLE_BUDGET = 50,    // conflicts, after which an example on the scope alone will do
    MOST_SKIPS = 3,         // for one candidate, or in one FindC; the user cannot judge it
    SOLVER_LIFETIME = 200,  // literals of candidates, which slow every later search
    SCOPE_STEPS = 10000000, // tuples; past it the solver is no slower
};

// ---- CONACQ.2 ----

enum {
    RIVAL_QUERIES = 3,        // each refusal makes the rival explanation less likely
    MOST_DRAWS = 1000,        // for an irredundant query, before the solver is asked for one
    QUERY_BUDGET = 100,       // conflicts; stands for the paper's cutoff in seconds
    OPTIMAL_COUNTS_TO = 32,   // a wider variation is as good as no bound
    SHORT_CLAUSE = 8,         // one that no query splits is searched for a certain member
    COUNTER_CLAUSES = 200000, // about; on a large bias, this caps the optimistic target size
    TOLERANCE_STEPS = 4,      // the approximate tolerance widens by a quarter of the set at a time
    BACKBONE_BUDGET = 100,    // conflicts for each candidate; the hard ones get more at the end
};
