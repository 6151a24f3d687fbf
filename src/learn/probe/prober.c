#include "learn/probe/prober.h"

#include "learn/probe/choose.h"
#include "learn/probe/complete.h"
#include "learn/probe/estimate.h"
#include "learn/probe/narrow.h"

enum {
    CHECKED_DEDUCTIONS = 4, // the first ones test the language: their suspects are shown alone
    MOST_SKIPS_IN_A_ROW = 25,
    MOST_SKIPS_IN_NARROWING = 6,
    FEWEST_SHOWN = 4,
    IDLE_REFUSALS = 300, // complete ones in a row that settle nothing: a proof is out of reach
};

struct Prober {
    Learning *learning;
    Pool *pool;
    Implication *implication;
    Outside *outside;
    Swaps *swaps;
    GHashTable *waiting; // const Fact *: refusals that were narrowed as far as they can be for now
    int narrowed;        // refusals
    bool explains;
    bool exhausted; // it gave up on complete examples, and the model has rules with BASIS_OPEN
    const char *obstacle;
    int settled_count, settled_at; // the pool's count, and the number of facts when it last rose
};

Prober *prober_new(Learning *learning, const Language *language) {
    Prober *prober = g_new0(Prober, 1);
    prober->learning = learning;
    prober->pool = pool_new(learning, language);
    prober->implication = implication_new(prober->pool);
    prober->outside = outside_new(prober->pool);
    prober->swaps = swaps_new(prober->pool);
    prober->waiting = g_hash_table_new(NULL, NULL);
    return prober;
}

void prober_free(Prober *prober) {
    if (!prober)
        return;
    g_hash_table_unref(prober->waiting);
    swaps_free(prober->swaps);
    outside_free(prober->outside);
    implication_free(prober->implication);
    pool_free(prober->pool);
    g_free(prober);
}

static void catch_up(Prober *prober) {
    outside_catch_up(prober->outside);
    pool_catch_up(prober->pool);
}

static bool judges_complete_only(const Prober *prober) {
    return prober->learning->options.questions == QUESTIONS_COMPLETE;
}

static int skips_in_a_row(const Evidence *evidence) {
    int skips = 0;
    for (int i = evidence_count(evidence); i-- > 0; skips++) {
        const Fact *fact = evidence_fact(evidence, i);
        if (!fact->example || fact->verdict != VERDICT_SKIP)
            break;
    }
    return skips;
}

// A user who skips large examples gets smaller ones for a while.
static int most_shown(const Evidence *evidence) {
    enum {
        MEMORY = 8
    };
    int count = evidence_count(evidence), most = INT_MAX;
    for (int age = 0; age < MIN(count, MEMORY); age++) {
        const Fact *fact = evidence_fact(evidence, count - 1 - age);
        if (fact->example && fact->verdict == VERDICT_SKIP)
            most = MIN(most, MAX(fact->shown_count / 2, FEWEST_SHOWN) * (age + 1));
    }
    return most;
}

static ProbeResult give_up(Prober *prober, const char *obstacle) {
    prober->obstacle = obstacle;
    return PROBE_UNKNOWN;
}

static bool is_idle(Prober *prober) {
    int facts = evidence_count(prober->learning->evidence);
    if (prober->settled_count != prober->pool->settled_count) {
        prober->settled_count = prober->pool->settled_count;
        prober->settled_at = facts;
    }
    return facts - prober->settled_at > IDLE_REFUSALS;
}

static Chosen find_example(Prober *prober, int *example) {
    Pool *pool = prober->pool;
    if (judges_complete_only(prober))
        complete_conclude(pool, prober->outside);
    if (outside_next(prober->outside, example))
        return CHOSEN_EXAMPLE;
    pool_refill(pool);
    pool_assess(pool);
    if (judges_complete_only(prober) && (!prober->explains || pool->refusals->len > 0) &&
        complete_next(pool, prober->swaps, example))
        return CHOSEN_EXAMPLE;
    Manner manner = {prober->explains, judges_complete_only(prober),
                     most_shown(prober->learning->evidence)};
    return choose_example(pool, prober->implication, &manner, example);
}

// No example is left to ask.
static ProbeResult take_stock(Prober *prober) {
    const Pool *pool = prober->pool;
    pool_assess(prober->pool);
    for (guint s = 0; s < pool->unsettled->len; s++) {
        const Scope *scope = pool->unsettled->pdata[s];
        for (int i = 0; i < scope->count; i++)
            if (candidate_is_unsettled(&scope->candidates[i]) && scope->candidates[i].skips > 0)
                return give_up(prober, "examples that a proof needs were skipped");
    }
    if (pool->unsettled->len > 0)
        return give_up(prober, "the solver's budget ran out");
    if (!pool->whole)
        return give_up(prober, "there are too many candidate rules to go through");
    if (relations_are_cut(pool->relations))
        return give_up(prober, "the language has a predicate or a domain too large to try");
    return PROBE_SETTLED;
}

// Deductions that leave no solution are taken back, and their refusals explained anew.
static bool recover(Prober *prober) {
    if (!outside_recover(prober->outside))
        return false;
    for (const Fact *refusal; (refusal = prober_unexplained(prober));)
        if (prober_narrow(prober, refusal, NULL) == NARROWED_OVER)
            break;
    return true;
}

ProbeResult prober_next(Prober *prober, bool explains, int *example) {
    Pool *pool = prober->pool;
    prober->explains = explains;
    if (skips_in_a_row(prober->learning->evidence) >= MOST_SKIPS_IN_A_ROW)
        return give_up(prober, "too many examples in a row were skipped");
    catch_up(prober);
    if (!prober->exhausted && judges_complete_only(prober) && !explains && is_idle(prober)) {
        prober->exhausted = true;
        complete_assume_open(pool);
    }
    if (prober->exhausted)
        return give_up(prober, "complete examples cannot tell the remaining candidates apart in a "
                               "reasonable number of questions");
    while (!learning_is_over(prober->learning)) {
        Chosen chosen = find_example(prober, example);
        // While the work goes on between questions, each accepted solution thins out what is left.
        bool unfinished = chosen == CHOSEN_NOT_YET || !pool->whole;
        if (chosen == CHOSEN_EXAMPLE || (unfinished && choose_any_solution(pool, example)))
            return PROBE_EXAMPLE;
        if (chosen == CHOSEN_NONE && !recover(prober))
            break;
    }
    outside_translate(prober->outside);
    return take_stock(prober);
}

const char *prober_obstacle(const Prober *prober) {
    return prober->obstacle;
}

static bool breaks_held(const Pool *pool, const Fact *refusal) {
    g_autoptr(GPtrArray) held = pool_broken(pool, refusal->example, STATE_HELD);
    return held->len > 0;
}

const Fact *prober_unexplained(Prober *prober) {
    Pool *pool = prober->pool;
    catch_up(prober);
    for (guint r = pool->refusals->len; r-- > 0;) {
        const Fact *refusal = pool->refusals->pdata[r];
        if (g_hash_table_contains(prober->waiting, refusal))
            continue;
        if (!breaks_held(pool, refusal))
            return refusal;
        g_ptr_array_remove_index(pool->refusals, r);
    }
    return NULL;
}

// The smallest unexplained part of the refusal; NULL when there is none.
static const Fact *focus_of(const Pool *pool, const Fact *refusal) {
    const Fact *focus = NULL;
    for (guint r = 0; r < pool->refusals->len; r++) {
        const Fact *other = pool->refusals->pdata[r];
        if ((!focus || other->shown_count <= focus->shown_count) &&
            fact_is_part_of(other, refusal->example))
            focus = other;
    }
    return focus;
}

NarrowResult prober_narrow(Prober *prober, const Fact *refusal, const Fact **reason) {
    Learning *learning = prober->learning;
    Pool *pool = prober->pool;
    catch_up(prober);
    if (judges_complete_only(prober)) {
        g_hash_table_add(prober->waiting, (void *)refusal);
        complete_conclude(pool, prober->outside);
        return learning_is_over(learning) ? NARROWED_OVER : NARROWED_RULE;
    }
    g_autofree int *example = example_new(learning->problem);
    for (const Fact *focus; !learning_is_over(learning) && (focus = focus_of(pool, refusal));) {
        if (skips_in_a_row(learning->evidence) >= MOST_SKIPS_IN_NARROWING) {
            learning_add_rule(learning, rule_nogood(learning->problem, focus->example),
                              BASIS_NOGOOD);
            break;
        }
        bool check = prober->narrowed < CHECKED_DEDUCTIONS;
        if (!narrow_step(pool, prober->outside, focus, check, example))
            break;
        const Fact *fact = NULL;
        if (learning_ask_example(learning, example, &fact) == VERDICT_NO && reason && fact->words) {
            *reason = fact;
            return NARROWED_REASON;
        }
        pool_catch_up(pool);
    }
    prober->narrowed++;
    return learning_is_over(learning) ? NARROWED_OVER : NARROWED_RULE;
}

void prober_set_aside(Prober *prober, const Fact *fact) {
    pool_catch_up(prober->pool);
    pool_set_aside(prober->pool, fact);
}

int prober_questions_left(Prober *prober) {
    pool_catch_up(prober->pool);
    return estimate_questions(prober->pool, prober->explains);
}

static GPtrArray *find_refuters(Prober *prober, const Term *constraint, guint most) {
    pool_catch_up(prober->pool);
    GPtrArray *refuters = g_ptr_array_new();
    if (constraint->scope_size == 0)
        return refuters;
    const GPtrArray *accepted = pool_accepted_showing(prober->pool, constraint->scope[0]);
    for (guint i = 0; i < accepted->len && refuters->len < most; i++) {
        const Fact *fact = accepted->pdata[i];
        if (term_is_shown(constraint, fact->example) && !term_value(constraint, fact->example))
            g_ptr_array_add(refuters, (void *)fact);
    }
    return refuters;
}

GPtrArray *prober_refuters(Prober *prober, const Term *constraint) {
    return find_refuters(prober, constraint, G_MAXUINT);
}

bool prober_refutes(Prober *prober, const Term *constraint) {
    g_autoptr(GPtrArray) refuters = find_refuters(prober, constraint, 1);
    return refuters->len > 0;
}

bool prober_holds(Prober *prober, const Term *constraint) {
    pool_catch_up(prober->pool);
    const Candidate *candidate = pool_candidate(prober->pool, constraint);
    return candidate && candidate->state == STATE_HELD;
}

double prober_likelihood(Prober *prober, const Term *constraint) {
    bool refuted = prober_refutes(prober, constraint);
    if (constraint->scope_size == 0)
        return constraint->min != 0;
    if (g_ptr_array_find(prober->pool->rulebook->on[constraint->scope[0]], constraint, NULL))
        return 1;
    return refuted ? 0 : estimate_chance(prober->pool, constraint);
}
