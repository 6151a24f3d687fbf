#include "reader/attempt.h"

#include <math.h>

#include "reader/candidates.h"
#include "reader/link/guesses.h"
#include "reader/search.h"

static const double ABRIDGED_COST = 0.8; // nats

typedef struct {
    const Encoder *encoder;
    Problem *problem;
    const Lexicon *lexicon;
    ReadContext context;
    Attempt best;
    Words *best_words;
} Attempts;

void attempt_clear(Attempt *attempt) {
    g_clear_pointer(&attempt->candidates, g_array_unref);
    g_clear_pointer(&attempt->sketches, g_array_unref);
}

static void try_words(Attempts *all, const Words *words, double prior, GError **error) {
    if (prior >= all->best.cost)
        return;
    g_auto(Attempt) attempt = {.sketches = search_sketches(all->encoder, words, error)};
    if (!attempt.sketches)
        return;
    attempt.candidates =
        candidates_new(all->problem, all->lexicon, words, attempt.sketches, all->context);
    if (!attempt.candidates->len)
        return;
    attempt.cost = prior + g_array_index(attempt.candidates, RankedForm, 0).cost;
    if (attempt.cost >= all->best.cost)
        return;
    Attempt beaten = all->best;
    all->best = attempt;
    attempt = beaten;
    *all->best_words = *words;
}

Attempt attempt_reading(const Encoder *encoder, Problem *problem, const Lexicon *lexicon,
                        Words *words, ReadContext context, GError **error) {
    Attempts all = {encoder, problem, lexicon, context, {.cost = INFINITY}, words};
    g_autofree Words *guessed = g_memdup2(words, sizeof *words);
    try_words(&all, guessed, 0, error);
    if (!all.best.candidates)
        return all.best;
    Guess guesses[MAX_GUESSES];
    int count = guesses_find(lexicon, encoder, words, guesses);
    double prior = 0;
    for (const Guess *guess = guesses; guess < guesses + count; guess++) {
        guessed->words[guess->index] = guess->word;
        prior += guess->cost;
        try_words(&all, guessed, prior, NULL);
    }
    // "The one who prefers tea" says who is meant, and is no wish of the speaker's.
    const RankedForm *first = &g_array_index(all.best.candidates, RankedForm, 0);
    bool wished = first->rule && first->rule->weight;
    prior = all.best.cost - first->cost + (wished ? -ABRIDGED_COST : ABRIDGED_COST);
    *guessed = *words;
    if (guess_descriptions(guessed))
        try_words(&all, guessed, prior, NULL);
    return all.best;
}
