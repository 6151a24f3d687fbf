// Rules on how many: "at most two nights each", "three on phones every day", "2 in any 5 days".
#include "reader/rules/kinds.h"
#include "reader/rules/limit.h"
#include "reader/rules/operands.h"
#include "reader/rules/window.h"

// Whether the clause is about how much the cells hold, not about how many cells there are.
static bool measures_amount(const Builder *builder) {
    const Frame *frame = builder->frame;
    const Layout *layout = &builder->layout;
    if (!set_is_numeric(layout->table->domain) || layout->person == layout->value ||
        frame_has(frame, ROLE_AMONG))
        return false;
    FOR_EACH_WORD (i, frame, ROLES_MENTIONS)
        if (word_is_numeral(frame_word(frame, i)))
            return false;
    FOR_EACH_WORD (i, frame, ROLE_EACH) {
        const Word *word = frame_word(frame, i);
        int d = dimension_named(layout, word);
        if (d == layout->value || (d == NO_DIMENSION && layout->value <= 1) ||
            word->noun == NOUN_CELL)
            return false;
    }
    int unit = builder_unit(builder, layout);
    return unit == NO_DIMENSION || unit == layout->value;
}

// "Anna has three nights" may only say what the example shows.
static bool is_complaint(const Builder *builder, const Pattern *pattern, const Limit *limit) {
    const Slot *value = &pattern->slots[pattern->layout.value];
    bool alike =
        value->members ? pattern->layout.grid : builder_says(builder, "same identical equal");
    bool repeat = alike && limit->number == 2 && !builder_demands(builder) &&
                  pattern->layout.table->domain->size >= pattern->layout.sets[0]->size;
    return limit->op == OP_EQ && limit->bare && limit->stated && (repeat || builder->describes);
}

static Limit read_limit(Builder *builder, const Pattern *pattern) {
    const Frame *frame = builder->frame;
    Limit limit = limit_read(builder, frame->kind == KIND_COUNT ? ROLE_AMOUNT : ROLE_OBJECT, 1);
    if (window_is_spacing(builder))
        return (Limit){OP_LE, 1, .stated = true};
    if (frame_has(frame, ROLE_LACK) && !limit.stated &&
        builder_says(builder, "no empty uncovered unstaffed unattended unfilled"))
        return (Limit){OP_GE, 1, .stated = true};
    if (is_complaint(builder, pattern, &limit)) {
        limit.op = OP_LT;
        builder->describes = true;
    } else if (limit.bare && limit.op == OP_NE) { // who cannot do three cannot do four
        limit.op = limit.stated && builder_doubt(builder, DOUBT_FAR) ? OP_NE : OP_LT;
    } else if (limit.bare && !limit.stated) {
        limit.op = builder_doubt(builder, DOUBT_FAR) ? OP_EQ : OP_GE;
    } else if (limit.bare) {
        bool floor = builder_says(builder, "owed entitled guaranteed deserves") ||
                     frame_has(frame, ROLE_SPAN) ||
                     (frame_has(frame, ROLE_AMONG) && limit.number == 1);
        bool ceiling = builder_says(builder, "enough capacity can may allowed");
        Operator likeliest = ceiling ? OP_LE : floor ? OP_GE : OP_EQ;
        bool second = builder_doubt(builder, DOUBT_CLOSE),
             third = builder_doubt(builder, DOUBT_FAIR);
        limit.op = second  ? (likeliest == OP_EQ ? OP_GE : OP_EQ)
                   : third ? (ceiling ? OP_GE : OP_LE)
                           : likeliest;
    } else if (limit.op == OP_LE && builder_says(builder, "only") &&
               builder_doubt(builder, DOUBT_FAIR)) {
        limit.op = OP_EQ;
    }
    return limit;
}

// A complaint about Anna, or about row 3, may be meant for everyone and for every row.
static void generalize(Builder *builder, Pattern *pattern) {
    const Layout *layout = &pattern->layout;
    if (!builder->describes && !frame_has(builder->frame, ROLES_COMPLAINTS))
        return;
    if ((layout->grid || builder->example_shown) == builder_doubt(builder, DOUBT_CLOSE))
        return;
    for (int d = 0; d <= layout->value; d++) {
        Slot *slot = &pattern->slots[d];
        bool peer = layout->grid ||
                    (layout->value == 1 ? d == 1 : d == layout->person || d == layout->time);
        if (peer && slot->members && slot->members->size == 1)
            *slot = (Slot){.each = 1};
    }
}

// Whether people are what is counted: "two on nights" counts them, and "two nights" does not.
static bool counts_heads(const Builder *builder, const Pattern *pattern) {
    const Frame *frame = builder->frame;
    int person = pattern->layout.person, amount = frame_find(frame, ROLE_AMOUNT, 0);
    if (person == NO_DIMENSION)
        return false;
    if (builder_unit(builder, &pattern->layout) == person ||
        (frame_has(frame, ROLE_AMONG) && pattern->slots[person].members))
        return true;
    // A noun that names no dimension may be what the user calls the people.
    int unit = frame_find(frame, ROLE_UNIT, 0);
    if (unit >= 0)
        return builder_unit(builder, &pattern->layout) == NO_DIMENSION &&
               !frame_word(frame, unit)->noun;
    return !frame_has(frame, ROLE_SPAN | ROLE_GAP) && !builder_says(builder, "times once twice") &&
           !(amount >= 0 && words_have(frame->words, amount + 1, SHOWN_LABEL));
}

// Finds what the clause means by "each" where it does not say so.
static void imply_each(Builder *builder, Pattern *pattern) {
    const Layout *layout = &pattern->layout;
    Slot *slots = pattern->slots;
    int unit = builder_unit(builder, layout), person = layout->person, time = layout->time;
    bool among = frame_has(builder->frame, ROLE_AMONG);
    bool whole = builder_says(builder, "total overall altogether");
    bool heads = counts_heads(builder, pattern);
    if (person != NO_DIMENSION && layout->value > 1) {
        bool per_time = time != NO_DIMENSION && !slot_is_free(&slots[time]) && !slots[time].length;
        bool unspoken =
            slot_is_free(&slots[person]) && (person == layout->value || (!heads && !per_time));
        bool pooled = whole && builder_says(builder, "we there");
        if (unspoken ? person == layout->value ||
                           pooled == builder_doubt(builder, whole ? DOUBT_CLOSE : DOUBT_FAR)
                     : slots[person].members && !slots[person].any && !among)
            slots[person].each = 1;
    }
    if (slot_is_free(&slots[layout->value]) && !layout->can_rest && person != layout->value)
        slots[layout->value].each = 1;
    bool per_person = person != NO_DIMENSION && (slots[person].each || slots[person].key);
    for (int d = 0; d <= layout->value && !per_person; d++) {
        const ValueSet *listed = slots[d].members;
        bool days =
            d == time && heads && person != NO_DIMENSION && slot_is_free(&slots[d]) && !whole;
        bool several =
            listed && listed->size > 1 && !slots[d].any && !among && d != unit && layout->value > 1;
        if ((days || several) && !builder_doubt(builder, DOUBT_FAIR))
            slots[d].each = 1;
    }
}

// How many facts of the pattern hold; or how many days or people have one, if those are the unit.
static const Expr *tally(Builder *builder, Pattern pattern) {
    const Layout *layout = &pattern.layout;
    Loops loops = {0};
    int unit = builder_unit(builder, layout);
    if (pattern.absent && unit == NO_DIMENSION)
        unit = layout->time;
    // The days of several people are added up.
    bool pooled = layout->person != NO_DIMENSION && layout->person != layout->value &&
                  !pattern.slots[layout->person].key && !pattern.slots[layout->person].members;
    bool by_unit = unit != NO_DIMENSION && unit != layout->value && !pattern.slots[unit].key &&
                   (unit == layout->person || (unit == layout->time && !pooled));
    if (by_unit ? !pattern_bind(builder, &loops, &pattern, unit)
                : !pattern_bind_axes(builder, &loops, &pattern))
        return NULL;
    return loops_wrap(builder->problem, &loops, CALL_COUNT, pattern_holds(builder, pattern));
}

// "At most two of A, B and C", where they are variables or cells.
static const Expr *tally_listed(Builder *builder, const Patterns *patterns) {
    const Expr *facts[MAX_PATTERNS];
    for (int i = 0; i < patterns->count; i++)
        if (!(facts[i] = pattern_holds(builder, patterns->items[i])))
            return NULL;
    return expr_call(builder->problem, CALL_COUNT,
                     expr_list(builder->problem, facts, patterns->count));
}

// "No value twice" is an alldifferent, which reads better and solves faster.
static bool forbids_repeats(const Builder *builder, const Pattern *pattern, const Limit *limit) {
    const Layout *layout = &pattern->layout;
    const Slot *value = &pattern->slots[layout->value];
    int64_t cells = pattern_size(pattern);
    bool once = limit->op == OP_LE ||
                (cells == layout->table->domain->size && limit->op != OP_IN && limit->op != OP_NE);
    int unit = builder_unit(builder, layout);
    return value->each && !value->members && !value->key && !pattern->absent && cells > 1 &&
           !(layout->can_rest && layout->table->domain->enum_type) && limit->number == 1 && once &&
           (unit != layout->time || unit == NO_DIMENSION || layout->value == 1);
}

static const Expr *limit_pattern(Builder *builder, Pattern pattern, Limit limit) {
    const Layout *layout = &pattern.layout;
    Loops loops = {0};
    for (int a = 0; a < layout->value; a++)
        if (pattern.slots[a].each && !pattern.slots[a].length &&
            !pattern_bind(builder, &loops, &pattern, a))
            return NULL;
    limit_observe(builder, &limit, 0, pattern_size(&pattern));
    limit = limit_closed(limit);
    const Expr *rule;
    if (forbids_repeats(builder, &pattern, &limit)) {
        const Expr *cells = pattern_size(&pattern) <= layout->table->domain->size
                                ? pattern_cells(builder, pattern)
                                : NULL;
        rule = cells ? expr_call(builder->problem, CALL_ALLDIFFERENT, cells) : NULL;
    } else if (pattern.slots[layout->value].each &&
               !pattern_bind(builder, &loops, &pattern, layout->value)) {
        return NULL;
    } else if (pattern_size(&pattern) == 1 && limit.op != OP_IN && limit.op != OP_NE &&
               limit.number == (limit.op != OP_LE)) {
        rule = pattern_holds(builder, pattern);
        rule = limit.op == OP_LE ? make_not(builder->problem, rule) : rule;
    } else if (limit.op == OP_LE && limit.number >= pattern_size(&pattern) &&
               !builder->observed.wanted) {
        return expr_make(builder->problem, (Expr){EXPR_BOOL, .number = true});
    } else {
        rule = limit_apply(builder, &limit, tally(builder, pattern));
    }
    return loops_wrap(builder->problem, &loops, CALL_FORALL, rule);
}

// "Exactly two pieces come before the tango": among its list, or among the variables like it.
static const Expr *count_beyond(Builder *builder, int object) {
    Problem *problem = builder->problem;
    const Table *table = builder->layout.table;
    const Word *word = frame_word(builder->frame, object);
    Operator op = limit_comparison(builder, ROLES_DIRECTIONS);
    Limit limit = limit_read(builder, ROLE_AMOUNT, 1);
    builder->used[object] = true;
    const Expr *anchor =
        word->members ? expr_value(problem, word->members, word->members->min) : NULL;
    anchor = anchor ? expr_index(problem, table, &anchor) : expr_variable(problem, word->variable);
    if (table->axis_count) {
        Loops loops = {0};
        const Expr *key = loops_add_members(builder, &loops, table->axes[0], table->axes[0]);
        const Expr *beyond = make_binary(builder, op, expr_index(problem, table, &key), anchor);
        return limit_apply(builder, &limit, loops_wrap(problem, &loops, CALL_COUNT, beyond));
    }
    const Expr *others[MAX_PATTERNS];
    int count = 0;
    for (VarId v = 0; v < problem->variable_count && problem->variable_count <= MAX_PATTERNS; v++)
        if (v != word->variable && set_equal(problem->variables[v].domain, table->domain))
            others[count++] = make_binary(builder, op, expr_variable(problem, v), anchor);
    return count ? limit_apply(builder, &limit,
                               expr_call(problem, CALL_COUNT, expr_list(problem, others, count)))
                 : NULL;
}

const Expr *build_count(Builder *builder) {
    const Frame *frame = builder->frame;
    int object = frame_find(frame, ROLE_OBJECT, 0);
    if (builder->layout.value <= 1 && object >= 0 && frame_has(frame, ROLES_DIRECTIONS) &&
        (frame_word(frame, object)->sense == SENSE_VARIABLE ||
         (builder->layout.value && list_of_label(builder, object, false))))
        return count_beyond(builder, object);
    if (measures_amount(builder) && (builder->layout.value || frame_has(frame, ROLE_SUBJECT)))
        return build_sum(builder);
    g_autofree Patterns *patterns = g_new(Patterns, 1);
    if (!patterns_read(builder,
                       frame->kind == KIND_COUNT ? ROLES_MENTIONS : ROLE_SUBJECT | ROLE_SCOPE,
                       patterns))
        return NULL;
    patterns_inherit(patterns);
    Pattern *first = &patterns->items[0];
    if (!patterns_qualify(builder, patterns) || !window_apply(builder, first))
        return NULL;
    Limit limit = read_limit(builder, first);
    if (!patterns_fill(builder, patterns))
        return NULL;
    if (patterns->count > 1 && pattern_size(first) == 1) {
        int value = first->layout.value;
        if (!first->slots[value].members && (first->slots[value].each || !first->layout.can_rest) &&
            !patterns_share(builder, &builder->outer, patterns, value))
            return NULL;
        limit = limit_closed(limit);
        return limit_apply(builder, &limit, tally_listed(builder, patterns));
    }
    const Expr *rules[MAX_PATTERNS];
    for (int i = 0; i < patterns->count; i++) {
        generalize(builder, &patterns->items[i]);
        imply_each(builder, &patterns->items[i]);
        rules[i] = limit_pattern(builder, patterns->items[i], limit);
    }
    return make_all(builder->problem, rules, patterns->count);
}
