#include "solve/preference.h"

#include <math.h>

enum {
    SAMPLE_SIZE = 400,
    SWEEPS_A_SAMPLE = 25,
    FIRST_TABLES = 14,
    TABLES_A_CALL = 3,
    MAX_TABLES = 100,
};

#define SPREAD 1.3         // of a weight's logarithm around the stated one: about from low to high
#define SLIP 0.04          // the chance of a plainly wrong answer
#define VAGUENESS 0.02     // tables this close, of all that they differ in, are a toss-up
#define SHARE_A_TABLE 0.02 // of the usual work
#define CURIOSITY                                                                                  \
    0.01 // the regret that one bit about the weights is worth, for tables not yet made
#define LEAST_BITS 0.25 // a question that would tell less is not asked

struct Showroom {
    Problem *problem;
    const Term *const *amounts;
    int wish_count;
    GPtrArray *specimens; // Specimen *
    double *sample;       // SAMPLE_SIZE rows of weights
};

static void free_specimen(void *data) {
    Specimen *specimen = data;
    g_free(specimen->values);
    g_free(specimen->amounts);
    g_free(specimen);
}

Showroom *showroom_new(Problem *problem, const Term *const *amounts) {
    int count = (int)problem->wishes->len;
    Showroom showroom = {problem, amounts, count, g_ptr_array_new_with_free_func(free_specimen),
                         g_new(double, SAMPLE_SIZE *count)};
    return g_memdup2(&showroom, sizeof showroom);
}

void showroom_free(Showroom *showroom) {
    g_ptr_array_unref(showroom->specimens);
    g_free(showroom->sample);
    g_free(showroom);
}

static const Specimen *specimen_at(const Showroom *showroom, guint index) {
    return showroom->specimens->pdata[index];
}

static double *weights_at(const Showroom *showroom, int row) {
    return showroom->sample + row * showroom->wish_count;
}

static double stated_weight(const Showroom *showroom, int wish) {
    return ((const Rule *)showroom->problem->wishes->pdata[wish])->weight;
}

static double cost_by(const Showroom *showroom, const double *weights, const int64_t *amounts) {
    double cost = 0;
    for (int k = 0; k < showroom->wish_count; k++)
        cost += weights[k] * (double)amounts[k];
    return cost;
}

// The chance that a user with these weights judges so.
static double chance_of(const Showroom *showroom, const double *weights, Judgement judgement) {
    double gain = 0, stake = 1e-9;
    for (int k = 0; k < showroom->wish_count; k++) {
        double difference = weights[k] * ((double)judgement.worse[k] - (double)judgement.better[k]);
        gain += difference;
        stake += fabs(difference);
    }
    double clarity = gain / stake / VAGUENESS;
    return SLIP + (1 - 2 * SLIP) *
                      (judgement.same ? exp(-clarity * clarity / 50) : 1 / (1 + exp(-clarity)));
}

static double log_posterior(const Showroom *showroom, const double *weights,
                            const Judgement *judgements, int count) {
    double total = 0;
    for (int k = 0; k < showroom->wish_count; k++)
        total -= pow(log(weights[k] / stated_weight(showroom, k)) / SPREAD, 2) / 2;
    for (int i = 0; i < count; i++)
        total += log(chance_of(showroom, weights, judgements[i]));
    return total;
}

// Metropolis steps, on one weight at a time, with strides of every size.
static void draw_sample(Showroom *showroom, const Judgement *judgements, int count, GRand *random) {
    enum {
        BURN_IN = 20,
        MOST_STEPS = 400,
    };
    int size = showroom->wish_count;
    g_autofree double *weights = g_new(double, size);
    for (int k = 0; k < size; k++)
        weights[k] = stated_weight(showroom, k);
    double level = log_posterior(showroom, weights, judgements, count);
    for (int row = -BURN_IN; row < SAMPLE_SIZE; row++) {
        for (int step = 0; step < MIN(SWEEPS_A_SAMPLE * size, MOST_STEPS); step++) {
            double *weight = &weights[g_rand_int_range(random, 0, size)], before = *weight;
            *weight *= exp(3 * SPREAD * pow(g_rand_double_range(random, -1, 1), 3));
            double trial = log_posterior(showroom, weights, judgements, count);
            if (g_rand_double(random) < exp(trial - level))
                level = trial;
            else
                *weight = before;
        }
        memcpy(weights_at(showroom, MAX(row, 0)), weights, sizeof *weights * size);
    }
}

// NULL while there is none.
static const Specimen *cheapest_by(const Showroom *showroom, const double *weights) {
    const Specimen *best = NULL;
    for (guint i = 0; i < showroom->specimens->len; i++)
        if (!best || cost_by(showroom, weights, specimen_at(showroom, i)->amounts) <
                         cost_by(showroom, weights, best->amounts))
            best = specimen_at(showroom, i);
    return best;
}

// What regret is a part of: the best table's cost, and a little for one that meets every wish.
static double yardstick(const Showroom *showroom, const double *weights) {
    double total = 0;
    for (int k = 0; k < showroom->wish_count; k++)
        total += weights[k];
    const Specimen *best = cheapest_by(showroom, weights);
    return (best ? cost_by(showroom, weights, best->amounts) : 0) + total / showroom->wish_count;
}

// Regret is linear in the weights, each row's by its own yardstick.
static void average(const Showroom *showroom, double *mean) {
    memset(mean, 0, sizeof *mean * showroom->wish_count);
    for (int row = 0; row < SAMPLE_SIZE; row++) {
        double unit = yardstick(showroom, weights_at(showroom, row));
        for (int k = 0; k < showroom->wish_count; k++)
            mean[k] += weights_at(showroom, row)[k] / unit;
    }
}

static void round_weights(const Showroom *showroom, const double *weights, int *rounded) {
    double largest = 0;
    for (int k = 0; k < showroom->wish_count; k++)
        largest = fmax(largest, weights[k]);
    for (int k = 0; k < showroom->wish_count; k++)
        rounded[k] = (int)fmax(1, round(MAX_LEARNED_WEIGHT * weights[k] / largest));
}

// Takes `values` over. It is dropped if another table does as well on every wish.
static void keep(Showroom *showroom, int *values) {
    Specimen *specimen = g_new(Specimen, 1);
    *specimen = (Specimen){values, g_new(int64_t, showroom->wish_count)};
    for (int k = 0; k < showroom->wish_count; k++)
        specimen->amounts[k] = term_value(showroom->amounts[k], values);
    bool matched = false;
    for (guint i = 0; i < showroom->specimens->len && !matched; i++) {
        matched = true;
        for (int k = 0; k < showroom->wish_count; k++)
            matched &= specimen_at(showroom, i)->amounts[k] <= specimen->amounts[k];
    }
    if (matched)
        free_specimen(specimen);
    else
        g_ptr_array_add(showroom->specimens, specimen);
}

// Sets `ended` when there is no table, or the user has stopped the search.
static bool add_best_for(Showroom *showroom, const Query *query, const double *weights, bool *ended,
                         GError **error) {
    Problem *problem = showroom->problem;
    g_autofree int *rounded = g_new(int, showroom->wish_count);
    g_autofree const Term **parts = g_new(const Term *, showroom->wish_count);
    round_weights(showroom, weights, rounded);
    for (int k = 0; k < showroom->wish_count; k++)
        parts[k] = term_binary(problem, TERM_PRODUCT, term_constant(problem, rounded[k]),
                               showroom->amounts[k]);
    g_autoptr(GPtrArray) conditions = query_conditions(problem, query);
    const Specimen *start = cheapest_by(showroom, weights);
    Objective objective = {conditions, term_make(problem, TERM_SUM, parts, showroom->wish_count), 0,
                           .start = start ? start->values : NULL};
    Optimum optimum;
    if (!query_optimise(problem, query, &objective, SHARE_A_TABLE, &optimum, error))
        return false;
    // One of these searches may be over before it first reports.
    *ended = !optimum.best || optimum.stopped ||
             (query->observer && !query->observer(NULL, TERM_HUGE, query->data));
    if (optimum.best)
        keep(showroom, optimum.best);
    return true;
}

static double entropy(double chance) {
    return -chance * log2(chance) - (1 - chance) * log2(1 - chance);
}

// The regret that asking would save on average, with a bonus for what it tells; or -1 if it tells
// too little. `regrets` is by row, then by table.
static double worth_of(const Showroom *showroom, Judgement question, const double *regrets) {
    int count = (int)showroom->specimens->len;
    double if_yes[MAX_TABLES] = {0}, all[MAX_TABLES] = {0}, yes = 0, noise = 0;
    for (int row = 0; row < SAMPLE_SIZE; row++) {
        double chance = chance_of(showroom, weights_at(showroom, row), question);
        yes += chance / SAMPLE_SIZE;
        noise += entropy(chance) / SAMPLE_SIZE;
        for (int t = 0; t < count; t++) {
            if_yes[t] += chance * regrets[row * count + t];
            all[t] += regrets[row * count + t];
        }
    }
    double now = INFINITY, after_yes = INFINITY, after_no = INFINITY, bits = entropy(yes) - noise;
    for (int t = 0; t < count; t++) {
        now = fmin(now, all[t]);
        after_yes = fmin(after_yes, if_yes[t]);
        after_no = fmin(after_no, all[t] - if_yes[t]);
    }
    return bits < LEAST_BITS ? -1 : (now - after_yes - after_no) / SAMPLE_SIZE + CURIOSITY * bits;
}

static bool was_judged(const Showroom *showroom, Judgement question, const Judgement *judgements,
                       int count) {
    size_t size = sizeof(int64_t) * showroom->wish_count;
    for (int i = 0; i < count; i++)
        if ((!memcmp(judgements[i].better, question.better, size) &&
             !memcmp(judgements[i].worse, question.worse, size)) ||
            (!memcmp(judgements[i].better, question.worse, size) &&
             !memcmp(judgements[i].worse, question.better, size)))
            return true;
    return false;
}

static void choose_pair(const Showroom *showroom, const Judgement *judgements, int count,
                        const Specimen *pair[2]) {
    guint size = showroom->specimens->len;
    g_autofree double *regrets = g_new(double, SAMPLE_SIZE *size);
    for (int row = 0; row < SAMPLE_SIZE; row++) {
        double unit = yardstick(showroom, weights_at(showroom, row));
        for (guint t = 0; t < size; t++)
            regrets[row * size + t] =
                cost_by(showroom, weights_at(showroom, row), specimen_at(showroom, t)->amounts) /
                unit;
    }
    double most = 0;
    for (guint a = 0; a < size; a++)
        for (guint b = a + 1; b < size; b++) {
            Judgement question = {specimen_at(showroom, a)->amounts,
                                  specimen_at(showroom, b)->amounts, false};
            double worth = was_judged(showroom, question, judgements, count)
                               ? -1
                               : worth_of(showroom, question, regrets);
            if (worth > most) {
                most = worth;
                pair[0] = specimen_at(showroom, a);
                pair[1] = specimen_at(showroom, b);
            }
        }
}

bool showroom_advise(Showroom *showroom, const Query *query, const Judgement *judgements, int count,
                     int *weights, const Specimen *pair[2], GError **error) {
    pair[0] = pair[1] = NULL;
    for (int k = 0; k < showroom->wish_count; k++)
        weights[k] = (int)stated_weight(showroom, k);
    if (showroom->wish_count < 2)
        return true;
    g_autoptr(GRand) random = g_rand_new_with_seed(query->seed + (guint32)count);
    g_autofree double *mean = g_new(double, showroom->wish_count);
    draw_sample(showroom, judgements, count, random);
    average(showroom, mean);
    bool ended = false;
    int wanted = showroom->specimens->len ? TABLES_A_CALL : FIRST_TABLES;
    for (int i = 0; i < wanted && !ended && showroom->specimens->len < MAX_TABLES; i++)
        if (!add_best_for(showroom, query,
                          i ? weights_at(showroom, g_rand_int_range(random, 0, SAMPLE_SIZE)) : mean,
                          &ended, error))
            return false;
    average(showroom, mean);
    if (count)
        round_weights(showroom, mean, weights);
    choose_pair(showroom, judgements, count, pair);
    return true;
}
