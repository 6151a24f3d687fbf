// The decoder of training/decoder.py, one step at a time. A step is the index of a keyword or,
// after those, of a word.
#pragma once

#include "reader/network/encoder.h"

typedef struct Decoding Decoding;

// What the decoder has made of the steps so far. It lasts as long as its decoding.
typedef struct DecoderState {
    const struct DecoderState *previous;
    int length;    // the number of steps so far
    float *scores; // the log-probability of each next step
    float *keys_and_values;
} DecoderState;

// As encoder_encode. Precondition: encoder_has_decoder.
Decoding *decoding_new(const Encoder *encoder, const char *const *words, const int *tags,
                       int word_count, GError **error);
void decoding_free(Decoding *decoding);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Decoding, decoding_free)

// The state after `step`; with no `previous`, the one before any. NULL past the model's length.
const DecoderState *decoding_step(Decoding *decoding, const DecoderState *previous, int step);
