// Rewrites a rule form for another table: new names, and no labels that are gone.
#include "format/carry/move.h"

#include "model/calendar.h"

typedef struct {
    const TableMove *move;
    const Problem *source, *target;
    const char *why;
} FormMove;

// Their values are words of the form's own grammar.
static const char *const KEYWORDS[] = {"wish",   "period", "weekday", "diagonal", "in",
                                       "starts", "ends",   "covers",  NULL};

static json_t *move_node(FormMove *walk, const json_t *node);

static json_t *lose(FormMove *walk, const char *label) {
    walk->why = arena_printf(walk->move->arena, "%s is not in the new table", label);
    return NULL;
}

static bool is_past(const Dimension *days, const json_t *pick) {
    const char *from = json_string_value(json_object_get(pick, "from")),
               *to = json_string_value(json_object_get(pick, "to"));
    return days->dates && ((to && date_parse(to) && date_parse(to) < days->dates[0]) ||
                           (from && date_parse(from) > days->dates[days->set->size - 1]));
}

// NULL when it picks nothing any more.
static json_t *move_pick(FormMove *walk, const Dimension *dimension, const json_t *pick) {
    int value;
    if (json_is_string(pick)) {
        const char *label = move_name(walk->move, json_string_value(pick));
        return dimension_find(dimension, label, &value) ? json_string(label) : lose(walk, label);
    }
    if (json_is_array(pick)) {
        json_auto_t *kept = json_array();
        for (size_t i = 0; i < json_array_size(pick); i++)
            json_array_append_new(kept, move_pick(walk, dimension, json_array_get(pick, i)));
        return json_array_size(kept) ? json_incref(kept) : NULL;
    }
    if (is_past(dimension, pick)) {
        walk->why = "its dates are not in the new table";
        return NULL;
    }
    if (!json_object_get(pick, "not"))
        return move_node(walk, pick);
    json_auto_t *rest = json_copy((json_t *)pick);
    json_object_del(rest, "not");
    json_t *moved = move_node(walk, rest),
           *excepted = move_pick(walk, dimension, json_object_get(pick, "not"));
    if (excepted)
        json_object_set_new(moved, "not", excepted);
    return moved;
}

static json_t *move_member(FormMove *walk, const json_t *node, const char *key,
                           const json_t *value) {
    const Dimension *old = schema_dimension(walk->source->schema, key);
    const Dimension *new = schema_dimension(walk->target->schema, move_name(walk->move, key));
    if (g_str_equal(key, "minizinc") && json_is_string(value))
        return json_string(move_text(walk->move, json_string_value(value),
                                     walk->source == walk->move->model ? walk->target : NULL));
    if (old && !new && old->key_count) {
        walk->why = arena_printf(walk->move->arena, "the new table has no entry for %s", key);
        return NULL;
    }
    if (old && new &&
        !(g_strv_contains(KEYWORDS, key) && json_is_string(value) &&
          !dimension_find(old, json_string_value(value), &(int){0})))
        return move_pick(walk, new, value);
    if (g_strv_contains(KEYWORDS, key))
        return json_deep_copy(value);
    // A puzzle's blocks grow with it.
    const char *of = json_string_value(json_object_get(node, "of"));
    old = of ? schema_dimension(walk->source->schema, of) : NULL;
    new = of ? schema_dimension(walk->target->schema, move_name(walk->move, of)) : NULL;
    if (g_str_equal(key, "block") && old && new &&new->block &&
        json_integer_value(value) == old->block)
        return json_integer(new->block);
    if (!g_str_equal(key, "and"))
        return move_node(walk, value);
    json_auto_t *kept = json_array();
    for (size_t i = 0; i < json_array_size(value); i++)
        json_array_append_new(kept, move_node(walk, json_array_get(value, i)));
    return json_array_size(kept) ? json_incref(kept) : NULL;
}

static json_t *move_node(FormMove *walk, const json_t *node) {
    if (json_is_string(node))
        return json_string(move_name(walk->move, json_string_value(node)));
    json_auto_t *moved = json_is_array(node)    ? json_array()
                         : json_is_object(node) ? json_object()
                                                : json_deep_copy(node);
    for (size_t i = 0; i < json_array_size(node); i++)
        if (json_array_append_new(moved, move_node(walk, json_array_get(node, i))) < 0)
            return NULL;
    const char *key;
    json_t *value;
    json_object_foreach((json_t *)node, key, value) {
        const char *name =
            schema_dimension(walk->source->schema, key) ? move_name(walk->move, key) : key;
        if (json_object_set_new(moved, name, move_member(walk, node, key, value)) < 0)
            return NULL;
    }
    return json_incref(moved);
}

json_t *move_form(const TableMove *move, const Problem *source, const Problem *target,
                  const json_t *form, const char **why) {
    FormMove walk = {move, source, target, NULL};
    json_t *moved = arena_json(move->arena, move_node(&walk, form));
    *why = walk.why;
    return moved;
}
