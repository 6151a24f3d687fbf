#include "format/exporter.h"

#include "format/minizinc/minizinc.h"
#include "model/error.h"

enum {
    MAX_REPEATED = 300, // nodes that the repeats of a term may add before it becomes a part
    MAX_DEPTH = 40,     // Python and XCSP3's parsers refuse deep brackets
};

static char *make_identifier(const char *name, const char *const *reserved, GHashTable *taken) {
    g_autofree char *ascii = g_str_to_ascii(name, "C");
    g_strcanon(ascii, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS, '_');
    bool usable = g_ascii_isalpha(*ascii) && !g_str_has_prefix(ascii, "IV") &&
                  !g_str_has_prefix(ascii, "BV") && !g_str_has_prefix(ascii, PART) &&
                  !g_strv_contains(reserved, ascii);
    char *identifier = g_strconcat(usable ? "" : "v_", ascii, NULL);
    while (g_hash_table_contains(taken, identifier)) {
        g_autofree char *clashing = identifier;
        identifier = g_strdup_printf("%s_%u", clashing, g_hash_table_size(taken) + 1);
    }
    g_hash_table_add(taken, identifier);
    return identifier;
}

// How a term is written, given the parts inside it.
typedef struct {
    int uses, depth;
    int64_t nodes; // 0 until it is worked out
} Spelling;

static void count_uses(const Term *term, Spelling *spellings) {
    if (!spellings[term->id].uses++)
        for (int i = 0; i < term->count; i++)
            count_uses(term->args[i], spellings);
}

static Spelling spell(Exporter *exporter, const Term *term, Spelling *spellings) {
    Spelling *own = &spellings[term->id];
    if (own->nodes)
        return *own;
    *own = (Spelling){own->uses, 1, 1};
    for (int i = 0; i < term->count; i++) {
        Spelling inner = spell(exporter, term->args[i], spellings);
        own->nodes = MIN(own->nodes + inner.nodes, INT_MAX);
        own->depth = MAX(own->depth, inner.depth + 1);
    }
    // A product or a comparison with a constant is no shorter as a variable.
    bool repeated = own->nodes > 3 && (own->uses - 1) * own->nodes > MAX_REPEATED;
    if ((repeated || own->depth > MAX_DEPTH) && term->min >= -MAX_VALUE && term->max <= MAX_VALUE) {
        g_ptr_array_add(exporter->parts, (void *)term);
        g_hash_table_insert(exporter->part_numbers, (void *)term,
                            GUINT_TO_POINTER(exporter->parts->len));
        own->depth = 1;
        own->nodes = 1;
    }
    return *own;
}

static void find_parts(Exporter *exporter) {
    Problem *problem = exporter->problem;
    g_autoptr(GPtrArray) roots = g_ptr_array_new();
    for (guint i = 0; i < problem->rules->len; i++)
        g_ptr_array_extend_and_steal(roots, exporter_constraints(problem->rules->pdata[i]));
    SolveItem item;
    const Term *objective = exporter_objective(problem, &item);
    if (objective)
        g_ptr_array_add(roots, (void *)objective);
    g_autofree Spelling *spellings = g_new0(Spelling, g_hash_table_size(problem->terms));
    for (guint i = 0; i < roots->len; i++)
        count_uses(roots->pdata[i], spellings);
    for (guint i = 0; i < roots->len; i++)
        spell(exporter, roots->pdata[i], spellings);
}

Exporter exporter_start(Problem *problem, const char *const *reserved) {
    Exporter exporter = {problem, g_string_new(""), g_hash_table_new_full(NULL, NULL, NULL, g_free),
                         g_ptr_array_new(), g_hash_table_new(NULL, NULL)};
    find_parts(&exporter);
    g_autoptr(GHashTable) taken = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < problem->tables->len; i++) {
        Table *table = problem->tables->pdata[i];
        g_hash_table_insert(exporter.identifiers, table,
                            make_identifier(table->name, reserved, taken));
    }
    return exporter;
}

bool exporter_is_full(const Exporter *exporter) {
    return exporter->out->len > MAX_EXPORT_BYTES;
}

char *exporter_finish(Exporter *exporter, GError **error) {
    bool full = exporter_is_full(exporter);
    if (full)
        g_set_error(error, TACIT_ERROR, ERROR_LIMIT, "%s: the export would be over %d MB",
                    exporter->problem->path, MAX_EXPORT_BYTES / 1000000);
    g_hash_table_unref(exporter->identifiers);
    g_ptr_array_unref(exporter->parts);
    g_hash_table_unref(exporter->part_numbers);
    return g_string_free(exporter->out, full);
}

void exporter_print(Exporter *exporter, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    if (!exporter_is_full(exporter))
        g_string_append_vprintf(exporter->out, format, arguments);
    va_end(arguments);
}

const char *exporter_identifier(const Exporter *exporter, const Table *table) {
    return g_hash_table_lookup(exporter->identifiers, table);
}

void exporter_print_variable(Exporter *exporter, VarId variable, const char *separator) {
    const Table *table = exporter->problem->variables[variable].table;
    int positions[MAX_AXES];
    table_positions(table, variable, positions);
    exporter_print(exporter, "%s", exporter_identifier(exporter, table));
    for (int a = 0; a < table->axis_count; a++)
        exporter_print(exporter, "%s%d%s", a ? separator : "[", positions[a],
                       a + 1 == table->axis_count ? "]" : "");
}

bool exporter_print_part(Exporter *exporter, const Term *term) {
    guint number = GPOINTER_TO_UINT(g_hash_table_lookup(exporter->part_numbers, term));
    if (number)
        exporter_print(exporter, PART "%u", number);
    return number;
}

GPtrArray *exporter_constraints(const Rule *rule) {
    GPtrArray *constraints = g_ptr_array_new();
    for (int i = 0; i < rule->count; i++)
        g_ptr_array_add(constraints, (void *)rule->constraints[i]);
    if (rule->hidden)
        term_add_conjuncts(constraints, rule->hidden);
    return constraints;
}

static char *without_controls(char *text) {
    for (char *at = text; *at; at++)
        if (g_ascii_iscntrl(*at))
            *at = ' ';
    return text;
}

char *exporter_describe_rule(const Rule *rule) {
    return without_controls(minizinc_write_expr(rule->expr));
}

static void describe_set(GString *out, const ValueSet *set, bool numbered) {
    if (!set->enum_type && !set->boolean && !set->members) {
        g_string_append_printf(out, "%d..%d", set->min, set->max);
        return;
    }
    for (int i = 0; i < set->size; i++) {
        g_autofree char *label = set_label(set, set_member(set, i));
        g_string_append(out, i ? ", " : "{");
        if (numbered && (set->enum_type || set->boolean))
            g_string_append_printf(out, "%d: ", set_member(set, i));
        g_string_append_printf(out, "%s%s", label, i + 1 == set->size ? "}" : "");
    }
}

char *exporter_describe_table(const Table *table) {
    GString *out = g_string_new(table->name);
    for (int a = 0; a < table->axis_count; a++) {
        g_string_append(out, a ? ", " : "[");
        describe_set(out, table->axes[a], false);
    }
    g_string_append(out, table->axis_count ? "] in " : " in ");
    describe_set(out, table->domain, true);
    return without_controls(g_string_free(out, false));
}

const Term *exporter_objective(Problem *problem, SolveItem *item) {
    if (!minizinc_read_objective(problem, item, NULL) || !item->cost || !item->cost->scope_size)
        return NULL;
    return item->maximize ? term_minus(problem, term_constant(problem, 0), item->cost) : item->cost;
}

GArray *exporter_unused_variables(Problem *problem) {
    g_autofree bool *used = g_new0(bool, problem->variable_count);
    for (guint i = 0; i < problem->rules->len; i++) {
        const Term *term = rule_whole(problem, problem->rules->pdata[i]);
        for (int j = 0; j < term->scope_size; j++)
            used[term->scope[j]] = true;
    }
    GArray *unused = g_array_new(false, false, sizeof(VarId));
    for (VarId v = 0; v < problem->variable_count; v++)
        if (!used[v])
            g_array_append_val(unused, v);
    return unused;
}
