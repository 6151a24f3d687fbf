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
} BinaryWord;

// The fewest bits that hold every value of min..max.
int word_width(int64_t min, int64_t max);
BinaryWord word_constant(int64_t value);
Literal word_sign(const BinaryWord *word);

// Results are cut to `width` bits, so they are exact when they fit.
BinaryWord word_add(Circuit *circuit, const BinaryWord *a, const BinaryWord *b, int width);
BinaryWord word_multiply(Circuit *circuit, const BinaryWord *a, const BinaryWord *b, int width);
BinaryWord word_negate_if(Circuit *circuit, Literal condition, const BinaryWord *a, int width);
BinaryWord word_select(Circuit *circuit, Literal condition, const BinaryWord *then,
                       const BinaryWord *otherwise);
// As TERM_DIV and TERM_MOD.
void word_divide(Circuit *circuit, const BinaryWord *a, const BinaryWord *b, BinaryWord *quotient,
                 BinaryWord *remainder);

Literal word_at_least(Circuit *circuit, const BinaryWord *a, const BinaryWord *b);
Literal word_equals(Circuit *circuit, const BinaryWord *a, const BinaryWord *b);
