// Reads a sentence as it is linked and with each of the linker's guesses, and keeps the best.
#pragma once

#include "reader/link/lexicon.h"
#include "reader/network/encoder.h"
#include "reader/reader.h"

typedef struct {
    GArray *sketches, *candidates; // NULL on an error
    double cost;                   // of the best candidate and the guesses
} Attempt;

// Leaves in `words` those that the attempt is of.
Attempt attempt_reading(const Encoder *encoder, Problem *problem, const Lexicon *lexicon,
                        Words *words, ReadContext context, GError **error);
void attempt_clear(Attempt *attempt);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Attempt, attempt_clear)
