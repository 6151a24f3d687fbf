// A table shown by one of its axes, values or label facts; see docs/jobs.md.
#pragma once

#include "format/sheet/arena.h"
#include "format/sheet/book/workbook.h"
#include "model/schema.h"

enum {
    MAX_VIEW_PARTS = 16,
};

// Its parts are the dimensions down the side, then the one across the top if it is a grid, and then
// those that its entries show.
typedef struct {
    Arena *arena;
    const Problem *problem;
    const TableSchema *table;
    const json_t *spec;
    const Dimension *parts[MAX_VIEW_PARTS];
    int sides, keys, count;
} TableView;

// Those that the schema keeps, or NULL.
const json_t *views_stored(const Problem *problem);
json_t *view_names(const Problem *problem);
TableView *view_open(Arena *arena, const Problem *problem, const char *name, GError **error);
// A title, the headings and the lines, as JSON arrays of texts.
json_t *view_texts(const TableView *view, const int *example);
// The same for a view in which the few cells that a question shows, which lie in several lines of
// the table, are all under one label: one teacher's, say. Else NULL.
json_t *view_of_question(const Problem *problem, const int *example);
void view_compose(const TableView *view, const int *example, Workbook *book);
// Adds each different table that the workbook's views show. It adds none if it has no views.
bool views_read(const Problem *problem, const Workbook *book, GPtrArray *examples, GError **error);
// The tables and chairs as SVG; NULL unless the schema has a "plan".
char *plan_draw(const Problem *problem, const int *example);

// ---- Within this folder ----

// The dimension's member in the assignment at this cell of the table, or HIDDEN.
int view_member(const TableView *view, const int *example, VarId cell, const Dimension *dimension);
// The variable that holds that member, or -1 for an axis or a fact.
VarId view_holder(const TableView *view, VarId cell, const Dimension *dimension);
// The cells (VarId) that are one event with this one whenever they have its value, itself too.
void view_mates(const TableView *view, const int *example, VarId cell, Ints *mates);
// The member that "once" gives to the entries that are shown, or to their converses.
int view_once(const TableView *view, bool converse, const Dimension **dimension);
const char *view_label(const TableView *view, const Dimension *dimension, int member);
json_t *view_headings(const TableView *view);
