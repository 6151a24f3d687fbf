// Phrases that name one thing: "day 3", "the last row", "row 2, column 5", "second from the end".
#pragma once

#include "reader/link/lexicon.h"

// Makes each of them one word. Fails when there is no such day, row or cell.
bool phrases_merge(Problem *problem, const Lexicon *lexicon, Words *words, GError **error);
