#include "format/exporter.h"

#include "format/minizinc/minizinc.h"
#include "model/error.h"

static char *make_identifier(const char *name, const char *const *reserved, GHashTable *taken) {
    g_autofree char *ascii = g_str_to_ascii(name, "C");
    g_strcanon(ascii, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS, '_');
    bool usable = g_ascii_isalpha(*ascii) && !g_str_has_prefix(ascii, "IV") &&
                  !g_str_has_prefix(ascii, "BV") && !g_strv_contains(reserved, ascii);
    char *identifier = g_strconcat(usable ? "" : "v_", ascii, NULL);
    while (g_hash_table_contains(taken, identifier)) {
        g_autofree char *clashing = identifier;
        identifier = g_strdup_printf("%s_%u", clashing, g_hash_table_size(taken) + 1);
    }
    g_hash_table_add(taken, identifier);
    return identifier;
}

Exporter exporter_start(const Problem *problem, const char *const *reserved) {
    Exporter exporter = {problem, g_string_new(""),
                         g_hash_table_new_full(NULL, NULL, NULL, g_free)};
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

GArray *exporter_unused_variables(const Problem *problem) {
    g_autofree bool *used = g_new0(bool, problem->variable_count);
    for (guint i = 0; i < problem->rules->len; i++) {
        const Term *term = ((const Rule *)problem->rules->pdata[i])->term;
        for (int j = 0; j < term->scope_size; j++)
            used[term->scope[j]] = true;
    }
    GArray *unused = g_array_new(false, false, sizeof(VarId));
    for (VarId v = 0; v < problem->variable_count; v++)
        if (!used[v])
            g_array_append_val(unused, v);
    return unused;
}
