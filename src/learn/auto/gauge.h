// Plausible rules beyond the language. A gauge is a number read off an example, such as the most
// nights that any nurse has; each bound on it that no accepted solution breaks might be a rule.
#pragma once

#include "learn/auto/box.h"

typedef enum {
    GAUGE_COUNT,      // cells with values[0]
    GAUGE_SUM,        // of the cells
    GAUGE_DIFFERENCE, // the first of two cells less the second
    GAUGE_DISTANCE,
    GAUGE_MATCH, // 1 when two cells have values[0] and values[1]
} GaugeKind;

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
} Side;

typedef struct {
    GaugeKind kind;
    Rank rank;
    int values[2];
    int size;           // the cells of one member
    int member_count;   // a bound holds for each member: each row, each window
    const VarId *cells; // member after member
    int64_t seen[2];    // by Side, the extremes in accepted solutions; low > high before the first
    int64_t limit[2];   // by Side, how far it may be able to go
} Gauge;

typedef struct {
    GArray *all;           // Gauge
    GPtrArray *blocks;     // the memory of their cells
    int ranks[RANK_COUNT]; // how many there are of each
    int64_t cost;          // the cells read for one example
} Gauges;

Gauges *gauges_new(const Problem *problem);
void gauges_free(Gauges *gauges);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Gauges, gauges_free)

// These two take a complete example.
int64_t gauge_read(const Gauge *gauge, int member, const int *example);
// Widens `seen`. Returns whether it changed.
bool gauge_observe(Gauge *gauge, const int *example);
// Fills in values by which many pairs of RANK_REMOTE show for the first time. It pays no heed to
// the rules. False when the problem has no such gauges.
bool gauges_cover_pairs(const Gauges *gauges, const Problem *problem, GRand *random, int *example);
const Term *gauge_term(Problem *problem, const Gauge *gauge, int member);
