// Builds a rule from a frame. A builder makes one rule: where the words allow two, it records a
// doubt, and is run again to decide it the other way.
#pragma once

#include "model/expr.h"
#include "reader/frame.h"
#include "reader/link/lexicon.h"

enum {
    MAX_LOOPS = 16,
    MAX_DOUBTS = 6,
    MAX_CONJUNCTS = 3, // that one rule may join with "and"
};

// What taking the less likely side of a doubt adds to the cost of a reading.
#define DOUBT_CLOSE 1.0
#define DOUBT_FAIR 2.5
#define DOUBT_FAR 3.8

typedef struct {
    int count;
    Generator generators[MAX_LOOPS];
    const Expr *guard; // the body matters only where this holds; may be NULL
} Loops;

// What a neighbouring clause gives to one that is silent about it: "if Anna works, Ben is off"
// speaks of one day throughout.
typedef struct {
    bool conditional; // the clause is not asserted by itself
    int clauses;      // how many others "and" joins it to
    Loops loops;
    int count;
    struct {
        const ValueSet *set;
        const Expr *key;
    } given[MAX_DIMENSIONS];
} Setting;

typedef struct {
    Problem *problem;
    const Lexicon *lexicon;
    const Frame *frame;
    const Setting *setting;
    bool example_shown;
    bool
        describes; // it says what is wrong, as in "there are two 5s in row 3", and not what must be
    int reversed;  // the doubt to decide the other way, or -1

    Layout layout; // of the table that the clause is about
    Loops outer;   // the rule holds for all of these
    int doubt_count;
    double doubt_costs[MAX_DOUBTS];
    bool used[MAX_WORDS];
    int name_count;
    const char *names[4 * MAX_LOOPS];
    const char *hint; // for the name of a loop over an unnamed set
    double strain;    // how ill the rule suits the table, as a cost
    int line;         // which of "each row and column" is being built

    // "Too many", with no number: the caller finds in the example how many there are.
    struct {
        bool wanted;
        int64_t least, most, value;
    } observed;
} Builder;

// NULL when the frame makes no rule for this problem. The caller has set the fields above `layout`.
const Expr *builder_run(Builder *builder);

// False, but for the run in which this doubt is reversed.
bool builder_doubt(Builder *builder, double cost);
// Whether the words of `roles` deny an odd number of times. To describe a fault is to deny it.
bool builder_denies(const Builder *builder, Role roles);
bool builder_says(const Builder *builder, const char *words);
// Whether the clause has a word such as "must", and so cannot be a description.
bool builder_demands(const Builder *builder);

// Whether it has the ring of a report on an example: "there are ...", "... again".
bool builder_reports(const Builder *builder);

// The dimension that a noun such as "day" or "people" stands for, or NO_DIMENSION.
int dimension_named(const Layout *layout, const Word *word);
// The dimension that the first word with the role `unit` names, or NO_DIMENSION.
int builder_unit(const Builder *builder, const Layout *layout);

// Adds a loop over `source` and returns its name. `set` suggests a letter for it.
const Expr *loops_add(Builder *builder, Loops *loops, const ValueSet *set, const Expr *source);
// Adds a condition to the last loop.
void loops_filter(Builder *builder, Loops *loops, const Expr *condition);
// Adds a loop over some members of `set`, or returns the only one.
const Expr *loops_add_members(Builder *builder, Loops *loops, const ValueSet *set,
                              const ValueSet *members);
// function(loops)(body); NULL when the body is.
const Expr *loops_wrap(Problem *problem, const Loops *loops, Function function, const Expr *body);

// These give NULL when an argument is.
const Expr *make_binary(Builder *builder, Operator op, const Expr *a, const Expr *b);
const Expr *make_not(Problem *problem, const Expr *condition);
const Expr *make_all(Problem *problem, const Expr *const *conditions, int count);
const Expr *make_any(Problem *problem, const Expr *const *conditions, int count);
const Expr *make_set(Problem *problem, const ValueSet *set);
// `term`, moved by a number that may be 0 or negative.
const Expr *make_shifted(Builder *builder, const Expr *term, int64_t shift);
// The operator that holds exactly when `op` does not.
Operator opposite_of(Operator op);
