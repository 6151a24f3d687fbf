// What the encoder makes of a clause: the kind of rule, and a role for each word.
// training/corpus.py defines the same labels, and docs/reader.md explains them.
#pragma once

#include "reader/link/word.h"
#include "reader/network/encoder.h"

typedef enum {
    KIND_CHATTER,
    KIND_MATCH,
    KIND_SAME,
    KIND_COMPARE,
    KIND_OFFSET,
    KIND_DISTANCE,
    KIND_SUM,
    KIND_MULTIPLE,
    KIND_DIVISIBLE,
    KIND_CHAIN,
    KIND_PAIRING,
    KIND_COUNT,
    KIND_RUN,
    KIND_FOLLOW,
    KIND_PRECEDE,
    // The rest join two clauses.
    KIND_IF,
    KIND_UNLESS,
    KIND_IFF,
    KIND_OR,
    KIND_XOR,
    KIND_AND,
    KINDS_END,
} Kind;

// Bits, so that several roles make a set.
typedef enum {
    ROLE_NONE = 1 << 0,
    ROLE_SUBJECT = 1 << 1,
    ROLE_OBJECT = 1 << 2,
    ROLE_SCOPE = 1 << 3,
    ROLE_ONLY = 1 << 4,
    ROLE_EXCEPT = 1 << 5,
    ROLE_EACH = 1 << 6,
    ROLE_UNIT = 1 << 7,
    ROLE_AMOUNT = 1 << 8,
    ROLE_SPAN = 1 << 9,
    ROLE_GAP = 1 << 10,
    ROLE_NOT = 1 << 11,
    ROLE_DIFFER = 1 << 12,
    ROLE_LESS = 1 << 13,
    ROLE_MORE = 1 << 14,
    ROLE_AT_LEAST = 1 << 15,
    ROLE_AT_MOST = 1 << 16,
    ROLE_EXACTLY = 1 << 17,
    ROLE_BELOW = 1 << 18,
    ROLE_ABOVE = 1 << 19,
    ROLE_OR = 1 << 20,
    ROLE_RANGE = 1 << 21,
    ROLE_BOTH = 1 << 22,
    ROLE_AMONG = 1 << 23,
    ROLE_EXCESS = 1 << 24,
    ROLE_LACK = 1 << 25,
    ROLE_FIRST = 1 << 26,
    ROLE_SECOND = 1 << 27,
    ROLE_SHARED = 1 << 28,

    ROLES_SIDES = ROLE_SUBJECT | ROLE_OBJECT,
    ROLES_MENTIONS = ROLES_SIDES | ROLE_SCOPE,
    ROLES_NAMING = ROLES_MENTIONS | ROLE_ONLY | ROLE_EXCEPT,
    ROLES_BOUNDS = ROLE_LESS | ROLE_MORE | ROLE_AT_LEAST | ROLE_AT_MOST | ROLE_EXACTLY,
    ROLES_DIRECTIONS = ROLE_BELOW | ROLE_ABOVE,
    ROLES_COMPLAINTS = ROLE_EXCESS | ROLE_LACK,
    ROLES_CLAUSES = ROLE_FIRST | ROLE_SECOND | ROLE_SHARED,
} Role;

// As in a model's config.json, in the order above. Each list ends with NULL.
extern const char *const KIND_NAMES[];
extern const char *const ROLE_NAMES[];

typedef struct {
    const Words *words;
    Kind kind;
    Role roles[MAX_WORDS];
    double cost; // minus the log of its probability, relative to the likeliest frame
} Frame;

// An encoder whose labels are known to be kinds and roles.
typedef struct Tagger Tagger;

Tagger *tagger_open(const char *folder, GError **error);
void tagger_free(Tagger *tagger);
const Vocabulary *tagger_vocabulary(const Tagger *tagger);
// Frame: the likeliest few, best first. They point to `words`.
GArray *tagger_frames(const Tagger *tagger, const Words *words, GError **error);

// The encoder labels each word by itself. This makes the labels agree with each other (settle.c).
void frame_settle(Frame *frame);

static inline const Word *frame_word(const Frame *frame, int index) {
    return &frame->words->words[index];
}

// The first word at or after `start` with one of `roles`, or -1.
int frame_find(const Frame *frame, Role roles, int start);
// How many times one of `roles` occurs. Neighbours with the same role are one occurrence.
int frame_occurrences(const Frame *frame, Role roles);

static inline bool frame_has(const Frame *frame, Role roles) {
    return frame_find(frame, roles, 0) >= 0;
}

// NOLINTBEGIN(bugprone-macro-parentheses): `index` is declared
#define FOR_EACH_WORD(index, frame, roles)                                                         \
    for (int index = frame_find(frame, roles, 0); (index) >= 0;                                    \
         (index) = frame_find(frame, roles, (index) + 1))
// NOLINTEND(bugprone-macro-parentheses)
