#include "format/minizinc/flat/json_data.h"

#include "format/minizinc/flat/contents.h"
#include "format/minizinc/minizinc.h"
#include "model/error.h"

typedef struct {
    GString *out;
    const char *model;
    const TextItem *item;
    size_t sizes[MAX_AXES];
} Assignment;

static bool write_value(Assignment *assignment, const json_t *value);

// A member of a set may be a range, as [first, last].
static bool write_set(Assignment *assignment, const json_t *members) {
    bool ok = json_is_array(members), open = true;
    g_string_append_c(assignment->out, '{');
    for (size_t i = 0; ok && i < json_array_size(members); i++) {
        const json_t *member = json_array_get(members, i);
        if (!json_is_array(member)) {
            g_string_append(assignment->out, !open ? " union {" : i ? ", " : "");
            open = true;
            ok = write_value(assignment, member);
            continue;
        }
        g_string_append(assignment->out, open ? "} union " : " union ");
        open = false;
        ok = json_array_size(member) == 2 && write_value(assignment, json_array_get(member, 0)) &&
             g_string_append(assignment->out, "..") &&
             write_value(assignment, json_array_get(member, 1));
    }
    g_string_append(assignment->out, open ? "}" : "");
    return ok;
}

static bool write_value(Assignment *assignment, const json_t *value) {
    const TextItem *item = assignment->item;
    if (json_object_get(value, "set"))
        return write_set(assignment, json_object_get(value, "set"));
    if (json_object_size(value) == 1 && json_is_string(json_object_get(value, "e")))
        value = json_object_get(value, "e");
    if (json_is_array(value) || json_is_object(value))
        return json_is_array(value) && (item->set || item->kind == ITEM_ENUM) &&
               write_set(assignment, value);
    bool label = json_is_string(value) && !span_holds(item->domain, "string");
    g_autofree char *text = label                 ? minizinc_write_name(json_string_value(value))
                            : json_is_null(value) ? g_strdup("<>")
                                                  : json_dumps(value, JSON_ENCODE_ANY);
    return text && g_string_append(assignment->out, text);
}

static bool write_cells(Assignment *assignment, const json_t *value, int axis) {
    GString *out = assignment->out;
    if (axis == assignment->item->axis_count) {
        g_string_append(out, out->str[out->len - 1] == '[' ? "" : ", ");
        return write_value(assignment, value);
    }
    bool ok = json_is_array(value) && json_array_size(value) == assignment->sizes[axis];
    for (size_t i = 0; ok && i < assignment->sizes[axis]; i++)
        ok = write_cells(assignment, json_array_get(value, i), axis + 1);
    return ok;
}

static bool write_array(Assignment *assignment, const json_t *value) {
    const TextItem *item = assignment->item;
    g_string_append_printf(assignment->out, "array%dd(", item->axis_count);
    const json_t *first = value;
    for (int a = 0; a < item->axis_count; a++, first = json_array_get(first, 0)) {
        assignment->sizes[a] = json_array_size(first);
        if (item->axes[a].first == item->axes[a].end)
            return false;
        g_autofree char *axis = token_is(item->axes[a].first, "int")
                                    ? g_strdup_printf("1..%zu", assignment->sizes[a])
                                    : span_text(item->axes[a], assignment->model);
        g_string_append_printf(assignment->out, "%s, ", axis);
    }
    g_string_append_c(assignment->out, '[');
    return write_cells(assignment, value, 0) && g_string_append(assignment->out, "])");
}

// As MiniZinc does, it passes over the keys that the model does not declare.
char *json_data_restate(const char *model, const char *path, const char *data, GError **error) {
    json_error_t fault;
    json_auto_t *values = json_loads(data, JSON_REJECT_DUPLICATES, &fault);
    if (!json_is_object(values)) {
        g_set_error(error, TACIT_ERROR, ERROR_INPUT, "%s:%d:%d: %s", path, values ? 1 : fault.line,
                    values ? 1 : fault.column, values ? "expected a JSON object" : fault.text);
        return NULL;
    }
    g_autofree char *closed = g_strconcat(model, "\n;", NULL);
    g_autoptr(GStringChunk) strings = g_string_chunk_new(BUFSIZ);
    g_autoptr(GArray) tokens = minizinc_tokenize(path, closed, strings, NULL);
    // A model that has no tokens is refused next, in its own name.
    g_autoptr(GArray) items = tokens ? contents_list(&g_array_index(tokens, Token, 0)) : NULL;
    g_autoptr(GString) out = g_string_new("");
    for (guint i = 0; items && i < items->len; i++) {
        const TextItem *item = &g_array_index(items, TextItem, i);
        const json_t *value =
            item->kind >= ITEM_ENUM ? json_object_get(values, item->name->text) : NULL;
        if (!value)
            continue;
        g_autofree char *name = span_text((TokenSpan){item->name, item->name + 1}, closed);
        g_string_append_printf(out, "%s = ", name);
        Assignment assignment = {out, closed, .item = item};
        if (!(item->axis_count ? write_array : write_value)(&assignment, value)) {
            g_set_error(error, TACIT_ERROR, ERROR_INPUT,
                        "%s: the value of \"%s\" does not have the shape that line %d of the model "
                        "declares",
                        path, item->name->text, item->name->line);
            return NULL;
        }
        g_string_append(out, ";\n");
    }
    return g_strdup(out->str);
}
