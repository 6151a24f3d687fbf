#include "format/job/draft.h"

#include "format/sheet/find/when.h"
#include "model/calendar.h"
#include "model/error.h"
#include "model/naming.h"
#include <string.h>

// ---- Messages ----

static const char *range_of(JobDraft *draft, Source source) {
    int row = source.row->row, column = source.key ? row_column(source.row, source.key) : -1;
    const ListHead *head = source.row->head;
    return arena_take(draft->arena,
                      range_name(column < 0 ? (CellRange){row, head->left, row, head->right}
                                            : (CellRange){row, column, row, column}));
}

static const char *worksheet_of(const JobDraft *draft, Source source) {
    return source.row && draft->book->format != BOOK_CSV ? source.row->head->sheet->name : NULL;
}

void job_fail(JobDraft *draft, Source source, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *cause = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    const char *sheet = worksheet_of(draft, source);
    const char *place = source.row ? arena_printf(draft->arena, ", %s%s%s", sheet ? sheet : "",
                                                  sheet ? "!" : "", range_of(draft, source))
                        : source.key
                            ? arena_printf(draft->arena, ", the setting \"%s\"", source.key)
                            : "";
    if (!draft->error)
        g_set_error(&draft->error, TACIT_ERROR, ERROR_INPUT, "%s%s: %s", draft->book->path, place,
                    cause);
}

void job_remark(JobDraft *draft, Source source, bool doubt, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    json_array_append_new(draft->remarks,
                          json_pack("{s:s, s:b, s:s*, s:s*}", "text", text, "doubt", doubt,
                                    "worksheet", worksheet_of(draft, source), "range",
                                    source.row ? range_of(draft, source) : NULL));
}

// ---- Cells ----

const char *job_text(const JobDraft *draft, Source source) {
    return source.row ? row_text(source.row, source.key)
                      : json_string_value(json_object_get(draft->settings, source.key));
}

int job_number(JobDraft *draft, Source source, int least, int most, int otherwise) {
    const char *text = job_text(draft, source);
    int number;
    if (spelling_number(text, &number) && number >= least && number <= most)
        return number;
    if (*text)
        job_fail(draft, source, "'%s' must be a whole number from %d to %d", text, least, most);
    return otherwise;
}

guint32 job_date(JobDraft *draft, Source source, const char *text) {
    if (!*text || date_parse(text))
        return date_parse(text);
    When when = when_parse(draft->arena, text);
    guint32 date =
        date_parse(arena_printf(draft->arena, "%04d-%02d-%02d", when.year, when.month, when.day));
    if (!date || when.is_range)
        job_fail(draft, source, "'%s' must be a date with its year, such as 2027-03-01", text);
    else if (when.either_order && when.day != when.month)
        job_remark(draft, source, true, "'%s' is taken as %d %s.", text, when.day,
                   month_name(when.month));
    return date;
}

GPtrArray *job_split(JobDraft *draft, const char *text, const char *separators) {
    GPtrArray *pieces = arena_list(draft->arena);
    char **all = arena_keep(draft->arena, g_strsplit_set(text, separators, MAX_LIST_ROWS),
                            (GDestroyNotify)g_strfreev);
    for (; *all; all++)
        if (*g_strstrip(*all))
            g_ptr_array_add(pieces, *all);
    return pieces;
}

GPtrArray *job_column(JobDraft *draft, const GPtrArray *rows, const char *key) {
    GPtrArray *texts = arena_list(draft->arena);
    for (guint i = 0; i < rows->len; i++)
        g_ptr_array_add(texts, (void *)row_text(rows->pdata[i], key));
    return texts;
}

// ---- What the forms need ----

void job_set(JobDraft *draft, const char *name, json_t *value) {
    json_object_set_new(draft->values, name, value ? value : json_null());
}

void job_case(JobDraft *draft, const char *name, json_t *values) {
    if (!json_object_get(draft->cases, name))
        json_object_set_new(draft->cases, name, json_array());
    json_array_append_new(json_object_get(draft->cases, name), values);
}

void job_case_if(JobDraft *draft, const char *name, bool applies) {
    if (applies)
        job_case(draft, name, json_object());
}

void job_describe(JobDraft *draft, const char *dimension, json_t *corrections) {
    json_object_update_new(json_member(json_member(draft->schema, "dimensions"), dimension),
                           corrections);
}

void job_reserve(JobDraft *draft, const char *names) {
    const GPtrArray *each = job_split(draft, names, " ");
    for (guint i = 0; i < each->len; i++)
        g_hash_table_add(draft->declarer->taken, each->pdata[i]);
}

// ---- Labels ----

Labels *labels_new(JobDraft *draft, const char *name) {
    Labels *labels = arena_array(draft->arena, Labels, 1);
    *labels =
        (Labels){draft, name, arena_list(draft->arena),
                 arena_keep(draft->arena, spellings_new(), (GDestroyNotify)spellings_free), NULL};
    return labels;
}

Labels *labels_numbered(JobDraft *draft, const char *name, int count) {
    Labels *labels = labels_new(draft, name);
    for (int n = 1; n <= count; n++)
        labels_append(labels, arena_printf(draft->arena, "%d", n));
    return labels;
}

int labels_count(const Labels *labels) {
    return (int)labels->texts->len;
}

int labels_find(const Labels *labels, const char *text) {
    int position = spellings_find(labels->index, text);
    return position == HIDDEN ? -1 : position;
}

int labels_append(Labels *labels, const char *text) {
    spellings_add(labels->index, text, labels_count(labels));
    g_ptr_array_add(labels->texts, (void *)text);
    return labels_count(labels) - 1;
}

int labels_intern(Labels *labels, const char *text) {
    int position = labels_find(labels, text);
    return position < 0 ? labels_append(labels, text) : position;
}

Labels *labels_of_column(JobDraft *draft, const char *name, const GPtrArray *rows,
                         const char *key) {
    Labels *labels = labels_new(draft, name);
    for (guint i = 0; i < rows->len; i++) {
        Source source = {rows->pdata[i], key};
        const char *text = job_text(draft, source);
        int twin = labels_find(labels, text);
        if (!*text)
            job_fail(draft, source, "this row has no %s", key);
        else if (twin >= 0 && g_str_equal(labels->texts->pdata[twin], text))
            job_fail(draft, source, "'%s' is in the list twice; give each a name of its own", text);
        else if (twin >= 0)
            job_remark(draft, source, true, "'%s' and '%s' are taken to be two.",
                       (const char *)labels->texts->pdata[twin], text);
        labels_append(labels, text);
    }
    return labels;
}

// A name may have a separator in it, so each is tried only where the text is no name.
static void add_listed(const Labels *labels, Source source, const char *text,
                       const char *separators, Ints *found) {
    int position = labels_find(labels, text);
    if (position >= 0) {
        ints_add(found, position);
    } else if (*separators) {
        const GPtrArray *pieces = job_split(labels->draft, text, (char[]){*separators, '\0'});
        for (guint i = 0; i < pieces->len; i++)
            add_listed(labels, source, pieces->pdata[i], separators + 1, found);
    } else {
        g_autofree char *noun = name_phrase(labels->name);
        job_fail(labels->draft, source, "there is no %s '%s'", noun, text);
    }
}

Ints *labels_listed(const Labels *labels, Source source) {
    Ints *found = arena_ints(labels->draft->arena);
    add_listed(labels, source, job_text(labels->draft, source), "\n;+&,", found);
    return found;
}

static const char *label_written(const Labels *labels, int position) {
    return labels->labels ? declare_quoted(labels->draft->declarer, labels->labels[position])
                          : labels->texts->pdata[position];
}

void labels_declare(Labels *labels, const char *dimension, int rest) {
    JobDraft *draft = labels->draft;
    int count = labels_count(labels), numbered = 0;
    while (numbered < count && g_str_equal(labels->texts->pdata[numbered],
                                           arena_printf(draft->arena, "%d", numbered + 1)))
        numbered++;
    const char *name = declare_quoted(draft->declarer, labels->name);
    if (numbered == count) {
        g_string_append_printf(draft->declarer->out, "set of int: %s = 1..%d;\n", name, count);
        return;
    }
    labels->labels = arena_array(draft->arena, const char *, count);
    GPtrArray *written = arena_list(draft->arena);
    for (int p = 0; p < count; p++) {
        const char *text = labels->texts->pdata[p];
        labels->labels[p] = declare_name(draft->declarer, text, labels->name);
        g_ptr_array_add(written, (void *)label_written(labels, p));
        if (!g_str_equal(text, labels->labels[p]))
            json_object_set_new(
                json_member(json_member(json_member(draft->schema, "sheet"), "spellings"),
                            dimension ? dimension : labels->name),
                labels->labels[p], json_string(text));
    }
    declare_list(draft->declarer, arena_printf(draft->arena, "enum %s = {", name), written, "}");
    if (dimension)
        job_describe(draft, dimension,
                     json_pack("{s:o, s:[]}", "rest",
                               rest < 0 ? json_null() : label_json(labels, rest), "leave"));
}

json_t *label_json(const Labels *labels, int position) {
    return labels->labels ? json_string(labels->labels[position]) : json_integer(position + 1);
}

json_t *labels_json(const Labels *labels, const Ints *positions) {
    json_t *list = json_array();
    for (int i = 0; i < positions->count; i++)
        json_array_append_new(list, label_json(labels, positions->at[i]));
    return list;
}

// ---- Facts and tables ----

static void write_fact(JobDraft *draft, const char *name, const Labels *first, const Labels *second,
                       const Labels *labels, const char *type, const int *values) {
    GPtrArray *items = arena_list(draft->arena);
    for (int i = 0; i < labels_count(first) * (second ? labels_count(second) : 1); i++)
        g_ptr_array_add(items, (void *)(labels ? label_written(labels, values[i])
                                        : g_str_equal(type, "bool")
                                            ? (values[i] ? "true" : "false")
                                            : arena_printf(draft->arena, "%d", values[i])));
    declare_array(draft->declarer, name,
                  (const char *[]){first->name, second ? second->name : NULL}, second ? 2 : 1, type,
                  items);
}

void job_fact(JobDraft *draft, const char *name, const Labels *first, const Labels *second,
              const Labels *type, const int *values) {
    write_fact(draft, name, first, second, type,
               type ? declare_quoted(draft->declarer, type->name) : "int", values);
}

void job_truths(JobDraft *draft, const char *name, const Labels *first, const Labels *second,
                const int *values) {
    write_fact(draft, name, first, second, NULL, "bool", values);
}

Labels *job_column_fact(JobDraft *draft, const char *name, const char *set, const char *none,
                        const Labels *about, const GPtrArray *texts, int *values) {
    Labels *labels = labels_new(draft, set);
    for (int i = 0; i < labels_count(about); i++) {
        const char *text = i < (int)texts->len ? texts->pdata[i] : "";
        values[i] = labels_intern(labels, *text ? text : none);
    }
    labels_declare(labels, name, labels_find(labels, none));
    job_fact(draft, name, about, NULL, labels, values);
    return labels;
}

static void add_other_fact(JobDraft *draft, const Labels *about, const GPtrArray *rows,
                           int column) {
    const ListHead *head = ((const ListRow *)rows->pdata[0])->head;
    const char *heading = sheet_cell(head->sheet, head->row, column)->text;
    GPtrArray *texts = arena_list(draft->arena);
    Labels *seen = labels_new(draft, "");
    int *values = arena_array(draft->arena, int, labels_count(about)), filled = 0, numbers = 0;
    for (guint i = 0; i < rows->len; i++) {
        const ListRow *row = rows->pdata[i];
        const char *text = row->head == head ? row_text_at(row, column) : "";
        g_ptr_array_add(texts, (void *)text);
        filled += *text != '\0';
        numbers += spelling_number(text, &values[i]);
        labels_intern(seen, text);
    }
    Source source = {&(ListRow){head, head->row}, NULL};
    if (!filled || (numbers < filled && filled > 2 && labels_count(seen) == (int)rows->len)) {
        if (*heading)
            job_remark(draft, source, false, "'%s' is left out: it says nothing that two share.",
                       heading);
        return;
    }
    const char *name = declare_fact_name(draft->declarer, heading);
    if (numbers == filled)
        job_fact(draft, name, about, NULL, NULL, values);
    else
        job_column_fact(
            draft, name,
            declare_name(draft->declarer, arena_printf(draft->arena, "%s_kind", name), "set"),
            arena_printf(draft->arena, "no %s", name), about, texts, values);
    job_remark(draft, source, false, "'%s' is the fact %s, which your own rules may use.", heading,
               name);
}

void job_other_facts(JobDraft *draft, const Labels *about, const GPtrArray *rows) {
    const ListHead *head = ((const ListRow *)rows->pdata[0])->head;
    for (int c = head->left; c <= head->right; c++)
        if (!head->keys[c - head->left])
            add_other_fact(draft, about, rows, c);
}

void job_group(JobDraft *draft, const char *name, const Labels *of, const Ints *members) {
    json_object_set_new(
        json_member(draft->schema, "groups"), name,
        json_pack("{s:s, s:o}", "of", of->name, "members", labels_json(of, members)));
}

void job_table(JobDraft *draft, const char *name, const char *axes, const Labels *type) {
    g_string_append_printf(draft->declarer->out, "array[%s] of var %s: %s;\n", axes, type->name,
                           name);
}

void job_remark_unknown(JobDraft *draft, const GPtrArray *rows) {
    const ListHead *head = rows->len ? ((const ListRow *)rows->pdata[0])->head : NULL;
    for (int c = head ? head->left : 0; head && c <= head->right; c++) {
        const char *heading = sheet_cell(head->sheet, head->row, c)->text;
        if (*heading && !head->keys[c - head->left])
            job_remark(draft, (Source){&(ListRow){head, head->row}, NULL},
                       !spelling_is_aside(heading), "The column '%s' is left out.", heading);
    }
}
