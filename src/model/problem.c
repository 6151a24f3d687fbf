#include "model/problem.h"

#include "model/error.h"
#include "model/term.h"

typedef struct {
    void *data;
    GDestroyNotify destroy;
} Kept;

static void release(void *item) {
    const Kept *kept = item;
    kept->destroy(kept->data);
}

Problem *problem_new(const char *path) {
    Problem *problem = g_new0(Problem, 1);
    problem->path = g_strdup(path);
    problem->includes = g_hash_table_new(g_str_hash, g_str_equal);
    problem->flattened_items = g_array_new(false, false, sizeof(bool));
    problem->foreign_routines = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    problem->tables = g_ptr_array_new();
    problem->sets = g_ptr_array_new();
    problem->predicates = g_ptr_array_new();
    problem->rules = g_ptr_array_new();
    problem->wishes = g_ptr_array_new();
    problem->kept = g_array_new(false, false, sizeof(Kept));
    g_array_set_clear_func(problem->kept, release);
    problem->symbols = g_hash_table_new(g_str_hash, g_str_equal);
    problem->variables_by_name = g_hash_table_new(g_str_hash, g_str_equal);
    problem->terms = term_table_new();
    problem->blocks = g_ptr_array_new_with_free_func(g_free);
    return problem;
}

void problem_free(Problem *problem) {
    if (!problem)
        return;
    g_free(problem->path);
    g_free(problem->source);
    g_free(problem->solve_item);
    g_free(problem->variables);
    g_hash_table_unref(problem->includes);
    g_array_unref(problem->flattened_items);
    g_hash_table_unref(problem->foreign_routines);
    g_ptr_array_unref(problem->tables);
    g_ptr_array_unref(problem->sets);
    g_ptr_array_unref(problem->predicates);
    g_ptr_array_unref(problem->rules);
    g_ptr_array_unref(problem->wishes);
    g_array_unref(problem->kept);
    g_hash_table_unref(problem->symbols);
    g_hash_table_unref(problem->variables_by_name);
    g_hash_table_unref(problem->terms);
    g_ptr_array_unref(problem->blocks);
    g_free(problem);
}

static void *adopt(Problem *problem, void *block) {
    if (block)
        g_ptr_array_add(problem->blocks, block);
    return block;
}

void *problem_alloc(Problem *problem, size_t size) {
    return adopt(problem, g_malloc0(size));
}

void *problem_copy(Problem *problem, const void *data, size_t size) {
    return adopt(problem, g_memdup2(data, size));
}

const char *problem_string(Problem *problem, const char *text) {
    return adopt(problem, g_strdup(text));
}

void *problem_keep(Problem *problem, void *data, GDestroyNotify destroy) {
    g_array_append_vals(problem->kept, &(Kept){data, destroy}, 1);
    return data;
}

static char *cell_name(const Table *table, VarId variable) {
    int positions[MAX_AXES];
    table_positions(table, variable, positions);
    GString *name = g_string_new(table->name);
    for (int a = 0; a < table->axis_count; a++) {
        g_autofree char *label =
            set_label(table->axes[a], set_member(table->axes[a], positions[a]));
        g_string_append_c(name, a ? ',' : '[');
        g_string_append(name, label);
    }
    if (table->axis_count)
        g_string_append_c(name, ']');
    return g_string_free(name, false);
}

const Table *problem_add_table(Problem *problem, const Table *table, GError **error) {
    int64_t size = 1;
    for (int a = 0; a < table->axis_count; a++)
        size = MIN(size * table->axes[a]->size, MAX_VARIABLES + 1);
    if (problem->variable_count + size > MAX_VARIABLES) {
        g_set_error(error, TACIT_ERROR, ERROR_LIMIT, "'%s' takes the problem past %d variables",
                    table->name, MAX_VARIABLES);
        return NULL;
    }
    Table *added = problem_copy(problem, table, sizeof *table);
    added->first = problem->variable_count;
    added->size = (int)size;
    g_ptr_array_add(problem->tables, added);
    problem->variables = g_renew(Variable, problem->variables, added->first + added->size);
    for (VarId v = added->first; v < added->first + added->size; v++) {
        char *name = adopt(problem, cell_name(added, v));
        problem->variables[problem->variable_count++] = (Variable){name, added, added->domain};
        if (!g_hash_table_insert(problem->variables_by_name, name, GINT_TO_POINTER(v + 1))) {
            g_set_error(error, TACIT_ERROR, ERROR_INPUT, "two variables would be called %s", name);
            return NULL;
        }
    }
    return added;
}

void problem_hide_from(Problem *problem, VarId first) {
    problem->helper_count = problem->variable_count - first;
    if (!problem->helper_count)
        return;
    problem->tables_with_helpers = problem_keep(
        problem, g_ptr_array_copy(problem->tables, NULL, NULL), (GDestroyNotify)g_ptr_array_unref);
    g_ptr_array_set_size(problem->tables, (int)problem->tables->len - problem->helper_count);
    while (problem->variable_count > first)
        g_hash_table_remove(problem->variables_by_name,
                            problem->variables[--problem->variable_count].name);
}

Problem problem_with_helpers(const Problem *problem) {
    Problem view = *problem;
    view.variable_count += view.helper_count;
    view.tables = view.helper_count ? view.tables_with_helpers : view.tables;
    view.helper_count = 0;
    return view;
}

VarId problem_find_variable(const Problem *problem, const char *name) {
    return GPOINTER_TO_INT(g_hash_table_lookup(problem->variables_by_name, name)) - 1;
}

const Predicate *problem_find_predicate(const Problem *problem, const char *name) {
    for (guint i = 0; i < problem->predicates->len; i++) {
        const Predicate *predicate = problem->predicates->pdata[i];
        if (g_str_equal(predicate->name, name))
            return predicate;
    }
    return NULL;
}

bool problem_has_routine(const Problem *problem, const char *name) {
    return problem_find_predicate(problem, name) ||
           g_hash_table_contains(problem->foreign_routines, name);
}

bool problem_has_name(const Problem *problem, const char *name) {
    return g_hash_table_contains(problem->symbols, name) || problem_find_predicate(problem, name);
}

const char *problem_fresh_name(Problem *problem, const char *hint, const char *const *taken,
                               int taken_count) {
    enum {
        LETTERS = 26
    };
    int first = hint && g_ascii_isalpha(*hint) ? g_ascii_tolower(*hint) - 'a' : 'i' - 'a';
    for (int attempt = 0;; attempt++) {
        char letter = (char)('a' + (first + attempt) % LETTERS);
        g_autofree char *name = attempt < LETTERS
                                    ? g_strdup_printf("%c", letter)
                                    : g_strdup_printf("%c%d", letter, attempt / LETTERS);
        bool used = problem_has_name(problem, name);
        for (int i = 0; i < taken_count && !used; i++)
            used = g_strcmp0(taken[i], name) == 0;
        if (!used)
            return problem_string(problem, name);
    }
}

VarId table_cell(const Table *table, const int *positions) {
    int offset = 0;
    for (int a = 0; a < table->axis_count; a++)
        offset = offset * table->axes[a]->size + positions[a];
    return table->first + offset;
}

void table_positions(const Table *table, VarId variable, int *positions) {
    int offset = variable - table->first;
    for (int a = table->axis_count - 1; a >= 0; a--) {
        positions[a] = offset % table->axes[a]->size;
        offset /= table->axes[a]->size;
    }
}

static int example_size(const Problem *problem) {
    return MAX(problem->variable_count + problem->helper_count, 1);
}

int *example_new(const Problem *problem) {
    int *example = g_new(int, example_size(problem));
    for (VarId v = 0; v < example_size(problem); v++)
        example[v] = HIDDEN;
    return example;
}

int *example_copy(const Problem *problem, const int *example) {
    return g_memdup2(example, sizeof *example * example_size(problem));
}

int *example_part(const Problem *problem, const int *example, const VarId *shown, int count) {
    int *part = example_new(problem);
    for (int i = 0; i < count; i++)
        part[shown[i]] = example[shown[i]];
    return part;
}

int example_shown_count(const Problem *problem, const int *example) {
    int count = 0;
    for (VarId v = 0; v < problem->variable_count; v++)
        count += example[v] != HIDDEN;
    return count;
}

bool example_is_complete(const Problem *problem, const int *example) {
    return example_shown_count(problem, example) == problem->variable_count;
}
