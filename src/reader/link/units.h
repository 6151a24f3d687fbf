// Numbers in the units that the problem counts in: "2 pm" may be 14, and "$5.50" may be 550.
#pragma once

#include "reader/link/lexicon.h"
#include "reader/link/tokens.h"

// `token` is where the numeral starts. -1 when it makes no whole number.
int64_t numeral_value(const Lexicon *lexicon, const Token *token, Numeral numeral);
