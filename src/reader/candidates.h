// What a sentence's sketches come to in one problem.
#pragma once

#include "model/rule.h"
#include "reader/fill/fill.h"
#include "reader/reader.h"

typedef struct {
    const Sketch *sketch;
    const Rule *rule; // NULL for a definition, a fault, or a sentence without a rule
    Filled filled;
    double cost; // the sketch's, with what its filling in adds
    int skipped; // as in SketchTree
    bool turned; // read as a complaint about the example
} RankedForm;

// Candidate, best first. They point into `sketches`.
GArray *candidates_new(Problem *problem, const Lexicon *lexicon, const Words *words,
                       const GArray *sketches, ReadContext context);

// Whether the word is a name or a number that a reading must account for.
bool word_carries_meaning(const Words *words, int index);
// Why the user should look twice at a candidate with a rule, or NULL (doubt.c).
char *candidate_doubt(const GArray *candidates, const RankedForm *candidate, const Words *words);
