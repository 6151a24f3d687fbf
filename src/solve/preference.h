// Learns the weights of wishes from which of two tables the user prefers. These fail as in
// solutions.h.
//
// A sample of weights stands for what the answers leave open, allowing for a slip. The tables come
// from optimising for such weights, so each is one that some user would want.
#pragma once

#include "solve/solutions.h"

enum {
    MAX_LEARNED_WEIGHT = 100
};

typedef struct {
    int *values;
    int64_t *amounts; // by which it misses each wish
} Specimen;

// Each points at an amount for every wish.
typedef struct {
    const int64_t *better, *worse;
    bool same; // the user finds them as good as each other
} Judgement;

typedef struct Showroom Showroom;

// `amounts` has a term for each of the problem's wishes, and must outlast it.
Showroom *showroom_new(Problem *problem, const Term *const *amounts);
void showroom_free(Showroom *showroom);

// Fills `weights`, one for each wish, with those that leave the least regret on average; with no
// judgements they are the wishes' own. Sets `pair` to the two tables whose comparison would settle
// the most, or to NULL when none would. Those belong to the showroom, which grows with every call.
bool showroom_advise(Showroom *showroom, const Query *query, const Judgement *judgements, int count,
                     int *weights, const Specimen *pair[2], GError **error);
