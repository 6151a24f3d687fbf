// What the last period's table means for the next. A rule about days in a row is grounded on both
// periods together, and each of its constraints that spans them is kept, with the past filled in.
#include "format/carry/move.h"

#include "format/minizinc/minizinc.h"
#include "format/sheet/find/found.h"
#include "model/form.h"

#define EARLIER "earlier"

enum {
    DAYS_BACK = 28,
    LARGEST_SHARE = 1 << 16,
};

// ---- Fair shares ----

// The member's measure in the previous table, by asking whether it is at most so much.
static int measure_of(Problem *model, const json_t *form, const char *of, json_t *member,
                      const int *previous) {
    json_auto_t *probe = json_pack("{s:O*, s:O}", "table", json_object_get(form, "table"),
                                   "measure", json_object_get(form, "measure"));
    json_object_update(json_member(probe, "select"), json_object_get(form, "select"));
    json_object_set_new(json_member(probe, "select"), of, json_pack("[o]", member));
    json_object_set_new(probe, "each", json_pack("[s]", of));
    int low = 0, high = 1;
    for (bool bounded = false; low < high;) {
        int middle = bounded ? (low + high) / 2 : high;
        json_object_set_new(probe, "at_most", json_integer(middle));
        const Rule *rule = form_rule(model, probe, NULL);
        if (!rule || high > LARGEST_SHARE)
            return -1;
        bool fits = !rule_rejects(rule, previous);
        low = fits ? low : middle + 1;
        high = fits ? middle : bounded ? high : 2 * high;
        bounded |= fits;
    }
    return low;
}

// Newcomers start level with the average.
static json_t *earlier_shares(const TableMove *move, const Dimension *old, const Dimension *new,
                              const json_t *form, const int *previous) {
    json_auto_t *values = json_object();
    int total = 0, known = 0;
    for (int p = 0; p < old->set->size; p++) {
        int share = measure_of(move->model, form, old->name,
                               member_to_json(old->set, set_member(old->set, p)), previous),
            member;
        const char *label =
            move_name(move, arena_take(move->arena, set_label(old->set, set_member(old->set, p))));
        if (share < 0)
            return NULL;
        if (set_position(old->working, set_member(old->set, p)) >= 0 &&
            set_find_label(new->set, label, &member)) {
            json_object_set_new(values, label, json_integer(share));
            total += share;
            known++;
        }
    }
    for (int p = 0; known && p < new->working->size; p++) {
        const char *label =
            arena_take(move->arena, set_label(new->set, set_member(new->working, p)));
        if (!json_object_get(values, label))
            json_object_set_new(values, label, json_integer((total + known / 2) / known));
    }
    return json_pack("{s:s, s:O}", "of", new->name, "values", values);
}

// The name of the fact that an earlier carry added to the measure, or NULL.
static const char *earlier_fact(const json_t *measure) {
    const char *name = json_string_value(
        json_object_get(json_array_get(json_object_get(measure, "plus"), 1), "value"));
    return name && g_str_has_prefix(name, EARLIER) ? name : NULL;
}

// The first name in a measure says what it counts: a shift, "weekend" or "hours".
static const char *first_name(const json_t *node) {
    const char *name = json_string_value(node), *key;
    json_t *value;
    json_object_foreach((json_t *)node, key, value) {
        name = name ? name : first_name(value);
    }
    return name;
}

json_t *history_shares(const TableMove *move, const Problem *target, const int *previous,
                       json_t *forms, const json_t *old_forms) {
    json_t *corrections = arena_json(move->arena, json_object());
    Declarations *declarer = declarer_new(move->arena);
    declarer_avoid(declarer, target);
    for (size_t i = 0; i < json_array_size(forms); i++) {
        json_t *form = json_array_get(forms, i), *measure = json_object_get(form, "measure");
        const json_t *old_form = json_array_get(old_forms, i);
        const char *of = json_string_value(json_object_get(old_form, "even"));
        const Dimension *old = of ? schema_dimension(move->model->schema, of) : NULL;
        const Dimension *new = of ? schema_dimension(target->schema, move_name(move, of)) : NULL;
        json_t *fact = old && new && !json_object_get(form, "each")
                           ? earlier_shares(move, old, new, old_form, previous)
                           : NULL;
        if (!fact)
            continue;
        json_t *own =
            earlier_fact(measure) ? json_array_get(json_object_get(measure, "plus"), 0) : measure;
        const char *name =
            declare_fact_name(declarer, arena_printf(move->arena, EARLIER " %s total",
                                                     first_name(own) ? first_name(own) : ""));
        json_object_set_new(json_member(corrections, "facts"), name, fact);
        json_object_set_new(form, "measure",
                            json_pack("{s:[O, {s:s}]}", "plus", own, "value", name));
    }
    return corrections;
}

// ---- Days in a row ----

static bool spans_days(const json_t *node, bool in_each) {
    static const char *const keys[] = {"never", "run", "gap", "window", "before", "after", NULL};
    const char *key;
    json_t *value;
    for (size_t i = 0; i < json_array_size(node); i++)
        if (spans_days(json_array_get(node, i), in_each))
            return true;
    json_object_foreach((json_t *)node, key, value) {
        if (g_strv_contains(keys, key) || (in_each && g_str_equal(key, "period")) ||
            spans_days(value, g_str_equal(key, "each")))
            return true;
    }
    return false;
}

typedef struct {
    Problem *target;
    const Term **variables; // for each variable of the two periods: the target's, or its past value
    bool *is_past;
    GHashTable *moved;
} Boundary;

// The variable of `problem` with the same labels, or -1.
static VarId namesake(const TableMove *move, const Problem *problem, const Variable *variable,
                      VarId id, bool old) {
    const Table *table = variable->table;
    const TableSchema *other =
        schema_table(problem->schema, old ? move_old_name(move, table->name) : table->name);
    int positions[MAX_AXES], places[MAX_AXES], found = 0, value;
    table_positions(table, id, positions);
    // Each label finds its own axis, since another sheet may have them the other way round.
    for (int a = 0; other && a < table->axis_count && table->axis_count == other->table->axis_count;
         a++) {
        g_autofree char *label =
            set_label(table->axes[a], set_member(table->axes[a], positions[a]));
        for (int k = 0, b = a; k < table->axis_count; k++, b = (b + 1) % table->axis_count)
            if (!(found >> b & 1) &&
                set_find_label(other->table->axes[b], old ? move_old_name(move, label) : label,
                               &value)) {
                places[b] = set_position(other->table->axes[b], value);
                found |= 1 << b;
                break;
            }
    }
    return other && found == (1 << other->table->axis_count) - 1 ? table_cell(other->table, places)
                                                                 : -1;
}

// Someone new, or a shift that is gone, counts as not working.
static int past_value(const TableMove *move, const Problem *both, VarId id, const int *previous) {
    const Variable *variable = &both->variables[id];
    VarId old = namesake(move, move->model, variable, id, true);
    g_autofree char *label = old >= 0 && previous[old] != HIDDEN
                                 ? set_label(move->model->variables[old].domain, previous[old])
                                 : NULL;
    int value;
    return label && set_find_label(variable->domain, move_name(move, label), &value)
               ? value
               : schema_table(both->schema, variable->table->name)->value->rest;
}

static const Term *substitute(const Boundary *boundary, const Term *term) {
    if (term->op == TERM_CONSTANT)
        return term_constant(boundary->target, term->min);
    if (term->op == TERM_VARIABLE)
        return boundary->variables[term->scope[0]];
    const Term *moved = g_hash_table_lookup(boundary->moved, term);
    if (moved)
        return moved;
    g_autofree const Term **args = g_new(const Term *, term->count);
    for (int i = 0; i < term->count; i++)
        args[i] = substitute(boundary, term->args[i]);
    g_hash_table_insert(boundary->moved, (void *)term,
                        (void *)(moved = term_make(boundary->target, term->op, args, term->count)));
    return moved;
}

static bool is_condition(const Problem *problem, const Term *term) {
    return term->op >= TERM_EQ ||
           (term->op == TERM_VARIABLE && problem->variables[term->scope[0]].domain->boolean);
}

static const Expr *term_expr(Problem *problem, const Term *term, bool as_number) {
    static const Operator operators[] = {
        [TERM_SUM] = OP_PLUS, [TERM_PRODUCT] = OP_TIMES, [TERM_DIV] = OP_DIV, [TERM_MOD] = OP_MOD,
        [TERM_EQ] = OP_EQ,    [TERM_NE] = OP_NE,         [TERM_LE] = OP_LE,   [TERM_LT] = OP_LT,
        [TERM_AND] = OP_AND,  [TERM_OR] = OP_OR};
    if (term->op == TERM_CONSTANT)
        return expr_number(problem, term->min);
    if (as_number == is_condition(problem, term))
        return as_number ? expr_call(problem, CALL_BOOL2INT, term_expr(problem, term, false))
                         : expr_binary(problem, OP_EQ, term_expr(problem, term, true),
                                       expr_number(problem, 1));
    if (term->op == TERM_VARIABLE)
        return expr_variable(problem, term->scope[0]);
    g_autofree const Expr **args = g_new(const Expr *, term->count);
    for (int i = 0; i < term->count; i++) {
        const Term *other = term->args[term->count - 1 - i];
        const ValueSet *labels =
            term->count == 2 && term->op >= TERM_EQ && other->op == TERM_VARIABLE
                ? problem->variables[other->scope[0]].domain
                : NULL;
        bool named = labels && labels->enum_type && term->args[i]->op == TERM_CONSTANT &&
                     set_position(labels, term->args[i]->min) >= 0;
        args[i] = named ? expr_value(problem, labels, (int)term->args[i]->min)
                        : term_expr(problem, term->args[i],
                                    term->op < TERM_AND || term->op == TERM_ALLDIFFERENT);
    }
    if (term->op == TERM_NOT || term->op == TERM_ABS)
        return term->op == TERM_NOT ? expr_not(problem, args[0])
                                    : expr_call(problem, CALL_ABS, args[0]);
    if (term->op == TERM_MIN || term->op == TERM_MAX || term->op == TERM_ALLDIFFERENT)
        return expr_call(problem,
                         term->op == TERM_MIN   ? CALL_MIN
                         : term->op == TERM_MAX ? CALL_MAX
                                                : CALL_ALLDIFFERENT,
                         expr_list(problem, args, term->count));
    return expr_join(problem, operators[term->op], args, term->count);
}

// A constraint that the past has broken already cannot be mended, and is left out.
static json_t *continue_rule(const Boundary *boundary, const Rule *whole, const Rule *own) {
    g_autoptr(GHashTable) known = g_hash_table_new(NULL, NULL);
    g_autoptr(GPtrArray) conditions = g_ptr_array_new();
    for (int i = 0; i < own->count; i++)
        g_hash_table_add(known, (void *)own->constraints[i]);
    for (int i = 0; i < whole->count; i++) {
        const Term *constraint = whole->constraints[i];
        bool past = false, open = true;
        for (int v = 0; v < constraint->scope_size; v++) {
            past |= boundary->is_past[constraint->scope[v]];
            open &= boundary->variables[constraint->scope[v]] != NULL;
        }
        const Term *moved = past && open ? substitute(boundary, constraint) : NULL;
        if (moved && term_judge(moved, NULL) == TRUTH_OPEN &&
            g_hash_table_add(known, (void *)moved))
            g_ptr_array_add(conditions, (void *)term_expr(boundary->target, moved, false));
    }
    g_autofree char *text =
        conditions->len ? minizinc_write_expr(expr_join(boundary->target, OP_AND,
                                                        (const Expr *const *)conditions->pdata,
                                                        (int)conditions->len))
                        : NULL;
    return text ? json_string(text) : json_null();
}

static Problem *both_periods(const TableMove *move, Problem *target) {
    const Dimension *old = schema_calendar(move->model->schema),
                    *new = schema_calendar(target->schema);
    guint32 last = old && old->dates ? old->dates[old->set->size - 1] : 0;
    if (!last || !new || !new->dates || last >= new->dates[0] ||
        new->dates[0] - last > DAYS_A_WEEK) {
        move_fail(move, "rules continue only from a table whose dates end in the week before the "
                        "new ones start");
        return NULL;
    }
    json_t *labels = arena_json(move->arena, members_to_json(new->set));
    for (int p = old->set->size - 1; p >= MAX(0, old->set->size - DAYS_BACK); p--)
        json_array_insert_new(labels, 0, member_to_json(old->set, set_member(old->set, p)));
    Arena *arena = move->arena;
    return move_table(
        &(TableMove){arena, target, target, NULL, arena_json(arena, json_object()),
                     arena_json(arena, json_pack("{s:O}", new->set->enum_type->name, labels)),
                     arena_json(arena, json_array()), move->error});
}

json_t *history_continue(const TableMove *move, Problem *target, const int *previous,
                         const json_t *forms) {
    Problem *both = both_periods(move, target);
    if (!both)
        return NULL;
    Boundary boundary = {target, arena_array(move->arena, const Term *, both->variable_count),
                         arena_array(move->arena, bool, both->variable_count),
                         arena_table(move->arena)};
    for (VarId v = 0; v < both->variable_count; v++) {
        VarId own = problem_find_variable(target, both->variables[v].name);
        int value = own < 0 ? past_value(move, both, v, previous) : HIDDEN;
        boundary.is_past[v] = own < 0;
        boundary.variables[v] = own >= 0          ? term_variable(target, own)
                                : value == HIDDEN ? NULL
                                                  : term_constant(target, value);
    }
    json_t *conditions = arena_json(move->arena, json_array());
    for (size_t i = 0; i < json_array_size(forms); i++) {
        const json_t *form = json_array_get(forms, i);
        const Rule *whole = spans_days(form, false) ? form_rule(both, form, NULL) : NULL;
        const Rule *own = whole ? form_rule(target, form, NULL) : NULL;
        json_array_append_new(conditions, own ? continue_rule(&boundary, whole, own) : json_null());
    }
    return conditions;
}
