// The likeliest sketches of a sentence, from a model folder of either format.
#pragma once

#include "reader/network/encoder.h"
#include "reader/sketch.h"

// Fails unless the model was trained on the labels that this build knows.
bool search_check_model(const Encoder *encoder, const char *folder, GError **error);
// Sketch, best first.
GArray *search_sketches(const Encoder *encoder, const Words *words, GError **error);

// The same for the two heads of format 1 (tagger.c).
bool tagger_check_model(const Encoder *encoder, const char *folder, GError **error);
GArray *tagger_sketches(const Encoder *encoder, const Words *words, GError **error);

// Fails unless `labels` has each of `names`; with `in_order`, in the same places and no others.
bool labels_check(const HeadLabels *labels, const char *const *names, bool in_order,
                  const char *folder, GError **error);
