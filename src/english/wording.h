// The state of putting one rule into words, and the small change of English: lists and verbs.
#pragma once

#include "model/problem.h"

// Stands before each of the user's names, which keep their case at the start of a sentence.
#define KEEP_CASE "\x01"

typedef struct {
    Problem *problem;
    GPtrArray *memory;   // everything that the functions which take a Speech return
    GHashTable *tables;  // name to const Table *
    GHashTable *layouts; // name to const Layout *, made when first needed
    GPtrArray *notes;    // sentences on edge cases, for the end of the line
    bool may_divide_by_zero, may_leave_table;
    bool wishing; // "should" stands for "must" and "may"
} Speech;

typedef enum {
    MOOD_IS, // in a condition
    MOOD_MUST,
    MOOD_MAY, // a requirement that sets an upper limit
} Mood;

typedef struct {
    Mood mood;
    bool negated;
} Tone;

Speech *speech_new(Problem *problem);
void speech_free(Speech *speech);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Speech, speech_free)

void *speech_alloc(Speech *speech, size_t size);
// Takes `text` over.
const char *speech_keep(Speech *speech, char *text);
void speech_note(Speech *speech, const char *sentence);
// Whether a comparison can be undefined. "Not a = b" is then no longer "a != b".
bool speech_is_partial(const Speech *speech);

const char *say(Speech *speech, const char *format, ...) G_GNUC_PRINTF(2, 3);
const char *say_name(Speech *speech, const char *name);
// The label of a value of an enum, or else its digits. `type` may be NULL.
const char *say_value(Speech *speech, const Enum *type, int64_t value);
// The two with a space between. Either may be empty.
const char *say_both(Speech *speech, const char *first, const char *second);
const char *say_joined(Speech *speech, const char *const *items, int count, const char *separator);
// "a, b and c", or with semicolons when an item has a comma.
const char *say_list(Speech *speech, const char *const *items, int count, const char *conjunction);
const char *say_members(Speech *speech, const ValueSet *set, const char *conjunction);
// "must not be", "are", "has", "does not appear". `verb` is one word.
const char *say_verb(Speech *speech, Tone tone, bool plural, const char *verb);
