#include "format/minizinc/flat/probing.h"

#include "format/minizinc/flat/flattener.h"
#include "format/minizinc/minizinc.h"
#include "model/error.h"
#include "model/ground.h"

// An item's probes. Its axes come first.
enum {
    PROBE_DOMAIN = MAX_AXES,
    PROBE_VALUES,
    PROBE_PRESENCE,
    PROBES_PER_ITEM,
};

static const ValueSet TRUTHS = {.size = 2, .max = 1, .boolean = true};

static int probe_number(const Probing *probing, const TextItem *item, int slot) {
    return 1 + (int)(item - item_at(probing, 0)) * PROBES_PER_ITEM + slot;
}

static const Probe *answer(const Probing *probing, const FlatZinc *flat, const TextItem *item,
                           int slot) {
    return flatzinc_probe(flat, probe_number(probing, item, slot));
}

G_GNUC_PRINTF(5, 6)
static void ask(const Probing *probing, GString *text, const TextItem *item, int slot,
                const char *format, ...) {
    g_string_append_printf(text, "constraint tacit_probe(%d, ", probe_number(probing, item, slot));
    va_list arguments;
    va_start(arguments, format);
    g_string_append_vprintf(text, format, arguments);
    va_end(arguments);
    g_string_append(text, ");");
}

static char *name_of(const Probing *probing, const TextItem *item) {
    return span_text((TokenSpan){item->name, item->name + 1}, probing->text);
}

// The item's values as a list.
static char *list_of(const Probing *probing, const TextItem *item) {
    g_autofree char *name = name_of(probing, item);
    return g_strdup_printf(item->axis_count ? "array1d(%s)" : "[%s]", name);
}

// A variable with a definition is only a name for it, unless that leaves cells open with `_`.
static bool is_table(const TextItem *item) {
    return item->kind == ITEM_VARIABLE && (!item->value.first || span_holds(item->value, "_"));
}

static bool is_unbounded(const TextItem *item) {
    return token_is(item->domain.first, "int") || span_holds(item->domain, "infinity");
}

bool probing_needs_constraints(const Probing *probing) {
    for (guint i = 0; i < probing->items->len; i++)
        if (is_table(item_at(probing, i)) && is_unbounded(item_at(probing, i)))
            return true;
    return false;
}

GString *probing_text(const Probing *probing, const bool *kept) {
    GString *text = g_string_new(probing->text);
    for (guint i = 0; i < probing->items->len; i++) {
        ItemKind kind = item_at(probing, i)->kind;
        if (kind == ITEM_INCLUDE || kind == ITEM_SOLVE || kind == ITEM_OUTPUT ||
            (kind == ITEM_CONSTRAINT && !(kept && kept[i])))
            item_blank(item_at(probing, i), text->str);
    }
    return text;
}

static void ask_declaration(const Probing *probing, GString *text, const TextItem *item) {
    g_autofree char *name = name_of(probing, item), *list = list_of(probing, item);
    for (int a = 0; a < item->axis_count; a++)
        if (item->axis_count == 1)
            ask(probing, text, item, a, "[index_set(%s)]", name);
        else
            ask(probing, text, item, a, "[index_set_%dof%d(%s)]", a + 1, item->axis_count, name);
    if (item->kind == ITEM_ENUM)
        ask(probing, text, item, PROBE_VALUES, "[show(tacit_item) | tacit_item in %s]", name);
    else if (item->kind == ITEM_PARAMETER ||
             (is_table(item) && is_unbounded(item) && !item->set && !item->optional))
        ask(probing, text, item, PROBE_VALUES, "%s", list);
    if (!is_table(item) || is_unbounded(item) || token_is(item->domain.first, "bool"))
        return;
    g_autofree char *domain = span_text(item->domain, probing->text);
    ask(probing, text, item, PROBE_DOMAIN, "[%s]", domain);
}

static FlatZinc *flatten_declarations(const Probing *probing, bool constrained, GError **error) {
    g_autofree bool *kept = g_new(bool, probing->items->len);
    for (guint i = 0; i < probing->items->len; i++)
        kept[i] = constrained;
    g_autoptr(GString) text = probing_text(probing, kept);
    for (guint i = 0; i < probing->items->len; i++)
        if (item_at(probing, i)->kind >= ITEM_ENUM && !item_at(probing, i)->exotic)
            ask_declaration(probing, text, item_at(probing, i));
    return flatten(probing->problem->path, text->str, probing->includes, error);
}

// The set that the span stands for, with its name and its enum; NULL when the subset cannot tell.
static const ValueSet *written_set(Probing *probing, TokenSpan span) {
    const Expr *expr = span_parse(probing->parser, span);
    Value value;
    bool known = expr && ground_value(probing->problem, expr, &value, NULL);
    return known && value.kind == VALUE_SET ? value.set : NULL;
}

static const ValueSet *probed_set(Probing *probing, const TextItem *item, int slot,
                                  TokenSpan written) {
    const Probe *probe = answer(probing, probing->declared, item, slot);
    const ValueSet *set = written_set(probing, written);
    return set || !probe ? set : flat_value_set(probing->problem, probe->array.items, NULL);
}

static bool probed_axes(Probing *probing, const TextItem *item, const ValueSet **axes) {
    for (int a = 0; a < item->axis_count; a++)
        if (!(axes[a] = probed_set(probing, item, a, item->axes[a])))
            return false;
    return true;
}

static bool is_mentioned(const Probing *probing, const char *name) {
    const Token *tokens = &g_array_index(probing->parser->tokens, Token, 0);
    return span_holds((TokenSpan){tokens, tokens + probing->parser->tokens->len - 1}, name);
}

static void define_set(Problem *problem, const char *name, ValueSet set) {
    set.name = problem_string(problem, name);
    ValueSet *named = problem_copy(problem, &set, sizeof set);
    if (ground_define(problem, name, (Value){.kind = VALUE_SET, .set = named}))
        g_ptr_array_add(problem->sets, named);
}

// A value that a constructor makes has no name, so it gets one for rules to use.
static const char *label_of(Probing *probing, const TextItem *item, const char *shown, int value) {
    size_t length = strlen(shown);
    bool quoted = length > 2 && *shown == '\'' && strchr(shown + 1, '\'') == shown + length - 1;
    if (quoted || !strchr(shown, '('))
        return problem_keep(probing->problem, g_strndup(shown + quoted, length - 2 * quoted),
                            g_free);
    char *label =
        problem_keep(probing->problem, g_strdup_printf("%s %d", item->name->text, value), g_free);
    g_autofree char *name = name_of(probing, item);
    if (!is_mentioned(probing, label))
        g_string_append_printf(probing->aliases, "%s: '%s' = to_enum(%s, %d);\n", name, label, name,
                               value);
    return label;
}

static void declare_enum(Probing *probing, const TextItem *item, const FlatValue *shown) {
    Problem *problem = probing->problem;
    Enum *type = problem_alloc(problem, sizeof *type);
    const char **labels = problem_alloc(problem, sizeof *labels * shown->count);
    *type = (Enum){problem_string(problem, item->name->text), shown->count, labels};
    for (int i = 0; i < shown->count; i++) {
        labels[i] = label_of(probing, item, shown->items[i].text, i + 1);
        ground_define(problem, labels[i], (Value){.number = i + 1, .enum_type = type});
    }
    define_set(problem, type->name, *set_range(problem, 1, shown->count, type));
}

// A parameter, or with `inlining` a variable's definition. One that tacit cannot hold stays
// unknown, so the constraints that use it are left to MiniZinc.
static void declare_values(Probing *probing, const TextItem *item, const Probe *probe,
                           Inlining *inlining) {
    Problem *problem = probing->problem;
    const ValueSet *domain = written_set(probing, item->domain);
    const Enum *type = domain ? domain->enum_type : NULL;
    Value *values = problem_alloc(problem, sizeof *values * probe->array.count);
    for (int i = 0; i < probe->array.count; i++) {
        const FlatValue *flat = &probe->array.items[i];
        const Term *term = inlining ? inlining_term(inlining, flat) : NULL;
        values[i] = (Value){.boolean = probe->boolean, .enum_type = type, .number = flat->number};
        if (term && term_has_helper(problem, term))
            return;
        if (term) {
            values[i].number = term->min;
            values[i].term = term->op == TERM_CONSTANT ? NULL : term;
        } else if (flat->kind != FLAT_NUMBER) {
            values[i] = (Value){.kind = VALUE_SET, .set = flat_value_set(problem, flat, type)};
            if (!values[i].set)
                return;
        }
    }
    Array array = {.axis_count = item->axis_count, .count = probe->array.count, .items = values};
    if (!item->axis_count && values->kind == VALUE_SET)
        define_set(problem, item->name->text, *values->set);
    else if (!item->axis_count)
        ground_define(problem, item->name->text, *values);
    else if (probed_axes(probing, item, array.axes))
        ground_define(
            problem, item->name->text,
            (Value){.kind = VALUE_ARRAY, .array = problem_copy(problem, &array, sizeof array)});
}

// The range that MiniZinc has worked out for the cells, within MAX_VALUE.
static const ValueSet *inferred_domain(Probing *probing, const TextItem *item) {
    const Probe *probe = answer(probing, probing->declared, item, PROBE_VALUES);
    int64_t min = MAX_VALUE, max = -MAX_VALUE;
    for (int i = 0; probe && i < probe->array.count; i++) {
        FlatValue cell = probe->array.items[i];
        cell.max = cell.number;
        if (cell.kind == FLAT_VARIABLE)
            cell = g_array_index(probing->declared->variables, FlatVariable, cell.number).domain;
        min = MAX(MIN(min, cell.number), -MAX_VALUE);
        max = MIN(MAX(max, cell.max), MAX_VALUE);
    }
    return probe ? set_range(probing->problem, (int)min, (int)max, NULL) : NULL;
}

// The truths "the set has this member" for each of the item's sets and each member of `members`.
static char *memberships(const Probing *probing, const TextItem *item, const ValueSet *members) {
    g_autofree char *list = list_of(probing, item);
    g_autofree char *range = minizinc_write_expr(expr_value_set(probing->problem, members));
    return g_strdup_printf("[tacit_member in tacit_item | tacit_item in %s, tacit_member in %s]",
                           list, range);
}

// Lets the written model's rules name a table that the file does not declare. `cells` is a list.
static void declare_alias(Probing *probing, const Table *table, const char *type,
                          const char *cells) {
    if (is_mentioned(probing, table->name))
        return;
    g_autoptr(GString) axes = g_string_new("");
    for (int a = 0; a < table->axis_count; a++) {
        g_autofree char *axis =
            minizinc_write_expr(expr_value_set(probing->problem, table->axes[a]));
        g_string_append_printf(axes, "%s%s", a ? ", " : "", axis);
    }
    g_autofree char *name = minizinc_write_name(table->name);
    if (table->axis_count)
        g_string_append_printf(probing->aliases, "array[%s] of var %s: %s = array%dd(%s, %s);\n",
                               axes->str, type, name, table->axis_count, axes->str, cells);
    else
        g_string_append_printf(probing->aliases, "var %s: %s = %s[1];\n", type, name, cells);
}

// A set variable `s` is a table of truths, `s_has`, with one more axis.
static void unfold_sets(Probing *probing, const TextItem *item, Table *table) {
    Problem *problem = probing->problem;
    const ValueSet *members = table->domain;
    if (members->members)
        members = set_range(problem, members->min, members->max, members->enum_type);
    table->axes[table->axis_count++] = members;
    table->name = problem_keep(problem, g_strconcat(table->name, "_has", NULL), g_free);
    g_autofree char *cells = memberships(probing, item, members);
    declare_alias(probing, table, "bool", cells);
}

static bool add_table(Probing *probing, const TextItem *item, const Table *table, GError **error) {
    const Table *added = problem_add_table(probing->problem, table, error);
    if (!added)
        return false;
    ground_define(probing->problem, added->name, ground_table(probing->problem, added));
    g_hash_table_insert(probing->tables, (void *)item, (void *)added);
    return true;
}

static char *presences(const Probing *probing, const TextItem *item) {
    g_autofree char *list = list_of(probing, item);
    return g_strdup_printf("[occurs(tacit_item) | tacit_item in %s]", list);
}

// An absent cell has the least value, so that it makes one solution.
static char *present_values(const Probing *probing, const TextItem *item, const ValueSet *domain) {
    g_autofree char *list = list_of(probing, item);
    g_autofree char *least = minizinc_write_expr(expr_value(probing->problem, domain, domain->min));
    return g_strdup_printf(
        "[if occurs(tacit_item) then deopt(tacit_item) else %s endif | tacit_item in %s]", least,
        list);
}

// An optional variable `x` is two tables, one after the other: `x_occurs` and `x_value`.
static bool unfold_optional(Probing *probing, const TextItem *item, Table *table, GError **error) {
    Problem *problem = probing->problem;
    Table presence = *table;
    presence.name = problem_keep(problem, g_strconcat(table->name, "_occurs", NULL), g_free);
    presence.domain = &TRUTHS;
    table->name = problem_keep(problem, g_strconcat(table->name, "_value", NULL), g_free);
    g_autofree char *truths = presences(probing, item),
                    *type = span_text(item->domain, probing->text);
    g_autofree char *values = present_values(probing, item, table->domain);
    declare_alias(probing, &presence, "bool", truths);
    declare_alias(probing, table, type, values);
    return add_table(probing, item, &presence, error);
}

static bool declare_table(Probing *probing, const TextItem *item, GError **error) {
    Problem *problem = probing->problem;
    Table table = {problem_string(problem, item->name->text), .axis_count = item->axis_count};
    bool shaped = !item->exotic && probed_axes(probing, item, table.axes);
    for (int a = 0; shaped && a < item->axis_count; a++)
        if (!table.axes[a]->size)
            return true;
    table.domain = token_is(item->domain.first, "bool") ? &TRUTHS
                   : is_unbounded(item)                 ? inferred_domain(probing, item)
                                        : probed_set(probing, item, PROBE_DOMAIN, item->domain);
    if (!shaped || !table.domain || !table.domain->size ||
        item->axis_count + item->set > MAX_AXES) {
        g_set_error(error, TACIT_ERROR, ERROR_INPUT,
                    "the type of '%s' is not supported: a variable is a whole number up to %d, a "
                    "label, a truth, or a set of these",
                    table.name, MAX_VALUE);
        return false;
    }
    if (item->set) {
        unfold_sets(probing, item, &table);
        table.domain = &TRUTHS;
    }
    return (!item->optional || unfold_optional(probing, item, &table, error)) &&
           add_table(probing, item, &table, error);
}

bool probing_declare(Probing *probing, GError **error) {
    bool constrained = probing->suspect || probing_needs_constraints(probing);
    probing->declared = flatten_declarations(probing, constrained, error);
    // Constraints that MiniZinc finds to be false leave no probes.
    if (probing->declared && constrained && !g_hash_table_size(probing->declared->probes)) {
        flatzinc_free(probing->declared);
        probing->declared = flatten_declarations(probing, false, error);
    }
    if (!probing->declared)
        return false;
    // Types use enums, then numbers and sets, and then arrays.
    for (int pass = 0; pass < 3; pass++)
        for (guint i = 0; i < probing->items->len; i++) {
            const TextItem *item = item_at(probing, i);
            const Probe *probe = answer(probing, probing->declared, item, PROBE_VALUES);
            if (probe && !pass && item->kind == ITEM_ENUM)
                declare_enum(probing, item, &probe->array);
            if (probe && item->kind == ITEM_PARAMETER && pass == 1 + (item->axis_count > 0))
                declare_values(probing, item, probe, NULL);
        }
    for (guint i = 0; i < probing->items->len; i++) {
        const TextItem *item = item_at(probing, i);
        if (is_table(item) && !declare_table(probing, item, error)) {
            g_prefix_error(error, "%s:%d:%d: ", probing->problem->path, item->name->line,
                           item->name->column);
            return false;
        }
    }
    return true;
}

void probing_ask_cells(const Probing *probing, GString *text) {
    for (guint i = 0; i < probing->items->len; i++) {
        const TextItem *item = item_at(probing, i);
        const Table *table = g_hash_table_lookup(probing->tables, item);
        if (!table && (item->kind != ITEM_VARIABLE || is_table(item) || item->exotic || item->set ||
                       item->optional))
            continue;
        g_autofree char *cells = item->set && table
                                     ? memberships(probing, item, table->axes[item->axis_count])
                                 : item->optional ? present_values(probing, item, table->domain)
                                                  : list_of(probing, item);
        ask(probing, text, item, PROBE_VALUES, "%s", cells);
        g_autofree char *truths = item->optional ? presences(probing, item) : NULL;
        if (truths)
            ask(probing, text, item, PROBE_PRESENCE, "%s", truths);
    }
}

static void bind_cells(Inlining *inlining, const Probe *probe, VarId first, int size) {
    for (int cell = 0; probe && cell < MIN(size, probe->array.count); cell++)
        inlining_bind(inlining, &probe->array.items[cell], first + cell);
}

void probing_bind_tables(const Probing *probing, const FlatZinc *flat, Inlining *inlining) {
    for (guint i = 0; i < probing->items->len; i++) {
        const TextItem *item = item_at(probing, i);
        const Table *table = g_hash_table_lookup(probing->tables, item);
        if (!table)
            continue;
        bind_cells(inlining, answer(probing, flat, item, PROBE_VALUES), table->first, table->size);
        bind_cells(inlining, answer(probing, flat, item, PROBE_PRESENCE),
                   table->first - table->size, table->size);
    }
}

void probing_name_definitions(Probing *probing, const FlatZinc *flat, Inlining *inlining) {
    for (guint i = 0; i < probing->items->len; i++) {
        const TextItem *item = item_at(probing, i);
        const Probe *probe = answer(probing, flat, item, PROBE_VALUES);
        if (probe && !is_table(item))
            declare_values(probing, item, probe, inlining);
    }
}
