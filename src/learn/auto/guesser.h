// Puts guessed rules to the user, and stops once guesses of a kind keep failing.
#pragma once

#include "learn/auto/group_test/tester.h"
#include "learn/auto/stated.h"

typedef enum {
    GUESS_PATTERN, // a known rule, repeated
    GUESS_PART,    // a part of a refused pattern
    GUESS_CLIQUE,  // one more variable in an alldifferent
    GUESS_TWIN,    // the rule that usually goes with this one
    GUESS_CAUSE,   // the rule behind a nogood
    GUESS_BOUND,   // a tighter bound than the one behind a nogood

    GUESS_KINDS,
} GuessKind;

typedef enum {
    GUESS_RIGHT,   // confirmed, and now in the model
    GUESS_WRONG,   // refused, or ruled out by earlier answers
    GUESS_KNOWN,   // the model implies it
    GUESS_UNASKED, // skipped, too long, or the conversation is over
} GuessResult;

typedef struct {
    Learning *learning;
    Tester *tester;
    bool explains; // the user gives reasons, so that a rule is cheap to learn without guessing
    Stated *stated;
    ModelCursor cursor;
    struct {
        double expected; // the sum of the priors of the guesses that were answered
        double right;
    } record[GUESS_KINDS];
} Guesser;

// Borrows both for its whole life.
Guesser *guesser_new(Learning *learning, Tester *tester);
void guesser_free(Guesser *guesser);

// What the file's rules and the model say now.
const Stated *guesser_stated(Guesser *guesser);

// A prior, corrected by how guesses of its kind have fared.
double guesser_chance(const Guesser *guesser, GuessKind kind, double prior);
// Whether a guess that would settle `gain` constraints is likely to save questions.
bool guesser_is_worth(const Guesser *guesser, GuessKind kind, double prior, int64_t gain);
// Whether accepted examples, parts too, or a refused rule speak against it. No solver is used.
bool guesser_rules_out(Guesser *guesser, const Rule *rule);
static inline bool guess_holds(GuessResult result) {
    return result == GUESS_RIGHT || result == GUESS_KNOWN;
}

// Asks, unless the model or the answers settle it. `rule` may be NULL, which is GUESS_UNASKED.
GuessResult guesser_try(Guesser *guesser, GuessKind kind, double prior, const Rule *rule);
