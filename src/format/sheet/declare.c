#include "format/sheet/declare.h"

#include "format/minizinc/minizinc.h"
#include "format/minizinc/syntax.h"
#include <string.h>

enum {
    LINE_WIDTH = 100
};

static void release_string(void *text) {
    g_string_free(text, true);
}

Declarations *declarer_new(Arena *arena) {
    Declarations *declarer = arena_array(arena, Declarations, 1);
    *declarer = (Declarations){arena, arena_keep(arena, g_string_new(""), release_string),
                               arena_keep(arena, g_hash_table_new(g_str_hash, g_str_equal),
                                          (GDestroyNotify)g_hash_table_unref)};
    return declarer;
}

void declarer_avoid(Declarations *declarer, const Problem *problem) {
    GHashTableIter symbols;
    void *name;
    g_hash_table_iter_init(&symbols, problem->symbols);
    while (g_hash_table_iter_next(&symbols, &name, NULL))
        g_hash_table_add(declarer->taken, name);
    for (guint i = 0; i < problem->schema->dimensions->len; i++)
        g_hash_table_add(declarer->taken,
                         (void *)((const Dimension *)problem->schema->dimensions->pdata[i])->name);
}

const char *declare_set_name(Declarations *declarer, const ValueSet *set) {
    const char *name = set->name ? set->name : set->enum_type ? set->enum_type->name : NULL;
    return name ? declare_quoted(declarer, name)
                : arena_printf(declarer->arena, "%d..%d", set->min, set->max);
}

// MiniZinc has no way to write ' or \ in a name.
static const char *make_spellable(Arena *arena, const char *text) {
    GString *name = g_string_new("");
    for (const char *c = text; *c; c++)
        if (*c == '\'')
            g_string_append(name, "’");
        else if (*c != ' ' || c[1] != ' ')
            g_string_append_c(name, *c == '\\' ? '/' : g_ascii_iscntrl(*c) ? ' ' : *c);
    return arena_take(arena, g_string_free(name, false));
}

// Even in quotes, some names mean something of MiniZinc's own.
static bool is_free(const Declarations *declarer, const char *name) {
    return !is_keyword(name) && !is_library_name(name) && name[strspn(name, "+-*/<=>!.~^ ")] &&
           !g_hash_table_contains(declarer->taken, name);
}

const char *declare_name(Declarations *declarer, const char *text, const char *kind) {
    const char *base = make_spellable(declarer->arena, text), *name = base;
    g_autofree char *note =
        g_strdelimit(g_utf8_strdown(make_spellable(declarer->arena, kind), -1), "()", ' ');
    for (int n = 1; !is_free(declarer, name); n++)
        name = n == 1 ? arena_printf(declarer->arena, "%s (%s)", base, note)
                      : arena_printf(declarer->arena, "%s (%s %d)", base, note, n);
    g_hash_table_add(declarer->taken, (void *)name);
    return name;
}

const char *declare_fact_name(Declarations *declarer, const char *text) {
    g_autoptr(GString) base = g_string_new("");
    for (const char *c = text; *c; c = g_utf8_next_char(c))
        if (g_unichar_isalnum(g_utf8_get_char(c)))
            g_string_append_unichar(base, g_unichar_tolower(g_utf8_get_char(c)));
        else if (base->len && base->str[base->len - 1] != '_')
            g_string_append_c(base, '_');
    g_string_truncate(base, base->len - g_str_has_suffix(base->str, "_"));
    const char *stem = arena_printf(declarer->arena, "%s", base->len ? base->str : "fact"),
               *name = stem;
    for (int n = 2; !is_free(declarer, name); n++)
        name = arena_printf(declarer->arena, "%s_%d", stem, n);
    g_hash_table_add(declarer->taken, (void *)name);
    return name;
}

const char *declare_quoted(Declarations *declarer, const char *name) {
    return arena_take(declarer->arena, minizinc_write_name(name));
}

void declare_list(Declarations *declarer, const char *open, const GPtrArray *items,
                  const char *close) {
    GString *out = declarer->out;
    size_t line = out->len;
    g_string_append(out, open);
    for (guint i = 0; i < items->len; i++) {
        bool wraps = out->len - line + strlen(items->pdata[i]) + 2 >= LINE_WIDTH;
        g_string_append(out, !i ? "" : wraps ? "," : ", ");
        if (wraps) {
            line = out->len + 1;
            g_string_append(out, "\n  ");
        }
        g_string_append(out, items->pdata[i]);
    }
    g_string_append_printf(out, "%s;\n", close);
}

void declare_array(Declarations *declarer, const char *name, const char *const *sets, int count,
                   const char *type, const GPtrArray *items) {
    g_autoptr(GString) keys = g_string_new("");
    for (int k = 0; k < count; k++)
        g_string_append_printf(keys, "%s%s", k ? ", " : "", sets[k]);
    const char *shape =
        count > 1 ? arena_printf(declarer->arena, "array%dd(%s, ", count, keys->str) : "";
    declare_list(declarer,
                 arena_printf(declarer->arena, "array[%s] of %s: %s = %s[", keys->str, type,
                              declare_quoted(declarer, name), shape),
                 items, count > 1 ? "])" : "]");
}

// A line for each key keeps them short enough to edit.
void declare_schema(Declarations *declarer, const json_t *corrections) {
    const char *key;
    json_t *value;
    json_object_foreach((json_t *)corrections, key, value) {
        json_auto_t *line = json_pack("{s:O}", key, value);
        g_autofree char *text = json_dumps(line, 0);
        if (!json_is_object(value) || json_object_size(value))
            g_string_append_printf(declarer->out, "%%@ schema %s\n", text);
    }
}

json_t *json_member(json_t *object, const char *key) {
    if (!json_is_object(json_object_get(object, key)))
        json_object_set_new(object, key, json_object());
    return json_object_get(object, key);
}
