#include "learn/coverage.h"

#include "learn/tuning.h"
#include "model/comparison.h"

enum {
    POOL_WORDS = COVERAGE_POOL / 64,
    TABLE_WORDS = 2 * POOL_WORDS,
    MOST_TABLES = 64 * TABLE_WORDS,
};

// A condition, as the tables that meet it: first the pool's, then the latest accepted solutions.
typedef struct {
    guint64 words[TABLE_WORDS];
} Extension;

typedef struct {
    const int *tables[MOST_TABLES]; // NULL where there is none
    int64_t readings[MOST_TABLES];  // of the quantity at hand
    int least;                      // solutions of the pool that make a condition common
    double scores[COVERAGE_POOL];
    GArray *comparisons; // Extension
} Coverage;

bool coverage_applies(const Problem *problem) {
    for (VarId v = 0; v < problem->variable_count; v++)
        if (v >= COVERED_VARIABLES || problem->variables[v].domain->size > COVERED_VALUES)
            return false;
    return true;
}

static Extension where_reading(const Coverage *coverage, Operator op, int64_t bound) {
    Extension met = {0};
    int allowed = comparison_allows(op);
    for (int t = 0; t < MOST_TABLES; t++) {
        int64_t reading = coverage->readings[t];
        if (coverage->tables[t] && allowed & outcome_of(reading > bound, reading < bound))
            met.words[t / 64] |= UINT64_C(1) << t % 64;
    }
    return met;
}

// Credits the solutions that meet both, if those are many and no accepted solution is among them.
static void credit(Coverage *coverage, const Extension *a, const Extension *b, double weight) {
    int count = 0;
    for (int w = POOL_WORDS; w < TABLE_WORDS; w++)
        if (a->words[w] & b->words[w])
            return;
    for (int w = 0; w < POOL_WORDS; w++)
        count += __builtin_popcountll(a->words[w] & b->words[w]);
    for (int w = 0; w < POOL_WORDS && count >= coverage->least; w++)
        for (guint64 both = a->words[w] & b->words[w]; both; both &= both - 1)
            coverage->scores[64 * w + __builtin_ctzll(both)] += weight * count;
}

static void add_comparisons(Coverage *coverage, int64_t bound, Operator last) {
    for (Operator op = OP_EQ; op <= last; op++) {
        Extension met = where_reading(coverage, op, bound);
        g_array_append_val(coverage->comparisons, met);
    }
}

static void credit_implications(Coverage *coverage, const Problem *problem) {
    for (VarId a = 0; a < problem->variable_count; a++) {
        const ValueSet *domain = problem->variables[a].domain;
        for (VarId b = -1; b < a; b++) {
            for (int t = 0; t < MOST_TABLES; t++)
                if (coverage->tables[t])
                    coverage->readings[t] =
                        (int64_t)coverage->tables[t][a] - (b < 0 ? 0 : coverage->tables[t][b]);
            for (int i = 0; i < (b < 0 ? domain->size : 1); i++)
                add_comparisons(coverage, b < 0 ? set_member(domain, i) : 0,
                                domain->enum_type ? OP_NE : OP_GE);
        }
    }
    const Extension *all = (const Extension *)(void *)coverage->comparisons->data;
    for (guint i = 0; i < coverage->comparisons->len; i++)
        for (guint j = 0; j <= i; j++)
            credit(coverage, &all[i], &all[j], 1);
}

// The sum of the variables in `subset` or, unless `value` is HIDDEN, how many have that value.
static void credit_total(Coverage *coverage, unsigned subset, int value) {
    g_autoptr(GHashTable) seen = g_hash_table_new(g_int64_hash, g_int64_equal);
    for (int t = 0; t < MOST_TABLES; t++) {
        const int *table = coverage->tables[t];
        coverage->readings[t] = 0;
        for (unsigned rest = table ? subset : 0; rest; rest &= rest - 1) {
            int cell = table[__builtin_ctz(rest)];
            coverage->readings[t] += value == HIDDEN ? cell : cell == value;
        }
    }
    for (int t = 0; t < COVERAGE_POOL && coverage->tables[t]; t++) {
        if (!g_hash_table_add(seen, &coverage->readings[t]))
            continue;
        static const Operator ways[] = {OP_EQ, OP_LE, OP_GE};
        for (size_t i = 0; i < G_N_ELEMENTS(ways); i++) {
            Extension met = where_reading(coverage, ways[i], coverage->readings[t]);
            credit(coverage, &met, &met, TOTAL_WEIGHT);
        }
    }
}

const int *coverage_best(const Learning *learning, const GPtrArray *pool) {
    const Problem *problem = learning->problem;
    g_assert(coverage_applies(problem) && pool->len <= COVERAGE_POOL);
    g_autoptr(GArray) comparisons = g_array_new(false, false, sizeof(Extension));
    Coverage coverage = {.least = MAX(1, (int)pool->len / COVERED_SHARE),
                         .comparisons = comparisons};
    const GPtrArray *accepted = evidence_solutions(learning->evidence);
    for (guint i = 0; i < pool->len; i++)
        coverage.tables[i] = pool->pdata[i];
    for (guint i = 0; i < MIN(accepted->len, MOST_TABLES - COVERAGE_POOL); i++)
        coverage.tables[COVERAGE_POOL + i] =
            ((const Answer *)accepted->pdata[accepted->len - 1 - i])->example;

    credit_implications(&coverage, problem);
    for (unsigned subset = 1; subset < 1U << problem->variable_count; subset++) {
        const ValueSet *domain = problem->variables[__builtin_ctz(subset)].domain;
        for (int i = domain->enum_type ? 0 : -1; i < domain->size && subset & (subset - 1); i++)
            credit_total(&coverage, subset, i < 0 ? HIDDEN : set_member(domain, i));
    }
    const int *best = NULL;
    double most = 0;
    for (guint i = 0; i < pool->len; i++) {
        if (coverage.scores[i] > most && !evidence_on_example(learning->evidence, pool->pdata[i])) {
            best = pool->pdata[i];
            most = coverage.scores[i];
        }
    }
    return best;
}
