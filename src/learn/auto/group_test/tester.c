#include "learn/auto/group_test/tester.h"

#include "learn/auto/group_test/choose.h"
#include "learn/auto/group_test/complete.h"
#include "learn/auto/group_test/estimate.h"
#include "learn/auto/group_test/narrow.h"
#include "learn/auto/tuning.h"

struct Tester {
    Learning *learning;
    Pool *pool;
    Implication *implication;
    OutOfBias *out_of_bias;
    Swaps *swaps;
    GHashTable
        *waiting; // const Answer *: refusals that were narrowed as far as they can be for now
    int narrowed; // refusals
    bool explains;
    bool exhausted; // it gave up on complete examples, and the model has rules with BASIS_OPEN
    const char *obstacle;
    int settled_count, settled_at; // the pool's count, and the number of answers when it last rose
};

Tester *tester_new(Learning *learning, const Language *language) {
    Tester *tester = g_new0(Tester, 1);
    tester->learning = learning;
    tester->pool = pool_new(learning, language);
    tester->implication = implication_new(tester->pool);
    tester->out_of_bias = out_of_bias_new(tester->pool);
    tester->swaps = swaps_new(tester->pool);
    tester->waiting = g_hash_table_new(NULL, NULL);
    return tester;
}

void tester_free(Tester *tester) {
    if (!tester)
        return;
    g_hash_table_unref(tester->waiting);
    swaps_free(tester->swaps);
    out_of_bias_free(tester->out_of_bias);
    implication_free(tester->implication);
    pool_free(tester->pool);
    g_free(tester);
}

static void catch_up(Tester *tester) {
    out_of_bias_catch_up(tester->out_of_bias);
    pool_catch_up(tester->pool);
}

static bool judges_complete_only(const Tester *tester) {
    return tester->learning->options.questions == QUESTIONS_COMPLETE;
}

static int skips_in_a_row(const Evidence *evidence) {
    int skips = 0;
    for (int i = evidence_count(evidence); i-- > 0; skips++) {
        const Answer *answer = evidence_answer(evidence, i);
        if (!answer->example || answer->verdict != VERDICT_SKIP)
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
        const Answer *answer = evidence_answer(evidence, count - 1 - age);
        if (answer->example && answer->verdict == VERDICT_SKIP)
            most = MIN(most, MAX(answer->shown_count / 2, FEWEST_SHOWN) * (age + 1));
    }
    return most;
}

static TestResult give_up(Tester *tester, const char *obstacle) {
    tester->obstacle = obstacle;
    return TEST_UNKNOWN;
}

static bool is_idle(Tester *tester) {
    int answers = evidence_count(tester->learning->evidence);
    if (tester->settled_count != tester->pool->settled_count) {
        tester->settled_count = tester->pool->settled_count;
        tester->settled_at = answers;
    }
    return answers - tester->settled_at > IDLE_REFUSALS;
}

static Chosen find_example(Tester *tester, int *example) {
    Pool *pool = tester->pool;
    if (judges_complete_only(tester))
        complete_conclude(pool, tester->out_of_bias);
    if (out_of_bias_next(tester->out_of_bias, example))
        return CHOSEN_EXAMPLE;
    pool_refill(pool);
    pool_assess(pool);
    if (judges_complete_only(tester) && (!tester->explains || pool->refusals->len > 0) &&
        complete_next(pool, tester->swaps, example))
        return CHOSEN_EXAMPLE;
    Manner manner = {tester->explains, judges_complete_only(tester),
                     most_shown(tester->learning->evidence)};
    return choose_example(pool, tester->implication, &manner, example);
}

// No example is left to ask.
static TestResult take_stock(Tester *tester) {
    const Pool *pool = tester->pool;
    pool_assess(tester->pool);
    for (guint s = 0; s < pool->unsettled->len; s++) {
        const Scope *scope = pool->unsettled->pdata[s];
        for (int i = 0; i < scope->count; i++)
            if (candidate_is_unsettled(&scope->candidates[i]) && scope->candidates[i].skips > 0)
                return give_up(tester, "examples that a proof needs were skipped");
    }
    if (pool->unsettled->len > 0)
        return give_up(tester, "the solver's budget ran out");
    if (!pool->whole)
        return give_up(tester, "there are too many candidate rules to go through");
    if (relations_are_cut(pool->relations))
        return give_up(tester, "the language has a predicate or a domain too large to try");
    return TEST_SETTLED;
}

// Deductions that leave no solution are taken back, and their refusals explained anew.
static bool recover(Tester *tester) {
    if (!out_of_bias_recover(tester->out_of_bias))
        return false;
    for (const Answer *refusal; (refusal = tester_unexplained(tester));)
        if (tester_narrow(tester, refusal, NULL) == NARROWED_OVER)
            break;
    return true;
}

TestResult tester_next(Tester *tester, bool explains, int *example) {
    Pool *pool = tester->pool;
    learning_because(tester->learning,
                     "it breaks candidates of the language that no answer has settled");
    tester->explains = explains;
    if (skips_in_a_row(tester->learning->evidence) >= SKIPS_TO_STOP_TESTING)
        return give_up(tester, "too many examples in a row were skipped");
    catch_up(tester);
    if (!tester->exhausted && judges_complete_only(tester) && !explains && is_idle(tester)) {
        tester->exhausted = true;
        complete_assume_open(pool);
    }
    if (tester->exhausted)
        return give_up(tester, "complete examples cannot tell the remaining candidates apart in a "
                               "reasonable number of questions");
    while (!learning_is_over(tester->learning)) {
        Chosen chosen = find_example(tester, example);
        // While the work goes on between questions, each accepted solution thins out what is left.
        bool unfinished = chosen == CHOSEN_NOT_YET || !pool->whole;
        if (chosen == CHOSEN_EXAMPLE || (unfinished && choose_any_solution(pool, example))) {
            g_assert(!judges_complete_only(tester) || example_is_complete(pool->problem, example));
            return TEST_EXAMPLE;
        }
        if (chosen == CHOSEN_NONE && !recover(tester))
            break;
    }
    out_of_bias_translate(tester->out_of_bias);
    return take_stock(tester);
}

const char *tester_obstacle(const Tester *tester) {
    return tester->obstacle;
}

static bool breaks_held(const Pool *pool, const Answer *refusal) {
    g_autoptr(GPtrArray) held = pool_broken(pool, refusal->example, STATE_HELD);
    return held->len > 0;
}

const Answer *tester_unexplained(Tester *tester) {
    Pool *pool = tester->pool;
    catch_up(tester);
    for (guint r = pool->refusals->len; r-- > 0;) {
        const Answer *refusal = pool->refusals->pdata[r];
        if (g_hash_table_contains(tester->waiting, refusal))
            continue;
        if (!breaks_held(pool, refusal))
            return refusal;
        g_ptr_array_remove_index(pool->refusals, r);
    }
    return NULL;
}

// The smallest unexplained part of the refusal; NULL when there is none.
static const Answer *focus_of(const Pool *pool, const Answer *refusal) {
    const Answer *focus = NULL;
    for (guint r = 0; r < pool->refusals->len; r++) {
        const Answer *other = pool->refusals->pdata[r];
        if ((!focus || other->shown_count <= focus->shown_count) &&
            answer_is_part_of(other, refusal->example))
            focus = other;
    }
    return focus;
}

NarrowResult tester_narrow(Tester *tester, const Answer *refusal, const Answer **reason) {
    Learning *learning = tester->learning;
    Pool *pool = tester->pool;
    catch_up(tester);
    if (judges_complete_only(tester)) {
        g_hash_table_add(tester->waiting, (void *)refusal);
        complete_conclude(pool, tester->out_of_bias);
        return learning_is_over(learning) ? NARROWED_OVER : NARROWED_RULE;
    }
    g_autofree int *example = example_new(learning->problem);
    for (const Answer *focus; !learning_is_over(learning) && (focus = focus_of(pool, refusal));) {
        if (skips_in_a_row(learning->evidence) >= MOST_SKIPS_IN_NARROWING) {
            learning_add_rule(learning, rule_nogood(learning->problem, focus->example),
                              BASIS_NOGOOD);
            break;
        }
        learning_because(learning, "a part of a refused example, to find what is wrong with it");
        bool check = tester->narrowed < CHECKED_DEDUCTIONS;
        if (!narrow_step(pool, tester->out_of_bias, focus, check, example))
            break;
        const Answer *answer = NULL;
        if (learning_ask_example(learning, example, &answer) == VERDICT_NO && reason &&
            answer->words) {
            *reason = answer;
            return NARROWED_REASON;
        }
        pool_catch_up(pool);
    }
    tester->narrowed++;
    return learning_is_over(learning) ? NARROWED_OVER : NARROWED_RULE;
}

void tester_set_aside(Tester *tester, const Answer *answer) {
    pool_catch_up(tester->pool);
    pool_set_aside(tester->pool, answer);
}

int tester_questions_left(Tester *tester) {
    pool_catch_up(tester->pool);
    return estimate_questions(tester->pool, tester->explains);
}

static GPtrArray *find_refuters(Tester *tester, const Term *constraint, guint most) {
    pool_catch_up(tester->pool);
    GPtrArray *refuters = g_ptr_array_new();
    if (constraint->scope_size == 0)
        return refuters;
    const GPtrArray *accepted = pool_accepted_showing(tester->pool, constraint->scope[0]);
    for (guint i = 0; i < accepted->len && refuters->len < most; i++) {
        const Answer *answer = accepted->pdata[i];
        if (term_is_shown(constraint, answer->example) && !term_value(constraint, answer->example))
            g_ptr_array_add(refuters, (void *)answer);
    }
    return refuters;
}

GPtrArray *tester_refuters(Tester *tester, const Term *constraint) {
    return find_refuters(tester, constraint, G_MAXUINT);
}

bool tester_refutes(Tester *tester, const Term *constraint) {
    g_autoptr(GPtrArray) refuters = find_refuters(tester, constraint, 1);
    return refuters->len > 0;
}

bool tester_holds(Tester *tester, const Term *constraint) {
    pool_catch_up(tester->pool);
    const Candidate *candidate = pool_candidate(tester->pool, constraint);
    return candidate && candidate->state == STATE_HELD;
}

double tester_likelihood(Tester *tester, const Term *constraint) {
    bool refuted = tester_refutes(tester, constraint);
    if (constraint->scope_size == 0)
        return constraint->min != 0;
    if (g_ptr_array_find(tester->pool->rulebook->on[constraint->scope[0]], constraint, NULL))
        return 1;
    return refuted ? 0 : estimate_chance(tester->pool, constraint);
}
