#include "cli/bench.h"
#include "cli/common.h"
#include "format/sheet/csv.h"
#include <math.h>
#include <string.h>

static const struct {
    const char *column;  // in the CSV file
    const char *heading; // in the table; NULL to leave it out
    int decimals;        // in the table
    bool worst;          // the table has the largest, not the mean
} FIGURES[FIGURE_COUNT] = {
    [FIGURE_QUESTIONS] = {"questions", "questions", 1, false},
    [FIGURE_EXAMPLES] = {"examples", "examples", 1, false},
    [FIGURE_RULES] = {"rules", "rules", 1, false},
    [FIGURE_RULES_REFUSED] = {.column = "rules_refused"},
    [FIGURE_RULES_NARROWING] = {.column = "rules_narrowing"},
    [FIGURE_NOGOODS] = {.column = "nogoods"},
    [FIGURE_UNTIL_RIGHT] = {"until_right", "until right", 1, false},
    [FIGURE_UNTIL_SPECIFIC] = {.column = "until_specific_right"},
    [FIGURE_SHOWN] = {"variables_shown", "shown", 1, false},
    [FIGURE_FIRST_WAIT] = {.column = "first_wait"},
    [FIGURE_WAIT_99] = {.column = "wait_99"},
    [FIGURE_LONGEST_WAIT] = {"longest_wait", "longest wait", 3, true},
    [FIGURE_SECONDS] = {"seconds", "seconds", 3, false},
    [FIGURE_PEAK_MEGABYTES] = {"peak_mb", "peak MB", 0, true},
};

static const char *const ENDINGS[] = {
    [ENDING_PROVED] = "proved",     [ENDING_PROVED_IN_LANGUAGE] = "proved-in-language",
    [ENDING_UNPROVED] = "unproved", [ENDING_STOPPED] = "stopped",
    [ENDING_CONFLICT] = "conflict",
};

static const char *const MATCHES[] = {
    [MATCH_RIGHT] = "right",
    [MATCH_TOO_STRICT] = "too strict",
    [MATCH_TOO_LOOSE] = "too loose",
    [MATCH_UNDECIDED] = "undecided",
};

static char *problem_name(const Run *run) {
    g_autofree char *name = g_path_get_basename(run->path);
    if (g_str_has_suffix(name, ".mzn"))
        name[strlen(name) - strlen(".mzn")] = '\0';
    return printable(name);
}

char *bench_csv(const Run *runs, int count) {
    GString *csv = g_string_new("problem,algorithm,seed,ending,model");
    for (Figure figure = 0; figure < FIGURE_COUNT; figure++)
        g_string_append_printf(csv, ",%s", FIGURES[figure].column);
    for (const Run *run = runs; run < runs + count; run++) {
        g_autofree char *name = problem_name(run);
        csv_append(g_string_append_c(csv, '\n'), name, ',');
        g_string_append_printf(csv, "%s,%u,%s,%s", run->options.learner.algorithm,
                               run->options.learner.seed, ENDINGS[run->outcome.ending],
                               MATCHES[run->outcome.match]);
        for (Figure figure = 0; figure < FIGURE_COUNT; figure++) {
            g_string_append_c(csv, ',');
            if (!isnan(run->outcome.figures[figure]))
                g_string_append_printf(csv, "%g", run->outcome.figures[figure]);
        }
    }
    return g_string_free(g_string_append_c(csv, '\n'), false);
}

// The runs that share a row of the table.
typedef struct {
    char *name;
    const char *algorithm;
    GPtrArray *outcomes;
} Row;

static void row_clear(void *data) {
    Row *row = data;
    g_free(row->name);
    g_ptr_array_unref(row->outcomes);
}

static GArray *group_runs(const Run *runs, int count) {
    GArray *rows = g_array_new(false, false, sizeof(Row));
    g_array_set_clear_func(rows, row_clear);
    for (const Run *run = runs; run < runs + count; run++) {
        g_autofree char *name = problem_name(run);
        const char *algorithm = run->options.learner.algorithm;
        guint i = 0;
        while (i < rows->len && !(g_str_equal(g_array_index(rows, Row, i).name, name) &&
                                  g_str_equal(g_array_index(rows, Row, i).algorithm, algorithm)))
            i++;
        if (i == rows->len)
            g_array_append_vals(rows, &(Row){g_strdup(name), algorithm, g_ptr_array_new()}, 1);
        g_ptr_array_add(g_array_index(rows, Row, i).outcomes, (void *)&run->outcome);
    }
    return rows;
}

static char *summarize(const Row *row, Figure figure) {
    double total = 0, largest = 0;
    int count = 0;
    for (guint i = 0; i < row->outcomes->len; i++) {
        double value = ((const Outcome *)row->outcomes->pdata[i])->figures[figure];
        if (isnan(value))
            continue;
        total += value;
        largest = MAX(largest, value);
        count++;
    }
    return !count ? g_strdup("-")
                  : g_strdup_printf("%.*f", FIGURES[figure].decimals,
                                    FIGURES[figure].worst ? largest : total / count);
}

static void add_cells(GPtrArray *cells, const Row *row) {
    int right = 0, proved = 0;
    for (guint i = 0; i < row->outcomes->len; i++) {
        const Outcome *outcome = row->outcomes->pdata[i];
        right += outcome->match == MATCH_RIGHT;
        proved += outcome->ending == ENDING_PROVED || outcome->ending == ENDING_PROVED_IN_LANGUAGE;
    }
    g_ptr_array_add(cells, g_strdup(row->name));
    g_ptr_array_add(cells, g_strdup(row->algorithm));
    g_ptr_array_add(cells, g_strdup_printf("%d/%u", right, row->outcomes->len));
    g_ptr_array_add(cells, g_strdup_printf("%d/%u", proved, row->outcomes->len));
    for (Figure figure = 0; figure < FIGURE_COUNT; figure++)
        if (FIGURES[figure].heading)
            g_ptr_array_add(cells, summarize(row, figure));
}

// The first two columns are text, and the rest numbers.
static char *align(const GPtrArray *cells, guint columns) {
    g_autofree long *widths = g_new0(long, columns);
    for (guint i = 0; i < cells->len; i++)
        widths[i % columns] = MAX(widths[i % columns], g_utf8_strlen(cells->pdata[i], -1));
    GString *table = g_string_new(NULL);
    for (guint i = 0; i < cells->len; i++) {
        const char *cell = cells->pdata[i];
        guint column = i % columns;
        int padding = (int)(widths[column] - g_utf8_strlen(cell, -1));
        g_string_append_printf(table, "%*s%s%*s%s", column < 2 ? 0 : padding, "", cell,
                               column < 2 ? padding : 0, "", column + 1 < columns ? "  " : "\n");
    }
    return g_string_free(table, false);
}

char *bench_table(const Run *runs, int count) {
    g_autoptr(GPtrArray) cells = g_ptr_array_new_with_free_func(g_free);
    static const char *const first[] = {"problem", "algorithm", "right", "proved"};
    for (size_t i = 0; i < G_N_ELEMENTS(first); i++)
        g_ptr_array_add(cells, g_strdup(first[i]));
    for (Figure figure = 0; figure < FIGURE_COUNT; figure++)
        if (FIGURES[figure].heading)
            g_ptr_array_add(cells, g_strdup(FIGURES[figure].heading));
    guint columns = cells->len;
    g_autoptr(GArray) rows = group_runs(runs, count);
    for (guint i = 0; i < rows->len; i++)
        add_cells(cells, &g_array_index(rows, Row, i));
    return align(cells, columns);
}
