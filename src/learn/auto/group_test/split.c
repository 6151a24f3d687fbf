// Tries several orders of the variables, and each prefix of each order as the part.
#include "learn/auto/group_test/split.h"

#include "learn/auto/group_test/palette.h"
#include "learn/auto/tuning.h"

typedef struct {
    Pool *pool;
    const GPtrArray *suspects;
    GArray *variables; // VarId: those of the suspects
    int *ranks;        // by variable: its place in the order
    double *added;     // by rank: the risk of the suspects that this variable completes
} Halving;

static GArray *variables_of(const Pool *pool, const GPtrArray *suspects) {
    GArray *variables = g_array_new(false, false, sizeof(VarId));
    g_autofree bool *listed = g_new0(bool, pool->problem->variable_count);
    for (guint s = 0; s < suspects->len; s++) {
        const Scope *scope = ((const Candidate *)suspects->pdata[s])->scope;
        for (int i = 0; i < scope->arity; i++) {
            if (!listed[scope->variables[i]])
                g_array_append_val(variables, scope->variables[i]);
            listed[scope->variables[i]] = true;
        }
    }
    return variables;
}

static int last_rank(const Halving *halving, const Scope *scope) {
    int rank = 0;
    for (int i = 0; i < scope->arity; i++)
        rank = MAX(rank, halving->ranks[scope->variables[i]]);
    return rank;
}

// A random order that starts with the variables of one suspect.
static void draw_order(Halving *halving) {
    VarId *order = (VarId *)(void *)halving->variables->data;
    int count = (int)halving->variables->len;
    const Candidate *first =
        halving->suspects->pdata[random_below(halving->pool, (int)halving->suspects->len)];
    shuffle_variables(halving->pool, order, count);
    for (int i = 0, front = 0; i < count; i++) {
        for (int j = 0; j < first->scope->arity; j++) {
            if (order[i] == first->scope->variables[j]) {
                order[i] = order[front];
                order[front++] = first->scope->variables[j];
                break;
            }
        }
    }
    for (int i = 0; i < count; i++) {
        halving->ranks[order[i]] = i;
        halving->added[i] = 0;
    }
    for (guint s = 0; s < halving->suspects->len; s++) {
        const Candidate *suspect = halving->suspects->pdata[s];
        halving->added[last_rank(halving, suspect->scope)] += suspect->risk;
    }
}

// The last rank of the best prefix, or -1, and how far its chance of a refusal is from one half.
static int best_prefix(const Halving *halving, double *distance) {
    int count = (int)halving->variables->len, best = -1;
    double total = 0, risk = 0;
    for (int i = 0; i < count; i++)
        total += halving->added[i];
    for (int i = 0; i + 1 < count; i++) {
        risk += halving->added[i];
        double off = fabs(chance_of_risk(risk) / chance_of_risk(total) - 0.5);
        if (halving->added[i] > 0 && (best < 0 || off < *distance)) {
            best = i;
            *distance = off;
        }
    }
    return best;
}

static int *part_up_to(const Halving *halving, const Answer *refusal, int rank) {
    int *part = example_new(halving->pool->problem);
    for (guint s = 0; s < halving->suspects->len; s++) {
        const Scope *scope = ((const Candidate *)halving->suspects->pdata[s])->scope;
        for (int i = 0; i < scope->arity && last_rank(halving, scope) <= rank; i++)
            part[scope->variables[i]] = refusal->example[scope->variables[i]];
    }
    return part;
}

bool split_suspects(Pool *pool, const Answer *refusal, const GPtrArray *suspects, int *part) {
    int count = pool->problem->variable_count;
    g_autoptr(GArray) variables = variables_of(pool, suspects);
    g_autofree int *ranks = g_new(int, count);
    g_autofree double *added = g_new(double, variables->len);
    Halving halving = {pool, suspects, variables, ranks, added};
    double best = INFINITY;
    int orders = CLAMP(SPLITTING_STEPS / (int)suspects->len, FEWEST_ORDERS, MOST_ORDERS);
    for (int order = 0; order < orders && best > 0.02; order++) {
        draw_order(&halving);
        double distance = 0;
        int rank = best_prefix(&halving, &distance);
        if (rank < 0 || distance >= best)
            continue;
        g_autofree int *tried = part_up_to(&halving, refusal, rank);
        if (evidence_on_example(pool->learning->evidence, tried))
            continue;
        best = distance;
        for (VarId v = 0; v < count; v++)
            part[v] = tried[v];
    }
    return best < INFINITY;
}
