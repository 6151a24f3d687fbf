#include "format/minizinc/notes.h"

#include "format/minizinc/minizinc.h"
#include "format/minizinc/portable.h"
#include "model/error.h"
#include "model/form.h"
#include <string.h>

static const char *const MARKS[] = {
    [NOTE_SCHEMA] = "%@ schema ", [NOTE_RULE] = "%@ rule ", [NOTE_WISH] = "%@ wish "};

// Past the comment, the quoted text or the single character at `at`.
static const char *skip_piece(const char *at) {
    if (*at == '%')
        return at + strcspn(at, "\n");
    if (g_str_has_prefix(at, "/*"))
        return strstr(at + 2, "*/") ? strstr(at + 2, "*/") + 2 : at + strlen(at);
    if (*at != '"' && *at != '\'')
        return at + 1;
    const char *end = at + 1;
    while (*end && *end != *at && *end != '\n')
        end += 1 + (*end == '\\' && end[1]);
    return end + (*end == *at);
}

static bool add_note(Problem *problem, Note note, const char *start, const char *end, GArray *notes,
                     GError **error) {
    json_error_t fault;
    json_t *json = json_loadb(start, end - start, JSON_REJECT_DUPLICATES, &fault);
    if (!json) {
        g_set_error(error, TACIT_ERROR, ERROR_INPUT, "%s:%d:%d: this %s comment is not JSON: %s",
                    note.path, note.line, (int)strlen(MARKS[note.kind]) + fault.column, "%@",
                    fault.text);
        return false;
    }
    note.json = problem_keep(problem, json, (GDestroyNotify)json_decref);
    g_array_append_val(notes, note);
    return true;
}

bool notes_parse(Problem *problem, const char *path, const char *text, GArray *notes,
                 GError **error) {
    Note note = {.path = path, .line = 1};
    for (const char *at = strstr(text, "%@") ? text : "", *end; *at; at = end) {
        end = skip_piece(at);
        for (note.kind = 0; *at == '%' && note.kind < G_N_ELEMENTS(MARKS); note.kind++)
            if (strncmp(at, MARKS[note.kind], strlen(MARKS[note.kind])) == 0 &&
                !add_note(problem, note, at + strlen(MARKS[note.kind]), end, notes, error))
                return false;
        for (; at < end; at++)
            note.line += *at == '\n';
    }
    return true;
}

static bool fail_at(const Note *note, GError **error) {
    g_prefix_error(error, "%s:%d:1: ", note->path, note->line);
    return false;
}

// The constraint is what counts: a form that no longer says the same is left out.
static const Rule *with_form(Problem *problem, const Rule *rule, const json_t *form) {
    const Expr *expr = form_weight(form) ? NULL : form_expand(problem, form, NULL);
    if (!expr)
        return rule;
    g_autofree char *written = minizinc_write_expr(rule->expr);
    g_autofree char *expanded = minizinc_write_expr(expr);
    const Rule *again = g_str_equal(written, expanded) ? rule : rule_new(problem, expr, NULL);
    g_autofree char *portable = minizinc_write_expr(expr_portable(problem, expr));
    if (again && g_str_equal(written, portable))
        return rule_with_form(problem, again, form);
    return again && again->term == rule->term ? rule_with_form(problem, rule, form) : rule;
}

static bool add_rules(Problem *problem, const GArray *notes, const GPtrArray *constraints,
                      GError **error) {
    for (guint i = 0, n = 0; i < constraints->len; i++) {
        const Expr *condition = constraints->pdata[i];
        const Rule *rule = rule_new(problem, condition, error);
        if (!rule)
            return false;
        const json_t *form = NULL;
        for (; n < notes->len; n++) {
            const Note *note = &g_array_index(notes, Note, n);
            if (g_strcmp0(note->path, condition->file) != 0 || note->line >= condition->line)
                break;
            form = note->kind == NOTE_RULE ? note->json : form;
        }
        g_ptr_array_add(problem->rules, (void *)(form ? with_form(problem, rule, form) : rule));
    }
    return true;
}

static bool add_schema(Problem *problem, const GArray *notes, GError **error) {
    json_auto_t *corrections = json_object();
    const Note *first = NULL;
    for (guint n = 0; n < notes->len; n++) {
        const Note *note = &g_array_index(notes, Note, n);
        if (note->kind != NOTE_SCHEMA)
            continue;
        first = first ? first : note;
        json_object_update_recursive(corrections, (json_t *)note->json);
    }
    return schema_correct(problem, corrections, error) || (first && fail_at(first, error));
}

bool notes_apply(Problem *problem, const GArray *notes, const GPtrArray *constraints,
                 GError **error) {
    if (!add_schema(problem, notes, error) || !add_rules(problem, notes, constraints, error))
        return false;
    for (guint n = 0; n < notes->len; n++) {
        const Note *note = &g_array_index(notes, Note, n);
        if (note->kind != NOTE_WISH)
            continue;
        if (!json_object_get(note->json, "wish"))
            json_object_set_new((json_t *)note->json, "wish", json_string("middle"));
        const Rule *wish = form_rule(problem, note->json, error);
        if (!wish)
            return fail_at(note, error);
        g_ptr_array_add(problem->wishes, (void *)wish);
    }
    return true;
}

void note_write(GString *out, NoteKind kind, const json_t *json) {
    g_autofree char *text = json_dumps(json, JSON_REAL_PRECISION(10));
    g_string_append_printf(out, "%s%s\n", MARKS[kind], text);
}
