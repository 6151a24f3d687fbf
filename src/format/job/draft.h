// What the jobs share while they turn lists into declarations.
#pragma once

#include "format/job/lists.h"
#include "format/sheet/declare.h"
#include "format/sheet/spelling.h"

typedef struct {
    Arena *arena;
    const Workbook *book;
    const Lists *lists;
    Declarations *declarer;
    json_t *settings; // each key's text
    json_t *schema;   // the corrections
    json_t *values;   // what each "$name" in the job's forms stands for
    json_t *cases;    // for each "for", a list of further such values: the form is made for each
    json_t *remarks;
    const char *summary;
    GError *error; // the first. Reading goes on after it, with harmless values.
} JobDraft;

void declare_school(JobDraft *draft);
void declare_seating(JobDraft *draft);
void declare_league(JobDraft *draft);
void declare_roster(JobDraft *draft);

// A cell of a list or, with no row, a setting.
typedef struct {
    const ListRow *row;
    const char *key;
} Source;

void job_fail(JobDraft *draft, Source source, const char *format, ...) G_GNUC_PRINTF(3, 4);
void job_remark(JobDraft *draft, Source source, bool doubt, const char *format, ...)
    G_GNUC_PRINTF(4, 5);

const char *job_text(const JobDraft *draft, Source source);
// `otherwise` for an empty cell.
int job_number(JobDraft *draft, Source source, int least, int most, int otherwise);
// A Julian day; 0 for an empty cell.
guint32 job_date(JobDraft *draft, Source source, const char *text);
// The text's pieces (const char *) between any of `separators`, trimmed, less empty ones.
GPtrArray *job_split(JobDraft *draft, const char *text, const char *separators);

// These take the JSON over.
void job_set(JobDraft *draft, const char *name, json_t *value);
void job_case(JobDraft *draft, const char *name, json_t *values);
void job_case_if(JobDraft *draft, const char *name, bool applies);
void job_describe(JobDraft *draft, const char *dimension, json_t *corrections);
// Keeps names, which are separated by spaces, from being given to labels.
void job_reserve(JobDraft *draft, const char *names);

// A set of labels, by their positions from 0.
typedef struct {
    JobDraft *draft;
    const char *name;
    GPtrArray *texts; // const char *, as typed
    Spellings *index;
    const char **labels; // once it is declared; NULL for the numbers from 1
} Labels;

Labels *labels_new(JobDraft *draft, const char *name);
Labels *labels_numbered(JobDraft *draft, const char *name, int count);
int labels_count(const Labels *labels);
// -1 if there is none.
int labels_find(const Labels *labels, const char *text);
int labels_append(Labels *labels, const char *text);
// Finds it, or else appends it.
int labels_intern(Labels *labels, const char *text);
// A column in which each row has a label of its own.
Labels *labels_of_column(JobDraft *draft, const char *name, const GPtrArray *rows, const char *key);
// The labels that a cell lists, which must be known.
Ints *labels_listed(const Labels *labels, Source source);
// Writes the set. Unless `dimension` is NULL, that gets the spellings and `rest`, which may be -1.
void labels_declare(Labels *labels, const char *dimension, int rest);
json_t *label_json(const Labels *labels, int position);
json_t *labels_json(const Labels *labels, const Ints *positions);

// A fact with a value for each of `first`, or each pair if there is a `second`. The values are
// positions in `type`, or numbers if that is NULL.
void job_fact(JobDraft *draft, const char *name, const Labels *first, const Labels *second,
              const Labels *type, const int *values);
void job_truths(JobDraft *draft, const char *name, const Labels *first, const Labels *second,
                const int *values);
// A fact of labels from a column, in which an empty cell is `none`. Rows that `about` has beyond
// `rows` are empty. Its positions go into `values`.
Labels *job_column_fact(JobDraft *draft, const char *name, const char *set, const char *none,
                        const Labels *about, const GPtrArray *texts, int *values);
GPtrArray *job_column(JobDraft *draft, const GPtrArray *rows, const char *key);
// The columns that the job does not know become facts.
void job_other_facts(JobDraft *draft, const Labels *about, const GPtrArray *rows);
// Or else they are left out, with a doubt.
void job_remark_unknown(JobDraft *draft, const GPtrArray *rows);
void job_group(JobDraft *draft, const char *name, const Labels *of, const Ints *members);
// `axes` is as MiniZinc has them.
void job_table(JobDraft *draft, const char *name, const char *axes, const Labels *type);
