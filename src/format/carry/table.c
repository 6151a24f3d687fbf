// Writes the new table. The file's own items stay as they were typed, but for the enums that change
// and the facts and groups, which are written again for the new labels.
#include "format/carry/move.h"

#include "format/minizinc/lexer.h"
#include "format/minizinc/minizinc.h"

typedef struct {
    const char *name;    // what it declares or assigns, or NULL
    const char *comment; // the lines before it, less tacit's notes
    const char *text;
    bool is_enum, is_predicate;
} SourceItem;

static const char *own_comments(Arena *arena, const char *text, int length) {
    g_autofree char *lines = g_strndup(text, length);
    g_autoptr(GRegex) notes = g_regex_new("^\\s*%@.*\n", G_REGEX_MULTILINE, 0, NULL);
    return g_strchug(
        (char *)arena_take(arena, g_regex_replace_literal(notes, lines, -1, 0, "", 0, NULL)));
}

// An item's name follows its last colon before any equals sign; an enum's and a predicate's come
// second.
static SourceItem read_item(Arena *arena, const char *source, const Token *first, const Token *last,
                            int from) {
    SourceItem item = {
        .comment = own_comments(arena, source + from, first->start - from),
        .text = arena_take(arena, g_strndup(source + first->start, last->end - first->start)),
        .is_enum = g_str_equal(first->text, "enum"),
        .is_predicate = g_str_equal(first->text, "predicate")};
    const Token *name = item.is_enum || item.is_predicate ? first + 1 : first;
    for (const Token *token = first;
         name == first && token < last && !g_str_equal(token->text, "="); token++)
        name = token->kind == TOKEN_SYMBOL && g_str_equal(token->text, ":") ? token + 1 : name;
    item.name = name->kind == TOKEN_NAME ? arena_printf(arena, "%s", name->text) : NULL;
    return item;
}

// Without the constraints.
static GArray *split_items(Arena *arena, const Problem *problem) {
    g_autoptr(GStringChunk) strings = g_string_chunk_new(0);
    g_autoptr(GArray) tokens = minizinc_tokenize(problem->path, problem->source, strings, NULL);
    GArray *items = arena_keep(arena, g_array_new(false, false, sizeof(SourceItem)),
                               (GDestroyNotify)g_array_unref);
    for (guint first = 0, i = 0; tokens && i < tokens->len; i++) {
        const Token *token = &g_array_index(tokens, Token, i),
                    *start = &g_array_index(tokens, Token, first);
        if (token->kind != TOKEN_SYMBOL || !g_str_equal(token->text, ";"))
            continue;
        if (start->kind != TOKEN_SYMBOL ||
            !(g_str_equal(start->text, "constraint") || g_str_equal(start->text, "output"))) {
            SourceItem item =
                read_item(arena, problem->source, start, token, first ? start[-1].end : 0);
            g_array_append_val(items, item);
        }
        first = i + 1;
    }
    return items;
}

static bool is_rewritten(const Problem *problem, const char *name) {
    const Dimension *fact = name ? schema_dimension(problem->schema, name) : NULL;
    const NamedGroup *group = name ? schema_group(problem->schema, name) : NULL;
    return (fact && fact->key_count && fact->declared && g_str_equal(fact->name, name)) ||
           (group && group->declared);
}

static Problem *parse(const TableMove *move, const char *text, GError **error) {
    return arena_keep(move->arena, minizinc_read_text(move->onto->path, text, NULL, NULL, error),
                      (GDestroyNotify)problem_free);
}

static void write_enum(const TableMove *move, Declarations *declarer, const SourceItem *item) {
    const json_t *labels = json_object_get(move->labels, item->name);
    GPtrArray *written = arena_list(move->arena);
    for (size_t i = 0; i < json_array_size(labels); i++)
        g_ptr_array_add(written, (void *)declare_quoted(
                                     declarer, json_string_value(json_array_get(labels, i))));
    g_string_append(declarer->out, item->comment);
    declare_list(declarer,
                 arena_printf(move->arena, "enum %s = {", declare_quoted(declarer, item->name)),
                 written, "}");
}

// Adds each item that is still valid. What a rule needed and is not, the rule's error names.
static void add_valid(GString *out, GPtrArray *waiting) {
    for (guint i = 0; i < waiting->len; i++) {
        size_t length = out->len;
        g_string_append(out, waiting->pdata[i]);
        g_autoptr(Problem) trial = minizinc_read_subset("", out->str, NULL, NULL, NULL);
        if (trial)
            g_ptr_array_remove_index(waiting, i--);
        else
            g_string_truncate(out, length);
    }
}

// Whether a parameter or a predicate rests on something that is rewritten, or on a label.
static bool must_wait(const TableMove *move, const SourceItem *item) {
    if (item->is_predicate)
        return true;
    if (!item->name || item->is_enum || schema_dimension(move->onto->schema, item->name))
        return false;
    g_autoptr(GStringChunk) strings = g_string_chunk_new(0);
    g_autoptr(GArray) tokens = minizinc_tokenize("", item->text, strings, NULL);
    for (guint i = 0; tokens && i < tokens->len; i++) {
        const char *name = g_array_index(tokens, Token, i).text;
        if (is_rewritten(move->onto, name) || json_object_get(move->labels, name))
            return true;
    }
    return false;
}

// ---- The schema's corrections ----

static bool has_label(const Dimension *dimension, const char *label) {
    int value;
    return set_find_label(dimension->set, label, &value);
}

// Renames the labels in a correction, and drops those that are gone. NULL if nothing is left.
static json_t *move_labels(const TableMove *move, const Dimension *dimension, json_t *value) {
    if (json_is_string(value)) {
        const char *label = move_name(move, json_string_value(value));
        return has_label(dimension, label) ? json_string(label) : NULL;
    }
    json_t *moved = json_is_array(value)    ? json_array()
                    : json_is_object(value) ? json_object()
                                            : json_incref(value),
           *item;
    const char *label;
    for (size_t i = 0; i < json_array_size(value); i++)
        json_array_append_new(moved, move_labels(move, dimension, json_array_get(value, i)));
    json_object_foreach(value, label, item) {
        if (has_label(dimension, move_name(move, label)))
            json_object_set(moved, move_name(move, label), item);
    }
    return moved;
}

static void move_corrections(const TableMove *move, const Problem *source, const Problem *bare,
                             json_t *schema) {
    static const char *const labelled[] = {"rest", "leave", "blank", "names", "clock", NULL};
    const char *name, *key;
    json_t *notes, *value;
    json_object_foreach(source->schema->corrections, key, value) {
        bool own = g_strv_contains((const char *[]){"dimensions", "facts", "groups", NULL}, key);
        if (!own && (source == move->onto || !g_str_equal(key, "sheet")))
            json_object_set_new(schema, key, json_deep_copy(value));
    }
    json_object_foreach(json_object_get(source->schema->corrections, "dimensions"), name, notes) {
        const Dimension *dimension = schema_dimension(bare->schema, move_name(move, name));
        json_object_foreach(dimension ? notes : NULL, key, value) {
            bool of_size = g_str_equal(key, "block") || g_str_has_prefix(key, "first_weekday") ||
                           g_str_equal(key, "weekdays");
            json_t *moved = g_strv_contains(labelled, key)    ? move_labels(move, dimension, value)
                            : of_size && source != move->onto ? NULL
                                                              : json_incref(value);
            if (moved)
                json_object_set_new(json_member(json_member(schema, "dimensions"), dimension->name),
                                    key, moved);
        }
    }
}

// A label that was renamed is no longer spelt the old way, and a new one may have had an
// apostrophe.
static void move_spellings(const TableMove *move, json_t *schema) {
    json_t *sheet = json_object_get(schema, "sheet"), *labels;
    json_object_del(sheet, "weekly");
    const char *name;
    json_object_foreach(move->labels, name, labels) {
        for (size_t i = 0; i < json_array_size(labels); i++) {
            const char *label = json_string_value(json_array_get(labels, i));
            g_autoptr(GString) straight = g_string_new(label);
            if (g_string_replace(straight, "’", "'", 0) && !problem_has_name(move->onto, label))
                json_object_set_new(
                    json_member(json_member(json_member(schema, "sheet"), "spellings"), name),
                    label, json_string(straight->str));
        }
    }
}

Problem *move_table(const TableMove *move) {
    Declarations *declarer = declarer_new(move->arena);
    GPtrArray *waiting = arena_list(move->arena);
    const GArray *items = split_items(move->arena, move->onto);
    for (guint i = 0; i < items->len; i++) {
        const SourceItem *item = &g_array_index(items, SourceItem, i);
        const char *text =
            arena_printf(move->arena, "%s%s\n", item->comment, move_text(move, item->text, NULL));
        if (item->name && json_object_get(move->labels, item->name)) {
            if (item->is_enum)
                write_enum(move, declarer, item);
        } else if (!is_rewritten(move->onto, item->name) && must_wait(move, item)) {
            g_ptr_array_add(waiting, (void *)text);
        } else if (!is_rewritten(move->onto, item->name)) {
            g_string_append(declarer->out, text);
        }
    }
    // The model's own enums, parameters and predicates, which its facts and rules may need.
    items = split_items(move->arena, move->model);
    for (guint i = 0; move->model != move->onto && i < items->len; i++) {
        const SourceItem *item = &g_array_index(items, SourceItem, i);
        if (item->name && !problem_has_name(move->onto, move_name(move, item->name)) &&
            !is_rewritten(move->model, item->name) &&
            !schema_table(move->model->schema, item->name) &&
            !(schema_dimension(move->model->schema, item->name) &&
              !schema_dimension(move->model->schema, item->name)->key_count))
            g_ptr_array_add(waiting, (void *)arena_printf(move->arena, "%s\n",
                                                          move_text(move, item->text, NULL)));
    }
    if (!parse(move, declarer->out->str, move->error))
        return NULL;
    add_valid(declarer->out, waiting);
    const Problem *bare = parse(move, declarer->out->str, move->error);
    json_t *schema = arena_json(move->arena, json_object());
    move_corrections(move, move->model, bare, schema);
    move_corrections(move, move->onto, bare, schema);
    move_spellings(move, schema);
    if (!move_facts(move, bare, declarer, schema))
        return NULL;
    add_valid(declarer->out, waiting);
    declare_schema(declarer, schema);
    return parse(move, declarer->out->str, move->error);
}
