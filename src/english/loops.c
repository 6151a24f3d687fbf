#include "english/loops.h"

#include "model/set.h"
#include <string.h>

enum {
    MAX_ROWS = 1500000
};

// One value of one loop. A row is the step of the innermost loop, linked to those around it.
typedef struct {
    Binding binding;
    int64_t face;
} LoopStep;

// The faces that a loop takes while the loops around it stand still.
typedef struct {
    const Binding *outer;
    ValueSet faces;
} Sweep;

bool outliner_evaluate(Outliner *outliner, const Binding *row, const Expr *expr, Value *value) {
    Grounder *grounder = &outliner->grounder;
    grounder->bindings = row;
    g_ptr_array_set_size(grounder->guards, 0);
    return ground(grounder, expr, value) && (value->term || !grounder->guards->len);
}

static LoopStep *step_of(const Binding *row, const Loop *loop) {
    while (row->name != loop->name)
        row = row->outer;
    return (LoopStep *)row;
}

int64_t row_face(const Binding *row, const Loop *loop) {
    return step_of(row, loop)->face;
}

bool expr_mentions(const Expr *expr, bool (*test)(const char *name, const void *data),
                   const void *data) {
    for (;; expr = expr->args[0]) {
        for (int i = 0; i < expr->generator_count; i++) {
            const Generator *generator = &expr->generators[i];
            if (expr_mentions(generator->source, test, data) ||
                (generator->where && expr_mentions(generator->where, test, data)))
                return true;
        }
        for (int i = 1; i < expr->count; i++)
            if (expr_mentions(expr->args[i], test, data))
                return true;
        if (!expr->count)
            return expr->kind == EXPR_NAME && test(expr->name, data);
    }
}

static void replace_rows(Outliner *outliner, GPtrArray *rows, bool known) {
    g_clear_pointer(&outliner->rows, g_ptr_array_unref);
    outliner->rows = known ? g_ptr_array_ref(rows) : NULL;
}

static bool extend_row(Outliner *outliner, const Binding *row, const Expr *source, Loop *loop,
                       GPtrArray *rows) {
    Value from;
    if (!outliner_evaluate(outliner, row, source, &from) || from.kind == VALUE_SCALAR)
        return false;
    bool set = from.kind == VALUE_SET;
    int count = set ? from.set->size : from.array->count;
    if (count > MAX_ROWS - outliner->rows_made)
        return false;
    outliner->rows_made += count;
    if (set && !loop->axis && (from.set->name || from.set->enum_type)) {
        loop->noun = noun_of_set(outliner->speech, from.set);
        const Enum *type = from.set->enum_type;
        ValueSet all = type ? set_from_range(1, type->count, type) : *from.set;
        loop->axis = grounder_set(&outliner->grounder, all).set;
    }
    LoopStep *steps = speech_alloc(outliner->speech, sizeof *steps * count);
    for (int i = 0; i < count; i++) {
        Value value =
            set ? value_of_member(from.set, set_member(from.set, i)) : from.array->items[i];
        steps[i] = (LoopStep){{loop->name, value, row}, value.number};
        g_ptr_array_add(rows, &steps[i]);
    }
    return true;
}

Loop *outliner_open_loop(Outliner *outliner, const Generator *generator) {
    Loop *loop = speech_alloc(outliner->speech, sizeof *loop);
    *loop = (Loop){.name = generator->name, .noun = noun_from_word(outliner->speech, "value")};
    g_ptr_array_add(outliner->loops, loop);
    g_autoptr(GPtrArray) rows = g_ptr_array_new();
    bool known = outliner->rows != NULL;
    for (guint i = 0; known && i < outliner->rows->len; i++)
        known = extend_row(outliner, outliner->rows->pdata[i], generator->source, loop, rows);
    replace_rows(outliner, rows, known);
    return loop;
}

void outliner_filter(Outliner *outliner, const Expr *where) {
    g_autoptr(GPtrArray) rows = g_ptr_array_new();
    bool known = outliner->rows != NULL;
    for (guint i = 0; known && i < outliner->rows->len; i++) {
        Value passes;
        known =
            outliner_evaluate(outliner, outliner->rows->pdata[i], where, &passes) && !passes.term;
        if (known && passes.number)
            g_ptr_array_add(rows, outliner->rows->pdata[i]);
    }
    replace_rows(outliner, rows, known);
}

static bool is_name(const char *name, const void *wanted) {
    return g_str_equal(name, wanted);
}

static bool is_plain(Value value) {
    return value.kind == VALUE_SCALAR && !value.term && !value.boolean &&
           ABS(value.number) <= MAX_VALUE;
}

// The key of `cell` that this loop decides, given those around it. The loop takes its axis.
static const Expr *adopt_key(Outliner *outliner, const Expr *cell, Loop *loop) {
    if (cell->kind != EXPR_INDEX || cell->args[0]->kind != EXPR_NAME)
        return NULL;
    const Layout *layout = find_layout(outliner->speech, cell->args[0]->name);
    const Binding *row = &step_of(outliner->rows->pdata[0], loop)->binding;
    for (int a = 0; layout && a < MIN(layout->axis_count, cell->count - 1); a++) {
        const Expr *key = cell->args[a + 1];
        Value value;
        if (expr_mentions(key, is_name, loop->name) &&
            outliner_evaluate(outliner, row, key, &value) && is_plain(value)) {
            loop->keyed = true;
            loop->axis = layout->axes[a];
            loop->noun = layout->axis_nouns[a];
            return key;
        }
    }
    return NULL;
}

// The leftmost such key in `expr`. A chain is followed down its left side without recursion.
static const Expr *find_key(Outliner *outliner, const Expr *expr, Loop *loop) {
    g_autoptr(GPtrArray) pending = g_ptr_array_new();
    g_ptr_array_add(pending, (void *)expr);
    const Expr *key = NULL;
    while (pending->len && !key) {
        expr = g_ptr_array_steal_index(pending, pending->len - 1);
        key = adopt_key(outliner, expr, loop);
        for (int i = expr->count - 1; i >= 0; i--)
            g_ptr_array_add(pending, (void *)expr->args[i]);
    }
    return key;
}

// In grid[3 * i + r, c], r is known by the row that it picks.
static bool set_faces(Outliner *outliner, Loop *loop, const Expr *key) {
    const LoopStep *last = NULL;
    for (guint i = 0; i < outliner->rows->len; i++) {
        LoopStep *step = step_of(outliner->rows->pdata[i], loop);
        Value face = step->binding.value;
        if (step == last)
            continue;
        if (!is_plain(face) || (key && !outliner_evaluate(outliner, &step->binding, key, &face)) ||
            !is_plain(face))
            return false;
        step->face = face.number;
        last = step;
    }
    return true;
}

// Fills `sweeps`, and `all` with their union. False when a sweep takes a face twice.
static bool find_sweeps(Outliner *outliner, const Loop *loop, GArray *sweeps, ValueSet *all) {
    const GPtrArray *rows = outliner->rows;
    const Enum *type = loop->axis ? loop->axis->enum_type : NULL;
    int *faces = speech_alloc(outliner->speech, 2 * sizeof *faces * rows->len), count = 0,
        start = 0;
    for (guint i = 0; i < rows->len; i++) {
        const LoopStep *step = step_of(rows->pdata[i], loop);
        const LoopStep *next = i + 1 < rows->len ? step_of(rows->pdata[i + 1], loop) : NULL;
        if (next != step)
            faces[count++] = (int)step->face;
        if (next && next->binding.outer == step->binding.outer)
            continue;
        Sweep sweep = {step->binding.outer, set_from_members(faces + start, count - start, type)};
        if (sweep.faces.size != count - start)
            return false;
        g_array_append_val(sweeps, sweep);
        start = count;
    }
    *all = set_from_members(memcpy(faces + count, faces, sizeof *faces * count), count, type);
    return true;
}

static bool all_have_size(const GArray *sweeps, int size) {
    for (guint i = 0; i < sweeps->len; i++)
        if (g_array_index(sweeps, Sweep, i).faces.size != size)
            return false;
    return true;
}

// Whether the loop takes every other member of a set, or every later one, given that of `base`.
static bool try_pair(Outliner *outliner, Loop *loop, Loop *base, const GArray *sweeps) {
    if (base->kind != LOOP_EACH || base->keyed != loop->keyed ||
        !noun_equal(base->noun, loop->noun))
        return false;
    bool ordered = !set_equal(base->values, loop->values);
    int size = base->values->size + ordered;
    int *members = speech_alloc(outliner->speech, sizeof *members * size);
    for (int i = 0; i < size; i++)
        members[i] = i < base->values->size ? set_member(base->values, i) : loop->values->max;
    ValueSet all = set_from_members(members, size, loop->values->enum_type);
    if (all.size != size || (ordered && all.max != loop->values->max))
        return false;
    for (guint i = 0; i < sweeps->len; i++) {
        const Sweep *sweep = &g_array_index(sweeps, Sweep, i);
        int own = set_position(&all, row_face(sweep->outer, base));
        if (sweep->faces.size != size - 1 - (ordered ? own : 0))
            return false;
        for (int k = 0; k < sweep->faces.size; k++) {
            int place = set_position(&all, set_member(&sweep->faces, k));
            if (place < 0 || place == own || (ordered && place < own))
                return false;
        }
    }
    base->values = grounder_set(&outliner->grounder, all).set;
    base->kind = LOOP_PAIR;
    loop->kind = LOOP_PARTNER;
    loop->base = base;
    base->ordered = loop->ordered = ordered;
    base->spoken = loop->spoken = true;
    return true;
}

static bool spans_follow(const Loop *loop, const Loop *base, const GArray *sweeps) {
    for (guint i = 0; i < sweeps->len; i++) {
        const Sweep *sweep = &g_array_index(sweeps, Sweep, i);
        int64_t turn = set_position(base->values, row_face(sweep->outer, base));
        if (sweep->faces.members || sweep->faces.min != loop->values->min + turn * loop->step)
            return false;
    }
    return true;
}

// Whether the loop keeps a fixed distance from `base`, as far as the axis allows.
static bool try_beside(Loop *loop, Loop *base, const GArray *sweeps, const Sweep *widest) {
    if (base->kind != LOOP_EACH || !noun_equal(base->noun, loop->noun))
        return false;
    loop->lead = (int)(widest->faces.min - row_face(widest->outer, base));
    for (guint i = 0; i < sweeps->len; i++) {
        const Sweep *sweep = &g_array_index(sweeps, Sweep, i);
        int64_t start = row_face(sweep->outer, base) + loop->lead;
        if (sweep->faces.members || sweep->faces.min != MAX(start, loop->axis->min) ||
            sweep->faces.max != MIN(start + loop->width - 1, loop->axis->max))
            return false;
    }
    loop->clipped = !all_have_size(sweeps, loop->width);
    base->spoken = true;
    return true;
}

// A loop that picks no cells itself is known by the spans that it places.
static bool make_window(Loop *base, Loop *span) {

    if (base->kind == LOOP_WINDOW)
        return base->width == span->width && base->step == span->step &&
               noun_equal(base->noun, span->noun) && set_equal(base->base->values, span->values);
    bool unused = base->uses == 0;
    base->kind = LOOP_WINDOW;
    base->base = span;
    base->noun = span->noun;
    base->axis = span->axis;
    base->width = span->width;
    base->step = span->step;
    return unused;
}

static bool try_within(Loop *loop, Loop *base, const GArray *sweeps) {
    if ((base->kind != LOOP_EACH && base->kind != LOOP_WINDOW) ||
        !all_have_size(sweeps, loop->width))
        return false;
    loop->step = 1;
    if (!spans_follow(loop, base, sweeps))
        loop->step = loop->width;
    return spans_follow(loop, base, sweeps) && make_window(base, loop);
}

static bool try_span(Outliner *outliner, Loop *loop, guint place, const GArray *sweeps) {
    const Sweep *widest = &g_array_index(sweeps, Sweep, 0);
    for (guint i = 1; i < sweeps->len; i++)
        if (g_array_index(sweeps, Sweep, i).faces.size > widest->faces.size)
            widest = &g_array_index(sweeps, Sweep, i);
    loop->width = widest->faces.size;
    for (guint i = 0; loop->keyed && i < place; i++) {
        Loop *base = outliner->loops->pdata[i];
        if (base->keyed ? try_beside(loop, base, sweeps, widest) : try_within(loop, base, sweeps)) {
            loop->kind = LOOP_SPAN;
            loop->base = base;
            base->uses++;
            return true;
        }
    }
    return false;
}

void outliner_classify_loops(Outliner *outliner, const Expr *list, guint first, guint outer_rows) {
    GPtrArray *loops = outliner->loops;
    outliner->failed |= !outliner->rows || !outliner->rows->len;
    for (guint i = first, done = 0; i < loops->len && !outliner->failed; done++) {
        Loop *loop = loops->pdata[i];
        g_autoptr(GArray) sweeps = g_array_new(false, false, sizeof(Sweep));
        ValueSet all;
        outliner->failed = !set_faces(outliner, loop, find_key(outliner, list->args[0], loop)) ||
                           !find_sweeps(outliner, loop, sweeps, &all) ||
                           (!done && sweeps->len != outer_rows);
        if (outliner->failed)
            return;
        if (all_have_size(sweeps, 1)) {
            g_ptr_array_remove_index(loops, i);
            continue;
        }
        loop->values = grounder_set(&outliner->grounder, all).set;
        if (all_have_size(sweeps, all.size))
            loop->kind = LOOP_EACH;
        else if (i == first || !try_pair(outliner, loop, loops->pdata[i - 1], sweeps))
            outliner->failed = !try_span(outliner, loop, i, sweeps);
        i++;
    }
}

// Whether "that day" can only mean this loop, and means something.
static bool is_clear(const Outliner *outliner, guint place, const Node *owner) {
    const Loop *loop = outliner->loops->pdata[place];
    for (guint i = 0; i < place; i++) {
        const Loop *outer = outliner->loops->pdata[i];
        if (outer != loop->base && noun_equal(outer->noun, loop->noun))
            return false;
    }
    if (loop->kind == LOOP_PAIR && !is_function(owner, CALL_FORALL))
        return false;
    return loop->uses > 0 && !(loop->slope && loop->spoken);
}

void outliner_close_loops(Outliner *outliner, guint first, Node *owner) {
    owner->loop_count = (int)(outliner->loops->len - first);
    owner->loops = speech_alloc(outliner->speech, sizeof *owner->loops * owner->loop_count);
    for (int i = 0; i < owner->loop_count; i++) {
        owner->loops[i] = outliner->loops->pdata[first + i];
        if (!outliner->lettered && !is_clear(outliner, first + i, owner))
            outliner->failed = true;
    }
    g_ptr_array_set_size(outliner->loops, (int)first);
}
