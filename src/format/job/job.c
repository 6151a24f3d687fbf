// Puts a job together: its settings, its declarations, and the forms of the rules that are ticked.
#include "format/job/job.h"

#include "format/job/draft.h"
#include "model/error.h"
#include <string.h>

extern const unsigned char JOBS_JSON[]; // see cmake/jobs.cmake

// In the order in which a workbook is tried.
static const struct {
    const char *name;
    void (*declare)(JobDraft *draft);
} JOBS[] = {
    {"school", declare_school},
    {"roster", declare_roster},
    {"league", declare_league},
    {"seating", declare_seating},
};

static const char *text_at(const json_t *object, const char *key) {
    return json_string_value(json_object_get(object, key));
}

static json_t *find_by(const json_t *list, const char *key, const char *value) {
    for (size_t i = 0; i < json_array_size(list); i++)
        if (g_strcmp0(text_at(json_array_get(list, i), key), value) == 0)
            return json_array_get(list, i);
    return NULL;
}

static const char *listing(Arena *arena, const json_t *list, const char *key) {
    GString *text = g_string_new("");
    for (size_t i = 0; i < json_array_size(list); i++)
        g_string_append_printf(text, "%s%s", i ? ", " : "", text_at(json_array_get(list, i), key));
    return arena_take(arena, g_string_free(text, false));
}

static const json_t *load_jobs(Arena *arena) {
    return arena_json(arena, json_loads((const char *)JOBS_JSON, 0, NULL));
}

// Its place in JOBS, or -1.
static int choose_job(Arena *arena, const json_t *jobs, const Workbook *book, const char *name) {
    for (int j = 0; j < (int)G_N_ELEMENTS(JOBS); j++) {
        const json_t *job = find_by(jobs, "name", JOBS[j].name);
        if (name ? g_str_equal(name, JOBS[j].name)
                 : book && lists_suggest(lists_find(arena, book, job), job))
            return j;
    }
    return -1;
}

bool job_applies(const Workbook *book, const json_t *request) {
    if (json_object_get(request, "settings") || json_object_get(request, "ticks") ||
        json_object_get(request, "job"))
        return g_strcmp0(text_at(request, "job"), "none") != 0;
    g_autoptr(Arena) arena = arena_new();
    return !json_object_size(request) && choose_job(arena, load_jobs(arena), book, NULL) >= 0;
}

// ---- Settings ----

// `known` is the job's list of settings, whose values change.
static void put_setting(JobDraft *draft, const json_t *known, Source source, const char *name,
                        const char *text) {
    for (size_t i = 0; i < json_array_size(known); i++) {
        json_t *setting = json_array_get(known, i);
        if (!g_ascii_strcasecmp(name, text_at(setting, "key")) ||
            !g_ascii_strcasecmp(name, text_at(setting, "label"))) {
            json_object_set_new(setting, "value", json_string(text));
            return;
        }
    }
    job_fail(draft, source, "there is no setting '%s'; there are %s", name,
             listing(draft->arena, known, "key"));
}

static void read_settings(JobDraft *draft, const json_t *known, const json_t *given) {
    const GPtrArray *rows = lists_rows(draft->lists, "settings");
    for (guint i = 0; i < rows->len; i++)
        put_setting(draft, known, (Source){rows->pdata[i], "setting"},
                    row_text(rows->pdata[i], "setting"), row_text(rows->pdata[i], "value"));
    const char *name;
    json_t *value;
    json_object_foreach((json_t *)given, name, value) {
        g_autofree char *text = json_is_string(value) ? g_strdup(json_string_value(value))
                                                      : json_dumps(value, JSON_ENCODE_ANY);
        put_setting(draft, known, (Source){0}, name, g_strstrip(text));
    }
    for (size_t i = 0; i < json_array_size(known); i++)
        json_object_set(draft->settings, text_at(json_array_get(known, i), "key"),
                        json_object_get(json_array_get(known, i), "value"));
}

// ---- Forms ----

// The template with "$name" replaced by that value, and "@name" by that part of the job. What is
// null is left out, and so is a list that nothing is left of.
static json_t *fill(const json_t *job, const json_t *values, json_t *template) {
    const char *text = json_string_value(template), *key;
    if (text && *text == '@')
        return fill(job, values, json_object_get(json_object_get(job, "parts"), text + 1));
    if (text && *text == '$') {
        const json_t *value = json_object_get(values, text + 1);
        g_assert(value);
        return json_is_null(value) ? NULL : json_deep_copy(value);
    }
    if (!json_is_array(template) && !json_is_object(template))
        return json_incref(template);
    json_t *filled = json_is_array(template) ? json_array() : json_object(), *item;
    for (size_t i = 0; i < json_array_size(template); i++)
        json_array_append_new(filled, fill(job, values, json_array_get(template, i)));
    json_object_foreach(template, key, item) {
        json_object_set_new(filled, *key == '$' ? text_at(values, key + 1) : key,
                            fill(job, values, item));
    }
    if (json_is_object(filled) || json_array_size(filled))
        return filled;
    json_decref(filled);
    return NULL;
}

static size_t count_cases(const JobDraft *draft, const json_t *entry) {
    const char *name = text_at(entry, "for");
    return name ? json_array_size(json_object_get(draft->cases, name)) : 1;
}

static void add_forms(const JobDraft *draft, const json_t *job, const json_t *entry,
                      json_t *forms) {
    for (size_t i = 0; json_object_get(entry, "form") && i < count_cases(draft, entry); i++) {
        json_auto_t *values = json_copy(draft->values);
        json_object_update(values,
                           json_array_get(json_object_get(draft->cases, text_at(entry, "for")), i));
        json_array_append_new(forms, fill(job, values, json_object_get(entry, "form")));
    }
}

// The rules that the lists give no case for are not offered.
static void add_rules(JobDraft *draft, const json_t *job, const json_t *ticks, json_t *offered,
                      json_t *forms) {
    const json_t *rules = json_object_get(job, "rules");
    for (size_t i = 0; i < json_array_size(rules); i++) {
        const json_t *rule = json_array_get(rules, i);
        const char *id = text_at(rule, "id");
        const json_t *tick = json_object_get(ticks, id);
        bool ticked = !id || json_is_true(tick ? tick : json_object_get(rule, "ticked"));
        if (!count_cases(draft, rule)) {
            if (json_is_true(tick))
                job_remark(draft, (Source){0}, true, "The rule '%s' does not apply here.", id);
            continue;
        }
        if (id)
            json_array_append_new(offered, json_pack("{s:s, s:s, s:b}", "id", id, "text",
                                                     text_at(rule, "text"), "ticked", ticked));
        if (ticked)
            add_forms(draft, job, rule, forms);
        if (ticked && text_at(rule, "ring"))
            job_describe(draft, text_at(rule, "ring"), json_pack("{s:b}", "ring", true));
    }
    const char *id;
    json_t *tick;
    json_object_foreach((json_t *)ticks, id, tick) {
        if (!find_by(rules, "id", id) || !json_is_boolean(tick))
            job_fail(draft, (Source){0}, "'%s' is no rule to tick or untick; there are %s", id,
                     listing(draft->arena, offered, "id"));
    }
}

static void add_views(JobDraft *draft, const json_t *job) {
    json_auto_t *views = json_array();
    for (size_t i = 0; i < json_array_size(json_object_get(job, "views")); i++)
        add_forms(draft, job, json_array_get(json_object_get(job, "views"), i), views);
    if (json_array_size(views))
        json_object_set(draft->schema, "views", views);
}

// ---- The whole ----

static json_t *describe_job(const json_t *job) {
    json_t *lists = json_array();
    for (size_t i = 0; i < json_array_size(json_object_get(job, "lists")); i++) {
        const json_t *list = json_array_get(json_object_get(job, "lists"), i);
        json_array_append_new(lists, json_pack("{s:s, s:s}", "name", text_at(list, "name"),
                                               "sample", text_at(list, "sample")));
    }
    return json_pack("{s:s, s:s, s:o, s:O, s:[]}", "name", text_at(job, "name"), "title",
                     text_at(job, "title"), "lists", lists, "settings",
                     json_object_get(job, "settings"), "rules");
}

static const Workbook *read_sample(Arena *arena, const json_t *job) {
    g_autoptr(GString) text = g_string_new("");
    const json_t *lists = json_object_get(job, "lists");
    for (size_t i = 0; i < json_array_size(lists); i++)
        g_string_append_printf(text, "%s\n", text_at(json_array_get(lists, i), "sample"));
    return arena_keep(arena, book_read("the sample", text->str, text->len, NULL),
                      (GDestroyNotify)book_release);
}

static void check_lists(JobDraft *draft, const json_t *job) {
    const json_t *first = json_array_get(json_object_get(job, "lists"), 0);
    const char *sample = text_at(first, "sample");
    if (!lists_rows(draft->lists, text_at(first, "name"))->len)
        job_fail(draft, (Source){0}, "there is no list of %s, under headings such as %.*s",
                 text_at(first, "name"), (int)strcspn(sample, "\n"), sample);
    if (draft->lists->rows->len > MAX_LIST_ROWS)
        job_fail(draft, (Source){0}, "the lists may have at most %d rows", MAX_LIST_ROWS);
    const GPtrArray *stray = draft->lists->stray;
    if (stray->len)
        job_remark(draft, (Source){stray->pdata[0], NULL}, true,
                   "Cells here%s are under no heading that I know, and are left out.",
                   stray->len > 1 ? " and in later rows" : "");
}

char *job_start(const Workbook *book, const json_t *request, json_t *forms, json_t *report,
                GError **error) {
    g_autoptr(Arena) arena = arena_new();
    const json_t *jobs = load_jobs(arena);
    int chosen = choose_job(arena, jobs, book, text_at(request, "job"));
    if (chosen < 0) {
        g_set_error(error, TACIT_ERROR, ERROR_INPUT, "the job must be one of %s, or none",
                    listing(arena, jobs, "name"));
        return NULL;
    }
    const json_t *job = find_by(jobs, "name", JOBS[chosen].name);
    book = book ? book : read_sample(arena, job);
    JobDraft draft = {arena,
                      book,
                      lists_find(arena, book, job),
                      declarer_new(arena),
                      .settings = arena_json(arena, json_object()),
                      .schema = arena_json(arena, json_object()),
                      .values = arena_json(arena, json_object()),
                      .cases = arena_json(arena, json_object()),
                      .remarks = json_array()};
    json_t *described = describe_job(job);
    json_object_set_new(report, "job", described);
    json_object_set_new(report, "remarks", draft.remarks);
    check_lists(&draft, job);
    read_settings(&draft, json_object_get(job, "settings"), json_object_get(request, "settings"));
    if (!draft.error)
        JOBS[chosen].declare(&draft);
    if (!draft.error)
        add_rules(&draft, job, json_object_get(request, "ticks"),
                  json_object_get(described, "rules"), forms);
    if (draft.error) {
        g_propagate_error(error, draft.error);
        return NULL;
    }
    add_views(&draft, job);
    declare_schema(draft.declarer, draft.schema);
    json_object_set_new(report, "summary", json_string(draft.summary));
    return g_strdup_printf("%% %s.\n%s", text_at(job, "title"), draft.declarer->out->str);
}
