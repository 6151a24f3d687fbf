// Words that are no name of the problem, but may stand for one: "pianist" for piano.
#pragma once

#include "reader/link/lexicon.h"
#include "reader/network/encoder.h"

enum {
    MAX_GUESSES = 2 // each costs another run of the network
};

typedef struct {
    int index;
    Word word;   // to put in that place
    double cost; // in nats; below zero where the name is likelier than the plain word
} Guess;

// The likeliest first, and no two for one name. Returns how many.
int guesses_find(const Lexicon *lexicon, const Encoder *encoder, const Words *words,
                 Guess guesses[MAX_GUESSES]);

// Shortens each "who only drinks tea" to "who has tea". False if there is none.
bool guess_descriptions(Words *words);
