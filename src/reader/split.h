// A pasted list or paragraph, as its sentences.
#pragma once

#include <glib.h>

// Without their bullets and numbers. A sentence that leans on the one before, as "Those must not be
// on Fridays" does, stays with it. `text` must be UTF-8.
GStrv split_sentences(const char *text);
