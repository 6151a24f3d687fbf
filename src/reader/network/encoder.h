// A fine-tuned BERT. In a folder of format 2 it feeds the decoder. In one of format 1 it has the
// two heads of LLMAcq: the kind of rule that a sentence states, and each word's role.
#pragma once

#include "reader/network/wordpiece.h"

typedef struct Encoder Encoder;

// The names of a head's classes, as in config.json.
typedef struct {
    int count;
    char **names;
} HeadLabels;

// Probabilities.
typedef struct {
    float *kinds; // [kind]
    float *roles; // [word * role count + role]
} Prediction;

// Loads a folder written by `python -m training`. Errors name the file and the cause.
Encoder *encoder_open(const char *folder, GError **error);
void encoder_free(Encoder *encoder);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Encoder, encoder_free)

bool encoder_has_decoder(const Encoder *encoder);
// The first two are of format 2, and the others of format 1.
const HeadLabels *encoder_tags(const Encoder *encoder);
const HeadLabels *encoder_keywords(const Encoder *encoder);
const HeadLabels *encoder_kinds(const Encoder *encoder);
const HeadLabels *encoder_roles(const Encoder *encoder);
const Vocabulary *encoder_vocabulary(const Encoder *encoder);

int encoder_width(const Encoder *encoder);
// A unit vector of that width for the word out of context, which the caller frees.
float *encoder_meaning(const Encoder *encoder, const char *word);

// The last layer's states (tokens, width), which the caller frees. `tags` has one for the sentence
// and then one for each word, or is NULL. `starts` receives each word's first token.
// Fails with ERROR_LIMIT when the words make more tokens than the model has positions. Any number
// of threads may call it at once.
float *encoder_encode(const Encoder *encoder, const char *const *words, const int *tags,
                      int word_count, int *starts, int *token_count, GError **error);
// Likewise, with the two heads. Precondition: it has no decoder.
Prediction *encoder_predict(const Encoder *encoder, const char *const *words, int word_count,
                            GError **error);
void prediction_free(Prediction *prediction);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Prediction, prediction_free)
