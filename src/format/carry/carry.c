#include "format/carry/move.h"

#include "format/minizinc/minizinc.h"
#include "format/sheet/find/found.h"
#include "model/form.h"

typedef struct {
    TableMove *move;
    Problem *target;
    RuleWords words;
    json_t *forms, *old_forms; // of the rules that go on, in step
    json_t *result;
} Carrier;

static void list_rule(const Carrier *carrier, const char *list, Problem *source, const Rule *rule,
                      const char *why) {
    g_autofree char *text = carrier->words(source, rule),
                    *written = minizinc_write_expr(rule->expr);
    json_array_append_new(json_object_get(carrier->result, list),
                          json_pack("{s:s, s:s, s:s}", "text", text, "rule", written, "why", why));
}

static bool has_numbers(const Expr *expr) {
    bool found = expr->kind == EXPR_NUMBER && expr->number > 1;
    for (int g = 0; g < expr->generator_count; g++)
        found |= has_numbers(expr->generators[g].source) ||
                 (expr->generators[g].where && has_numbers(expr->generators[g].where));
    for (int i = 0; i < expr->count && !found; i++)
        found = has_numbers(expr->args[i]);
    return found;
}

// Plain MiniZinc may count days by their places, which a form never does.
static const char *doubt_of_leaf(const Carrier *carrier, const Problem *source, const Rule *rule,
                                 bool rewritten) {
    const Dimension *old = schema_calendar(source->schema),
                    *new = schema_calendar(carrier->target->schema);
    bool days_moved = old && new &&
                      (old->set->size != new->set->size || old->weekdays[0] != new->weekdays[0] ||
                       (old->dates && new->dates && old->dates[0] != new->dates[0]));
    bool resized = !old && source->variable_count != carrier->target->variable_count;
    if (!(days_moved || resized) || !has_numbers(rule->expr))
        return NULL;
    return days_moved ? "it is plain MiniZinc, so numbers in it that count days have not moved "
                        "with the dates"
           : rewritten
               ? "it is plain MiniZinc; numbers in it that were the table's size are now the new "
                 "one's"
               : "it is plain MiniZinc, so its numbers have not changed with the table's size";
}

static bool is_constant(const Rule *rule) {
    return rule->term->op == TERM_CONSTANT;
}

// A message about the text of a rule starts with its place in that text.
static const char *cause_of(const GError *fault) {
    const char *colon = g_regex_match_simple("^\\S+:\\d+:\\d+: ", fault->message, 0, 0)
                            ? strstr(fault->message, ": ")
                            : NULL;
    return colon ? colon + 2 : fault->message;
}

static void take_rule(const Carrier *carrier, Problem *source, const Rule *rule) {
    Arena *arena = carrier->move->arena;
    json_t *old = arena_json(
        arena, rule->form ? json_deep_copy(rule->form)
                          : json_pack("{s:s}", "minizinc",
                                      arena_take(arena, minizinc_write_expr(rule->expr))));
    const char *why;
    json_t *form = move_form(carrier->move, source, carrier->target, old, &why);
    g_autoptr(GError) fault = NULL;
    const Rule *moved = form ? form_rule(carrier->target, form, &fault) : NULL;
    if (!moved || (is_constant(moved) && !moved->term->min)) {
        list_rule(carrier, "dropped", source, rule,
                  fault    ? cause_of(fault)
                  : !moved ? why
                           : "it can never hold in the new table");
        return;
    }
    for (size_t i = 0; i < json_array_size(carrier->forms); i++)
        if (source != carrier->move->model && json_equal(form, json_array_get(carrier->forms, i)))
            return;
    if (!why && is_constant(moved) && !is_constant(rule))
        why = "nothing in the new table comes under it for now";
    if (!why && json_object_get(old, "minizinc"))
        why = doubt_of_leaf(carrier, source, rule, !json_equal(old, form));
    if (why)
        list_rule(carrier, "changed", source, rule, why);
    json_array_append(carrier->forms, form);
    json_array_append_new(carrier->old_forms,
                          source == carrier->move->model ? json_incref(old) : json_null());
}

static void take_rules(const Carrier *carrier, Problem *source) {
    for (guint i = 0; i < source->rules->len; i++)
        take_rule(carrier, source, source->rules->pdata[i]);
    for (guint i = 0; i < source->wishes->len; i++)
        take_rule(carrier, source, source->wishes->pdata[i]);
    if (minizinc_has_objective(source) && !source->wishes->len)
        remark_add(carrier->move->remarks, true, NULL, NO_RANGE,
                   "the objective of %s is not carried; add it to the new model",
                   arena_take(carrier->move->arena, g_utf8_make_valid(source->path, -1)));
}

static bool write_model(const Carrier *carrier, const json_t *continued) {
    Arena *arena = carrier->move->arena;
    GPtrArray *rules = arena_list(arena), *comments = arena_list(arena);
    for (size_t i = 0; i < json_array_size(carrier->forms); i++) {
        const json_t *form = json_array_get(carrier->forms, i),
                     *condition = json_array_get(continued, i);
        const Rule *rule = form_rule(carrier->target, form, carrier->move->error);
        if (!rule)
            return false;
        const char *text = arena_take(arena, carrier->words(carrier->target, rule));
        g_ptr_array_add(rules, (void *)rule);
        g_ptr_array_add(comments, (void *)text);
        if (!json_is_string(condition))
            continue;
        json_auto_t *leaf =
            json_pack("{s:O, s:O*}", "minizinc", condition, "wish", json_object_get(form, "wish"));
        if (!(rule = form_rule(carrier->target, leaf, carrier->move->error)))
            return false;
        g_ptr_array_add(rules, (void *)rule);
        g_ptr_array_add(comments, (void *)arena_printf(
                                      arena, "The same, going on from the last period: %s", text));
        remark_add(carrier->move->remarks, false, NULL, NO_RANGE,
                   "goes on from the last period: %s", text);
    }
    g_autofree char *model =
        minizinc_write_model(carrier->target, (const Rule *const *)rules->pdata,
                             (const char *const *)comments->pdata, (int)rules->len);
    json_object_set_new(carrier->result, "model", json_string(model));
    json_object_set_new(carrier->result, "kept",
                        json_integer((json_int_t)json_array_size(carrier->forms)));
    return true;
}

json_t *carry_rules(Problem *model, Problem *onto, const json_t *request, const int *previous,
                    RuleWords words, GError **error) {
    g_autoptr(Arena) arena = arena_new();
    TableMove move = {arena,
                      model,
                      onto,
                      request,
                      arena_json(arena, json_object()),
                      arena_json(arena, json_object()),
                      arena_json(arena, json_array()),
                      error};
    Carrier carrier = {&move,
                       move_plan(&move) ? move_table(&move) : NULL,
                       words,
                       arena_json(arena, json_array()),
                       arena_json(arena, json_array()),
                       arena_json(arena, json_pack("{s:[], s:[], s:O}", "dropped", "changed",
                                                   "remarks", move.remarks))};
    if (!carrier.target)
        return NULL;
    take_rules(&carrier, model);
    if (onto != model)
        take_rules(&carrier, onto);
    const json_t *continued =
        previous ? history_continue(&move, carrier.target, previous, carrier.forms) : NULL;
    if (previous && !continued)
        return NULL;
    for (size_t i = 0; previous && i < json_array_size(carrier.forms); i++)
        if (json_object_get(json_array_get(carrier.forms, i), "minizinc")) {
            remark_add(move.remarks, true, NULL, NO_RANGE,
                       "rules in plain MiniZinc do not go on from the last period");
            break;
        }
    const json_t *shares =
        previous ? history_shares(&move, carrier.target, previous, carrier.forms, carrier.old_forms)
                 : NULL;
    if (json_object_size(shares) && !minizinc_correct_schema(carrier.target, shares, error))
        return NULL;
    if (json_object_size(shares))
        remark_add(move.remarks, false, NULL, NO_RANGE, "fair shares count the last period too");
    return write_model(&carrier, continued) ? json_incref(carrier.result) : NULL;
}
