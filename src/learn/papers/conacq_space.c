#include "learn/papers/conacq_space.h"

#include "learn/papers/convergence.h"
#include "learn/papers/tuning.h"

static void clause_forget_failures(PositiveClause *clause) {
    clause->failed_up_to = -1;
    g_ptr_array_set_size(clause->conflict_set, 0);
}

static void clause_clear(PositiveClause *clause) {
    g_ptr_array_unref(clause->members);
    g_ptr_array_unref(clause->conflict_set);
}

static void clause_free(void *clause) {
    clause_clear(clause);
    g_free(clause);
}

static bool has_state(const GPtrArray *candidates, BiasState state) {
    for (guint i = 0; i < candidates->len; i++)
        if (((const BiasConstraint *)candidates->pdata[i])->state == state)
            return true;
    return false;
}

// Drops the members that are no longer open. Returns whether there were any.
static bool clause_shrink(PositiveClause *clause) {
    g_autoptr(GPtrArray) before = clause->members;
    clause->members = bias_open(before);
    bool shrunk = clause->members->len < before->len;
    if (shrunk || has_state(clause->conflict_set, BIAS_REFUTED))
        clause_forget_failures(clause);
    return shrunk;
}

static void post_clause(VersionSpace *space, const GPtrArray *members) {
    g_autofree Literal *literals = g_new(Literal, members->len);
    for (guint i = 0; i < members->len; i++)
        literals[i] =
            solver_literal(space->solver, ((const BiasConstraint *)members->pdata[i])->term);
    solver_add_clause(space->solver, literals, (int)members->len);
}

static void post_skip(VersionSpace *space, const Answer *answer) {
    if (!answer->complete || answer->verdict != VERDICT_SKIP)
        return;
    const Term *another = term_nogood(space->learning->problem, answer->example);
    Literal clause[] = {-space->unskipped, solver_literal(space->solver, another)};
    solver_add_clause(space->solver, clause, 2);
}

void space_renew_solver(VersionSpace *space) {
    g_clear_pointer(&space->solver, solver_free);
    space->solver = learning_new_solver(space->learning);
    space->solver_number++;
    space->unskipped = solver_new_literal(space->solver);
    for (guint i = 0; i < space->clauses->len; i++)
        post_clause(space, ((const PositiveClause *)space->clauses->pdata[i])->members);
    for (int i = 0; i < space->answers_seen; i++)
        post_skip(space, evidence_answer(space->learning->evidence, i));
}

static void make_certain(VersionSpace *space, BiasConstraint *candidate) {
    convergence_adopt(space->learning, candidate);
    solver_require(space->solver, candidate->term);
    space->revision++;
}

static int by_size(const void *a, const void *b) {
    return (int)(*(const PositiveClause *const *)a)->members->len -
           (int)(*(const PositiveClause *const *)b)->members->len;
}

// Whether the example breaks every member of one of the first `count` clauses.
static bool breaks_a_clause(const VersionSpace *space, guint count, const int *example) {
    for (guint i = 0; i < count; i++)
        if (bias_all_reject(((const PositiveClause *)space->clauses->pdata[i])->members, example))
            return true;
    return false;
}

// Takes refuted candidates out of the clauses, and drops the clauses that others then subsume.
static void shorten_clauses(VersionSpace *space) {
    GPtrArray *clauses = space->clauses;
    g_autoptr(GHashTable) shortened = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < clauses->len; i++)
        if (clause_shrink(clauses->pdata[i]))
            g_hash_table_add(shortened, clauses->pdata[i]);
    g_ptr_array_sort(clauses, by_size);
    for (guint i = 0; i < clauses->len && g_hash_table_size(shortened) > 0;) {
        const PositiveClause *clause = clauses->pdata[i];
        if (breaks_a_clause(space, i, clause->refusal->example)) {
            g_ptr_array_remove_index(clauses, i);
            continue;
        }
        if (g_hash_table_contains(shortened, clause))
            post_clause(space, clause->members);
        i++;
    }
    clause_shrink(&space->everything);
}

static void drop_satisfied_clauses(VersionSpace *space) {
    for (guint i = space->clauses->len; i-- > 0;)
        if (has_state(((const PositiveClause *)space->clauses->pdata[i])->members, BIAS_CERTAIN))
            g_ptr_array_remove_index(space->clauses, i);
    clause_shrink(&space->everything);
}

// Unit propagation. Returns whether it made a candidate certain.
static bool propagate(VersionSpace *space) {
    guint units = 0;
    for (; units < space->clauses->len; units++) {
        const GPtrArray *members = ((const PositiveClause *)space->clauses->pdata[units])->members;
        if (members->len > 1)
            break;
        g_assert(members->len == 1);
        make_certain(space, members->pdata[0]);
    }
    if (units > 0)
        drop_satisfied_clauses(space);
    return units > 0;
}

// Looks for an example that breaks the candidate and that some network accepts. With none, even
// among the skipped ones, the candidate is certain.
static SolveResult challenge(VersionSpace *space, BiasConstraint *candidate, int budget,
                             int *example) {
    Literal assumptions[] = {-solver_literal(space->solver, candidate->term), space->unskipped};
    SolveResult result = solver_solve(space->solver, assumptions, 2, budget, example);
    if (result == SOLVE_NONE &&
        (!solver_used(space->solver, space->unskipped) ||
         solver_solve(space->solver, assumptions, 1, budget, NULL) == SOLVE_NONE))
        make_certain(space, candidate);
    return result;
}

bool space_detect_backbone(VersionSpace *space, const GPtrArray *candidates) {
    int before = space->revision;
    g_autoptr(GPtrArray) doubtful = bias_open(candidates);
    g_autofree int *example = example_new(space->learning->problem);
    for (guint i = 0; i < doubtful->len && !learning_is_over(space->learning); i++) {
        if (!doubtful->pdata[i])
            continue;
        solver_shuffle(space->solver);
        if (challenge(space, doubtful->pdata[i], BACKBONE_BUDGET, example) != SOLVE_FOUND)
            continue;
        for (guint j = i + 1; j < doubtful->len; j++)
            if (doubtful->pdata[j] && bias_constraint_rejects(doubtful->pdata[j], example))
                doubtful->pdata[j] = NULL;
    }
    if (space->revision == before)
        return false;
    drop_satisfied_clauses(space);
    return true;
}

bool space_find_irredundant(VersionSpace *space, int *example) {
    g_autoptr(GPtrArray) open = bias_open(space->alive);
    int before = space->revision;
    bool found = false;
    for (guint i = 0; i < open->len && !found && !learning_is_over(space->learning); i++) {
        solver_shuffle(space->solver);
        found = challenge(space, open->pdata[i], BUDGET_NORMAL, example) == SOLVE_FOUND;
    }
    if (space->revision != before)
        drop_satisfied_clauses(space);
    return found;
}

static bool is_refused_by_all(const VersionSpace *space, const int *example) {
    return breaks_a_clause(space, space->clauses->len, example) ||
           learning_rejecting_rule(space->learning, example);
}

bool space_is_irredundant(const VersionSpace *space, const int *example) {
    if (is_refused_by_all(space, example))
        return false;
    g_autoptr(GPtrArray) kappa = bias_suspects(space->alive, example);
    return kappa->len > 0;
}

// False when the example breaks what the refusals had proved.
static bool take_acceptance(VersionSpace *space, const Answer *answer) {
    if (!answer->complete && !space->trusts_parts)
        return true;
    if (answer->complete && is_refused_by_all(space, answer->example))
        return false;
    guint before = space->alive->len;
    bias_refute(space->alive, answer->example);
    if (space->alive->len < before) {
        space->revision++;
        shorten_clauses(space);
    }
    return true;
}

// False when no candidate explains it, but one that only a part refuted might.
static bool take_refusal(VersionSpace *space, const Answer *answer) {
    if (is_refused_by_all(space, answer->example))
        return true;
    g_autoptr(GPtrArray) kappa = bias_suspects(space->alive, answer->example);
    space->revision++;
    if (!kappa->len && space->trusts_parts) {
        space->trusts_parts = false;
        return false;
    }
    if (!kappa->len) {
        convergence_keep_nogood(space->learning, space->alive, answer->example);
        solver_require(space->solver, term_nogood(space->learning->problem, answer->example));
        return true;
    }
    for (guint i = space->clauses->len; i-- > 0;) // those that the new clause subsumes
        if (bias_all_reject(kappa,
                            ((const PositiveClause *)space->clauses->pdata[i])->refusal->example))
            g_ptr_array_remove_index(space->clauses, i);
    post_clause(space, kappa);
    PositiveClause clause = {g_steal_pointer(&kappa), answer, -1, g_ptr_array_new()};
    g_ptr_array_add(space->clauses, g_memdup2(&clause, sizeof clause));
    g_ptr_array_sort(space->clauses, by_size);
    return true;
}

static void withdraw_deductions(Learning *learning) {
    g_autoptr(GPtrArray) deduced = g_ptr_array_new();
    for (guint i = 0; i < learning->model->len; i++) {
        LearnedRule learned = model_at(learning, i);
        if (learned.basis == BASIS_DEDUCED)
            g_ptr_array_add(deduced, (void *)learned.rule);
    }
    learning_remove_rules(learning, (const Rule **)deduced->pdata, (int)deduced->len);
}

// Builds K from all the evidence. Acceptances come first, so that no clause is ever emptied.
static void rebuild(VersionSpace *space) {
    const Evidence *evidence = space->learning->evidence;
    withdraw_deductions(space->learning);
    g_ptr_array_set_size(space->clauses, 0);
    g_ptr_array_set_size(space->alive, 0);
    g_ptr_array_extend(space->alive, space->bias, NULL, NULL);
    for (guint i = 0; i < space->bias->len; i++)
        ((BiasConstraint *)space->bias->pdata[i])->state = BIAS_OPEN;
    space->answers_seen = evidence_count(evidence);
    space->revision++;
    space_renew_solver(space);
    for (int i = 0; i < space->answers_seen; i++) {
        const Answer *answer = evidence_answer(evidence, i);
        if (answer->example && answer->verdict == VERDICT_YES)
            take_acceptance(space, answer);
    }
    for (int i = 0; i < space->answers_seen; i++) {
        const Answer *answer = evidence_answer(evidence, i);
        if (answer->example && answer->verdict == VERDICT_NO && !take_refusal(space, answer)) {
            rebuild(space);
            return;
        }
    }
    g_ptr_array_unref(space->everything.members);
    space->everything.members = bias_open(space->alive);
    clause_forget_failures(&space->everything);
    propagate(space);
    space_detect_backbone(space, space->alive);
}

void space_update(VersionSpace *space) {
    const Evidence *evidence = space->learning->evidence;
    while (space->answers_seen < evidence_count(evidence)) {
        const Answer *answer = evidence_answer(evidence, space->answers_seen++);
        int before = space->revision;
        post_skip(space, answer);
        if ((answer->verdict == VERDICT_YES && !take_acceptance(space, answer)) ||
            (answer->verdict == VERDICT_NO && !take_refusal(space, answer)))
            rebuild(space);
        else if (space->revision != before && propagate(space))
            space_detect_backbone(space, space->alive);
    }
}

VersionSpace *space_new(Learning *learning, GError **error) {
    GPtrArray *bias = bias_list(learning->problem, learning->options.language, error);
    if (!bias)
        return NULL;
    bias_sort_tightest_first(bias);
    VersionSpace *space = g_new(VersionSpace, 1);
    *space = (VersionSpace){
        .learning = learning,
        .bias = bias,
        .alive = g_ptr_array_new(),
        .clauses = g_ptr_array_new_with_free_func(clause_free),
        .everything = {.members = g_ptr_array_new(), .conflict_set = g_ptr_array_new()},
        .trusts_parts = true,
    };
    rebuild(space);
    return space;
}

void space_free(VersionSpace *space) {
    g_ptr_array_unref(space->bias);
    g_ptr_array_unref(space->alive);
    g_ptr_array_unref(space->clauses);
    clause_clear(&space->everything);
    solver_free(space->solver);
    g_free(space);
}
