// BERT's tokenizer. training/vocabulary.py must give the same ids.
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef struct Vocabulary Vocabulary;

// Reads a vocab.txt that must hold `size` tokens. With `lowercase`, words lose case and accents.
Vocabulary *vocabulary_open(const char *path, int size, bool lowercase, GError **error);
void vocabulary_free(Vocabulary *vocabulary);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Vocabulary, vocabulary_free)

// The id of exactly this token, or -1.
int vocabulary_find(const Vocabulary *vocabulary, const char *token);

// The ids (int) of [CLS] words [SEP]. A word that is itself a token is never split, and each word
// has at least one piece; `starts` receives the position of each word's first.
GArray *vocabulary_encode(const Vocabulary *vocabulary, const char *const *words, int word_count,
                          int *starts);
