// Declares a problem from what a filled-in grid is made of.
#include "format/sheet/sheet.h"

#include "format/minizinc/minizinc.h"
#include "format/minizinc/syntax.h"
#include "format/sheet/survey.h"
#include <string.h>

typedef struct {
    GString *out;
    GHashTable *taken; // labels, sets and tables share one namespace
} Declarer;

// MiniZinc has no way to write ' or \ in a name.
static char *make_spellable(const char *text) {
    GString *name = g_string_new("");
    for (const char *c = text; *c; c++)
        if (*c == '\'')
            g_string_append(name, "’");
        else if (*c != ' ' || c[1] != ' ')
            g_string_append_c(name, *c == '\\' ? '/' : *c);
    return g_string_free(name, false);
}

// Even in quotes, these mean something of MiniZinc's own.
static bool is_reserved(const char *name) {
    return is_keyword(name) || is_library_name(name) || !name[strspn(name, "+-*/<=>!.~^ ")];
}

// The text as a name that is free, quoted if need be. `kind` tells it from its namesake.
static char *claim_name(Declarer *declarer, const char *text, const char *kind) {
    g_autofree char *base = make_spellable(text);
    g_autofree char *note = g_utf8_strdown(kind, -1);
    char *name = g_strdup(base);
    for (int n = 1; is_reserved(name) || g_hash_table_contains(declarer->taken, name); n++) {
        g_free(name);
        name = n == 1 ? g_strdup_printf("%s (%s)", base, note)
                      : g_strdup_printf("%s (%s %d)", base, note, n);
    }
    g_hash_table_add(declarer->taken, name);
    return minizinc_write_name(name);
}

static bool all_labels(const LabelList *list, bool (*test)(const char *)) {
    for (guint i = 0; i < list->labels->len; i++)
        if (!test(list->labels->pdata[i]))
            return false;
    return true;
}

static bool is_truth(const char *label) {
    return !g_ascii_strcasecmp(label, "true") || !g_ascii_strcasecmp(label, "false");
}

static bool is_within(const LabelList *part, const LabelList *whole) {
    for (guint i = 0; i < part->labels->len; i++)
        if (!label_list_has(whole, part->labels->pdata[i]))
            return false;
    return true;
}

// Whether the labels are whole numbers and, for an axis, count up by one.
static bool find_range(const LabelList *list, bool axis, int *min, int *max) {
    for (guint i = 0; i < list->labels->len; i++) {
        int number;
        if (!spelling_number(list->labels->pdata[i], &number) || (axis && i && number != *max + 1))
            return false;
        *min = i ? MIN(*min, number) : number;
        *max = i ? MAX(*max, number) : number;
    }
    return true;
}

// Returns the set's name as it is written.
static char *declare_set(Declarer *declarer, const char *title, const LabelList *list, bool axis) {
    g_autoptr(GString) members = g_string_new("");
    int min = 0, max = 0;
    bool numbers = find_range(list, axis, &min, &max);
    g_autofree char *kind = g_strdelimit(make_spellable(title), "()", ' ');
    for (guint i = 0; i < list->labels->len && !numbers; i++) {
        g_autofree char *label = claim_name(declarer, list->labels->pdata[i], kind);
        g_string_append_printf(members, "%s%s", i ? ", " : "", label);
    }
    char *name = claim_name(declarer, title, "set");
    if (numbers)
        g_string_append_printf(declarer->out, "set of int: %s = %d..%d;\n", name, min, max);
    else
        g_string_append_printf(declarer->out, "enum %s = {%s};\n", name, members->str);
    return name;
}

static bool are_days(const LabelList *list) {
    enum {
        SHORTEST_MONTH = 28,
        LONGEST_MONTH = 31,
    };
    int min = 0, max = 0;
    return all_labels(list, spelling_is_day) || (find_range(list, true, &min, &max) && min == 1 &&
                                                 max >= SHORTEST_MONTH && max <= LONGEST_MONTH);
}

static char *declare_domain(Declarer *declarer, Survey *survey, const char *title,
                            const char *rows) {
    int min, max;
    if (all_labels(&survey->values, is_truth))
        return g_strdup("bool");
    if (!find_range(&survey->values, false, &min, &max)) {
        if (survey->has_empty_cell) {
            label_list_add(&survey->values, EMPTY_LABEL, 1);
            g_string_append(declarer->out, "% '" EMPTY_LABEL "' stands for an empty cell.\n");
        } else if (is_within(&survey->values, &survey->rows)) {
            return g_strdup(rows);
        }
    }
    return declare_set(declarer, title, &survey->values, false);
}

static void declare_list(Declarer *declarer, Survey *survey) {
    const char *heading = survey->columns.labels->pdata[0];
    g_autofree char *rows =
        declare_set(declarer, *survey->corner ? survey->corner : "Row", &survey->rows, true);
    g_autofree char *domain = declare_domain(declarer, survey, "Value", rows);
    g_autofree char *table = claim_name(declarer, heading, "list");
    g_string_append_printf(declarer->out, "array[%s] of var %s: %s;\n", rows, domain, table);
}

static void declare_grid(Declarer *declarer, Survey *survey) {
    bool days_across = are_days(&survey->columns), days_down = are_days(&survey->rows);
    // A corner may name both axes: "Nurse / Day".
    g_auto(GStrv) corner = g_strsplit_set(survey->corner, "/\\", 2);
    const char *down = corner[0] && *g_strstrip(corner[0]) ? corner[0]
                       : days_across                       ? "Person"
                       : days_down                         ? "Day"
                                                           : "Row";
    const char *across = corner[0] && corner[1] && *g_strstrip(corner[1]) ? corner[1]
                         : days_across                                    ? "Day"
                                                                          : "Column";
    int min, max;
    bool twins = is_within(&survey->rows, &survey->columns) &&
                 is_within(&survey->columns, &survey->rows) &&
                 !find_range(&survey->rows, true, &min, &max);
    g_autofree char *rows = declare_set(declarer, down, &survey->rows, true);
    g_autofree char *columns =
        twins ? g_strdup(rows) : declare_set(declarer, across, &survey->columns, true);
    bool of_shifts = days_across && !g_hash_table_contains(declarer->taken, "Shift") &&
                     !find_range(&survey->values, false, &min, &max);
    g_autofree char *domain = declare_domain(declarer, survey, of_shifts ? "Shift" : "Value", rows);
    g_autofree char *table =
        claim_name(declarer, days_across || days_down ? "roster" : "grid", "table");
    g_string_append_printf(declarer->out, "array[%s, %s] of var %s: %s;\n", rows, columns, domain,
                           table);
}

char *sheet_init(const char *path, const char *text, GError **error) {
    g_autoptr(Csv) csv = csv_split(path, text, error);
    g_auto(Survey) survey = {0};
    if (!csv || !survey_take(&survey, csv, error))
        return NULL;
    g_autoptr(GHashTable) taken = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Declarer declarer = {g_string_new(""), taken};
    g_string_append(declarer.out,
                    "% Made from a spreadsheet. Add any value that it did not use.\n");
    (survey.columns.labels->len == 1 ? declare_list : declare_grid)(&declarer, &survey);
    return g_string_free(declarer.out, false);
}
