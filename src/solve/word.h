// Arithmetic on numbers in two's complement, for domains that are too large to list.
#pragma once

#include "solve/circuit.h"

enum {
    MAX_WIDTH = 64
};

// The lowest bit comes first. The last is the sign, and stands for all higher bits.
typedef struct {
    int width;
    Literal bits[MAX_WIDTH];
} Word;

// The fewest bits that hold every value of min..max.
int word_width(int64_t min, int64_t max);
Word word_constant(int64_t value);
Literal word_sign(const Word *word);

// Results are cut to `width` bits, so they are exact when they fit.
Word word_add(Circuit *circuit, const Word *a, const Word *b, int width);
Word word_multiply(Circuit *circuit, const Word *a, const Word *b, int width);
Word word_negate_if(Circuit *circuit, Literal condition, const Word *a, int width);
Word word_select(Circuit *circuit, Literal condition, const Word *then, const Word *otherwise);
// As TERM_DIV and TERM_MOD.
void word_divide(Circuit *circuit, const Word *a, const Word *b, Word *quotient, Word *remainder);

Literal word_at_least(Circuit *circuit, const Word *a, const Word *b);
Literal word_equals(Circuit *circuit, const Word *a, const Word *b);
