// Plausible rules beyond the language. A statistic is a number read off an example, such as the
// most nights that any nurse has; each bound on it that no accepted solution breaks might be a
// rule.
#pragma once

#include "learn/auto/generalise/box.h"

typedef enum {
    STATISTIC_COUNT,      // cells with values[0]
    STATISTIC_SUM,        // of the cells
    STATISTIC_DIFFERENCE, // the first of two cells less the second
    STATISTIC_DISTANCE,
    STATISTIC_MATCH, // 1 when two cells have values[0] and values[1]
} StatisticKind;

// How readily a person would state a bound on it.
typedef enum {
    RANK_GENERAL,  // "each day ...", "never two nights running"
    RANK_SPECIFIC, // "Anna ...", "Omar and Priya ..."
    RANK_REMOTE,   // "if Kim is first, then Otto ..."
    RANK_COUNT,
} Rank;

typedef enum {
    SIDE_LOW,
    SIDE_HIGH,
} BoundSide;

typedef struct {
    StatisticKind kind;
    Rank rank;
    int values[2];
    int size;           // the cells of one member
    int member_count;   // a bound holds for each member: each row, each window
    const VarId *cells; // member after member
    int64_t
        seen[2]; // by BoundSide, the extremes in accepted solutions; low > high before the first
    int64_t limit[2]; // by BoundSide, how far it may be able to go
} Statistic;

typedef struct {
    GArray *all;           // Statistic
    GPtrArray *blocks;     // the memory of their cells
    int ranks[RANK_COUNT]; // how many there are of each
    int64_t cost;          // the cells read for one example
} Statistics;

Statistics *statistics_new(const Problem *problem);
void statistics_free(Statistics *statistics);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Statistics, statistics_free)

// These two take a complete example.
int64_t statistic_read(const Statistic *statistic, int member, const int *example);
// Widens `seen`. Returns whether it changed.
bool statistic_observe(Statistic *statistic, const int *example);
// Fills in values by which many pairs of RANK_REMOTE show for the first time. It pays no heed to
// the rules. False when the problem has no such statistics.
bool statistics_cover_pairs(const Statistics *statistics, const Problem *problem, GRand *random,
                            int *example);
const Term *statistic_term(Problem *problem, const Statistic *statistic, int member);
