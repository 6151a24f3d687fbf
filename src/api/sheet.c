#include "api/api.h"

#include "english/english.h"
#include "format/carry/carry.h"
#include "format/job/job.h"
#include "format/minizinc/minizinc.h"
#include "format/sheet/sheet.h"
#include "format/sheet/spelling.h"
#include "format/view/view.h"
#include "model/error.h"
#include "model/form.h"
#include "session/describe.h"

// NULL stands for an empty object.
static json_t *parse_request(const char *what, const char *text, GError **error) {
    return text ? parse_json(what, text, JSON_OBJECT, error) : json_object();
}

// Takes a key out of the request, which leaves the corrections. The caller frees the text.
static char *take_text(json_t *request, const char *key, const char *otherwise) {
    const char *text = json_string_value(json_object_get(request, key));
    char *copy = g_strdup(text ? text : otherwise);
    if (text)
        json_object_del(request, key);
    return copy;
}

static void add_examples(json_t *result, const Problem *problem, const GPtrArray *examples) {
    json_t *list = json_array();
    for (guint i = 0; i < examples->len; i++)
        json_array_append_new(list, describe_values(problem, examples->pdata[i]));
    g_autofree char *csv =
        sheet_write(problem, (const int *const *)examples->pdata, (int)examples->len);
    json_object_set_new(result, "examples", list);
    json_object_set_new(result, "csv", json_string(csv));
}

// `text` has the facts that the forms are about.
static bool add_model(json_t *result, const char *name, const char *text, const json_t *forms,
                      GError **error) {
    g_autoptr(Problem) problem = minizinc_read_text(name, text, NULL, NULL, error);
    g_autoptr(GPtrArray) rules = g_ptr_array_new(),
                         comments = g_ptr_array_new_with_free_func(g_free);
    json_auto_t *described = json_array();
    for (size_t i = 0; problem && i < json_array_size(forms); i++) {
        const Rule *rule = form_rule(problem, json_array_get(forms, i), error);
        if (!rule)
            return false;
        g_ptr_array_add(rules, (void *)rule);
        g_ptr_array_add(comments, english_rule(problem, rule));
        json_array_append_new(described, json_pack("{s:O, s:s}", "form", json_array_get(forms, i),
                                                   "text", comments->pdata[i]));
    }
    g_autofree char *model =
        problem ? minizinc_write_model(problem, (const Rule *const *)rules->pdata,
                                       (const char *const *)comments->pdata, (int)rules->len)
                : NULL;
    json_object_set_new(result, "model", json_string(model));
    json_object_set(result, "rules", described);
    return problem;
}

// ---- A problem from a file ----

tacit_problem *tacit_problem_from_csv(const char *name, const char *csv, tacit_error **error) {
    GError *fault = NULL;
    g_autoptr(Workbook) book = book_read(name, csv, strlen(csv), &fault);
    json_auto_t *report = json_object();
    g_autofree char *text = book ? sheet_init(book, NULL, report, &fault) : NULL;
    return api_report(fault, error) ? tacit_problem_parse(name, text, error) : NULL;
}

static bool add_problem(json_t *result, const Workbook *book, const json_t *corrections,
                        GError **error) {
    g_autofree char *text = sheet_init(book, corrections, result, error);
    g_autoptr(Problem) problem =
        text ? minizinc_read_text(book->path, text, NULL, NULL, error) : NULL;
    if (!problem)
        return false;
    g_autofree char *model = minizinc_write_model(problem, NULL, NULL, 0);
    json_object_set_new(result, "problem", json_string(model));
    json_auto_t *repeated = json_array();
    g_autoptr(GError) fault = NULL;
    g_autoptr(GPtrArray) examples =
        sheet_read_book(problem, book, corrections, false, repeated, &fault);
    if (!examples) {
        json_array_append_new(
            json_object_get(result, "remarks"),
            json_pack("{s:o, s:b}", "text", describe_text(fault->message), "doubt", true));
        return true;
    }
    add_examples(result, problem, examples);
    json_object_set(result, "values", json_array_get(json_object_get(result, "examples"), 0));
    json_object_del(result, "examples");
    return true;
}

static bool add_job(json_t *result, const char *name, const Workbook *book, const json_t *request,
                    GError **error) {
    json_auto_t *forms = json_array(), *made = json_object();
    g_autofree char *text = job_start(book, request, forms, result, error);
    return text && add_model(made, name, text, forms, error) &&
           !json_object_set(result, "problem", json_object_get(made, "model"));
}

char *tacit_sheet_init(const char *name, const void *bytes, size_t size, const char *corrections,
                       tacit_error **error) {
    GError *fault = NULL;
    json_auto_t *given = parse_request("the corrections", corrections, &fault);
    bool sample = !size && json_object_get(given, "job") && job_applies(NULL, given);
    g_autoptr(Workbook) book = given && !sample ? book_read(name, bytes, size, &fault) : NULL;
    json_t *result = json_object();
    if (sample || (book && job_applies(book, given))) {
        add_job(result, name, book, given, &fault);
    } else if (book) {
        json_object_del(given, "job");
        add_problem(result, book, given, &fault);
    }
    if (fault && fault->code == ERROR_INPUT &&
        (json_object_get(result, "worksheets") || json_object_get(result, "job"))) {
        json_object_set_new(result, "error", describe_text(fault->message));
        g_clear_error(&fault);
    }
    return api_json(result, fault, error);
}

// ---- A further file ----

static void read_as(json_t *result, Problem *problem, const Workbook *book, json_t *request,
                    GError **error) {
    g_autofree char *as = take_text(request, "as", "table"), *text = NULL;
    json_t *remarks = json_object_get(result, "remarks");
    json_auto_t *forms = json_array();
    if (g_str_equal(as, "demand") || g_str_equal(as, "requests")) {
        text = (*as == 'd' ? sheet_demand : sheet_requests)(problem, book, request, forms, remarks,
                                                            error);
    } else if (g_strv_contains((const char *[]){"table", "entries", "fixed", NULL}, as)) {
        g_autoptr(GPtrArray) examples =
            sheet_read_book(problem, book, request, *as != 't', remarks, error);
        if (examples && *as == 'f')
            text = sheet_fixed(problem, examples->pdata[0], forms, error);
        else if (examples)
            add_examples(result, problem, examples);
    } else {
        g_set_error(error, TACIT_ERROR, ERROR_INPUT,
                    "\"as\" must be one of table, entries, fixed, demand, requests");
    }
    if (text)
        add_model(result, problem->path, text, forms, error);
}

char *tacit_sheet_read(tacit_problem *problem, const char *name, const void *bytes, size_t size,
                       const char *request, tacit_error **error) {
    GError *fault = NULL;
    json_auto_t *given = parse_request("the request", request, &fault);
    g_autoptr(Workbook) book = given ? book_read(name, bytes, size, &fault) : NULL;
    json_t *result = json_pack("{s:[]}", "remarks");
    if (book)
        read_as(result, problem->problem, book, given, &fault);
    return api_json(result, fault, error);
}

// ---- Files out ----

static GBytes *take_bytes(char *text) {
    return g_bytes_new_take(text, strlen(text));
}

static GBytes *write_workbook(Problem *problem, const int *example, GError **error) {
    g_autoptr(GPtrArray) rules = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < problem->rules->len; i++)
        g_ptr_array_add(rules, english_rule(problem, problem->rules->pdata[i]));
    for (guint i = 0; i < problem->wishes->len; i++)
        g_ptr_array_add(rules, english_rule(problem, problem->wishes->pdata[i]));
    g_ptr_array_add(rules, NULL);
    g_autoptr(Workbook) book =
        sheet_compose(problem, example, (const char *const *)rules->pdata, error);
    return book ? book_write(book, error) : NULL;
}

static GBytes *list_people(const Problem *problem) {
    const ValueSet *people = calendar_people(problem);
    json_auto_t *result = json_pack("{s:[]}", "people");
    for (int p = 0; people && p < people->size; p++) {
        g_autofree char *label = set_label(people, set_member(people, p));
        json_array_append_new(json_object_get(result, "people"), json_string(label));
    }
    return take_bytes(json_dumps(result, 0));
}

static GBytes *write_calendar(const Problem *problem, const int *example, const char *person,
                              GError **error) {
    const ValueSet *people = calendar_people(problem);
    int value;
    if (people && set_find_label(people, person, &value))
        return take_bytes(calendar_write(problem, example, value));
    if (people)
        g_set_error(error, TACIT_ERROR, ERROR_INPUT, "the table has no person \"%s\"", person);
    else
        g_set_error(error, TACIT_ERROR, ERROR_INPUT,
                    "a calendar needs a table with people and dates");
    return NULL;
}

// An empty name is the first view's.
static GBytes *write_view(const Problem *problem, const int *example, const char *by,
                          const char *format, GError **error) {
    g_autoptr(Arena) arena = arena_new();
    const TableView *view = view_open(arena, problem, by, error);
    if (!view)
        return NULL;
    if (g_str_equal(format, "view"))
        return take_bytes(json_dumps(arena_json(arena, view_texts(view, example)), 0));
    g_autoptr(Workbook) book = book_new(problem->path);
    view_compose(view, example, book);
    if (!book_close(book, error))
        return NULL;
    return g_str_equal(format, "xlsx")
               ? book_write(book, error)
               : take_bytes(sheet_csv(book->sheets->pdata[0],
                                      (CellRange){0, 0, MAX_CELLS, MAX_CELLS}, ','));
}

static GBytes *list_views(const Problem *problem) {
    json_auto_t *result =
        json_pack("{s:o, s:i, s:b}", "views", view_names(problem), "own",
                  (int)json_array_size(views_stored(problem)), "plan",
                  json_is_object(json_object_get(problem->schema->corrections, "plan")));
    return take_bytes(json_dumps(result, 0));
}

static GBytes *write_plan(const Problem *problem, const int *example, GError **error) {
    char *drawing = plan_draw(problem, example);
    if (!drawing)
        g_set_error(error, TACIT_ERROR, ERROR_INPUT,
                    "only a seating plan from a guest list can be drawn");
    return drawing ? take_bytes(drawing) : NULL;
}

static GBytes *write_as(Problem *problem, json_t *request, const void *into, size_t into_size,
                        GError **error) {
    g_autofree char *format = take_text(request, "format", ""),
                    *person = take_text(request, "person", "");
    g_autofree char *name = take_text(request, "name", "the workbook");
    g_autofree char *by = take_text(request, "by", "");
    if (g_str_equal(format, "views"))
        return list_views(problem);
    if (g_str_equal(format, "people"))
        return list_people(problem);
    g_autofree int *example = parse_values(problem, json_object_get(request, "values"), error);
    json_object_del(request, "values");
    if (!example)
        return NULL;
    if (g_str_equal(format, "svg"))
        return write_plan(problem, example, error);
    if (g_str_equal(format, "view") || (*by && g_str_equal(format, "xlsx")) ||
        (g_str_equal(format, "csv") &&
         (*by || (views_stored(problem) && example_is_complete(problem, example)))))
        return write_view(problem, example, by, format, error);
    if (g_str_equal(format, "csv"))
        return take_bytes(sheet_write(problem, (const int *[]){example}, 1));
    if (g_str_equal(format, "xlsx"))
        return write_workbook(problem, example, error);
    if (g_str_equal(format, "ics"))
        return write_calendar(problem, example, person, error);
    if (!g_str_equal(format, "into") || !into) {
        g_set_error(error, TACIT_ERROR, ERROR_INPUT,
                    "\"format\" must be one of xlsx, csv, ics, people or, with a workbook, into");
        return NULL;
    }
    g_autoptr(Workbook) book = book_read(name, into, into_size, error);
    return book ? sheet_fill(problem, example, book, request, error) : NULL;
}

char *tacit_sheet_write(tacit_problem *problem, const char *request, const void *into,
                        size_t into_size, size_t *size, tacit_error **error) {
    GError *fault = NULL;
    json_auto_t *given = parse_request("the request", request, &fault);
    GBytes *file = given ? write_as(problem->problem, given, into, into_size, &fault) : NULL;
    if (!api_report(fault, error))
        return NULL;
    *size = g_bytes_get_size(file);
    return (char *)g_byte_array_free(
        g_byte_array_append(g_bytes_unref_to_array(file), (const guint8 *)"", 1), false);
}

// ---- Carrying ----

char *tacit_problem_carry(tacit_problem *model, tacit_problem *onto, const char *request,
                          tacit_error **error) {
    GError *fault = NULL;
    json_auto_t *given = parse_request("the request", request, &fault);
    const json_t *last = json_object_get(given, "previous");
    g_autofree int *previous = last ? parse_values(model->problem, last, &fault) : NULL;
    json_t *result = fault ? NULL
                           : carry_rules(model->problem, (onto ? onto : model)->problem, given,
                                         previous, english_rule, &fault);
    return api_json(result, fault, error);
}
