// A rule that has a form is said from it, under form/. Plain MiniZinc goes through three steps:
//
//   expand    writes predicates and slices out, so that few forms are left
//   outline   runs the loops to see what they range over: each day, any 3 days in a row, each box
//   speech    puts the outline into words
//
// The outline is drawn from the values that the loops take, not from how they are written, so what
// is said is exact. A rule whose loops have no everyday name is said with its letters instead.
#include "english/english.h"

#include "english/expand.h"
#include "english/form/talk.h"
#include "english/speech.h"
#include "model/ground.h"

static void append_sentence(GString *text, const char *clause) {
    int lead = (int)strspn(clause, "(");
    g_string_append_printf(text, "%.*s%c%s.", lead, clause, g_ascii_toupper(clause[lead]),
                           clause + lead + 1);
}

static void append_notes(GString *text, Speech *speech, const Rule *rule, GPtrArray *predicates) {
    if (predicates->len) {
        const char *names =
            say_list(speech, (const char **)predicates->pdata, predicates->len, "and");
        speech_note(speech, say(speech, "This spells out %s.", names));
    }
    if (speech->may_divide_by_zero)
        speech_note(speech, "A comparison that divides by zero counts as false.");
    if (speech->may_leave_table)
        speech_note(speech, "A comparison that names a place outside its table counts as false.");
    if (rule->term->op == TERM_CONSTANT)
        speech_note(speech, rule->term->min ? "This always holds." : "This can never hold.");
    for (guint i = 0; i < speech->notes->len; i++)
        g_string_append_printf(text, "%s%s", i ? " " : " (", (char *)speech->notes->pdata[i]);
    if (speech->notes->len)
        g_string_append_c(text, ')');
}

const char *say_condition(Speech *speech, const Expr *condition, GPtrArray *predicates) {
    const Expr *expanded = expand_rule(speech->problem, condition, predicates);
    const Node *outline = expanded ? outline_rule(speech, expanded) : NULL;
    if (outline && outline->kind == NODE_VALUE)
        return outline->number ? "anything is allowed" : "nothing is allowed";
    return outline ? say_rule(speech, outline) : NULL;
}

static const char *say_weight(Speech *speech, const Rule *rule) {
    const char *name = json_string_value(json_object_get(rule->form, "wish"));
    return name ? say(speech, "A wish of %s weight.", name)
                : say(speech, "A wish of weight %d.", rule->weight);
}

// Whether it names what only MiniZinc's flattening defines, which has no syntax to say it from.
static bool names_a_definition(const Problem *problem, const Expr *expr) {
    const Value *value =
        expr->kind == EXPR_NAME ? g_hash_table_lookup(problem->symbols, expr->name) : NULL;
    for (guint i = 0; value && i < problem->tables->len; i++)
        if (g_str_equal(((const Table *)problem->tables->pdata[i])->name, expr->name))
            return false;
    bool array = value && value->kind == VALUE_ARRAY;
    for (int i = 0; value && i < (array ? value->array->count : 1); i++)
        if ((array ? &value->array->items[i] : value)->term)
            return true;
    for (int i = 0; i < expr->generator_count; i++)
        if (names_a_definition(problem, expr->generators[i].source))
            return true;
    for (int i = 0; i < expr->count; i++)
        if (names_a_definition(problem, expr->args[i]))
            return true;
    return false;
}

char *english_rule(Problem *problem, const Rule *rule) {
    // The flattened rule is a constant when all of it is about helper variables.
    bool flattened =
        rule->expr->kind == EXPR_NAME && !rule->term->scope_size && problem->helper_count;
    if (flattened || (problem->aliases && names_a_definition(problem, rule->expr)))
        return rule->expr->kind == EXPR_NAME
                   ? g_strdup_printf("This must hold: %s.", rule->expr->name)
                   : g_strdup("This rule uses one of the file's definitions: read its MiniZinc.");
    g_autoptr(GPtrArray) predicates = g_ptr_array_new();
    g_autoptr(Speech) speech = speech_new(problem);
    speech->wishing = rule->weight > 0;
    const char *clause = rule->form && !json_object_get(rule->form, "minizinc")
                             ? say_form(speech, rule->form)
                             : say_condition(speech, rule->expr, predicates);
    if (!clause)
        return g_strdup("This rule is nested too deeply to put into words: read its MiniZinc.");
    GString *text = g_string_new(NULL);
    append_sentence(text, rule->weight ? say(speech, "where possible, %s", clause) : clause);
    if (rule->weight)
        speech_note(speech, say_weight(speech, rule));
    if (!g_str_has_suffix(clause, "thing is allowed"))
        append_notes(text, speech, rule, predicates);
    g_auto(GStrv) pieces = g_strsplit(text->str, KEEP_CASE, -1);
    g_string_free(text, true);
    return g_strjoinv("", pieces);
}
