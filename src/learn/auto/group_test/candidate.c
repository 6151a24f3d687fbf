#include "learn/auto/group_test/candidate.h"

bool candidate_is_glimpsed(const Candidate *candidate, const int *example) {
    const Relation *relation = candidate->relation;
    // People notice a rule on two variables only when both are there.
    if (relation->kind != RELATION_PREDICATE ||
        (relation->arity <= 2 && relation->call->op != TERM_AND))
        return false;
    for (int i = 0; i < relation->arity; i++)
        relation->scratch[relation->call->scope[i]] = example[candidate->scope->variables[i]];
    return term_judge(relation->call, relation->scratch) == TRUTH_FALSE;
}

Scope *scope_new(const Menu *menu, const VarId *variables, int arity) {
    Scope *scope = g_malloc0(sizeof *scope + sizeof(Candidate) * menu->count);
    scope->arity = arity;
    scope->count = scope->unsettled = menu->count;
    for (int i = 0; i < arity; i++)
        scope->variables[i] = variables[i];
    for (int i = 0; i < menu->count; i++)
        scope->candidates[i] = (Candidate){.relation = &menu->relations[i], .scope = scope};
    return scope;
}

bool scope_contains(const Scope *outer, const Scope *inner) {
    int found = 0;
    for (int i = 0; i < outer->arity && found < inner->arity; i++)
        found += outer->variables[i] == inner->variables[found];
    return found == inner->arity;
}

bool tuple_advance(int *places, int arity, int limit) {
    for (int i = 0; i < arity; i++) {
        if (++places[i] < (i + 1 < arity ? places[i + 1] : limit))
            return true;
        places[i] = i;
    }
    return false;
}

VarId *all_variables(const Problem *problem) {
    VarId *variables = g_new(VarId, problem->variable_count);
    for (VarId v = 0; v < problem->variable_count; v++)
        variables[v] = v;
    return variables;
}

double assignment_count(const Problem *problem, const VarId *variables, int count) {
    double product = 1;
    for (int i = 0; i < count; i++)
        product *= problem->variables[variables[i]].domain->size;
    return product;
}

bool assignment_advance(const Problem *problem, const VarId *variables, int count, int *example) {
    bool starting = example[variables[0]] == HIDDEN;
    for (int i = 0; i < count; i++) {
        const ValueSet *domain = problem->variables[variables[i]].domain;
        int *value = &example[variables[i]];
        if (!starting && *value < domain->max) {
            *value = set_member(domain, set_position(domain, *value) + 1);
            return true;
        }
        *value = domain->min;
    }
    for (int i = 0; i < count && !starting; i++)
        example[variables[i]] = HIDDEN;
    return starting;
}

const Rule *candidate_rule(Problem *problem, const Candidate *candidate) {
    return relation_rule(problem, candidate->relation, candidate->scope->variables);
}

const Term *candidate_term(Problem *problem, Candidate *candidate) {
    if (!candidate->term)
        candidate->term = candidate_rule(problem, candidate)->term;
    return candidate->term;
}
