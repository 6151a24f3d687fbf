// Sheets of demand and of requests have no set layout. Each entry is read by what the cells around
// it mention of the problem: days, shifts, people and grades.
#pragma once

#include "format/sheet/declare.h"
#include "format/sheet/match.h"

// Dimensions are counted as the table's axes and then its value.
typedef struct {
    const bool *picked[MAX_AXES + 1]; // by position; NULL where none is mentioned
    guint32 from, to;                 // dates, or 0
    unsigned weekdays;                // bit d for each GDateWeekday d, or 0
    json_t *grade;                    // a selection of people, or NULL
    const char *grade_name;
    int unknown_words;
} CellMention;

typedef struct {
    Problem *problem;
    const TableSchema *table;
    FoundTable *found; // for its worksheets and remarks
    Arena *arena;
    int count; // of dimensions
    const Dimension *dimensions[MAX_AXES + 1];
    const LabelIndex *labels[MAX_AXES + 1];
    int people, days; // dimensions, or -1
    bool month_first;
    int language;
    GHashTable *mentions; // a datum to its CellMention
    Declarations *declarer;
    json_t *weekly; // see RuleFact
} RuleSheet;

// `book` may be NULL. The arena owns the result.
RuleSheet *rule_sheet_open(Arena *arena, Problem *problem, const Workbook *book,
                           const json_t *corrections, GError **error);
bool rule_sheet_is_meant(const RuleSheet *sheet, const DataSheet *data);
// The model's text with the facts that were declared.
char *rule_sheet_close(RuleSheet *sheet);

const CellMention *mention_of(RuleSheet *sheet, const Datum *datum);
// A number in a line of days, or under the name of a fact about people. False if it is neither.
bool mention_day_number(const RuleSheet *sheet, const Datum *datum, CellMention *mention);
bool mention_grade(const RuleSheet *sheet, const char *heading, const char *text,
                   CellMention *mention);
bool mention_is_empty(const CellMention *mention);
bool mention_has_days(const CellMention *mention);
// Adds what `outer` says and `mention` does not.
void mention_merge(CellMention *mention, const CellMention *outer);
// Whether it takes in that member. A dimension that is not mentioned is taken in whole.
bool mention_covers(const RuleSheet *sheet, const CellMention *mention, int dimension,
                    int position);
// Whether one of the words, which are separated by |, starts a word of the text.
bool text_has_word(const char *text, const char *words);

// A table of numbers over some of the dimensions. What it has for days of the week is noted in the
// schema too, so that it can be carried to other dates.
typedef struct {
    const char *name;
    int keys[MAX_AXES + 1], key_count;
    int size, *values;
    json_t *weekly;
} RuleFact;

RuleFact *rule_fact_new(RuleSheet *sheet, const char *name, unsigned keys, int otherwise);
// Returns how many entries it set.
int rule_fact_set(const RuleSheet *sheet, RuleFact *fact, const CellMention *mention, int value);
void rule_fact_declare(RuleSheet *sheet, const RuleFact *fact);
