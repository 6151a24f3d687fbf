// Runs a rule's loops to find what they range over. For outline.c.
#pragma once

#include "english/outline.h"
#include "model/grounder.h"

typedef struct {
    Speech *speech;
    Grounder grounder;
    GPtrArray *loops; // Loop *: those in scope, outermost first
    GPtrArray *rows;  // const Binding *: each combination of their values; NULL when not known
    int rows_made;
    bool lettered; // every loop is a LOOP_LETTER
    bool failed;   // some part needs that, and the outline is of no use
} Outliner;

// False when `expr` has no value there.
bool outliner_evaluate(Outliner *outliner, const Binding *row, const Expr *expr, Value *value);
// The value by which the loop is known in this row: that of the key that it picks cells with.
int64_t row_face(const Binding *row, const Loop *loop);

// Whether `expr` uses a name for which `test` holds.
bool expr_mentions(const Expr *expr, bool (*test)(const char *name, const void *data),
                   const void *data);

// Brings a generator into scope: each row gives way to one for each member of its source.
Loop *outliner_open_loop(Outliner *outliner, const Generator *generator);
void outliner_filter(Outliner *outliner, const Expr *where);
// Finds the kinds of the loops that `list` has opened, from `first` on. Those that the others
// determine go out of scope. `outer_rows` is how many rows there were before.
void outliner_classify_loops(Outliner *outliner, const Expr *list, guint first, guint outer_rows);
// Takes the loops from `first` on out of scope and gives them to `owner`, whose items are done.
void outliner_close_loops(Outliner *outliner, guint first, Node *owner);
